"""Lucide's icons, in any of the theme's colours."""

from functools import cache

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImageReader, QPainter, QPixmap

from tryllmagic.gui.widgets.theme import colour
from tryllmagic.shipped import resource


@cache
def _rendered(name: str, ink: str, side: int, ratio: float) -> QPixmap:
    source = QBuffer()
    source.setData(resource(f"icons/lucide/{name}.svg").read_bytes().replace(b"currentColor", ink.encode()))
    reader = QImageReader(source, b"svg")
    reader.setScaledSize(QSize(side, side) * ratio)
    picture = QPixmap.fromImage(reader.read())
    picture.setDevicePixelRatio(ratio)
    return picture


def pixmap(name: str, tone: str, side: int, ratio: float) -> QPixmap:
    return _rendered(name, colour(tone).name(), side, ratio)


def draw(painter: QPainter, area: QRect, name: str, tone: str = "muted") -> None:
    """As large as fits, in the middle of the area."""
    side = min(area.width(), area.height())
    picture = pixmap(name, tone, side, painter.device().devicePixelRatioF())
    painter.drawPixmap(area.x() + (area.width() - side) // 2, area.y() + (area.height() - side) // 2, picture)
