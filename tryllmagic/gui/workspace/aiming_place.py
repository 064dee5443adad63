"""Where the aiming panel stands: under the spellbook, or in place of its rows where there is no room for both."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from tryllmagic.gui.aiming.draft import Draft
from tryllmagic.gui.aiming.panel import AimingPanel
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.workspace.tabs import Tabs
from tryllmagic.rules.model.spell import Spell

_GAP = 8
_OF_USE = 180  # the height of a header and six rows
_FEWEST_SPELLS, _FOR_MORE_SPELLS = 54, 50


class AimingPlace(QObject):
    """The panel is in no layout, so that it never makes the window grow or moves another pane."""

    def __init__(self, session: Session, middle: QWidget, tabs: Tabs, rest_focus: Callable[[], None]) -> None:
        super().__init__(middle)
        self._middle, self._tabs, self._rest_focus = middle, tabs, rest_focus
        self._over = tabs.current  # the tab whose rows it may take the place of
        self._page_needs, self._watching = 0, False
        self.panel = AimingPanel(session, middle)
        tabs.spellbook.table.setMinimumHeight(px(_FEWEST_SPELLS))
        tabs.spellbook.applies_instead = self._apply_if_waiting
        self.panel.reshaped.connect(self._place)
        session.changed.connect(self._place)
        tabs.spellbook.search.textChanged.connect(self._place)

    def open(self, draft: Draft, enter: bool) -> None:
        self._over = self._tabs.current
        self.panel.open(draft)
        if enter and self.panel.wanted:
            self.panel.window().activateWindow()
            self.enter()

    def enter(self) -> None:
        self._over = self._tabs.current
        self._tabs.spellbook.search.clear()
        self._place()
        self.panel.enter()

    def _apply_if_waiting(self, spell: Spell) -> bool:
        """A second Enter on a spell whose target is ticked means Apply, and not another copy."""
        draft, who = self.panel.draft, self.panel.session.who
        if not (draft and who and self.panel.wanted and (draft.shot.caster, draft.shot.spell) == (who.id, spell.id)):
            return False
        if waits := bool(draft.aim.targets) and not (draft.quiet or draft.landed):
            self.panel.apply()
        return waits

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == (QEvent.Type.Resize if watched is self._middle else QEvent.Type.LayoutRequest):
            self._place()
        return False

    def _place(self) -> None:
        panel, middle = self.panel, self._middle
        if panel.wanted != self._watching:  # a filter brings every event through Python
            self._watching = panel.wanted
            for each in (middle, self._tabs, panel):
                each.installEventFilter(self) if self._watching else each.removeEventFilter(self)
        elif not self._watching:
            return
        height, taken = self._share() if panel.wanted else (0, 0)
        if (folded := taken > 0 and middle.height() - taken < self._page_needs) != self._tabs.current.isHidden():
            self._tabs.current.setHidden(folded)
        middle.setContentsMargins(0, 0, 0, taken)
        if height:
            panel.setGeometry(0, middle.height() - height, middle.width(), height)
            if panel.isHidden():
                panel.show()
                panel.raise_()
        elif not panel.isHidden():
            if (focus := QApplication.focusWidget()) and panel.isAncestorOf(focus):
                self._rest_focus()
            panel.hide()

    def _share(self) -> tuple[int, int]:
        """The panel's height, and how much the page gives up for it."""
        room, tabs = self._middle.height(), self._tabs
        if not tabs.current.isHidden():
            self._page_needs = tabs.minimumSizeHint().height()
        bare, whole = self.panel.heights(self._middle.width())
        spare = room - self._page_needs - _GAP
        height = whole if whole <= spare else spare - px(_FOR_MORE_SPELLS)
        if height >= min(whole, bare + px(_OF_USE)):
            return height, height + _GAP
        if tabs.current is not self._over or tabs.spellbook.search.text():
            return 0, 0  # the rows that it would hide are wanted, and its key brings it back
        if whole == bare:
            return bare, 0
        head = tabs.head_height()
        return room - head - _GAP, room - head
