"""Lucide's icons, in any of the theme's colours."""

from functools import cache

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QImageReader, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from tryllmagic.gui.widgets.theme import colour, kept, px
from tryllmagic.shipped import resource

SIDE_ICONS = {"party": ("shield", "magic"), "foes": ("skull", "harm"), "neither": ("circle-dashed", "muted")}


@cache
def _rendered(name: str, ink: str, side: int, ratio: float) -> QPixmap:
    source = QBuffer()
    source.setData(resource(f"icons/lucide/{name}.svg").read_bytes().replace(b"currentColor", ink.encode()))
    reader = QImageReader(source, b"svg")
    reader.setScaledSize(QSize(side, side) * ratio)
    picture = QPixmap.fromImage(reader.read())
    picture.setDevicePixelRatio(ratio)
    return picture


@kept(256)
def pixmap(name: str, tone: str, side: int, ratio: float) -> QPixmap:
    return _rendered(name, colour(tone).name(), side, ratio)


def for_button(name: str, tone: str, side: int, gap: int, ratio: float) -> QIcon:
    return _padded(name, colour(tone).name(), side, gap, ratio)


@cache
def _padded(name: str, ink: str, side: int, gap: int, ratio: float) -> QIcon:
    icon = QIcon()
    # Left to itself, Qt makes a disabled one that is as bright as any other in the dark.
    for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, 0.35)):
        padded = QPixmap(QSize(side + gap, side) * ratio)
        padded.setDevicePixelRatio(ratio)
        padded.fill(Qt.GlobalColor.transparent)
        with QPainter(padded) as painter:
            painter.setOpacity(opacity)
            painter.drawPixmap(0, 0, _rendered(name, ink, side, ratio))
        icon.addPixmap(padded, mode)
    return icon


def draw(painter: QPainter, area: QRect, name: str, tone: str = "muted") -> None:
    """As large as fits, in the middle of the area."""
    side = min(area.width(), area.height())
    picture = pixmap(name, tone, side, painter.device().devicePixelRatioF())
    painter.drawPixmap(area.x() + (area.width() - side) // 2, area.y() + (area.height() - side) // 2, picture)


class Icon(QWidget):
    """One that stands beside a label."""

    def __init__(self, name: str, tone: str = "muted", side: int = 14) -> None:
        super().__init__()
        self._name, self._tone, self._side = name, tone, side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw(painter, self.rect(), self._name, self._tone)
