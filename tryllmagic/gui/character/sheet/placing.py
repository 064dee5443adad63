"""Where each entry stands, and the strokes that paint it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QPainter

from tryllmagic.gui.character.sheet.entry import Shown
from tryllmagic.gui.widgets import icons, paint
from tryllmagic.gui.widgets.face import draw_face
from tryllmagic.gui.widgets.theme import kept, px

Stroke = Callable[[QPainter], object]
COLUMN, _BETWEEN_COLUMNS, _BETWEEN_SECTIONS = 216, 22, 7
_LINE, _ROW, _GAP, _ICON, _TILES_ACROSS = 17, 22, 6, 14, 3
_MOST_COLUMNS = 3
_WITHIN = ("typed", "link")


class Spot(NamedTuple):
    area: QRect
    field: QRect  # where an editor opens
    strokes: list[Stroke]  # from the corner of its section
    pencil: QRect | None = None  # shown under the pointer, where a click would roll


class Block(NamedTuple):
    """A section in its place."""

    shown: tuple[Shown, ...]
    area: QRect
    spots: list[Spot]  # from its own corner


def _words(area: QRect, text: str, tone: str, role: str = "body", bold: bool = False, right: bool = False) -> Stroke:
    return partial(paint.words, area=QRect(area), text=text, tone=tone, role=role, bold=bold, right=right)


def _paragraph(line: QRect, text: str, tone: str, role: str = "body", bold: bool = False) -> tuple[Stroke, int]:
    """And the height that it adds to one line."""
    added = paint.added_height(text, line.width(), role, bold)
    return partial(paint.paragraph, line=QRect(line), text=text, tone=tone, role=role, bold=bold), added


def _centred(area: QRect, text: str, tone: str, role: str, bold: bool = False) -> Stroke:
    spare = max(0, area.width() - paint.width_of(text, role, bold))
    return _words(area.adjusted(spare // 2, 0, 0, 0), text, tone, role, bold)


def _icon(x: int, line: QRect, name: str, tone: str = "muted", side: int = _ICON) -> Stroke:
    return partial(icons.draw, area=QRect(x, line.y(), px(side), line.height()), name=name, tone=tone)


class _Setter:
    """Sets one section from the top down. What follows a portrait stands beside it."""

    def __init__(self, width: int) -> None:
        self.spots: list[Spot] = []
        self._width, self._y, self._beside = width, 0, QRect()

    @property
    def height(self) -> int:
        return max(self._y, self._beside.height())

    def set(self, section: Sequence[Shown]) -> None:
        pairs: list[tuple[Shown, Shown | None]] = []
        for shown in section:
            if shown.look in _WITHIN:
                pairs[-1] = pairs[-1][0], shown
            else:
                pairs.append((shown, None))
        for look, grouped in groupby(pairs, lambda pair: pair[0].look):
            run = list(grouped)
            if look == "tile":
                self._tiles(run)
            elif look == "words":
                self._flow([shown for shown, _ in run])
            else:
                if look == "bar" and (run[1:] or not self._bar_fits(run[0][0])):
                    self._clear()
                for pair in run:
                    getattr(self, f"_{look}")(*pair)

    def _line(self, height: int) -> QRect:
        left = self._beside.width() + px(10) if self._beside.isValid() else 0
        return QRect(left, self._y, self._width - left, px(height))

    def _clear(self) -> None:
        if self._beside.isValid():
            self._y, self._beside = self.height + px(3), QRect()

    def _put(self, area: QRect, strokes: list[Stroke], field: QRect | None = None, pencil: QRect | None = None) -> None:
        self.spots.append(Spot(area, field or area, strokes, pencil))
        self._y = max(self._y, area.bottom() + 1)

    def _portrait(self, shown: Shown, _: None) -> None:
        side = min(px(96), max(px(56), (self._width - px(20)) // 3))
        self._beside = area = QRect(0, 0, side, side * 6 // 5)
        self._put(area, [partial(draw_face, area=area, name=shown.title, portrait=shown.picture)])
        self._y = 0

    def _name(self, shown: Shown, _: None) -> None:
        line = self._line(27)
        role = next((r for r in ("title", "heading") if paint.width_of(shown.title, r, True) <= line.width()), "body")
        stroke, added = _paragraph(line, shown.title, "plain", role, bold=True)
        self._put(line.adjusted(0, 0, 0, added), [stroke], line)

    def _note(self, shown: Shown, _: None) -> None:
        line, role = self._line(19), "small" if shown.icon else "body"
        text = line.adjusted(px(_ICON + _GAP) * bool(shown.icon), 0, 0, 0)
        stroke, added = _paragraph(text, shown.title, shown.tone, role)
        strokes = [stroke, _icon(line.x(), line, shown.icon, shown.tone)] if shown.icon else [stroke]
        self._put(line.adjusted(0, 0, 0, added), strokes)

    def _flow(self, run: Sequence[Shown]) -> None:
        """Short phrases, as many on a line as fit."""
        line, dot = QRect(), paint.width_of(" · ", "small")
        for shown in run:
            width, strokes = paint.width_of(shown.title, "small"), []
            if dot + width <= line.width():
                strokes.append(_words(line, " · ", "muted", "small"))
                line = line.adjusted(dot, 0, 0, 0)
            else:
                line = self._line(_LINE)
            stroke, added = _paragraph(line, shown.title, shown.tone, "small")
            area = QRect(line.x(), line.y(), min(width, line.width()), line.height() + added)
            self._put(area, [*strokes, stroke], line)
            line = line.adjusted(width, 0, 0, 0)

    def _bar_fits(self, shown: Shown) -> bool:
        return paint.width_of(f"{shown.title}   {shown.value}", "small", True) <= self._line(0).width()

    def _bar(self, shown: Shown, _: None) -> None:
        area, earned = self._line(25), shown.tone == "good"
        line = QRect(area.x(), area.y() + px(1), area.width(), px(_LINE))
        gauge = QRectF(area.x(), line.bottom() + px(2), area.width(), px(4))
        strokes: list[Stroke] = [
            _words(line, shown.title, "muted", "small"),
            _words(line, shown.value, "good" if earned else "muted", "small", earned, right=True),
            partial(paint.bar, area=gauge, share=shown.share, tone=shown.tone),
        ]
        self._put(area, strokes)

    def _heading(self, shown: Shown, link: Shown | None) -> None:
        line = self._line(20)
        legend = _words(line, shown.value, "muted", "tiny", right=True)
        self._put(line, [_words(line, shown.title, "muted", "small", True), legend])
        if link:
            area = line.adjusted(line.width() - paint.width_of(link.title, "small") - px(16), 0, 0, 0)
            icon = _icon(area.x(), area, link.icon, side=12)
            self._put(area, [icon, _words(area, link.title, "muted", "small", right=True)])

    def _typed(self, middle: QPoint, mark: Shown) -> None:
        area = QRect(0, 0, paint.width_of(mark.title, "tiny") + px(10), px(16))
        area.moveCenter(middle)
        edge = partial(paint.rounded, area=QRectF(area), fill=None, edge="warn", radius=px(8))
        self._put(area, [edge, _centred(area, mark.title, "warn", "tiny")])

    def _tiles(self, run: Sequence[tuple[Shown, Shown | None]]) -> None:
        self._clear()
        pitch = (self._width + px(_GAP)) / _TILES_ACROSS
        height = px(46 + (17 if any(mark for _, mark in run) else 14 * any(shown.aside for shown, _ in run)))
        top = self._y + px(4)
        for at, (shown, mark) in enumerate(run):
            row, column = divmod(at, _TILES_ACROSS)
            area = QRect(round(column * pitch), top + row * (height + px(_GAP)), round(pitch) - px(_GAP), height)
            title, value, foot = (
                QRect(area.x(), area.y() + px(y), area.width(), px(h)) for y, h in ((4, 16), (19, 24), (42, 15))
            )
            strokes = [_centred(value, shown.value, "plain", "heading", True)]
            if shown.icon:
                left = title.center().x() - (paint.width_of(shown.title, "tiny") + px(15)) // 2
                strokes.append(_icon(left, title, shown.icon, side=12))
                title.setLeft(title.left() + px(15))
            strokes.append(_centred(title, shown.title, "muted", "tiny"))
            foot.adjust(-1, 0, 1, 0)
            if fitting := [each for each in shown.aside if paint.width_of(each, "tiny") <= foot.width()]:
                strokes.append(_centred(foot, fitting[0], "muted", "tiny"))
            self._put(area, strokes, value, QRect(area.right() - px(21), area.y(), px(22), px(22)))
            if mark:
                self._typed(foot.center() + QPoint(0, px(1)), mark)

    def _score(self, shown: Shown, _: None) -> None:
        """With all that it gives."""
        line = self._line(_LINE).translated(0, px(3))
        text = line.adjusted(px(102), px(4), -px(22), px(4))
        asides = _Setter(text.width())
        asides._flow([Shown("words", each, tone="muted") for each in shown.aside])
        area = QRect(line.x(), line.y(), line.width(), max(px(32), asides.height + px(8)))
        text.moveTop(area.y() + (area.height() - asides.height) // 2)
        title, value = (QRect(px(x), area.y(), px(w), area.height()) for x, w in ((9, 28), (36, 62)))
        strokes: list[Stroke] = [
            _words(title, shown.title, "muted", "small"),
            _centred(value, shown.value, "plain", "heading", True),
            partial(paint_strokes, origin=text.topLeft(), strokes=[e for spot in asides.spots for e in spot.strokes]),
        ]
        self._put(area, strokes, value, QRect(area.right() - px(23), area.y(), px(24), area.height()))

    def _row(self, shown: Shown, mark: Shown | None) -> None:
        line = self._line(_ROW)
        icon = QRect(line.right() + 1 - px(_ICON), line.y(), px(_ICON), line.height())
        room = line.adjusted(0, 0, -px(_ICON + 8) * bool(shown.icon), 0)
        first, dot, last = shown.value.rpartition(" · ")  # the last figure stands out
        last_width = min(paint.width_of(last, bold=True), room.width() * 3 // 5)
        value = room.adjusted(room.width() - last_width, 0, 0, 0)
        value_stroke, added = _paragraph(value, last, "plain", bold=True)
        room.setRight(value.left() - 1)
        strokes = [value_stroke, _words(room, first + dot, "muted", right=True)]
        strokes += [_icon(icon.x(), line, shown.icon)] if shown.icon else []
        room.setRight(room.right() - paint.width_of(first + dot) - px(8))
        middle = QPoint(room.right() - px(26), line.center().y())
        room.setRight(room.right() - px(60) * bool(mark))
        stroke, more = _paragraph(room, shown.title, shown.tone)
        strokes.append(stroke)
        added, aside = max(added, more), " · ".join(shown.aside)
        room.setLeft(room.left() + paint.width_of(shown.title) + px(_GAP))
        if paint.width_of(aside, "tiny") <= room.width():
            strokes.append(_words(room, aside, "muted", "tiny"))
        elif aside:
            stroke, more = _paragraph(line.translated(0, px(15) + added), aside, "muted", "tiny")
            strokes.append(stroke)
            added += px(14) + more
        field = line.adjusted(line.width() - max(px(80), last_width + px(30)), 0, 0, 0)
        self._put(line.adjusted(0, 0, 0, added), strokes, field, icon.adjusted(-px(4), 0, px(4), 0))
        if mark:
            self._typed(middle, mark)


def paint_strokes(painter: QPainter, origin: QPoint, strokes: Sequence[Stroke]) -> None:
    painter.translate(origin)
    for stroke in strokes:
        stroke(painter)
    painter.translate(-origin)


def columns_in(width: int) -> int:
    return min(_MOST_COLUMNS, max(1, (width + px(_BETWEEN_COLUMNS)) // px(COLUMN + _BETWEEN_COLUMNS)))


def _corners(heights: Sequence[int], limit: int) -> list[tuple[int, int]]:
    """The column and the top of each section, where none is to run past the limit."""
    corners, column, y = [], 0, 0
    for height in heights:
        if y and y + height > limit:
            column, y = column + 1, 0
        corners.append((column, y))
        y += height + px(_BETWEEN_SECTIONS)
    return corners


@kept(96)  # people of one class and level have many alike
def _set(section: tuple[Shown, ...], width: int) -> _Setter:
    (setter := _Setter(width)).set(section)
    return setter


@kept(32)  # a DM goes to and fro between the same few
def place(sections: tuple[tuple[Shown, ...], ...], left: int, top: int, room: int) -> tuple[list[Block], list[Spot]]:
    """In as many columns as fit, and those as even as can be. Each entry has one of the spots."""
    columns, between = columns_in(room), px(_BETWEEN_COLUMNS)
    width = (room + between) // columns - between
    setters = [_set(section, width) for section in sections]
    heights = [setter.height for setter in setters]
    limit = max(*heights, sum(heights) // columns)
    while (corners := _corners(heights, limit))[-1][0] >= columns:
        limit += px(12)
    blocks, spots = [], []
    for section, setter, (column, y) in zip(sections, setters, corners, strict=True):
        origin = QPoint(left + column * (width + between), top + y)
        blocks.append(Block(section, QRect(origin, QSize(width, setter.height)), setter.spots))
        for area, field, strokes, pencil in setter.spots:
            moved = pencil.translated(origin) if pencil else None
            spots.append(Spot(area.translated(origin), field.translated(origin), strokes, moved))
    return blocks, spots
