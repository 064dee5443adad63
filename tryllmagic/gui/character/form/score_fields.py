"""The six ability scores, and exceptional Strength."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, QRegularExpression
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.character.form.sheet_fields import SheetFields, write
from tryllmagic.gui.session.shorthand import as_percentile
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.layout import evenly, show_titled
from tryllmagic.rules.character.scores import two_figures
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import ABILITIES


class ScoreFields(QWidget):
    def __init__(self, who: Character) -> None:
        super().__init__()
        self.numbers = SheetFields(who)
        strength, *others = map(self.numbers.make, ABILITIES)
        self.exceptional = Field("Exceptional", two_figures(who.exceptional_str), "18/xx")
        self.exceptional.setValidator(QRegularExpressionValidator(QRegularExpression("100|[0-9]{0,2}"), self))
        self.setLayout(evenly(strength, self.exceptional, *others))
        strength.installEventFilter(self)

    @property
    def watched(self) -> list[QWidget]:
        return [*self.numbers.values(), self.exceptional]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """So that 18/76 can be typed as it is written."""
        stroke = event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.text() == "/"
        if stroke and self.exceptional.isVisible():
            self.exceptional.setFocus()
            self.exceptional.selectAll()
        return stroke

    def show_exceptional(self, percentile: int | None) -> None:
        write(self.exceptional, two_figures(percentile))

    def follow(self, draft: Character, offered: bool = True) -> None:
        show_titled(self.exceptional, offered and draft.strength == 18)

    def entered(self) -> dict[str, Any]:
        digits = as_percentile(self.exceptional.text())
        return self.numbers.entered() | {"exceptional_str": int(digits or 0) or None}
