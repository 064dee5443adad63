"""The journal's lines, newest first, fetched as the user scrolls back."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.journal.lines import FOR_A_MARGIN, HEIGHT, Line, line_of, paint_line
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.layout import keep_room_for_bar
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.model.journal import Entry
from tryllmagic.rules.words import capital, moment

BATCH = 60
_BEYOND = 4  # lines below those that could be in view


@lru_cache(maxsize=8)
def _places(number: int) -> range:
    """The same object each time, by which foreseen rows are known."""
    return range(number)


class JournalView(Table[int]):
    """A row is a place in the list, so that a new line leaves the rows themselves as they are."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        self.session = session
        self.entries: list[Entry] = []
        self._source: Iterator[Entry] = iter(())
        self._margin = True
        super().__init__(
            "Journal",
            [Column("Line", self._spoken)],
            int,
            card=paint_line,
            look=self._line,
            row_height=HEIGHT,
            parent=parent,
        )
        self.setSelectionMode(Table.SelectionMode.NoSelection)
        keep_room_for_bar(self)
        self.verticalScrollBar().valueChanged.connect(self._fetch_more)

    def _spoken(self, row: int) -> str:
        return f"{capital(moment(self.entries[row]['minute']))}: {self.entries[row]['text']}"

    def _line(self, row: int) -> Line:
        return line_of(self.session.campaign, self.entries, row, self._margin)

    def show_lines(self, newest_first: Iterator[Entry]) -> None:
        newest, self._source = self.entries[:1], newest_first
        self.entries = list(islice(newest_first, max(self._most_in_view(), len(self.entries) * self._scrolled())))
        self.show_rows(_places(len(self.entries)), made_from=(self.session.state, self.entries, self._margin))
        if self.entries[:1] != newest:
            self.scrollToTop()

    def foresee_lines(self, newest_first: Iterator[Entry]) -> None:
        shown, self.entries = self.entries, list(islice(newest_first, self._most_in_view()))
        self.foresee(_places(len(self.entries)), (self.session.state, self.entries, self._margin), selected=-1)
        self.entries = shown

    def _most_in_view(self) -> int:
        return self.session.window.height() // px(HEIGHT) + _BEYOND

    def _scrolled(self) -> bool:
        return self.verticalScrollBar().value() > 0

    def _fetch_more(self) -> None:
        if self.rowAt(0) + self._most_in_view() > len(self.entries) and (more := list(islice(self._source, BATCH))):
            self.entries += more
            self.rows.extend(range(len(self.entries)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (margin := event.size().width() >= px(FOR_A_MARGIN)) != self._margin:
            self._margin = margin
            self.rows.show(self.rows.rows)
        self._fetch_more()
        super().resizeEvent(event)
