"""One box for everything."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from tryllmagic.gui.models.rows import Column
from tryllmagic.gui.suggestions import Suggester, Suggestion
from tryllmagic.gui.theme import px
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.cards import Card
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.layout import down
from tryllmagic.gui.widgets.table import Table

_ROW = 30
_EXAMPLES = (
    "A name and a spell, by their first letters: vas fireb\nHit points: bron -7\n"
    "Also: drain guard · mem sleep · xp 500 · 3 days · note …\nOr any command in the menus: rest, print"
)


def _paint(painter: QPainter, area: QRect, suggestion: Suggestion) -> None:
    room = max(area.width() // 3, area.width() - paint.width_of(suggestion.title) - 16)
    used = paint.words(
        painter, area.adjusted(area.width() - room, 0, 0, 0), suggestion.price, suggestion.tone, "small", right=True
    )
    paint.words(painter, area.adjusted(0, 0, -used - 12, 0), suggestion.title)


class CommandBox(QuickField):
    def __init__(self, window: QWidget, suggester: Suggester, rest_focus: Callable[[], None]) -> None:
        super().__init__("Cast, find or do anything", hint="Cast, find or do anything")
        self._window, self._suggester, self._rest_focus = window, suggester, rest_focus
        self._came_from: QWidget | None = None
        self.panel = Card(window)
        self.panel.edge = "accent"
        self.panel.setFocusProxy(self)
        self.panel.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.panel.hide()
        self.textChanged.connect(self.renew)
        self.entered.connect(self._run)
        self.escaped.connect(self._leave)
        self.moved.connect(lambda rows: self.list.step(rows))

    @cached_property
    def list(self) -> Table[Suggestion]:
        spoken = Column[Suggestion]("Suggestion", lambda each: f"{each.title}: {each.price}")
        table = Table[Suggestion]("Suggestions", [spoken], id, card=_paint, row_height=_ROW)
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        table.clicked.connect(self._run)
        self.panel.setLayout(layout := down(table))
        layout.setContentsMargins(6, 6, 6, 6)
        return table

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
        width = min(px(560), self._window.width() - 16)
        corner = self.mapTo(self._window, QPoint(0, self.height() + 4))
        rows = len(found) or (2 if self.text().strip() else 3)
        self.panel.setGeometry(
            min(corner.x(), self._window.width() - width - 8), corner.y(), width, max(px(40), px(_ROW) * rows) + 14
        )
        self.panel.show()
        self.panel.raise_()

    def _run(self) -> None:
        if suggestion := self.list.current:
            self._leave()
            suggestion.run()

    def _leave(self) -> None:
        back, self._came_from = self._came_from, None
        self.clearFocus()
        self.clear()
        if back and isValid(back) and back.isVisible() and back.window() is self._window:
            back.setFocus()
        else:
            self._rest_focus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason or self.text():
            self.renew()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.panel.hide()
