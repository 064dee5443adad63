"""One model for every list and table: rows are Python objects, and columns say how to show them."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.text import tip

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
_MOST_AHEAD = 4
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


class Listing(Generic[Row]):
    """Rows as they stand at one moment. What shows them is worked out when it is first wanted."""

    def __init__(
        self,
        rows: Sequence[Row],
        keys: list[Hashable],
        columns: Sequence[Column[Row]],
        looks: Callable[[Row], Hashable] | None,
    ) -> None:
        self.rows, self.keys, self.columns, self._look_of = rows, keys, columns, looks
        self.cells: dict[tuple[int, int], Cell] = {}
        self.looks: dict[int, Hashable] = {}
        self.derived: dict[Hashable, Any] = {}  # by a view, such as the widths that columns want

    def cell(self, row: int, column: int) -> Cell:
        if (cell := self.cells.get((row, column))) is None:
            made = self.columns[column].cell(self.rows[row])
            cell = self.cells[row, column] = Cell(made) if isinstance(made, str) else made
        return cell

    def look(self, row: int) -> Any:
        """What a card is painted from."""
        if self._look_of is None:
            return self.rows[row]
        if row not in self.looks:
            self.looks[row] = self._look_of(self.rows[row])
        return self.looks[row]


class Rows(QAbstractTableModel, Generic[Row]):
    def __init__(
        self,
        parent: QObject,
        columns: Sequence[Column[Row]],
        key: Callable[[Row], Hashable],
        looks: Callable[[Row], Hashable] | None = None,
    ) -> None:
        super().__init__(parent)
        self.key, self.looks = key, looks
        self.sparing = False  # compares the cells that were shown, and repaints only rows in which one differs
        self.in_view: Callable[[], range] = lambda: range(len(self.rows))  # its view knows better
        self._ahead = deque[tuple[object, Listing[Row]]](maxlen=_MOST_AHEAD)
        self._take(Listing((), [], columns, looks))

    def _take(self, listing: Listing[Row]) -> None:
        self.listing, self.cell, self.look = listing, listing.cell, listing.look
        self.rows, self.keys, self.columns = listing.rows, listing.keys, listing.columns

    def _listed(self, rows: Sequence[Row], columns: Sequence[Column[Row]]) -> Listing[Row]:
        return Listing(rows, self.keys if rows is self.rows else list(map(self.key, rows)), columns, self.looks)

    def ahead(self, rows: Sequence[Row], columns: Sequence[Column[Row]], made_from: object) -> Listing[Row]:
        """For working out what may be shown next. `made_from` must hold all that its cells and looks go by."""
        self._ahead.append((made_from, listing := self._listed(rows, columns)))
        return listing

    def _foreseen(self, rows: Sequence[Row], made_from: object) -> Listing[Row] | None:
        """Only once: in view, it may outlast the state that it was made from."""
        for at, (source, listing) in enumerate(self._ahead):
            if listing.rows is rows and source == made_from:
                del self._ahead[at]
                return listing
        return None

    def show(self, rows: Sequence[Row], columns: Sequence[Column[Row]] | None = None, made_from: object = None) -> bool:
        """True if the rows are other ones."""
        was, now = self.listing, self._foreseen(rows, made_from) or self._listed(rows, self.columns)
        now.columns = self.columns if columns is None else columns
        if (now.keys is not was.keys and now.keys != was.keys) or columns is not None:
            self.beginResetModel()
            self._take(now)
            self.endResetModel()
            return True
        self._take(now)
        changed: Sequence[int] = range(len(rows))
        if self.looks:
            shown = self.in_view()
            changed = sorted(at for at, look in was.looks.items() if at in shown and now.look(at) != look)
        elif self.sparing:
            shown = self.in_view()
            changed = sorted({at[0] for at, cell in was.cells.items() if at[0] in shown and now.cell(*at) != cell})
        if changed:
            self.dataChanged.emit(self.index(changed[0], 0), self.index(changed[-1], len(self.columns) - 1))
        return False

    def extend(self, rows: Sequence[Row]) -> None:
        """They begin with those that it has, which keep their heights and their place in view."""
        listing, had = self.listing, len(self.rows)
        self.beginInsertRows(ROOT, had, len(rows) - 1)
        listing.rows, listing.keys = rows, [*self.keys, *map(self.key, rows[had:])]
        self._take(listing)
        self.endInsertRows()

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
        if role != _EDIT or not column.edit:
            return False
        if str(value) != self.data(index, _EDIT):
            column.edit(row, str(value))
        return True
