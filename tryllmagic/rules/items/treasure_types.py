"""2nd edition's treasure types, A to Z, rolled into the words of a hoard: "treasure type F", "types L x8, Q"."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from tryllmagic.rules.engine.dice_text import DiceSum, read_dice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.catalogue import listed, names
from tryllmagic.rules.spells.library import catalogue
from tryllmagic.shipped import resource_json

NOTHING_ROLLED = "The dice gave nothing. Roll again, or empty the box."
MOST_TYPES = 100  # in one hoard, with "L x8" as eight

_ONE = r"((?a:[a-z]))(?: ?[x×] ?(\d{1,6}))?(?=[ \t\r]*(?:[,;.()\n]|and\b|$))"
_MORE = rf"(?:(?:,? and|,) {_ONE})*"
# Poisons have letters too, so a bare "type" must begin an entry.
_LEAD = r"(?:\btreasure types?:?|\btreasure:|(?:^|(?<=[,;:.] ))(?<!poison, )types?:?)"
_TYPES = re.compile(rf"(?im){_LEAD} (?P<which>{_ONE}{_MORE}(?: \({_ONE}{_MORE}\))?)(?: \([^()\n]{{0,200}}\))?")
_SORTS = {"arms": ("armour", "weapon"), "potion": ("potion",), "scroll": ("scroll",)}

Roller = Callable[[DiceSum], int]


@cache
def _tables() -> Any:
    return resource_json("treasure.json")


def _die(roll: Roller, sides: int) -> int:
    return roll(DiceSum(((1, sides),)))


def _number(roll: Roller, text: str) -> int:
    """Of such as "3d6x100"."""
    dice, _, times = text.partition("x")
    return roll(read_dice(dice) or DiceSum()) * int(times or 1)


def _pick(roll: Roller, weights: Mapping[str, int]) -> str:
    faces = list(Counter(weights).elements())
    return faces[_die(roll, len(faces)) - 1]


def _magic_item(roll: Roller, sort: str) -> str:
    """The book's chances for each kind, and then the program's own catalogue."""
    kinds = _tables()["magic"]
    allowed = _SORTS.get(sort) or [kind for kind in kinds if (sort, kind) != ("unarmed", "weapon")]
    kind = _pick(roll, {kind: kinds[kind] for kind in allowed})
    if kind == "scroll":
        level = int(_pick(roll, _tables()["scroll level"]))
        # A comma or a number in its name would be read as part of the list.
        spells = (e.name for e in catalogue().values() if e.level == level and e.name.replace(" ", "").isalpha())
        return f"scroll of {_pick(roll, dict.fromkeys(spells, 1))}"
    if kind in ("armour", "weapon"):
        return f"{_pick(roll, _tables()[kind])} +{_pick(roll, _tables()['plus'])}"
    name = _pick(roll, {name: 1 for name, its in names().items() if its == kind and " of " in name})
    return name + (f" +{_pick(roll, _tables()['plus'])}" if (row := listed(name)) and row.item.plus else "")


def _lots(roll: Roller, letter: str) -> Iterator[tuple[str, int]]:
    for what, entry in _tables()["types"][letter].items():
        chance, _, amount = entry.rpartition("% ")
        if chance and _die(roll, 100) > int(chance):
            continue
        if what == "magic":
            for number, sort in map(str.split, amount.split(", ")):
                yield from ((_magic_item(roll, sort), 1) for _ in range(_number(roll, number)))
        elif what in ("gems", "art"):
            for _ in range(_number(roll, amount)):
                worth = _number(roll, _pick(roll, _tables()[what]))
                yield f"{'gem' if what == 'gems' else 'art object'} worth {worth} gp", 1
        else:
            yield what, _number(roll, amount)


def _named(found: re.Match[str]) -> list[tuple[str, int]]:
    return [(letter.upper(), int(times or 1)) for letter, times in re.findall(rf"(?i)\b{_ONE}", found["which"])]


def names_a_type(text: str) -> bool:
    return bool(_TYPES.search(text))


def with_types_rolled(text: str, roll: Roller | None) -> str:
    """With no `roll`, each stays as a line of its own. Raises a Refusal for too many."""
    if sum(times for found in _TYPES.finditer(text) for _, times in _named(found)) > MOST_TYPES:
        raise Refusal(f"One hoard takes {MOST_TYPES} rolls on the treasure types at most.")

    def rolled(found: re.Match[str]) -> str:
        if roll is None:
            return ", ".join(f"Treasure type {letter} x{times}" for letter, times in _named(found))
        lots = Counter[str]()
        for letter in (letter for letter, times in _named(found) for _ in range(times)):
            for thing, number in _lots(roll, letter):
                lots[thing] += number
        told = (f"{number} {thing.replace(' worth', 's' * (number > 1) + ' worth')}" for thing, number in lots.items())
        apart = text.endswith((": ", ". ", "! ", "? "), 0, found.start())  # or it would price the words before
        return "\n" * apart + ", ".join(told)

    return _TYPES.sub(rolled, text)
