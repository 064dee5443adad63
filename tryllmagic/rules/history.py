"""Undo and redo."""

from collections import deque
from typing import NamedTuple

from tryllmagic.rules.model.campaign import Campaign


class Step(NamedTuple):
    label: str
    campaign: Campaign  # the whole of it, so that redo never rolls again


class History:
    def __init__(self, now: Campaign, most_steps: int | None = None) -> None:
        self.now = now
        self.past = deque[Step](maxlen=most_steps)
        self.future = deque[Step]()

    def record(self, label: str, after: Campaign) -> None:
        self.past.append(Step(label, self.now))
        self.future.clear()
        self.now = after

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: deque[Step], other: deque[Step]) -> None:
        if source:
            label, campaign = source.pop()
            other.append(Step(label, self.now))
            self.now = campaign
