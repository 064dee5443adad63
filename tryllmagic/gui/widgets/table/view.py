"""A table or list that is selected, ticked and edited with mouse and keys."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import compress, count

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QStyledItemDelegate, QTableView, QWidget

from tryllmagic.gui.widgets.buttons import CHORD, DELETE, ENTER, add_item, passing_menu
from tryllmagic.gui.widgets.fitting import Rank, fit_soon
from tryllmagic.gui.widgets.table.card_rows import Painter
from tryllmagic.gui.widgets.table.cell_editor import CellEditor
from tryllmagic.gui.widgets.table.model import NO_BOX, Column, Index, Row
from tryllmagic.gui.widgets.table.row_painting import RowsView
from tryllmagic.gui.widgets.text import literal

_ENDS = {Qt.Key.Key_Home: -1, Qt.Key.Key_End: 1}


class _Passive(QStyledItemDelegate):
    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: object, index: Index) -> bool:
        return False  # the table does the ticking, with a larger target than the box; Qt would untick it again


class Table(RowsView[Row]):
    picked = Signal()  # the user moved the selection
    chosen = Signal()  # Enter, or a double click
    typed = Signal(str)
    deleted = Signal()

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[Row]],
        key: Callable[[Row], Hashable],
        *,
        card: Painter | None = None,
        look: Callable[[Row], Hashable] | None = None,
        row_height: int = 25,
        many: bool = False,
        takes_enter: bool = True,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(name, columns, key, card, row_height, look, parent)
        self.fill_menu: Callable[[QMenu], object] | None = None
        self._takes_enter, self._pressed = takes_enter, QPersistentModelIndex()
        self._editor: CellEditor | None = None
        self.setItemDelegate(_Passive(self))
        self.rows_resized.connect(self._place_editor)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection if many else self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)  # the key and mouse handlers below start each edit

    @property
    def current(self) -> Row | None:
        at = self.currentIndex().row()
        return self.rows.rows[at] if at >= 0 else None

    @property
    def selected(self) -> list[Row]:
        return [self.rows.rows[at] for at in sorted(self._selected_places())]

    def show_rows(
        self,
        rows: Sequence[Row],
        columns: Sequence[Column[Row]] | None = None,
        top: bool = False,
        made_from: object = None,
        current: Hashable = None,
    ) -> None:
        """Keeps the current row if it is still there, unless `top` asks for the first, or `current` for another.

        What was foreseen is taken up if it was `made_from` the same.
        """
        was, column = self.currentIndex().row(), max(0, self.currentIndex().column())
        key = self.rows.keys[was] if was >= 0 and current is None else current
        renewed = self.rows.show(rows, columns, made_from)
        if columns is not None:
            self.horizontalHeader().setVisible(len(columns) > 1)
            self._size_sections()
            column = 0
        elif any(each.widens for each in self.rows.columns):
            self._size_sections()
        if renewed:
            fit_soon(self, Rank.ROWS)
            self.doItemsLayout()  # left to itself, Qt paints both before and after
        if (renewed or top) and rows:
            keys = self.rows.keys
            self.setCurrentIndex(self.rows.index(0 if top or key not in keys else keys.index(key), column))
        self._place_editor()

    def select(self, current: Hashable, selected: Sequence[Hashable] = ()) -> None:
        """Follow a selection made elsewhere, without a signal."""
        wanted, model, keys = {current, *selected}, self.selectionModel(), self.rows.keys
        at = self.currentIndex().row()
        if at >= 0 and keys[at] == current and {self.rows.key(row) for row in self.selected} == wanted:
            return
        chosen, flag = QItemSelection(), QItemSelectionModel.SelectionFlag
        for at in compress(count(), map(wanted.__contains__, keys)):
            if not selected or keys[at] in selected:
                chosen.select(self.rows.index(at, 0), self.rows.index(at, len(self.rows.columns) - 1))
            if keys[at] == current:
                model.setCurrentIndex(self.rows.index(at, max(0, self.currentIndex().column())), flag.NoUpdate)
        model.select(chosen, flag.ClearAndSelect)

    def pick_none(self) -> None:
        self.selectionModel().clear()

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
        aimed = self.indexAt(event.position().toPoint())  # before an ended edit or a selection moves any row
        key, column = self.rows.keys[aimed.row()] if aimed.isValid() else None, aimed.column()
        self.end_edit()
        index, left = self._index_of(key, column), event.button() == Qt.MouseButton.LeftButton
        self._pressed = QPersistentModelIndex(index if left else QModelIndex())
        if left and not event.modifiers() and self._is_a_box(index):
            self._open_editor(index)  # which picks nobody, so that what is in view stays
        elif index != self.indexAt(event.position().toPoint()):
            self._announcing(lambda: self.setCurrentIndex(index))
        else:
            self._announcing(lambda: QTableView.mousePressEvent(self, event))
            if self._pressed.isValid() and self.rows.columns[column].tick:
                self._toggle(index)

    def _is_a_box(self, index: QModelIndex) -> bool:
        if not (index.isValid() and self.rows.columns[index.column()].prompt):
            return False
        cell = self.rows.cell(index.row(), index.column())
        return bool(cell.text) and cell.editing != NO_BOX.editing

    def _index_of(self, key: Hashable, column: int) -> QModelIndex:
        return self.rows.index(self.rows.keys.index(key), column) if key in self.rows.keys else QModelIndex()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._editor is None:
            self._announcing(lambda: QTableView.mouseMoveEvent(self, event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._editor is None:
            self._announcing(lambda: QTableView.mouseReleaseEvent(self, event))
        # Not on the press: a menu that opened under the pointer would take this release as a choice.
        pressed, self._pressed = self._pressed, QPersistentModelIndex()
        if pressed.isValid() and self.rows.columns[pressed.column()].choices:
            self._edit(self.rows.index(pressed.row(), pressed.column()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        column = self.rows.columns[index.column()] if index.isValid() else None
        if column and not (column.tick or column.choices or self._editor):
            self.start_edit(index.column(), "") if column.edit else self.chosen.emit()

    def start_edit(self, column: int, text: str) -> None:
        if self.current is not None:
            self._edit(self.rows.index(self.currentIndex().row(), column), text)

    def _edit(self, index: QModelIndex, text: str = "") -> None:
        self.setCurrentIndex(index)
        column, row = self.rows.columns[index.column()], self.rows.rows[index.row()]
        if column.choices and column.edit:
            menu, now = passing_menu(self), index.data(Qt.ItemDataRole.EditRole)
            for choice in column.choices(row):
                add_item(menu, literal(choice, 60), partial(column.edit, row, choice), choice == now)
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
            menu.setActiveAction(next((each for each in menu.actions() if each.isChecked()), menu.actions()[0]))
        else:
            self._open_editor(index, text)

    def _open_editor(self, index: QModelIndex, typed: str = "") -> None:
        column = self.rows.columns[index.column()]
        editor = CellEditor(self.viewport(), self.rows.keys[index.row()], index.column(), column.title, column.prompt)
        editor.setText(typed or index.data(Qt.ItemDataRole.EditRole))
        if not typed:
            editor.selectAll()
        editor.entered.connect(lambda: self._enter(column, editor.text()))
        editor.left.connect(self.end_edit)
        editor.dropped.connect(self._close_editor)
        editor.tabbed.connect(self._edit_below if column.downward else self._edit_next)
        self._editor = editor
        self.scrollTo(index)
        self._place_editor()
        editor.show()
        editor.setFocus()

    def _place_editor(self) -> None:
        if self._editor:
            cell = self.visualRect(self._index_of(self._editor.key, self._editor.column))
            self._editor.setGeometry(cell.x(), cell.y(), cell.width(), self.usual_height())

    def _close_editor(self) -> None:
        editor, self._editor = self._editor, None
        if editor:
            editor.blockSignals(True)
            if editor.hasFocus():
                self.setFocus()
            editor.hide()
            editor.deleteLater()

    def end_edit(self) -> None:
        """Keep what is being typed in a cell, if anything."""
        if editor := self._editor:
            self._close_editor()
            self.rows.setData(self._index_of(editor.key, editor.column), editor.text())

    def _enter(self, column: Column[Row], text: str) -> None:
        if column.understands is None or column.understands(text):
            self._edit_below(1) if column.downward else self.end_edit()

    def _edit_below(self, step: int) -> None:
        if editor := self._editor:
            keys, at = self.rows.keys, self._index_of(editor.key, editor.column).row()
            beyond = range(at + step, len(keys) if step > 0 else -1, step)
            following = [keys[row] for row in beyond]
            self.end_edit()  # which may sort the rows, and fill others than its own
            cells = (self._index_of(key, editor.column) for key in following)
            index = next((e for e in cells if e.isValid() and not self.rows.cell(e.row(), e.column()).editing), None)
            if index is not None and self.hasFocus():
                self._open_editor(index)

    def _edit_next(self, step: int) -> None:
        """Tab goes along the same row."""
        if editor := self._editor:
            self.end_edit()
            columns = self.rows.columns
            beyond = range(editor.column + step, len(columns) if step > 0 else -1, step)
            column = next((at for at in beyond if columns[at].edit and not columns[at].choices), -1)
            if (index := self._index_of(editor.key, column)).isValid() and self.hasFocus():
                if index.row() == self.currentIndex().row():
                    self.setCurrentIndex(index)
                self._open_editor(index)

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
        if event.key() in ENTER:
            index = self.currentIndex()
            if not self._takes_enter or event.modifiers() & CHORD:
                event.ignore()
            elif index.isValid() and self.rows.columns[index.column()].edit and not event.isAutoRepeat():
                self._edit(index)
            elif not event.isAutoRepeat():
                self.chosen.emit()
        elif event.key() in DELETE:
            if not event.isAutoRepeat():
                self.deleted.emit()
        elif event.key() in _ENDS and not event.modifiers():  # Qt would go to the ends of the row
            self.step(_ENDS[Qt.Key(event.key())] * len(self.rows.rows))
        elif event.text().isprintable() and event.text() and not event.modifiers() & CHORD:
            self._type(event.text())
        else:
            self._announcing(lambda: QTableView.keyPressEvent(self, event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.fill_menu and self.current is not None:
            self.fill_menu(menu := passing_menu(self))
            menu.popup(event.globalPos())
