"""What a new character starts with: money, a kit to buy with it, languages and a first book."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from tryllmagic.rules.character.attacks import needs_both_hands, proficiency_for
from tryllmagic.rules.character.classes import present, race_of, with_rules
from tryllmagic.rules.character.load import load
from tryllmagic.rules.character.remarks import may_hold_a_shield, may_wear, may_wield
from tryllmagic.rules.engine.dice import Dice
from tryllmagic.rules.engine.dice_text import DiceSum, dice_of
from tryllmagic.rules.items import catalogue
from tryllmagic.rules.items.buying import price
from tryllmagic.rules.items.coins import COPPER
from tryllmagic.rules.items.gear_line import GearLine
from tryllmagic.rules.items.gear_lists import read_gear
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.spells.knowing import learns
from tryllmagic.rules.words import times
from tryllmagic.shipped import resource_json

GOLD_A_PIP = 10
_KEPT_FROM_ARMOUR = 5 * COPPER["gp"]  # so that there is something left for a pack


@cache
def starting() -> dict[str, Any]:
    data: dict[str, Any] = resource_json("starting.json")
    return data


def money_dice(who: Character) -> DiceSum | None:
    """In tens of gold pieces. Of several classes, the richest counts."""
    return max((dice_of(its.money) for _, its in with_rules(who.classes)), key=lambda dice: dice.most, default=None)


def roll_gold(who: Character, dice: Dice) -> int:
    return GOLD_A_PIP * pips.roll(dice, "Starting money") if (pips := money_dice(who)) else 0


def _suits(who: Character, item: Item) -> bool:
    if item.kind in ("armour", "shield"):
        # Nobody is sold what would stop their own spells, or their work as a thief.
        alone = [who.but(classes=(each,)) for each in present(who)]
        fits = (may_wear(each, item) if item.kind == "armour" else may_hold_a_shield(each) for each in alone)
        return not learns(who) and all(fits)
    return not item.weapon or may_wield(who, item)


def kit(campaign: Campaign, who: Character, copper: int) -> list[str]:
    """Lines of a gear list that the money covers: the tools of each class, armour, and a pack that is no burden."""
    data, bought = starting(), list[GearLine]()

    def burden(lines: Sequence[GearLine]) -> str:
        return load(campaign.rules, who.but(items=tuple(line.item for line in lines))).category

    def buy_one_of(offers: Sequence[str], keeping: int = 0, if_light: bool = False) -> None:
        for lines in (read_gear(campaign, offer) for offer in offers):
            if any(line.name == each.name for line in lines for each in bought):
                return
            affords = not price(lines) or price([*bought, *lines]) + keeping <= copper
            carries = not if_light or burden([*bought, *lines]) == burden(bought)
            if affords and carries and all(line.row and _suits(who, line.row) for line in lines):
                bought.extend(lines)
                return

    for each, _ in with_rules(present(who)):
        for offers in data["tools"][each.name]:
            buy_one_of(offers)
    buy_one_of(data["armour"], _KEPT_FROM_ARMOUR)
    if not any(needs_both_hands(line.item) for line in bought):
        buy_one_of(data["shields"], _KEPT_FROM_ARMOUR // 2)
    for offers in data["pack"]:
        buy_one_of(offers, if_light=True)
    return [times(line.name, line.quantity) for line in bought]


def weapons() -> dict[str, Item]:
    """Each weapon proficiency, with a weapon that needs it."""
    rows = (catalogue.listed(name) for name, kind in catalogue.names().items() if kind == "weapon")
    return {proficiency_for(row.item): row.item for row in rows if row}


def languages() -> list[str]:
    return list(starting()["languages"])


def native_languages(who: Character) -> list[str]:
    return list(race_of(who).languages)


def first_spells() -> list[str]:
    return list(starting()["first_spells"])
