"""One line of the Skills tab: a name and its figure, which a click rolls or uses."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolTip, QWidget

from tryllmagic.gui.widgets import icons, paint
from tryllmagic.gui.widgets.buttons import ENTER, add_item, passing_menu
from tryllmagic.gui.widgets.layout import across
from tryllmagic.gui.widgets.notice_bar import Offer
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.widgets.typesetting import folded

ROW, PAD, _ICON, _GAP = 24, 4, 15, 7
_MOST_POINTS, _POINTS_A_STEP = 999, 5


class Look(NamedTuple):
    name: str
    figure: str = ""
    aside: str = ""
    icon: str = ""
    tone: str = "plain"  # of the figure


class Line(NamedTuple):
    look: Look
    run: Callable[[], object] | None = None
    why: Callable[[], str] = str
    edits: Sequence[Offer] = ()
    points: tuple[int, Callable[[int], object]] | None = None  # what is spent on it, and how to change that


class _Pressable(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that a click ends any typing first

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if not event.isAutoRepeat():
                self.click()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def ground(self, painter: QPainter) -> None:
        paint.smooth(painter)
        by_keys = self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        lit = self.underMouse() and self.isEnabled()
        paint.rounded(painter, QRectF(self.rect()), "selection" if lit else None, "accent" if by_keys else None, 5, 2)


class _Dots(_Pressable):
    def sizeHint(self) -> QSize:
        return QSize(px(22), px(ROW))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.ground(painter)
            icons.draw(painter, QRect(0, (px(ROW) - px(_ICON)) // 2, self.width(), px(_ICON)), "ellipsis")


class _Words(_Pressable):
    """The aside stands after the name, or under it where there is no room."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.line = Line(Look(""))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _room(self, width: int) -> tuple[int, bool]:
        """For the name, and whether the aside fits beside it."""
        look = self.line.look
        room = width - 2 * PAD - px(_ICON + _GAP) * bool(look.icon)
        room = max(px(40), room - (paint.width_of(look.figure, bold=True) + px(_GAP)) * bool(look.figure))
        return room, paint.width_of(look.name) + px(_GAP) + paint.width_of(look.aside, "small") <= room

    def heightForWidth(self, width: int) -> int:
        look, (room, beside) = self.line.look, self._room(width)
        lines = len(folded(look.name, "body", False, room))
        if look.aside and not beside:
            lines += len(folded(look.aside, "small", False, width - 2 * PAD))
        return px(ROW) + (lines - 1) * px(paint.LEADING)

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(ROW))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (room, beside) = self.line.look, self._room(self.width())
        whole, step = QRect(PAD, 0, self.width() - 2 * PAD, px(ROW)), px(_ICON + _GAP) * bool(look.icon)
        with QPainter(self) as painter:
            self.ground(painter)
            added = paint.paragraph(painter, QRect(PAD, 0, room, px(ROW)), look.name)
            if beside:
                after = whole.adjusted(paint.width_of(look.name) + px(_GAP) * bool(look.name), 1, 0, 0)
                paint.words(painter, after, look.aside, "muted", "small")
            else:
                paint.paragraph(painter, whole.translated(0, added + px(paint.LEADING)), look.aside, "muted", "small")
            paint.words(painter, whole.adjusted(0, 0, -step, 0), look.figure, look.tone, bold=True, right=True)
            if look.icon:
                corner = QPoint(whole.right() - px(_ICON), (px(ROW) - px(_ICON)) // 2)
                icons.draw(painter, QRect(corner, QSize(px(_ICON), px(_ICON))), look.icon)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.line.why()), self)
            return True
        return super().event(event)


class _Points(Number):
    def __init__(self, changed: Callable[[], None], clicked_away: Callable[[], None]) -> None:
        super().__init__("Points", 0, _MOST_POINTS, 0)
        self.setKeyboardTracking(False)
        self.setSingleStep(_POINTS_A_STEP)
        self.setObjectName("points")
        self.setToolTip(tip("The points spent on it"))
        self.valueChanged.connect(lambda: changed())
        self._clicked_away = clicked_away

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self._clicked_away()


class Row(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words, self._dots = _Words(self), _Dots(self)
        self.points: Number | None = None
        self._unspent: list[Callable[[], object]] = []
        self._across = across(self.words, self._dots, grow=self.words, space=0)
        self._across.setAlignment(self._dots, Qt.AlignmentFlag.AlignTop)
        self.setLayout(self._across)
        self.words.clicked.connect(lambda: (self.words.line.run or self._offer_edits)())
        self._dots.clicked.connect(self._offer_edits)

    def show_line(self, line: Line, keeps_room: bool) -> bool:
        """True if it looks different. `keeps_room` lines its figure up with those of rows that have a menu."""
        was, self.words.line = self.words.line, line
        self.words.setEnabled(bool(line.run or line.edits))
        self.words.setFocusPolicy(Qt.FocusPolicy.StrongFocus if line.run else Qt.FocusPolicy.NoFocus)
        self._dots.setVisible(bool(line.edits))
        self._across.setContentsMargins(0, 0, px(22) * (keeps_room and not line.edits), 0)
        self._show_points(line)
        if line.look != was.look:
            self.words.setAccessibleName(", ".join(filter(None, line.look[:3])))
            self._dots.setAccessibleName(f"Change {line.look.name}")
            self.words.updateGeometry()
            self.words.update()
        return (line.look, bool(line.edits), bool(line.points)) != (was.look, bool(was.edits), bool(was.points))

    def _show_points(self, line: Line) -> None:
        if line.points and self.points is None:
            self.points = _Points(self._spend_soon, self.spend)
            self._across.insertSpacing(1, PAD)
            self._across.insertWidget(2, self.points, 0, Qt.AlignmentFlag.AlignTop)
        if self.points:
            self.points.setVisible(bool(line.points))
            self.points.setAccessibleName(f"Points on {line.look.name}")
            self.points.setFixedSize(px(50), px(ROW) - 2)
            if line.points and line.points[0] != self.points.value():
                self.points.blockSignals(True)
                self.points.setValue(line.points[0])
                self.points.blockSignals(False)

    def _spend_soon(self) -> None:
        """Not at once: the field also lets go when it is hidden, in the middle of a refresh."""
        if self.points and (points := self.words.line.points):
            self._unspent.append(partial(points[1], self.points.value()))
            QTimer.singleShot(0, self.window(), lambda: self.spend())

    def spend(self) -> None:
        while self._unspent:
            self._unspent.pop(0)()

    def end_typing(self) -> None:
        if self.points and self.points.finish_typing():
            self.points.interpretText()

    def _offer_edits(self) -> None:
        if edits := self.words.line.edits:
            menu = passing_menu(self.window())  # an edit may take this row away
            for text, run in edits:
                add_item(menu, text, run)
            menu.popup(self.mapToGlobal(self.rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer_edits()
