"""A row of cells, set once and then drawn as often as it is wanted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QStaticText

from tryllmagic.gui.widgets import icons, paint, theme
from tryllmagic.gui.widgets.table.model import Listing
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.widgets.typesetting import Line, folded, one_line, width_of

_Text = tuple[QFont, QColor, int, int, QStaticText]


class SetRow(NamedTuple):
    height: int
    shapes: list[Callable[[QPainter], object]]
    texts: list[_Text]

    def draw(self, painter: QPainter) -> None:
        for shape in self.shapes:
            shape(painter)
        last_font = last_ink = None
        for font, ink, x, y, text in self.texts:
            if font is not last_font:
                painter.setFont(last_font := font)
            if ink is not last_ink:
                painter.setPen(last_ink := ink)
            painter.drawStaticText(x, y, text)


def set_text(line: Line, tone: str, bold: bool, x: int, top: int, height: int) -> _Text:
    return theme.font("body", bold), theme.colour(tone), x, top + (height - line.height + 1) // 2, line.text


@theme.kept(1024)
def _set_cell(
    left: int,
    width: int,
    height: int,
    boxed: bool,
    drops: bool,
    text: str,
    tone: str,
    bold: bool,
    ticked: bool | None,
    icon: str,
    stressed: str,
) -> SetRow:
    row, x, right = SetRow(height, [], []), left + 8, left + width - 4
    if boxed and text:
        box = QRectF(left + 2, 2, width - 6, height - 3)
        row.shapes.append(partial(paint.rounded, area=box, fill="field", edge="edge", radius=4))
    if ticked is not None:
        row.shapes.append(partial(paint.tick, area=QRect(x, 0, width, height), ticked=ticked))
        x += px(22)
    if drops and text:
        row.shapes.append(partial(paint.chevron, centre=QPointF(right - 1 - px(10), (height + 1) // 2)))
        right -= px(20)
    if icon:
        row.shapes.append(partial(icons.draw, area=QRect(x, 0, px(14), height), name=icon))
        x += px(22)
    if stressed and width_of(text) + px(12) <= right - x:
        for part, words in enumerate(text.partition(stressed)):
            line = one_line(words, "body", part == 1, right - x)
            row.texts.append(set_text(line, tone, part == 1, x, 0, height))
            x += line.width
    elif text:
        for at, line in enumerate(folded(text, "body", bold, right - x)):
            row.texts.append(set_text(line, tone, bold, x, at * px(paint.LEADING), height))
        return SetRow(height + (len(row.texts) - 1) * px(paint.LEADING), row.shapes, row.texts)
    return row


def set_row(listing: Listing[Any], row: int, widths: tuple[int, ...], height: int) -> SetRow:
    """It is taller than `height` where a long text runs on."""
    if (found := listing.derived.get(key := (row, widths, theme.look()))) is None:
        found = listing.derived[key] = _set_row(listing, row, widths, height)
    return cast(SetRow, found)


def _set_row(listing: Listing[Any], row: int, widths: Sequence[int], height: int) -> SetRow:
    left, tallest, shapes, texts = 0, height, [], []
    for at, (column, width) in enumerate(zip(listing.columns, widths, strict=False)):
        if width:
            text, tone, _, bold, ticked, _, icon, stressed = listing.cell(row, at)
            boxed, drops = bool(column.prompt), bool(column.choices)
            cell = _set_cell(left, width, height, boxed, drops, text, tone, bold, ticked, icon, stressed)
            shapes += cell.shapes
            texts += cell.texts
            left, tallest = left + width, max(tallest, cell.height)
    return SetRow(tallest, shapes, texts)
