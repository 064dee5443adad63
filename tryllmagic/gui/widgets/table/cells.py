"""How wide a table's columns are, and what is drawn over its rows."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QRect,
    QRectF,
    QSignalBlocker,
    Qt,
)
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import (
    QTableView,
)

from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.table.model import Listing
from tryllmagic.gui.widgets.theme import colour, px

_NAMES_MEASURED, _FIGURES_MEASURED = 50, 16  # rows; a longer text further down runs on
FADE = 24  # the most that `fade_cut_rows` covers


def _wanted_width(listing: Listing[Any], at: int) -> int:
    column = listing.columns[at]
    width = px(column.width or column.wants)
    if column.widens:
        rows = range(min(len(listing.rows), _FIGURES_MEASURED if at else _NAMES_MEASURED))
        longest = max([paint.width_of(listing.cell(row, at).text, bold=True) for row in rows], default=0)
        width = min(max(width, longest + px(42 if column.tick else 30 if at else 34)), px(column.widens))
    return width


def column_widths(listing: Listing[Any], room: int, whole: int) -> list[int]:
    """0 for a spare column that has no room.

    That goes by the `whole` width, with any scroll bar: spare columns can lengthen rows, and so bring the bar.
    """
    columns = listing.columns
    if (key := ("wanted", px(100))) not in listing.derived:
        listing.derived[key] = [_wanted_width(listing, at) for at in range(len(columns))]
    widths: list[int] = list(listing.derived[key])
    for rank in sorted({column.spare for column in columns} - {0}, reverse=True):
        if sum(widths) + px(60 if rank == 1 else 10) > whole:
            widths = [0 if column.spare == rank else width for column, width in zip(columns, widths, strict=True)]
    open_ended = [at for at, column in enumerate(columns) if widths[at] and not column.width]
    left = room - sum(widths)
    if left > 0:
        for at in open_ended:
            widths[at] += left // len(open_ended)
    elif open_ended:
        # A column that has widened for a few long texts gives way first, unless it holds the names. Then come those
        # that take a share, and then the wide ones, as far as they stay readable.
        for at, column in enumerate(columns[1:], 1):
            if column.widens and widths[at]:
                widths[at] = max(px(column.width), widths[at] + min(0, room - sum(widths)))
        for shrinking in (open_ended, [at for at, width in enumerate(widths) if columns[at].width and width > px(100)]):
            short, whole = min(0, room - sum(widths)), sum(widths[at] for at in shrinking)
            for at in shrinking:
                widths[at] = max(widths[at] + short * widths[at] // whole, min(room, widths[at] * 3 // 5))
    return widths


def set_column_widths(view: QTableView, widths: Sequence[int]) -> bool:
    """One of 0 is hidden. True if any has changed."""
    if changed := [(at, width) for at, width in enumerate(widths) if width != view.columnWidth(at)]:
        with QSignalBlocker(view.horizontalHeader()):  # Qt would follow a moment later, with a second paint
            for at, width in changed:
                view.setColumnHidden(at, not width)
                view.setColumnWidth(at, width)
        view.updateGeometries()
        view.viewport().update()
    return bool(changed)


def draw_hint(painter: QPainter, area: QRect, text: str, focused: bool) -> None:
    """What an empty table says."""
    if focused:
        paint.rounded(painter, QRectF(area), None, "accent")
    painter.setPen(colour("muted"))
    painter.drawText(
        area.adjusted(16, 0, -16, 0), Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value, text
    )


def fade_cut_rows(painter: QPainter, view: QTableView) -> None:
    """A row that an edge runs through fades out, as a sign that there is more to scroll to."""
    width, height = view.viewport().width(), view.viewport().height()
    for edge, inward in ((0, 1), (height, -1)):
        if (row := view.rowAt(min(edge, height - 1))) < 0:
            continue
        top, tall = view.rowViewportPosition(row), view.rowHeight(row)
        seen, unseen = (top + tall, -top) if inward > 0 else (edge - top, top + tall - edge)
        if unseen > px(5) and tall < height:
            fade_edge(painter, width, edge, inward, min(seen, px(22)))


def fade_edge(painter: QPainter, width: int, edge: int, inward: int, depth: int) -> None:
    solid = colour("card")
    fade = QLinearGradient(0, edge + inward * min(depth - 1, px(6)), 0, edge + inward * (depth + px(4)))
    fade.setColorAt(0, solid)
    fade.setColorAt(1, QColor(solid.red(), solid.green(), solid.blue(), 0))
    painter.fillRect(QRect(0, min(edge, edge + inward * depth), width, depth), fade)
