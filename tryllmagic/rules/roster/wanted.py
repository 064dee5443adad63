"""Foes as a DM calls for them: "derani 9 with a wand, 3 acolytes, 2d4 guards and an ogre"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from tryllmagic.rules.character.bestiary import bestiary
from tryllmagic.rules.engine.dice_text import DiceSum, read_dice
from tryllmagic.rules.magic.registry import kinds, kinds_for
from tryllmagic.rules.model.base import MAX_LEVEL, MAX_NAME, fold
from tryllmagic.rules.model.classes import SPECIALISTS, classes, read_classes
from tryllmagic.rules.plurals import plural, singular
from tryllmagic.rules.roster.npc_lore import DERANI, lore
from tryllmagic.rules.words import NUMBERS
from tryllmagic.search import Finder, searchable

USUAL_LEVEL, DERANI_LEVEL = 5, 9
ONE = DiceSum(flat=1)

_COUNT = rf"\d{{0,2}}d\d{{1,3}}(?:[+-]\d{{1,2}})?|\d{{1,6}}|(?:a )?dozen|an?|{'|'.join(NUMBERS)}"
_BEFORE = re.compile(rf"(?i)({_COUNT})(?: ?[x×])? (.+)")
_AFTER = re.compile(rf"(?i)(.+?) ?(?:(?: x|×) ?({_COUNT})|\(({_COUNT})\))")
_LEVEL = re.compile(r"(?i)\b(\d{1,3})(?:st|nd|rd|th)(?:[ -]level)?|(?:\b(?:level|lvl?) ?| )(\d{1,3})\b")
_PARTS = re.compile(r"(?i)(,? and |[,;] ?)")


class Sort(NamedTuple):
    """Something that can be called for."""

    name: str
    source: Literal["kept", "bestiary", "people", "class"]
    class_name: str = ""
    level: int = USUAL_LEVEL


class Wanted(NamedTuple):
    sort: Sort
    number: DiceSum | None = None  # None where none was said
    match: Literal["whole", "begun", "loose"] = "whole"
    magic: str = ""  # its kind, where one was said
    derani: bool = False
    called: str = ""
    gear: str = ""
    ethos: str = ""  # good, neutral or evil, where one was said

    @property
    def how_many(self) -> DiceSum:
        return self.number or ONE

    @property
    def kind_of_magic(self) -> str:
        return self.magic or kinds_for(self.sort.class_name)[0]


@cache
def _shipped() -> list[Sort]:
    trades = [word for each in classes().values() for word in (each.name, *each.synonyms)] + list(SPECIALISTS)
    return [
        *(Sort(row["name"], "bestiary") for row in bestiary().values()),
        *(Sort(name.capitalize(), "people", row["class"], row["level"]) for name, row in lore()["people"].items()),
        *(Sort(name.capitalize(), "class", name) for name in trades),
    ]


def _bare(name: str) -> str:
    return searchable(name).replace(" ", "").replace("specter", "spectre")


@cache
def _spellings(name: str) -> frozenset[str]:
    return frozenset(map(_bare, (name, plural(name))))


def _matching(typed: str, sorts: Sequence[Sort]) -> Iterator[Wanted]:
    """A beginning is sure only where it is the beginning of nothing else."""
    one = singular(typed)
    spelt = {_bare(typed), _bare(one)}
    whole = [sort for sort in sorts if not spelt.isdisjoint(_spellings(sort.name))]
    if "/" in one and all(each in classes() for each in read_classes(one)[0]):
        whole.append(Sort(one.capitalize(), "class", one.lower()))
    yield from map(Wanted, whole)
    finder = Finder(sort.name for sort in sorts)
    others = [at for at in dict.fromkeys(finder.plain(typed) + finder.plain(one)) if sorts[at] not in whole]
    begun = [at for at in others if finder.begins(typed, at) or finder.begins(one, at)]
    for at in begun or ([] if whole else finder.near(typed, most=3)):
        yield Wanted(sorts[at], match="begun" if begun == [at] and not whole and typed[2:] else "loose")


def _numbered(text: str) -> tuple[DiceSum | None, str]:
    if found := _BEFORE.fullmatch(text):
        number, text = found.groups()
    elif found := _AFTER.fullmatch(text):
        text, number = found[1], found[2] or found[3]
    else:
        return None, text
    word = number.lower().removeprefix("a ")
    return read_dice(str({"a": 1, "an": 1, **NUMBERS}.get(word, word))) or DiceSum(), text


def _is_evil(wanted: Wanted) -> bool:
    name = fold(wanted.sort.name)
    rows = {"bestiary": bestiary(), "people": lore()["people"]}.get(wanted.sort.source, {})
    return wanted.derani or (wanted.ethos or rows.get(name, {}).get("alignment", "")).endswith("evil")


def ethos_in(band: Sequence[Wanted], wanted: Wanted) -> tuple[str, ...]:
    """Foes are not good unless the DM says so, and those who come with someone evil are evil too."""
    return (wanted.ethos,) if wanted.ethos else ("evil",) if any(map(_is_evil, band)) else ("neutral", "evil")


def _with_a_class(text: str) -> Iterator[Wanted]:
    """With what only a class can have: a level, a kind of magic, an ethos, the derani's mark."""
    found = _LEVEL.search(text)
    level = int(found[1] or found[2]) if found else None
    words = _LEVEL.sub(" ", text, 1).split()
    ethos = words.pop(0).lower() if words[1:] and words[0].lower() in ("good", "neutral", "evil") else ""
    marks = {_bare(kind.adjective): key for key, kind in kinds().items() if kind.adjective}
    derani = any(_bare(word).removesuffix("s") == DERANI for word in words)
    magic = next((marks[_bare(word)] for word in words if _bare(word) in marks), "greater" * derani)
    rest = " ".join(word for word in words if _bare(word) not in marks and _bare(word).removesuffix("s") != DERANI)
    if (level is None and not magic and not ethos) or not (rest or derani) or (level or 0) > MAX_LEVEL:
        return
    for each in _matching(rest or "mage", [sort for sort in _shipped() if sort.class_name]):
        usual = DERANI_LEVEL if derani else each.sort.level
        yield each._replace(
            sort=each.sort._replace(level=usual if level is None else level), magic=magic, derani=derani, ethos=ethos
        )


def _readings(text: str, sorts: Sequence[Sort]) -> list[Wanted]:
    text, gear = [*re.split(r"(?i) with ", text, maxsplit=1), ""][:2]
    text, called = [*re.split(r"(?i) (?:called|named) ", text, maxsplit=1), ""][:2]
    number, rest = _numbered(text)
    found = [*_with_a_class(rest), *_matching(rest, sorts)] if any(map(str.isalpha, rest)) else []
    return [each._replace(number=number, called=called[:MAX_NAME].strip(), gear=gear) for each in found]


def read_wanted(text: str, kept: Sequence[str] = ()) -> list[list[Wanted]]:
    """Each way of taking a line, best first. `kept` are the names in the DM's library, which come before all else."""
    own = [Sort(name, "kept") for name in kept]
    sorts, text = own + _shipped(), " ".join(text.split()).rstrip(",; ")
    number, rest = _numbered(text)
    # A kept name may itself hold a number, a comma or an "and".
    for said, name in ((None, text), (number, rest)):
        exact = [[Wanted(sort, said)] for sort in own if _bare(name) in _spellings(sort.name)]
        if exact and (said != number or _PARTS.search(name) or " with " in name):
            return exact
    first, *others = _PARTS.split(text)
    parts = [_readings(first, sorts)]
    for joint, part in zip(others[::2], others[1::2], strict=True):
        readings = _readings(part, sorts)
        if parts[-1] and parts[-1][0].gear and not (readings and readings[0].match == "whole"):
            parts[-1] = [each._replace(gear=each.gear + joint + part) for each in parts[-1]]
        else:
            parts.append(readings)
    return [[*(part[0] for part in parts[:-1]), last] for last in parts[-1]] if all(parts) else []
