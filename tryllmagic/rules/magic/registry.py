"""The kinds of magic, by the name that files and actions use."""

from functools import cache
from importlib import import_module
from typing import get_args

from tryllmagic.rules.magic.kind import Magic
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import Kind

# Named and not imported: the kinds are built on the rules that ask for them here.
_CLASSES: dict[Kind, str] = {
    "lesser": "tryll.lesser:LesserPath",
    "greater": "tryll.greater:GreaterPath",
    "xarraj": "xarraj.kind:XarrajMagic",
    "none": "magic.kind:Magic",
}
assert _CLASSES.keys() == set(get_args(Kind))


@cache
def kinds() -> dict[str, Magic]:
    places = {key: place.split(":") for key, place in _CLASSES.items()}
    return {key: getattr(import_module(f"tryllmagic.rules.{where}"), name)() for key, (where, name) in places.items()}


def magic_of(who: Character) -> Magic:
    return kinds()[who.magic.kind]


def kinds_for(class_name: str) -> list[str]:
    return [key for key, kind in kinds().items() if kind.classes is None or class_name in kind.classes]
