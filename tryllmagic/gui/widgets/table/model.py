"""One model for every list and table: rows are Python objects, and columns say how to show them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.text import tip
from tryllmagic.rules.model.identity_cache import by_identity

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex

# Looked up once: data() runs hundreds of times in a repaint.
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_EDIT = Qt.ItemDataRole.EditRole.value
_TIP = Qt.ItemDataRole.ToolTipRole.value
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole.value
_COLOUR = Qt.ItemDataRole.ForegroundRole.value
_CHECK = Qt.ItemDataRole.CheckStateRole.value
_ANSWERED = {_DISPLAY, _EDIT, _TIP, _SPOKEN, _COLOUR, _CHECK}
_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_LISTS_KEPT = 4
ROOT = QModelIndex()


class Cell(NamedTuple):
    text: str
    tone: str = "plain"
    why: str | Callable[[], str] = ""  # its tooltip, or what words it when it is asked for
    bold: bool = False
    ticked: bool | None = None
    editing: str | None = None  # what an editor starts with, if not the text
    icon: str = ""
    stressed: str = ""  # a part of the text that is bold, where it all fits on a line


NO_BOX = Cell("", editing=" ")  # in a column of boxes, a cell that a click and Enter pass over


class Column(NamedTuple, Generic[Row]):
    title: str
    cell: Callable[[Row], Cell | str]
    width: int = 0  # 0: takes a share of what is left
    edit: Callable[[Row, str], object] | None = None
    choices: Callable[[Row], Sequence[str]] | None = None
    tick: Callable[[Row, bool], object] | None = None
    spare: int = 0  # shown only where there is room; the highest go first
    wants: int = 150  # of one that takes a share
    widens: int = 0  # up to this width, for its longest text
    understands: Callable[[str], bool] | None = None  # if not, Enter leaves the text to be put right
    downward: bool = False  # Enter or Tab goes on to the next empty cell below
    prompt: str = ""  # makes each cell look like a field, which one click opens with this hint


def cell_of(column: Column[Row], row: Row) -> Cell:
    made = column.cell(row)
    return Cell(made) if isinstance(made, str) else made


class Rows(QAbstractTableModel, Generic[Row]):
    def __init__(
        self,
        parent: QObject,
        columns: Sequence[Column[Row]],
        key: Callable[[Row], Hashable],
        looks: Callable[[Row], Hashable] | None = None,
    ) -> None:
        super().__init__(parent)
        self.columns, self.key, self.looks = columns, key, looks
        self.derived: dict[Hashable, object] = {}  # what its view has worked out from the cells, while they last
        self._looks: dict[int, Hashable] = {}
        self.rows: Sequence[Row] = ()
        self.keys: list[Hashable] = []
        self.keys_of = by_identity[Sequence[Row], list[Hashable]](lambda rows: list(map(key, rows)), _LISTS_KEPT)
        self.sparing = False  # compares the cells that were shown, and repaints only rows in which one differs
        self.in_view: Callable[[], range] = lambda: range(len(self.rows))  # its view knows better
        self._cells: dict[tuple[int, int], Cell] = {}

    def show(self, rows: Sequence[Row], columns: Sequence[Column[Row]] | None = None) -> bool:
        """True if the rows are other ones."""
        keys = self.keys if rows is self.rows else self.keys_of(rows)
        seen, painted, self._cells, self._looks, self.derived = self._cells, self._looks, {}, {}, {}
        if (keys is not self.keys and keys != self.keys) or columns is not None:
            self.beginResetModel()
            self.rows, self.keys, self.columns = rows, keys, self.columns if columns is None else columns
            self.endResetModel()
            return True
        self.rows = rows
        changed: Sequence[int] = range(len(rows))
        if self.looks:
            shown = self.in_view()
            changed = sorted(at for at, look in painted.items() if at in shown and self.look(at) != look)
        elif self.sparing:
            shown = self.in_view()
            changed = sorted({at[0] for at, cell in seen.items() if at[0] in shown and self.cell(*at) != cell})
        if changed:
            self.dataChanged.emit(self.index(changed[0], 0), self.index(changed[-1], len(self.columns) - 1))
        return False

    def extend(self, rows: Sequence[Row]) -> None:
        """They begin with those that it has, which keep their heights and their place in view."""
        had = len(self.rows)
        self.beginInsertRows(ROOT, had, len(rows) - 1)
        self.rows, self.keys = rows, [*self.keys, *map(self.key, rows[had:])]
        self.endInsertRows()

    def cell(self, row: int, column: int) -> Cell:
        if (cell := self._cells.get((row, column))) is None:
            cell = self._cells[row, column] = cell_of(self.columns[column], self.rows[row])
        return cell

    def look(self, row: int) -> Any:
        """What a card is painted from."""
        if self.looks is None:
            return self.rows[row]
        if row not in self._looks:
            self._looks[row] = self.looks(self.rows[row])
        return self._looks[row]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.columns):
            return self.columns[section].title
        return None

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in _ANSWERED or not index.isValid():
            return None
        cell = self.cell(index.row(), index.column())
        if role == _COLOUR:
            return theme.colour(cell.tone)
        if role == _CHECK:
            return None if cell.ticked is None else 2 * cell.ticked
        if role == _TIP:
            return tip((cell.why() if callable(cell.why) else cell.why) or cell.text)
        return cell.editing if role == _EDIT and cell.editing is not None else cell.text

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        column = self.columns[index.column()]
        if column.edit:
            return _PLAIN | Qt.ItemFlag.ItemIsEditable
        return _PLAIN | Qt.ItemFlag.ItemIsUserCheckable if column.tick else _PLAIN

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if not index.isValid():
            return False
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role == _CHECK and column.tick:
            column.tick(row, Qt.CheckState(value) == Qt.CheckState.Checked)
        elif role == _EDIT and column.edit:
            if str(value) != self.data(index, _EDIT):
                column.edit(row, str(value))
        else:
            return False
        return True
