"""One of the tabs in the middle of a character's page."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.session import Session
from tryllmagic.rules.engine.scene import Action


class Tab(QWidget):
    """It is built when first shown or foreseen, and refreshed only while in view."""

    header: QWidget | None = None  # what stands on the same line as the tabs' names

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session

    def refresh(self) -> None:
        raise NotImplementedError

    def foresee(self, wider: int) -> None:
        """As a pane's. Other panes may come or go, and it would then be so much `wider`."""

    def likely(self) -> Action | None:
        """What Enter would play."""
        return None

    def first_stop(self) -> QWidget:
        """Where the keyboard enters it."""
        raise NotImplementedError

    def commit_typing(self) -> bool:
        """What is still being typed joins the campaign. False if it cannot, as it stands."""
        return True

    def holds_up_the_turn(self, go_on: Callable[[], object]) -> bool:
        """If something is typed and not carried out, it asks first."""
        return False
