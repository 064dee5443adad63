"""The tab for a turn's attacks: a few letters of a target, and Enter."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from tryllmagic.gui.encounter.attack_plan import Key, Line, Plan, attackers, matching
from tryllmagic.gui.encounter.attack_results import Made
from tryllmagic.gui.encounter.attack_table import AttackTable
from tryllmagic.gui.encounter.target_list import TargetList
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.widgets.buttons import ENTER, Button, MenuButton, add_item
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.keys import NEXT_TURN_KEY, spelled
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import Label, literal, short
from tryllmagic.rules.character.attacks import usual_attacks
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.defences import weapon_needed
from tryllmagic.rules.encounter.attacking import why_not_fighting
from tryllmagic.rules.encounter.circumstances import POSITIONS, Circumstance
from tryllmagic.rules.encounter.initiative import kin
from tryllmagic.rules.engine.events import Attacked, Event
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MOST_BONUS
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import ALWAYS_HIT
from tryllmagic.rules.words import capital, count, with_sign

_MOST_FORESEEN = 20  # attacks; more would keep an idle window busy


class _TargetField(shorthand.NameField):
    """Tab goes on to the dice, and so does a digit that is no part of a name."""

    to_dice = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not self.text() and event.text() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if plain and event.text().isdigit():
            self.to_dice.emit(event.text())
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if forward and self.text():
            self.to_dice.emit("")
            return True
        return super().focusNextPrevChild(forward)


class AttackTab(Tab):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._turn, self._curtain, self._striking = Watch(), Watch(), False
        self._plan, self._round = Plan(session), Watch()
        self._plans: dict[str, Plan] = {}  # this round's, by who was selected
        self._weapons: dict[object, str] = {}  # as chosen for each group
        self._made: dict[Key, Attacked] = {}
        self._volleys: list[Made] = []
        self._flying: dict[Key, str] = {}
        self.target = _TargetField(session, "Whom to attack", hint=spelled("Type a target, Enter attacks"), most=120)
        self.weapon = Choice("Attack with", {})
        self.header = QWidget(parent)
        self.header.setLayout(across(self.target, self.weapon, grow=self.target))
        self.table = AttackTable(lambda: self._plan, self._made)
        self.targets = TargetList(lambda: self._plan)
        self.hint = Label(role="small", tone="muted", folds=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.when = MenuButton(
            "Situation", self._fill_when, "What holds only sometimes: range, a backstab, from behind"
        )
        self.bonus = Number("Bonus to hit", -MOST_BONUS, MOST_BONUS, 0)
        self.go = Button("Attack", self.strike, "primary", spelled("Enter"))
        foot = across(self.hint, self.when, Label("To hit", "small", "muted"), self.bonus, self.go, grow=self.hint)
        self.setLayout(body := down(self.table, foot, self.targets, grow=self.targets, space=6))
        body.setStretchFactor(self.table, 100)
        self.table.rows_resized.connect(self._fit)
        self.targets.clicked.connect(self._pick_target)
        self.targets.chosen.connect(self._pick_target)
        self.targets.typed.connect(self._typed)
        self.target.textChanged.connect(self._aim)
        self.target.entered.connect(lambda: None if self.target.doubled else self.strike())
        self.target.to_dice.connect(self._to_dice)
        self.target.moved.connect(self.table.setFocus)
        self.weapon.currentIndexChanged.connect(self._weapon_chosen)
        self.bonus.valueChanged.connect(self._show)
        self.table.edited.connect(self._show)
        self.table.finished.connect(self.strike)
        self.table.typed.connect(self._typed)
        session.document.happened.connect(self._note_results)

    def first_stop(self) -> QWidget:
        return self.target

    def commit_typing(self) -> bool:
        self.table.end_edit()
        return True

    def holds_up_the_turn(self, go_on: Callable[[], object]) -> bool:
        plan = self._plan
        if typed := any(plan.dice.get(line.key) or plan.totals.get(line.key) for line in self._to_come()):
            offers = ("&Make them", self.strike), ("&Leave it", go_on)
            self.session.tell("Dice are typed for attacks that have not been made.", "warn", *offers)
        return typed

    def refresh(self) -> None:
        session, campaign, who = self.session, self.session.campaign, self.session.who
        assert who
        chosen = [each for each in session.selected if session.shown(each) and campaign.combatant(each.id)]
        people = chosen if chosen[1:] else attackers(campaign, who)
        self._kin = kin(campaign, who)
        weapon = self._weapons.get(self._kin, "")
        if self._turn.moved((campaign.minute, who.id)):
            self.table.end_edit()
            self._turn_to(who, people, weapon)
        else:
            self._plan.follow(people, weapon)
        if self._curtain.moved(session.hiding):
            self.target.clear()  # it may name someone hidden
        self._recall_results()
        usual = ", ".join(each.name for each in usual_attacks(list(self._plan.weapons.values())))
        names = [each for each in self._plan.weapons if each != usual]
        self.weapon.offer({"": short(capital(usual))} | {each: short(capital(each)) for each in names})
        self.weapon.blockSignals(True)
        self.weapon.choose(weapon if weapon in names else "")
        self.weapon.blockSignals(False)
        self.weapon.setVisible(bool(names))
        self._show()

    def _turn_to(self, who: Character, people: Sequence[Character], weapon: str) -> None:
        """What was typed for someone else is kept until the round is over."""
        if self._round.moved((self.session.campaign.id, self.session.campaign.minute)):
            self._plans = {}
        if who.id not in self._plans:
            self._plans[who.id] = Plan(self.session, self._plan if self._plans else None)
        self._plan = self._plans[who.id]
        self._plan.follow(people, weapon)
        bonus = self._plan.bonus
        self.target.clear()
        self.bonus.setValue(bonus)

    def foresee(self, wider: int) -> None:
        campaign, who = self.session.campaign, self.session.who
        if who:
            plan = copy(self._plans.get(who.id) or Plan(self.session))  # its own must keep its lines
            plan.follow(attackers(campaign, who), self._weapons.get(kin(campaign, who), ""))
            self.targets.foresee_targets(plan)

    def likely(self) -> Action | None:
        if len(self._plan.lines) <= _MOST_FORESEEN and (coming := self._to_come()):
            with suppress(Refusal):
                return self._plan.volley(coming)
        return None

    def _note_results(self, events: Sequence[Event]) -> None:
        journal = self.session.document.campaign.journal
        if made := [each for each in events if isinstance(each, Attacked)]:
            self._volleys.append(Made(len(journal) - 1, journal[-1], self._flying, made))
            if self.isVisible():
                self._recall_results()
                self._show()

    def _recall_results(self) -> None:
        """Those of this round that have not been undone; of someone who attacked again, the latest."""
        whole, times = self.session.document.campaign, Counter(line.key[:2] for line in self._plan.lines)
        self._volleys = [each for each in self._volleys if each.stands_in(whole)]
        self._made.clear()
        for each in self._volleys:
            each.enter_in(self._made, times)

    def _to_come(self) -> list[Line]:
        return list(filter(self.table.is_to_come, self._plan.lines))

    def _held_back(self) -> set[Key]:
        """Unticked, and not made."""
        return {line.key for line in self._plan.lines} & self._plan.left_out - self._made.keys()

    def _show(self) -> None:
        plan, coming = self._plan, self._to_come()
        plan.bonus = self.bonus.value()
        if self._striking:
            return
        self.table.show_rows(plan.lines)
        self._fit()
        self.targets.show_targets(plan)
        first = plan.people[0]
        ready = first.fights and bool(coming) and all(map(plan.target_of, coming))
        self.go.show_as(
            f"Roll {count(len(coming), 'attack')}" if coming[1:] else "Attack", "primary" * ready, spelled("Enter")
        )
        target = plan.target_of(coming[0]) if coming else None
        if not first.fights:
            advice = f"{first.name} is {why_not_fighting(first)}, and cannot attack."
        elif not coming and (left := len(self._held_back())):
            advice = f"{count(left, 'attack')} still to make. Tick a row, or type a target."
        elif not coming:
            advice = spelled(f"Done. {NEXT_TURN_KEY} passes the turn. To attack again, type a target.")
        elif not ready:
            advice = "Type a name, a group or a side; or several, with commas."
        elif target and target.helpless in ALWAYS_HIT:
            advice = f"{target.name} is {target.helpless}. By the book, a blow in melee hits: type 20."
        elif target and (special := as_it_fights(target).special):
            advice = f"{target.name}: {short(special, 200)}"
        else:
            advice = "Type the table's d20, or leave it to be rolled."
        self.hint.show_text(advice, "muted")

    def _fit(self) -> None:
        """The attacks take the room that they need, and the targets the rest."""
        table = self.table
        table.setMaximumHeight(table.verticalHeader().length() + table.horizontalHeader().sizeHint().height() + 4)

    def _pick_target(self) -> None:
        if who := self.targets.current:
            self.target.clear()
            self._deal([who])
            self.target.setFocus()

    def _deal(self, people: Sequence[Character]) -> None:
        if people:
            if not self._to_come():
                if held_back := self._held_back():
                    self._plan.left_out -= held_back
                else:
                    self._made.clear()
            self._plan.deal(people, self._to_come())
        self._show()

    def _aim(self, text: str) -> bool:
        """The rows follow each letter, so that Enter does what is shown."""
        try:
            people = matching(self.session.campaign, self._plan.people[0], text) if text.strip() else []
        except Refusal as refusal:
            self.hint.show_text(refusal.reason, "warn")
            return False
        self._deal(people)
        return True

    def _to_dice(self, text: str) -> None:
        if self._aim(self.target.text()):
            self.target.clear()
            self.table.start_dice(text)

    def _typed(self, text: str) -> None:
        self.table.start_dice(text) if text.isdigit() else self.session.typed.emit(text)

    def _weapon_chosen(self) -> None:
        self._weapons[self._kin] = self.weapon.value
        self.refresh()

    def _circumstances(self) -> dict[Circumstance, bool]:
        """Those of all the attacks to come. One that holds for any is ticked."""
        found: dict[Circumstance, bool] = {}
        for line in self._to_come():
            for each, holds in self._plan.shown_circumstances(line).items():
                each = next((known for known in found if known.key == each.key), each)
                found[each] = found.get(each, False) or holds
        return found

    def _fill_when(self, menu: QMenu) -> None:
        offered = self._circumstances()
        for each, holds in offered.items():
            add_item(menu, literal(capital(str(each))), partial(self._rule, each, not holds, offered), holds)
        if any(weapon_needed(target) for target in map(self._plan.target_of, self._to_come()) if target):
            add_item(menu, "The weapon does its whole damage", self._let_it_hurt, self._plan.hurts_anyway)
        menu.addSeparator()
        for position, bonus in POSITIONS.items():
            words = f"{capital(position)}, {with_sign(bonus)}"
            add_item(menu, words, partial(self._place, position), position in self._plan.positions)

    def _let_it_hurt(self) -> None:
        self._plan.hurts_anyway = not self._plan.hurts_anyway
        self._show()

    def _place(self, position: str) -> None:
        self._plan.place(position)
        self._show()

    def _rule(self, chosen: Circumstance, holds: bool, among: Iterable[Circumstance]) -> None:
        self._plan.rule(chosen, holds, among)
        self._show()

    def strike(self) -> None:
        self.table.end_edit()
        try:
            with self._shown_once():
                if typed := self.target.text().strip():
                    self._deal(matching(self.session.campaign, self._plan.people[0], typed))
                if not (coming := self._to_come()):
                    return
                self._let_fly(coming)
        except Refusal as refusal:
            self.hint.show_text(refusal.reason, "warn")
        self.target.setFocus()

    @contextmanager
    def _shown_once(self) -> Iterator[None]:
        """Each step of an attack would show the rows anew."""
        self._striking = True
        try:
            yield
        finally:
            self._striking = False
            self._show()

    def _let_fly(self, lines: Sequence[Line]) -> None:
        volley = self._plan.volley(lines)
        self._flying = {line.key: each.target for line, each in zip(lines, volley.attacks, strict=True)}
        played, self._flying = self.session.do(volley), {}
        if played:
            for typed in (self._plan.dice, self._plan.totals):
                for key in self._made:
                    typed.pop(key, None)
            self.target.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.isAutoRepeat():
            self.strike()
        else:
            super().keyPressEvent(event)
