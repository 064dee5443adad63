"""When foes must check morale, and the check."""

from typing import Literal, NamedTuple

from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.effects.lasting import put_on
from tryllmagic.rules.encounter.initiative import fighters, kin, running_encounter, taking_part
from tryllmagic.rules.encounter.order import has_fallen, in_view_first, together
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene
from tryllmagic.rules.model.base import Bonus
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import FLEEING, ROUTED, SURPRISED, SURRENDERED, Effect
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.words import HOUR, capital, signed

MORALE = Roll("Morale", 10, dice=2)
USUAL_MORALE = 12  # a regular soldier's
_PENALTIES = {50: -4, 25: -2, 0: 0}  # by the losses, in percent
MORALE_RULE = (
    f"Morale holds on {MORALE} at or under the rating. Check at {signed(_PENALTIES[25])} once a quarter of a group "
    f"is down, or of each one's hit points, and at {signed(_PENALTIES[50])} once half is."
)
# To the rating. No sheet can tell, so the table does.
MORALE_SITUATIONS = {
    "defending home": 3,
    "on ground that favours them": 1,
    "fighting a hated enemy": 4,
    "outnumbering by three to one": 2,
    "with a caster on their side": 2,
    "fighting a caster": -2,
    "surprised": -2,
    "no enemy slain": -2,
    "outnumbered by three to one": -4,
    "their strongest ally is killed": -4,
    "abandoned by friends": -6,
    "unable to hurt the enemy": -8,
}


class Morale(NamedTuple):
    rating: int
    losses: int  # a key of _PENALTIES
    standing: list[Character]  # all who check together
    by_wounds: bool
    due: bool

    @property
    def needs(self) -> int:
        """Or less."""
        return self.rating + _PENALTIES[self.losses]

    @property
    def title(self) -> str:
        return together(self.standing)

    @property
    def why(self) -> str:
        share = {50: "half", 25: "a quarter"}.get(self.losses)
        return "" if share is None else f"{share} of the {'hit points lost' if self.by_wounds else 'group down'}"


@by_identity
def _groups(campaign: Campaign) -> dict[tuple[str, str], list[Character]]:
    found: dict[tuple[str, str], list[Character]] = {}
    for _, who in fighters(campaign):
        found.setdefault(kin(campaign, who), []).append(who)
    return found


def _losses(lost: int, whole: int) -> int:
    return next(share for share in _PENALTIES if 100 * lost >= share * whole)


def morale_of(campaign: Campaign, who: Character, asked: bool = False) -> Morale | None:
    """None for someone who never checks. With no rating, only a foe checks before the DM has `asked`."""
    combatant, body = campaign.combatant(who.id), as_it_fights(who)
    if combatant is None or who.player or body.mindless or has_fallen(who):
        return None
    group = _groups(campaign)[kin(campaign, who)]
    if not (rating := body.morale or USUAL_MORALE * (asked or campaign.side_of(who) == "foes")):
        return None
    standing = [each for each in group if each.fights or (each.alive and each.helpless == SURPRISED)] or [who]
    down = _losses(len(group) - len(standing), len(group))
    wounds = min(_losses(each.max_hp - each.hp, each.max_hp) for each in standing)
    losses = max(down, wounds)
    return Morale(rating, losses, standing, wounds > down, losses > combatant.tested and who.fights)


def rout(scene: Scene, who: Character, how: str = FLEEING) -> None:
    """For longer than any encounter lasts. It takes the place of the other way of giving up."""
    who = who.but(effects=tuple(each for each in who.effects if each.name.lower() not in ROUTED))
    put_on(scene, who, Effect(name=capital(how), condition=how, harmful=True, ends=scene.campaign.minute + HOUR))


class CheckMorale(Personal):
    """For someone's whole group."""

    do: Literal["morale"] = "morale"
    label = "morale check"
    bonus: Bonus = 0
    waived: bool = False  # the DM says that they stand
    cornered: bool = False  # with nowhere to flee, those who fail surrender

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        taking_part(scene, who)
        if (morale := morale_of(scene.campaign, who, asked=True)) is None:
            raise Refusal(f"{who.name} checks no morale.")
        needs, people = morale.needs + self.bonus, morale.standing
        total = None if self.waived else scene.dice.roll(MORALE._replace(cuts=(needs,)))
        stands = total is None or total <= needs
        tested = (taking_part(scene, each).but(tested=morale.losses) for each in people)
        scene.change(encounter=running_encounter(scene).replacing(*tested))
        for each in () if stands else people:
            rout(scene, each, SURRENDERED if self.cornered else FLEEING)
        does = "stand" if stands else "surrender" if self.cornered else "flee"
        verb = does + "s" * (not people[1:])
        dice = "" if total is None else f" (morale: {total}, needing {needs} or less)"
        in_view = sum(each.in_sight for each in people)
        seen = "" if stands else f"{{}} {does}s" + (", with the rest." if in_view > 1 else ".")
        scene.say(
            f"{morale.title} {verb}{dice}.",
            *in_view_first(people),
            tone="good" if stands else "warn",
            mark=verb,
            public=seen,
        )
        scene.answer(f"{capital(does)}s")
        scene.ending = Ending(f"{capital(does)}s", "good" if stands else "warn")
        acting = running_encounter(scene).acting
        if not stands and acting and {each.id for each in people}.issuperset(acting):
            from tryllmagic.rules.encounter.turns import pass_turn  # late

            pass_turn(scene)
