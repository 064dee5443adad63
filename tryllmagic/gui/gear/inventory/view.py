"""The table of someone's things: Qt's own view and editors, in the look of the other tables."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QTableView, QWidget

from tryllmagic.gui.gear.inventory.model import (
    CHARGES,
    FIGURES,
    NAME,
    PLACE,
    QUANTITY,
    TITLES,
    Inventory,
    texts_of,
)
from tryllmagic.gui.gear.inventory.rows import HEIGHT, Widths, row_of, widths_for
from tryllmagic.gui.gear.kinds import PLACES, by_kind
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.buttons import CHORD, DELETE, ENTER, add_item, passing_menu
from tryllmagic.gui.widgets.layout import keep_room_for_bar
from tryllmagic.gui.widgets.table.cells import draw_hint, fade_cut_rows, set_column_widths
from tryllmagic.gui.widgets.table.header import Header
from tryllmagic.gui.widgets.table.model import Index
from tryllmagic.gui.widgets.theme import colour, px
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item

_EMPTY = "Nothing yet. Type a few letters above, such as “dagger +1” or “6 darts”, or paste a whole list there."
_FORESEEN = 20  # rows


class InventoryView(QTableView):
    picked = Signal()
    chosen = Signal()  # Enter, or a double click, on a cell that is not edited in place
    deleted = Signal()
    typed = Signal(str)

    def __init__(self, session: Session, parent: QWidget, fill_menu: Callable[[QMenu], object]) -> None:
        super().__init__(parent)
        self._session, self.things, self._fill_menu = session, Inventory(session, self), fill_menu
        self._widths: Widths = ()
        self.setAccessibleName("Things")
        self.setHorizontalHeader(Header(self, lambda: TITLES, to_the_right=FIGURES))
        self.setModel(self.things)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)  # a place is picked from a menu, so `_open` decides
        self.setMinimumSize(px(60), px(50))
        self.verticalHeader().hide()
        keep_room_for_bar(self)
        self.clicked.connect(self.setCurrentIndex)  # which a click on a tick box does not do
        self.clicked.connect(lambda index: self._open(index) if index.column() == PLACE else None)
        self.doubleClicked.connect(lambda index: self._open(index) if index.column() != PLACE else None)
        self.selectionModel().currentRowChanged.connect(self.picked)

    @property
    def current(self) -> Item | None:
        row = self.currentIndex().row()
        return self.things.items[row] if row >= 0 else None

    def show_things(self, who: Character) -> None:
        """The highlight stays on its thing, or else in its row."""
        was, row = self.current, self.currentIndex().row()
        row = row if self.things.who and self.things.who.id == who.id else 0
        column = max(NAME, self.currentIndex().column())
        if self.things.show(who):
            self._share_width()
            self.doItemsLayout()  # left to itself, Qt paints both before and after
            ids = [item.id for item in self.things.items]
            row = ids.index(was.id) if was and was.id in ids else min(max(row, 0), len(ids) - 1)
            if row != self.currentIndex().row():
                self.setCurrentIndex(self.things.index(row, NAME if self.isColumnHidden(column) else column))

    def select(self, item: Item) -> None:
        self.setCurrentIndex(self.things.index(self.things.items.index(item), NAME))

    def step(self, rows: int) -> None:
        row = min(max(self.currentIndex().row() + rows, 0), len(self.things.items) - 1)
        self.setCurrentIndex(self.things.index(row, NAME))

    def commit_typing(self) -> None:
        editor = QApplication.focusWidget()
        if isinstance(editor, QLineEdit) and self.isAncestorOf(editor):
            self.setFocus()

    def foresee(self, who: Character, wider: int) -> None:
        items = by_kind(who.items)[:_FORESEEN]
        texts = [texts_of(self._session, item) for item in items]
        widths = widths_for(texts, self.viewport().width() + wider)
        for item, words in zip(items, texts, strict=True):
            row_of(item, words, widths)

    def _share_width(self) -> None:
        if self.verticalHeader().defaultSectionSize() != px(HEIGHT):
            self.verticalHeader().setDefaultSectionSize(px(HEIGHT))
        self.horizontalHeader().setVisible(bool(self.things.items))
        self._widths = widths_for(self.things.texts, self.viewport().width())
        set_column_widths(self, self._widths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._share_width()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.model():
            self._share_width()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        for index in (current, previous):  # the highlight goes across the whole row
            self.viewport().update(0, self.rowViewportPosition(index.row()), self.width(), self.rowHeight(index.row()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("card"))
            paint.smooth(painter)
            cell = self.visualRect(self.currentIndex()).adjusted(0, 1, 0, 0)
            if not self.things.items:
                draw_hint(painter, self.viewport().rect(), _EMPTY, self.hasFocus())
            elif self.current:
                paint.rounded(painter, QRectF(QRect(0, cell.y(), self.viewport().width(), cell.height())), "selection")
                if self.hasFocus():
                    paint.rounded(painter, QRectF(cell), None, "accent")
            last = self.rowAt(event.rect().bottom())
            for row in range(max(0, self.rowAt(event.rect().top())), len(self.things.items) if last < 0 else last + 1):
                self._paint_row(painter, row)
            fade_cut_rows(painter, self)

    def _paint_row(self, painter: QPainter, row: int) -> None:
        """Qt's own way asks the model a dozen questions about each cell, and takes five times as long."""
        left, top = self.columnViewportPosition(NAME), self.rowViewportPosition(row)
        painter.translate(left, top)
        row_of(self.things.items[row], self.things.texts[row], self._widths).draw(painter)
        painter.translate(-left, -top)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()  # the faded edges must not travel with the rows

    def _open(self, index: QModelIndex, typed: str = "") -> None:
        if index.column() == PLACE:
            menu = passing_menu(self)
            for title in PLACES.values():
                add_item(menu, title, partial(self.things.setData, index, title), title == index.data())
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
            menu.setActiveAction(next(each for each in menu.actions() if each.isChecked()))
        elif index.column() > CHARGES:
            self.chosen.emit()
        elif index.isValid() and self.state() != self.State.EditingState:
            self.edit(index)
            if isinstance(editor := self.indexWidget(index), QLineEdit):
                editor.setAccessibleName(TITLES[index.column()])
                editor.insert(typed) if typed else editor.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key, text = self.currentIndex(), event.key(), event.text()
        if event.modifiers() & CHORD or self.state() == self.State.EditingState:
            super().keyPressEvent(event)
        elif event.isAutoRepeat() and (text or key in DELETE):
            return
        elif key == Qt.Key.Key_Space and self.current:
            ticked = Qt.CheckState.Unchecked if self.current.equipped else Qt.CheckState.Checked
            self.things.setData(index.siblingAtColumn(NAME), ticked, Qt.ItemDataRole.CheckStateRole)
        elif key in ENTER:
            self.chosen.emit() if index.column() == NAME else self._open(index)
        elif key in DELETE:
            self.deleted.emit()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):  # Qt would go to the ends of the row
            self.step(len(self.things.items) * (1 if key == Qt.Key.Key_End else -1))
        elif not text.strip() or not text.isprintable():
            super().keyPressEvent(event)
        elif index.column() in (QUANTITY, CHARGES) and not text.isalpha():
            self._open(index, text)
        else:
            self.typed.emit(text)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.current:
            self._fill_menu(menu := passing_menu(self))
            menu.popup(event.globalPos())
