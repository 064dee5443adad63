"""What a kind of magic has to answer. This base class is itself the kind "none"."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from tryllmagic.rules.engine.refusal import Refusal, Risk
from tryllmagic.rules.model.base import Activity, Tone
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import CharacterClass
from tryllmagic.rules.model.magic import Copy, MagicState, NoMagic
from tryllmagic.rules.model.spell import Spell, SpellWay

if TYPE_CHECKING:
    from tryllmagic.rules.engine.scene import Scene

Feature = Literal[
    "points",  # a pool that can be set and granted
    "memory",  # spells are memorized and forgotten
    "gems",
    "drain",
    "specialists",
    "daily",  # magic returns with a night's sleep
]
Badge = tuple[str, Tone]
ONLY_GREATER_TAPS = "Only a caster on the Greater path can tap a gem."
SLOT_LOST = "its slot is lost until sleep"
STAND_IN = " (stand-in)"
STAND_IN_MEANS = "A stand-in is tryllmagic's guess at a figure that the written rules lack."


class Band(NamedTuple):
    """A stretch of a gauge below zero, and what threatens there."""

    danger: str
    low: int
    high: int
    tone: Tone


class Pool(NamedTuple):
    """What a caster has left to cast with. `floor` and `bands` mark a gauge that goes below zero."""

    title: str
    unit: str
    points: int
    maximum: int
    floor: int = 0
    bands: tuple[Band, ...] = ()
    stand_in: bool = False

    @property
    def tone(self) -> Tone:
        return next((tone for _, low, high, tone in self.bands if low <= self.points < high), "magic")

    @property
    def caveat(self) -> str:
        return STAND_IN if self.stand_in else ""


class Outlook(NamedTuple):
    """What time would give back, and the rule that says so."""

    text: str = ""
    why: str = ""
    waiting: bool = False  # the text tells what sleep would give, not why it would give nothing
    stand_in: bool = False


class Room(NamedTuple):
    """One row of memory: places that are ready, held until sleep, and in all."""

    title: str
    ready: int
    held: int
    size: int
    why: str
    unit: str = ""  # of a memory that is all one room; slots have none
    whose: str = ""  # the class, where several cast

    @property
    def name(self) -> str:
        return f"{self.whose} {self.title}".strip()


class Price(NamedTuple):
    """What a cast would cost right now."""

    text: str
    tone: Tone = "magic"
    leaves: str = ""  # of a safe cast, such as "4 → 1 manna"
    risk: Risk | None = None
    why: str = ""  # the reason for the risk
    wait: int = 0  # rounds after which the risk is gone


class Stretch(NamedTuple):
    """Time spent in one way."""

    start: int
    minutes: int
    activity: Activity
    manna_dead: bool = False


def seen_casting(scene: "Scene", who: Character) -> str:
    """What players read of an NPC's cast. Out of a fight it may be off stage."""
    return "{} casts a spell." if scene.campaign.combatant(who.id) else ""


class Magic:
    title = "No magic"
    adjective = ""  # as in "Greater mage 15"
    open_to = "anyone"
    wizards_only = False  # a priest class beside it keeps slots
    features: frozenset[Feature] = frozenset()

    def suits(self, own: Sequence[CharacterClass | None]) -> bool:
        """Whether someone with these classes can have it. None stands for a monster."""
        return True

    def for_spell(self, spell: Spell) -> "Magic":
        """Itself, unless a character has two kinds."""
        return self

    def begin(self, campaign: Campaign, who: Character) -> MagicState:
        """The state of a new character, with a full pool."""
        return NoMagic()

    def settle(self, campaign: Campaign, who: Character) -> Character:
        """Bring the pool within a maximum that may have fallen."""
        pool = self.pool(campaign, who) if "points" in self.features else None
        return self.set_points(campaign, who, pool.maximum) if pool and pool.points > pool.maximum else who

    def status(self, campaign: Campaign, who: Character) -> dict[str, object]:
        """This kind's fields in the command line's answers."""
        pool = self.pool(campaign, who) if "points" in self.features else None
        return {"points": pool.points, "max_points": pool.maximum} if pool else {}

    def pool(self, campaign: Campaign, who: Character) -> Pool | None:
        return None

    def explain_pool(self, campaign: Campaign, who: Character) -> str:
        """The sum behind the maximum, and its rule."""
        return ""

    def outlook(self, campaign: Campaign, who: Character) -> Outlook:
        return Outlook()

    def rooms(self, campaign: Campaign, who: Character) -> list[Room]:
        return []

    def ready(self, who: Character) -> tuple[Copy, ...]:
        """What is in memory, and can be cast."""
        return ()

    def spent(self, who: Character) -> tuple[Copy, ...]:
        """The copies that wait to be ready again."""
        return ()

    def memorized(self, who: Character) -> tuple[str, ...]:
        """The ids of the spells that are ready, once for each copy."""
        return tuple(copy.spell for copy in self.ready(who))

    def memorizes_reversed(self, campaign: Campaign) -> bool:
        """Whether a reverse is chosen when memorizing."""
        return False

    def held(self, who: Character) -> tuple[str, ...]:
        """Every spell to which this kind's state refers."""
        return self.memorized(who)

    def badges(self, campaign: Campaign, who: Character) -> list[Badge]:
        return []

    def risks(self, campaign: Campaign, who: Character) -> list[str]:
        """This caster's own dangers, for a printed sheet."""
        return []

    def plain_cost(self, spell: Spell) -> str:
        """The cost whatever is in the pool, for a printed sheet."""
        return ""

    def price(
        self, campaign: Campaign, who: Character, way: SpellWay, gems: Mapping[str, int], overruled: bool = False
    ) -> Price:
        """If what forbids the cast is `overruled`, what it then costs and risks."""
        return Price("", "muted")

    def cast(self, scene: "Scene", who: Character, way: SpellWay, gems: Mapping[str, int], casts: str) -> bool:
        """Pay for a spell whose risk has been accepted; `casts` opens the journal line. False: no spell results."""
        raise Refusal(f"{who.name} has no magic.")

    def learn(self, scene: "Scene", who: Character, spell: Spell) -> bool:
        raise Refusal(f"{who.name} has no magic.")

    def memorize(self, scene: "Scene", who: Character, way: SpellWay, class_name: str = "") -> None:
        raise Refusal(f"{who.name} does not memorize spells.")

    def forget(self, scene: "Scene", who: Character, way: SpellWay) -> None:
        raise Refusal(f"{who.name} does not memorize spells.")

    def forgetting_loses_slot(self, campaign: Campaign, who: Character, way: SpellWay) -> bool:
        """Whether its room would stay taken until sleep."""
        return False

    def shares_room(self, spell: Spell, other: Spell) -> bool:
        """Whether forgetting one helps to make room for the other."""
        return True

    def erase(self, who: Character, spell: Spell) -> Character:
        """Take a spell that has left the book out of memory too."""
        return who

    def shed_surplus(self, campaign: Campaign, before: Character, who: Character) -> tuple[Character, list[str]]:
        """After a lost level, without the memorized spells that no longer have a slot; and their names."""
        return who, []

    def set_points(self, campaign: Campaign, who: Character, points: int) -> Character:
        pool = self.pool(campaign, who)
        if pool is None or "points" not in self.features:
            raise Refusal(f"{who.name} has no pool of manna or mana.")
        if points > pool.maximum:
            raise Refusal(f"{who.name}'s pool holds {pool.maximum} {pool.unit} at most. Raise the maximum first.")
        if points < 0 and not pool.floor:
            raise Refusal(f"{pool.title} cannot go below 0.")
        return who.but(magic=who.magic.but(points=points))

    def pass_time(self, campaign: Campaign, who: Character, stretch: Stretch) -> Character:
        """After time in which they neither wake nor rise."""
        return who

    def shift_clock(self, campaign: Campaign, who: Character, minutes: int) -> Character:
        """On arrival in a campaign whose clock is so many minutes ahead."""
        return who

    def experience_chart(self, campaign: Campaign, class_name: str) -> str:
        return class_name

    def experience_share(self) -> int:
        """The percentage of each award that is kept."""
        return 100
