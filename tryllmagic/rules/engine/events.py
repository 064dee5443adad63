"""What an action made happen, for the window to react to. People are given by id."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from tryllmagic.rules.model.effects import Shot
from tryllmagic.rules.model.journal import Entry

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True)
def event(kind: type[Kind]) -> type[Kind]:
    """A dataclass that compiles one method and not six, since every start pays for each."""
    return dataclass(eq=False, repr=False)(kind)


@event
class Event:
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


@event
class EncounterEnded(Event):
    fought: tuple[str, ...]


@event
class TimePassed(Event):
    minutes: int


@event
class News(Event):
    """What came about by itself, and might be missed."""

    line: Entry


class Expired(News):
    pass


@event
class Befell(Event):
    who: str


class Hurt(Befell):
    pass


class TurnBegan(Befell):
    pass


class RuledOn(Befell):
    """What they had declared was said to hold, or to be spoiled."""


class Removed(Befell):
    pass


class MayEmbark(Befell):
    pass


@event
class Studied(Befell):
    """A spell was memorized, which takes so long, or forgotten, which takes no time."""

    minutes: int


class LevelGained(Befell):
    pass


class Rested(Befell):
    """They have slept, and can prepare spells."""


@event
class Mended(Befell):
    """Days of rest or cures made them whole, on this one of those days."""

    day: int


@event
class Tended(Event):
    """All the cures that one healer cast as days passed."""

    line: Entry


@event
class Answer(Event):
    """What someone asked to know and is waiting for: how a roll fell, or what a level brought."""

    line: Entry
    headline: str = ""  # to be read from across the table


@event
class Copied(Befell):
    """A spell was learned from a scroll or a book, which takes so long."""

    days: int


@event
class Released(Event):
    """A spell or a power went off with no target, and can still be aimed."""

    shot: Shot


@event
class Landed(Event):
    """What an aimed spell or power did to each target."""

    lines: tuple[Entry, ...]


@event
class Aimed(Event):
    """In place of a landing, where only the caster's own odds are wanted."""

    shot: Shot
    aim: dict[str, object]


@event
class Attacked(Befell):
    attack: str
    target: str
    die: int
    damage: int | None  # None: it missed
    lines: tuple[Entry, ...]


@event
class Turned(Befell):
    """So many undead, of these rows of the table, and for each row whether they are destroyed."""

    number: int
    destroys: dict[str, bool]
