"""How the rows of a model are sized and painted."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic

from PySide6.QtCore import (
    QEvent,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QAccessible, QFocusEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from tryllmagic.gui.widgets import paint, theme
from tryllmagic.gui.widgets.fitting import Rank, fit_soon
from tryllmagic.gui.widgets.pictures import Picture
from tryllmagic.gui.widgets.table.card_rows import Painter, card_picture
from tryllmagic.gui.widgets.table.cell_rows import SetRow, set_row
from tryllmagic.gui.widgets.table.cells import FADE, column_widths, draw_hint, fade_cut_rows, set_column_widths
from tryllmagic.gui.widgets.table.header import Header
from tryllmagic.gui.widgets.table.model import Column, Index, Listing, Row, Rows
from tryllmagic.gui.widgets.theme import px

_AS_NEEDED, _NEVER = Qt.ScrollBarPolicy.ScrollBarAsNeeded, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
_MORE_FORESEEN = 3  # rows, since it may then be taller


class RowsView(QTableView, Generic[Row]):
    """With `card`, each row is painted whole by that function, under no header.

    With `look` too, that function is given a row's look in place of the row, and a look is painted only once.
    """

    rows_resized = Signal()

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[Row]],
        key: Callable[[Row], Hashable],
        card: Painter | None,
        row_height: int,
        look: Callable[[Row], Hashable] | None,
        parent: QWidget | None,
    ) -> None:
        super().__init__(parent)
        self.rows = Rows(self, columns, key, look)
        self.rows.in_view = self._rows_in_view
        self._empty = ""
        self._card, self._row_height = card, row_height
        self._widths: tuple[int, ...] = ()
        self._room = 0, 0  # that they were made for
        self.setAccessibleName(name)
        if card is None:
            self.setHorizontalHeader(Header(self, lambda: [column.title for column in self.rows.columns]))
        self.setModel(self.rows)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setShowGrid(False)
        self.setHorizontalScrollBarPolicy(_NEVER)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setMinimumSize(px(60), px(40))
        self.verticalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setVisible(card is None and len(columns) != 1)
        self._size_sections()

    @property
    def empty(self) -> str:
        """What to do next, shown while there are no rows."""
        return self._empty

    @empty.setter
    def empty(self, hint: str) -> None:
        if hint != self._empty and not self.rows.rows:
            self.viewport().update()
        self._empty = hint

    def usual_height(self) -> int:
        return px(self._row_height)

    def _widths_for(self, listing: Listing[Row], wider: int = 0) -> tuple[int, ...]:
        return tuple(column_widths(listing, self.viewport().width() + wider, self.width() + wider))

    def _size_sections(self) -> None:
        if self.verticalHeader().defaultSectionSize() != self.usual_height():
            self.verticalHeader().setDefaultSectionSize(self.usual_height())
        self._room = self.viewport().width(), self.width()
        self._widths = widths = self._widths_for(self.rows.listing)
        if set_column_widths(self, widths):
            fit_soon(self, Rank.ROWS)
        if self._bar_across() != self.horizontalScrollBarPolicy():  # not now: Qt may be placing the bars
            QTimer.singleShot(0, self, lambda: self.setHorizontalScrollBarPolicy(self._bar_across()))

    def _bar_across(self) -> Qt.ScrollBarPolicy:
        """Left to Qt, it would come for a moment whenever the view narrows, before the columns have."""
        return _AS_NEEDED if sum(self._widths) > self.viewport().width() else _NEVER

    def _rows_in_view(self) -> range:
        last = self.rowAt(self.viewport().height())
        return range(self.rowAt(0), len(self.rows.rows) if last < 0 else last + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        follow = self._is_in_view(self.currentIndex().row(), event.oldSize().height())
        super().resizeEvent(event)
        if self._room != (self.viewport().width(), self.width()):
            self._size_sections()
        fit_soon(self, Rank.ROWS)
        if follow:
            self.scrollTo(self.currentIndex())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange) and self.model():
            self._size_sections()

    def _selected_places(self) -> set[int]:
        ranges = self.selectionModel().selection()
        parts = map(ranges.at, range(ranges.count()))
        return {at for part in parts for at in range(part.top(), part.bottom() + 1)}

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        fit_soon(self, Rank.ROWS)
        area, depth = self.viewport().rect(), px(FADE) + abs(down)
        for top in (0, area.height() - depth):  # the faded edges must not travel with the rows
            self.viewport().update(0, top, area.width(), depth)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        for index in (current, previous):  # the focus ring goes round the whole row
            self.viewport().update(0, self.rowViewportPosition(index.row()), self.width(), self.rowHeight(index.row()))

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        if QAccessible.isActive():
            super().dataChanged(first, last, roles)  # which tells a screen reader, and asks the model about each cell
        top, bottom = self.rowViewportPosition(first.row()), self.rowViewportPosition(last.row())
        self.viewport().update(0, top, self.width(), bottom + self.rowHeight(last.row()) - top)
        fit_soon(self, Rank.ROWS)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # In one pass: a call from Qt into Python for each cell would take four times as long.
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colour("card"))
            paint.smooth(painter)
            if self.rows.rows:
                self._paint_rows(painter, event.region())
                fade_cut_rows(painter, self)
            else:
                draw_hint(painter, self.viewport().rect(), self.empty, self.hasFocus())

    def _paint_rows(self, painter: QPainter, region: QRegion) -> None:
        current, left, width = self.currentIndex(), self.columnViewportPosition(0), sum(self._widths)
        in_view, selected = self._is_in_view(current.row(), self.viewport().height()), self._selected_places()
        placed, resized = self._placed(region, selected)
        for row, (top, shown) in placed.items():
            if isinstance(shown, Picture):
                painter.drawPixmap(left, top, shown.pixmap)
                continue
            painter.translate(left, top)
            if row in selected:
                paint.rounded(painter, QRectF(0, 1, width, shown.height - 1), "selection")
            shown.draw(painter)
            painter.translate(-left, -top)
        if self.hasFocus() and current.row() in placed:
            top, shown = placed[current.row()]
            by_cell = not self._card and any(
                each.edit or (at and each.tick) for at, each in enumerate(self.rows.columns)
            )
            ring = self.visualRect(current) if by_cell else QRect(left, top, width, shown.height)
            paint.rounded(painter, QRectF(ring.adjusted(0, 1, 0, 0)), None, "accent")
        if resized:
            whole = region == QRegion(self.viewport().rect())
            QTimer.singleShot(0, self, lambda: self._after_resizing(follow=in_view, repaint=not whole))

    def fit(self) -> bool:
        if not self.rows.rows or (self._card and not self.rows.looks):  # which would be drawn twice
            return False
        in_view = self._is_in_view(self.currentIndex().row(), self.viewport().height())
        if resized := self._placed(QRegion(self.viewport().rect()), self._selected_places())[1]:
            self._after_resizing(follow=in_view, repaint=True)
        if barred := (bar := self.verticalScrollBar()).isVisible() != (bar.maximum() > 0) and bar.isEnabled():
            self.event(QEvent(QEvent.Type.LayoutRequest))  # Qt would show or hide the bar after the paint
        return resized or barred

    def _placed(self, region: QRegion, selected: set[int]) -> tuple[dict[int, tuple[int, Picture | SetRow]], bool]:
        """The rows in a region, each with its top; and whether any has another height now.

        Only setting or drawing a row tells how tall it must be, so rows out of view cost nothing.
        """
        area, number, width = region.boundingRect(), len(self.rows.rows), self.width()
        row, bottom, solid = self.rowAt(area.top()), area.bottom(), region.rectCount() == 1
        top, placed, resized, shown_as = self.rowViewportPosition(row), {}, False, self._showing(self.rows.listing)
        while 0 <= row < number and top <= bottom:
            height = self.rowHeight(row)
            if solid or region.intersects(QRect(0, top, width, height)):
                placed[row] = top, (shown := shown_as(row, row in selected, height))
                if shown.height != height:
                    with QSignalBlocker(self.verticalHeader()):  # Qt would paint everything again
                        self.setRowHeight(row, height := shown.height)
                    resized = True
            row, top = row + 1, top + height
        return placed, resized

    def _showing(
        self, listing: Listing[Row], widths: tuple[int, ...] = ()
    ) -> Callable[[int, bool, int], Picture | SetRow]:
        """What shows a row, given whether it is selected, and the height that is expected."""
        widths, usual = widths or self._widths, self.usual_height()
        if (card := self._card) is None:
            return lambda row, _selected, _height: set_row(listing, row, widths, usual)
        size, ratio, keep = QSize(sum(widths), usual), self.devicePixelRatioF(), bool(self.rows.looks)
        return lambda row, selected, height: card_picture(card, listing.look(row), selected, size, height, ratio, keep)

    def foresee(
        self,
        rows: Sequence[Row],
        made_from: object,
        selected: int = 0,
        columns: Sequence[Column[Row]] = (),
        first: int = 0,
        wider: int = 0,
    ) -> None:
        """Work out and draw ahead as many rows as would be in view, from the `first`."""
        listing = self.rows.ahead(rows, columns or self.rows.columns, made_from)
        shown_as, usual = self._showing(listing, self._widths_for(listing, wider)), self.usual_height()
        room = self.height() + _MORE_FORESEEN * usual
        for row in range(first, len(rows)):
            if (room := room - shown_as(row, row == selected, usual).height) < 0:
                break

    def _is_in_view(self, row: int, height: int) -> bool:
        return row >= 0 and 0 <= self.rowViewportPosition(row) <= height - self.rowHeight(row)

    def _after_resizing(self, follow: bool, repaint: bool) -> None:
        self.updateGeometries()
        if follow and not self._is_in_view(self.currentIndex().row(), self.viewport().height()):
            self.scrollTo(self.currentIndex())
        if repaint:
            self.viewport().update()
        self.rows_resized.emit()
