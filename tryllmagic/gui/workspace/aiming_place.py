"""Where the aiming panel stands: under the spellbook, or over its rows where there is no room for both."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from tryllmagic.gui.aiming.draft import Draft
from tryllmagic.gui.aiming.panel import AimingPanel
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.workspace.tabs import Tabs

_GAP = 8
_OF_USE = 180  # the height of a header and six rows


class AimingPlace(QObject):
    """The panel is in no layout, so that it never makes the window grow or moves another pane."""

    def __init__(self, session: Session, middle: QWidget, tabs: Tabs, rest_focus: Callable[[], None]) -> None:
        super().__init__(middle)
        self._middle, self._tabs, self._rest_focus = middle, tabs, rest_focus
        self.panel = AimingPanel(session, middle)
        self.panel.reshaped.connect(self._place)
        session.changed.connect(self._place)
        tabs.spellbook.search.textChanged.connect(self._place)
        middle.installEventFilter(self)
        self.panel.installEventFilter(self)

    def open(self, draft: Draft, enter: bool) -> None:
        self.panel.open(draft)
        if enter and self.panel.wanted:
            self.panel.window().activateWindow()
            self.panel.enter()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == (QEvent.Type.LayoutRequest if watched is self.panel else QEvent.Type.Resize):
            self._place()
        return False

    def _place(self) -> None:
        panel, middle = self.panel, self._middle
        height, taken = self._share() if panel.wanted else (0, 0)
        middle.setContentsMargins(0, 0, 0, taken)
        if height:
            panel.setGeometry(0, middle.height() - height, middle.width(), height)
            panel.show()
            panel.raise_()
        elif not panel.isHidden():
            if (focus := QApplication.focusWidget()) and panel.isAncestorOf(focus):
                self._rest_focus()
            panel.hide()

    def _share(self) -> tuple[int, int]:
        """The panel's height, and how much the page gives up for it."""
        room, tabs = self._middle.height(), self._tabs
        bare, whole = self.panel.heights(self._middle.width())
        spare = room - tabs.minimumSizeHint().height() - _GAP
        if spare >= min(whole, bare + px(_OF_USE)):
            return min(whole, spare), min(whole, spare) + _GAP
        if tabs.spellbook.search.text() and tabs.spellbook.search.hasFocus():
            return 0, 0  # the next spell is being looked for, in the rows that it would cover
        return min(whole, room), 0
