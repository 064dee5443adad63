"""Painted figures: a gauge, the slots in memory, and a row of badges."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolTip, QWidget

from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.fitting import Rank, fit_soon
from tryllmagic.gui.widgets.text import tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.magic.kind import Badge, Pool, Room
from tryllmagic.rules.words import capital

_LINE = 18
_WIDE = QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed


def draw_gauge(painter: QPainter, area: QRect, pool: Pool, tone: str) -> None:
    """A bar. A pool that goes below zero shows its danger bands left of the zero."""
    top, thick = area.y() + (area.height() - px(9)) / 2, px(9)
    zero = min(px(170), area.width() * 0.5) if pool.floor else 0
    paint.bar(painter, QRectF(zero, top, area.width() - zero, thick), pool.points / max(1, pool.maximum), tone)
    for at, (danger, low, high, band_tone) in enumerate(pool.bands):
        width = zero / len(pool.bands)
        place = QRect(round(at * width), area.y(), round(width), area.height())
        name = paint.words(painter, place, danger, band_tone, "small")
        band = QRectF(at * width + name + 4, top, width - name - 10, thick)
        depth = min(1.0, max(0, high - pool.points) / (high - low)) * band.width()
        paint.rounded(painter, band, None, band_tone, thick / 2)
        if depth:
            paint.rounded(painter, band.adjusted(band.width() - depth, 0, 0, 0), band_tone, radius=thick / 2)


class Rooms(QWidget):
    """A Xar`raj mage's memory, and slots by level: a line for each class."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(*_WIDE)
        self._lines: list[list[Room]] = []

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(_LINE) * len(self._lines))

    def show_rooms(self, rooms: Sequence[Room]) -> None:
        lines = [list(line) for _, line in groupby(rooms, lambda room: (room.whose, room.unit))]
        if lines != self._lines:
            self._lines = lines
            self.setAccessibleName("; ".join(f"{room.name}: {room.ready} of {room.size}" for room in rooms))
            self.updateGeometry()
            self.update()

    def _places(self) -> Iterator[tuple[Room, QRect]]:
        named = [paint.width_of(capital(line[0].whose), "small", True) for line in self._lines if line[0].whose]
        for at, line in enumerate(self._lines):
            x, y = float(max(named) + px(10) if line[0].whose else 0), at * px(_LINE)
            wants = [px(38) + px(12) * max(room.size, room.ready + room.held) for room in line]
            scale = (self.width() - x) / sum(wants)
            for room, want in zip(line, wants, strict=True):
                width = want * (scale if room.unit else min(1.0, scale))
                yield room, QRect(round(x), y, round(width), px(_LINE))
                x += width

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            for room, place in self._places():
                if place.contains(event.pos()):
                    held = f", and {room.held} spent until sleep" if room.held else ""
                    text = f"{capital(room.name)}: {room.ready} of {room.size} in use{held}.\n{room.why}"
                    QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint.smooth(painter)
            for at, line in enumerate(self._lines):
                label = QRect(0, at * px(_LINE), self.width(), px(_LINE))
                paint.words(painter, label, capital(line[0].whose), "plain", "small", True)
            for room, place in self._places():
                size = max(room.size, room.ready + room.held)
                rest = place.adjusted(
                    paint.words(painter, place, room.title, "muted", "small", True) + px(6), 0, -px(8), 0
                )
                if room.unit:
                    told = f"{room.ready} of {room.size} {room.unit} used"
                    rest.setLeft(rest.left() + paint.words(painter, rest, told, "muted", "small") + px(10))
                if rest.width() >= size * px(7):
                    paint.pips(painter, rest, room.ready, room.held, size)
                elif room.unit:
                    paint.bar(
                        painter,
                        QRectF(rest.x(), rest.y() + px(7), rest.width() + px(8), px(5)),
                        room.ready / size,
                        "magic",
                    )
                else:
                    paint.words(painter, rest.adjusted(0, 0, px(8), 0), f"{room.ready}/{room.size}", "magic", "small")


class Badges(QAbstractButton):
    def __init__(self, empty: str) -> None:
        super().__init__()
        self.setSizePolicy(*_WIDE)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(empty)
        self._empty, self._why = empty, ""
        self._marks: Sequence[Badge] = ()
        self._added_height = 0

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(24) + self._added_height)

    def show_badges(self, marks: Sequence[Badge], why: str = "") -> None:
        if (marks, why) != (self._marks, self._why):
            self._marks, self._why = marks, why
            self.setAccessibleName("; ".join(text for text, _ in marks) or self._empty)
            self.setToolTip(tip(why or "\n".join(text for text, _ in marks)))
            self.update()
            fit_soon(self, Rank.TEXT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint.smooth(painter)
            if self.hasFocus():
                paint.rounded(painter, QRectF(self.rect()), None, "accent", 6, 2)
            line = QRect(0, 0, self.width(), px(24))
            if not self._marks:
                paint.words(painter, line.adjusted(3 * self.hasFocus(), 0, 0, 0), self._empty, "muted", "small")
            paint.badges(painter, line, self._marks)
        self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit_soon(self, Rank.TEXT)

    def fit(self) -> bool:
        added = (len(paint.badge_rows(self._marks, self.width())) - 1) * px(paint.BADGE_PITCH)
        if changed := added != self._added_height:
            self._added_height = added
            self.updateGeometry()
        return changed
