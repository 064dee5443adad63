"""2nd edition spell slots."""

from dataclasses import dataclass

from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.tables import tables

LAST_ROW = 20


@dataclass(frozen=True)
class Slots:
    """The slots of one spell level, by what gives them."""

    table: int = 0
    wisdom: int = 0
    school: int = 0

    @property
    def total(self) -> int:
        return self.table + self.wisdom + self.school


def slots(rules: HouseRules, who: Character) -> list[Slots]:
    """From 1st level up to the highest that has any."""
    if who.level < 1:
        return []
    cleric = who.class_name == "cleric"
    table = "priest_slots" if cleric else "wizard_slots"
    found = []
    for level in tables()[table].columns:
        base = rules.whole(table, min(who.level, LAST_ROW), level)
        if cleric:
            needs = rules.whole("priest_wisdom", level, "wisdom") if level in tables()["priest_wisdom"].rows else 0
            allowed, row = who.wisdom >= needs, Slots(base, wisdom=rules.whole("wisdom", who.wisdom, level))
        else:
            allowed = int(level) <= rules.whole("intelligence", who.intelligence, "highest")
            row = Slots(base, school=int(who.specialist is not None))
        found.append(row if base and allowed else Slots())
    while found and not found[-1].total:
        found.pop()
    return found


def slot_levels(rules: HouseRules, who: Character) -> set[int]:
    return {level for level, row in enumerate(slots(rules, who), 1) if row.total}


def spell_failure(rules: HouseRules, who: Character) -> int:
    """A cleric's chance of failure for low Wisdom, which the table rolls."""
    return rules.whole("wisdom", who.wisdom, "failure") if who.class_name == "cleric" and who.casts else 0
