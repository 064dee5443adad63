"""Running spells and timers."""

from tryllmagic.gui.forms.dialog import Dialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice, Field
from tryllmagic.gui.widgets.layout import across, titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.rules.clock.timers import AddTimer, EndTimer
from tryllmagic.rules.effects.by_hand import EndEffect
from tryllmagic.rules.effects.lasting import lasts_for, time_left
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.model.effects import Effect
from tryllmagic.rules.words import HOUR, TIME_UNITS

Running = tuple[Character | None, Timer | Effect]


def _on(who: Character) -> list[Timer | Effect]:
    return [*who.effects, *who.timers]


def _left(campaign: Campaign, running: Timer | Effect) -> str:
    left = lasts_for(campaign, running) if isinstance(running, Effect) else time_left(campaign, running.ends)
    return left or "until ended"


class Timers(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Running spells and timers", "The journal says when each runs out.", 660, 440)
        self.with_undo()
        self.table = Table[Running](
            "Timers",
            [
                Column("What", lambda row: row[1].name),
                Column(
                    "Whose",
                    lambda row: f"{'on ' * isinstance(row[1], Effect)}{row[0].name}" if row[0] else "",
                    140,
                    widens=260,
                ),
                Column("Left", lambda row: _left(session.campaign, row[1]), 140),
            ],
            lambda row: (row[0] and row[0].id, id(row[1])),  # a duplicate shares them with its original
        )
        self.table.empty = "Nothing is running. A cast starts its duration here, or add a timer below."
        self.name = Field("New timer", hint="Torch", most=MAX_NAME)
        self.amount, self.unit = Number("For", 1, 9999, 1), Choice("Unit", TIME_UNITS, HOUR)
        owners = {None: "Nobody's"} | (
            {session.who.id: session.who.name if len(session.who.name) <= 24 else "The one in view"}
            if session.who
            else {}
        )
        self.owner = Choice("Whose", owners, session.who and session.who.id)
        name = titled(self.name)
        self.add(
            self.table,
            across(name, titled(self.amount), titled(self.unit), titled(self.owner), grow=name),
            grow=self.table,
        )
        self.end = self.add_button("&End early", self._end, left=True)
        self.add_button("Add timer", self._add, "primary")
        self.table.deleted.connect(self._end)
        session.changed.connect(self._renew)
        self._renew()

    def _renew(self) -> None:
        campaign = self.session.campaign
        rows: list[Running] = [(None, timer) for timer in campaign.timers]
        rows += [(who, timer) for who in campaign.characters if self.session.shown(who) for timer in _on(who)]
        self.table.show_rows(sorted(rows, key=lambda row: (row[1].ends is None, row[1].ends or 0)))
        self.end.setEnabled(bool(rows))

    def _add(self) -> None:
        if not self.name.text().strip():
            self.complain("Give the timer a name.")
            self.name.setFocus()
            return
        minutes = self.amount.value() * self.unit.value
        if self.attempt(lambda: [AddTimer(name=self.name.text(), who=self.owner.value, minutes=minutes)]):
            self.name.clear()

    def _end(self) -> None:
        if (row := self.table.current) and row[0] and isinstance(row[1], Effect):
            ending = EndEffect(who=row[0].id, name=row[1].name)
            self.attempt(lambda: [ending])
        elif row:
            self.attempt(lambda: [EndTimer(name=row[1].name, who=row[0].id if row[0] else None, ends=row[1].ends)])


def timers(session: Session) -> None:
    dialog = Timers(session)
    dialog.start(dialog.name)
