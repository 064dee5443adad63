"""Someone's things, as a Qt model. Each edit is an action."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.forms.dialog import validated
from tryllmagic.gui.gear.kinds import PLACES, by_kind
from tryllmagic.gui.gear.typed_figures import is_unidentified, whole_number
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.table.model import ROOT, Index
from tryllmagic.gui.widgets.text import tip
from tryllmagic.rules.character.load import pounds
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.items.changes import EditItem, RemoveItem
from tryllmagic.rules.items.in_brief import does, in_full, worth
from tryllmagic.rules.items.prices import price_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import MAX_CHARGES, MAX_QUANTITY, Item

TITLES = ("Item", "Where", "Qty", "Charges", "Weight", "Value", "What it does")
NAME, PLACE, QUANTITY, CHARGES, WEIGHT, VALUE, DOES = range(len(TITLES))
FIGURES = range(QUANTITY, VALUE + 1)  # which stand to the right

_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_DISPLAY, _EDIT, _TIP = _Role.DisplayRole.value, _Role.EditRole.value, _Role.ToolTipRole.value
_SPOKEN, _CHECK = _Role.AccessibleTextRole.value, _Role.CheckStateRole.value
_ANSWERED = {_DISPLAY, _EDIT, _TIP, _SPOKEN, _CHECK}
_SHOWN = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemNeverHasChildren
_EDITED = _SHOWN | _Flag.ItemIsEditable
_FLAGS = (_EDITED | _Flag.ItemIsUserCheckable, _EDITED, _EDITED, _EDITED, _SHOWN, _SHOWN, _SHOWN)
_HINTS = {
    PLACE: "What is equipped counts in the figures. What is stored is elsewhere, and adds no load.",
    QUANTITY: "Double-click to change. -1 takes one away, and +2d4 adds a roll.",
    CHARGES: "Double-click to change. -1 takes one away.",
}


def tone_of(item: Item, column: int) -> str:
    if column == DOES and not item.identified:
        return "warn"
    if column == CHARGES:
        return "magic" if item.charges else "harm"
    faint = (column == PLACE and not item.equipped) or (column == QUANTITY and item.quantity == 1)
    return "muted" if faint or item.place == "stored" or column in (WEIGHT, VALUE) else "plain"


@per_state
def texts_of(session: Session, item: Item) -> tuple[str, ...]:
    return (
        item.name,
        PLACES[item.place],
        f"{item.quantity:,}",
        "" if item.charges is None else str(item.charges),
        pounds(item.weight * item.quantity) if item.weight else "",
        worth(price_of(item) * item.quantity),
        does(session.campaign, item) if item.identified else f"Not identified: {item.true_name}",
    )


class Inventory(QAbstractTableModel):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.who: Character | None = None
        self.items: list[Item] = []
        self.texts: list[tuple[str, ...]] = []

    def show(self, who: Character) -> bool:
        """True if anything differs."""
        before, self.who = self.who, who
        if before and before.id == who.id and before.items is who.items:
            return False
        items = by_kind(who.items)
        if [item.id for item in items] != [item.id for item in self.items]:
            self.beginResetModel()
            self.items, self.texts = items, [texts_of(self._session, item) for item in items]
            self.endResetModel()
        for row, item in enumerate(items):
            if item is not self.items[row]:
                self.items[row], self.texts[row] = item, texts_of(self._session, item)
                self.dataChanged.emit(self.index(row, 0), self.index(row, DOES))
        return True

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(TITLES):
            return None
        return TITLES[section] if role == _DISPLAY else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS[index.column()] if index.isValid() else _Flag.NoItemFlags

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in _ANSWERED or (row := index.row()) < 0:
            return None
        item, column = self.items[row], index.column()
        if role in (_DISPLAY, _EDIT, _SPOKEN):
            return self.texts[row][column]
        if role == _TIP:
            return tip(_HINTS.get(column) or in_full(self._session.campaign, item))
        if column == NAME and role == _CHECK:
            return (Qt.CheckState.Checked if item.equipped else Qt.CheckState.Unchecked).value
        return None

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if not index.isValid() or self.who is None or (role == _EDIT and value == index.data()):
            return False
        who, item = self.who.id, self.items[index.row()]
        if role == _CHECK:
            equipped = Qt.CheckState(value) == Qt.CheckState.Checked
            return self._session.do(EditItem(who=who, item=item.id, equipped=equipped))
        try:
            return self._session.do(*validated(lambda: [self._edit(who, item, index.column(), value)]))
        except Refusal as refusal:
            self._session.refuse(refusal)
            return False

    def _edit(self, who: str, item: Item, column: int, text: str) -> Action:
        session, change = self._session, dict[str, object]()
        if column == NAME:
            change["known_as" if is_unidentified(session, who, item) else "name"] = text
        elif column == PLACE:
            change["place"] = text.lower()
        elif column == CHARGES:
            change["charges"] = whole_number(session, "Charges", text, MAX_CHARGES, item.charges or 0)
        elif (left := whole_number(session, "Quantity", text or "?", MAX_QUANTITY, item.quantity) or 0) < item.quantity:
            return RemoveItem(who=who, item=item.id, quantity=item.quantity - left)
        else:
            change["quantity"] = left
        return EditItem.model_validate({"who": who, "item": item.id} | change)
