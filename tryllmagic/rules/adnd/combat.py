"""THAC0 and saving throws."""

from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.tables import tables

_GROUPS = {"mage": "wizard", "cleric": "priest", "druid": "priest", "thief": "rogue", "bard": "rogue", "rogue": "rogue"}
SAVES = ("Poison, death", "Rod, wand", "Petrification", "Breath", "Spell")
SHORT_SAVES = ("Poison", "Wand", "Petrify", "Breath", "Spell")
UNADJUSTED = "before any bonus for race, scores or items"


def group(who: Character) -> str:
    return _GROUPS.get(who.class_name, "warrior")


def thac0(rules: HouseRules, who: Character) -> int:
    return rules.whole("thac0", min(max(who.level, 1), 20), group(who)) if who.thac0 is None else who.thac0


def saves(rules: HouseRules, who: Character) -> tuple[int, ...]:
    if who.saves:
        return who.saves
    table = tables()[f"{group(who) if who.level else 'warrior'}_saves"]
    return tuple(rules.whole(table.key, min(who.level, 21), column) for column in table.columns)


def named_saves(rules: HouseRules, who: Character, names: tuple[str, ...] = SAVES) -> dict[str, int]:
    return dict(zip(names, saves(rules, who), strict=True))


def saves_in_a_line(rules: HouseRules, who: Character) -> str:
    return ", ".join(f"{name.lower()} {save}" for name, save in named_saves(rules, who, SHORT_SAVES).items())


def saves_in_a_column(rules: HouseRules, who: Character) -> str:
    return "\n".join(f"{name}: {save}" for name, save in named_saves(rules, who).items())


def explain(rules: HouseRules, who: Character) -> str:
    source = "your own figures" if who.saves else f"the {group(who)}'s tables at level {who.level}, {UNADJUSTED}"
    return f"THAC0 and saving throws, from {source}:\n{saves_in_a_column(rules, who)}"
