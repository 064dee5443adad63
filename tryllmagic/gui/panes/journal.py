"""What has happened, in plain sentences."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QWidget

from tryllmagic.gui import theme
from tryllmagic.gui.desk import Desk
from tryllmagic.gui.models.journal import JournalModel
from tryllmagic.gui.models.rows import Index
from tryllmagic.gui.panes.pane import Pane, Watch
from tryllmagic.gui.theme import px
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.controls import Choice, Entry, across, check, down
from tryllmagic.gui.widgets.text import caption
from tryllmagic.rules.actions.campaign import Note
from tryllmagic.rules.model.journal import Entry as Line
from tryllmagic.rules.secrets import is_secret
from tryllmagic.rules.words import day_of, time_of

_FILTERS = {"all": "Everyone", "selected": "Selected", "notes": "Notes", "harm": "Lasting harm"}
_STAMP = 96
_MOST_NAMES = 12


def _utf16(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


@lru_cache(maxsize=512)
def _laid_out(text: str, names: tuple[str, ...], mark: str, ink: str, width: int, size: int) -> tuple[QTextLayout, int]:
    layout, styles = QTextLayout(text.replace("\n", "\u2028"), theme.font()), []
    for words in (*names, mark):
        if words and (at := text.find(words)) >= 0:
            style, look = QTextLayout.FormatRange(), QTextCharFormat()
            look.setForeground(QColor(ink)) if words is mark else look.setFontWeight(QFont.Weight.DemiBold)
            style.start, style.length, style.format = _utf16(text[:at]), _utf16(words), look  # type: ignore[attr-defined,unused-ignore]
            styles.append(style)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setFormats(styles)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    height = 0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height))
        height += size
    layout.endLayout()
    return layout, height


class _Lines(QStyledItemDelegate):
    def __init__(self, view: QListView, model: JournalModel, desk: Desk) -> None:
        super().__init__(view)
        self._view, self._model, self._desk = view, model, desk
        self._heights: dict[tuple[str, int, int], int] = {}

    def _layout(self, line: Line, width: int) -> tuple[QTextLayout, int]:
        people = map(self._desk.campaign.character, line.get("who", ())[:_MOST_NAMES])
        names, ink = tuple(who.name for who in people if who), theme.colour(line.get("tone", "plain")).name()
        return _laid_out(line["text"], names, line.get("mark", ""), ink, max(80, width - px(_STAMP) - 4), px(17))

    def sizeHint(self, option: Any, index: Index) -> QSize:
        line, width = self._model.entries[index.row()], self._view.viewport().width()
        key = line["text"], width, px(17)
        if key not in self._heights:
            if len(self._heights) > 5000:
                self._heights.clear()
            self._heights[key] = self._layout(line, width)[1] + px(3)
        return QSize(1, self._heights[key])

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        row, area = index.row(), option.rect
        line = self._model.entries[row]
        if self._view.hasFocus() and self._view.currentIndex().row() == row:
            paint.rounded(painter, QRectF(area), None, "accent", 4)
        stamp = QRect(area.x() + 2, area.y(), px(_STAMP) - 10, px(19))
        clock = paint.words(painter, stamp, time_of(line["minute"]), "muted", "small", right=True)
        # The margin has room for one word, so the day goes beside its newest line that is not secret.
        campaign, margin = self._desk.campaign, stamp.adjusted(0, 0, -clock, 0)
        above = (self._model.entries[at] for at in reversed(range(row)))
        if is_secret(campaign, line):
            paint.words(painter, margin, "secret", "muted", "small")
        elif next((day_of(each["minute"]) for each in above if not is_secret(campaign, each)), 0) != day_of(
            line["minute"]
        ):
            paint.words(painter, margin, f"Day {day_of(line['minute'])}", "muted", "small", True)
        painter.setPen(theme.colour("plain"))
        self._layout(line, self._view.viewport().width())[0].draw(painter, QPointF(area.x() + px(_STAMP), area.y() + 1))


class Journal(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Journal")
        self._watch = Watch()
        self.model, self.view = JournalModel(self), QListView()
        self.view.setAccessibleName("Journal")
        self.view.setModel(self.model)
        self.view.setItemDelegate(_Lines(self.view, self.model, desk))
        self.view.setResizeMode(QListView.ResizeMode.Adjust)
        self.view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setMinimumHeight(px(40))
        self.note = Entry("Write a note", hint="Write a note", most=5000)
        self.secret = check(
            "Secret", why="A secret note is left out of printouts and exports, and hidden with the secrets."
        )
        self.search, self.filter = Entry("Search the journal", hint="Search"), Choice("Show", _FILTERS)
        self._title = caption("Journal")
        self.furnish(
            across(self._title, self.note, self.secret, self.search, self.filter, grow=self.note),
            down(self.view),
            pad=10,
        )
        self.note.entered.connect(self.commit_note)
        self.note.textChanged.connect(self._show_secret_box)
        self.search.textChanged.connect(self.refresh)
        self.filter.currentIndexChanged.connect(self.refresh)
        self._show_secret_box()

    def first_stop(self) -> QWidget:
        return self.note

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._title.setVisible(self.width() > px(520))
        self.note.setPlaceholderText("Write a note" if self.width() > px(380) else "Note")
        self.search.setMaximumWidth(min(px(180), self.width() // 4))

    def _show_secret_box(self) -> None:
        self.secret.setVisible(bool(self.note.text()) and not self.desk.solo)

    def commit_note(self) -> None:
        if self.note.text().strip():
            about = self.desk.current.id if self.desk.solo and self.desk.current else None
            try:
                note = Note(text=self.note.text(), who=about, secret=self.secret.isChecked())
            except ValidationError:
                return
            if self.desk.do(note):
                self.note.clear()

    def refresh(self) -> None:
        desk, shown = self.desk, self.filter.value
        masked = desk.hiding and self.secret.isChecked()
        self.note.setEchoMode(Entry.EchoMode.Password if masked else Entry.EchoMode.Normal)
        selected = " ".join(who.id for who in desk.selected) if shown == "selected" else ""
        if self._watch.moved(desk.campaign.journal, desk.hiding, self.search.text(), shown, selected):
            self.model.show(self._lines(set(selected.split())))

    def _lines(self, selected: set[str]) -> Iterator[Line]:
        lines: Iterator[Line] = reversed(self.desk.campaign.journal)
        for word in self.search.text().casefold().split():
            lines = _holding(word, lines)
        match self.filter.value:
            case "selected":
                lines = (line for line in lines if not selected.isdisjoint(line.get("who", ())))
            case "notes":
                lines = (line for line in lines if line.get("mark", "").lower().endswith("note:"))
            case "harm":
                lines = (line for line in lines if line.get("tone") == "harm")
        return filter(self.desk.may_show, lines) if self.desk.hiding else lines


def _holding(word: str, lines: Iterator[Line]) -> Iterator[Line]:
    return (line for line in lines if word in line["text"].casefold())
