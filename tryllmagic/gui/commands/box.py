"""One box for everything."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from tryllmagic.gui import spells
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.buttons import ENTER
from tryllmagic.gui.widgets.cards import Card
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.layout import down
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.theme import px

if TYPE_CHECKING:
    from tryllmagic.gui.commands.suggestion import Suggestion
    from tryllmagic.gui.commands.suggestions import Suggester

_ROW = 30
_SEVERAL = "That could mean several things. Type more, or pick one with the arrow keys first."
_EXAMPLES = (
    "A name and a spell, by their first letters: vas fireb\n"
    "With targets, and the table's total: vas fireb guards 35 · bron cure ald\n"
    "Things and effects: pell wand fire · pell potion 7 · end bless · ald held 3 rounds\n"
    "Hit points: bron -7 · bron +1d8\n"
    "Rolls: 3d6 · ilya save spell -2 · ilya dex · pip locks · hrolf sword\n"
    "Foes: 4 orcs · 2d4 goblins · cleric 5 · derani 9 with a wand, 3 acolytes\n"
    "Also: -15 gp · equip dagger · drain guard · mem sleep · xp 500 · 3 days · note …\n"
    "Or any command in the menus: rest, print"
)


def _paint(painter: QPainter, area: QRect, suggestion: "Suggestion") -> int:
    """The price stands at the right, or underneath where both do not fit."""
    title, price, tone = suggestion.title, suggestion.price, suggestion.tone
    added = paint.paragraph(painter, area, title)
    if not price or paint.width_of(title) + paint.width_of(price, "small") + 16 <= area.width():
        paint.words(painter, area, price, tone, "small", right=True)
        price = ""
    does = " · ".join(
        filter(None, [suggestion.does, spelled("Shift+Enter for the table's dice") * bool(suggestion.in_panel)])
    )
    for text, ink in ((price, tone), (does, "muted")):
        if text:
            added += px(paint.LEADING)
            added += paint.paragraph(painter, area.translated(0, added), text, ink, "small")
    return added


class CommandBox(QuickField):
    def __init__(self, window: QWidget, suggester: Callable[[], "Suggester"], rest_focus: Callable[[], None]) -> None:
        super().__init__("Cast, roll or do anything", hint="Cast, roll or do anything")
        self._window, self._make_suggester, self._rest_focus = window, suggester, rest_focus
        self._came_from: QWidget | None = None
        self.panel = Card(window)
        self.panel.edge = "accent"
        self.panel.setFocusProxy(self)
        self.panel.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.panel.hide()
        self.textChanged.connect(self.renew)
        self.entered.connect(self._run)
        self.moved.connect(lambda rows: self.list.step(rows))

    @cached_property
    def _suggester(self) -> "Suggester":
        return self._make_suggester()

    @cached_property
    def list(self) -> Table["Suggestion"]:
        spoken = Column["Suggestion"](
            "Suggestion", lambda each: f"{each.title}: {each.price}" + f". {each.does}" * bool(each.does)
        )
        table = Table["Suggestion"]("Suggestions", [spoken], id, card=_paint, row_height=_ROW)
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        table.clicked.connect(lambda: self._run())
        table.rows_resized.connect(self._place_panel)
        self.panel.setLayout(layout := down(table))
        layout.setContentsMargins(6, 6, 6, 6)
        return table

    @property
    def line(self) -> "Suggestion | None":
        """What Enter would run."""
        return self.list.current if self.panel.isVisible() else None

    def take_focus(self) -> None:
        if not self.hasFocus():
            self._came_from = QApplication.focusWidget()
        self.setFocus()
        self.selectAll()
        self.renew()

    def renew(self) -> None:
        if not self.hasFocus():
            return
        found = self._suggester.suggest(self.text())
        self.list.empty = "Nothing matches." if self.text().strip() else _EXAMPLES
        self.list.show_rows(found, top=True)
        if found and found[0].loose:
            self.list.pick_none()
        self._place_panel()
        self.panel.show()
        self.panel.raise_()

    def _place_panel(self) -> None:
        width, room = min(px(600), self._window.width() - 16), self._window.rect()
        corner = self.mapTo(self._window, QPoint(0, self.height() + 4))
        height = self.list.verticalHeader().length() or px(_ROW) * (2 if self.text().strip() else 6)
        height = min(max(px(40), height) + 14, room.height() - corner.y() - 8)
        self.panel.setGeometry(min(corner.x(), room.width() - width - 8), corner.y(), width, height)

    def _run(self, in_panel: bool = False) -> None:
        if suggestion := self.list.current:
            self._leave()
            (suggestion.in_panel if in_panel and suggestion.in_panel else suggestion.run)()
            if isinstance(field := self._window.focusWidget(), QuickField):
                field.follow_an_enter()
        elif rows := self.list.rows.rows:
            self._suggester.session.tell(_SEVERAL if rows[1:] else spells.search.LOOSE, "warn")

    def _leave(self) -> None:
        back, self._came_from = self._came_from, None
        self.clearFocus()
        self.clear()
        if back and isValid(back) and back.isVisible() and back.window() is self._window:
            back.setFocus()
        else:
            self._rest_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        elif event.key() in ENTER and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._run(in_panel=True)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason or self.text():
            self.renew()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.panel.hide()
