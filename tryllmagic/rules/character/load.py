"""What someone carries, and how much it hinders."""

from typing import NamedTuple

from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.scores import look_up, named, score, strength_row
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules, is_off
from tryllmagic.rules.model.tables import tables

CLOTHES = 5
COINS_A_POUND = 50
_STRONGEST_ROW = "18/00"


def pounds(weight: float) -> str:
    return f"{round(weight, 1):,.10g} lb"


def _in_all(weight: float, limits: dict[str, int]) -> str:
    """One that is just past a limit must not be rounded down to it."""
    return pounds(next((most + 0.1 for most in limits.values() if most < weight < most + 0.1), weight))


class Load(NamedTuple):
    weight: float
    category: str  # a row of the table of what load does
    limits: dict[str, int]  # the most pounds in each category
    overloaded: bool  # past the last: no moving at all
    why: str

    def __str__(self) -> str:
        return f"{_in_all(self.weight, self.limits)}, {'too much to move' if self.overloaded else self.category}"


def _limits(rules: HouseRules, who: Character) -> dict[str, int]:
    row, more = strength_row(who) if score(who, "strength") > 1 else "2", 0
    if row not in tables()["load"].rows:
        row = _STRONGEST_ROW
        more = look_up(rules, who, "strength", "allowance") - rules.whole("load", row, "unencumbered")
    return {category: rules.whole("load", row, category) + more for category in tables()["load"].columns}


def load(rules: HouseRules, who: Character) -> Load:
    carried = [item for item in who.items if item.place != "stored"]
    things, coins = sum(item.weight * item.quantity for item in carried), sum(who.money.values()) / COINS_A_POUND
    magic = sum(item.weight * item.quantity for item in carried if item.armour is not None and item.plus)
    clothes = 0 if is_monster(who) else CLOTHES
    weight, limits = round(clothes + things + coins, 4), _limits(rules, who)
    category = next((name for name, most in limits.items() if round(weight - magic, 4) <= most), list(limits)[-1])
    why = f"{_in_all(weight, limits)}: {clothes} of clothes + {pounds(things)} of things + {pounds(coins)} of coins."
    why += f" Magic armour's {pounds(magic)} does not hinder." if magic else ""
    why += f"\n{named(who, 'strength')}: {', '.join(f'{name} up to {most:,}' for name, most in limits.items())}."
    why += "" if rules.settings.encumbrance else f"\nIt changes nothing: {is_off('encumbrance')}."
    return Load(weight, category, limits, weight > max(limits.values()), why)


def hindering(rules: HouseRules, who: Character) -> Load | None:
    """The load, where it counts."""
    return load(rules, who) if rules.settings.encumbrance and not is_monster(who) else None
