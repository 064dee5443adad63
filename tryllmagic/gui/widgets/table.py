"""The view of a Rows model."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QMenu,
    QTableView,
    QWidget,
)

from tryllmagic.gui import theme
from tryllmagic.gui.models.rows import Column, Index, Row, Rows
from tryllmagic.gui.theme import px
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.buttons import ENTER, add_item
from tryllmagic.gui.widgets.cells import CellEditors, column_widths, draw_cells, draw_hint
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.text import literal

_CHORD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier

Painter = Callable[[QPainter, QRect, Any], int]  # gives the height that it needs beyond the usual


class Table(QTableView, Generic[Row]):
    """With `card`, each row is painted whole by that function, under no header."""

    picked = Signal()  # the user moved the selection
    chosen = Signal()  # Enter, or a double click
    typed = Signal(str)
    deleted = Signal()
    edit_ended = Signal()
    rows_resized = Signal()

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[Row]],
        key: Callable[[Row], Hashable],
        *,
        card: Painter | None = None,
        row_height: int = 25,
        many: bool = False,
        takes_enter: bool = True,
    ) -> None:
        super().__init__()
        self.rows = Rows(self, columns, key)
        self.empty = ""  # what to do next, shown while there are no rows
        self.fill_menu: Callable[[QMenu], object] | None = None
        self._row_height, self._takes_enter = row_height, takes_enter
        self.setAccessibleName(name)
        self.setModel(self.rows)
        self.setItemDelegate(CellEditors(self.rows, self))
        self._painted_keys: list[Hashable] = []
        self._card, self._pressed = card, QPersistentModelIndex()
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection if many else self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)  # the key and mouse handlers below start each edit
        self.setMinimumSize(px(60), px(40))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setVisible(card is None and len(columns) != 1)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(1)
        self._size_sections()

    def usual_height(self) -> int:
        return px(self._row_height)

    def _size_sections(self) -> None:
        if self.verticalHeader().defaultSectionSize() != self.usual_height():
            self.verticalHeader().setDefaultSectionSize(self.usual_height())
        for at, width in enumerate(column_widths(self.rows, self.viewport().width())):
            self.setColumnHidden(at, not width)
            self.setColumnWidth(at, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        follow = self._is_in_view(self.currentIndex().row(), event.oldSize().height())
        super().resizeEvent(event)
        self._size_sections()
        if follow:
            self.scrollTo(self.currentIndex())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange) and self.model():
            self._size_sections()

    @property
    def current(self) -> Row | None:
        at = self.currentIndex().row()
        return self.rows.rows[at] if at >= 0 else None

    def _selected_places(self) -> list[int]:
        ranges = self.selectionModel().selection()
        parts = map(ranges.at, range(ranges.count()))
        return sorted({at for part in parts for at in range(part.top(), part.bottom() + 1)})

    @property
    def selected(self) -> list[Row]:
        return [self.rows.rows[at] for at in self._selected_places()]

    def show_rows(
        self, rows: Sequence[Row], columns: Sequence[Column[Row]] | None = None, alone: bool = False, top: bool = False
    ) -> None:
        """Keeps the current row if it is still there, unless `top` asks for the first."""
        was, column = self.currentIndex().row(), max(0, self.currentIndex().column())
        key = self.rows.keys[was] if was >= 0 else None
        renewed = self.rows.show(rows, columns, alone)
        if columns is not None:
            self.horizontalHeader().setVisible(len(columns) > 1)
            self._size_sections()
            column = 0
        elif any(each.widens for each in self.rows.columns):
            self._size_sections()
        if (renewed or top) and rows:
            keys = self.rows.keys
            self.setCurrentIndex(self.rows.index(0 if top or key not in keys else keys.index(key), column))

    def select(self, current: Hashable, selected: Sequence[Hashable] = ()) -> None:
        """Follow a selection made elsewhere, without a signal."""
        wanted, model, keys = {current, *selected}, self.selectionModel(), self.rows.keys
        at = self.currentIndex().row()
        if at >= 0 and keys[at] == current and {self.rows.key(row) for row in self.selected} == wanted:
            return
        chosen, flag = QItemSelection(), QItemSelectionModel.SelectionFlag
        for at, key in enumerate(keys):
            if key in wanted and (not selected or key in selected):
                chosen.select(self.rows.index(at, 0), self.rows.index(at, len(self.rows.columns) - 1))
            if key == current:
                model.setCurrentIndex(self.rows.index(at, max(0, self.currentIndex().column())), flag.NoUpdate)
        model.select(chosen, flag.ClearAndSelect)

    def step(self, rows: int) -> None:
        if self.rows.rows:
            at = min(max(self.currentIndex().row() + rows, 0), len(self.rows.rows) - 1)
            self.selectionModel().setCurrentIndex(
                self.rows.index(at, 0),
                QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows,
            )
            self.picked.emit()

    def _announcing(self, handle: Callable[[], None]) -> None:
        # After Qt has moved both the selection and the current row, which it signals one at a time.
        before = self.currentIndex(), self.selectionModel().selection()
        handle()
        if before != (self.currentIndex(), self.selectionModel().selection()):
            self.picked.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())  # before selecting it scrolls anything
        plain_click = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if plain_click and index.isValid() and self.rows.columns[index.column()].prompt and index.data():
            self._edit(self._as_painted(index))  # which picks nobody, so that what is in view stays
            return
        self._announcing(lambda: QTableView.mousePressEvent(self, event))
        self._pressed = QPersistentModelIndex(index if event.button() == Qt.MouseButton.LeftButton else QModelIndex())
        if self._pressed.isValid() and self.rows.columns[index.column()].tick:
            self._toggle(index)

    def _as_painted(self, index: QModelIndex) -> QModelIndex:
        """The cell that the user aimed at. The click has ended any earlier edit, which may have reordered the rows."""
        seen = self._painted_keys[index.row() : index.row() + 1]
        return index.siblingAtRow(self.rows.keys.index(seen[0])) if seen and seen[0] in self.rows.keys else index

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._announcing(lambda: QTableView.mouseMoveEvent(self, event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._announcing(lambda: QTableView.mouseReleaseEvent(self, event))
        # Not on the press: a menu that opened under the pointer would take this release as a choice.
        pressed, self._pressed = self._pressed, QPersistentModelIndex()
        if pressed.isValid() and self.rows.columns[pressed.column()].choices:
            self._edit(self.rows.index(pressed.row(), pressed.column()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        column = self.rows.columns[index.column()] if index.isValid() else None
        if column and not (column.tick or column.choices):
            self._edit(index) if column.edit else self.chosen.emit()

    def start_edit(self, column: int, text: str) -> None:
        if self.current is not None:
            self._edit(self.rows.index(self.currentIndex().row(), column), text)

    def _edit(self, index: Index, text: str = "") -> None:
        if self.state() == self.State.EditingState:
            return
        self.setCurrentIndex(index)
        column, row = self.rows.columns[index.column()], self.rows.rows[index.row()]
        if column.choices and column.edit:
            menu, now = self._menu(), index.data(Qt.ItemDataRole.EditRole)
            for choice in column.choices(row):
                add_item(menu, literal(choice, 60), partial(column.edit, row, choice), choice == now)
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
            menu.setActiveAction(next((each for each in menu.actions() if each.isChecked()), menu.actions()[0]))
            return
        self.edit(index)
        if text and isinstance(editor := self.indexWidget(index), Field):
            editor.setText(text)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        self.edit_ended.emit()

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def _toggle(self, index: QModelIndex) -> bool:
        """The box in this cell, or else the first in its row."""
        row, columns = index.row(), self.rows.columns
        for at in (index.column(), *range(len(columns))):
            if (tick := columns[at].tick) and (ticked := self.rows.cell(row, at).ticked) is not None:
                tick(self.rows.rows[row], not ticked)
                return True
        return False

    def _type(self, text: str) -> None:
        """A typed key ticks the row, picks the choice that starts with it, starts an edit, or is passed on."""
        index, row = self.currentIndex(), self.current
        if row is None:
            self.typed.emit(text)
            return
        editable = [at for at, column in enumerate(self.rows.columns) if column.edit]
        choosing = editable[0] if len(editable) == 1 and self.rows.columns[editable[0]].choices else None
        if text == " " and self._toggle(index):
            return
        if choosing is not None:
            column = self.rows.columns[choosing]
            assert column.choices and column.edit
            if text == " ":
                self._edit(self.rows.index(index.row(), choosing))
            elif choice := next((c for c in column.choices(row) if c.lower().startswith(text.lower())), None):
                column.edit(row, choice)
        elif index.column() in editable and not text.isalpha():
            self._edit(index, text.strip())
        elif text.strip():
            self.typed.emit(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == self.State.EditingState:
            return  # the Enter that ends an edit does nothing more
        if event.key() in ENTER:
            index = self.currentIndex()
            if not self._takes_enter or event.modifiers() & _CHORD:
                event.ignore()
            elif index.isValid() and self.rows.columns[index.column()].edit:
                self._edit(index)
            elif not event.isAutoRepeat():
                self.chosen.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if not event.isAutoRepeat():
                self.deleted.emit()
        elif event.text().isprintable() and event.text() and not event.modifiers() & _CHORD:
            self._type(event.text())
        else:
            self._announcing(lambda: QTableView.keyPressEvent(self, event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.fill_menu and self.current is not None:
            self.fill_menu(menu := self._menu())
            menu.popup(event.globalPos())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        for index in (current, previous):  # the focus ring goes round the whole row
            self.viewport().update(0, self.rowViewportPosition(index.row()), self.width(), self.rowHeight(index.row()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # In one pass: a call from Qt into Python for each cell would take four times as long.
        area, self._painted_keys = event.rect(), self.rows.keys
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, theme.colour("card"))
            paint.smooth(painter)
            if self.rows.rows:
                self._paint_rows(painter, area)
            else:
                draw_hint(painter, self.viewport().rect(), self.empty, self.hasFocus())

    def _paint_rows(self, painter: QPainter, area: QRect) -> None:
        """Only painting a row tells how tall it must be, so rows out of view cost nothing."""
        model, usual, row = self.rows, self.usual_height(), self.rowAt(area.top())
        places = [(self.columnViewportPosition(at), self.columnWidth(at)) for at in range(len(model.columns))]
        left, width = places[0][0], sum(width for _, width in places)
        selected, current = set(self._selected_places()), self.currentIndex()
        focused, in_view = (
            current.row() if self.hasFocus() else -1,
            self._is_in_view(current.row(), self.viewport().height()),
        )

        by_cell = any(column.edit or (at and column.tick) for at, column in enumerate(model.columns))

        def draw(whole: QRect) -> int:
            if row in selected:
                paint.rounded(painter, QRectF(whole.adjusted(0, 1, 0, 0)), "selection")
            if self._card:
                added = self._card(painter, QRect(left + 8, whole.y(), width - 16, usual), model.rows[row])
            else:
                added = draw_cells(painter, model, row, QRect(left, whole.y(), width, usual), places)
            if row == focused:
                ring = self.visualRect(current) if by_cell else whole
                paint.rounded(painter, QRectF(ring.adjusted(0, 1, 0, 0)), None, "accent")
            return usual + added

        top, bottom = self.rowViewportPosition(row), area.bottom()
        while 0 <= row < len(model.rows) and top <= bottom:
            had = self.rowHeight(row)
            if (height := draw(QRect(left, top, width, had))) != had:
                self.setRowHeight(row, height)
                painter.fillRect(QRect(0, top, self.width(), max(had, height)), theme.colour("card"))
                draw(QRect(left, top, width, height))
                QTimer.singleShot(0, self, lambda: self._after_resizing(in_view))
            row, top = row + 1, top + height

    def _is_in_view(self, row: int, height: int) -> bool:
        return row >= 0 and 0 <= self.rowViewportPosition(row) <= height - self.rowHeight(row)

    def _after_resizing(self, follow: bool) -> None:
        self.updateGeometries()
        if follow:
            self.scrollTo(self.currentIndex())
        self.viewport().update()
        self.rows_resized.emit()
