"""Things that are owned. Each is a copy of its catalogue row, so that any of it can be changed."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.model.base import Count, Frozen, Level, Line, Many, Name, Text
from tryllmagic.rules.model.effects import Does
from tryllmagic.rules.model.modifiers import Modifier

MAX_ITEMS = 2000
MOST_WRITTEN = 1000  # spells in one scroll or book
MAX_QUANTITY = 10**6
MAX_GOLD = 10**9
MAX_CHARGES = 9999
MAX_PLUS = 20
JOINED_KEPT = 8
HANDLING = ("handed_on", "joined")

ItemKind = Literal[
    "weapon",
    "ammunition",
    "armour",
    "shield",
    "potion",
    "scroll",
    "wand",
    "staff",
    "rod",
    "ring",
    "worn",
    "book",
    "goods",
]
CHARGED: tuple[ItemKind, ...] = ("wand", "staff", "rod")  # and saved against as wands
EQUIPPABLE: tuple[ItemKind, ...] = ("weapon", "armour", "shield", "ring", "worn")
KNOWN_BY_SIGHT: tuple[ItemKind, ...] = ("weapon", "ammunition", "armour", "shield")  # even while unidentified
Place = Literal["equipped", "carried", "stored"]
Use = Literal["melee", "thrown", "bow", "crossbow", "sling", "blowgun", "firearm"]
Coin = Literal["pp", "gp", "ep", "sp", "cp"]
Bulk = Literal["leather", "elven chain", "padded", "chain"]  # a row of the table of rogue skills by armour

Gold = Annotated[float, Field(ge=0, le=MAX_GOLD)]
Pounds = Annotated[float, Field(ge=0, le=10**6)]
Quantity = Annotated[int, Field(ge=1, le=MAX_QUANTITY)]
Charges = Annotated[int, Field(ge=0, le=MAX_CHARGES)]
Plus = Annotated[int, Field(ge=-MAX_PLUS, le=MAX_PLUS)]
Money = dict[Coin, Annotated[int, Field(ge=0, le=MAX_GOLD)]]
DICE_FORM = r"^([1-9]\d?d[1-9]\d{0,2}([+-]\d{1,3})?|\d{1,3})$"  # 2d4+1, or 6
DiceText = Annotated[str, Field(pattern=DICE_FORM)]
Rate = Annotated[str, Field(pattern=r"^[1-9]\d?(/[1-9])?$")]  # attacks a round: 2, or 3/2


class WeaponUse(Frozen):
    """One way of attacking with something."""

    use: Use = "melee"
    damage: DiceText
    damage_large: DiceText
    speed: Annotated[int, Field(ge=0, le=99)] = 0
    rate: Rate = "1"
    specialist_rate: Literal["", "light_crossbow", "heavy_crossbow", "dagger", "dart", "missile"] = ""
    ranges: Annotated[Many[Count], Field(max_length=3)] = ()  # in yards
    ammunition: Line = ""
    label: Line = ""


class Power(Frozen):
    """What an item or a creature can do: a spell, some dice, or only a note."""

    name: Name
    spell: str | None = None
    level: Level | None = None  # at which the spell works
    does: Does | None = None  # with a spell, only what differs from it
    charges: Charges = 0  # what an item pays for it
    daily: Annotated[int, Field(ge=1, le=99)] | None = None  # None: at will
    note: Line = ""


class ItemFacts(Frozen):
    """All that a user can say of a thing."""

    name: Name
    kind: ItemKind = "goods"
    place: Place = "carried"
    quantity: Quantity = 1
    weight: Pounds = 0  # of each
    value: Gold = 0  # of each
    plus: Plus = 0
    charges: Charges | None = None
    armour: Annotated[int, Field(ge=-10, le=10)] | None = None  # the armour class that body armour gives
    bulk: Bulk = "chain"
    weapon: Annotated[Many[WeaponUse], Field(max_length=8)] = ()
    wielded_as: Line = ""  # the proficiency that it needs, if not that of its catalogue row
    modifiers: Annotated[Many[Modifier], Field(max_length=50)] = ()  # while it is equipped
    powers: Annotated[Many[Power], Field(max_length=50)] = ()
    spells: Annotated[Many[str], Field(max_length=MOST_WRITTEN)] = ()  # written in a scroll or a book
    level: Level | None = None  # at which those work
    notes: Text = ""


class Item(ItemFacts):
    id: str
    base: Line = ""  # its catalogue row
    true_name: Line = ""  # of something unidentified, whose `name` is then the plain one that players know
    # So that an import can tell a stack that was shared out from one that was used up:
    handed_on: Annotated[int, Field(ge=-(10**15), le=10**15)] = 0  # given from it, less what was given to it
    joined: dict[str, Quantity] = {}  # the latest stacks that went into it whole, by id

    @property
    def equipped(self) -> bool:
        return self.place == "equipped"

    @property
    def identified(self) -> bool:
        return not self.true_name

    @property
    def dms_name(self) -> str:
        return self.true_name or self.name


class Hoard(Frozen):
    """Treasure that nobody carries. It is the DM's alone until it is handed out."""

    name: Name
    money: Money = {}
    items: Annotated[Many[Item], Field(max_length=MAX_ITEMS)] = ()
    left: bool = False  # the party has had its pick, and this is the rest

    @property
    def empty(self) -> bool:
        return not (self.items or any(self.money.values()))


class StatedAttack(Frozen):
    """As a stat block gives it. Nothing is added for scores."""

    name: Name
    damage: DiceText
    rate: Rate = "1"
    thac0: Annotated[int, Field(ge=-30, le=30)] | None = None
    choice: Annotated[int, Field(ge=0, le=50)] = 0  # above 0: with any of the same number, instead of the usual ones
