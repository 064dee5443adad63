"""A list of gear being typed or pasted, beside how each part of it is understood."""

import re
from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from tryllmagic.gui import gear
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, check
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import Paragraphs
from tryllmagic.gui.widgets.layout import STRETCH, across, down, order_tabs, titled
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.character.load import pounds
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.buying import price, price_in_words
from tryllmagic.rules.items.catalogue import listed
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.items.gear_line import GearLine
from tryllmagic.rules.items.gear_lists import EXAMPLE, AddGear, equipping, read_list
from tryllmagic.rules.items.in_brief import with_charges, worth
from tryllmagic.rules.items.suiting import drawback
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character


def becomes(line: GearLine) -> Cell:
    if line.is_heading:
        return Cell("No item", "muted")
    return Cell(counted(line.item) if line.coins is None else coins_in_words(line.coins), bold=True)


def particulars(campaign: Campaign, line: GearLine, who: Character | None) -> Cell:
    if not line.name:
        return Cell("" if line.is_heading else "into the purse", "muted")
    item, row = line.item, line.row and listed(line.row.base)
    against = drawback(who, item) if who else ""
    parts = [
        against,
        "" if row else "not in the catalogue",
        f"as {item.base}" if row and not item.name.startswith(item.base) else "",
        "" if item.place == "carried" else item.place,
        f"{row.charges} charges" if row and row.charges and line.charges is None else "",
        with_charges(campaign, item.but(notes="")),
        pounds(item.weight * item.quantity) if item.weight else "",
        f"worth {worth(line.value * item.quantity)}" if line.value else "",
        f"noted: {line.notes}" if line.notes else "",
    ]
    return Cell(" · ".join(filter(None, parts)), "muted" if (row or line.value) and not against else "warn")


def with_another(text: str, name: str) -> str:
    """A list with one more of something."""
    lines = text.rstrip().splitlines()
    for at, line in enumerate(lines):
        if found := re.fullmatch(rf"{re.escape(name)}(?: ×(\d{{1,4}}))?", line):
            return "\n".join([*lines[:at], f"{name} ×{int(found[1] or 1) + 1}", *lines[at + 1 :]])
    return "\n".join([*lines, name])


class GearList(QWidget):
    """`who` may be someone who is still being made."""

    changed = Signal()

    def __init__(self, session: Session, who: Character | None = None, text: str = "", sells: bool = True) -> None:
        super().__init__()
        self._session, self._who, self._user = session, who, who
        self.lines: list[GearLine] = []
        self.field = Paragraphs("Things and money", text, f"{EXAMPLE}\n\nOr paste a whole list, as it stands.")
        self.equip = check("&Equip weapons, armour and what is worn", True)
        self.pays, self._priced = check("Pay for these"), Watch()
        self._browse = Button("Price list", self.turn_to_prices, why="All that is for sale, to pick from").small()
        self.preview = Table[tuple[int, GearLine]](
            "How it is understood", self._columns(), lambda row: row[0], takes_enter=False
        )
        self.preview.setSelectionMode(Table.SelectionMode.NoSelection)
        sides = across(space=14)
        sides.addWidget(titled(self.field), 1)
        self._right = down(self.preview)
        sides.addLayout(self._right, 2)
        self.setLayout(down(sides, across(self.equip, STRETCH, self.pays, self._browse, space=12), grow=sides))
        if not sells:
            self.pays.hide()
            self._browse.hide()
        self.pays.toggled.connect(self._read)
        self.field.textChanged.connect(self._read)
        self.equip.toggled.connect(self._read)
        self._read()

    @property
    def text(self) -> str:
        return self.field.toPlainText()

    def write(self, text: str) -> None:
        """With the cursor on a new line, so that what is typed next is a thing of its own."""
        self.field.setPlainText(f"{text}\n" if text else "")
        self.field.moveCursor(QTextCursor.MoveOperation.End)

    def suit(self, draft: Character) -> None:
        """What it remarks on follows the class of someone who is being made."""
        self._user = draft
        for table in list[Table[object]](self.findChildren(Table)):
            table.show_rows(table.rows.rows)

    def _read(self) -> None:
        self.preview.empty = "Each thing shows here as it is understood."
        try:
            self.lines = read_list(self._session.campaign, self.text)
        except Refusal as refusal:
            self.lines, self.preview.empty = [], refusal.reason
        if self.equip.isChecked():
            self.lines = equipping(self.lines, self._who)
        self.preview.show_rows(list(enumerate(self.lines)))
        self.preview.viewport().update()
        self.show_prices()
        self.changed.emit()

    def _columns(self) -> list[Column[tuple[int, GearLine]]]:
        """While shopping, a price is worth more than the words that were typed."""
        name = Column[tuple[int, GearLine]]("Becomes", lambda row: becomes(row[1]), 110, widens=180)
        rest = Column[tuple[int, GearLine]](
            "Details", lambda row: particulars(self._session.campaign, row[1], self._user)
        )
        if self.pays.isChecked():
            cost = Column[tuple[int, GearLine]]("Price", lambda row: price_in_words(price(row[1:])), 70, widens=110)
            return [name._replace(title="Thing"), cost, rest]
        return [Column("Typed", lambda row: Cell(row[1].typed, "muted"), 110, widens=180), name, rest]

    def show_prices(self) -> None:
        if self._priced.moved(self.pays.isChecked()):
            self.preview.show_rows(self.preview.rows.rows, self._columns())
        cost = price_in_words(price(self.lines))
        self.pays.setText(f"Pay {cost} for these" if cost else "Pay for these")

    @cached_property
    def price_list(self) -> "gear.price_list.PriceList":
        made = gear.price_list.PriceList(self._session.campaign, lambda: self._user, self)
        made.picked.connect(lambda name: self.write(with_another(self.text, name)))
        self._right.addWidget(made)
        order_tabs(self.window())
        return made

    def turn_to_prices(self) -> None:
        """Or back again."""
        browsing = not self.preview.isHidden()
        self.preview.setHidden(browsing)
        self.price_list.setVisible(browsing)
        self._browse.setText("My list" if browsing else "Price list")
        (self.price_list.search if browsing else self.field).setFocus()

    def action(self, who: str) -> AddGear:
        """Raises a Refusal for a list that is too long."""
        if len(self.text) > MAX_TEXT:
            raise Refusal(self.preview.empty)
        return AddGear(who=who, text=self.text, equip=self.equip.isChecked())
