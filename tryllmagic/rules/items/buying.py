"""What things cost, and paying for them: "buy 2 torches", "buy a mule for 6 gp"."""

import re
from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.catalogue import listed, names
from tryllmagic.rules.items.coins import COPPER, as_coins, coins_in_words, in_copper
from tryllmagic.rules.items.gear_line import GearLine
from tryllmagic.rules.items.prices import price_of
from tryllmagic.rules.items.purse import Pay, read_coins

_BUY_AGAIN = re.compile(r"(?i)(?:[,;] ?(?:and )?| and )buys? ")


def price(lines: Iterable[GearLine]) -> int:
    """In copper, by the catalogue. What is not in it, or is enchanted, costs nothing."""
    each = ((price_of(line.item.but(value=line.row.value)), line.quantity) for line in lines if line.row)
    return sum(ceil(round(gold * quantity * COPPER["gp"], 4)) for gold, quantity in each)


def price_in_words(copper: int) -> str:
    return coins_in_words(as_coins(copper)) if copper else ""


def payment(who: str, copper: int) -> list[Pay]:
    return [Pay(who=who, money=as_coins(copper), note="gear")] if copper else []


def for_sale() -> list[GearLine]:
    """All that the catalogue has a price for, kind by kind."""
    rows = (listed(name) for name in names())
    return [GearLine(row.item.name, row.item.name, row.item) for row in rows if row and row.item.value]


class Purchase(NamedTuple):
    things: str
    agreed: int | None = None  # copper for them all, in place of the catalogue's prices

    def cost(self, lines: Iterable[GearLine]) -> int:
        return price(lines) if self.agreed is None else self.agreed


def read_purchase(text: str) -> Purchase | None:
    """None for text that does not begin with "buy". Raises a Refusal where only a part of a list does."""
    text = " ".join(text.split())
    if (found := re.fullmatch(r"(?i)(?:buys?|bought)(?: (.*))?", text)) is None:
        if _BUY_AGAIN.search(text):
            raise Refusal("Begin with “buy” to pay for the whole list. Add what costs nothing by itself.")
        return None
    things = _BUY_AGAIN.sub(", ", found[1] or "")
    parted = re.fullmatch(r"(?i)(.+) for (.+)", things)
    coins = read_coins(parted[2]) if parted else None
    return Purchase(parted[1], in_copper(coins)) if parted and coins is not None else Purchase(things)
