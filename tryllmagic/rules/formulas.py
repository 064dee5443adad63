"""Ranges, durations and casting times, worked out for a caster's level."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tryllmagic.rules.words import DAY, HOUR, TURN, brief, count, span

_TIME = {"round": 1, "minute": 1, "turn": TURN, "hour": HOUR, "day": DAY, "week": 7 * DAY, "year": 365 * DAY}
_LENGTH = {"ft": 1, "yd": 3, "mile": 5280}
_SIZES = _TIME | _LENGTH
_SPELLINGS = {
    **{unit: unit for unit in _SIZES},
    **{"r": "round", "rd": "round", "rnd": "round", "min": "minute", "t": "turn", "tn": "turn", "h": "hour"},
    **{"hr": "hour", "wk": "week", "yr": "year", "yard": "yd", "feet": "ft", "foot": "ft", "'": "ft", "mi": "mile"},
}
_TERM = re.compile(
    r"(?:(?P<dice>\d{0,2})d(?P<sides>[1-9]\d{0,2})|(?P<number>\d{1,3}/[1-9]|\d{1,6}(?:\.\d{1,2})?))"
    r"[ -]?(?P<unit>[a-z']+?)??s?"
    r"(?P<scaled> ?(?:/|per) ?(?P<every>[1-9]\d?)? ?(?:caster )?(?:level|lvl|lev|lv)s?)?",
    re.ASCII,
)
_CAP = re.compile(r"(?P<formula>.*?),? ?\(?\b(?:max|maximum) (?:of )?(?P<cap>[^()]*)\)?")


class Term(NamedTuple):
    unit: str
    number: Fraction
    sides: int = 0  # `number` dice of this size, or a plain number
    every: int = 0  # once for each so many levels, or once

    def times(self, level: int) -> Fraction:
        return self.number * (level // self.every if self.every else 1)


class Worked(NamedTuple):
    """A fixed part in minutes or feet, and dice as (how many, sides, unit)."""

    fixed: int
    dice: tuple[tuple[int, int, str], ...]
    units: frozenset[str]

    @property
    def is_time(self) -> bool:
        return self.units <= _TIME.keys()


def _terms(text: str) -> list[Term] | None:
    found = [_TERM.fullmatch(part.strip()) for part in text.split("+")]
    terms: list[Term] = []
    for at, match in enumerate(found):
        if match is None:
            return None
        # In "1d4+1 rounds" and "2 rounds + 1/level", a neighbour lends its unit.
        unit = next((other["unit"] for other in found[at:] + found[at::-1] if other and other["unit"]), "")
        if unit not in _SPELLINGS:
            return None
        number = Fraction(match["number"] or match["dice"] or 1)
        every = int(match["every"] or 1) if match["scaled"] else 0
        terms.append(Term(_SPELLINGS[unit], number, int(match["sides"] or 0), every))
    return terms


@lru_cache(maxsize=4096)
def work_out(formula: str, level: int) -> Worked | None:
    text = " ".join(formula.lower().replace("½", "1/2").replace("’", "'").split())
    text = re.sub(r"\.(?!\d)|(?<=\d),(?=\d{3})", "", text)
    capped = _CAP.fullmatch(text)
    terms = _terms(capped["formula"] if capped else text)
    cap = _terms(capped["cap"]) if capped else []
    if terms is None or cap is None:
        return None
    units = frozenset(term.unit for term in terms + cap)
    dice = tuple((int(term.times(level)), term.sides, term.unit) for term in terms if term.sides and term.times(level))
    fixed = int(sum(term.times(level) * _SIZES[term.unit] for term in terms if not term.sides))
    if cap:
        fixed = min(fixed, int(sum(term.times(level) * _SIZES[term.unit] for term in cap)))
    mixed = not (units <= _TIME.keys() or units <= _LENGTH.keys())
    return None if mixed or (cap and dice) or not (fixed or dice) else Worked(fixed, dice, units)


def _unit(unit: str, number: int = 2) -> str:
    return unit if unit in ("yd", "ft") or number == 1 else unit + "s"


def for_level(formula: str, level: int) -> str:
    """ "160 yd" for "10 yd + 10 yd/level" at level 15. What cannot be worked out stays as written."""
    worked = work_out(formula, level)
    if worked is None:
        return formula
    unit = min(sorted(worked.units), key=_SIZES.__getitem__)
    whole, rest = divmod(worked.fixed, _SIZES[unit])
    if worked.is_time and (rest or (len(worked.units) > 1 and worked.fixed >= HOUR and not worked.dice)):
        fixed = span(worked.fixed) if worked.fixed >= DAY or not worked.fixed % HOUR else brief(worked.fixed)
    elif rest:
        fixed = f"{worked.fixed / _SIZES[unit]:g} {_unit(unit)}"
    else:
        fixed = count(whole, _unit(unit, 1), _unit(unit))
    parts = [
        f"{number}d{sides}" + ("" if worked.fixed and not rest and its == unit else f" {_unit(its)}")
        for number, sides, its in worked.dice
    ]
    return " + ".join([*parts, fixed] if worked.fixed else parts)


def minutes_in(unit: str) -> int:
    return _TIME[unit]


def speed(casting_time: str) -> int | None:
    """What a casting time adds to initiative; None where it takes the whole round or more."""
    bare = re.fullmatch(r"(\d{1,2})(?:\.\d+|-\d+)?", casting_time.strip() or "0", re.ASCII)
    return int(bare[1]) if bare else None
