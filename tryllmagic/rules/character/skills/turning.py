"""Turning the undead."""

import re
from collections.abc import Iterable

from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import with_rules
from tryllmagic.rules.character.hit_dice import hit_dice_of
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.tables import tables

AFFECTED, MORE_DESTROYED = "2d6", "2d4"
TURNS, DESTROYS, DESTROYS_MORE = 0, -1, -2  # in the table, in place of the d20 that is needed


def turns_as(who: Character) -> tuple[int, ClassLevel] | None:
    """The cleric's level at which someone turns, and the class that gives it."""
    turning = [
        (each.level - its.turns["lower"], each)
        for each, its in with_rules(who.classes)
        if its.turns and each.level >= its.turns["level"]
    ]
    return max(turning, key=lambda pair: pair[0], default=None)


def needed(rules: HouseRules, who: Character) -> dict[str, int]:
    """For each row of undead that this character can affect at all."""
    if (turning := turns_as(who)) is None:
        return {}
    table = tables()["turning"]
    column = max((each for each in table.columns if int(each) <= turning[0]), key=int)
    return {row: int(cell) for row in table.rows if (cell := rules.cell("turning", row, column)) is not None}


def needed_in_words(need: int) -> str:
    return {TURNS: "turned", DESTROYS: "destroyed", DESTROYS_MORE: "destroyed, and more"}.get(need, str(need))


def is_undead(who: Character) -> bool:
    return bool(as_it_fights(who).undead)


def row_named(name: str) -> str | None:
    return next((row for row in tables()["turning"].rows if fold(row).startswith(fold(name))), None) if name else None


def row_of(who: Character) -> str | None:
    """Its own row of the table if it names one, and otherwise that of its Hit Dice."""
    body = as_it_fights(who)
    if not body.undead:
        return None
    if isinstance(body.undead, str) and (row := row_named(body.undead)):
        return row
    starts = {row: int(found[0]) for row in tables()["turning"].rows if (found := re.search(r"\d+", row))}
    return [row for row, start in starts.items() if start <= max(1, hit_dice_of(body).level)][-1]


def undead_among(people: Iterable[Character]) -> list[tuple[Character, str]]:
    """Those who could be turned, each with their row."""
    return [(who, row) for who in people if who.state != "dead" and (row := row_of(who))]
