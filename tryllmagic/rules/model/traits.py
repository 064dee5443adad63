"""Marks on a character's fields. Journal lines, scripts, imports and secrecy all go by them, and list no fields."""

from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel

Value = TypeVar("Value")


class Audience(Enum):
    """Who may see a field. One with no such mark is the DM's alone."""

    ANY_SHEET = auto()  # also on the sheet of an NPC whom the DM hands out
    OWN_SHEET = auto()  # only where the character is a player's


OnSheet = Annotated[Value, Audience.ANY_SHEET]
OnOwnSheet = Annotated[Value, Audience.OWN_SHEET]


class OnTheClock:
    """A minute of the campaign's time, which an import moves to the other campaign's clock."""


Moment = Annotated[int | None, OnTheClock]


class Called(NamedTuple):
    """Where a field's own name will not do: in the journal, and in scripts."""

    words: str = ""
    script: str = ""
    quoted: bool = True  # whether the journal gives its old and new value
    in_status: bool = True


@cache
def names(model: type[BaseModel]) -> dict[str, Called]:
    found = {}
    for field, info in model.model_fields.items():
        mark = next((each for each in info.metadata if isinstance(each, Called)), Called())
        found[field] = Called(mark.words or field.replace("_", " "), mark.script or field, mark.quoted, mark.in_status)
    return found


def blanks(model: type[BaseModel], *audiences: Audience) -> dict[str, Any]:
    """The default of each field that none of these may see."""
    fields = model.model_fields.items()
    return {name: field.default for name, field in fields if not any(mark in field.metadata for mark in audiences)}
