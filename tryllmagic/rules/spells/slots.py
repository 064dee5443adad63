"""2nd edition spell slots."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.identity_cache import by_identity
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


def slots(rules: HouseRules, who: Character) -> tuple[Slots, ...]:
    """From 1st level up to the highest that has any."""
    cleric = who.class_name == "cleric"
    return _slots(rules)(cleric, who.level, who.wisdom if cleric else who.intelligence, who.specialist is not None)


@by_identity
def _slots(rules: HouseRules) -> Callable[[bool, int, int, bool], tuple[Slots, ...]]:
    return cache(partial(_look_up, rules))


def _look_up(rules: HouseRules, cleric: bool, own_level: int, score: int, specialist: bool) -> tuple[Slots, ...]:
    table, found = "priest_slots" if cleric else "wizard_slots", []
    for level in tables()[table].columns if own_level else ():
        base = rules.whole(table, min(own_level, LAST_ROW), level)
        if cleric:
            needs = rules.whole("priest_wisdom", level, "wisdom") if level in tables()["priest_wisdom"].rows else 0
            allowed, row = score >= needs, Slots(base, wisdom=rules.whole("wisdom", score, level))
        else:
            allowed, row = (
                int(level) <= rules.whole("intelligence", score, "highest"),
                Slots(base, school=int(specialist)),
            )
        found.append(row if base and allowed else Slots())
    while found and not found[-1].total:
        found.pop()
    return tuple(found)


def slot_levels(rules: HouseRules, who: Character) -> set[int]:
    """The levels that a caster can manage. Cantrips need no slot."""
    return {0} | {level for level, row in enumerate(slots(rules, who), 1) if row.total}
