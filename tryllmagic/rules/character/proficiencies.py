"""Weapon and nonweapon proficiencies, and the slots for them."""

import csv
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
from tryllmagic.shipped import resource

SLOTS_TO_SPECIALIZE, SLOTS_TO_SPECIALIZE_IN_A_BOW = 2, 3


class Proficiency(NamedTuple):
    name: str
    groups: tuple[str, ...] = ()
    slots: int = 1
    ability: Ability | None = None  # None: it is never rolled
    modifier: int = 0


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
        )
        for row in csv.DictReader(resource("proficiencies.csv").read_text(encoding="utf-8").splitlines())
    }


def proficiency(name: str) -> Proficiency:
    """What follows in brackets is the player's own: "Survival (desert)". One that is not listed can name its check
    there: "Falconry (Wis -1)".
    """
    bare, _, aside = name.partition("(")
    if listed := nonweapon_list().get(fold(bare)):
        return listed._replace(name=name)
    words = fold(aside.rstrip(") ")).replace("−", "-").replace("-", " -").replace("+", " ").split()
    ability = next((each for each in ABILITIES if words and len(words[0]) >= 3 and each.startswith(words[0])), None)
    change = "".join(words[1:])[:3]
    return Proficiency(name, ability=ability, modifier=int(change) if change.removeprefix("-").isdecimal() else 0)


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


def nonweapon_slots(rules: HouseRules, who: Character) -> tuple[int, int]:
    """Likewise. One outside the class's groups costs a slot more, and Intelligence gives one for each language."""
    own = {group for _, its in with_rules(who.classes) for group in its.skill_groups}
    used = 0
    for name, times in Counter(who.nonweapon_proficiencies).items():
        its = proficiency(name)
        used += its.slots + (bool(its.groups) and own.isdisjoint(its.groups)) + times - 1
    return used, _slots(rules, who, "skills") + rules.whole("intelligence", who.intelligence, "languages")
