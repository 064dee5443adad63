"""Specialists' schools and clerics' spheres."""

import json
from functools import cache
from typing import Any

from tryllmagic.rules.model.character import Access, Character
from tryllmagic.rules.model.spell import Spell
from tryllmagic.shipped import resource

OPEN_DIVINATION = 4
MINOR_ACCESS = 3


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = json.loads(resource("schools.json").read_bytes())
    return data


def schools() -> list[str]:
    return [each["school"] for each in _data()["specialists"].values()]


def school_of(specialist: str) -> str:
    return str(_data()["specialists"][specialist]["school"])


def opposed_to(specialist: str) -> list[str]:
    return list(_data()["specialists"][specialist]["opposition"])


def of_own_school(who: Character, spell: Spell) -> bool:
    return who.specialist is not None and (school_of(who.specialist) in spell.schools or "All" in spell.schools)


def barred(who: Character, spell: Spell) -> bool:
    if who.specialist is None or not spell.schools:
        return False
    if "Divination" in spell.schools and spell.level <= OPEN_DIVINATION:
        return False
    return set(spell.schools) <= set(opposed_to(who.specialist))


def standard_spheres() -> dict[str, Access]:
    return dict(_data()["spheres"])


def sphere_access(who: Character) -> dict[str, Access]:
    return standard_spheres() | who.spheres


def in_spheres(access: dict[str, Access], spell: Spell) -> bool:
    """A priest spell that names no sphere is open to every cleric."""
    for sphere in spell.spheres or ("All",):
        reach = access.get(sphere)
        if reach == "major" or (reach == "minor" and spell.level <= MINOR_ACCESS):
            return True
    return False
