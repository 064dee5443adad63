from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tryllmagic.rules.model.base import (
    Count,
    Frozen,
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
from tryllmagic.rules.model.traits import Audience, Called, OnOwnSheet, OnSheet, blanks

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
Experience = Annotated[int, Field(ge=0, le=10**15)]
Tally = Annotated[int, Field(ge=0, le=10**12)]
Rating = Annotated[int, Field(ge=-30, le=30)]
Saves = tuple[Rating, Rating, Rating, Rating, Rating]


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


_LONG = Called(quoted=False)


class Details(Frozen):
    """The fields that a user simply types. `add` and `set` take each of them."""

    xp: Annotated[OnSheet[Experience], Called("experience")] = 0
    hp_lost: Annotated[OnSheet[Tally], Called("hp lost for good")] = 0
    player: Annotated[OnSheet[bool], Called("a player's character")] = False
    away: Annotated[OnSheet[bool], Called("put away")] = False
    visibility: Visibility = "unmet"
    alias: Line = ""  # what players know an NPC as

    strength: Annotated[OnSheet[Score], Called(script="str")] = 10
    dexterity: Annotated[OnSheet[Score], Called(script="dex")] = 10
    constitution: Annotated[OnSheet[Score], Called(script="con")] = 10
    intelligence: Annotated[OnSheet[Score], Called(script="int")] = 10
    wisdom: Annotated[OnSheet[Score], Called(script="wis")] = 10
    charisma: Annotated[OnSheet[Score], Called(script="cha")] = 10

    single_class: Annotated[OnSheet[bool], Called("single-classed")] = True
    specialist: OnSheet[Specialist | None] = None
    spheres: Annotated[OnSheet[dict[Name, Access]], _LONG] = {}  # where they differ from a standard cleric's
    derani: Annotated[OnOwnSheet[bool], Called("a derani")] = False
    evil: Annotated[OnOwnSheet[Tally], Called("shift toward evil")] = 0

    race: OnSheet[Line] = ""
    alignment: OnSheet[Line] = ""
    deity: OnSheet[Line] = ""
    armour_class: OnSheet[Rating] = 10
    thac0: Annotated[OnSheet[Rating | None], Called("THAC0", in_status=False)] = None  # None: from the table
    saves: Annotated[OnSheet[Saves | None], Called(quoted=False, in_status=False)] = None
    equipment: Annotated[OnSheet[Text], _LONG] = ""
    notes: Annotated[OnSheet[Text], _LONG] = ""
    secret_notes: Annotated[Text, _LONG] = ""
    tags: Annotated[OnSheet[Many[Name]], Field(max_length=100), _LONG] = ()
    portrait: Annotated[OnSheet[Portrait], Called(quoted=False, in_status=False)] = ""  # a JPEG or PNG in base64


class _Identity(Frozen):
    """Apart only so that these come first in a saved file."""

    id: OnSheet[str]
    name: OnSheet[Name]
    class_name: Annotated[OnSheet[ClassName], Called("class", "class")]
    level: OnSheet[Level]
    hp: OnSheet[Signed]
    max_hp: Annotated[OnSheet[Positive], Called("maximum hp")]


class Character(Details, _Identity):
    state: OnSheet[State] = "awake"
    until: OnSheet[int | None] = None  # the minute of a pending waking or rising
    master: str | None = None  # the id of a zombie's derani, from the moment of death
    magic: OnSheet[MagicState] = NoMagic.model_construct()
    pool_adjustment: OnSheet[int] = 0  # the DM's change to the maximum of manna or mana
    book: OnSheet[Many[str]] = ()
    failed_to_learn: OnSheet[dict[str, int]] = {}  # the level at which each spell was failed
    gems: OnSheet[Many[Gem]] = ()
    timers: OnSheet[Many[Timer]] = ()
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


# What stands in place of each field that is not on a sheet: a player's own, and an NPC's.
DM_ONLY, NPC_SECRETS = blanks(Character, *Audience), blanks(Character, Audience.ANY_SHEET)
