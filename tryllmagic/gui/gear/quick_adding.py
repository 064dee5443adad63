"""The field that adds, buys and sells things in a few letters, and the list of what it takes them to mean."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from tryllmagic.gui import gear
from tryllmagic.gui.gear.gear_list import becomes, particulars
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.items.buying import Purchase, for_sale, payment, price, price_in_words, read_purchase
from tryllmagic.rules.items.catalogue import listed, names
from tryllmagic.rules.items.changes import split_plus
from tryllmagic.rules.items.gear_line import GearLine
from tryllmagic.rules.items.gear_lists import AddGear, equipping, read_gear
from tryllmagic.rules.items.purse import purse_change
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.rules.model.character import Character
from tryllmagic.search import Finder

if TYPE_CHECKING:
    from tryllmagic.rules.items.selling import Offer, Sale

_MOST_MATCHES = 30


class _Match(NamedTuple):
    line: GearLine
    key: int


class _Owned(NamedTuple):
    offer: "Offer"
    cells: tuple[Cell, Cell, Cell]
    key: int


@cache
def _finder() -> Finder:
    return Finder(names())


def _like(line: GearLine) -> list[GearLine]:
    words, every = split_plus(line.name if line.row is None else line.row.name)[0], list(names())
    found = _finder().find(words) or _finder().find(words.removesuffix("s"))
    rows = [row.item for at in found[:_MOST_MATCHES] if (row := listed(every[at]))]
    return [line.as_row(row) for row in rows if row != line.row]


class QuickAdding(QObject):
    """The first row is the text as it stands, so that Enter never takes a guess."""

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._several = session, False
        self._purchase: Purchase | None = None
        self._sale: Sale | None = None
        self.field = QuickField("Add things", hint="Add: dagger +1, buy 6 darts, sell rope", most=MAX_TEXT + 1)
        self.matches = Table[_Match | _Owned](
            "What would be added or sold",
            [
                Column("Add", self._what, 150, widens=260),
                Column("Price", self._price, 70, widens=110),
                Column("Details", self._details),
            ],
            lambda match: match.key,
        )
        self.matches.horizontalHeader().hide()
        self.field.textChanged.connect(self._read)
        self.field.entered.connect(self.add)
        self.matches.chosen.connect(self.add)
        self.matches.picked.connect(self.changed)

    @staticmethod
    def _what(row: _Match | _Owned) -> Cell:
        return row.cells[0] if isinstance(row, _Owned) else becomes(row.line)

    @staticmethod
    def _price(row: _Match | _Owned) -> Cell:
        return row.cells[1] if isinstance(row, _Owned) else Cell(price_in_words(price([row.line])))

    def _details(self, row: _Match | _Owned) -> Cell:
        session = self._session
        return row.cells[2] if isinstance(row, _Owned) else particulars(session.campaign, row.line, session.who)

    @property
    def typing(self) -> bool:
        return bool(self.field.text().strip())

    @property
    def advice(self) -> str:
        if self._sale:
            return gear.selling.advice(row.offer if isinstance(row := self.matches.current, _Owned) else None)
        if self._purchase and self._chosen():
            if cost := price_in_words(self._purchase.cost(self._chosen())):
                return spelled(f"Enter pays {cost}. For another price, end with “for 5 gp”.")
            return "It has no price. To pay one, end with “for 5 gp”."
        if self._purchase and self.matches.rows.rows:
            return spelled("↓ picks one, and Enter buys it.")
        if len(self.matches.rows.rows) < 2:
            return spelled("Enter adds it.") if self.matches.rows.rows else ""
        return (
            spelled("Enter adds them all.")
            if self._several
            else spelled("Enter adds the one that is highlighted. ↓ picks another.")
        )

    def _chosen(self) -> list[GearLine]:
        matches = self.matches.rows.rows if self._several else filter(None, [self.matches.current])
        return [match.line for match in matches if isinstance(match, _Match)]

    def renew(self) -> None:
        """What is owned, or suits its owner, may change while it is typed, as by an undo."""
        if self._sale:
            self._read()
        elif self.typing:
            self.matches.show_rows(self.matches.rows.rows)

    def _read(self) -> None:
        from tryllmagic.rules.items.selling import read_sale  # late

        session, who, text = self._session, self._session.who, self.field.text()
        if who and text.strip() and any(mark in text.strip() for mark in "\n\r\t"):
            self.field.clear()
            gear.adding.add_things(session, who, text)
            return
        self.matches.empty, lines = "Name a thing, or a sum of money.", []
        self._purchase = self._sale = None
        try:
            if who and (sale := read_sale(session.campaign, who, text)):
                self._show_sale(who, sale)
                return
            self._purchase = read_purchase(text)
            text = self._purchase.things if self._purchase else text
            if who and purse_change(who, text):
                self.matches.empty = spelled("Enter changes the purse.")
            else:
                lines = read_gear(session.campaign, text)
        except Refusal as refusal:
            self.matches.empty = refusal.reason
        self._several = len(lines) > 1
        if self._purchase and not text:
            lines = [equipping([line], who)[0] for line in for_sale()]
        elif len(lines) == 1 and lines[0].name and not lines[0].spells:
            lines = [equipping([line], who)[0] for line in (lines[0], *_like(lines[0]))]
        else:
            lines = equipping(lines, who)
        mode = Table.SelectionMode
        self.matches.clearSelection()
        self.matches.setSelectionMode(mode.NoSelection if self._several else mode.SingleSelection)
        self.matches.show_rows([_Match(line, at) for at, line in enumerate(lines)], top=True)
        if self._purchase and not text:
            self.matches.pick_none()
        self.changed.emit()

    def _show_sale(self, who: Character, sale: "Sale") -> None:
        self._sale, self._several = sale, False
        rows = [_Owned(offer, gear.selling.cells(who, offer), at) for at, offer in enumerate(sale.offers)]
        self.matches.clearSelection()
        self.matches.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.matches.show_rows(rows, top=True)
        if not sale.sure:
            self.matches.pick_none()
        self.changed.emit()

    def step(self, rows: int) -> None:
        if not self._several:
            self.matches.step(rows)

    def add(self) -> None:
        session, who, match, text = self._session, self._session.who, self.matches.current, self.field.text()
        if who is None:
            return
        text = self._purchase.things if self._purchase else text
        paying = payment(who.id, self._purchase.cost(self._chosen())) if self._purchase else []
        action: Action | None
        if isinstance(match, _Owned):
            action = match.offer.action(who)
        else:
            action = purse_change(who, text) or (
                match and (AddGear(who=who.id, text=text) if self._several else match.line.action(who))
            )
        if action and session.do(action, *paying):
            self.field.setFocus()
            self.field.clear()
