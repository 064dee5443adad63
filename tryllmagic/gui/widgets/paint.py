"""The shapes that panes and rows are painted with."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.theme import colour, px
from tryllmagic.gui.widgets.typesetting import folded, one_line
from tryllmagic.gui.widgets.typesetting import width_of as width_of

LEADING = 17
_BADGE_PAD, _BADGE_GAP, BADGE_PITCH = 7, 4, 21
_MOST_BADGE_ROWS = 3
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
_GEMS = {
    "obsidian": "#4b4660",
    "onyx": "#3a3d46",
    "black pearl": "#56677a",
    "blue sapphire": "#3f6fe8",
    "diamond": "#bfe3f2",
    "star ruby": "#d8365a",
}


def smooth(painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def words(
    painter: QPainter,
    area: QRect,
    text: str,
    tone: str = "plain",
    role: str = "body",
    bold: bool = False,
    right: bool = False,
) -> int:
    """One line, shortened to fit. Gives the width used."""
    if not text:
        return 0
    x, y, room, depth = area.x(), area.y(), area.width(), area.height()
    fitted, width, height = one_line(text, role, bold, room)
    painter.setFont(theme.font(role, bold))
    painter.setPen(colour(tone))
    painter.drawStaticText(x + room - width if right else x, y + (depth - height + 1) // 2, fitted)
    return width


def added_height(text: str, width: int, role: str = "body", bold: bool = False) -> int:
    """What `paragraph` would give."""
    return (len(folded(text, role, bold, width)) - 1) * px(LEADING)


def paragraph(
    painter: QPainter, line: QRect, text: str, tone: str = "plain", role: str = "body", bold: bool = False
) -> int:
    """Text that starts in one line and runs on below it if it must. Gives the height that it adds."""
    if not text:
        return 0
    lines, leading = folded(text, role, bold, line.width()), px(LEADING)
    painter.setFont(theme.font(role, bold))
    painter.setPen(colour(tone))
    x, y = line.x(), line.y() + (line.height() - lines[0].height + 1) // 2
    for at, each in enumerate(lines):
        painter.drawStaticText(x, y + at * leading, each.text)
    return (len(lines) - 1) * leading


def rounded(
    painter: QPainter, area: QRectF, fill: str | None, edge: str | None = None, radius: float = 6, weight: float = 1
) -> None:
    painter.setPen(QPen(colour(edge), weight) if edge else QPen(_NO_PEN))
    painter.setBrush(colour(fill) if fill else _NO_BRUSH)
    inset = weight / 2 if edge else 0
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius)


def bar(painter: QPainter, area: QRectF, share: float, tone: str) -> None:
    rounded(painter, area, "track", radius=area.height() / 2)
    if share > 0:
        filled = max(area.height(), area.width() * min(1.0, share))
        rounded(painter, QRectF(area.x(), area.y(), filled, area.height()), tone, radius=area.height() / 2)


def health_tone(hp: int, most: int) -> str:
    return "harm" if hp * 4 <= most else "warn" if hp * 2 <= most else "good"


def _badge_width(text: str) -> int:
    return width_of(text, "small") + 2 * px(_BADGE_PAD)


def badges_width(marks: Sequence[tuple[str, str]]) -> int:
    return sum(_badge_width(text) + _BADGE_GAP for text, _ in marks) - _BADGE_GAP * bool(marks)


def badge_rows(marks: Sequence[tuple[str, str]], width: int) -> list[list[tuple[str, str]]]:
    """A few at most, and then a count of the rest."""
    rows: list[list[tuple[str, str]]] = [[]]
    for mark in marks:
        if rows[-1] and badges_width([*rows[-1], mark]) > width:
            rows.append([])
        rows[-1].append(mark)
    if rows[_MOST_BADGE_ROWS:]:
        rows[_MOST_BADGE_ROWS - 1 :] = [[(f"and {sum(map(len, rows[_MOST_BADGE_ROWS - 1 :]))} more", "muted")]]
    return rows


def badges(painter: QPainter, line: QRect, marks: Sequence[tuple[str, str]]) -> int:
    """Gives the height that they add to one line."""
    for at, row in enumerate(rows := badge_rows(marks, line.width())):
        x, y, pad = line.x(), line.center().y() + 1 - px(9) + at * px(BADGE_PITCH), px(_BADGE_PAD)
        for text, tone in row:
            shape = QRect(x, y, min(_badge_width(text), line.width()), px(18))
            rounded(painter, QRectF(shape), None, tone, px(9))
            words(painter, shape.adjusted(pad, 0, 1 - pad, 0), text, tone, "small")
            x += shape.width() + _BADGE_GAP
    return (len(rows) - 1) * px(BADGE_PITCH)


def pips(painter: QPainter, area: QRect, full: int, held: int, size: int, right: bool = False) -> None:
    """Dots: filled for what is there, struck through for what is spent, hollow for free room."""
    pitch = min(px(12), area.width() / max(1, size))
    radius = max(1.0, min(px(4), pitch / 2 - 1))
    x = (area.right() - pitch * size if right else area.x()) + pitch / 2
    for at in range(size):
        centre, tone = QPointF(x + at * pitch, area.center().y() + 1), "warn" if full <= at < full + held else "muted"
        painter.setPen(QPen(colour("magic" if at < full else tone), 1))
        painter.setBrush(colour("magic") if at < full else _NO_BRUSH)
        painter.drawEllipse(centre, radius, radius)
        if tone == "warn":
            painter.drawLine(centre + QPointF(-radius, radius), centre + QPointF(radius, -radius))


def gem(painter: QPainter, area: QRectF, material: str, dust: bool) -> None:
    def shape(*points: tuple[float, float]) -> QPolygonF:
        return QPolygonF([QPointF(area.x() + x * area.width(), area.y() + y * area.height()) for x, y in points])

    painter.setPen(QPen(colour("muted"), 1))
    painter.setBrush(QColor(_GEMS.get(material, "#3fae8a")))
    if dust:
        painter.drawPolygon(shape((0, 0.9), (0.3, 0.6), (0.5, 0.5), (0.7, 0.65), (1, 0.9)))
        return
    if "pearl" in material:
        painter.drawEllipse(area.center(), area.height() * 0.42, area.height() * 0.42)
        return
    painter.drawPolygon(shape((0.22, 0.08), (0.78, 0.08), (1, 0.38), (0.5, 0.98), (0, 0.38)))
    painter.setPen(QPen(QColor(255, 255, 255, 110), 1))
    painter.drawPolyline(shape((0, 0.38), (1, 0.38)))
    painter.drawPolyline(shape((0.5, 0.08), (0.3, 0.38), (0.5, 0.98), (0.7, 0.38), (0.5, 0.08)))


@theme.kept(4)
def _tick_box(ticked: bool, ratio: float) -> QPixmap:
    box = QRectF(0, 0, px(15), px(15))
    picture = QPixmap(ceil(box.width() * ratio), ceil(box.height() * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        smooth(painter)
        rounded(painter, box, "accent" if ticked else "field", "accent" if ticked else "muted", 4)
        if ticked:
            painter.setPen(QPen(colour("on_accent"), 2))
            painter.drawPolyline([QPointF(x, y) * box.width() for x, y in ((0.25, 0.52), (0.43, 0.7), (0.76, 0.32))])
    return picture


def tick(painter: QPainter, area: QRect, ticked: bool) -> None:
    painter.drawPixmap(area.x(), area.center().y() - px(7), _tick_box(ticked, painter.device().devicePixelRatioF()))


def chevron(painter: QPainter, centre: QPointF) -> None:
    """As on a drop-down."""
    painter.setPen(QPen(colour("muted"), 1.4))
    painter.drawPolyline([centre + QPointF(x, y) * px(4) for x, y in ((-1, -0.5), (0, 0.5), (1, -0.5))])
