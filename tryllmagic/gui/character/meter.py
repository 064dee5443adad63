"""Hit points or a pool: the figure, its gauge, and a field to change it by."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tryllmagic.gui.character.gauges import draw_gauge
from tryllmagic.gui.character.in_place import InPlace
from tryllmagic.gui.character.sheet.edits import Edit
from tryllmagic.gui.character.summary import Reading
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import icons, paint, theme
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.text import Label, tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.widgets.typesetting import laid_out
from tryllmagic.rules.magic.kind import Pool
from tryllmagic.rules.words import signed

_ICON, _LINE, _GAUGE, _GAP = 14, 28, 16, 6
_LEAST_FIELD = 44


class Meter(QWidget):
    """What takes no clicks is painted in one go, around the controls: it changes with nearly every key."""

    def __init__(self, session: Session, name: str, icon: str, icon_tone: str) -> None:
        super().__init__()
        self._icon = icon, icon_tone
        self._edit: Edit | None = None
        self._pool, self._tone, self._warning, self._title_width = Pool(name, "", 0, 0), "magic", "", 0
        self._shown, self._explained = Watch(), Watch()
        self.editor = InPlace(session, self)
        self.most = Button("", self._type_maximum, "figure")
        self.entry = shorthand.ChangeField(
            session, f"Change {name.lower()}: {shorthand.HINT}", shorthand.HINT, shorthand.LONGEST
        )
        self.entry.setMinimumWidth(1)
        self.entry.setToolTip(tip(shorthand.MEANS))
        self.remark = Label(role="small", tone="muted", folds=True)
        self._top = across(self.entry, STRETCH, space=0)
        self._top.addSpacing(0)
        self._top.addWidget(self.most, alignment=Qt.AlignmentFlag.AlignBottom)
        self.setLayout(down(self._top, self.remark, STRETCH, space=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @property
    def now(self) -> str:
        return signed(self._pool.points)

    def foresee(self, reading: Reading) -> None:
        laid_out(signed(reading.pool.points), "title", True)
        self.remark.foresee(reading.remark)

    def show_reading(self, reading: Reading, warning: str = "") -> None:
        """A `warning` takes the title's place."""
        pool, tone, why, maximum, remark, remark_why = reading
        self._edit = maximum
        self.entry.setVisible(maximum is not None)
        self.most.show_as(f"/ {pool.maximum:,}{pool.caveat}", "figure", why + "\n\nClick to change it." * bool(maximum))
        if self._shown.moved((pool, tone, warning, theme.look())):
            self._pool, self._tone, self._warning = pool, tone, warning
            self.setAccessibleName(f"{warning or pool.title}: {pool.points} of {pool.maximum}")
            self.most.setAccessibleName(f"Maximum {pool.title.lower()}: {pool.maximum}")
            self._leave_room()
            self.update(QRegion(self.rect()) - self.childrenRegion())
        if self._explained.moved(why):
            self.setToolTip(tip(why))
        self.remark.show_text(remark, why=remark_why)

    def _leave_room(self) -> None:
        """For the title on the left, the figure before its maximum, and the gauge below."""
        figure = self._top.itemAt(2).spacerItem()
        size = QSize(paint.width_of(self.now, "title", True) + _GAP, px(_LINE))
        if size != figure.sizeHint():
            figure.changeSize(size.width(), size.height(), QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            self._top.invalidate()
        # Where room is short the title goes, and then the field shrinks. A figure is never covered.
        title = paint.width_of(self._warning or self._pool.title, "small", True)
        room = self.width() - px(_ICON + _LEAST_FIELD) - 4 - _GAP - size.width() - self.most.sizeHint().width()
        self._title_width = title if title <= room else max(0, room) if self._warning else 0
        self._top.setContentsMargins(px(_ICON) + 4 + self._title_width + _GAP, 0, 0, px(_GAUGE) + 2)
        self.entry.setMaximumWidth(px(118))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._leave_room()
            self.editor.stand_over(self.most.geometry())

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self._top.contentsRect().height()
        with QPainter(self) as painter:
            paint.smooth(painter)
            icons.draw(painter, QRect(0, 0, px(_ICON), line), *self._icon)
            if self._title_width:
                title, tone = (self._warning, "warn") if self._warning else (self._pool.title, "muted")
                paint.words(painter, QRect(px(_ICON) + 4, 0, self._title_width, line), title, tone, "small", True)
            paint.words(painter, QRect(0, 0, self.most.x(), line), self.now, self._tone, "title", True, right=True)
            draw_gauge(painter, QRect(0, line + 1, self.width(), px(_GAUGE)), self._pool, self._tone)

    def _type_maximum(self) -> None:
        if self._edit:
            self.editor.begin(self._edit)
            self.editor.stand_over(self.most.geometry())
