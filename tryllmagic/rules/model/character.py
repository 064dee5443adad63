from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tryllmagic.rules.model.base import (
    Amount,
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
    repeated,
)
from tryllmagic.rules.model.classes import MOST_CLASSES, Access, Specialist
from tryllmagic.rules.model.effects import HELPLESS, INVISIBLE, MAX_EFFECTS, ROUTED, Effect, Shot, Side
from tryllmagic.rules.model.items import MAX_ITEMS, Gold, Item, Money, Power, StatedAttack
from tryllmagic.rules.model.magic import Copy, Lesser, MagicState, NoMagic
from tryllmagic.rules.model.modifiers import MOST_TYPED, Modifier, RogueSkill, Stat
from tryllmagic.rules.model.traits import Audience, Called, Moment, OnOwnSheet, OnSheet, blanks

MAX_PORTRAIT = 1_000_000
MAX_CAPACITY = 20
HIT_DICE_FORM = r"^(|1/[2-8]|(100|[1-9]?\d)([+-][1-9]\d?)?)$"  # 4+1, 1-1 or 1/2

State = Literal["awake", "unconscious", "coma", "dead", "zombie"]
Visibility = Literal["unmet", "revealed", "hidden"]  # of an NPC; joining a fight reveals the unmet
Capacity = Annotated[int, Field(ge=1, le=MAX_CAPACITY)]
Portrait = Annotated[str, Field(max_length=MAX_PORTRAIT, pattern=r"^[A-Za-z0-9+/]*={0,2}$")]
Experience = Annotated[int, Field(ge=0, le=10**15)]
Tally = Annotated[int, Field(ge=0, le=10**12)]
Percentile = Annotated[int, Field(ge=1, le=100)]
MOST_RATING = 30  # either way, of an armour class, a THAC0 or a save
Rating = Annotated[int, Field(ge=-MOST_RATING, le=MOST_RATING)]
Saves = tuple[Rating, Rating, Rating, Rating, Rating]
Typed = dict[Stat, Annotated[int, Field(ge=-MOST_TYPED, le=MOST_TYPED)]]
HitDice = Annotated[str, Field(pattern=HIT_DICE_FORM)]
Names = Annotated[Many[Name], Field(max_length=100)]
Bond = Literal["familiar", "mount", "henchman"]


class ClassLevel(Frozen):
    name: Name  # one that is not in classes.json counts as a monster
    level: Level
    xp: Experience = 0
    former: bool = False  # left behind by dual-classing
    gains: dict[str, Amount] = {}  # the hit points of each level, where they were rolled here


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
    ends: int | None  # None: until it is ended
    shot: Shot | None = None  # of a spell that can still be aimed


class Stamp(Frozen):
    """How a character stood in one campaign when copied from it. Format 1 had only this to tell who has changed."""

    campaign: str
    entries: Count  # the length of that campaign's journal, which orders its exports
    fingerprint: str
    became: str = ""  # the fingerprint on arrival, where the import had to change something


_LONG = Called(quoted=False)


class Details(Frozen):
    """The fields that a user simply types. `add` and `set` take each of them."""

    hp_lost: Annotated[OnSheet[Tally], Called("hp lost for good")] = 0
    player: Annotated[OnSheet[bool], Called("a player's character")] = False
    away: Annotated[OnSheet[bool], Called("put away")] = False
    visibility: Visibility = "unmet"
    side: OnSheet[Side | None] = None  # None: the party for players and their companions, and otherwise the foes
    alias: Line = ""  # what players know an NPC as

    strength: Annotated[OnSheet[Score], Called(script="str")] = 10
    exceptional_str: Annotated[OnSheet[Percentile | None], Called("exceptional Strength")] = None
    dexterity: Annotated[OnSheet[Score], Called(script="dex")] = 10
    constitution: Annotated[OnSheet[Score], Called(script="con")] = 10
    intelligence: Annotated[OnSheet[Score], Called(script="int")] = 10
    wisdom: Annotated[OnSheet[Score], Called(script="wis")] = 10
    charisma: Annotated[OnSheet[Score], Called(script="cha")] = 10

    single_class: Annotated[OnSheet[bool], Called("single-classed")] = True
    specialist: OnSheet[Specialist | None] = None
    spheres: Annotated[OnSheet[dict[Name, Access]], _LONG] = {}  # where they differ from the class's
    derani: Annotated[OnOwnSheet[bool], Called("a derani")] = False
    evil: Annotated[OnOwnSheet[Tally], Called("shift toward evil")] = 0

    race: OnSheet[Line] = ""
    alignment: OnSheet[Line] = ""
    deity: OnSheet[Line] = ""

    weapon_proficiencies: Annotated[OnSheet[Names], _LONG] = ()  # with none listed, no weapon is penalised
    specialized: Annotated[OnSheet[Line], Called("specialization")] = ""
    nonweapon_proficiencies: Annotated[OnSheet[Names], _LONG] = ()  # once more for each further slot
    languages: Annotated[OnSheet[Names], _LONG] = ()
    skill_points: Annotated[OnSheet[dict[RogueSkill, Annotated[int, Field(ge=0, le=999)]]], _LONG] = {}
    bonuses: Annotated[OnSheet[Many[Modifier]], Field(max_length=100), _LONG] = ()
    powers: Annotated[OnSheet[Many[Power]], Field(max_length=100), _LONG] = ()
    money: OnSheet[Money] = {}

    hit_dice: Annotated[OnSheet[HitDice], Called("Hit Dice")] = ""
    stated_attacks: Annotated[OnSheet[Many[StatedAttack]], Field(max_length=50), _LONG] = ()
    magic_resistance: OnSheet[Annotated[int, Field(ge=0, le=100)]] = 0
    undead: OnSheet[bool | Line] = False  # or its row of the turning table
    mindless: OnSheet[bool] = False
    morale: OnSheet[Annotated[int, Field(ge=1, le=20)] | None] = None
    regenerates: Annotated[OnSheet[Amount], Called("regeneration")] = 0  # hit points a round
    regenerates_after: Annotated[OnSheet[Amount], Called("rounds before regeneration")] = 0  # from the first wound
    regenerates_but: Annotated[OnSheet[Line], Called("damage that does not regenerate")] = ""  # such as "fire, acid"
    xp_value: Annotated[OnSheet[Experience | None], Called("experience value")] = None
    size: OnSheet[Literal["", "T", "S", "M", "L", "H", "G"]] = ""
    other_moves: OnSheet[Line] = ""  # such as "Fl 18"
    special: Annotated[OnSheet[Text], _LONG] = ""

    equipment: Annotated[OnSheet[Text], _LONG] = ""  # as typed, until it is turned into items
    notes: Annotated[OnSheet[Text], _LONG] = ""
    secret_notes: Annotated[Text, _LONG] = ""
    tags: Annotated[OnSheet[Names], _LONG] = ()
    portrait: Annotated[OnSheet[Portrait], Called(quoted=False, in_status=False)] = ""  # a JPEG or PNG in base64


class _Identity(Frozen):
    """Apart only so that these come first in a saved file."""

    id: OnSheet[str]
    name: OnSheet[Name]
    classes: Annotated[OnSheet[Many[ClassLevel]], Field(min_length=1, max_length=MOST_CLASSES)]
    hp: OnSheet[Signed]
    max_hp: Annotated[OnSheet[Positive], Called("maximum hp")]


class Character(Details, _Identity):
    state: OnSheet[State] = "awake"
    until: OnSheet[Moment] = None  # the minute of a pending waking or rising
    wounded_at: OnSheet[Moment] = None  # the minute of the first wound, where regeneration waits for it
    scars: OnSheet[Amount] = 0  # damage that will not regenerate
    master: str | None = None  # the id of a zombie's derani, from the moment of death
    magic: OnSheet[MagicState] = NoMagic.model_construct()
    prayers: OnSheet[Lesser | None] = None  # a priest class's slots, beside a mage's other kind of magic
    spell_lists: OnSheet[dict[Name, Annotated[Many[Copy], Field(max_length=500)]]] = {}
    typed: OnSheet[Typed] = {}  # each stands for a figure's base and all its lasting parts
    no_hp_until: OnSheet[Level] = 0  # no level up to this one brings hit points
    items: Annotated[OnSheet[Many[Item]], Field(max_length=MAX_ITEMS)] = ()
    powers_used: OnSheet[dict[Name, Count]] = {}
    powers_return: OnSheet[Moment] = None  # the minute at which that count is over
    belongs_to: OnSheet[str | None] = None  # the id of a companion's owner
    bond: OnSheet[Bond] = "henchman"
    from_foundry: Text = ""  # a mark for each part of the sheet, as it was last imported from there
    pool_adjustment: OnSheet[int] = 0  # the DM's change to the maximum of manna or mana
    book: OnSheet[Many[str]] = ()
    failed_to_learn: OnSheet[dict[str, int]] = {}  # the level at which each spell was failed
    gems: OnSheet[Many[Gem]] = ()
    timers: OnSheet[Many[Timer]] = ()
    effects: Annotated[OnSheet[Many[Effect]], Field(max_length=MAX_EFFECTS)] = ()
    stamps: OnSheet[Many[Stamp]] = ()
    class_as_typed: OnSheet[Line] = ""  # in format 1, whose stamps go by it
    ledger: OnSheet[str] = ""  # who has changed what, once they have travelled; only an import or an export reads it
    secret_ledger: str = ""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.hp > self.max_hp:
            raise ValueError(f"hp ({self.hp}) is above max_hp ({self.max_hp})")
        if len({fold(gem.name) for gem in self.gems}) < len(self.gems):
            raise ValueError("two gems have the same name")
        if twin := repeated(self.items, lambda item: fold(item.name)):
            raise ValueError(f"two items are called {twin.name}")
        if self.classes[-1].former or len({each.name for each in self.classes}) < len(self.classes):
            raise ValueError("each class must be given once, and the last must be a present one")
        return self

    def untravelled(self) -> Self:
        """For a copy that is someone else."""
        return self.but(stamps=(), ledger="", secret_ledger="", from_foundry="")

    @property
    def class_name(self) -> str:
        return "/".join(each.name for each in self.classes)

    @property
    def level(self) -> int:
        return max(each.level for each in self.classes)

    @property
    def xp(self) -> int:
        return sum(each.xp for each in self.classes)

    @property
    def alive(self) -> bool:
        return self.state not in ("dead", "zombie")

    @property
    def acts(self) -> bool:
        return self.state in ("awake", "zombie") and not self.helpless

    @property
    def stated_side(self) -> Side | None:
        """A DM who has tagged an NPC "party" has said which side they are on."""
        return self.side or ("party" if self.tags and "party" in map(str.lower, self.tags) else None)

    @property
    def unseen(self) -> bool:
        """Invisible to the players. Their allies never are."""
        for effect in self.effects:
            if effect.condition == INVISIBLE and not effect.seen_through:
                return not self.player and self.stated_side != "party"
        return False

    @property
    def in_sight(self) -> bool:
        """Of an NPC: the players have met them, and can see them now."""
        return self.visibility == "revealed" and not self.unseen

    @property
    def conditions(self) -> list[str]:
        return sorted({effect.condition for effect in self.effects if effect.condition})

    @property
    def helpless(self) -> str:
        """The condition that takes away their turn, if any."""
        return next((effect.condition for effect in self.effects if effect.condition in HELPLESS), "")

    @property
    def routed(self) -> str:
        """Fleeing or surrendered, if either."""
        return next((e.condition for e in self.effects if e.condition in ROUTED), "") if self.effects else ""

    @property
    def fights(self) -> bool:
        return self.acts and not self.routed

    @property
    def temp_hp(self) -> int:
        return sum(effect.temp_hp for effect in self.effects)

    @property
    def casts(self) -> bool:
        return self.magic.kind != "none"


# What stands in place of each field that is not on a sheet: a player's own, and an NPC's.
DM_ONLY, NPC_SECRETS = blanks(Character, *Audience), blanks(Character, Audience.ANY_SHEET)
