"""What is worth aiming, whom it is offered at, and its dice where there is nobody to aim at."""

from collections.abc import Iterable

from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.rolls.attack_rolls import TO_HIT, any_target
from tryllmagic.rules.effects.aim import Takes
from tryllmagic.rules.effects.amounts import Amount
from tryllmagic.rules.effects.describing import save_of
from tryllmagic.rules.effects.landing import tell_total
from tryllmagic.rules.effects.prospects import deals_now, main_dice
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model import base
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Shot
from tryllmagic.rules.words import capital


def worth_aiming(shot: Shot) -> bool:
    """Whether a target would be any different for it. What is held back for later is aimed then."""
    does = shot.does
    leaves = does.modifiers or does.condition or does.uses or does.cures or does.dispels
    lasts = shot.ends is not None and (does.on in ("self", "ally") or (does.on == "foe" and deals_now(shot)))
    return bool(leaves or lasts or (deals_now(shot) and (main_dice(shot) or does.heal or save_of(does))))


def dice_to_roll(shot: Shot) -> Amount | None:
    """Its main dice, if they are dice and are rolled now."""
    what, amount = main_dice(shot) or ("", None)
    held_back = not deals_now(shot) and what not in ("temporary hp", "uses", "Hit Dice")
    return None if amount is None or amount.is_fixed or held_back else amount


def spares_caster(shot: Shot, who: Character) -> bool:
    """Whoever aims at their own side does not mean to be among those harmed."""
    return who.id == shot.caster and shot.does.on in ("foe", "place") and not shot.does.two_sided


def other_side(campaign: Campaign, shot: Shot, targets: Iterable[Character]) -> dict[str, Takes]:
    """Who takes the opposite of a two-sided spell, unless the DM says otherwise."""
    caster = campaign.character(shot.caster)
    if caster is None or not shot.does.two_sided:
        return {}
    return {who.id: "opposite" for who in targets if campaign.side_of(who) != campaign.side_of(caster)}


class RecordDice(Action):
    """For targets who are not in the campaign: the dice go into the journal, and reach nobody."""

    label = "roll"

    shot: Shot
    total: base.Amount | None = None
    roll_to_hit: bool = False

    def apply(self, scene: Scene) -> None:
        if (main := main_dice(self.shot)) is None:
            raise Refusal(f"{self.shot.name} has no dice to roll.")
        what, amount = main
        total = amount.roll(scene.dice, what) if self.total is None else amount.checked(self.total)
        headline = str(total)
        if self.roll_to_hit and (caster := scene.campaign.character(self.shot.caster)):
            face = scene.dice.roll(Roll(TO_HIT, 20))
            hits, outcome, aside = any_target(figure(scene.campaign, caster, "thac0").value, face)
            said = f"{caster.name}'s {self.shot.name} {outcome} ({face}{aside})."
            scene.say(said, caster, tone="good" if hits else "warn", mark=outcome)
            if not hits:
                scene.answer(capital(outcome))
                return
            headline = f"{capital(outcome)} for {total}"
        tell_total(scene, self.shot, amount, f"{total} {what}", self.shot.caster)
        scene.answer(headline=headline)
