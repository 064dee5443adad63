"""Printed pages on the screen."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent

from tryllmagic.gui import theme
from tryllmagic.gui.models.rows import Column
from tryllmagic.gui.widgets.table import Table
from tryllmagic.sheets.marks import SCALE, Group

_GAP = 12


class PagePreview(Table[Group]):
    """Each row is a page, drawn by the code that prints it."""

    def __init__(self) -> None:
        self.paper = (595.0, 842.0)
        super().__init__(
            "Preview", [Column("Page", lambda _page: "A page of the preview")], id, card=self._draw, takes_enter=False
        )
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(
            round((self.viewport().width() - 16) * self.paper[1] / self.paper[0]) + _GAP
        )
        self.verticalScrollBar().setSingleStep(30)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def _draw(self, painter: QPainter, area: QRect, page: Group) -> None:
        sheet = QRectF(area.adjusted(0, _GAP // 2, 0, -_GAP // 2))
        painter.save()
        painter.setPen(theme.colour("edge"))
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRect(sheet)
        painter.translate(sheet.topLeft())
        painter.scale(*[sheet.width() / self.paper[0] / SCALE] * 2)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        page.draw(painter)
        painter.restore()
