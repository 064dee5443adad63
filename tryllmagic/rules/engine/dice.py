"""Rules ask for rolls; a source answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple, Protocol

from tryllmagic.rules.engine.refusal import Refusal


@lru_cache(maxsize=256)
def ways_of(*dice: tuple[int, int], no_ones: bool = False) -> tuple[int, ...]:
    """In how many ways each total of so many dice of so many sides comes up, from the lowest."""
    ways = [1]
    for sides in (sides for number, sides in dice for _ in range(number)):
        was, sums = ways, [0, *accumulate(ways)]
        ways = [sums[min(at + 1, len(ways))] - sums[max(0, at + 1 - sides)] for at in range(len(ways) + sides - 1)]
        if no_ones:  # the ways by a 1 move up to those by a 2
            ones = [0, *was, *[0] * sides]
            ways = [ways[at] - ones[at + 1] + ones[at] for at in range(1, len(ways))]
    return tuple(ways)


def needed_on_d20(target: int) -> int:
    """Where a 1 always fails, and a 20 always succeeds."""
    return min(20, max(2, target))


class Roll(NamedTuple):
    """A request for the total of some like dice.

    `key` names it to whoever types the table's total, and is numbered if it comes up again in one action.
    `cuts` are the highest totals of the bands that end differently; None means that every total matters.
    The odds do not branch on a `minor` roll. One made `aside` never uses up a listed die.
    """

    key: str
    sides: int
    cuts: tuple[int, ...] | None = None
    dice: int = 1
    minor: bool = False
    aside: bool = False

    def __str__(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}d{self.sides}"

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    def checked(self, total: int) -> int:
        if total not in self.totals:
            raise Refusal(f"{'A ' * (self.dice == 1)}{self} cannot roll {total} ({self.key}).")
        return total

    def bands(self) -> list[range]:
        totals = self.totals
        tops = sorted({cut for cut in (totals if self.cuts is None else self.cuts) if cut in totals} | {totals[-1]})
        return [range(below + 1, top + 1) for below, top in zip([totals[0] - 1, *tops], tops, strict=False)]

    def chance_of(self, band: range) -> Fraction:
        ways = ways_of((self.dice, self.sides))[band.start - self.dice : band.stop - self.dice]
        return Fraction(sum(ways), self.sides**self.dice)

    def chance(self, happens: Callable[[int], object]) -> Fraction:
        """Exactly. Several targets of one roll are each asked about alone, so that their dice never multiply."""
        ways = zip(self.totals, ways_of((self.dice, self.sides)), strict=True)
        return Fraction(sum(number for total, number in ways if happens(total)), self.sides**self.dice)


class Dice(Protocol):
    def roll(self, roll: Roll) -> int: ...

    def seed(self) -> int:
        """128 random bits, for a new identity or a generated character."""


class Rolled:
    """What the table has rolled already: single dice listed in order, or totals by key."""

    def __init__(self, listed: Iterable[int] = (), totals: Mapping[str, int] | None = None) -> None:
        self._listed, self._totals, self._asked = iter(listed), totals or {}, Counter[str]()

    def take(self, roll: Roll) -> tuple[Roll, int, Roll]:
        """The roll under a key of its own, what the table has of it, and the dice that are still to roll."""
        self._asked[roll.key] += 1
        if (nth := self._asked[roll.key]) > 1:
            roll = roll._replace(key=f"{roll.key} {nth}")
        if roll.key in self._totals:
            return roll, roll.checked(self._totals[roll.key]), roll._replace(dice=0)
        faces = [roll._replace(dice=1).checked(face) for face in islice(self._listed, 0 if roll.aside else roll.dice)]
        if not faces:
            return roll, 0, roll
        cuts = roll.cuts and tuple(cut - sum(faces) for cut in roll.cuts)
        return roll, sum(faces), roll._replace(dice=roll.dice - len(faces), cuts=cuts)


class TableDice:
    """The table's own rolls. What is missing is rolled."""

    def __init__(self, random: Random, listed: Iterable[int] = (), totals: Mapping[str, int] | None = None) -> None:
        self._random, self._rolled = random, Rolled(listed, totals)

    def roll(self, roll: Roll) -> int:
        _, had, rest = self._rolled.take(roll)
        return had + sum(self._random.randint(1, rest.sides) for _ in range(rest.dice))

    def seed(self) -> int:
        return self._random.getrandbits(128)


class AverageDice:
    """For a forecast. What a roll's average has over a whole number is carried to the next."""

    def __init__(self) -> None:
        self._halves, self._identities = 0, Random(0)

    def roll(self, roll: Roll) -> int:
        total, self._halves = divmod(roll.dice * (roll.sides + 1) + self._halves, 2)
        return total

    def seed(self) -> int:
        return self._identities.getrandbits(128)
