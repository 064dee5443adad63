"""The rounded surfaces that everything stands on."""

from functools import cached_property

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QLayout, QWidget

from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.layout import laid_out_once
from tryllmagic.gui.widgets.theme import colour

PAD = 12
_CLEAR = 5  # of the edge and its corners


def _draw(widget: QWidget, wanted: QRect, edge: str = "border") -> None:
    whole = widget.rect()
    with QPainter(widget) as painter:
        if whole.adjusted(_CLEAR, _CLEAR, -_CLEAR, -_CLEAR).contains(wanted):
            painter.fillRect(wanted, colour("card"))  # a tenth of the time
        else:
            paint.smooth(painter)
            paint.rounded(painter, QRectF(whole), "card", edge, 8)


class Card(QWidget):
    edge = "border"  # the name of a colour

    def paintEvent(self, event: QPaintEvent) -> None:
        _draw(self, event.rect(), self.edge)


class Dock(QDockWidget):
    """A card that is dragged by its first row."""

    def __init__(self, title: str, window: QWidget) -> None:
        super().__init__(title, window)
        self.setObjectName(title)
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetMovable)

    @cached_property
    def inside(self) -> QWidget:
        """The parent for what is slow to move: Qt styles a widget and all in it anew each time it gets another."""
        return QWidget(self)

    @property
    def furnished(self) -> bool:
        return self.widget() is not None

    def furnish(self, head: QLayout, body: QLayout, pad: int = PAD) -> None:
        head.setContentsMargins(PAD, 8, PAD, 4)
        body.setContentsMargins(pad, 2, pad, 8)
        with laid_out_once(self):
            self.setTitleBarWidget(title := QWidget(self))
            self.setWidget(self.inside)
            title.setLayout(head)
            self.inside.setLayout(body)

    def paintEvent(self, event: QPaintEvent) -> None:
        _draw(self, event.rect())
