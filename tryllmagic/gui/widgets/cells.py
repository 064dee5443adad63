"""How a table's cells are drawn."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from tryllmagic.gui.models.rows import Rows
from tryllmagic.gui.theme import colour, px
from tryllmagic.gui.widgets import paint


def draw_cells(painter: QPainter, model: Rows[Any], row: int, line: QRect, places: Sequence[tuple[int, int]]) -> None:
    """`places` are the left edge and width of each column."""
    top, height = line.y(), line.height()
    for at, (left, width) in enumerate(places):
        if not width:
            continue
        cell, area = model.cell(row, at), QRect(left + 8, top, width - 12, height)
        if cell.ticked is not None:
            paint.tick(painter, area, cell.ticked)
            area.setLeft(area.left() + px(22))
        if model.columns[at].choices:
            area.setRight(area.right() - paint.words(painter, area.adjusted(0, 0, -6, 0), "▾", "muted", right=True) - 8)
        paint.words(painter, area, cell.text, cell.tone, bold=cell.bold)


def draw_hint(painter: QPainter, area: QRect, text: str, focused: bool) -> None:
    """What an empty table says."""
    if focused:
        paint.rounded(painter, QRectF(area), None, "accent")
    painter.setPen(colour("muted"))
    painter.drawText(
        area.adjusted(16, 0, -16, 0), Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value, text
    )
