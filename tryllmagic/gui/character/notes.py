"""A character's notes, and the DM's, typed where they are shown."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import Paragraphs
from tryllmagic.gui.widgets.layout import down, titled
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.rules.roster.editing import Set

_PAUSE = 10_000  # ms without a key, after which typing is saved. Each saving is a line of the journal.


class _Page(Paragraphs):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class NotesTab(Tab):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._owner, self._whose = Watch(), ""
        self._unsaved: dict[tuple[str, str], str] = {}  # by character and field, so that it outlasts a change of page
        self.notes = _Page("Notes", hint="History, debts, clues, anything. It is saved as you go.")
        self.secret = _Page("Secret notes", hint="For the DM alone. Hidden with the secrets.")
        self._pages = {"notes": self.notes, "secret_notes": self.secret}
        self._secret_part = titled(self.secret)
        layout = down()
        layout.addWidget(self.notes, 3)
        layout.addWidget(self._secret_part, 2)
        self.setLayout(layout)
        self.pause = QTimer(self)
        self.pause.timeout.connect(self.commit_typing)
        for field, page in self._pages.items():
            page.textChanged.connect(partial(self._typed, field))
            # Not at once: the keys may be leaving in the middle of a refresh.
            page.left.connect(lambda: self.pause.start(0))

    def first_stop(self) -> QWidget:
        return self.notes

    def _typed(self, field: str) -> None:
        self._unsaved[self._whose, field] = self._pages[field].toPlainText()
        self.pause.start(_PAUSE)

    def commit_typing(self) -> bool:
        self.pause.stop()
        for (whose, field), text in list(self._unsaved.items()):
            who = self.session.document.campaign.character(whose)
            if who and len(text) > MAX_TEXT:
                self.session.tell(f"{who.name}'s notes are not saved: they hold {MAX_TEXT:,} letters at most.", "warn")
                continue
            if who is None or text == getattr(who, field) or self.session.do(Set(who=whose, **{field: text})):  # type: ignore[arg-type]
                self._unsaved.pop((whose, field), None)
        return not self._unsaved

    def refresh(self) -> None:
        session = self.session
        if (who := session.who) is None:
            return
        other, self._whose = self._owner.moved((who.id, session.hiding)), who.id
        if other and self._unsaved:
            self.pause.start(0)
        for field, page in self._pages.items():
            text = self._unsaved.get((who.id, field), getattr(who, field))
            text = "" if session.hiding and page is self.secret else text
            if other or text != page.toPlainText():
                with QSignalBlocker(page):
                    page.setPlainText(text)
        self._secret_part.setVisible(session.offers_secrets)
