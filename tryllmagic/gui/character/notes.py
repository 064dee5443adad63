"""A character's notes, and the DM's, typed where they are shown."""

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.character.sheet_text import SheetText
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.widgets.layout import down, titled


class NotesTab(Tab):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.notes = SheetText(session, "notes", "Notes", "History, debts, clues, anything. It is saved as you go.")
        self.secret = SheetText(session, "secret_notes", "Secret notes", "For the DM alone. Hidden with the secrets.")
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
