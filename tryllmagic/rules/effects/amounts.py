"""Amounts that grow with the casting level, as people write them: "1d6/level, max 10d6"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from tryllmagic.rules.engine.dice import Dice, Roll, ways_of
from tryllmagic.rules.engine.dice_text import DiceSum
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.base import MAX_HP

MOST_DICE, MOST_SIDES, MOST_TERMS = 200, 100, 6
EXAMPLE = "Write it like 2d4+2, or 1d6/level, max 10d6, or 1d4 + 1 per 2 levels."

_PLAIN = r"\d{0,3}d\d{1,3}|\d{1,5}"
_TERM = re.compile(
    rf"(?P<sign>[+-]?) ?(?:\((?P<group>(?:{_PLAIN})(?: ?\+ ?(?:{_PLAIN}))?)\)|(?P<plain>{_PLAIN}))"
    r"(?P<scaled>(?: ?/| per| a| each| every) ?(?P<every>[1-9]\d?)? ?(?:caster )?(?:levels?|lvl)"
    r"(?: (?:above|over|past|beyond) (?P<above>\d\d?)(?:st|nd|rd|th)?)?)? ?(?=[+-]|$)",
    re.ASCII,
)
_TAIL = re.compile(r",? ?\(?\b(?:(max|min)(?:imum)?\.?:?(?: of)? ?([-+\dd ]+?)|(round(?:ed)? up))\)?$")
_TIMES = re.compile(r"(.+?) ?[x*] ?([1-9]\d{0,3})")
_TWO_WAYS = re.compile(r"(\d*d\d+)\+(\d+) ?(?:/|per|a|each) ?(?:level|lvl)")


class Amount(NamedTuple):
    """At one level."""

    dice: DiceSum = DiceSum()
    times: int = 1
    cap: int | None = None
    no_ones: bool = False  # a 1 counts as a 2, as with some wands

    def __str__(self) -> str:
        dice = f"({self.dice})×{self.times}" if self.times > 1 else str(self.dice)
        dice += " (1s as 2s)" * self.no_ones
        return dice if self.cap is None else f"{dice} (at most {self.cap})"

    def _of(self, rolled: int) -> int:
        return min(rolled * self.times, MAX_HP if self.cap is None else self.cap)

    @property
    def _lowest(self) -> int:
        return self.dice.least + self.no_ones * sum(number for number, _ in self.dice.dice)

    @property
    def is_fixed(self) -> bool:
        return not self.dice.dice

    @property
    def least(self) -> int:
        return self._of(self._lowest)

    @property
    def most(self) -> int:
        return self._of(self.dice.most)

    def checked(self, total: int) -> int:
        if total not in map(self._of, range(self._lowest, self.dice.most + 1)):
            gives = self.least if self.least == self.most else f"{self.least:,} to {self.most:,}"
            raise Refusal(f"{self} cannot give {total:,}: it gives {gives}.")
        return total

    def roll(self, source: Dice, key: str) -> int:
        if self.no_ones:
            each = (Roll(key, sides, minor=True, aside=True) for number, sides in self.dice.dice for _ in range(number))
            return self._of(self.dice.flat + sum(max(2, source.roll(die)) for die in each))
        rolls = (Roll(key, sides, dice=number, minor=True, aside=True) for number, sides in self.dice.dice)
        return self._of(self.dice.flat + sum(map(source.roll, rolls)))

    def chance(self, happens: Callable[[int], object]) -> Fraction:
        ways = enumerate(ways_of(*self.dice.dice, no_ones=self.no_ones), self._lowest)
        every = prod(sides**number for number, sides in self.dice.dice)
        return Fraction(sum(number for total, number in ways if happens(self._of(total))), every)

    def repeated(self, times: int) -> "Amount":
        return self._replace(dice=_summed([(times, self.dice)]))

    def lessened(self, by: int) -> "Amount":
        """With so many dice fewer."""
        left = tuple((number - by, sides) for number, sides in self.dice.dice if number > by)
        return self._replace(dice=DiceSum(left, self.dice.flat * bool(left)))


def _summed(parts: Iterable[tuple[int, DiceSum]]) -> DiceSum:
    counts, flat = Counter[int](), 0
    for times, part in parts:
        flat += times * part.flat
        for number, sides in part.dice:
            counts[sides] += times * number
    return DiceSum(tuple((number, sides) for sides, number in counts.items() if number), flat)


def _plain(text: str) -> DiceSum:
    parts = [part.strip().partition("d") for part in text.split("+")]
    dice = tuple((int(number or 1), int(sides)) for number, _, sides in parts if sides)
    return DiceSum(dice, sum(int(number) for number, _, sides in parts if not sides))


def _sum(text: str, level: int, rounds_up: bool = False) -> DiceSum | None:
    terms = list(_TERM.finditer(text))
    if not 0 < len(terms) <= MOST_TERMS or "".join(term[0] for term in terms) != text:
        return None
    parts = []
    for term in terms:
        part, times = _plain(term["group"] or term["plain"]), 1
        if term["scaled"]:
            levels, every = max(0, level - int(term["above"] or 0)), int(term["every"] or 1)
            times = -(-levels // every) if rounds_up else levels // every
        if part.dice and (term["sign"] == "-" or not all(sides for _, sides in part.dice)):
            return None
        parts.append((-times if term["sign"] == "-" else times, part))
    return _summed(parts)


def _bounded(amount: Amount, bound: DiceSum, flat_only: bool, pick: Callable[[int, int], int]) -> Amount:
    """A bound with dice holds for each part that it names. One without holds for the total."""
    own = amount.dice
    if own.dice and not bound.dice and not flat_only and pick is min:
        return amount._replace(cap=bound.flat) if own.most > bound.flat else amount
    counts = {sides: number for number, sides in own.dice}
    counts |= {sides: pick(counts.get(sides, 0), number) for number, sides in bound.dice}
    flat = pick(own.flat, bound.flat) if bound.flat or not bound.dice else own.flat
    return amount._replace(dice=DiceSum(tuple((number, sides) for sides, number in counts.items() if number), flat))


@lru_cache(maxsize=2048)
def amount_at(formula: str, level: int) -> Amount:
    """Raises a Refusal that gives an example."""
    text = " ".join(formula.lower().replace("−", "-").replace("–", "-").replace("×", "x").split()).rstrip(".")
    unread = Refusal(f"“{formula[:60]}” cannot be read. {EXAMPLE}")
    if both := _TWO_WAYS.search(text):
        dice, flat = both.groups()
        raise Refusal(f"“{formula[:60]}” can be read two ways. Write ({dice}+{flat})/level, or {dice} + {flat}/level.")
    text, no_ones = re.subn(r",? \(?1s (?:count )?as 2s\)?$", "", text)
    bounds, rounds_up = list[tuple[str, str]](), False
    while len(bounds) < 3 and (tail := _TAIL.search(text)):
        text, rounds_up = text[: tail.start()].strip(), rounds_up or bool(tail[3])
        bounds += [(tail[1], tail[2].strip())] if tail[1] else []
    times = _TIMES.fullmatch(text)
    if (whole := _sum(times[1] if times else text, level, rounds_up)) is None:
        raise unread
    amount = Amount(whole, int(times[2]) if times else 1)
    for way, written in bounds:
        if (bound := _sum(written, level)) is None:
            raise unread
        amount = _bounded(amount, bound, written.startswith("+"), min if way == "max" else max)
    if sum(number for number, _ in amount.dice.dice) > MOST_DICE or any(s > MOST_SIDES for _, s in amount.dice.dice):
        limit = f"{MOST_DICE} dice of {MOST_SIDES} sides"
        raise Refusal(f"At level {level}, “{formula[:60]}” is past the limit of {limit}. Give it a maximum.")
    if no_ones and any(sides < 2 for _, sides in amount.dice.dice):
        raise unread
    return Amount(DiceSum((), amount.least)) if amount.is_fixed else amount._replace(no_ones=bool(no_ones))


def number_at(formula: str, level: int) -> int:
    """Of something that is never rolled."""
    if not (amount := amount_at(formula, level)).is_fixed:
        raise Refusal(f"“{formula[:60]}” cannot have dice. Write it like 2, or 1 per 2 levels, max 5.")
    return amount.least
