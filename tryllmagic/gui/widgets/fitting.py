"""What goes by its own width finds its shape just before a paint, once the width is final."""

from enum import IntEnum
from typing import Protocol
from weakref import WeakSet

from shiboken6 import isValid


class Fitting(Protocol):
    def fit(self) -> bool:
        """True if something has another height now."""

    def isVisible(self) -> bool: ...


class Rank(IntEnum):
    """Each can change the room that the later ones have, so they wait for it."""

    ARRANGEMENT = 0
    TEXT = 1
    ROWS = 2


_unfitted = [WeakSet[Fitting]() for _ in Rank]


def fit_soon(widget: Fitting, rank: Rank) -> None:
    """Its text or its width has changed. One that is out of sight then must see to it when it is shown."""
    _unfitted[rank].add(widget)


def fit_all() -> bool:
    """True if the layout has to be done again, and then this."""
    for unfitted in filter(None, _unfitted):
        waiting = [each for each in unfitted if isValid(each) and each.isVisible()]
        unfitted.clear()
        if any([each.fit() for each in waiting]):  # noqa: C419
            return True
    return False
