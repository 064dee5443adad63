"""A movable pane of the main window."""

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.cards import Dock


class Pane(Dock):
    def __init__(self, session: Session, title: str) -> None:
        super().__init__(title, session.window)
        self.session = session

    def applies(self) -> bool:
        """Whether there is any use in showing it now."""
        return True

    def wanted_height(self) -> int:
        """Enough for all that it would show, where it stands above another."""
        return self.sizeHint().height()

    def refresh(self) -> None:
        raise NotImplementedError

    def first_stop(self) -> QWidget:
        """Where the keyboard enters it."""
        raise NotImplementedError
