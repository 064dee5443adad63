"""The order of a fight: whose turn it is on top, and who is next below."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu

from tryllmagic.gui import effects
from tryllmagic.gui.encounter import morale_badge, turns
from tryllmagic.gui.encounter.order_painting import HEIGHT, NUMBER, paint_row
from tryllmagic.gui.encounter.order_rows import FALLEN, Place, Row, places, row_of, stays_in_sight
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.pane import Commands, Pane
from tryllmagic.gui.widgets.buttons import ENTER, Button, MenuButton, add_item
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.keys import END_ENCOUNTER_KEY, GO_KEY, NEXT_TURN_KEY, spelled
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.table.model import NO_BOX, Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label, literal
from tryllmagic.rules.clock.rounds import round_of
from tryllmagic.rules.encounter.defeated import defeated
from tryllmagic.rules.encounter.initiative import due, still_to_roll
from tryllmagic.rules.encounter.order import Order, order, order_as_listed, together
from tryllmagic.rules.encounter.starting import StartEncounter, foes_of
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.model.character import Character

INITIATIVE, HP = 0, 2
_SIDES = {"party": "of the party", "foes": "a foe", "neither": "on neither side"}
_ADDING = ("generate", "paste_block", "npc_library", "victim", None, "encounter")
_MORE = ("damage", "add_effect", "timers", None, "next_round", "encounter")
_MOST_PREPARED = 8
_FOR_SELECTED = ("damage", "morale", "details", "reveal")


def _in_words(row: Row) -> list[str]:
    side, health = _SIDES.get(row.side or "", ""), f"hit points: {row.hp}" * bool(row.hp)
    return list(filter(None, [row.title, side, "has the turn" * row.now, health, row.ac, *dict(row.badges)]))


def _number(row: Row) -> Cell:
    """The first cell speaks for the row."""
    spoken = ", ".join(_in_words(row) + [f"initiative {row.number}"] * bool(row.number))
    return Cell(spoken, why=row.why or row.title, editing=row.die if row.number else NO_BOX.editing)


def _name(row: Row) -> Cell:
    return Cell(row.title, why="\n".join(_in_words(row)))


def _hit_points(row: Row) -> Cell:
    return Cell(row.hp * (len(row.ids) == 1 and bool(row.bars)), why=shorthand.MEANS, editing="")


class _Rows(Table[Place]):
    unfolded = Signal(bool)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.unfolded.emit(event.key() == Qt.Key.Key_Right)
        elif event.key() in ENTER and not with_control and (row := self.current) and row.now:
            if not event.isAutoRepeat():
                self.chosen.emit()  # whichever cell was last typed in
        else:
            super().keyPressEvent(event)


class OrderList(QObject):
    """What fills the pane."""

    def __init__(self, pane: Pane, fill: Commands, run: Callable[[str], None]) -> None:
        super().__init__(pane)
        self.session = session = pane.session
        self._fill, self._run = fill, run
        self._toggled, self._turn, self._show_fallen = frozenset[object](), Watch(), False
        self._shown: list[Place] = []
        self._row = row = partial(row_of, session)
        self.taking_dice = False  # a die may pass the turn, and the keys are to stay for the next die
        columns = [
            Column[Place](
                "Initiative", lambda at: _number(row(at)), NUMBER, self._type_initiative, prompt=" ", downward=True
            ),
            Column[Place]("Name", lambda at: _name(row(at)), wants=60),
            Column[Place](
                "Hit points",
                lambda at: _hit_points(row(at)),
                64,
                lambda row, text: shorthand.apply(session, self._people(row), text, shorthand.to_hp),
                prompt="−7",
                understands=partial(shorthand.understood, session),
            ),
        ]
        self.table = _Rows(
            "Order", columns, lambda row: row.key, card=paint_row, look=row, row_height=HEIGHT, many=True
        )
        self.table.fill_menu = self._fill_menu
        self.round, self.about = Label(role="heading"), Label(role="small", tone="muted", folds=True)
        self.next = Button("Next turn", lambda: run("next_turn"))
        self.more = MenuButton("", lambda menu: fill(menu, _MORE)).with_icon("ellipsis", "More for the fight")
        self.fallen = Button("", self._toggle_fallen, "quiet", "Show the fallen, or fold them away").small()
        add = MenuButton("Add", self._fill_adding).small()
        end = Button("End", lambda: run("end_encounter"), why=spelled(END_ENCOUNTER_KEY)).small()
        end.setAccessibleName("End encounter")
        self.surprise = Button("Surprise…", lambda: run("surprise"), why="Roll for who is caught unawares").small()
        foot = across(self.surprise, self.fallen, STRETCH, add, end, space=4)
        foot.setContentsMargins(0, 0, 6, 0)
        about = across(self.about)
        about.setContentsMargins(6, 0, 6, 0)  # not the label's own, which it does not count as it folds
        body = down(about, self.table, foot, grow=self.table, space=4)
        pane.furnish(across(self.round, STRETCH, self.more, self.next, space=4), body, pad=6)
        self.table.picked.connect(self._pick)
        self.table.clicked.connect(self._clicked)
        self.table.chosen.connect(self._chosen)
        self.table.unfolded.connect(self._unfold)
        self.table.typed.connect(self._typed)

    def _fill_adding(self, menu: QMenu) -> None:
        """First those who were held back, and then the other prepared encounters."""
        session, campaign = self.session, self.session.campaign
        assert campaign.encounter
        name = campaign.encounter.name
        for each in sorted(campaign.prepared, key=lambda each: each.name != name)[:_MOST_PREPARED]:
            if foes := [who for who in foes_of(campaign, each) if who.state != "dead"]:
                text = f"Bring in {literal(together(foes) if each.name == name else each.name, 50)}"
                add_item(menu, text, partial(session.do, StartEncounter(prepared=each.name)))
        menu.addSeparator()
        self._fill(menu, _ADDING)

    def _people(self, row: Place) -> list[Character]:
        return [who for who in map(self.session.campaign.character, row.ids) if who]

    def _type_initiative(self, row: Place, text: str) -> None:
        if self._row(row).number:
            self.taking_dice = True
            turns.type_initiative(self.session, self._people(row)[0], text)
            self.taking_dice = False

    def refresh(self) -> None:
        session, campaign = self.session, self.session.campaign
        encounter = campaign.encounter
        assert encounter
        # Rows stay where they are while the dice are being typed in.
        begun = bool(encounter.turn or encounter.done)
        unrolled = not begun and bool(still_to_roll(campaign))
        now = (order_as_listed if unrolled or session.hiding else order)(campaign)
        if passed := self._turn.moved((campaign.minute, encounter.turn)):
            self._toggled, self._show_fallen = self._headings_toggled(), False
        self._shown = places(session, now, self._toggled, self._show_fallen)
        self._show_rows()
        if passed:
            self.table.scrollToTop()
        self.round.show_text(f"Round {round_of(campaign)}")
        hint = spelled(f"Declare spells ({GO_KEY}), then type the table's dice or roll.") * unrolled
        self.about.show_text(". ".join(filter(None, [encounter.name, hint])), why=encounter.notes)
        self.about.setVisible(bool(self.about.text()))
        last = begun and not now.to_come and not session.hiding
        words = "Roll initiative" if unrolled else "Next round" if last else "Next turn" if begun else "First turn"
        self.next.show_as(
            words,
            "" if due(campaign) else "primary",
            spelled(f"Rolls any initiative that you have not typed. {NEXT_TURN_KEY}"),
        )
        self._count_fallen(now)
        opening = encounter.began == campaign.minute and not (begun or now.fallen or session.hiding or session.solo)
        self.surprise.setVisible(opening)

    def _headings_toggled(self) -> frozenset[object]:
        """Groups close when the turn passes."""
        return frozenset(key for key in self._toggled if isinstance(key, str))

    def foresee(self) -> None:
        session, who = self.session, self.session.current
        rows = places(session, order(session.campaign), self._headings_toggled(), False)
        selected = next((at for at, row in enumerate(rows) if who and who.id in row.ids), -1)
        self.table.foresee(rows, session.state, selected)

    def _show_rows(self) -> None:
        """Someone in a closed group is found in its row."""
        session, keys = self.session, {who.id: row.key for row in self._shown for who in row.people}
        current = keys.get(session.current.id) if session.current else None
        here = next((row for row in self._shown if row.key == was.key), None) if (was := self.table.current) else None
        if here and here.ids[1:] and session.current and session.current.id == here.ids[0]:
            current = here.key  # the head of an open group stands for its first
        chosen = [keys[who.id] for who in session.selected if who.id in keys]
        self.table.show_rows(self._shown, made_from=session.state, current=current)
        if current is None:
            self.table.pick_none()
        else:
            self.table.select(current, chosen if chosen[1:] else ())

    def _count_fallen(self, now: Order) -> None:
        campaign = self.session.campaign
        fallen = [who for who in now.fallen if not stays_in_sight(campaign, who)]
        worth = sum(xp_for(campaign, who) for who in defeated(campaign, (who.id for who in fallen)))
        self.fallen.setText(f"{len(fallen)} fallen" + f" · {worth:,} XP" * bool(worth and not self.session.hiding))
        self.fallen.setVisible(bool(fallen))

    def _toggle_fallen(self) -> None:
        self._show_fallen = not self._show_fallen
        self._toggled -= {FALLEN}
        self.refresh()
        self.table.scrollToBottom() if self._show_fallen else self.table.scrollToTop()

    def step(self, by: int) -> None:
        """To the creature or group above or below."""
        people = [row for row in self._shown if row.ids and not (row.opened and row.ids[1:])]
        current = self.session.current
        at = next((at for at, row in enumerate(people) if current and current.id in row.ids), -by)
        if people:
            self.session.select(people[min(max(at + by, 0), len(people) - 1)].ids[0])

    def _pick(self) -> None:
        """A group alone turns to its first, so that what is typed next hurts one and not all."""
        current, chosen = self.table.current, [row for row in self.table.selected if row.ids]
        people = list({who.id: who for row in chosen for who in self._people(row)}.values())
        self.session.pick(
            self._people(current)[0] if current and current.ids else None, people if chosen[1:] else people[:1]
        )

    def _unfold(self, opened: bool) -> None:
        at = self.table.currentIndex().row()
        while at > 0 and self._shown[at].member and not opened:
            at -= 1
        if at >= 0 and (row := self._shown[at]).opened not in (None, opened):
            self._toggled ^= {row.key}
            self.refresh()
            self.table.select(row.key)

    def _clicked(self, _index: QModelIndex) -> None:
        if (row := self.table.current) and not QApplication.keyboardModifiers():
            if morale_badge.is_pointed_at(self.table, self._row(row)):
                self._run("morale")
            elif row.opened is not None:
                self._unfold(not row.opened)

    def _chosen(self) -> None:
        row = self.table.current
        if row and row.opened is None:
            combatant = self.session.campaign.combatant(row.ids[0])
            self._run("resolve") if combatant and combatant.declared else self.session.typed.emit("")
        elif row and not QApplication.mouseButtons():  # the first half of a double click has opened it
            self._unfold(not row.opened)

    def _typed(self, text: str) -> None:
        row = self.table.current
        if row and text.isdigit() and self._row(row).number:
            self.table.start_edit(INITIATIVE, text)
        elif row and text in shorthand.SIGNS and len(row.ids) == 1 and not self.session.selected[1:]:
            self.table.start_edit(HP, text)
        else:
            self.session.typed.emit(text)

    def _fill_menu(self, menu: QMenu) -> None:
        session, row = self.session, self.table.current
        if not (row and row.ids and session.campaign.encounter):
            return
        if session.who:
            effects.offers.fill_menu(menu, session, session.who, self._run)
        self._fill(menu, _FOR_SELECTED)
        fighting = [each.id for each in session.campaign.encounter.combatants]
        if not session.hiding and (then := [each for each in fighting if each not in row.ids]):
            joins = len(then) == len(fighting)
            action = StartEncounter(who=(*then, *row.ids * joins))
            add_item(menu, "Join the fight" if joins else "Leave the fight", lambda: session.do(action))
