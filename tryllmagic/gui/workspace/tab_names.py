"""The names over the tabs of a character's page."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QCursor, QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar, QWidget

from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.theme import colour
from tryllmagic.gui.widgets.typesetting import metrics

_PAD, _GAP, _RULE = 6, 3, 2


class TabNames(QTabBar):
    """Measured and painted here: they differ from one character to the next, and a style sheet is slow at both."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Parts of the page")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setExpanding(False)
        self.setUsesScrollButtons(False)

    def tabSizeHint(self, index: int) -> QSize:
        width = paint.width_of(self.tabText(index), bold=True)
        return QSize(width + 2 * _PAD + _GAP, metrics("body", True).height() + 10 + _RULE)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        current = self.currentIndex()
        pointed = self.tabAt(self.mapFromGlobal(QCursor.pos())) if self.underMouse() else -1
        with QPainter(self) as painter:
            for at in filter(self.isTabVisible, range(self.count())):
                area = self.tabRect(at).adjusted(0, 0, -_GAP, -_RULE)
                if at == current:
                    if self.hasFocus():
                        painter.fillRect(area, colour("selection"))
                    painter.fillRect(QRect(area.x(), area.height(), area.width(), _RULE), colour("accent"))
                tone = "plain" if at in (current, pointed) else "muted"
                paint.words(painter, area.adjusted(_PAD, 0, 0, 0), self.tabText(at), tone, bold=True)
