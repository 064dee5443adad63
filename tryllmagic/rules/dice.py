"""Rules ask for dice; a source answers."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple, Protocol

from tryllmagic.rules.refusal import Refusal


class Die(NamedTuple):
    """A request for one roll.

    `cuts` are the highest faces of the bands that end differently; None means that every face matters.
    A `minor` die decides only how long something takes. A die rolled `aside` never uses up a listed roll.
    """

    purpose: str
    sides: int
    cuts: tuple[int, ...] | None = None
    minor: bool = False
    aside: bool = False

    def checked(self, face: int) -> int:
        if not 1 <= face <= self.sides:
            raise Refusal(f"A d{self.sides} cannot roll {face} ({self.purpose}).")
        return face

    def bands(self) -> list[range]:
        cuts = range(1, self.sides) if self.cuts is None else self.cuts
        tops = sorted({cut for cut in cuts if 0 < cut < self.sides} | {self.sides})
        return [range(below + 1, top + 1) for below, top in zip([0, *tops], tops, strict=False)]


class Dice(Protocol):
    def roll(self, die: Die) -> int: ...

    def seed(self) -> int:
        """128 random bits, for a new identity or a generated character."""


class Rolled:
    """What the table has rolled already: listed in order, or named by purpose."""

    def __init__(self, listed: Iterable[int] = (), named: Mapping[str, int] | None = None) -> None:
        self._listed = iter(listed)
        self._named = named or {}

    def take(self, die: Die) -> int | None:
        face = self._named.get(die.purpose)
        if face is None and not die.aside:
            face = next(self._listed, None)
        return None if face is None else die.checked(face)


class TableDice:
    """The table's own rolls. What is missing is rolled."""

    def __init__(self, random: Random, listed: Iterable[int] = (), named: Mapping[str, int] | None = None) -> None:
        self._random, self._rolled = random, Rolled(listed, named)

    def roll(self, die: Die) -> int:
        return self._rolled.take(die) or self._random.randint(1, die.sides)

    def seed(self) -> int:
        return self._random.getrandbits(128)
