"""The Skills tab, and the field that adds to it."""

from functools import cached_property, partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QScrollArea, QWidget

from tryllmagic.gui import dice, skills
from tryllmagic.gui.forms.dialog import validated
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.skills import learning
from tryllmagic.gui.skills.columns import Columns
from tryllmagic.gui.skills.groups import Groups
from tryllmagic.gui.skills.learning import Kind, Learnable
from tryllmagic.gui.widgets.buttons import MenuButton, add_item
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.layout import across, down, holding, keep_room_for_bar, order_tabs
from tryllmagic.gui.widgets.paint import width_of
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import note
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.base import MAX_NAME

_HINTS = ("Add a proficiency, weapon or language", "Add a skill or language", "Add a skill")
_BROWSING = spelled("Enter or a click adds it, and Esc goes back. For one of your own, type its name.")


class _Search(QuickField):
    left = Signal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setPlaceholderText(next((hint for hint in _HINTS if width_of(hint) <= self.width() - 22), "Add"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()


class SkillsTab(Tab):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._shown, self._owner = Watch(), Watch()
        self._only: Kind | None = None  # the list that is being looked through
        self.search = _Search(_HINTS[0], most=MAX_NAME - 2)
        self._more = MenuButton("Add", self._fill_more)
        self.header = holding(across(self.search, self._more, grow=self.search))
        self.columns, self.scroll_area = Columns(), QScrollArea(self)
        self.scroll_area.setWidgetResizable(True)
        self.scroll_area.setWidget(self.columns)
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_room_for_bar(self.scroll_area)
        self.scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.choices = Table[Learnable](
            "What can be added",
            [
                Column("Name", lambda each: each.name, 170, widens=260),
                Column("As", lambda each: Cell(learning.KINDS[each.kind], "muted"), 100),
                Column("Check and cost", self._about),
            ],
            lambda each: each,
        )
        self.choices.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._choosing = holding(down(self.choices, note(_BROWSING), grow=self.choices), shown=False)
        self._nothing = note("Nothing yet. Add gives an attack, a power, a bonus or a skill.")
        layout = down(self._nothing, self.scroll_area, self._choosing, grow=self.scroll_area)
        layout.setStretchFactor(self._choosing, 1)
        self.setLayout(layout)
        self.search.textChanged.connect(self._show_choices)
        self.search.entered.connect(self._learn)
        self.search.moved.connect(self.choices.step)
        self.search.left.connect(self._stop_choosing)
        self.choices.clicked.connect(self._learn)

    def first_stop(self) -> QWidget:
        return self.search

    def commit_typing(self) -> bool:
        for row in self.columns.rows():
            row.end_typing()
            row.spend()
        return True

    def refresh(self) -> None:
        session, campaign, who = self.session, self.session.campaign, self.session.who
        if who is None:
            return
        if self._owner.moved(who.id):
            for row in self.columns.rows():
                row.end_typing()  # while the rows are still those of whom it was typed for
            self._stop_choosing()
            self.scroll_area.verticalScrollBar().setValue(0)
        if self._shown.moved((who, campaign.rules, campaign.minute, campaign.spells, px(100))):
            groups = Groups(session, who, self._browse).that_apply()
            if self.columns.show_groups(groups):
                self._order_tabs()
        self._show_choices()

    def showEvent(self, event: QShowEvent) -> None:
        self._order_tabs()

    def _order_tabs(self) -> None:
        if self._more.window() is self.window():
            order_tabs(self._more, *self.columns.sections)

    def _fill_more(self, menu: QMenu) -> None:
        if who := self.session.who:
            add_item(menu, "&Nonweapon proficiency", lambda: self._browse("nonweapon"))
            add_item(menu, "&Weapon proficiency", lambda: self._browse("weapon"))
            add_item(menu, "&Language", lambda: self._browse("language"))
            menu.addSeparator()
            add_item(menu, "Innate &power…", lambda: skills.forms.power(self.session, who))
            add_item(menu, "&Bonus to a figure…", lambda: dice.bonuses.add_bonus(self.session, who))
            add_item(menu, "Stated &attack…", lambda: skills.forms.stated_attack(self.session, who))

    @cached_property
    def _everything(self) -> list[Learnable]:
        return learning.everything()

    def _about(self, each: Learnable) -> Cell:
        return Cell(each.about(self.session.campaign, self.session.who) if self.session.who else "", "muted")

    def _browse(self, kind: Kind) -> None:
        self._only = kind
        self._show_choices()
        self.search.setFocus()

    def _stop_choosing(self) -> None:
        self._only = None
        self.search.clear()
        self._show_choices()

    def _show_choices(self) -> None:
        choosing = bool(self._only or self.search.text().strip())
        if choosing:
            self.choices.show_rows(learning.matches(self._everything, self.search.text(), self._only), top=True)
        self.scroll_area.setVisible(not choosing)
        self._nothing.setVisible(not choosing and not self.columns.sections)
        self._choosing.setVisible(choosing)

    def _learn(self) -> None:
        who, chosen = self.session.who, self.choices.current
        if not (who and chosen and self._choosing.isVisible()):
            return
        try:
            steps = validated(lambda: list(filter(None, [chosen.learning(who)])))
        except Refusal as refusal:
            self.session.refuse(refusal)
            return
        self._stop_choosing()
        if not steps:
            self.session.tell(f"{who.name} knows {chosen.name} already.")
        elif self.session.do(*steps):
            self._bring_into_view(chosen.name)

    def _bring_into_view(self, name: str) -> None:
        for row in self.columns.rows():
            if row.words.line.look.name == name:
                QTimer.singleShot(0, row, partial(self.scroll_area.ensureWidgetVisible, row))
