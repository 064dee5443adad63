"""Specialists' schools and clerics' spheres."""

import re

from tryllmagic.rules.character.specialists import opposed_to, school_of
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import Access
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.slots import casting_classes, casting_of

OPEN_DIVINATION = 4
MINOR_ACCESS = 3

_ELEMENT = re.compile(r"(?:elemental\W*)?(?:air|earth|fire|water)(?:\W*elemental)?|elemental\W*all", re.IGNORECASE)


def of_own_school(who: Character, spell: Spell) -> bool:
    schooled = who.specialist and spell.caster == "wizard" and {school_of(who.specialist), "All"} & set(spell.schools)
    return bool(schooled)


def barred(who: Character, spell: Spell) -> bool:
    if who.specialist is None or not spell.schools or spell.caster != "wizard":
        return False
    if "Divination" in spell.schools and spell.level <= OPEN_DIVINATION:
        return False
    return set(spell.schools) <= set(opposed_to(who.specialist))


def sphere_access(who: Character, each: ClassLevel) -> dict[str, Access]:
    """For one of someone's priest classes."""
    return {**casting_of(each).spheres, **who.spheres}


def usual_access(who: Character, sphere: str) -> Access:
    """The best that someone's priest classes give, before any change on the sheet."""
    given = {casting_of(each).spheres.get(sphere_of(sphere)) for each in casting_classes(who, "priest")}
    return "major" if "major" in given else "minor" if "minor" in given else "none"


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
