"""Selling what is owned: "sell studded leather", "sell 2 torches", "sell the mule for 6 gp"."""

import re
from typing import Literal, NamedTuple

from tryllmagic.rules.character.inventory import counted, find_item
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.items.changes import parting_with
from tryllmagic.rules.items.coins import COPPER, as_coins, coins_in_words
from tryllmagic.rules.items.gear_line import GearLine, read_thing
from tryllmagic.rules.items.prices import price_of
from tryllmagic.rules.items.purse import gaining, read_coins
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Coin, Item, Money, Quantity
from tryllmagic.rules.words import listing
from tryllmagic.search import Finder

_SELL = r"(?:sells?|sold)"
_ALONE = "Sell one kind of thing at a time."


def value_of(item: Item, quantity: int) -> dict[Coin, int]:
    return as_coins(round(price_of(item) * quantity * COPPER["gp"]))


def read_price(text: str) -> dict[Coin, int] | None:
    """A bare figure is gold."""
    return read_coins(text) or read_coins(f"{text} gp")


class SellItem(Personal):
    do: Literal["sell_item"] = "sell_item"
    label = "sale"

    item: str
    quantity: Quantity | None = None  # all of them
    money: Money | None = None  # for them all, in place of their value

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        item = find_item(who, self.item)
        quantity = self.quantity or item.quantity
        who, gems = parting_with(who, item, quantity)
        money = value_of(item, quantity) if self.money is None else self.money
        if not money:
            raise Refusal(f"{item.name} has no price. Say what it is sold for.")
        who = scene.put(who.but(money=gaining(who.money, money)))
        kept = f", keeps {listing(gem.name for gem in gems)} from it" if gems else ""
        sells = f"{who.name} sells {counted(item, quantity)} for {coins_in_words(money)}"
        scene.say(f"{sells}{kept}, and has {coins_in_words(who.money)}.", who)


class Offer(NamedTuple):
    item: Item
    quantity: int
    money: dict[Coin, int]  # empty where it has no price

    def action(self, who: Character) -> SellItem:
        return SellItem(who=who.id, item=self.item.id, quantity=self.quantity, money=self.money)


class Sale(NamedTuple):
    offers: list[Offer]  # for each thing that the words could mean, best first
    sure: bool  # that they mean the first


def _meant(who: Character, words: str, line: GearLine) -> tuple[list[Item], bool]:
    """The closest way of naming that fits anything decides whether one thing is meant."""
    finder = Finder(item.name for item in who.items)
    typed = next((each for each in (line.name, line.name.removesuffix("s")) if each and finder.plain(each)), None)
    found = finder.plain(typed) if typed else []
    of_row = [item for item in who.items if line.row and item.base == line.row.base]
    ways = (
        [item for item in who.items if fold(item.name) == fold(words)],
        [item for item in who.items if fold(item.name) == fold(line.name)],
        [item for item in of_row if line.plus is None or (item.identified and item.plus == line.plus)],
        [who.items[at] for at in found if finder.begins(typed or "", at)],
    )
    every = {item.id: item for way in (*ways, [who.items[at] for at in found]) for item in way}
    return list(every.values()), len(next(filter(None, ways), ())) == 1


def _how_many(item: Item, words: str, line: GearLine) -> int:
    """With no number, "torch" is one and "torches" is all."""
    if fold(words) == fold(item.name):
        return 1
    plural = fold(words).split(" of ")[0].endswith("s") and not fold(item.name).split(" of ")[0].endswith("s")
    return (
        item.quantity if plural and line.quantity == 1 and not re.match(r"(?i)(1|one|an?) ", words) else line.quantity
    )


def read_sale(campaign: Campaign, who: Character, text: str) -> Sale | None:
    """None for text that does not begin with "sell". Raises a Refusal where it names nothing that is owned."""
    text = " ".join(text.split())
    if (found := re.fullmatch(rf"(?i){_SELL}(?: (.*))?", text)) is None:
        if re.search(rf"(?i)(?:[,;] ?(?:and )?| and ){_SELL} ", text):
            raise Refusal(f"{_ALONE} Begin with “sell”.")
        return None
    words, agreed, each = found[1] or "", None, False
    if not any(fold(item.name) == fold(words) for item in who.items):
        if parted := re.fullmatch(r"(?i)(.+) for (.+?)( each| apiece)?", words):
            agreed, each = read_price(parted[2]), bool(parted[3])
        words = parted[1] if parted and agreed else words
    everything = re.match(r"(?i)all (?:of )?", words)
    words = re.sub(r"(?i)^(?:my|the|his|her|their) ", "", words[everything.end() if everything else 0 :])
    line = read_thing(campaign, words, measures=False)[0] if words else GearLine("")
    items, sure = _meant(who, words, line) if words else (list(who.items), False)
    if not items:
        raise Refusal(_why_nothing(who, words))

    def offer(item: Item) -> Offer:
        quantity = item.quantity if everything else _how_many(item, words, line)
        money = {coin: number * (quantity if each else 1) for coin, number in (agreed or {}).items()}
        return Offer(item, quantity, gaining({}, money or value_of(item, quantity)))

    return Sale([offer(item) for item in items], sure)


def _why_nothing(who: Character, words: str) -> str:
    if not words:
        return f"{who.name} has nothing to sell."
    if gem := next((gem for gem in who.gems if fold(gem.name) == fold(words)), None):
        return f"{gem.name} is a gem. Remove it under Gems, and add its price to the purse."
    if re.search(r"(?i) for\b", words):
        return "End with a price, such as “for 5 gp”."
    return f"{who.name} has nothing called “{words[:60]}”." + f" {_ALONE}" * bool(re.search("[,;]| and ", words))
