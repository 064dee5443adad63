"""The weapons, armour, goods and magic items of resources/items.json."""

import json
import re
from functools import cache
from typing import Any, NamedTuple

from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.items import Item, ItemKind
from tryllmagic.shipped import resource


class Listed(NamedTuple):
    """A row of the catalogue."""

    item: Item  # with no id
    charges: str  # dice for a new one, if it has any


@cache
def _rows() -> dict[str, dict[str, Any]]:
    return {fold(row["name"]): row for row in json.loads(resource("items.json").read_bytes())}


def names() -> dict[str, ItemKind]:
    return {row["name"]: row["kind"] for row in _rows().values()}


@cache
def _listed(key: str) -> Listed:
    row = {field: value for field, value in _rows()[key].items() if field != "also"}
    return Listed(Item.model_validate(row | {"id": "", "base": row["name"], "charges": None}), row.get("charges", ""))


def listed(name: str) -> Listed | None:
    return _listed(fold(name)) if fold(name) in _rows() else None


_SPELLINGS = {"armour": "armor", "defence": "defense"}
_FILLERS = {"a", "an", "the", "of", "pair", "set", "suit", "some"}


def _stem(word: str) -> str:
    word = _SPELLINGS.get(word, word)
    return re.sub(r"(?<=kni)ves$", "fe", re.sub(r"(?<=sta)ves$", "ff", re.sub(r"(?<=ch)es$", "", word))).removesuffix(
        "s"
    )


def _spellings(name: str) -> list[str]:
    """Whatever the order of the words, their number, and the spaces between them."""
    words = [_stem(word) for word in re.findall(r"[^\W_]+", fold(name).replace("'s", "")) if word not in _FILLERS]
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
