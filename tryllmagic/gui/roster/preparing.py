"""Preparing an encounter ahead: while one is open, the roster lists its foes, and newcomers join it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from tryllmagic.gui import roster
from tryllmagic.gui.forms.action_dialog import ActionDialog, Form
from tryllmagic.gui.forms.people import People
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, MenuButton, add_item
from tryllmagic.gui.widgets.fields import Field, Paragraphs
from tryllmagic.gui.widgets.layout import STRETCH, across, down, evenly, titled
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.text import Label, by_words, literal
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.encounter.preparing import DropPrepared, Prepare, only_in
from tryllmagic.rules.encounter.starting import prepared_called
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Prepared
from tryllmagic.rules.roster.adding import Remove
from tryllmagic.rules.words import count

_ABOUT = "Its foes stay out of the roster, and out of the players' sight, until you start it."


class NameAndNotes(ActionDialog):
    def __init__(self, session: Session, prepared: Prepared | None) -> None:
        title, verb = ("Name and notes", "Save") if prepared else ("Prepare an encounter", "Prepare")
        super().__init__(session, title, verb, _ABOUT, 520, 340)
        self._prepared, self.keeps_typing = prepared, prepared is not None
        self.name = Field("Name", prepared.name if prepared else "", "The crypt gate", MAX_NAME)
        self.notes = Paragraphs(
            "Notes", prepared.notes if prepared else "", "Tactics, traps, what they know. Optional."
        )
        self.add(evenly(self.name), notes := titled(self.notes), grow=notes)
        self.watch(self.name)

    def steps(self) -> list[Action]:
        name, notes = self.name.text(), self.notes.toPlainText()
        if not name.strip():
            raise Refusal("Give it a name.")
        if self._prepared:
            return [Prepare(name=self._prepared.name, new_name=name, notes=notes)]
        if twin := prepared_called(self.session.campaign, name):
            raise Refusal(f"There is already an encounter called {twin.name}.")
        return [Prepare(name=name, notes=notes)]

    def foresee(self, scene: Scene | None) -> None:
        if not self.name.text():
            self.complain("")  # the empty field says as much

    def after(self) -> None:
        if made := prepared_called(self.session.campaign, self.name.text()):
            self.session.prepare(made.name)


def new_encounter(session: Session, prepared: Prepared | None = None) -> None:
    dialog = NameAndNotes(session, prepared)
    dialog.start(dialog.name)


def take_from_roster(session: Session) -> None:
    campaign, prepared = session.campaign, session.prepared
    assert prepared

    def steps() -> list[Action]:
        if not people.ticked:
            raise Refusal("Tick who is to wait in it.")
        return [Prepare(name=prepared.name, who=tuple(who.id for who in people.taken()))]

    dialog = Form(session, "Take from the roster", "Take", steps, "They are put away until it is started.", 560)
    free = [w for w in campaign.characters if not (campaign.with_players(w) or campaign.combatant(w.id))]
    more = [Column[Character]("Class and level", calling, 200)]
    people = People(session, set(), dialog.refresh, more, among=[who for who in free if who.id not in prepared.foes])
    people.setMinimumHeight(240)
    dialog.add(people, grow=people)
    dialog.start(people)


def fill_list(menu: QMenu, session: Session) -> None:
    for each in session.campaign.prepared:
        add_item(menu, literal(each.name, 50), partial(session.prepare, each.name))
    menu.addSeparator()
    add_item(menu, "Prepare another…", lambda: new_encounter(session))


class PreparedHead(QWidget):
    """Stands above the roster's rows."""

    def __init__(self, session: Session, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.session, self._run = session, run
        self.name, self.about = Label(role="heading", folds=True), Label(role="small", tone="muted", folds=True)
        self.notes, self.hoard = Label(role="small", folds=True), Label(role="small", folds=True)
        start = Button("Start…", lambda: run("encounter"), "primary").small()
        hoard = Button("Hoard…", lambda: roster.hoard.edit_hoard(session), why="Treasure that no foe carries").small()
        more = MenuButton("", self._fill).small().with_icon("ellipsis", "More for the encounter")
        done = Button("Done", lambda: session.prepare(None), why="Back to the roster. It stays prepared.").small()
        buttons = across(start, more, STRETCH, done, space=4)
        about = across(self.about, hoard, grow=self.about, space=4)
        self.setLayout(body := down(self.name, about, self.notes, self.hoard, buttons, space=4))
        body.setContentsMargins(6, 0, 6, 2)

    def show_for(self, prepared: Prepared) -> None:
        campaign, foes = self.session.campaign, self.session.on_stage()
        self.name.show_text(prepared.name)
        worth = sum(xp_for(campaign, who) for who in foes)
        self.about.show_text(f"{count(len(foes), 'foe')} · {worth:,} XP" if foes else "No foes yet")
        self.notes.show_text(by_words(prepared.notes, 120), why=prepared.notes)
        self.notes.setVisible(bool(prepared.notes))
        self.hoard.show_text(f"Hoard: {by_words(prepared.hoard, 70)}", why=prepared.hoard)
        self.hoard.setVisible(bool(prepared.hoard))

    def _send_back(self, prepared: Prepared) -> None:
        if self.session.do(Prepare(name=prepared.name, without=tuple(who.id for who in self.session.selected))):
            self.session.prepare(prepared.name)

    def _fill(self, menu: QMenu) -> None:
        session, prepared = self.session, self.session.prepared
        assert prepared
        add_item(menu, "Name and notes…", lambda: new_encounter(session, prepared))
        add_item(menu, "Print it…", lambda: self._run("print"))
        add_item(menu, "Take someone from the roster…", lambda: take_from_roster(session))
        if session.selected:
            add_item(menu, "Move the selected to the roster", lambda: self._send_back(prepared))
        menu.addSeparator()
        drop, removals = DropPrepared(name=prepared.name), [Remove(who=e) for e in only_in(session.campaign, prepared)]
        add_item(menu, "Remove it, and move its foes to the roster", lambda: session.do(drop))
        add_item(menu, "Remove it, with its foes", lambda: session.do(drop, *removals))
