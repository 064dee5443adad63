"""What the generator draws on, from resources/npcs.json: names, roles, and each class's kit."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import read_classes
from tryllmagic.rules.words import unused
from tryllmagic.shipped import resource_json

Role = Mapping[str, Any]

DERANI = "derani"  # a role too, for a derani who is given no other
_NAME_TRIES = 40


@cache
def lore() -> dict[str, Any]:
    data: dict[str, Any] = resource_json("npcs.json")
    return data


def roles(class_name: str, magic: str) -> list[str]:
    """The roles open to a class, or to several joined by /, and a kind of magic."""
    own = set(read_classes(class_name)[0])
    return [
        name
        for name, role in lore()["roles"].items()
        if magic != "none" and own.intersection(role["classes"]) and role.get("magic", magic) == magic
    ]


def kits(who: Character) -> dict[str, dict[str, Any]]:
    """By class, in the file's order: the most lightly armoured first."""
    return {name: kit for name, kit in lore()["kits"].items() if any(each.name == name for each in who.classes)}


def at_level(rows: Mapping[str, Sequence[str]], level: int) -> Sequence[str]:
    """Each row holds from its level on."""
    return next((names for least, names in reversed(list(rows.items())) if level >= int(least)), ())


def draw_name(random: Random) -> str:
    parts = lore()["names"]
    return f"{random.choice(parts['first'])}{random.choice(parts['last'])}"


def distinct_name(seed: int, taken: Sequence[str]) -> str:
    """A made-up name that begins as unlike the others as can be, so that nobody takes one for another."""
    random = Random(seed)
    drawn = [draw_name(random) for _ in range(_NAME_TRIES)]
    beginnings = {fold(name)[:letters] for name in taken for letters in (1, 2, 3, None)}
    return unused(min(drawn, key=lambda name: sum(fold(name)[:n] in beginnings for n in (1, 2, 3, None))), taken)
