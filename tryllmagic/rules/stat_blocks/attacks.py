"""Attacks from "#AT 3; Dmg 1-4/1-4/2-8", "Dmg 1d8+1 (long sword +1)" or "2 claws (1d4), bite (1d8)"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tryllmagic.rules.engine.dice_text import DiceSum
from tryllmagic.rules.items.catalogue import meant
from tryllmagic.rules.items.changes import split_plus
from tryllmagic.rules.model.items import StatedAttack
from tryllmagic.rules.plurals import singular
from tryllmagic.rules.stat_blocks import values
from tryllmagic.rules.words import capital, unused

_MOST, _LONGEST_NAME = 24, 40
_PART = re.compile(r"(?:\([^()]*\)|[^/,;&()])+")
_DICE = re.compile(rf"(?<![\w+.-])(?:{values.DICE})(?!['\"%\d])")
_FLAT = re.compile(r"(?:\A|(?<=: ))\d{1,3}(?=\Z| \(| ?x ?\d| (?:hp|point|each))|(?<=\()\d\d?(?=\)\Z)")
_TIMES = re.compile(r"\(?(?<![a-z])x ?(\d\d?)\)?|\A(\d\d?) ?x? (?=\D|\Z)|\A(\d\d?)x|\((\d\d?)\)")
_RATE = re.compile(r"([1-9]\d?)(?:/([12])\b(?!/))?")
_RIDER = re.compile(r"(?i)(?:\+ ?(?!\d)|plus |\+ ?\d+[d-]\d).*")
_NO_NAME = re.compile(
    r"(?i)\b(?:by|type|each|ea|with|per|hp|points?|damage|dmg|see below|attacks?"
    r"|str\w*|bonus|spec\w*|rounds?|rd|melee)\b"
)


class _Blow(NamedTuple):
    name: str
    dice: DiceSum
    times: int = 1
    other: int = 0  # how many times "or" comes before it


def _name(words: str) -> str:
    words = re.sub(r"(?<![\w ])\+|[^\w +'-]|\bx\b|(?<![+\d])\d+", " ", _NO_NAME.sub(" ", words))
    name = " ".join(words.split()).strip("- ")
    return name if re.match(r"(?:\+\d )?[^\W\d_]{2}", name) and len(name) <= _LONGEST_NAME else ""


def _blow(part: str) -> _Blow | None:
    found = list(_DICE.finditer(part)) or list(_FLAT.finditer(part))
    if not found or not (dice := values.dice(found[0][0])):
        return None
    # In "3-12 (3d4)" the brackets tell which dice.
    if found[1:] and (told := values.dice(found[1][0])) and (told.least, told.most) == (dice.least, dice.most):
        dice, part = told, part[: found[1].start()] + part[found[1].end() :]
    before, after = part[: found[0].start()], _RIDER.sub("", part[found[0].end() :].split(",")[0])
    times = _TIMES.search(before) or _TIMES.search(f" {after}")
    many = int(next(filter(None, times.groups()))) if times else 1
    name = _name(_TIMES.sub(" ", before)) or _name(_TIMES.sub(" ", f" {after}"))
    return _Blow(singular(name) if many > 1 else name, dice, many) if dice.most >= 0 else None


def _blows(text: str) -> Iterator[_Blow]:
    for at, choice in enumerate(re.split(r" or (?![^()]*\))", text)):
        parts = _PART.findall(re.sub(r" and (?![^()]*\))", "/", choice))
        blows = [blow._replace(other=at) for part in parts if (blow := _blow(part.strip()))]
        # "1-6/1-6 (short bow)" names both.
        alike = len({blow.dice for blow in blows}) == 1
        yield from (blow._replace(name=blow.name or blows[-1].name * alike) for blow in blows)


def _names(text: str) -> list[str]:
    """From "3 (claw/claw/bite)" or "2 claws, 1 bite"."""
    names: list[str] = []
    for part in re.split(r"[/,()]| and | or | \+ ", text):
        if name := _name(part):
            many = values.number(part.strip(), 1, _MOST) or 1
            names += [singular(name) if many > 1 else name] * many
    return names


def weapon_called(name: str) -> bool:
    row = meant(split_plus(name)[0])
    return bool(row and row.item.weapon)


def _against_large(blows: list[_Blow], number: str) -> bool:
    """With one attack, "1d8/1d12 (long sword)" is one weapon's two columns."""
    if len(blows) != 2 or blows[1].other or (blows[0].name and blows[1].name):
        return False
    return number in ("1", "3/2") and weapon_called(blows[0].name or blows[1].name)


def read_attacks(number: str, damage: str, thac0: str) -> list[StatedAttack]:
    blows = list(_blows(damage))
    counted = None if not blows else _RATE.match(number)
    if not blows and _DICE.search(re.sub(r"\A\d-\d\Z", "", number)):
        blows = list(_blows(number))
    elif _against_large(blows, number):
        blows = [blows[0]._replace(name=blows[0].name or blows[1].name)]
    elif number.strip() == "1" and all(blow.name and blow.times == 1 for blow in blows):  # so these are choices
        blows = [blow._replace(other=at) for at, blow in enumerate(blows)]
    routine = [blow for blow in blows if not blow.other for _ in range(min(blow.times, _MOST))]
    names = _names(number) if counted or number[:1].isalpha() else []
    if len(shared := re.findall(r"\(([^()]*/[^()]*)\)\Z", damage)) == 1:  # "1-3/1-3/1-6 (claw/claw/bite)"
        names, routine = _names(shared[0]), [blow._replace(name="") for blow in routine]
    if len(names) != len(routine):
        names = names[:1] * len(routine) if len(set(names)) == 1 else [""] * len(routine)
    rate = counted[0].removesuffix("/1") if counted and len(routine) == 1 else "1"
    found: dict[str, StatedAttack] = {}
    others = [blow for blow in blows if blow.other for _ in range(min(blow.times, _MOST))]
    for at, blow in enumerate((routine + others)[:_MOST]):
        name = capital(blow.name or ("" if blow.other else names[at]) or "attack")
        name = unused(name, found)
        found[name] = StatedAttack(
            name=name,
            damage=str(blow.dice),
            rate="1" if blow.other else rate,
            thac0=_own_thac0(name, thac0),
            choice=min(blow.other, _MOST),
        )
    return list(found.values())


def _own_thac0(name: str, thac0: str) -> int | None:
    """From "18 (16 with staff +2)"."""
    for figure, weapon in re.findall(
        r"(?<![\d+])(\d\d?) (?:with|w/) ?(?:the |his |her |a )?([a-z ]{3,30})", thac0.lower()
    ):
        if weapon.strip() and weapon.strip() in name.lower():
            return values.number(figure, 0, 30)
    return None
