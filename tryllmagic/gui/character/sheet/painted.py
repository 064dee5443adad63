"""The sheet as it is seen. It is a list view, so that a screen reader finds each entry, but places its own items."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QWidget

from tryllmagic.gui.character.sheet.entry import Entry, Section
from tryllmagic.gui.character.sheet.placing import Block, Spot, place
from tryllmagic.gui.widgets import icons, paint
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.pictures import Picture, album
from tryllmagic.gui.widgets.table.cells import fade_edge
from tryllmagic.gui.widgets.table.model import Cell, Column, Index, Rows
from tryllmagic.gui.widgets.theme import colour, px

_LEFT, _TOP, _GUTTER = 5, 2, 14  # the last also holds the scroll bar, whose coming then moves nothing
_BEYOND = 3
LEAST_ROOM = 150
_BOXED = ("tile", "score", "portrait", "typed")


def _cell(entry: Entry) -> Cell:
    hints = [f"Click: {entry.deeds[0].text.rstrip('…').lower()}."] if entry.deeds else []
    if entry.edit:
        hints.append("The pencil changes it." if entry.deeds else "Click to change it.")
    hints += ["Right-click to add a bonus."] * bool(entry.bonus_to)
    return Cell(entry.spoken, why="\n\n".join(filter(None, [entry.why(), " ".join(hints)])))


def _reach(area: QRect, look: str) -> QRect:
    """A line of text takes the pointer a little way beyond its ends."""
    return area if look in _BOXED else area.adjusted(-_BEYOND, 0, _BEYOND, 0)


def _placed(sections: Sequence[Section], room: int) -> tuple[list[Block], list[Spot]]:
    shown = tuple([tuple([entry.shown for entry in section]) for section in sections])
    return place(shown, _LEFT, _TOP, room) if sections else ([], [])


def _picture(block: Block, lit: int, ratio: float) -> Picture:
    """`lit` is the entry under the pointer, if it is one of these."""

    def draw(painter: QPainter, height: int) -> int:
        painter.translate(_BEYOND, 0)
        for at, (shown, spot) in enumerate(zip(block.shown, block.spots, strict=True)):
            if at == lit or shown.look in ("tile", "score"):
                paint.rounded(painter, QRectF(_reach(spot.area, shown.look)), "selection" if at == lit else "tile")
            for stroke in spot.strokes:
                stroke(painter)
        return height

    look = block.shown if lit < 0 else None
    return album.picture(look, draw, block.area.width() + 2 * _BEYOND, block.area.height(), ratio)


class PaintedSheet(QListView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows = Rows[Entry](self, [Column("Sheet", _cell)], lambda entry: entry.key)
        self._blocks: list[Block] = []
        self._spots: list[Spot] = []
        self._pointed, self._pointer = -1, QPoint()
        self.setAccessibleName("Sheet")
        self.setAccessibleDescription(spelled("Enter rolls, a digit types over a figure, and Space opens a menu."))
        self.setModel(self.rows)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys where they were
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def room(self) -> int:
        return max(px(LEAST_ROOM), self.width() - _LEFT - _GUTTER)

    def show_sections(self, sections: Sequence[Section]) -> None:
        entries, at = [entry for section in sections for entry in section], self.currentIndex().row()
        key = self.rows.keys[at] if at >= 0 else None
        self._blocks, spots = _placed(sections, self.room)
        moved, self._spots = spots is not self._spots, spots
        if (renewed := self.rows.show(entries)) and key and entries:
            self.setCurrentIndex(
                self.index_of(key) if key in self.rows.keys else self.rows.index(min(at, len(entries)) - 1, 0)
            )
        if moved and self._pointed >= 0:
            self._point_at(self.indexAt(self._pointer).row())
        if moved or renewed:
            self.doItemsLayout()  # left to itself, Qt paints both before and after

    def foresee_sections(self, sections: Sequence[Section], room: int) -> None:
        for block in _placed(sections, room)[0]:
            if block.area.top() < self.height():
                _picture(block, -1, self.devicePixelRatioF())

    def index_of(self, key: Hashable) -> QModelIndex:
        return self.rows.index(self.rows.keys.index(key), 0)

    def spot(self, at: int) -> Spot:
        return self._spots[at]

    def in_view(self, area: QRect) -> QRect:
        return area.translated(0, -self.verticalScrollBar().value())

    def _reach(self, at: int) -> QRect:
        return self.in_view(_reach(self._spots[at].area, self.rows.rows[at].shown.look))

    def pencil(self, at: int) -> QRect:
        """Only where a click would do something else than edit."""
        entry, spot = self.rows.rows[at], self._spots[at]
        if not (entry.edit and entry.deeds and spot.pencil):
            return QRect()
        if entry.shown.look == "row":  # left of the figure, so that the dice stay
            return self.in_view(spot.pencil.translated(-paint.width_of(entry.shown.value, bold=True) - px(26), 0))
        return self.in_view(spot.pencil)

    def visualRect(self, index: Index) -> QRect:
        return self._reach(index.row()) if 0 <= index.row() < min(len(self._spots), len(self.rows.rows)) else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        found = (at for at in reversed(range(len(self._spots))) if self._reach(at).contains(point))
        return self.rows.index(next(found, -1), 0)

    def scrollTo(self, index: Index, hint: object = None) -> None:
        area, bar = self.visualRect(index), self.verticalScrollBar()
        if area.isValid():
            bar.setValue(bar.value() + min(area.top() - _TOP, max(0, area.bottom() + _TOP - self.viewport().height())))

    def doItemsLayout(self) -> None:
        QAbstractItemView.doItemsLayout(self)  # a list's own would measure every item

    def updateGeometries(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, max([block.area.bottom() for block in self._blocks], default=0) + _TOP - height))
        bar.setPageStep(height)
        bar.setSingleStep(px(22))

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        if QAccessible.isActive():
            super().dataChanged(first, last, roles)  # a new look brings its own paint

    def scrollContentsBy(self, across: int, down: int) -> None:
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometries()

    def _point_at(self, at: int) -> None:
        if at != self._pointed:
            self._pointed = at
            acts = at >= 0 and self.rows.rows[at].acts
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if acts else Qt.CursorShape.ArrowCursor)
            self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position().toPoint()
        self._point_at(self.indexAt(self._pointer).row())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def currentChanged(self, current: Index, previous: Index) -> None:
        if self.hasFocus():
            super().currentChanged(current, previous)  # which scrolls to it, and tells a screen reader
            self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.currentIndex().isValid():
            self.setCurrentIndex(self.rows.index(0, 0))
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        entries, ratio = self.rows.rows, self.devicePixelRatioF()
        lit = self._pointed if 0 <= self._pointed < len(entries) and entries[self._pointed].acts else -1
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("card"))
            paint.smooth(painter)
            for block in self._blocks:
                if (area := self.in_view(block.area)).intersects(event.rect()):
                    picture = _picture(block, lit if lit < len(block.shown) else -1, ratio)
                    painter.drawPixmap(area.x() - _BEYOND, area.y(), picture.pixmap)
                lit -= len(block.shown)
            if (bar := self.verticalScrollBar()).value() < bar.maximum():
                fade_edge(painter, self.viewport().width(), self.viewport().height(), -1, px(18))
            focused = self.currentIndex().row() if self.hasFocus() else -1
            for at in {self._pointed, focused} & set(range(len(self._spots))):
                if (pencil := self.pencil(at)).isValid():
                    side = px(20)
                    button = QRect(pencil.center().x() + 1 - side // 2, pencil.center().y() + 1 - side // 2, side, side)
                    paint.rounded(painter, QRectF(button), "card", "edge", 5)
                    icons.draw(painter, button.adjusted(px(4), px(4), -px(4), -px(4)), "pencil", "magic")
                if at == focused:
                    paint.rounded(painter, QRectF(self._reach(at)), None, "accent", weight=2)
