"""The two places for the sheet: a column of its own, or a tab where the window has no room for that."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.character.sheet.placing import COLUMN
from tryllmagic.gui.character.sheet.view import Sheet
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.theme import px


class SheetPane(Pane):
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        super().__init__(session, "Sheet")
        head, body = across(), down()
        self.furnish(head, body)
        head.setContentsMargins(0, 10, 0, 0)
        body.setContentsMargins(7, 0, 1, 6)
        self.view = Sheet(session, run, self.widget())
        self.view.setMinimumWidth(px(COLUMN))
        body.addWidget(self.view)

    def applies(self) -> bool:
        return self.session.who is not None

    def refresh(self) -> None:
        self.view.refresh()

    def first_stop(self) -> QWidget:
        return self.view


class SheetTab(Tab):
    def __init__(self, session: Session, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(session, parent)
        self.view = Sheet(session, run, self)
        self.setLayout(down(self.view))

    def refresh(self) -> None:
        self.view.refresh()

    def first_stop(self) -> QWidget:
        return self.view

    def commit_typing(self) -> bool:
        self.view.editor.commit()
        return True
