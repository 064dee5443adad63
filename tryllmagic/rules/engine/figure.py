"""A figure with its reasons. The value is the sum of the parts, so the two cannot disagree."""

from typing import NamedTuple

from tryllmagic.rules.words import capital, signed, with_sign


class Part(NamedTuple):
    amount: int
    source: str  # such as "Dexterity 17"


class Sometimes(NamedTuple):
    """A bonus that is not in the figure, and is offered when it is rolled. Plus is better."""

    bonus: int
    when: str  # such as "against poison"
    source: str
    among: str = ""  # of those that share this, such as the ranges, only one can hold
    times: int = 1  # what it multiplies the damage dice by

    def __str__(self) -> str:
        return f"{with_sign(self.bonus)} {self.when}"


class Figure(NamedTuple):
    title: str
    parts: tuple[Part, ...]  # the base first
    unit: str = ""
    typed: bool = False
    least: int | None = None
    most: int | None = None
    sometimes: tuple[Sometimes, ...] = ()

    @property
    def value(self) -> int:
        total = sum(part.amount for part in self.parts)
        total = total if self.least is None else max(self.least, total)
        return total if self.most is None else min(self.most, total)

    def __str__(self) -> str:
        return f"{signed(self.value)}{self.unit}"

    @property
    def working(self) -> str:
        """Such as "20 for level 7 + 3 for the DM's ruling"."""
        base, *others = self.parts
        added = (
            f"{'−' if part.amount < 0 else '+'} {abs(part.amount):,} for {part.source}"
            for part in others
            if part.amount
        )
        return " ".join([f"{signed(base.amount)} for {base.source}", *added])

    @property
    def summed(self) -> str:
        return f"{capital(self.title)} {self}: {self.working}."

    @property
    def explained(self) -> str:
        if any(part.amount for part in self.parts[1:]):
            return self.summed
        return f"{capital(self.parts[0].source)} gives {self.title} {self}."

    @property
    def in_full(self) -> str:
        """For a tooltip."""
        return "\n".join([self.explained, *(f"{each}, for {each.source}." for each in self.sometimes)])
