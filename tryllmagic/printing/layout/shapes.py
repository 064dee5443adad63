"""What can stand on a page. Lengths are in points."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen

from tryllmagic.fonts import family, lines_of

# Fonts have whole pixel sizes, so everything is measured and drawn ten times as large.
SCALE = 10
BLACK, GREY, HAIRLINE = "#000000", "#4a4a4a", "#b4b4b4"


@dataclass(frozen=True)
class Style:
    size: float = 8.5
    bold: bool = False
    colour: str = BLACK

    @property
    def leading(self) -> float:
        return self.size * 1.3


@cache
def _font(size: float, bold: bool) -> QFont:
    font = QFont(family())
    font.setPixelSize(round(size * SCALE))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=8192)
def width_of(text: str, style: Style) -> float:
    return QFontMetricsF(_font(style.size, style.bold)).horizontalAdvance(text) / SCALE


def wrap(text: str, style: Style, width: float) -> list[str]:
    lines = []
    for paragraph in text.replace("\t", "    ").splitlines():
        if len(paragraph) < 200 and width_of(paragraph, style) <= width:
            lines.append(paragraph)
        else:
            lines += map(str.rstrip, lines_of(paragraph, _font(style.size, style.bold), width * SCALE))
    return lines


@dataclass(frozen=True)
class Words:
    x: float
    y: float  # the top of the line
    text: str
    style: Style

    def draw(self, painter: QPainter) -> None:
        painter.setFont(_font(self.style.size, self.style.bold))
        painter.setPen(QColor(self.style.colour))
        painter.drawText(QPointF(self.x, self.y + self.style.size) * SCALE, self.text)


@dataclass(frozen=True)
class Stroke:
    x: float
    y: float
    across: float
    down: float = 0
    weight: float = 0.4
    colour: str = BLACK

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(self.colour), self.weight * SCALE))
        ends = (self.x, self.y, self.x + self.across, self.y + self.down)
        painter.drawLine(QLineF(*(each * SCALE for each in ends)))


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    radius: float = 1

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(BLACK), 0.5 * SCALE))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        area = QRectF(self.x * SCALE, self.y * SCALE, self.width * SCALE, self.height * SCALE)
        painter.drawRoundedRect(area, self.radius * SCALE, self.radius * SCALE)


@dataclass(frozen=True)
class Picture:
    x: float
    y: float
    width: float
    height: float
    image: QImage

    def draw(self, painter: QPainter) -> None:
        painter.drawImage(QRectF(self.x * SCALE, self.y * SCALE, self.width * SCALE, self.height * SCALE), self.image)


@dataclass(frozen=True)
class Group:
    x: float = 0
    y: float = 0
    marks: list["Mark"] = field(default_factory=list)

    def draw(self, painter: QPainter) -> None:
        painter.translate(self.x * SCALE, self.y * SCALE)
        for mark in self.marks:
            mark.draw(painter)
        painter.translate(-self.x * SCALE, -self.y * SCALE)


Mark = Words | Stroke | Box | Picture | Group


def hairline(y: float, width: float) -> Stroke:
    return Stroke(0, y, width, weight=0.3, colour=HAIRLINE)


def right(x: float, y: float, text: str, style: Style) -> Words:
    return Words(x - width_of(text, style), y, text, style)


def centred(x: float, y: float, text: str, style: Style) -> Words:
    return Words(x - width_of(text, style) / 2, y, text, style)


def shrunk(text: str, style: Style, width: float) -> Style:
    """The style at the size in which text fits one line."""
    fit = min(1.0, width / max(1.0, width_of(text, style)))
    return Style(int(style.size * fit * SCALE) / SCALE or 0.1, style.bold, style.colour) if fit < 1 else style
