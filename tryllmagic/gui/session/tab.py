"""One of the tabs in the middle of a character's page."""

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.session import Session


class Tab(QWidget):
    """It is built when first shown, and refreshed only while in view."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session

    def refresh(self) -> None:
        raise NotImplementedError

    def first_stop(self) -> QWidget:
        """Where the keyboard enters it."""
        raise NotImplementedError
