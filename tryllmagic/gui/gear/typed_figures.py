"""The figures of an item, from what is typed for them. Each raises a Refusal that says how to put it."""

import re

from tryllmagic.gui.session.session import Session
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.dice_text import read_dice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.coins import in_gold
from tryllmagic.rules.items.purse import read_coins
from tryllmagic.rules.model.items import Item

_DECIMAL = re.compile(r"-?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?", re.ASCII)


def whole_number(session: Session, title: str, text: str, most: int, was: int = 0) -> int | None:
    """A number or dice; after a sign, a change to what it was. None if blank."""
    typed = re.sub(r",(?=\d{3}\b)", "", text.strip().replace("−", "-"))
    if not typed:
        return None
    if dice := read_dice(typed.removeprefix("=")):
        number = dice.roll(TableDice(session.document.random, ()), title) + was * (typed[0] in "+-")
        if 0 <= number <= most:
            return number
    raise Refusal(f"{title} must come to a whole number from 0 to {most:,}. Dice such as 2d4 will do.")


def decimal(title: str, text: str, unit: str = "") -> float:
    typed = text.strip().replace("−", "-").removeprefix("+").removesuffix(unit).strip() or "0"
    if not _DECIMAL.fullmatch(typed) or typed == "-":
        raise Refusal(f"{title} must be a number, such as 2 or 0.5.")
    return float(typed.replace(",", ""))


def gold(text: str) -> float:
    coins = read_coins(text)
    return decimal("Value", text, "gp") if coins is None else in_gold(coins)


def is_unidentified(session: Session, who_id: str, item: Item) -> bool:
    """Even while secrets are hidden, when a new name must not take the place of the true one."""
    who = session.document.campaign.character(who_id)
    return any(each.id == item.id and not each.identified for each in (who.items if who else ()))
