"""Who can read a scroll, at what level it works, and the chance that it fails."""

from typing import NamedTuple

from tryllmagic.rules.character.classes import usable, with_rules
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import classes
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.model.tables import tables
from tryllmagic.rules.spells.slots import casting_classes, casting_of, casts_at
from tryllmagic.rules.words import count

LEAST_SCROLL_LEVEL = 6
FAILURE_A_LEVEL = 5


def _first_with_slots(rules: HouseRules, table: str, spell: Spell) -> int | None:
    column = str(max(1, spell.level))
    rows = tables()[table].rows if column in tables()[table].columns else ()
    return next((int(row) for row in rows if row.isdigit() and rules.whole(table, row, column)), None)


def least_level(rules: HouseRules, spell: Spell) -> int:
    """At which a mage or a cleric can cast it."""
    first = next(
        its.casting
        for its in classes().values()
        if its.casting and its.casting.list == spell.caster and its.greater_path
    )
    return _first_with_slots(rules, first.slots, spell) or 2 * spell.level


def scroll_level(rules: HouseRules, spell: Spell) -> int:
    return max(LEAST_SCROLL_LEVEL, least_level(rules, spell) + 1)


class Reading(NamedTuple):
    failure: int  # a percentage
    why: str


def reading(rules: HouseRules, who: Character, spell: Spell) -> Reading | None:
    """The best that any of someone's classes can do. None if none can read it."""
    ways = [
        Reading(its.reads_scrolls["failure"], f"as a {each.name}")
        for each, its in with_rules(usable(who))
        if its.reads_scrolls and each.level >= its.reads_scrolls["level"]
    ]
    for each in (each for each in casting_classes(who, spell.caster) if who.casts and each in usable(who)):
        own = _first_with_slots(rules, casting_of(each).slots, spell)
        short = max(0, own - each.level if own else least_level(rules, spell) - casts_at(rules, each), own is None)
        ways.append(Reading(min(100, short * FAILURE_A_LEVEL), f"{count(short, 'level')} short"))
    return min(ways, default=None)
