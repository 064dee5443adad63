"""Specialists' schools and clerics' spheres."""

import json
import re
from functools import cache
from typing import Any

from tryllmagic.rules.model.character import Access, Character
from tryllmagic.rules.model.spell import Spell
from tryllmagic.shipped import resource

OPEN_DIVINATION = 4
MINOR_ACCESS = 3

_ELEMENT = re.compile(r"(?:elemental\W*)?(?:air|earth|fire|water)(?:\W*elemental)?|elemental\W*all", re.IGNORECASE)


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


def sphere_of(name: str) -> str:
    """Air, Earth, Fire and Water are the Elemental sphere."""
    return "Elemental" if _ELEMENT.fullmatch(name) else name


def in_spheres(access: dict[str, Access], spell: Spell) -> bool:
    """A priest spell that names no sphere is open to every cleric, unless it came from an imported list."""
    for sphere in spell.spheres or (() if spell.book_only else ("All",)):
        # A cleric may have been given access to one element by name.
        reach = access.get(sphere) or access.get(sphere_of(sphere))
        if reach == "major" or (reach == "minor" and spell.level <= MINOR_ACCESS):
            return True
    return False
