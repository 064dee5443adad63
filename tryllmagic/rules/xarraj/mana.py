"""Spell points, maximum mana, and its return by the hour."""

from collections.abc import Callable
from functools import cache
from typing import get_args

from tryllmagic.rules.engine.figure import Figure, Part
from tryllmagic.rules.magic.kind import STAND_IN, STAND_IN_MEANS, Outlook, Stretch
from tryllmagic.rules.model.base import Activity
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.model.magic import Xarraj
from tryllmagic.rules.model.tables import tables
from tryllmagic.rules.words import HOUR, span

CLASS = "mage"
# Rates have two decimals and may be percentages, so a minute's gain is a whole number of these parts of a point.
PARTS = 100 * 100 * HOUR


def state(who: Character) -> Xarraj:
    assert isinstance(who.magic, Xarraj)
    return who.magic


def _level(who: Character) -> int:
    return next((each.level for each in who.classes if each.name == CLASS), 0)


@by_identity
def _spell_points(rules: HouseRules) -> Callable[[int, int], Figure]:
    """By level and Intelligence. Every minute asks for them."""

    @cache
    def work_out(level: int, intelligence: int) -> Figure:
        rows = tables()["bright_minds"].rows
        bands = [row for row in rows if intelligence >= rules.whole("bright_minds", row, "from")]
        bonus = rules.whole("bright_minds", bands[-1], "points") if bands else 0
        caveat = STAND_IN if rules.stand_in("spell_points", level, "points") else ""
        base = Part(rules.by_level("spell_points", level, "points"), f"level {level}{caveat}")
        return Figure("spell points", (base, Part(level * bonus, f"Intelligence {intelligence}, at {bonus} a level")))

    return work_out


def spell_points(rules: HouseRules, who: Character) -> Figure:
    return _spell_points(rules)(_level(who), who.intelligence)


def points_are_stand_in(rules: HouseRules, who: Character) -> bool:
    return rules.stand_in("spell_points", _level(who), "points")


def most_mana(rules: HouseRules, who: Character) -> Figure:
    changes = Part(-state(who).lost, "comas"), Part(who.pool_adjustment, "the DM's ruling")
    return Figure("maximum", spell_points(rules, who).parts + changes, least=0)


def maximum(rules: HouseRules, who: Character) -> int:
    return most_mana(rules, who).value


def _rate(rules: HouseRules, most: int, activity: Activity) -> tuple[int, str]:
    """Parts of a point each minute, and the column that gave them."""
    points = round((rules.cell("regeneration", activity, "points") or 0) * 100) * 100
    share = round((rules.cell("regeneration", activity, "percent") or 0) * 100) * most
    return (share, "percent") if share > points else (points, "points")


def _rate_is_stand_in(rules: HouseRules, who: Character, activity: Activity) -> bool:
    return rules.stand_in("regeneration", activity, _rate(rules, maximum(rules, who), activity)[1])


def hourly(rules: HouseRules, who: Character, activity: Activity) -> str:
    rate, _ = _rate(rules, maximum(rules, who), activity)
    return f"{rate * HOUR / PARTS:g} an hour{STAND_IN * _rate_is_stand_in(rules, who, activity)}"


def regenerate(rules: HouseRules, who: Character, stretch: Stretch) -> Xarraj:
    mine = state(who)
    if mine.locks:
        end = stretch.start + stretch.minutes
        mine = mine.but(locks={spell: safe for spell, safe in mine.locks.items() if safe > end})
    if not who.alive or mine.burned_out or mine.points >= (most := maximum(rules, who)):
        return mine
    rate, _ = _rate(rules, most, stretch.activity if who.state == "awake" else "sleep")
    gain, carry = divmod(mine.carry + rate * stretch.minutes, PARTS)
    points = min(most, mine.points + gain)
    return mine.but(points=points, carry=carry if points < most else 0)


def outlook(rules: HouseRules, who: Character) -> Outlook:
    mine, most = state(who), maximum(rules, who)
    rates = [f"{activity.title()}: {hourly(rules, who, activity)}" for activity in get_args(Activity)]
    why = "\n".join([*rates, "Each is the greater of a flat figure and a share of the maximum. Fractions carry over."])
    stand_in = any(_rate_is_stand_in(rules, who, activity) for activity in get_args(Activity))
    why += f"\n{STAND_IN_MEANS}" * stand_in
    if mine.burned_out:
        return Outlook("Burned out: no mana returns, and no spell can be cast.", why)
    if mine.points >= most:
        return Outlook("The pool is full.", why)
    rate, _ = _rate(rules, most, "sleep")
    if not rate:
        return Outlook("Sleep gives nothing in this campaign.", why)
    minutes = -(((mine.points - most) * PARTS + mine.carry) // rate)
    return Outlook(f"Sleeping gives {hourly(rules, who, 'sleep')}: full in {span(minutes)}.", why, True, stand_in)
