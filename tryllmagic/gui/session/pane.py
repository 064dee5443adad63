"""A movable pane of the main window."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.cards import Dock

Commands = Callable[[QMenu, tuple[str | None, ...]], None]  # puts commands in a menu by their keys; None is a line


class Pane(Dock):
    rearranged = Signal()  # its controls need their places in the order of the Tab key

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(title, session.window)
        self.session = session

    def applies(self) -> bool:
        """Whether there is any use in showing it now."""
        return True

    def wanted_height(self) -> int:
        """Enough for all that it would show, where it stands above another."""
        return self.sizeHint().height()

    def commit_typing(self) -> bool:
        """What is still being typed joins the campaign. False if it cannot, as it stands."""
        return True

    def refresh(self) -> None:
        raise NotImplementedError

    def foresee(self) -> None:
        """Work out what a refresh would need, and change nothing: the session only supposes that state."""

    def first_stop(self) -> QWidget:
        """Where the keyboard enters it."""
        raise NotImplementedError
