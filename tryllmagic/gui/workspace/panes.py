"""The panes of the main window: where they stand, and which are shown."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QStackedWidget, QWidget

from tryllmagic.gui.character.pane import CharacterPane
from tryllmagic.gui.encounter.pane import Encounter
from tryllmagic.gui.gear.pane import Belongings
from tryllmagic.gui.journal.pane import Journal
from tryllmagic.gui.roster.pane import Commands, Roster
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.preferences import Preferences
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells.spellbook import Spellbook
from tryllmagic.gui.tryll.drain_pane import DrainTargets
from tryllmagic.gui.tryll.gems_pane import Gems
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.workspace import start_pages
from tryllmagic.gui.workspace.tabs import Tabs

_AREA = Qt.DockWidgetArea
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_FREE = QSizePolicy.Policy.Preferred
_MOST_FOR_BOTTOM = 38  # percent of the height; the rest is the spellbook's
_LAYOUT_VERSION = 2


class _Stack(QStackedWidget):
    """Takes its least size from the page in view alone."""

    def minimumSizeHint(self) -> QSize:
        return self.currentWidget().minimumSizeHint() if self.count() else super().minimumSizeHint()


class Workspace:
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        preferences: Preferences,
        run: Callable[[str], None],
        fill_menu: Commands,
        open_file: Callable[[Path], object],
    ) -> None:
        self._window, self.session, self._preferences = window, session, preferences
        self.roster, self.character = Roster(session, fill_menu, run), CharacterPane(session, run)
        self.gems, self.drain = Gems(session), DrainTargets(session, run)
        self.encounter, self.journal = Encounter(session, run), Journal(session)
        self.stack = _Stack(window)
        self.tabs, self.belongings = Tabs(session, run, self.stack), Belongings(session, run)
        self.spellbook = self.tabs.spellbook
        self.all: list[Pane] = [
            self.roster,
            self.character,
            self.gems,
            self.drain,
            self.belongings,
            self.encounter,
            self.journal,
        ]
        self._pages: dict[str, QWidget] = {}
        self._makers: dict[str, Callable[[], QWidget]] = {
            "welcome": lambda: start_pages.Welcome(run, open_file, preferences.recent),
            "empty": lambda: start_pages.empty_campaign(run),
            "hidden": lambda: start_pages.hidden(run),
            "tabs": lambda: self.tabs,
        }
        self._sized: set[str] = set()
        self._fighting = False
        self._page("tabs")
        window.setCentralWidget(self.stack)
        self._place()
        session.typed.connect(self._type)
        self.encounter.outgrown.connect(
            lambda more: self._size_bottom(self.encounter.height() + more, self.encounter.height())
        )

    def _place(self) -> None:
        window = self._window
        window.setCorner(Qt.Corner.TopLeftCorner, _AREA.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomLeftCorner, _AREA.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.TopRightCorner, _AREA.RightDockWidgetArea)
        right, bottom = _AREA.RightDockWidgetArea, _AREA.BottomDockWidgetArea
        areas = (_AREA.LeftDockWidgetArea, _AREA.TopDockWidgetArea, right, right, right, bottom, bottom)
        for pane, area in zip(self.all, areas, strict=True):
            window.addDockWidget(area, pane)
            pane.hide()
        self._sized, self._fighting = set(), False

    def restore(self, state: str) -> None:
        if not state:
            return
        if self._window.restoreState(QByteArray.fromBase64(QByteArray(state.encode())), _LAYOUT_VERSION):
            self._sized = {pane.objectName() for pane in self.all if not pane.isHidden()}
            self._fighting = not self.encounter.isHidden()
        else:
            self._place()

    def state(self) -> str:
        return bytes(self._window.saveState(_LAYOUT_VERSION).toBase64().data()).decode()

    def reset(self) -> None:
        self._preferences.closed_panes = []
        self._place()
        self._window.layout().activate()
        self.refresh()

    def resize_anew(self) -> None:
        self._sized = set()

    def toggle(self, name: str) -> None:
        preferences = self._preferences
        preferences.closed_panes = sorted({*preferences.closed_panes} ^ {name})
        self.refresh()

    def _page(self, name: str) -> QWidget:
        if name not in self._pages:
            self.stack.addWidget(self._pages.setdefault(name, self._makers[name]()))
        return self._pages[name]

    def refresh(self) -> None:
        focus = QApplication.focusWidget()
        self._show_what_applies()
        self._size_newcomers()
        if focus and focus.window() is self._window and not focus.isVisible():
            self.rest_focus()

    def _show_what_applies(self) -> None:
        session, closed, who = self.session, self._preferences.closed_panes, self.session.who
        name = "tabs" if who else "hidden" if session.behind_curtain else "empty"
        page = self._page(name if session.is_open else "welcome")
        if page is self.tabs:
            self.tabs.refresh()
        self.stack.setCurrentWidget(page)
        for pane in self.all:
            wanted = session.is_open and pane.objectName() not in closed and pane.applies()
            if wanted or pane is self.roster:  # a closed roster still steps through the characters
                pane.refresh()
            if wanted == pane.isHidden():
                pane.setVisible(wanted)

    def _size_newcomers(self) -> None:
        """A pane gets its usual size when first shown. After that, the user's stands."""
        window, encounter = self._window, self.session.campaign.encounter
        fresh = [pane for pane in self.all if not pane.isHidden() and pane.objectName() not in self._sized]
        self._sized.update(pane.objectName() for pane in fresh)
        if self.roster in fresh:
            window.resizeDocks([self.roster], [min(px(248), window.width() // 5)], _ACROSS)
        if right := [pane for pane in (self.gems, self.drain, self.belongings) if pane in fresh]:
            window.resizeDocks(right[:1], [min(px(310), window.width() // 4)], _ACROSS)
        if self.drain in fresh:
            window.resizeDocks([self.gems, self.drain], [px(190), px(330)], _DOWN)
        if self.journal in fresh or (encounter is not None) != self._fighting:
            self._fighting = encounter is not None
            # A fight takes the whole width: its table says all that the foot of the roster would.
            window.setCorner(
                Qt.Corner.BottomLeftCorner, _AREA.BottomDockWidgetArea if encounter else _AREA.LeftDockWidgetArea
            )
            rows = min(max(len(encounter.combatants), 4), 8) if encounter else 0
            self._size_bottom(px(82 + 23 * rows if encounter else 150))
            if len(bottom := self._bottom()) == 2:
                journal = max(px(300), window.width() - px(960))
                window.resizeDocks(bottom, [window.width() - 24 - journal, journal], _ACROSS)
        on_top = window.dockWidgetArea(self.character) == _AREA.TopDockWidgetArea
        self.character.widget().setSizePolicy(_FREE, QSizePolicy.Policy.Fixed if on_top else _FREE)

    def _bottom(self) -> list[Pane]:
        return [pane for pane in (self.encounter, self.journal) if not pane.isHidden()]

    def _size_bottom(self, wanted: int, least: int = 0) -> None:
        height = max(least, min(wanted, self._window.height() * _MOST_FOR_BOTTOM // 100))
        self._window.resizeDocks(self._bottom(), [height] * len(self._bottom()), _DOWN)

    def rest_focus(self) -> None:
        """Put the keys where they are most likely wanted."""
        page = self.stack.currentWidget()
        if page is self.tabs and self.tabs.current is self.spellbook:
            self.spellbook.search.setFocus()
        elif isinstance(page, start_pages.Invitation):
            page.buttons[0].setFocus()
        else:
            (self.character.hp.entry if self.roster.isHidden() else self.roster.table).setFocus()

    def _type(self, text: str) -> None:
        field = self.character.hp.entry if text and text in shorthand.SIGNS else self.spellbook.search
        if field is self.spellbook.search and self.session.who and self.session.who.casts:
            self.tabs.turn_to("Spellbook")
        if field.isVisible():
            field.setFocus()
            field.setText(text) if text else field.selectAll()

    def with_spell(self, act: Callable[[Spellbook], object]) -> None:
        """Nothing is done to a spell that is out of sight: its tab is shown instead."""
        act(self.spellbook) if self.tabs.current is self.spellbook else self.tabs.turn_to("Spellbook")

    def enter(self, name: str, stop: QWidget | None = None) -> None:
        if name in self._preferences.closed_panes:
            self.toggle(name)
        (stop or next(pane for pane in self.all if pane.objectName() == name).first_stop()).setFocus()

    def cycle(self) -> None:
        stops: list[tuple[QWidget, QWidget]] = [(pane, pane.first_stop()) for pane in self.all if pane.isVisible()]
        stops.insert(self.roster.isVisible() + self.character.isVisible(), (self.tabs, self.tabs.current.first_stop()))
        stops = [(area, stop) for area, stop in stops if stop.isVisible()]
        focus = QApplication.focusWidget()
        at = next((at for at, (area, _) in enumerate(stops) if focus and area.isAncestorOf(focus)), -1)
        if stops:
            stops[(at + 1) % len(stops)][1].setFocus()

    def in_reading_order(self) -> list[QWidget]:
        parts = [part for pane in self.all for part in (pane.titleBarWidget(), pane.widget()) if part]
        return [*parts[:4], self.tabs, *parts[4:]]
