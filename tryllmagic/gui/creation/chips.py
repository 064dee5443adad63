"""Races and classes to click on, marked by what the scores allow."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QWidget

from tryllmagic.gui.widgets import paint, theme
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.text import caption, tip
from tryllmagic.gui.widgets.theme import colour, px

_ROW_WIDTH = 630


def _width(text: str) -> int:
    return paint.width_of(text, "small", True) + px(18)


class _Chip(QAbstractButton):
    """For the mouse. The keys have the field that it fills."""

    def __init__(self) -> None:
        super().__init__()
        self.against: Sequence[str] = ()
        self.chosen = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(_width(self.text()), px(23))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint.smooth(painter)
            fill = ("warn" if self.against else "accent") if self.chosen else "selection" if self.underMouse() else None
            dashes = Qt.PenStyle.DashLine if self.against and not self.chosen else Qt.PenStyle.SolidLine
            painter.setPen(
                QPen(colour(fill if self.chosen and fill else "muted" if self.against else "edge"), 1, dashes)
            )
            painter.setBrush(colour(fill or ("card" if self.against else "window")))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), px(11), px(11))
            painter.setFont(theme.font("small", self.chosen or not self.against))
            painter.setPen(colour("on_accent" if self.chosen else "muted" if self.against else "plain"))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class Chips(QWidget):
    def __init__(self, title: str, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._choose, self._chips, self._lines = choose, dict[str, _Chip](), down(space=4)
        self._rows: list[tuple[QHBoxLayout, list[_Chip]]] = []
        name = caption(title)
        name.setFixedSize(px(76), px(23))
        self.setLayout(across(down(name, STRETCH), self._lines, grow=self._lines, space=0))

    def offer(self, objections: Mapping[str, Sequence[str]], chosen: Callable[[str], bool]) -> None:
        """Each choice, with what the book has against it."""
        if list(objections) != list(self._chips):
            self._lay_out(list(objections))
        for text, chip in self._chips.items():
            if (chip.against, chip.chosen) != (objections[text], chosen(text)):
                chip.against, chip.chosen = objections[text], chosen(text)
                chip.setToolTip(tip("\n".join([*chip.against, "You can still choose it."] if chip.against else [])))
                chip.setAccessibleDescription(" ".join(chip.against))
                chip.update()
        self.setVisible(bool(objections))

    def _lay_out(self, texts: list[str]) -> None:
        """Chips are used again and never deleted, since PySide would keep a layout's items beyond their life."""
        self._chips, row, at, room = {}, -1, 0, 0
        for text in texts:
            if (width := _width(text)) > room:
                row, at, room = row + 1, 0, px(_ROW_WIDTH)
            self._chips[text] = self._chip_at(row, at)
            self._chips[text].setText(text)
            at, room = at + 1, room - width - 4
        for _, chips in self._rows:
            for chip in chips:
                chip.setVisible(chip in self._chips.values())

    def _chip_at(self, row: int, at: int) -> _Chip:
        if row == len(self._rows):
            self._rows.append((across(STRETCH, space=4), []))
            self._lines.addLayout(self._rows[row][0])
        layout, chips = self._rows[row]
        if at == len(chips):
            chips.append(chip := _Chip())
            chip.clicked.connect(lambda: self._choose(chip.text()))
            layout.insertWidget(at, chip)
        return chips[at]
