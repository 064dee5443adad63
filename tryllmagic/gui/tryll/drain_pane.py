"""Whom a derani could drain, with the odds; and the zombies that followed."""

from collections.abc import Callable
from operator import attrgetter

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tryllmagic.gui import tryll
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.buttons import Button, check
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label, caption, if_short
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.draining import Drain, can_drain, drain_odds, draining_rule, reach
from tryllmagic.rules.words import brief, capital, percent


def _paint(painter: QPainter, area: QRect, look: tuple[str, ...]) -> int:
    name, name_tone, figure, facts, ending, tone = look
    line = QRect(area.x(), area.y() + px(4), area.width(), px(19))
    paint.words(painter, line, figure, right=True)
    # Room for any odds, so that a long name does not jump as they change.
    room = line.adjusted(0, 0, -paint.width_of("88.8% to drain") - 8, 0)
    added = paint.paragraph(painter, room, name, name_tone, bold=True)
    line.translate(0, px(17) + added)
    if not ending:
        return added + paint.paragraph(painter, line, facts, "muted", "small")
    line.setLeft(line.left() + paint.words(painter, line, facts, "muted", "small"))
    return added + paint.paragraph(painter, line, ending, tone, "small")


class DrainTargets(Pane):
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        super().__init__(session, "Drain targets")
        self._refusals: dict[str, Refusal | None] = {}
        self._fight = Watch()
        spoken = Column[Character]("Target", self._spoken)
        self.table = Table[Character](
            "Drain targets", [spoken], attrgetter("id"), card=_paint, look=self._look, row_height=44, parent=self.inside
        )
        self.table.empty = "Nobody else is here. Add a victim."
        self.reach = Label(role="small", tone="muted", folds=True)
        self.add = Button("", lambda: run("victim")).small().with_icon("plus", "Add a victim")
        self.touch, self.go = check("Touching"), Button("Drain…", self.drain).small()
        buttons = across(self.touch, STRETCH, self.go)
        buttons.setContentsMargins(4, 0, 6, 2)
        self.furnish(
            across(caption("Drain targets"), self.reach, STRETCH, self.add),
            down(self.table, buttons, grow=self.table, space=4),
            pad=6,
        )
        self.touch.toggled.connect(self.refresh)
        self.table.picked.connect(self._show_chosen)
        self.table.chosen.connect(self.drain)
        self.table.typed.connect(session.typed)

    def applies(self) -> bool:
        return can_drain(self.session.who)

    def wanted_height(self) -> int:
        return px(62) + 18 + self.table.usual_height() * max(1, len(self.session.on_stage()) - 1)

    def first_stop(self) -> QWidget:
        return self.table

    def refresh(self) -> None:
        session, campaign, who = self.session, self.session.campaign, self.session.who
        if who is None:
            return
        self._who, self._refusals = who, {}
        self.reach.show_text(f"within {reach(who)} yd", why=draining_rule(who))
        others = [each for each in session.on_stage() if each.id != who.id]
        known, side = set(self.table.rows.keys), campaign.side_of(who)

        def likeliest_first(each: Character) -> tuple[bool, ...]:
            return each.state == "dead", not campaign.combatant(each.id), campaign.side_of(each) == side

        was = self.table.current
        anew = self._fight.moved(campaign.encounter and (who.id, campaign.encounter.began)) and bool(campaign.encounter)
        self.table.show_rows(sorted(others, key=likeliest_first) if campaign.encounter else others, top=anew)
        if campaign.encounter and was and was.alive and (now := self.table.current) and now.state == "dead":
            self.table.select(self.table.rows.keys[0])  # or the list would follow them to its foot
        if known and others and others[-1].id not in known and len(others) == len(known) + 1:
            self.table.select(others[-1].id)  # a victim who was just made
        self._show_chosen()

    def _action(self, victim: Character) -> Drain:
        # Not validated: building the validator would slow the start.
        return Drain.model_construct(who=self._who.id, target=victim.id, touch=self.touch.isChecked())

    def _refusal(self, victim: Character) -> Refusal | None:
        if victim.id not in self._refusals and not self.session.glimpse(victim):
            self._refusals[victim.id] = refusal_of(self.session.campaign, self._action(victim).but(interrupted=True))
        return self._refusals.get(victim.id)

    def _words(self, victim: Character) -> tuple[str, str, str, str]:
        """The figure at the right, the line beneath, its ending, and that ending's tone."""
        if seen := self.session.glimpse(victim):
            return "", capital(seen.wounds or seen.state), "", "muted"
        whose = " for you" if victim.master == self._who.id else ""
        if victim.state == "dead" and victim.until is not None:
            return "", "", f"Dead; rises{whose} in {brief(victim.until - self.session.campaign.minute)}", "warn"
        if victim.state == "zombie" and whose:
            return "", "", f"Zombie under your control · {victim.hp}/{victim.max_hp} hp", "magic"
        if refusal := self._refusal(victim):
            return "", refusal.brief, "", "muted"
        facts, odds = (
            f"Level {victim.level} · {victim.hp} hp · ",
            drain_odds(self.session.campaign, self._action(victim)),
        )
        return (
            f"{percent(odds.drains)} to drain",
            facts,
            *((f"{percent(odds.kills)} to kill", "harm") if odds.kills else ("cannot kill", "muted")),
        )

    def _spoken(self, victim: Character) -> str:
        figure, facts, ending, _ = self._words(victim)
        return ". ".join(filter(None, [victim.name, figure, facts + ending]))

    def _look(self, victim: Character) -> tuple[str, ...]:
        return victim.name, "muted" if self._refusal(victim) else "plain", *self._words(victim)

    def _show_chosen(self) -> None:
        victim = self.table.current
        self.go.setEnabled(victim is not None)
        reason = str(self._refusal(victim) or "") if victim else ""
        text = if_short(f"Drain {victim.name}…", 20, "Drain…") if victim else "Drain…"
        self.go.show_as(text, "refused" if reason else "", reason)

    def drain(self) -> None:
        if victim := self.table.current:
            tryll.draining.drain(self.session, self._action(victim))
