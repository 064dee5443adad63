"""The hoard of a prepared encounter, beside how each part of it is understood."""

from PySide6.QtGui import QTextCursor

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.gear.gear_list import becomes
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Paragraphs
from tryllmagic.gui.widgets.keys import GO_KEY, spelled
from tryllmagic.gui.widgets.layout import across, titled
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import note, short
from tryllmagic.rules.encounter.preparing import Prepare
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.gear_line import GearLine
from tryllmagic.rules.items.hoard_text import EXAMPLE, as_rolled, has_dice, read_hoard
from tryllmagic.rules.items.in_brief import price_each, with_charges
from tryllmagic.rules.items.prices import NO_PRICE
from tryllmagic.rules.items.treasure_types import NOTHING_ROLLED
from tryllmagic.rules.model.encounter import Prepared

_ABOUT = "Treasure that no foe carries. Players see none of it until you hand it out after the fight."
_WORTH = "“Worth 50 gp” means each, unless you add “in all”. To price magic, write “dagger +1 worth 400 gp”."
_TYPES = " “Treasure type F” is rolled from the book's table."
_DICE = " Dice show their average here. They and treasure types are rolled as the encounter starts, or now."

_Row = tuple[int, GearLine]


class HoardDialog(ActionDialog):
    keeps_typing = True

    def __init__(self, session: Session, prepared: Prepared) -> None:
        super().__init__(session, f"Hoard: {short(prepared.name, 50)}", "Save", _ABOUT, 900, 460)
        self._prepared = prepared
        self.field = Paragraphs("Treasure", prepared.hoard, f"{EXAMPLE}\n\nOr paste it from the module.")
        self.field.moveCursor(QTextCursor.MoveOperation.End)
        columns = [
            Column[_Row]("Becomes", lambda row: becomes(row[1]), wants=170),
            Column[_Row]("Worth", self._worth, 110),
            Column[_Row]("Details", self._details),
        ]
        self.preview = Table("How it is understood", columns, lambda row: row[0], takes_enter=False)
        self.preview.setSelectionMode(Table.SelectionMode.NoSelection)
        self.preview.empty = "Each thing shows here as it is understood."
        self.advice = note(_WORTH)
        sides = across(space=14)
        sides.addWidget(titled(self.field), 2)
        sides.addWidget(self.preview, 3)
        self.add(sides, self.advice, grow=sides)
        self.roll = self.add_button("&Roll it now", self._roll, left=True)
        self.go.show_as(look="primary", why=spelled(GO_KEY))
        self.field.textChanged.connect(self.refresh)

    def _roll(self) -> None:
        """As a typed change, which the field can undo."""
        dice = TableDice(self.session.document.random)
        rolled = as_rolled(self.field.toPlainText(), lambda each: each.roll(dice, "Treasure"))
        if rolled.strip(" ,\n"):
            self.field.selectAll()
            self.field.insertPlainText(rolled)
        else:
            self.complain(NOTHING_ROLLED)

    @staticmethod
    def _worth(row: _Row) -> Cell:
        words = price_each(row[1].item) if row[1].name else ""
        return Cell(words, "muted" if words == NO_PRICE else "plain")

    def _details(self, row: _Row) -> Cell:
        line = row[1]
        return Cell(with_charges(self.session.campaign, line.item.but(notes="")) if line.name else "", "muted")

    def steps(self) -> list[Action]:
        return [Prepare(name=self._prepared.name, hoard=self.field.toPlainText())]

    def foresee(self, scene: Scene | None) -> None:
        text = self.field.toPlainText() if scene else ""
        self.preview.show_rows(list(enumerate(read_hoard(self.session.campaign, text))))
        self.roll.setEnabled(to_roll := has_dice(text))
        self.advice.show_text(_WORTH + (_DICE if to_roll else _TYPES))


def edit_hoard(session: Session) -> None:
    if prepared := session.prepared:
        dialog = HoardDialog(session, prepared)
        dialog.start(dialog.field)
