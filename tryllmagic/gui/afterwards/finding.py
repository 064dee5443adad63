"""The line in which the DM adds treasure to the spoils."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.forms.dialog import validated
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.layout import down
from tryllmagic.gui.widgets.text import Label, short
from tryllmagic.rules.afterwards.treasure import AddTreasure
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.items.gear_line import GearLine
from tryllmagic.rules.items.hoard_text import EXAMPLE, has_dice, read_hoard
from tryllmagic.rules.items.in_brief import price_each
from tryllmagic.rules.items.treasure_types import names_a_type
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.rules.words import listing

_KEYS = "In the table, a name's first letter hands rows out, a number takes only some, and = sets a price."


def _in_words(line: GearLine) -> str:
    if line.coins is not None:
        return coins_in_words(line.coins)
    return counted(line.item) + f" ({price_each(line.item)})" * bool(line.value)


class Finding(QWidget):
    """Under the field stands how its words are understood or, while it is empty, the keys of the table above."""

    added = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.field = QuickField("Add treasure", hint=f"Add treasure: {EXAMPLE}", most=MAX_TEXT)
        self.advice = Label(_KEYS, "small", "muted", wrap=True)
        self.setLayout(down(self.field, self.advice, space=4))
        self.field.textChanged.connect(self._read)
        self.field.entered.connect(self.add)

    @property
    def typing(self) -> bool:
        return bool(self.field.text().strip())

    def _read(self) -> None:
        text = self.field.text()
        try:
            found = short(listing(map(_in_words, read_hoard(self._session.campaign, text))), 200)
        except Refusal as refusal:
            self.advice.show_text(refusal.reason, "harm")
            return
        about = "it, for about " * (not names_a_type(text))
        rolls = spelled("Enter rolls ") + about if has_dice(text) else spelled("Enter adds ")
        self.advice.show_text(f"{rolls}{found}." if found else _KEYS, "plain" if found else "muted")

    def add(self) -> None:
        try:
            self._session.play(validated(lambda: [AddTreasure(text=self.field.text())]))
        except Refusal as refusal:
            self.advice.show_text(refusal.reason, "harm")
            return
        self.field.clear()
        self.added.emit()
