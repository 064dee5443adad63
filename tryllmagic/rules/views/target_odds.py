"""Each target's chances against an aimed action, whichever way the caster's own dice fall."""

from fractions import Fraction

from tryllmagic.rules.effects.aim import Aim, by_id
from tryllmagic.rules.effects.prospects import Chances, chances_by_target
from tryllmagic.rules.engine.events import Aimed
from tryllmagic.rules.engine.odds import branches
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.campaign import Campaign


def target_odds(campaign: Campaign, action: Action) -> dict[str, Chances]:
    """By id. A spell that fails reaches nobody, which counts against dying and not against saving."""
    found: dict[str, Chances] = {}
    if isinstance(action, Aim):
        found = dict.fromkeys(by_id(campaign, action).targets, Chances(Fraction(0), Fraction(0)))
    for branch in branches(campaign, [action], landing=False):
        for event in (each for each in branch.scene.events if isinstance(each, Aimed)):
            for each, its in chances_by_target(
                branch.scene.campaign, event.shot, Aim.model_validate(event.aim)
            ).items():
                found[each] = Chances(its.saves, (found[each].dies if each in found else 0) + branch.chance * its.dies)
    return found
