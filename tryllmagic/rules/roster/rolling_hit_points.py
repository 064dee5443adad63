"""A new character's hit points, from the die of each level."""

import re
from collections.abc import Sequence
from itertools import groupby

from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.experience import hit_die, level_gain, levels_with_hit_points
from tryllmagic.rules.character.hit_dice import hit_dice_of
from tryllmagic.rules.engine.dice import Dice, Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.words import count


def hit_dice(rules: HouseRules, who: Character) -> list[int]:
    """The sides of each die, class by class."""
    if is_monster(who):
        return [sides for number, sides in hit_dice_of(who).hit_points.dice for _ in range(number)]
    return [sides for name, level in levels_with_hit_points(who) if (sides := hit_die(rules, name, level))]


def in_words(dice: Sequence[int]) -> str:
    return ", ".join(f"{len(list(alike))}d{sides}" for sides, alike in groupby(dice))


def roll_hit_dice(rules: HouseRules, who: Character, dice: Dice) -> str:
    return " ".join(str(dice.roll(Roll("Hit die", sides))) for sides in hit_dice(rules, who))


def hit_points(rules: HouseRules, who: Character, thrown: str) -> int:
    """From the face of each die, such as "8 3 5"."""
    dice, words = hit_dice(rules, who), re.findall(r"[^\s,;+]+", thrown)
    if len(words) != len(dice) or not all(word.isdecimal() and len(word) < 4 for word in words):
        raise Refusal(f"Give {count(len(dice), 'number')}, one for each hit die: {in_words(dice) or 'there is none'}.")
    faces = iter([Roll("hit die", sides).checked(int(word)) for sides, word in zip(dice, words, strict=True)])
    if is_monster(who):
        return max(1, sum(faces) + hit_dice_of(who).hit_points.flat)
    levels = levels_with_hit_points(who)
    return max(1, sum(level_gain(rules, who, name, hit_die(rules, name, at) and next(faces)) for name, at in levels))
