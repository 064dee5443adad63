"""What a spell, an item or a power does, and what it leaves on those whom it reaches."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.model.base import Amount, Frozen, Level, Line, Many, Name
from tryllmagic.rules.model.modifiers import Modifier, Save

MAX_EFFECTS = 200

Sort = Literal["utility", "detect", "protection", "damage", "control", "buff", "summon", "travel", "debuff", "heal"]
CreatureKind = Literal["person", "mammal", "animal", "plant", "undead"]
Side = Literal["party", "foes", "neither"]

SURPRISED = "surprised"
# These take away a turn, and make casting a refusal.
HELPLESS = (
    "asleep",
    "unconscious",
    "held",
    "paralysed",
    "stunned",
    "fascinated",
    "incapacitated",
    "suspended",
    "banished",
    "petrified",
    SURPRISED,
)
FLEEING, SURRENDERED = "fleeing", "surrendered"
ROUTED = (FLEEING, SURRENDERED)  # these take away a turn too, from someone who can still move and dodge
ROOTED = (*HELPLESS, "entangled")  # with a move of 0
ALWAYS_HIT = ("asleep", "held", "paralysed", "unconscious")  # in melee, by the book
# What players can tell of an NPC by looking.
SEEN = (
    *HELPLESS,
    *ROUTED,
    *("prone", "entangled", "blinded", "afraid", "nauseated", "flying", "hasted", "slowed", "trapped"),
)
CONDITIONS = (
    *SEEN,
    *("charmed", "compelled", "controlled", "confused", "feebleminded", "deafened", "silenced", "weakened"),
    *("invisible", "insubstantial", "polymorphed", "poisoned", "diseased", "cursed"),
)
_WELCOME = ("flying", "hasted", "invisible", "insubstantial", "polymorphed")
ASLEEP, KILLS, INVISIBLE = "asleep", "dead", "invisible"
CASTING = "casting"  # all that players are told of an NPC's declared spell
UNTOLD = 0  # an effect's level as players see it, where its length is kept from them too


class Does(Frozen):
    """Amounts are written as in "1d6/level, max 10d6". Words may hold sums in the casting level, as in {2*L}."""

    gist: Line = ""  # a reminder for the table
    brief: Line = ""  # for a row; by default it is made from the fields below
    at_level: Line = ""
    area: Line = ""  # where the spell's own cannot be worked out
    lasts: Line = ""  # in place of the spell's duration
    kind: Sort = "utility"
    on: Literal["self", "ally", "foe", "place"] = "foe"
    when: Literal["now", "hit", "later"] = "now"
    lingers: bool = False  # it can be aimed again for as long as it runs

    damage: Line = ""  # or "all but 1d4"
    damage_type: Line = ""
    heal: Line = ""  # or "all"
    missiles: Line = ""  # how many; the damage is then that of one
    fades: bool = False  # a die fewer for each further target
    hit_dice: Line = ""  # how many it affects in all, weakest first
    most_hit_dice: Level | None = None  # it passes over anyone who attacks as more
    most_targets: Line = ""  # it passes over any further ones
    only: Many[CreatureKind] = ()  # and over anyone who is none of these
    spares_undead: bool = False
    raises: bool = False  # its healing reaches the dead

    on_save: Literal["none", "half", "negates", "special"] = "none"
    save_against: Save | Literal["poison"] | None = None
    save_modifier: Line = ""
    save_by_count: Annotated[Many[int], Field(max_length=10)] = ()  # for one target, for two, and so on
    mind: bool = False  # Wisdom counts
    saved_damage: Line = ""  # what those who save take instead

    modifiers: Line = ""  # such as "hit +1; saves +2 [against fear]; hp +1d8"
    two_sided: bool = False  # the other side takes the opposite of them
    condition: Line = ""
    uses: Line = ""
    stops_attacks: bool = False  # each spends a use
    stops_missiles: bool = False  # those of a spell
    wears_out: Line = ""  # it ends once more damage than this is taken
    until_attack: bool = False  # it ends when whoever is under it attacks
    cures: Many[Name] = ()  # conditions
    dispels: bool = False

    @property
    def is_an_attack(self) -> bool:
        return self.on == "foe" and self.kind in ("damage", "control", "debuff")


class Shot(Frozen):
    """A spell or a power that has been paid for, and can be aimed."""

    name: Name
    does: Does
    level: Level
    spell: str = ""
    caster: str | None = None
    ends: int | None = None


class Effect(Frozen):
    """It lives on its target, until its time or its count runs out, or someone ends it."""

    name: Name
    spell: str = ""
    caster: str | None = None
    level: Level | None = None  # None: it is no magic, and cannot be dispelled
    ends: int | None = None
    gist: Line = ""
    harmful: bool = False
    condition: Line = ""
    modifiers: Annotated[Many[Modifier], Field(max_length=50)] = ()
    temp_hp: Amount = 0
    uses: Amount | None = None
    stops_attacks: bool = False
    stops_missiles: bool = False
    bears: Amount | None = None  # the damage that it can still take
    until_attack: bool = False
    seen_through: bool = False  # of an NPC's invisibility: the players know where they are

    @property
    def untold(self) -> bool:
        """An NPC's spell as players have it, without its level and its end."""
        return self.level == UNTOLD and self.caster is None and self.ends is None


def is_affliction(condition: str) -> bool:
    return condition in CONDITIONS and condition not in _WELCOME
