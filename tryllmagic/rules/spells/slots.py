"""2nd edition spell slots and casting levels, class by class."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import Casting, classes
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.model.spell import SpellList
from tryllmagic.rules.model.tables import tables

LAST_ROW = 20


class Slots(NamedTuple):
    """The slots of one spell level, by what gives them."""

    table: int = 0
    wisdom: int = 0
    school: int = 0

    @property
    def total(self) -> int:
        return self.table + self.wisdom + self.school


def casting_of(each: ClassLevel) -> Casting:
    casting = classes()[each.name].casting
    assert casting is not None
    return casting


def casting_classes(who: Character, caster: SpellList | None = None) -> list[ClassLevel]:
    """Those that cast, or that cast from one list."""
    castings = ((each, its.casting) for each in who.classes if (its := classes().get(each.name)))
    return [each for each, casting in castings if casting and caster in (None, casting.list)]


def casts_at(rules: HouseRules, each: ClassLevel) -> int:
    table = casting_of(each).slots
    if "casting" not in tables()[table].columns or not each.level:
        return each.level
    level = rules.whole(table, min(each.level, LAST_ROW), "casting")
    return each.level if level == LAST_ROW else level


def slots(rules: HouseRules, who: Character, each: ClassLevel) -> tuple[Slots, ...]:
    """From 1st level up to the highest that has any."""
    score = who.wisdom if casting_of(each).list == "priest" else who.intelligence
    return _slots(rules)(each.name, each.level, score, each.name == "mage" and who.specialist is not None)


@by_identity
def _slots(rules: HouseRules) -> Callable[[str, int, int, bool], tuple[Slots, ...]]:
    return cache(partial(_look_up, rules))


def _look_up(rules: HouseRules, class_name: str, own_level: int, score: int, specialist: bool) -> tuple[Slots, ...]:
    casting, found = classes()[class_name].casting, []
    assert casting is not None
    later = casting.later_slots and own_level >= int(next(iter(tables()[casting.later_slots].rows)))
    table = casting.later_slots if later else casting.slots
    for level in filter(str.isdigit, tables()[table].columns) if own_level else ():
        base = rules.from_row(table, own_level, level)
        if casting.list == "priest":
            needs = rules.whole("priest_wisdom", level, "wisdom") if level in tables()["priest_wisdom"].rows else 0
            allowed, row = (
                score >= needs,
                Slots(base, wisdom=rules.whole("wisdom", score, level) * casting.wisdom_bonus),
            )
        else:
            allowed = int(level) <= rules.whole("intelligence", score, "highest")
            row = Slots(base, school=int(specialist))
        found.append(row if base and allowed else Slots())
    while found and not found[-1].total:
        found.pop()
    return tuple(found)


def slot_levels(rules: HouseRules, who: Character, *own: ClassLevel) -> set[int]:
    """The levels that these classes can manage. Cantrips need no slot, and come with a class's first spells."""
    levels = {level for each in own for level, row in enumerate(slots(rules, who, each), 1) if row.total}
    return levels | {0} if levels or any(casts_at(rules, each) == each.level for each in own) else levels
