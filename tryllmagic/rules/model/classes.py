"""What each class and race is, from resources/classes.json and races.json. Their tables are in tables.json."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from tryllmagic.rules.model.base import fold, lowered
from tryllmagic.rules.model.modifiers import Ability
from tryllmagic.rules.model.spell import SpellList
from tryllmagic.shipped import resource_json

Access = Literal["major", "minor", "none"]
Specialist = Literal[
    "Abjurer", "Conjurer", "Diviner", "Enchanter", "Illusionist", "Invoker", "Necromancer", "Transmuter"
]
SPECIALISTS: dict[str, Specialist] = {each.lower(): each for each in get_args(Specialist)}
ALIGNMENTS = tuple(
    "True neutral" if (order, ethos) == ("Neutral", "neutral") else f"{order} {ethos}"
    for ethos in ("good", "neutral", "evil")
    for order in ("Lawful", "Neutral", "Chaotic")
)
ALIGNMENT_BY_INITIALS = {"".join(word[0] for word in each.lower().split()): each for each in ALIGNMENTS}
ALIGNMENT_BY_INITIALS |= dict.fromkeys(("n", "nn"), "True neutral")
MOST_CLASSES = 4


class Casting(NamedTuple):
    list: SpellList
    slots: str  # a table
    later_slots: str = ""  # another, which takes over at the level of its first row
    wisdom_bonus: bool = False
    spheres: Mapping[str, Access] = {}


class CharacterClass(NamedTuple):
    name: str
    group: str
    minimums: Mapping[Ability, int]
    prime_requisites: Sequence[Ability]
    alignments: Sequence[str]
    skill_groups: Sequence[str]
    money: str  # dice, in tens of gold pieces
    synonyms: Sequence[str] = ()
    armour: Sequence[str] | None = None  # None: any
    shields: bool = True
    weapons: Sequence[str] | None = None
    casting: Casting | None = None
    greater_path: bool = False
    specializes: bool = False
    fights_with_two: bool = False
    turns: Mapping[str, int] | None = None  # from what `level`, and how many levels `lower` than a cleric
    backstabs: int = 0  # the bonus to hit
    stealth: str = ""  # a table of rogue skills by level
    skill_caps: Sequence[int] = ()  # the most points on one rogue skill: at first, and for each level
    reads_scrolls: Mapping[str, int] | None = None
    modifiers: Sequence[Mapping[str, Any]] = ()
    powers: Sequence[Mapping[str, Any]] = ()
    abilities: Sequence[Mapping[str, Any]] = ()


class Race(NamedTuple):
    name: str
    adjustments: Mapping[Ability, int]
    limits: Mapping[Ability, Sequence[int]]  # before the adjustments
    multi_classes: Sequence[str]
    specialists: Sequence[Specialist]
    languages: Sequence[str]
    synonyms: Sequence[str] = ()
    dual_classes: bool = False
    only_specialists: bool = False
    exceptional_strength: bool = True
    casts_in: Sequence[str] = ()  # armour that does not hinder a wizard's spell
    stout_against: Sequence[str] = ()  # saves that Constitution improves
    skilled_with: Sequence[str] = ()  # weapons, or uses of them, that hit one better
    modifiers: Sequence[Mapping[str, Any]] = ()
    abilities: Sequence[str] = ()


@cache
def classes() -> dict[str, CharacterClass]:
    rows = resource_json("classes.json").items()
    return {
        name: CharacterClass(name, **row | {"casting": Casting(**row["casting"]) if "casting" in row else None})
        for name, row in rows
    }


@cache
def races() -> dict[str, Race]:
    return {name: Race(name, **row) for name, row in resource_json("races.json").items()}


def _bare(name: str) -> str:
    return re.sub(r"[\s\-\u2010-\u2013]", "", fold(name))


@cache
def _races_by_spelling() -> dict[str, Race]:
    return {_bare(name): race for race in races().values() for name in (race.name, *race.synonyms)}


def known_race(name: str) -> Race | None:
    return _races_by_spelling().get(_bare(name)) if name else None


def read_classes(text: str) -> tuple[tuple[str, ...], Specialist | None]:
    """ "Illusionist/Rogue" is a mage and a thief, with a school. A name that is not known stays as it is."""
    usual = {word: each.name for each in classes().values() for word in each.synonyms}
    words = [word for part in lowered(text).split("/") if (word := part.strip())] or [lowered(text)]
    names = dict.fromkeys("mage" if word in SPECIALISTS else usual.get(word, word) for word in words)
    return tuple(names), next((SPECIALISTS[word] for word in words if word in SPECIALISTS), None)
