"""Exact odds, found by playing every way in which the dice can fall."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from tryllmagic.rules.engine.dice import Roll, Rolled
from tryllmagic.rules.engine.play import stage
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Ending, Scene
from tryllmagic.rules.model.campaign import Campaign


class Branch(NamedTuple):
    chance: Fraction
    rolls: tuple[tuple[Roll, range], ...]
    scene: Scene


class Outcome(NamedTuple):
    """The branches that end alike."""

    ending: Ending
    branches: tuple[Branch, ...]

    @property
    def chance(self) -> Fraction:
        return sum((branch.chance for branch in self.branches), Fraction(0))


class _Walker:
    """Follows a path of choices, takes the first band wherever the path ends, and records what was asked."""

    def __init__(self, path: Sequence[int], rolled: Rolled) -> None:
        self.path = path
        self.choices: list[tuple[int, int]] = []  # the band taken, and how many there were
        self.rolls: list[tuple[Roll, range]] = []
        self.chance = Fraction(1)
        self._rolled = rolled
        self._identities: Random | None = None

    def roll(self, roll: Roll) -> int:
        roll, had, rest = self._rolled.take(roll)
        band = rest.totals
        if rest.dice and not rest.minor:
            bands = rest.bands()
            taken = self.path[len(self.choices)] if len(self.choices) < len(self.path) else 0
            self.choices.append((taken, len(bands)))
            band = bands[taken]
            self.chance *= rest.chance_of(band)
        self.rolls.append((roll, range(had + band.start, had + band.stop)))
        return had + band.start

    def seed(self) -> int:
        self._identities = self._identities or Random(0)
        return self._identities.getrandbits(128)


def branches(
    campaign: Campaign, steps: Sequence[Action], totals: Mapping[str, int] | None = None, landing: bool = True
) -> Iterator[Branch]:
    """Every way in which actions can end, given the dice already rolled. Their chances add up to 1."""
    listed = [roll for step in steps for roll in step.rolls]
    path: list[int] = []
    while True:
        walker = _Walker(path, Rolled(listed, totals))
        scene = stage(campaign, steps, walker, landing)
        yield Branch(walker.chance, tuple(walker.rolls), scene)
        choices = walker.choices
        while choices and choices[-1][0] + 1 == choices[-1][1]:
            choices.pop()
        if not choices:
            return
        path = [taken for taken, _ in choices]
        path[-1] += 1


def outcomes(campaign: Campaign, steps: Sequence[Action], totals: Mapping[str, int] | None = None) -> list[Outcome]:
    alike: dict[Ending, list[Branch]] = {}
    for branch in branches(campaign, steps, totals):
        alike.setdefault(branch.scene.ending, []).append(branch)
    return [Outcome(ending, tuple(group)) for ending, group in alike.items()]


def rehearse(campaign: Campaign, *steps: Action) -> Branch | Refusal:
    """One way in which actions would end, or why they cannot be played."""
    try:
        return next(branches(campaign, steps))
    except Refusal as refusal:
        return refusal


def refusal_of(campaign: Campaign, *steps: Action) -> Refusal | None:
    result = rehearse(campaign, *steps)
    return result if isinstance(result, Refusal) else None
