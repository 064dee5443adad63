"""The middle of a character's page: spells, attacks, gear, skills, notes and the sheet, one at a time."""

from collections.abc import Callable, Collection
from typing import Literal, get_args

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tryllmagic.gui import encounter, gear, skills
from tryllmagic.gui.character.notes import NotesTab
from tryllmagic.gui.character.sheet.holders import SheetTab
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.spells.spellbook import Spellbook
from tryllmagic.gui.widgets.cards import PAD, Card
from tryllmagic.gui.widgets.fitting import Rank, fit_soon
from tryllmagic.gui.widgets.keys import spelled, tab_key
from tryllmagic.gui.widgets.layout import STRETCH, across, down, order_tabs, stack
from tryllmagic.gui.widgets.text import tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.gui.workspace.tab_names import TabNames
from tryllmagic.rules.character.bestiary import is_armed
from tryllmagic.rules.character.classes import prays
from tryllmagic.rules.model.character import Character

TabName = Literal["Spellbook", "Attack", "Gear", "Skills", "Notes", "Sheet"]
TABS: tuple[TabName, ...] = get_args(TabName)
TAB_KEYS = {name: tab_key(number) for name, number in zip(TABS, (1, 0, 2, 3, 4, 5), strict=True)}
_FIRST_CHOICES: tuple[TabName, ...] = ("Spellbook", "Attack", "Sheet", "Gear")
_FOR_SEARCH = 76  # beyond the least width of a field
# Looked up only when wanted, since that imports them.
_KINDS: dict[TabName, Callable[[], type[Tab]]] = {
    "Gear": lambda: gear.tab.GearTab,
    "Skills": lambda: skills.tab.SkillsTab,
    "Notes": lambda: NotesTab,
    "Attack": lambda: encounter.attack_tab.AttackTab,
}


def can_attack(session: Session) -> bool:
    who = session.who
    return bool(who and session.fighting and session.campaign.combatant(who.id) and is_armed(who))


def _first_of(offered: dict[TabName, bool], wanted: TabName) -> TabName:
    return next(each for each in (wanted, *_FIRST_CHOICES) if offered[each])


class Tabs(Card):
    grown = Signal()  # a tab was built, and needs its place in the order of the Tab key

    def __init__(self, session: Session, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self._run, self._wanted = run, TABS[0]
        self.elsewhere: Collection[str] = ()  # those that the window has room for as panes
        self.bar = TabNames(self)
        for name in TABS:
            self.bar.setTabToolTip(self.bar.addTab(name), tip(spelled(TAB_KEYS[name])))
        names = across(self.bar, STRETCH)
        names.setStretch(1, 0)
        names.addStrut(px(28))
        self._head = across(names, space=6)
        self._body = down(self._head, space=6)
        self._body.setContentsMargins(PAD, 10, PAD, 10)
        self.setLayout(self._body)
        self._built: dict[TabName, Tab] = {}
        self.spellbook = Spellbook(session, run, self)
        self.current = self._adopt("Spellbook", self.spellbook)
        self.bar.currentChanged.connect(lambda at: self.turn_to(TABS[at], enter=not self.bar.hasFocus()))

    def built(self, name: TabName) -> Tab:
        """A new one is out of sight until it is turned to."""
        if name not in self._built:
            tab = SheetTab(self.session, self._run, self) if name == "Sheet" else _KINDS[name]()(self.session, self)
            for part in filter(None, (tab, tab.header)):
                part.hide()
            self._adopt(name, tab)
        return self._built[name]

    def _adopt(self, name: TabName, tab: Tab) -> Tab:
        self._built[name] = tab
        self._body.addWidget(tab, 1)
        if tab.header:
            tab.header.setMinimumWidth(1)  # it takes a line of its own sooner than room from the other panes
            self._head.addWidget(tab.header, 1)
        order_tabs(self)
        self.grown.emit()
        return tab

    def turn_to(self, name: TabName, enter: bool = True) -> None:
        self.commit_typing()
        self._wanted = name
        self.refresh()
        if enter:
            self.current.first_stop().setFocus()

    def begin_turn(self) -> None:
        """A turn opens on spells or attacks, whatever was last looked at."""
        self._wanted = self._of_turn()

    def _of_turn(self) -> TabName:
        fight = self.session.campaign.encounter
        return "Attack" if fight and fight.along else "Spellbook"  # a group's casters declare, and stand apart

    @property
    def takes_letters(self) -> bool:
        """The tab in view has a field for a spell or a target."""
        return self.current is self.spellbook or self.current is self._built.get("Attack")

    def commit_typing(self) -> bool:
        return all([tab.commit_typing() for tab in self._built.values()])  # noqa: C419

    def _offered(self, who: Character, elsewhere: Collection[str]) -> dict[TabName, bool]:
        offered: dict[TabName, bool] = {each: each not in elsewhere for each in TABS}
        return offered | {"Spellbook": who.casts, "Attack": can_attack(self.session)}

    def foresee(self, elsewhere: Collection[str], new_turn: bool, width: int) -> None:
        if who := self.session.who:
            wanted = self._of_turn() if new_turn else self._wanted
            tab = self.built(_first_of(self._offered(who, elsewhere), wanted))
            tab.foresee(wider=width - 2 * PAD - tab.width())

    def refresh(self) -> None:
        if (who := self.session.who) is None:
            return
        offered = self._offered(who, self.elsewhere)
        name = _first_of(offered, self._wanted)
        with QSignalBlocker(self.bar):
            for each, wanted in offered.items():
                if self.bar.isTabVisible(TABS.index(each)) != wanted:
                    self.bar.setTabVisible(TABS.index(each), wanted)
                    self.bar.updateGeometry()
            if self.bar.tabText(0) != (title := "Spells" if prays(who) else "Spellbook"):
                self.bar.setTabText(0, title)
                self.bar.updateGeometry()
            self.bar.setCurrentIndex(TABS.index(name))
        tab = self.built(name)
        tab.refresh()
        if tab is not self.current:
            was, self.current = self.current, tab  # first, since the aiming panel shows or folds the current tab
            for page, shown in ((was, False), (tab, True)):
                for part in filter(None, (page, page.header)):
                    part.setVisible(shown)
        fit_soon(self, Rank.ARRANGEMENT)

    def head_height(self) -> int:
        """With nothing under the names of the tabs."""
        edges = self._body.contentsMargins()
        return self._head.sizeHint().height() + self._body.spacing() + edges.top() + edges.bottom()

    def fit(self) -> bool:
        header = self.current.header
        needed = self.bar.sizeHint().width() + header.minimumSizeHint().width() + px(_FOR_SEARCH) if header else 0
        return stack(self._head, needed > self.width() - 2 * PAD)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit_soon(self, Rank.ARRANGEMENT)
