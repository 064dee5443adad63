"""Free text on the current character's sheet, typed where it is shown and saved unasked."""

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QFocusEvent

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import Paragraphs
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.rules.roster.editing import Set

_PAUSE = 10_000  # ms without a key, after which typing is saved. Each saving is a line of the journal.


class SheetText(Paragraphs):
    def __init__(self, session: Session, field: str, name: str, hint: str = "") -> None:
        super().__init__(name, hint=hint)
        self._session, self._field = session, field
        self._owner, self._whose = Watch(), ""
        self._unsaved: dict[str, str] = {}  # by character, so that it outlasts a change of page
        self.pause = QTimer(self)
        self.pause.timeout.connect(self.commit_typing)
        self.textChanged.connect(self._typed)

    def _typed(self) -> None:
        self._unsaved[self._whose] = self.toPlainText()
        self.pause.start(_PAUSE)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pause.start(0)  # not at once: the keys may be leaving in the middle of a refresh

    def commit_typing(self) -> bool:
        session = self._session
        self.pause.stop()
        for whose, text in list(self._unsaved.items()):
            who = session.document.campaign.character(whose)
            if who and len(text) > MAX_TEXT:
                what, over = f"{who.name}'s {self.accessibleName().lower()}", len(text) - MAX_TEXT
                session.tell(f"Not saved: {what} may hold {MAX_TEXT:,} letters. Cut {over:,}.", "warn")
            elif (
                who is None
                or text == getattr(who, self._field)
                or session.do(Set.model_validate({"who": whose, self._field: text}))
            ):
                self._unsaved.pop(whose, None)
        return not self._unsaved

    def refresh(self, blank: bool = False) -> None:
        if (who := self._session.who) is None:
            return
        other, self._whose = self._owner.moved((who.id, self._session.hiding)), who.id
        if other and self._unsaved:
            self.pause.start(0)
        text = "" if blank else self._unsaved.get(who.id, getattr(who, self._field))
        if other or text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)
