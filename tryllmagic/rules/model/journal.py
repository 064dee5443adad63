"""The record of play."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated, Any, NotRequired

from pydantic import ConfigDict, FailFast, GetCoreSchemaHandler, with_config
from pydantic_core import core_schema
from typing_extensions import TypedDict

from tryllmagic.rules.model.base import Many, Tone

PAGE = 128


@with_config(ConfigDict(extra="forbid"))
class Entry(TypedDict):
    """One line. It is a plain dict because a long campaign opens tens of thousands; never change one."""

    minute: int
    text: str
    who: NotRequired[Many[str]]
    tone: NotRequired[Tone]
    mark: NotRequired[str]  # the words that take the tone
    secret: NotRequired[bool]
    shared: NotRequired[bool]  # players may read it, whomever it is about
    public: NotRequired[str]  # what players may read instead; {} is the first in `who`, as they know them
    betrays: NotRequired[str]  # the id of a derani: the line is secret unless that is a player's character


NOTE, SECRET_NOTE = "Note:", "Secret note:"
FIGHT_BEGINS = "An encounter begins."


def round_begins(number: int) -> str:
    return f"Round {number} begins."


def opens_a_fight(entry: Entry) -> bool:
    """What is older was in no round of it, even in the same minute."""
    return entry.get("public", entry["text"]) == FIGHT_BEGINS


def is_note(entry: Entry) -> bool:
    return entry.get("mark") in (NOTE, SECRET_NOTE)


def is_routine(entry: Entry) -> bool:
    """Such as whose turn it was."""
    return entry.get("tone") == "muted"


def is_lasting_harm(entry: Entry) -> bool:
    return entry.get("tone") == "harm"


class Journal:
    """An immutable list of entries, kept in pages so that each undo step shares all but the last."""

    __slots__ = ("pages",)

    def __init__(self, pages: tuple[tuple[Entry, ...], ...] = ()) -> None:
        self.pages = pages

    def plus(self, entries: Iterable[Entry]) -> "Journal":
        full = len(self) // PAGE
        tail = (*chain.from_iterable(self.pages[full:]), *entries)
        return Journal(self.pages[:full] + tuple(tail[at : at + PAGE] for at in range(0, len(tail), PAGE)))

    def replacing(self, index: int, entry: Entry) -> "Journal":
        page, line = divmod(index, PAGE)
        changed = (*self.pages[page][:line], entry, *self.pages[page][line + 1 :])
        return Journal((*self.pages[:page], changed, *self.pages[page + 1 :]))

    def since(self, start: int) -> list[Entry]:
        return [self[index] for index in range(start, len(self))]

    def __len__(self) -> int:
        return (len(self.pages) - 1) * PAGE + len(self.pages[-1]) if self.pages else 0

    def __getitem__(self, index: int) -> Entry:
        page, line = divmod(index + len(self) if index < 0 else index, PAGE)
        return self.pages[page][line]

    def __iter__(self) -> Iterator[Entry]:
        return chain.from_iterable(self.pages)

    def __reversed__(self) -> Iterator[Entry]:
        return chain.from_iterable(map(reversed, reversed(self.pages)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Journal) and self.pages == other.pages

    def __hash__(self) -> int:
        return len(self)

    def __repr__(self) -> str:
        return f"Journal({list(self)!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        entries = handler.generate_schema(Annotated[list[Entry], FailFast()])
        return core_schema.no_info_after_validator_function(
            cls().plus,
            entries,
            serialization=core_schema.plain_serializer_function_ser_schema(list, return_schema=entries),
        )
