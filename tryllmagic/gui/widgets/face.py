"""A portrait, or a coloured initial for someone who has none."""

from functools import lru_cache
from zlib import crc32

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QLinearGradient, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.theme import font, px
from tryllmagic.portraits import image_of

# Each is dark enough for a white letter, in either theme.
_GROUNDS = (
    ("#a8651a", "#96352b"),
    ("#1f8a70", "#24619e"),
    ("#c2571a", "#a3284f"),
    ("#4c8a2b", "#17695f"),
    ("#b23a7e", "#5d3fc0"),
    ("#177f9e", "#3b4bb8"),
    ("#4a63d8", "#8a45b8"),
    ("#5a6b8c", "#343c5e"),
)


@lru_cache(maxsize=64)
def _rendered(name: str, portrait: str, width: int, height: int) -> QPixmap:
    picture, image, area = QPixmap(width, height), image_of(portrait), QRectF(0, 0, width, height)
    picture.fill(Qt.GlobalColor.transparent)
    if image.isNull():
        ground, ends = QLinearGradient(0, 0, width, height), _GROUNDS[crc32(name.encode()) % len(_GROUNDS)]
        ground.setStops([(at, QColor(end)) for at, end in enumerate(ends)])
        brush = QBrush(ground)
    else:
        fill, smooth = Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
        image = image.scaled(width, height, fill, smooth)
        # A face is usually nearer the top.
        brush = QBrush(image.copy((image.width() - width) // 2, (image.height() - height) // 4, width, height))
    with QPainter(picture) as painter:
        paint.smooth(painter)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(area, width / 9, width / 9)
        if image.isNull():
            letter = QFont(font(bold=True))
            letter.setPixelSize(max(1, width // 2))
            painter.setFont(letter)
            painter.setPen(Qt.GlobalColor.white)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, next(filter(str.isalnum, name), "").upper())
    return picture


def draw_face(painter: QPainter, area: QRect, name: str, portrait: str) -> None:
    size = area.size() * painter.device().devicePixelRatioF()
    painter.drawPixmap(area, _rendered(name, portrait, size.width(), size.height()))


class Face(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setAccessibleName("Portrait")
        self.setFixedSize(QSize(px(side), px(side)))
        self._shown = "", ""

    def show_portrait(self, portrait: str, name: str = "") -> None:
        if (name, portrait) != self._shown:
            self._shown = name, portrait
            self.update()

    def foresee(self, portrait: str, name: str) -> None:
        size = self.size() * self.devicePixelRatioF()
        _rendered(name, portrait, size.width(), size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_face(painter, self.rect(), *self._shown)
