"""Undo and redo."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.journal import Entry


class Step(NamedTuple):
    label: str
    campaign: Campaign  # the whole of it, so that redo never rolls again
    lines: Sequence[Entry]  # what the step wrote in the journal


class History:
    def __init__(self, now: Campaign, most_steps: int | None = None) -> None:
        self.now = now
        self.past = deque[Step](maxlen=most_steps)
        self.future = deque[Step]()

    def record(self, label: str, after: Campaign, lines: Sequence[Entry] = ()) -> None:
        self.past.append(Step(label, self.now, lines))
        self.future.clear()
        self.now = after

    def extend(self, after: Campaign, lines: Sequence[Entry] = ()) -> None:
        """More of the last step, so that one undo takes back both."""
        self.past[-1] = self.past[-1]._replace(lines=[*self.past[-1].lines, *lines])
        self.now = after

    def retract(self, before: Campaign, lines: int) -> None:
        """Take an extension off the last step again, down to so many of its lines."""
        self.past[-1] = self.past[-1]._replace(lines=self.past[-1].lines[:lines])
        self.now = before

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: deque[Step], other: deque[Step]) -> None:
        if source:
            step = source.pop()
            other.append(step._replace(campaign=self.now))
            self.now = step.campaign
