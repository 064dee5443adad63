"""A figure with its reasons. The value is the sum of the parts, so the two cannot disagree."""

from typing import NamedTuple

from tryllmagic.rules.words import signed


class Part(NamedTuple):
    amount: int
    why: str  # completes the amount: "for level 7"


class Figure(NamedTuple):
    title: str
    parts: tuple[Part, ...]  # the base first
    unit: str = ""
    typed: bool = False
    least: int | None = None
    most: int | None = None

    @property
    def value(self) -> int:
        total = sum(part.amount for part in self.parts)
        total = total if self.least is None else max(self.least, total)
        return total if self.most is None else min(self.most, total)

    def __str__(self) -> str:
        return f"{signed(self.value)}{self.unit}"

    @property
    def working(self) -> str:
        """Such as "20 for level 7 + 3 by the DM's ruling"."""
        base, *others = self.parts
        added = (f"{'−' if part.amount < 0 else '+'} {abs(part.amount):,} {part.why}" for part in others if part.amount)
        return " ".join([f"{signed(base.amount)} {base.why}", *added])

    @property
    def explained(self) -> str:
        return f"{self.title} {self}: {self.working}."
