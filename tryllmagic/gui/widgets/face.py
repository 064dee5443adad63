from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.theme import colour, px
from tryllmagic.portraits import image_of


class Face(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setAccessibleName("Portrait")
        self.setFixedSize(QSize(px(side), px(side)))
        self._portrait, self._image = "", QImage()

    def show_portrait(self, portrait: str) -> None:
        if portrait is not self._portrait:
            self._portrait, self._image = portrait, image_of(portrait)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint.smooth(painter)
            if self._image.isNull():
                paint.rounded(painter, QRectF(self.rect()), "field", "edge")
                painter.setPen(colour("muted"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "No portrait")
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            area = QRectF(QPointF(), QSizeF(self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)))
            area.moveCenter(QRectF(self.rect()).center())
            painter.drawImage(area, self._image)
