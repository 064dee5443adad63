"""A row that is painted whole, as a card."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter

from tryllmagic.gui.widgets import paint, theme
from tryllmagic.gui.widgets.pictures import Picture, album

Painter = Callable[[QPainter, QRect, Any], int]  # gives the height that it needs beyond the usual


def card_picture(
    card: Painter, shown: Any, selected: bool, size: QSize, expected: int, ratio: float, keep: bool
) -> Picture:
    """`size` is the usual one, and `expected` the height that it is likely to take."""
    width, usual = size.width(), size.height()

    def draw(painter: QPainter, height: int) -> int:
        if selected:
            paint.rounded(painter, QRectF(0, 1, width, height - 1), "selection")
        added = card(painter, QRect(8, 0, width - 16, usual), shown)
        if selected and usual + added != height:  # only what is drawn around it goes by its height
            painter.fillRect(0, 0, width, max(height, usual + added), theme.colour("card"))
            return draw(painter, usual + added)
        return usual + added

    return album.picture((card, shown, selected, usual) if keep else None, draw, width, expected, ratio)
