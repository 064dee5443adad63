"""The weapons, armour, goods and magic items of resources/items.json."""

import re
from functools import cache
from typing import Any, NamedTuple

from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.items import Item, ItemKind
from tryllmagic.shipped import resource_json


class Listed(NamedTuple):
    """A row of the catalogue."""

    item: Item  # with no id
    charges: str  # dice for a new one, if it has any


@cache
def _rows() -> dict[str, dict[str, Any]]:
    return {fold(row["name"]): row for row in resource_json("items.json")}


def names() -> dict[str, ItemKind]:
    return {row["name"]: row["kind"] for row in _rows().values()}


@cache
def _listed(key: str) -> Listed:
    row = {field: value for field, value in _rows()[key].items() if field not in ("also", "gist")}
    return Listed(Item.model_validate(row | {"id": "", "base": row["name"], "charges": None}), row.get("charges", ""))


def listed(name: str) -> Listed | None:
    return _listed(fold(name)) if fold(name) in _rows() else None


def gist(name: str) -> str:
    """The figures of a torch or the like. No item keeps a copy, so those of older files have them, and still stack."""
    return str(_rows().get(fold(name), {}).get("gist", ""))


_SPELLINGS = {"armour": "armor", "defence": "defense", "prot": "protection", "2h": "twohanded"}
_FILLERS = {"a", "an", "the", "of", "pair", "set", "suit", "some"}


def in_feet(text: str) -> str:
    """However a length is written: 50', 50-foot, 50ft."""
    return re.sub(r"(?i)(?<=\d)[ -]?(?:['’\u2032]|(?:ft|feet|foot)\b\.?)", " ft ", text)


def _stem(word: str) -> str:
    word = _SPELLINGS.get(word, word)
    return re.sub(r"(?<=kni)ves$", "fe", re.sub(r"(?<=sta)ves$", "ff", re.sub(r"(?<=ch)es$", "", word))).removesuffix(
        "s"
    )


def _spellings(name: str) -> list[str]:
    """Whatever the order of the words, their number, and the spaces between them."""
    plain = re.sub(r"\b2[- ]hand(?:ed)?", "two handed", in_feet(fold(name)).replace("'s", ""))
    words = [_stem(word) for word in re.findall(r"[^\W_]+", plain) if word not in _FILLERS]
    return ["".join(words), " ".join(sorted(words))]


@cache
def _by_spelling() -> dict[str, str]:
    found: dict[str, str] = {}
    for trimmed in (False, True):  # a whole name wins over another's without its brackets
        for key, row in _rows().items():
            for name in (row["name"], *row.get("also", ())):
                for spelling in _spellings(name.partition("(")[0] if trimmed else name):
                    found.setdefault(spelling, key)
    return found


def meant(name: str) -> Listed | None:
    """For a name as people write it: "longswords", "flask of oil". Never a guess at a typo."""
    return listed(name) or next((_listed(key) for each in _spellings(name) if (key := _by_spelling().get(each))), None)


def meant_with_comma(first: str, second: str) -> bool:
    """Whether two parts of a list are one name, as "2 lanterns, hooded" and "sword, long +1" are, and "staff, sling"
    not.
    """
    first, second = re.sub(r"^\d+ ?x? ", "", first), re.sub(r" ?(?:\+\d+|[x×] ?\d+|\(\d\d?\))", "", second)
    both = meant(f"{first} {second}")
    if both is None or meant(second):
        return both is not None and fold(second) == "studded"
    return "," in both.item.name or _spellings(f"{second} {first}")[0] in _by_spelling()


_KINDS: dict[str, ItemKind] = {"potion": "potion", "philter": "potion", "elixir": "potion", "scroll": "scroll"}
_KINDS |= {"wand": "wand", "staff": "staff", "rod": "rod", "ring": "ring", "tome": "book", "book": "book"}
_KINDS |= dict.fromkeys(("amulet", "boot", "bracer", "cloak", "gauntlet", "girdle", "helm", "necklace", "robe"), "worn")


def kind_by_name(name: str) -> ItemKind | None:
    """For what the catalogue lacks: a "wand of wonder" is a wand."""
    found = re.match(r"(?:an? |the )?(\w+) of (?!.*keys)", fold(name))
    return _KINDS.get(_stem(found[1])) if found else None
