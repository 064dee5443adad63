"""Whom there is to attack, and what it takes to hit each."""

from collections.abc import Callable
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
from tryllmagic.rules.encounter.attacking import Odds
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.badges import afflictions
from tryllmagic.rules.words import percent, signed


@per_state
def _cells(session: Session, who: Character) -> tuple[Cell, Cell, Cell]:
    """Their name, their hit points, and their state with what is special, such as the weapon that it takes."""
    name, seen = Cell(who.name, icon=SIDE_ICONS[session.campaign.side_of(who)][0]), session.glimpse(who)
    hp = Cell(seen.wounds, "muted") if seen else Cell(f"{signed(who.hp)}/{who.max_hp}", health_tone(who.hp, who.max_hp))
    marks = [text for text, _ in afflictions(session.campaign, who)]
    words = "; ".join(filter(None, [*marks, as_it_fights(who).special]))
    return name, hp, Cell(short(words, 100), "muted", words)


def _odds(plan: Plan, who: Character) -> Odds | None:
    """Of the first attack."""
    return plan.odds(plan.lines[0], who) if plan.lines and plan.session.shown(who) else None


def _armour_class(plan: Plan, who: Character) -> str:
    return signed(odds.ac) if (odds := _odds(plan, who)) else ""


def _needs(plan: Plan, who: Character) -> str:
    return f"{odds.need.target} · {percent(odds.need.chance)}" if (odds := _odds(plan, who)) else ""


def _columns(plan: Callable[[], Plan]) -> list[Column[Character]]:
    return [
        Column("Click a target", lambda who: _cells(plan().session, who)[0], 150, widens=220),
        Column("Hit points", lambda who: _cells(plan().session, who)[1], 110),
        Column("AC", lambda who: _armour_class(plan(), who), 48),
        Column("Hits on", lambda who: _needs(plan(), who), 78),
        Column("", lambda who: _cells(plan().session, who)[2], wants=60),
    ]


class TargetList(Table[Character]):
    def __init__(self, plan: Callable[[], Plan]) -> None:
        super().__init__("Targets of the attack", _columns(plan), attrgetter("id"))
        self.setSelectionMode(Table.SelectionMode.NoSelection)
        self.rows.sparing = True
        self.empty = "Nobody is left standing on another side."
        keep_room_for_bar(self)

    def foresee(self, plan: Plan) -> None:
        self.foresee_cells(plan.to_choose_from(), _columns(lambda: plan))
