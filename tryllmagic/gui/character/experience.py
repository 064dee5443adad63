"""Experience, levels and granted points."""

from tryllmagic.gui.character.level_dialogs import Draining, Rising
from tryllmagic.gui.forms.action_dialog import ActionDialog, Form
from tryllmagic.gui.forms.people import People
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.layout import evenly, show_titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.text import note
from tryllmagic.rules.character.classes import present
from tryllmagic.rules.character.experience import bonus_left_out, how_awarded
from tryllmagic.rules.character.levels import AwardXp, LevelUp
from tryllmagic.rules.engine.odds import Branch, rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_AWARD
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.spells.receiving import Grant
from tryllmagic.rules.views.previews import Awarded, after_award


def level_up(session: Session, who: Character, class_name: str | None = None) -> None:
    """A dialog only where there is a class to choose or a die to take."""
    result = rehearse(session.campaign, LevelUp(who=who.id, overrule=True))
    if present(who)[1:] or (isinstance(result, Branch) and result.rolls):
        dialog = Rising(session, who)
        dialog.which.choose(class_name)
        dialog.start()
    else:
        session.do(LevelUp(who=who.id))


class Award(ActionDialog):
    def __init__(self, session: Session) -> None:
        many = len(session.on_stage()) > 1
        super().__init__(session, "Award experience", "Award", width=800, height=460 if many else 290)
        self.amount = Number("Experience for each" if many else "Experience", 0, MAX_AWARD, 0)
        columns = [
            Column[Character]("Gains", self._gain, 80),
            Column[Character]("Why", self._why, 250),
            Column[Character]("Then", lambda who: self._after(who).standing, 250),
        ]
        self.people = People(
            session, {who.id for who in session.selected if who.alive}, self.refresh, columns, only_shown=True
        )
        self._left_out = note()
        self.add(evenly(self.amount, self.people.group), self.people, self._left_out, grow=self.people)
        show_titled(self.people.group, many)
        self.watch(self.amount)

    def _after(self, who: Character) -> Awarded:
        return after_award(self.session.campaign, who, self.amount.value() if who.id in self.people.ticked else 0)

    def _gain(self, who: Character) -> str:
        return f"{kept:,}" if (kept := self._after(who).kept) else ""

    def _why(self, who: Character) -> Cell:
        how = how_awarded(self.session.campaign, who, self.amount.value()) if who.id in self.people.ticked else ""
        return Cell(how, "muted")

    def adapt(self) -> None:
        self.people.renew()
        self._left_out.show_text(bonus_left_out(self.session.campaign, self.people.taken()))
        self._left_out.setVisible(bool(self._left_out.text()))

    def steps(self) -> list[Action]:
        if not self.people.ticked:
            raise Refusal("Tick who gains it.")
        return [AwardXp(who=who.id, amount=self.amount.value()) for who in self.people.taken()]


def award(session: Session) -> None:
    dialog = Award(session)
    dialog.start(dialog.amount)


def grant(session: Session, who: Character) -> None:
    points, why = Number("Points", 1, 9999, 1), Field("Note", hint="Drawn from a standing stone")
    dialog = Form(
        session,
        f"Add to {who.name}'s pool",
        "Grant",
        lambda: [Grant(who=who.id, points=points.value(), note=why.text())],
    )
    dialog.add(evenly(points), evenly(why))
    dialog.start(points)


def drain_level(session: Session, who: Character, levels: int = 1) -> None:
    dialog = Draining(session, who, levels)
    dialog.start(dialog.which if who.classes[1:] else None)
