"""THAC0 and saving throws."""

from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.tables import tables

_GROUPS = {"mage": "wizard", "cleric": "priest", "druid": "priest", "thief": "rogue", "bard": "rogue", "rogue": "rogue"}
SAVES = ("Poison, death", "Rod, wand", "Petrification", "Breath", "Spell")


def group(who: Character) -> str:
    return _GROUPS.get(who.class_name, "warrior")


def thac0(rules: HouseRules, who: Character) -> int:
    return rules.whole("thac0", min(max(who.level, 1), 20), group(who)) if who.thac0 is None else who.thac0


def saves(rules: HouseRules, who: Character) -> tuple[int, ...]:
    if who.saves:
        return who.saves
    table = tables()[f"{group(who) if who.level else 'warrior'}_saves"]
    return tuple(rules.whole(table.key, min(who.level, 21), column) for column in table.columns)
