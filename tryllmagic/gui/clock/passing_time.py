"""Passing time and resting, with a preview of what each regains."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.layout import STRETCH, across, evenly, holding
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import note
from tryllmagic.rules.clock.curing import company, healers
from tryllmagic.rules.clock.downtime import BED_RULE, HP_A_DAY, HP_A_DAY_IN_BED
from tryllmagic.rules.clock.passing_time import WATCHES
from tryllmagic.rules.clock.resting import PassTime, Rest
from tryllmagic.rules.encounter.starting import breaking_off
from tryllmagic.rules.engine.dice import AverageDice
from tryllmagic.rules.engine.events import Tended
from tryllmagic.rules.engine.play import stage
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene, state_of
from tryllmagic.rules.model.base import Activity
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.previews import after_time, mending
from tryllmagic.rules.words import DAY, HOUR, TIME_UNITS, capital, moment, ordinal, signed, span

_ACTIVITIES: dict[Activity, str] = {"travel": "Travel", "rest": "Rest", "sleep": "Sleep", "exertion": "Exertion"}
_SLEEPS, _IN_BED, _AWAKE = "Sleeps", "In bed all day", "Awake all night"
_BED_REST = "bed"
_YEAR = 365
_NOTE = 40  # room to tell of the cures
_WATCHES = [f"{ordinal(watch + 1)} watch" for watch in range(WATCHES)]
_AS_ALL = "As the others"
_CURES = (
    "The party's healers cure the worst hurt first, with what they can cast safely: no life force and no gems. "
    "From the second day a priest fills slots with cures, and has their own spells again on the last morning."
)


class _Amount(Number):
    """A space goes on to the unit, so that "2 weeks" can be typed as it is said."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)


class TimeDialog(ActionDialog):
    """Days pass with their nights; anything shorter is spent in one activity. `morning` is one such night."""

    def __init__(
        self, session: Session, morning: bool, unit: int = HOUR, amount: int = 1, sleepers: Sequence[str] = ()
    ) -> None:
        title = "Rest until morning" if morning else "Pass time"
        people = session.on_stage()
        height = (215 if morning else 275) + 25 * min(len(people), 10)
        super().__init__(session, title, "Rest" if morning else "Pass time", " ", 780, height)
        self._morning, self._people = morning, people
        self._nights = {who.id: _AWAKE for who in session.campaign.characters if sleepers and who.id not in sleepers}
        self._doing: dict[str, str] = {}
        self._scene: Scene | None = None
        self._onward: Scene | None = None
        self.amount = _Amount("How many", 1, 36_500, amount)
        self.unit = Choice("Of", TIME_UNITS, DAY if morning else unit)
        self.activity = Choice("Spent in", _ACTIVITIES, "rest" if morning else "travel")
        self.manna_dead = check("In a &manna-dead place", why="The DM says where. Sleep there restores no manna.")
        self.heal = check(f"Natural &healing, {HP_A_DAY} hp a day", why="Only if the DM allows it.")
        self.cures = check("Healers cast &cures each day", why=_CURES)
        self.casts = note()
        self._any_hurt = any(who.alive and who.hp < who.max_hp for who in people)
        self._can_cure = any(who.hp < who.max_hp for who in company(session.campaign)) and bool(
            healers(session.campaign)
        )
        self._height += _NOTE * (self._can_cure and not morning)
        self._columns = [
            Column[Character]("Name", lambda who: who.name, 150),
            Column[Character]("Does", self._does, 140, self._choose, self._choices),
            Column[Character]("Regains", self._regains),
            Column[Character]("Hit points", self._mending, 250),
        ]
        self.table = Table("Who does what", self._columns[:-1], lambda who: who.id, takes_enter=False)
        how_long = holding(evenly(self.amount, self.unit, self.activity), shown=not morning)
        options = across(self.manna_dead, self.heal, self.cures, STRETCH)
        self.add(how_long, self.table, self.casts, options, grow=self.table)
        self.watch(self.amount, self.unit, self.activity, self.manna_dead, self.heal, self.cures)

    @property
    def _by_nights(self) -> bool:
        return bool(self.unit.value >= DAY)

    def _choices(self, _who: Character) -> list[str]:
        if not self._by_nights:
            return [_AS_ALL, *_ACTIVITIES.values()]
        return [_SLEEPS, *[_IN_BED] * (not self._morning), *_WATCHES, _AWAKE]

    def _night(self, who: Character) -> str:
        abed = self.activity.value == _BED_REST and who.alive and who.hp < who.max_hp
        return self._nights.get(who.id, _IN_BED if abed else _SLEEPS)

    def _does(self, who: Character) -> Cell:
        choice = self._night(who) if self._by_nights else self._doing.get(who.id, _AS_ALL)
        shown = self.activity.currentText() if choice == _AS_ALL else choice
        why = (
            "Click to change, or type a choice's first letter or number."
            + " A watch is a quarter of the night." * self._by_nights
        )
        return Cell(shown if who.state == "awake" else capital(state_of(who)), why=why, editing=choice)

    def _choose(self, who: Character, choice: str) -> None:
        (self._nights if self._by_nights else self._doing)[who.id] = choice
        self.refresh()

    def _regains(self, who: Character) -> Cell:
        if self._scene is None or not self.session.shown(who):
            return Cell("")
        regains = Cell(*after_time(self.session.campaign, who, self._scene, with_hp=self._onward is None))
        unhealed = who.alive and self._scene.find(who.id).hp == who.hp < who.max_hp
        if unhealed and self._by_nights and not self._morning and self._onward is None:
            stays = f"Stays at {signed(who.hp)} of {who.max_hp} hp, unless you tick healing."
            return Cell(". ".join(filter(None, [regains.text.rstrip("."), stays])), "warn", regains.why)
        return regains

    def _mending(self, who: Character) -> Cell:
        if self._scene is None or self._onward is None or not self.session.shown(who):
            return Cell("")
        return Cell(
            *mending(who, self._scene, self._onward, self._curing and self.session.campaign.side_of(who) == "party")
        )

    @property
    def _curing(self) -> bool:
        return self._can_cure and self._by_nights and self.cures.isChecked()

    def rehearsal(self) -> Scene:
        return stage(self.session.campaign, self.planned(), AverageDice())

    def _going_on(self, scene: Scene) -> Scene | None:
        """The same days kept up for a year, to see who is whole by when. None where nobody is being healed."""
        rest = self.planned()[-1]
        if not (isinstance(rest, Rest) and self._any_hurt and (rest.heal or rest.bed or rest.cures)):
            return None
        if rest.days < _YEAR and any(who.alive and scene.find(who.id).hp < who.max_hp for who in self._people):
            with suppress(Refusal):
                return stage(self.session.campaign, [rest.but(days=_YEAR)], AverageDice())
        return scene

    def adapt(self) -> None:
        by_day: dict[str, str] = {key: text for key, text in _ACTIVITIES.items() if key != "sleep"}
        by_day |= {_BED_REST: f"Bed rest, {HP_A_DAY_IN_BED} hp a day"} if self._any_hurt else {}
        self.activity.offer(by_day if self._by_nights else _ACTIVITIES)
        self.activity.setToolTip(BED_RULE * (self.activity.value == _BED_REST))
        self.cures.setVisible(self._can_cure and self._by_nights)
        self.heal.setVisible(self.amount.value() * self.unit.value >= DAY and self.activity.value != _BED_REST)

    def steps(self) -> list[Action]:
        manna_dead, heal = self.manna_dead.isChecked(), self.heal.isChecked()
        if not self._by_nights:
            keys = {text: key for key, text in _ACTIVITIES.items()}
            own = {who: keys[choice] for who, choice in self._doing.items() if choice in keys}
            minutes = self.amount.value() * self.unit.value
            return [
                *breaking_off(self.session.campaign, minutes),
                PassTime(
                    minutes=minutes, activity=self.activity.value, activities=own, manna_dead=manna_dead, heal=heal
                ),
            ]
        return [
            Rest(
                days=self.amount.value() * self.unit.value // DAY,
                activity="rest" if self.activity.value == _BED_REST else self.activity.value,
                bed=tuple(who.id for who in self._people if self._night(who) == _IN_BED),
                cures=self._curing,
                awake=tuple(who for who, choice in self._nights.items() if choice == _AWAKE),
                watches={who: _WATCHES.index(choice) + 1 for who, choice in self._nights.items() if choice in _WATCHES},
                manna_dead=manna_dead,
                heal=heal or self.activity.value == _BED_REST,
            )
        ]

    def foresee(self, scene: Scene | None) -> None:
        self._scene, self._onward = scene, scene and self._going_on(scene)
        columns = self._columns if self._onward else self._columns[:-1]
        self.table.show_rows(self._people, None if len(columns) == len(self.table.rows.columns) else columns)
        told = [each.line["text"] for each in scene.events if isinstance(each, Tended)] if scene else []
        self.casts.show_text(f"With average dice: {' '.join(told[:4])}" if told else "No healer has a cure ready.")
        self.casts.setVisible(self._curing)
        if scene:
            now, then = self.session.campaign.minute, scene.campaign.minute
            nights = " Each day ends with a night's sleep." if self._by_nights and not self._morning else ""
            ends = " It ends the encounter." if self.session.campaign.encounter and not scene.campaign.encounter else ""
            self.about.show_text(f"From {moment(now)} to {moment(then)}: {span(then - now)}.{nights}{ends}")


def pass_time(session: Session, unit: int = HOUR, amount: int = 1) -> None:
    dialog = TimeDialog(session, False, unit, amount)
    dialog.start(dialog.amount)


def rest(session: Session, sleepers: Sequence[str] = ()) -> None:
    dialog = TimeDialog(session, True, sleepers=sleepers)
    dialog.start(dialog.table)
