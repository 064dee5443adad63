"""A character's notes, and the DM's: a tab, or on a large screen a pane."""

from functools import cached_property

from PySide6.QtWidgets import QWidget

from tryllmagic.gui import character
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.widgets.layout import across, down, titled
from tryllmagic.gui.widgets.text import caption


class NotesTab(Tab):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.notes = character.sheet_text.SheetText(
            session, "notes", "Notes", "History, debts, clues. Saved as you go."
        )
        self.secret = character.sheet_text.SheetText(session, "secret_notes", "Secret notes", "For the DM alone.")
        self._secret_part = titled(self.secret)
        layout = down()
        layout.addWidget(self.notes, 3)
        layout.addWidget(self._secret_part, 2)
        self.setLayout(layout)

    def first_stop(self) -> QWidget:
        return self.notes

    def commit_typing(self) -> bool:
        return self.notes.commit_typing() & self.secret.commit_typing()

    def refresh(self) -> None:
        self.notes.refresh()
        self.secret.refresh(blank=self.session.hiding)
        self._secret_part.setVisible(self.session.offers_secrets)


class NotesPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Notes")

    @cached_property
    def page(self) -> NotesTab:
        """Left until it is wanted, which on most screens is never."""
        self.furnish(across(caption("Notes")), body := down())
        body.addWidget(page := NotesTab(self.session, self.widget()))
        self.rearranged.emit()
        return page

    def applies(self) -> bool:
        return self.session.who is not None

    def refresh(self) -> None:
        self.page.refresh()

    def first_stop(self) -> QWidget:
        return self.page.notes

    def commit_typing(self) -> bool:
        return not self.furnished or self.page.commit_typing()
