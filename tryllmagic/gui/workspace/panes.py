"""The panes of the main window: where they stand, and which are shown."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QSizePolicy, QStackedWidget, QWidget

from tryllmagic.gui import encounter, workspace
from tryllmagic.gui.character.notes import NotesPane
from tryllmagic.gui.character.pane import CharacterPane
from tryllmagic.gui.character.sheet.holders import SheetPane
from tryllmagic.gui.encounter.pane import Encounter
from tryllmagic.gui.gear.pane import Belongings
from tryllmagic.gui.journal.pane import Journal
from tryllmagic.gui.roster.pane import Roster
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.pane import Commands, Pane
from tryllmagic.gui.session.preferences import Preferences, as_setting, from_setting
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells.spellbook import Spellbook
from tryllmagic.gui.tryll.drain_pane import DrainTargets
from tryllmagic.gui.tryll.gems_pane import Gems
from tryllmagic.gui.widgets.layout import laid_out_once
from tryllmagic.gui.workspace.sizing import Panes, Sizing
from tryllmagic.gui.workspace.tabs import TabName, Tabs, can_attack

if TYPE_CHECKING:
    from tryllmagic.gui.aiming.draft import Draft
    from tryllmagic.gui.aiming.panel import AimingPanel
    from tryllmagic.gui.encounter.turn_strip import TurnStrip
    from tryllmagic.gui.workspace.aiming_place import AimingPlace

_AREA = Qt.DockWidgetArea
_FREE = QSizePolicy.Policy.Preferred
_LAYOUT_VERSION = 3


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
        self._window, self.session, self._preferences, self._run = window, session, preferences, run
        self.roster, self.character = Roster(session, fill_menu, run), CharacterPane(session, run)
        self.gems, self.drain = Gems(session), DrainTargets(session, run)
        self.encounter, self.journal = Encounter(session, fill_menu, run), Journal(session)
        self.stack = _Stack(window)
        self.tabs, self.belongings = Tabs(session, run, self.stack), Belongings(session)
        self.spellbook = self.tabs.spellbook
        self.sheet = SheetPane(session, run)
        self.notes = NotesPane(session)
        self.all = Panes(
            self.roster,
            self.encounter,
            self.sheet,
            self.character,
            self.gems,
            self.drain,
            self.belongings,
            self.notes,
            self.journal,
        )
        self.sizing = Sizing(window, self.all, preferences.pane_widths)
        self._middles: dict[tuple[Pane, ...], int] = {}  # the width that each set of panes last left
        self._pages: dict[str, QWidget] = {}
        self._makers: dict[str, Callable[[], QWidget]] = {
            "welcome": lambda: workspace.start_pages.Welcome(run, open_file, preferences),
            "empty": lambda: workspace.start_pages.empty_campaign(run),
            "prepared": lambda: workspace.start_pages.empty_encounter(run),
            "hidden": lambda: workspace.start_pages.hidden(run),
            "tabs": lambda: self.tabs,
        }
        self._page("tabs")
        window.setCentralWidget(self.stack)
        self._place()
        self._aiming: AimingPlace | None = None
        self._strip: TurnStrip | None = None
        self.gems.table.rows_resized.connect(self.sizing.fit)
        session.typed.connect(self._type)
        session.aiming.connect(self._offer_aim)

    def _place(self) -> None:
        window = self._window
        window.setCorner(Qt.Corner.TopLeftCorner, _AREA.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.TopRightCorner, _AREA.RightDockWidgetArea)
        window.setCorner(Qt.Corner.BottomLeftCorner, _AREA.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomRightCorner, _AREA.RightDockWidgetArea)
        left, right, bottom = _AREA.LeftDockWidgetArea, _AREA.RightDockWidgetArea, _AREA.BottomDockWidgetArea
        areas = (left, left, left, _AREA.TopDockWidgetArea, right, right, right, right, bottom)
        for pane, area in zip(self.all, areas, strict=True):
            across = area in (left, bottom)
            window.addDockWidget(area, pane, Qt.Orientation.Horizontal if across else Qt.Orientation.Vertical)
            pane.hide()
        self.sizing.start_over()

    def restore(self, state: str) -> None:
        if not state:
            return
        if self._window.restoreState(from_setting(state), _LAYOUT_VERSION):
            self.sizing.keep_bottom()
        else:
            self._place()

    def state(self) -> str:
        self.sizing.place_journal(aside=False)
        return as_setting(self._window.saveState(_LAYOUT_VERSION))

    def reset(self) -> None:
        self._preferences.closed_panes = []
        self._preferences.pane_widths.clear()
        self._place()
        self._window.layout().activate()
        self.refresh()

    def follow_window(self) -> None:
        """Its size has changed, and with it perhaps what there is room for."""
        if self._panes_wanted() != [pane for pane in self.all if not pane.isHidden()]:
            self.refresh()
        self.sizing.fit()

    def toggle(self, name: str) -> None:
        preferences = self._preferences
        preferences.closed_panes = sorted({*preferences.closed_panes} ^ {name})
        self.refresh()

    def _page(self, name: str) -> QWidget:
        if name not in self._pages:
            self.stack.addWidget(self._pages.setdefault(name, self._makers[name]()))
        return self._pages[name]

    def refresh(self) -> None:
        focus = self._window.focusWidget()  # even while a dialog has the keys, since they come back here
        self.sizing.place_journal(aside=self.session.fighting)
        with laid_out_once(self._window, self.stack, self.tabs, self.spellbook, self.character.widget()):
            self._show_what_applies()
        self.sizing.fit()
        on_top = self._window.dockWidgetArea(self.character) == _AREA.TopDockWidgetArea
        self.character.widget().setSizePolicy(_FREE, QSizePolicy.Policy.Fixed if on_top else _FREE)
        if focus and not focus.isVisibleTo(self._window):
            self.rest_focus()

    def _show_what_applies(self) -> None:
        session, wanted = self.session, self._panes_wanted()
        self.tabs.elsewhere = [pane.objectName() for pane in wanted]
        self.character.names_them = self.sheet not in wanted
        self._show_turn_strip()
        name = "tabs" if session.who else "hidden" if session.behind_curtain else "empty"
        name = "prepared" if name == "empty" and session.prepared else name
        page = self._page(name if session.is_open else "welcome")
        if page is self.tabs:
            self.tabs.refresh()
        self.stack.setCurrentWidget(page)
        for pane in self.all:
            if pane in wanted or (pane is self.roster and not session.fighting):  # a closed roster still steps
                pane.refresh()
            if (pane in wanted) == pane.isHidden():
                pane.setVisible(pane in wanted)

    def _wanted(self, pane: Pane) -> bool:
        return self.session.is_open and pane.objectName() not in self._preferences.closed_panes and pane.applies()

    def _show_turn_strip(self) -> None:
        session, who = self.session, self.session.who
        fighting = who if who and session.fighting and session.campaign.combatant(who.id) else None
        if fighting and self._strip is None:
            self._strip = encounter.turn_strip.TurnStrip(session, self._run, self.character.widget())
            self.character.lodge(self._strip)
        if self._strip:
            if fighting:
                self._strip.show_for(fighting)
            self._strip.setVisible(bool(fighting))

    def begin_turn(self, who: str) -> None:
        self.tabs.commit_typing()
        self.tabs.begin_turn()
        self.session.select(who, anew=True)
        if self.encounter.isVisible() and not self.encounter.order.taking_dice:
            self.rest_focus()

    def step(self, by: int) -> None:
        """To the next character, or the last."""
        self.encounter.order.step(by) if self.session.fighting else self.roster.table.step(by)

    def foreseeing(self, new_turn: bool) -> list[Callable[[], None]]:
        """Short steps that work out what a refresh would need, in the state that the session supposes."""
        wanted, who = self._panes_wanted(), self.session.who
        fights = who and self.session.campaign.combatant(who.id)
        self._middles[tuple([pane for pane in self.all if not pane.isHidden()])] = self.stack.width()
        middle = self._middles.get(tuple(wanted), self.stack.width())
        return [
            partial(self.tabs.foresee, [pane.objectName() for pane in wanted], new_turn, middle),
            *(pane.foresee for pane in wanted),
            *([partial(self._strip.foresee, who)] if self._strip and who and fights else []),
        ]

    def _panes_wanted(self) -> list[Pane]:
        who, wanted = self.session.who, list(filter(self._wanted, self.all))
        # To a spellbook, unless they are the only way to a companion.
        things_yield = bool(who and who.casts and (self.roster in wanted or not self.session.campaign.companions(who)))
        # Where only manna is counted, the spells have more use for the sheet's column than it has.
        sheet_yields = bool(who and not who.items and self.gems in wanted)
        return self.sizing.that_fit(wanted, things_yield, sheet_yields, no_gems=not (who and who.gems))

    def commit_typing(self) -> bool:
        """False if something typed cannot join the campaign as it stands."""
        kept = [pane.commit_typing() for pane in self.all]
        return self.tabs.commit_typing() and all(kept)

    def turn_to(self, name: TabName) -> None:
        self.enter(name) if name in self.tabs.elsewhere else self.tabs.turn_to(name)

    def _is_due(self) -> bool:
        """Whoever is in view has the turn, and something to resolve."""
        from tryllmagic.rules.encounter.initiative import due  # late

        who, combatant = self.session.who, due(self.session.campaign)
        return bool(who and combatant and combatant.id == who.id)

    def rest_focus(self) -> None:
        """Put the keys where they are most likely wanted."""
        page = self.stack.currentWidget()
        if self.encounter.isVisible() and self._is_due():
            self.encounter.first_stop().setFocus()  # where Enter resolves it, and can cast nothing else
        elif page is self.tabs and self.tabs.takes_letters:
            self.tabs.current.first_stop().setFocus()
        elif (
            page is not self.tabs
            and isinstance(page, workspace.start_pages.Invitation)
            and not self.session.behind_curtain
        ):
            page.buttons[0].setFocus()
        else:
            lists = (pane.first_stop() for pane in (self.roster, self.encounter) if not pane.isHidden())
            next(lists, self.character.hp.entry).setFocus()

    def _type(self, text: str) -> None:
        who, signed = self.session.who, bool(text) and text in shorthand.SIGNS
        # Letters stay in the tab that takes them. With none, a caster's spells are being looked for.
        stays = signed or (self.tabs.takes_letters and bool(text))
        if who and not stays and (who.casts or can_attack(self.session)):
            self.tabs.turn_to("Spellbook" if who.casts else "Attack")
        field = self.character.hp.entry if signed else self.tabs.current.first_stop()
        if isinstance(field, QLineEdit) and field.isVisible() and (signed or self.tabs.takes_letters):
            field.setFocus()
            field.setText(text) if text else field.selectAll()

    def build_ahead(self) -> Iterator[object]:
        """What would otherwise be built at its first use. The rest is quick, or is built when it is foreseen."""
        yield self._aiming_place()
        yield self.sheet.view
        yield from map(Pane.ensurePolished, self.all)

    def _aiming_place(self) -> "AimingPlace":
        if self._aiming is None:
            self._aiming = workspace.aiming_place.AimingPlace(self.session, self.stack, self.tabs, self.rest_focus)
            self.tabs.grown.emit()
        return self._aiming

    def _offer_aim(self, draft: "Draft", enter: bool) -> None:
        place = self._aiming_place()
        resolved = self.encounter.isVisible() and self._window.focusWidget() is self.encounter.first_stop()
        place.open(draft, enter or (resolved and not self.session.solo and draft.shot.does.on != "self"))

    @property
    def aiming(self) -> "AimingPanel | None":
        """The panel, while it has something to offer."""
        return self._aiming.panel if self._aiming and self._aiming.panel.wanted else None

    def enter_aiming(self) -> None:
        if self._aiming and self.aiming:
            self._aiming.enter()
        else:
            self.session.tell("There is nothing to aim. Cast a spell, or use an item or a power, first.", "warn")

    def with_spell(self, act: Callable[[Spellbook], object]) -> None:
        """Nothing is done to a spell that is out of sight: its tab is shown instead."""
        act(self.spellbook) if self.tabs.current is self.spellbook else self.tabs.turn_to("Spellbook")

    def enter(self, name: str, stop: QWidget | None = None) -> None:
        if name in self._preferences.closed_panes:
            self.toggle(name)
        (stop or next(pane for pane in self.all if pane.objectName() == name).first_stop()).setFocus()

    def cycle(self) -> None:
        stops: list[tuple[QWidget, QWidget]] = [(pane, pane.first_stop()) for pane in self.all if pane.isVisible()]
        stops.insert(sum(pane.isVisible() for pane in self.all[:4]), (self.tabs, self.tabs.current.first_stop()))
        if panel := self.aiming:
            stops.insert([area for area, _ in stops].index(self.tabs) + 1, (panel, panel.first_stop()))
        stops = [(area, stop) for area, stop in stops if stop.isVisible()]
        focus = QApplication.focusWidget()
        at = next((at for at, (area, _) in enumerate(stops) if focus and area.isAncestorOf(focus)), -1)
        if stops:
            stops[(at + 1) % len(stops)][1].setFocus()

    def in_reading_order(self) -> list[QWidget]:
        def parts(panes: Sequence[Pane]) -> list[QWidget]:
            return [part for pane in panes for part in (pane.titleBarWidget(), pane.widget()) if part]

        return [*parts(self.all[:4]), self.tabs, *([self._aiming.panel] if self._aiming else []), *parts(self.all[4:])]
