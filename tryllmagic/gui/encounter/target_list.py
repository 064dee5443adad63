"""Whom there is to attack, and what it takes to hit each."""

from collections.abc import Callable, Hashable
from functools import partial
from operator import attrgetter

from tryllmagic.gui.encounter.attack_plan import Plan
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.icons import SIDE_ICONS
from tryllmagic.gui.widgets.layout import keep_room_for_bar
from tryllmagic.gui.widgets.paint import health_tone
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.badges import afflictions
from tryllmagic.rules.words import percent, signed


def _name(session: Session, who: Character) -> Cell:
    return Cell(who.name, icon=SIDE_ICONS[session.campaign.side_of(who)][0])


def _hit_points(session: Session, who: Character) -> Cell:
    if seen := session.glimpse(who):
        return Cell(seen.wounds, "muted")
    return Cell(f"{signed(who.hp)}/{who.max_hp}", health_tone(who.hp, who.max_hp))


def _state(session: Session, who: Character) -> Cell:
    """With what is special about them, such as the weapon that it takes."""
    marks = [text for text, _ in afflictions(session.campaign, who)]
    words = "; ".join(filter(None, [*marks, as_it_fights(who).special]))
    return Cell(short(words, 100), "muted", words)


@per_state
def _odds(session: Session, who: Character, plan: Plan, _source: Hashable) -> tuple[str, str]:
    """Of the first attack. Two columns share them."""
    if not (plan.lines and session.shown(who)):
        return "", ""
    need, _, ac = plan.odds(plan.lines[0], who)
    return signed(ac), f"{need.target} · {percent(need.chance)}"


def _columns(plan: Callable[[], Plan]) -> list[Column[Character]]:
    session = plan().session

    def odds(who: Character) -> tuple[str, str]:
        return _odds(session, who, plan(), _source(plan()))

    return [
        Column("Click a target", partial(_name, session), 150, widens=220),
        Column("Hit points", partial(_hit_points, session), 110),
        Column("AC", lambda who: odds(who)[0], 48),
        Column("Hits on", lambda who: odds(who)[1], 78),
        Column("", partial(_state, session), wants=60),
    ]


def _source(plan: Plan) -> Hashable:
    """All that its cells go by."""
    return plan.session.state, plan.lines[0].key if plan.lines else None, plan.situation


class TargetList(Table[Character]):
    def __init__(self, plan: Callable[[], Plan]) -> None:
        super().__init__("Targets of the attack", _columns(plan), attrgetter("id"))
        self.setSelectionMode(Table.SelectionMode.NoSelection)
        self.rows.sparing = True
        self.empty = "Nobody is left standing on another side."
        keep_room_for_bar(self)

    def foresee_targets(self, plan: Plan) -> None:
        self.foresee(plan.to_choose_from(), _source(plan), columns=_columns(lambda: plan))

    def show_targets(self, plan: Plan) -> None:
        self.show_rows(plan.to_choose_from(), made_from=_source(plan))
