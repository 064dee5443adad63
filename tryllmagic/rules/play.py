"""The one way to change a campaign."""

from collections.abc import Sequence
from functools import cache
from random import Random

from tryllmagic.rules.actions import campaign as campaigns
from tryllmagic.rules.actions import clock, encounter, generate, roster, spells, vitals
from tryllmagic.rules.dice import Dice, TableDice
from tryllmagic.rules.kinds import KINDS
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.scene import Action, Scene
from tryllmagic.rules.tryll import changing, draining, gems

_MODULES = (roster, generate, vitals, spells, gems, draining, changing, clock, encounter, campaigns)


@cache
def actions() -> dict[str, type[Action]]:
    """Every action that a script may send, by the word in its `do`."""
    classes = (each for module in _MODULES for each in vars(module).values() if isinstance(each, type))
    return {c.model_fields["do"].default: c for c in classes if issubclass(c, Action) and "do" in c.model_fields}


def stage(campaign: Campaign, steps: Sequence[Action], dice: Dice) -> Scene:
    """Play actions, and give the scene as it stands before its lines go into the journal."""
    scene = Scene(campaign, dice, KINDS)
    for action in steps:
        scene.overrule, scene.betrays = action.overrule, None
        action.apply(scene)
    return scene


def play(campaign: Campaign, action: Action | Sequence[Action], dice: Dice | None = None) -> Campaign:
    """The campaign after one action, or several as one. Raises a Refusal, and then nothing has happened."""
    steps = [action] if isinstance(action, Action) else action
    scene = stage(campaign, steps, dice or TableDice(Random(), (roll for step in steps for roll in step.rolls)))
    if not scene.entries:
        return scene.campaign
    return scene.campaign.model_copy(update={"journal": scene.campaign.journal.plus(scene.entries)})
