"""Weapon and nonweapon proficiencies, and the slots for them."""

import csv
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from tryllmagic.rules.character.classes import with_rules
from tryllmagic.rules.character.scores import named, score
from tryllmagic.rules.engine.figure import Figure, Part
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.modifiers import ABILITIES, Ability
from tryllmagic.rules.words import with_sign
from tryllmagic.shipped import resource_lines

SLOTS_TO_SPECIALIZE, SLOTS_TO_SPECIALIZE_IN_A_BOW = 2, 3
_LITERACY = r"read(ing)? ?(/|&|and) ?writ(e|ing)|literacy"


class Proficiency(NamedTuple):
    name: str
    groups: tuple[str, ...] = ()
    slots: int = 1
    ability: Ability | None = None  # None: it is never rolled
    modifier: int = 0
    gist: str = ""  # a reminder of what it is for


@cache
def nonweapon_list() -> dict[str, Proficiency]:
    abilities: dict[str, Ability] = {each: each for each in ABILITIES}
    return {
        fold(row["name"]): Proficiency(
            row["name"],
            tuple(row["groups"].split(";")),
            int(row["slots"]),
            abilities.get(row["ability"]),
            int(row["modifier"]),
            row["gist"],
        )
        for row in csv.DictReader(resource_lines("proficiencies.csv"))
    }


def proficiency(name: str) -> Proficiency:
    """What follows in brackets is the player's own: "Survival (desert)". One that is not listed can name its check
    there: "Falconry (Wis -1)".
    """
    bare, _, aside = name.partition("(")
    key = "reading/writing" if re.fullmatch(_LITERACY, fold(bare)) else fold(bare)
    if listed := nonweapon_list().get(key):
        return listed._replace(name=name)
    words = fold(aside.rpartition("(")[2].rstrip(") ")).replace("−", "-").replace("-", " -").replace("+", " ").split()
    ability = next((each for each in ABILITIES if words and len(words[0]) >= 3 and each.startswith(words[0])), None)
    change = "".join(words[1:])[:3]
    return Proficiency(name, ability=ability, modifier=int(change) if change.removeprefix("-").isdecimal() else 0)


def check_in_words(its: Proficiency) -> str:
    """Such as "Int −2"."""
    return f"{its.ability[:3].title()} {with_sign(its.modifier)}".removesuffix(" +0") if its.ability else "no check"


def with_check(name: str, ability: Ability | None, modifier: int) -> str:
    """The name of a proficiency of one's own, as `proficiency` reads it."""
    return f"{name} ({check_in_words(Proficiency(name, ability=ability, modifier=modifier))})" if ability else name


def checks(who: Character) -> dict[str, Figure | None]:
    """What a d20 must be at or under, for each nonweapon proficiency."""
    found: dict[str, Figure | None] = {}
    for name, times in Counter(who.nonweapon_proficiencies).items():
        its, found[name] = proficiency(name), None
        if its.ability:
            base = Part(score(who, its.ability), named(who, its.ability))
            found[name] = Figure(name, (base, Part(its.modifier, "its difficulty"), Part(times - 1, "further slots")))
    return found


def _slots(rules: HouseRules, who: Character, kind: str) -> int:
    return max(
        (
            rules.whole("proficiencies", its.group, kind)
            + each.level // rules.whole("proficiencies", its.group, f"{kind}_every")
            for each, its in with_rules(who.classes)
        ),
        default=0,
    )


def weapon_slots(rules: HouseRules, who: Character) -> tuple[int, int]:
    """How many are used, and how many there are."""
    used, special = {fold(each) for each in who.weapon_proficiencies}, fold(who.specialized)
    bow = "bow" in special.split()
    more = (SLOTS_TO_SPECIALIZE_IN_A_BOW if bow else SLOTS_TO_SPECIALIZE) - (special in used) if special else 0
    return len(used) + more, _slots(rules, who, "weapons")


def cost(who: Character, its: Proficiency) -> int:
    """In slots. One outside the class's groups costs one more."""
    own = {group for _, each in with_rules(who.classes) for group in each.skill_groups}
    return its.slots + (bool(its.groups) and own.isdisjoint(its.groups))


def nonweapon_slots(rules: HouseRules, who: Character) -> tuple[int, int]:
    """How many are used, and how many there are. Intelligence gives one for each language."""
    used = sum(cost(who, proficiency(name)) + times - 1 for name, times in Counter(who.nonweapon_proficiencies).items())
    return used, _slots(rules, who, "skills") + rules.whole("intelligence", who.intelligence, "languages")
