"""The base class and field types of all game data."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, FailFast, Field, GetPydanticSchema
from pydantic_core.core_schema import no_info_after_validator_function, str_schema

Value = TypeVar("Value")

MAX_LEVEL = 100
MAX_HP = 100_000
MAX_NAME = 120
MAX_LINE = 500
MAX_TEXT = 100_000
MOST_BONUS = 99
MAX_MINUTES = 100 * 365 * 24 * 60
MAX_AWARD = 10**9
MAX_CHARACTERS = 10_000
MOST_AT_ONCE = 200  # newcomers from one line or one paste
MAX_SPELLS = 100_000


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, populate_by_name=True)

    validates_copies: ClassVar[bool] = False  # the tests turn it on; in play it would cost too much

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed, or this very object if none differs: views compare by identity."""
        held = self.__dict__
        if not changes.keys() <= held.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(changes.keys() - held.keys())}")
        for field, value in changes.items():
            if held[field] is not value and held[field] != value:
                return self._validated(changes) if self.validates_copies else self.model_copy(update=changes)
        return self

    def _validated(self, changes: dict[str, Any]) -> Self:
        copy = self.model_copy(update=changes)
        # A journal is no list, and takes too long.
        checked = type(self).model_validate({field: value for field, value in copy if field != "journal"})
        if wrong := [field for field in changes if field != "journal" and getattr(checked, field) != changes[field]]:
            raise TypeError(f"{wrong[0]} would be read back as {getattr(checked, wrong[0])!r}")
        return copy


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def repeated(items: Iterable[Value], key: Callable[[Value], Hashable]) -> Value | None:
    """The first whose key an earlier one has too."""
    seen = set()
    for item in items:
        if (its := key(item)) in seen:
            return item
        seen.add(its)
    return None


def lowered(name: str) -> str:
    return name.lower()[:MAX_NAME]  # a few letters are longer in lower case


def _one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:  # a file has many thousands, and nearly all are so
        return text.strip()
    line = " ".join(text.split())
    if not line.isprintable() and any(unicodedata.category(letter) == "Cc" for letter in line):
        raise ValueError("it holds a control character")
    return line


def _name(text: str) -> str:
    if not (name := _one_line(text)):
        raise ValueError("it cannot be empty")
    return name


def _text(most: int, tidy: Callable[[str], str]) -> GetPydanticSchema:
    """As `Field` with an `AfterValidator`, which every start would work out again for each of many fields."""
    return GetPydanticSchema(lambda *_: no_info_after_validator_function(tidy, str_schema(max_length=most)))


# Stops at the first wrong item: a fault reported for each of millions would fill the memory.
Many = Annotated[tuple[Value, ...], FailFast()]
Ids = Annotated[Many[str], Field(max_length=MAX_CHARACTERS)]  # of characters, in a file
People = Annotated[tuple[str, ...], Field(max_length=MAX_CHARACTERS)]  # by name or id, in an action
Line = Annotated[str, _text(MAX_LINE, _one_line)]
Name = Annotated[str, _text(MAX_NAME, _name)]
Text = Annotated[str, Field(max_length=MAX_TEXT)]
Count = Annotated[int, Field(ge=0)]
Level = Annotated[int, Field(ge=0, le=MAX_LEVEL)]
Score = Annotated[int, Field(ge=1, le=25)]
Amount = Annotated[int, Field(ge=0, le=MAX_HP)]
Positive = Annotated[int, Field(ge=1, le=MAX_HP)]
Signed = Annotated[int, Field(ge=-MAX_HP, le=MAX_HP)]
Bonus = Annotated[int, Field(ge=-MOST_BONUS, le=MOST_BONUS)]  # to a roll
Minutes = Annotated[int, Field(ge=0, le=MAX_MINUTES)]

Activity = Literal["sleep", "rest", "travel", "exertion"]
Tone = Literal["plain", "muted", "magic", "good", "warn", "harm"]
