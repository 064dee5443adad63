"""Everyone's hit points, pool and condition at a glance."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tryllmagic.gui import roster
from tryllmagic.gui.roster.cards import card_of, paint_card, spoken
from tryllmagic.gui.session.pane import Commands, Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import MenuButton, check
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import caption
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import count

if TYPE_CHECKING:
    from tryllmagic.gui.roster.preparing import PreparedHead

_ADDING = ("add", "add_player", "generate", "paste_block", "npc_library", "victim", None, "prepare_encounter", "import")
_FOR_SELECTED = (
    "details",
    "award",
    "rest_selected",
    "encounter",
    None,
    "duplicate",
    "keep_npc",
    "away",
    "reveal",
    "export",
    "copy_text",
    None,
    "remove",
)


class Roster(Pane):
    def __init__(self, session: Session, fill: Commands, run: Callable[[str], None]) -> None:
        super().__init__(session, "Roster")
        self.search = QuickField("Find by name or tag", hint="Name or tag")
        self.show_away = check("")
        self.table = Table[Character](
            "Roster",
            [Column("Character", lambda who: spoken(card_of(session, who)))],
            attrgetter("id"),
            card=paint_card,
            look=partial(card_of, session),
            row_height=70,
            many=True,
            parent=self.inside,
        )
        self.table.fill_menu = lambda menu: fill(menu, _FOR_SELECTED)
        self.add = MenuButton("Add", lambda menu: fill(menu, _ADDING))
        search = across(self.search)
        search.setContentsMargins(6, 0, 6, 0)
        self._title, self._run = caption("Roster"), run
        self._body = down(search, self.table, self.show_away, grow=self.table, space=6)
        self.furnish(across(self._title, STRETCH, self.add), self._body, pad=6)
        self._listed: MenuButton | None = None
        self._head: PreparedHead | None = None
        self.search.textChanged.connect(self._filter)
        self.search.moved.connect(self.table.step)
        self.search.entered.connect(self._take_all)
        self.show_away.toggled.connect(self.refresh)
        self.table.picked.connect(lambda: session.pick(self.table.current, self.table.selected))
        self.table.typed.connect(session.typed)
        self.table.chosen.connect(lambda: run("details"))
        self.table.deleted.connect(lambda: run("remove"))

    def applies(self) -> bool:
        return not (self.session.solo or self.session.fighting)

    def first_stop(self) -> QWidget:
        return self.table

    def refresh(self) -> None:
        session, campaign = self.session, self.session.campaign
        on_stage = session.on_stage()
        unseen = {who.id for who in map(campaign.character, campaign.in_waiting()) if who and who.away}
        away = 0 if session.prepared else len(campaign.characters) - len(on_stage) - len(unseen)
        people = on_stage
        if away and self.show_away.isChecked():
            people = [who for who in campaign.characters if who.id not in unseen]
        if typed := self.search.text():
            from tryllmagic.search import Finder  # late

            finder = Finder(" ".join([who.name, *who.tags]) for who in people)
            people = [people[at] for at in sorted(finder.find(typed))]
        self.table.empty = "Nobody matches." if typed else "Nobody is here yet. Choose Add."
        self.table.show_rows(people, made_from=session.state)
        self.show_away.setText(f"Show {away} put away")
        self.show_away.setVisible(away > 0)
        self._show_prepared()
        self.table.select(session.current and session.current.id, [who.id for who in session.selected])

    def beside(self, by: int) -> Character | None:
        """Whom a step up or down would reach."""
        rows, at = self.table.rows.rows, self.table.currentIndex().row() + by
        return rows[at] if 0 <= at < len(rows) else None

    def foresee(self) -> None:
        session, table = self.session, self.table
        people = session.on_stage()
        if (who := session.current) and len(people) == len(table.rows.rows) and who.id in table.rows.keys:
            at = table.rows.keys.index(who.id)
            table.foresee(people, session.state, at, first=min(at, max(0, table.rowAt(0))))

    def _show_prepared(self) -> None:
        session, prepared, number = self.session, self.session.prepared, len(self.session.campaign.prepared)
        if number and self._listed is None:
            self._listed = MenuButton("", lambda menu: roster.preparing.fill_list(menu, session)).small()
            self._body.addWidget(self._listed)
            self.rearranged.emit()
        if self._listed:
            self._listed.setText(count(number, "prepared encounter"))
            self._listed.setVisible(bool(number) and prepared is None)
        if prepared and self._head is None:
            self._head = roster.preparing.PreparedHead(session, self._run, self.widget())
            self._body.insertWidget(0, self._head)
            self.rearranged.emit()
        if self._head:
            if prepared:
                self._head.show_for(prepared)
            self._head.setVisible(prepared is not None)
            self._title.show_text("Prepared encounter" if prepared else "Roster")

    def _filter(self) -> None:
        self.refresh()
        current = self.session.current
        if self.search.text() and self.table.rows.rows and (current is None or current.id not in self.table.rows.keys):
            self.session.select(self.table.rows.rows[0].id)

    def _take_all(self) -> None:
        if people := [who.id for who in self.table.rows.rows]:
            self.session.select(people[0], people)
            self.table.setFocus()
