"""The titles over a table's columns."""

from collections.abc import Callable, Container, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.theme import colour, px


class Header(QHeaderView):
    """Qt's own asks the model a dozen questions about each title, whenever it is measured or painted."""

    def __init__(self, table: QWidget, titles: Callable[[], Sequence[str]], to_the_right: Container[int] = ()) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._titles, self._to_the_right = titles, to_the_right
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def sizeHint(self) -> QSize:
        return QSize(1, px(15) + 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height() - 1
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("card"))
            painter.fillRect(0, height, self.length(), 1, colour("border"))
            for at, title in enumerate(self._titles()):
                if width := self.sectionSize(at):
                    right = at in self._to_the_right
                    place = QRect(self.sectionViewportPosition(at) + 8, 0, width - (16 if right else 10), height)
                    paint.words(painter, place, title, "muted", "small", True, right)
