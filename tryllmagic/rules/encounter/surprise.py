"""Surprise: a d10 for each side as a fight opens. Whoever is surprised loses that round."""

import re
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.scores import look_up
from tryllmagic.rules.effects.aim import in_groups
from tryllmagic.rules.effects.lasting import for_players, put_on
from tryllmagic.rules.encounter.initiative import SIDE_WORDS, fighters, running_encounter
from tryllmagic.rules.encounter.order import has_fallen, in_view_first, together
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import Bonus
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import SURPRISED, Effect, Side
from tryllmagic.rules.words import listing, with_sign

SURPRISED_ON = 3  # or less
FACING: tuple[Side, Side] = ("party", "foes")
SURPRISE_RULE = (
    f"Each side that may be caught unawares rolls a d10, and is surprised on 1 to {SURPRISED_ON}. Each adds their "
    "Dexterity's reaction adjustment. The surprised lose a round and their Dexterity's armour class, and are hit at +1."
)
# To a side's die. No sheet can tell, so the table does.
SURPRISE_SITUATIONS = {
    "expecting attack, or suspicious": 2,
    "in poor light": -1,
    "in darkness": -4,
    "in rain": -1,
    "in heavy fog": -2,
    "fleeing or panicked": -2,
    "the others are silenced": -2,
    "the others are invisible": -2,
    "the others are camouflaged": -2,
    "the others are elves or halflings, out of metal armour": -4,
    "the others have a strong smell": 2,
    "the others are ten or more": 1,
}


def surprise_die(side: Side) -> Roll:
    return Roll(f"Surprise: {SIDE_WORDS[side]}", 10)


def on_side(campaign: Campaign, side: Side) -> list[Character]:
    return [who for _, who in fighters(campaign) if campaign.side_of(who) == side and not has_fallen(who)]


def _stated(pattern: str, who: Character) -> int:
    found = re.search(pattern, as_it_fights(who).special.lower().replace("−", "-"))
    return int(found[1]) if found else 0


def _stealth(who: Character) -> int:
    return _stated(r"(?:foes|opponents)(?: are| have| suffer)?(?: at)? (-\d) (?:to |on )?surprise", who)


def _alertness(campaign: Campaign, who: Character) -> int:
    """What someone adds to their side's die."""
    nimble = 0 if is_monster(who) else look_up(campaign.rules, who, "dexterity", "reaction")
    only_on = _stated(r"surprised only on (?:a )?(?:1(?:-|–| or ))?(\d)", who) or SURPRISED_ON
    keen = _stated(r"(\+\d) (?:to |on )?surprise", who)
    return nimble + keen + SURPRISED_ON - only_on - ("deafened" in who.conditions)


def surprised_on(campaign: Campaign, side: Side, bonus: int = 0) -> list[tuple[Character, int]]:
    """Each of a side, and the highest die that surprises them. The others are as stealthy as their noisiest."""
    others = (who for each in FACING if each != side for who in on_side(campaign, each))
    bonus += max(map(_stealth, others), default=0)
    return [(who, SURPRISED_ON - bonus - _alertness(campaign, who)) for who in on_side(campaign, side)]


class Surprise(Action):
    """Takes the place of any earlier roll. If it would leave nobody to act, nobody is surprised."""

    do: Literal["surprise"] = "surprise"
    label = "surprise roll"
    sides: Annotated[tuple[Literal["party", "foes"], ...], Field(min_length=1, max_length=2)] = ("party", "foes")
    bonuses: dict[Literal["party", "foes"], Bonus] = {}

    def apply(self, scene: Scene) -> None:
        running_encounter(scene)
        for _, who in fighters(scene.campaign):
            if SURPRISED in who.conditions:
                scene.put(who.but(effects=tuple(each for each in who.effects if each.condition != SURPRISED)))
        caught, dice = self._roll(scene)
        ready = sum(who.acts for side in FACING for who in on_side(scene.campaign, side))
        if not caught or len(caught) == ready:
            words = "Each side surprises the other, and neither loses a round." if caught else "Nobody is surprised."
            scene.say(f"{dice} {words}", secret=True)
            scene.answer()
            return
        for who in caught:
            put_on(scene, who, Effect(name="Surprised", condition=SURPRISED, harmful=True, ends=scene.campaign.minute))
        for group in in_groups(caught):
            text = f"{together(group)} {'are' if group[1:] else 'is'} surprised."
            scene.say(text, *in_view_first(group), tone="warn", mark=SURPRISED, public=for_players(SURPRISED))
        scene.say(f"{dice} No turn this round for {together(caught)}.", secret=True)
        scene.answer()

    def _roll(self, scene: Scene) -> tuple[list[Character], str]:
        """Who is caught, and the dice in words."""
        caught, told = list[Character](), list[str]()
        for side in dict.fromkeys(self.sides):
            bonus = self.bonuses.get(side, 0)
            if not (needs := surprised_on(scene.campaign, side, bonus)):
                raise Refusal(f"None of {SIDE_WORDS[side]} is in the encounter.")
            die = scene.dice.roll(surprise_die(side)._replace(cuts=tuple(most for _, most in needs)))
            caught += (who for who, most in needs if die <= most and who.acts)
            told.append(f"{SIDE_WORDS[side]} {die}" + f" at {with_sign(bonus)}" * bool(bonus))
        return caught, f"Surprise on d10: {listing(told)}."
