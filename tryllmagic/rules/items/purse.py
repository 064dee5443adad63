"""Coins."""

import re
from collections.abc import Mapping
from typing import Literal

from tryllmagic.rules.engine.dice import Dice
from tryllmagic.rules.engine.dice_text import read_dice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.model.base import Line, fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import MAX_GOLD, Coin, Money

COPPER: dict[Coin, int] = {"pp": 500, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
_METALS: dict[Coin, str] = {"pp": "platinum", "gp": "gold", "ep": "electrum", "sp": "silver", "cp": "copper"}
_CHANGE: tuple[Coin, ...] = ("gp", "sp", "cp")
HINT = "−15 gp"
MEANS = (
    "Type a sign, an amount and a coin: -15 gp pays, +3 sp "
    "gains, and =200 gp sets. The coins are pp, gp, ep, sp and cp."
)

_NAMES = "|".join(rf"{coin[0]}\.?p\.?s?|{metal}(?: (?:piece|coin)s?)?" for coin, metal in _METALS.items())
_AMOUNT = re.compile(
    rf"(\d{{1,3}}(?:,\d{{3}})+|[\dd+]+(?:\.\d\d?)?) ?({_NAMES}|[gsc])?(?![a-z])(?:[,\s]|and )*", re.ASCII
)


def coins_in_words(coins: Mapping[Coin, int]) -> str:
    return ", ".join(f"{abs(coins[coin]):,} {coin}" for coin in COPPER if coins.get(coin)) or "no money"


def in_copper(coins: Mapping[Coin, int]) -> int:
    return sum(COPPER[coin] * number for coin, number in coins.items())


def as_coins(copper: int) -> dict[Coin, int]:
    coins: dict[Coin, int] = {}
    for coin in _CHANGE:
        coins[coin], copper = divmod(copper, COPPER[coin])
    return {coin: number for coin, number in coins.items() if number}


def read_coins(text: str, dice: Dice | None = None, bare: bool = False) -> dict[Coin, int] | None:
    """ "3 gp 5 sp", "1,200 gold" or "2.5 gp". With `dice`, also "2d6 gp"; with `bare`, a number alone is gold."""
    words, coins = fold(text[:200]), dict[Coin, int]()
    found = list(_AMOUNT.finditer(words))
    if not found or "".join(each[0] for each in found) != words:
        return None
    for amount, name in (each.groups() for each in found):
        whole, _, part = amount.replace(",", "").partition(".")
        sum_of = read_dice(whole)
        if sum_of is None or (sum_of.dice and not dice) or not (name or (bare and len(found) == 1)):
            return None
        coin = next(coin for coin in COPPER if coin[0] == (name or "g")[0])
        small, rest = divmod(int(part.ljust(2, "0")) * COPPER[coin], 100)
        if rest:
            return None
        for each, number in [(coin, sum_of.roll(dice, "Coins") if dice else sum_of.flat), *as_coins(small).items()]:
            coins[each] = coins.get(each, 0) + number
    return coins if max(coins.values()) <= MAX_GOLD else None


def paying(who: Character, price: Mapping[Coin, int]) -> dict[Coin, int]:
    """The purse afterwards. What is lacking of one coin is made up from the others, smallest first, with change."""
    purse, owed = dict(who.money), 0
    if in_copper(price) > in_copper(purse):
        raise Refusal(f"{who.name} has {coins_in_words(purse)}, and cannot pay {coins_in_words(price)}.")
    for coin, number in price.items():
        paid = min(number, purse.get(coin, 0))
        purse, owed = purse | ({coin: purse[coin] - paid} if paid else {}), owed + (number - paid) * COPPER[coin]
    for coin in (coin for coin in reversed(COPPER) if purse.get(coin)):
        paid = min(purse[coin], max(0, -(-owed // COPPER[coin])))
        purse[coin], owed = purse[coin] - paid, owed - paid * COPPER[coin]
    return gaining(purse, as_coins(-owed))


def gaining(purse: Mapping[Coin, int], coins: Mapping[Coin, int]) -> dict[Coin, int]:
    after = {**purse, **{coin: purse.get(coin, 0) + number for coin, number in coins.items()}}
    if max(after.values(), default=0) > MAX_GOLD:
        raise Refusal(f"A purse holds {MAX_GOLD:,} of a coin at most.")
    return after


class Pay(Personal):
    do: Literal["pay"] = "pay"
    label = "payment"

    money: Money
    to: str | None = None
    note: Line = ""

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        who = scene.put(who.but(money=paying(who, self.money)))
        paid = f"{who.name} pays {coins_in_words(self.money)}{f' for {self.note}' if self.note else ''}"
        if self.to is None:
            scene.say(f"{paid}, and has {coins_in_words(who.money)}.", who)
            return
        to = scene.find(self.to)
        scene.say(f"{paid} to {to.name}.", who, scene.put(to.but(money=gaining(to.money, self.money))))


class Earn(Personal):
    do: Literal["earn"] = "earn"
    label = "money"

    money: Money
    note: Line = ""

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        who = scene.put(who.but(money=gaining(who.money, self.money)))
        gains = f"{who.name} gains {coins_in_words(self.money)}{f' for {self.note}' if self.note else ''}"
        scene.say(f"{gains}, and has {coins_in_words(who.money)}.", who)
