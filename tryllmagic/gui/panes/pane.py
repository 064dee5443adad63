"""A movable pane of the main window."""

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.desk import Desk
from tryllmagic.gui.widgets.cards import Dock


class Pane(Dock):
    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(title, desk.window)
        self.desk = desk

    def applies(self) -> bool:
        """Whether there is any use in showing it now."""
        return True

    def refresh(self) -> None:
        raise NotImplementedError

    def first_stop(self) -> QWidget:
        """Where the keyboard enters it."""
        raise NotImplementedError


class Watch:
    """Tells whether any of some objects is another one than last time."""

    def __init__(self) -> None:
        self._last: tuple[object, ...] = ()

    def moved(self, *things: object) -> bool:
        last, self._last = self._last, things
        return len(last) != len(things) or any(
            a is not b and not (isinstance(a, int | str) and a == b) for a, b in zip(last, things, strict=True)
        )
