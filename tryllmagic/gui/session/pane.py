"""A movable pane of the main window."""

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.session import Desk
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
