from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.text import caption


class Belongings(Pane):
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        super().__init__(session, "Belongings")
        self.furnish(across(caption("Belongings")), down())

    def applies(self) -> bool:
        return False

    def refresh(self) -> None:
        pass

    def first_stop(self) -> QWidget:
        return self
