"""What has happened, in plain sentences."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from pydantic import ValidationError
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from tryllmagic.gui.journal.view import JournalView
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Lines, Session
from tryllmagic.gui.widgets.buttons import add_item, check
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import Choice, QuickField
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.text import caption
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.model.journal import Entry, is_lasting_harm, is_note, is_routine
from tryllmagic.rules.views.secrets import has_npcs, public_line

_FILTERS = {"all": "Everything", "selected": "Selected", "notes": "Notes", "harm": "Lasting harm"}


def _holding(word: str, lines: Iterator[Entry]) -> Iterator[Entry]:
    return (line for line in lines if word in line["text"].casefold())


class _Query(NamedTuple):
    """The lines depend on nothing else, so an equal query needs no second search."""

    journal: Lines
    words: str
    shown: str
    selected: frozenset[str]

    def lines(self) -> Iterator[Entry]:
        lines = self.journal.newest_first()
        for word in self.words.casefold().split():
            lines = _holding(word, lines)
        if not self.words:  # whose turn it was is noise, unless someone looks for it
            lines = filterfalse(is_routine, lines)
        if self.shown == "selected":
            return (line for line in lines if not self.selected.isdisjoint(line.get("who", ())))
        return filter({"notes": is_note, "harm": is_lasting_harm}.get(self.shown), lines)


class Journal(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Journal")
        self._watch = Watch()
        self.view = JournalView(session, self.inside)
        self.note = QuickField("Write a note", hint="Write a note", most=5000)
        self.secret = check(
            "Secret", why="A secret note is left out of printouts and exports, and hidden with the secrets."
        )
        self.share = check("Share", why="Let the players see it. Otherwise a note is the DM's.")
        self.search, self.filter = QuickField("Search the journal", hint="Search"), Choice("Show", _FILTERS)
        self.filter.setMinimumWidth(1)  # where the pane is a column it goes
        self.furnish(
            across(caption("Journal"), self.note, self.secret, self.share, self.search, self.filter, grow=self.note),
            down(self.view),
            pad=10,
        )
        self.note.entered.connect(self.commit_note)
        self.note.textChanged.connect(self._show_secret_box)
        self.view.fill_menu = self._fill_menu
        self.share.toggled.connect(self.refresh)
        self.secret.toggled.connect(self.refresh)
        self.search.textChanged.connect(self.refresh)
        self.filter.currentIndexChanged.connect(self.refresh)
        self._show_secret_box()

    def first_stop(self) -> QWidget:
        return self.note

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.filter.setVisible(self.width() > px(380) or self.filter.value != "all")
        self.note.setPlaceholderText("Write a note" if self.width() > px(440) else "Note")
        self.search.setMaximumWidth(min(px(180), max(px(84), self.width() // 5)))

    def _show_secret_box(self) -> None:
        asks = bool(self.note.text()) and not self.session.solo
        self.secret.setVisible(asks and not self._is_the_dms())
        self.share.setVisible(asks and self._is_the_dms())

    def _is_the_dms(self) -> bool:
        return has_npcs(self.session.document.campaign)

    def _fill_menu(self, menu: QMenu) -> None:
        from tryllmagic.rules.campaign.notes import ShareNote  # late

        entry = self.view.entries[self.view.currentIndex().row()]
        add_item(menu, "Copy", lambda: QGuiApplication.clipboard().setText(entry["text"]))
        if is_note(entry) and not self.session.hiding:
            campaign = self.session.campaign
            line = next(
                len(campaign.journal) - at for at, each in enumerate(reversed(campaign.journal)) if each is entry
            )
            shared = public_line(campaign, entry) is None
            text = "Share with the players" if shared else "Make it secret"
            add_item(menu, text, lambda: self.session.do(ShareNote(line=line, shared=shared)))

    def commit_note(self) -> None:
        if self.note.text().strip():
            from tryllmagic.rules.campaign.notes import Note  # late

            about = self.session.current.id if self.session.solo and self.session.current else None
            secret, shared = (box.isChecked() and not box.isHidden() for box in (self.secret, self.share))
            try:
                note = Note(text=self.note.text(), who=about, secret=secret, shared=shared)
            except ValidationError:
                return
            if self.session.do(note):
                self.note.clear()
                self.share.setChecked(False)

    def refresh(self) -> None:
        self.filter.offer({key: text for key, text in _FILTERS.items() if key != "selected" or not self.session.solo})
        session, shown = self.session, self.filter.value
        masked = session.hiding and (not self.share.isChecked() if self._is_the_dms() else self.secret.isChecked())
        self.note.setEchoMode(QuickField.EchoMode.Password if masked else QuickField.EchoMode.Normal)
        if self._watch.moved(query := self._query()):
            narrowed = query.words or shown != "all"
            self.view.empty = "No line matches." if narrowed else "What happens is written here."
            self.view.show_lines(query.lines())

    def foresee(self) -> None:
        if not (query := self._query()).words and query.shown == "all":  # a search may go through every line
            self.view.foresee_lines(query.lines())

    def _query(self) -> _Query:
        session, shown = self.session, self.filter.value
        selected = frozenset(who.id for who in session.selected) if shown == "selected" else frozenset()
        return _Query(session.lines, self.search.text(), shown, selected)
