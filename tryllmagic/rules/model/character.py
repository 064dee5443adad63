from enum import Enum, auto
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tryllmagic.rules.model.base import (
    Count,
    Frozen,
    Item,
    Level,
    Line,
    Many,
    Name,
    Positive,
    Score,
    Signed,
    Text,
    fold,
    lowered,
)
from tryllmagic.rules.model.magic import MagicState, NoMagic

MAX_PORTRAIT = 1_000_000
MAX_CAPACITY = 20
MAX_GOLD = 10**9
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")

State = Literal["awake", "unconscious", "coma", "dead", "zombie"]
Visibility = Literal["unmet", "revealed", "hidden"]  # of an NPC; joining a fight reveals the unmet
Access = Literal["major", "minor", "none"]
Specialist = Literal[
    "Abjurer", "Conjurer", "Diviner", "Enchanter", "Illusionist", "Invoker", "Necromancer", "Transmuter"
]
Capacity = Annotated[int, Field(ge=1, le=MAX_CAPACITY)]
Gold = Annotated[float, Field(ge=0, le=MAX_GOLD)]
Portrait = Annotated[str, Field(max_length=MAX_PORTRAIT, pattern=r"^[A-Za-z0-9+/]*={0,2}$")]
Rating = Annotated[int, Field(ge=-30, le=30)]
Saves = tuple[Rating, Rating, Rating, Rating, Rating]


class Audience(Enum):
    ANY_SHEET = auto()  # also on the sheet of an NPC whom the DM hands out
    OWN_SHEET = auto()  # only where the character is a player's


OnSheet = Annotated[Item, Audience.ANY_SHEET]
OnOwnSheet = Annotated[Item, Audience.OWN_SHEET]


def usual_class(class_name: str) -> str:
    word = lowered(class_name)
    return {"wizard": "mage", "magic-user": "mage", "priest": "cleric"}.get(word, word)


ClassName = Annotated[Name, AfterValidator(usual_class)]


class Gem(Frozen):
    id: str
    name: Name
    material: Name
    capacity: Capacity
    stored: Count = 0
    value: Gold = 0
    set_in: Line = ""
    destroyed: bool = False

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.stored > self.capacity:
            raise ValueError(f"it holds {self.capacity} at most, not {self.stored}")
        return self


class Timer(Frozen):
    name: Name
    ends: int


class Stamp(Frozen):
    """How a character stood in one campaign when copied from it, so that an import can tell who has changed since."""

    campaign: str
    entries: Count  # the length of that campaign's journal, which orders its exports
    fingerprint: str
    became: str = ""  # the fingerprint on arrival, where the import had to change something


class Character(Frozen):
    """A field with no mark of who may see it is the DM's alone."""

    id: OnSheet[str]
    name: OnSheet[Name]
    class_name: OnSheet[ClassName]
    level: OnSheet[Level]
    hp: OnSheet[Signed]
    max_hp: OnSheet[Positive]
    hp_lost: OnSheet[Count] = 0
    xp: OnSheet[Count] = 0
    state: OnSheet[State] = "awake"
    until: OnSheet[int | None] = None  # the minute of a pending waking or rising
    master: str | None = None  # the id of a zombie's derani, from the moment of death
    player: OnSheet[bool] = False
    away: OnSheet[bool] = False
    visibility: Visibility = "unmet"
    alias: Line = ""  # what players know an NPC as

    strength: OnSheet[Score] = 10
    dexterity: OnSheet[Score] = 10
    constitution: OnSheet[Score] = 10
    intelligence: OnSheet[Score] = 10
    wisdom: OnSheet[Score] = 10
    charisma: OnSheet[Score] = 10

    magic: OnSheet[MagicState] = NoMagic.model_construct()
    pool_adjustment: OnSheet[int] = 0  # the DM's change to the maximum of manna or mana
    single_class: OnSheet[bool] = True
    specialist: OnSheet[Specialist | None] = None
    spheres: OnSheet[dict[Name, Access]] = {}  # where they differ from a standard cleric's
    derani: OnOwnSheet[bool] = False
    evil: OnOwnSheet[Count] = 0
    book: OnSheet[Many[str]] = ()
    failed_to_learn: OnSheet[dict[str, int]] = {}  # the level at which each spell was failed
    gems: OnSheet[Many[Gem]] = ()
    timers: OnSheet[Many[Timer]] = ()

    race: OnSheet[Line] = ""
    alignment: OnSheet[Line] = ""
    deity: OnSheet[Line] = ""
    armour_class: OnSheet[Rating] = 10
    thac0: OnSheet[Rating | None] = None  # None: from the table
    saves: OnSheet[Saves | None] = None
    equipment: OnSheet[Text] = ""
    notes: OnSheet[Text] = ""
    secret_notes: Text = ""
    tags: OnSheet[Many[Name]] = ()
    portrait: OnSheet[Portrait] = ""  # a JPEG or PNG in base64
    stamps: OnSheet[Many[Stamp]] = ()

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.hp > self.max_hp:
            raise ValueError(f"hp ({self.hp}) is above max_hp ({self.max_hp})")
        if len({fold(gem.name) for gem in self.gems}) < len(self.gems):
            raise ValueError("two gems have the same name")
        return self

    @property
    def alive(self) -> bool:
        return self.state not in ("dead", "zombie")

    @property
    def acts(self) -> bool:
        return self.state in ("awake", "zombie")

    @property
    def casts(self) -> bool:
        return self.magic.kind != "none"
