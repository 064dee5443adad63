"""How wide the columns of someone's things are, and what is drawn in each row."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect

from tryllmagic.gui.gear.inventory.model import DOES, FIGURES, NAME, PLACE, TITLES, VALUE, WEIGHT, tone_of
from tryllmagic.gui.gear.kinds import PLACES, icon_of
from tryllmagic.gui.widgets import icons, paint, theme
from tryllmagic.gui.widgets.table.cell_rows import SetRow, set_text
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.widgets.typesetting import one_line
from tryllmagic.rules.items.in_brief import is_magical
from tryllmagic.rules.model.items import Item

Texts = tuple[str, ...]  # one for each column
Widths = tuple[int, ...]

HEIGHT = 25
_PADDING, _INSET, _ICON, _TICK_AND_ICON, _LEAST_FOR_DOES = 20, 8, 16, 50, 130


@theme.kept(8)
def _wanted(rows: tuple[Texts, ...]) -> Widths:
    wanted = []
    for column, title in enumerate(TITLES):
        longest = sorted({texts[column] for texts in rows}, key=len)[-4:]
        widths = [paint.width_of(title, "small", True), *map(paint.width_of, longest)]
        wanted.append(max(widths) + px(_PADDING + _TICK_AND_ICON * (column == NAME)) if any(longest) else 0)
    wanted[PLACE] = paint.width_of(PLACES["equipped"]) + px(_PADDING)
    return tuple(wanted)


def widths_for(rows: Sequence[Texts], room: int) -> Widths:
    """Where room is short, value goes first and then weight: the line under the table has them."""
    wanted = _wanted(tuple(rows))
    widths = list(wanted[:DOES])
    widths[NAME] = min(widths[NAME], room * 45 // 100)
    for spare in (VALUE, WEIGHT):
        if sum(widths) + min(wanted[DOES], px(_LEAST_FOR_DOES)) > room:
            widths[spare] = 0
    left = room - sum(widths)
    for_does = min(left, wanted[DOES]) if left >= px(_LEAST_FOR_DOES // 2) else 0
    more = left if not for_does else min(left - for_does, max(px(30), wanted[NAME] - widths[NAME]))
    widths[NAME] += more
    return *widths, max(0, left - more)


def row_of(item: Item, texts: Texts, widths: Widths) -> SetRow:
    tones = tuple([tone_of(item, column) for column in range(len(texts))])
    return _set(texts, tones, widths, item.equipped, icon_of(item), "magic" if is_magical(item) else "muted")


@theme.kept(256)
def _set(texts: Texts, tones: Texts, widths: Widths, equipped: bool, icon: str, icon_tone: str) -> SetRow:
    row, right = SetRow(height := px(HEIGHT), [], []), -_INSET
    for column, (text, tone, width) in enumerate(zip(texts, tones, widths, strict=True)):
        x, right = right + 2 * _INSET, right + width
        if text and width:
            if column == NAME:
                row.shapes.append(partial(paint.tick, area=QRect(x, 0, width, height), ticked=equipped))
                place = QRect(x + px(22), 0, px(_ICON), height)
                row.shapes.append(partial(icons.draw, area=place, name=icon, tone=icon_tone))
                x = place.right() + px(7)
            line = one_line(text, "body", False, right - x)
            row.texts.append(set_text(line, tone, False, right - line.width if column in FIGURES else x, 0, height))
    return row
