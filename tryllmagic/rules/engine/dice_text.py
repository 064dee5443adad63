"""Dice as people write them: 2d4+2, d20, 3d6 - 1, d%."""

import re
from typing import NamedTuple

from tryllmagic.rules.engine.dice import Dice, Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.words import signed

MOST_DICE, MOST_SIDES, MOST_TERMS = 100, 1000, 8
EXAMPLE = f"Write dice like 2d4+2, with {MOST_DICE} dice of {MOST_SIDES:,} sides at most."

_LONGEST = 100
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_TERM = re.compile(r"([+-]?)(?:(\d{0,3})d(\d{1,4}|%)|(\d{1,9}))(?=[+-]|$)", re.ASCII)


class DiceSum(NamedTuple):
    dice: tuple[tuple[int, int], ...] = ()  # how many, negative if taken away, and their sides
    flat: int = 0

    def __str__(self) -> str:
        terms = [f"{number:+}d{sides}" for number, sides in self.dice]
        return "".join(terms + [f"{self.flat:+}"] * bool(self.flat or not terms)).removeprefix("+")

    def plus(self, amount: int) -> "DiceSum":
        return self._replace(flat=self.flat + amount)

    @property
    def least(self) -> int:
        return self.flat + sum(number if number > 0 else number * sides for number, sides in self.dice)

    @property
    def most(self) -> int:
        return self.flat + sum(number * sides if number > 0 else number for number, sides in self.dice)

    @property
    def spread(self) -> str:
        """Such as "4 to 10"."""
        return f"{signed(self.least)} to {signed(self.most)}"

    def roll(self, source: Dice, key: str, minor: bool = False) -> int:
        totals = ((number, source.roll(Roll(key, sides, dice=abs(number), minor=minor))) for number, sides in self.dice)
        return self.flat + sum(total if number > 0 else -total for number, total in totals)

    def told(self, total: int) -> str:
        """Such as "7 (2d4+2)"."""
        return f"{signed(total)} ({self})" if self.dice else signed(total)


def read_dice(text: str) -> DiceSum | None:
    """None for anything else, or for more dice than the limits."""
    if len(text) > _LONGEST:
        return None
    bare = re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower().replace("−", "-"))
    terms = list(_TERM.finditer(bare))
    if not 0 < len(terms) <= MOST_TERMS or "".join(term[0] for term in terms) != bare:
        return None
    dice = [(int(t[1] + (t[2] or "1")), 100 if t[3] == "%" else int(t[3])) for t in terms if t[3]]
    if sum(abs(number) for number, _ in dice) > MOST_DICE or not all(n and 0 < s <= MOST_SIDES for n, s in dice):
        return None
    return DiceSum(tuple(dice), sum(int(term[0]) for term in terms if not term[3]))


def dice_of(text: str) -> DiceSum:
    """For text that the model has already checked."""
    dice = read_dice(text)
    assert dice is not None, text
    return dice


def dice_of_range(low: int, high: int) -> DiceSum:
    """The dice that a book means by a range: 2-12 is 2d6, and 2-7 is 1d6+1."""
    if low and not high % low and high // low in _USUAL_SIDES:
        return DiceSum(((low, high // low),))
    fitting = (
        (n, sides)
        for n in range(1, max(1, low) + 1)
        for sides in (*_USUAL_SIDES, 3, 2)
        if n * (sides - 1) == high - low
    )
    number, sides = next(fitting, (1, high - low + 1))
    return DiceSum(((number, sides),), low - number)


def of_one_kind(title: str, text: str) -> str:
    dice = read_dice(text)
    if dice is None or dice.dice[1:] or any(number < 0 for number, _ in dice.dice):
        raise Refusal(f"{title} must be a number or dice of one kind, such as 1d8 or 2d4+1.")
    return str(dice)
