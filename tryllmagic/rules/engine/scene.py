"""One action in progress: the campaign so far, the dice, and the journal lines written."""

from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from tryllmagic.rules.engine.dice import Dice, Roll
from tryllmagic.rules.engine.events import Answer, Event, Hurt, News
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Frozen, Tone
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Combatant
from tryllmagic.rules.model.house_rules import HouseRules, Settings
from tryllmagic.rules.model.journal import Entry

_STATES = {"coma": "in a coma", "zombie": "a zombie"}


class Check(NamedTuple):
    face: int
    target: int

    @property
    def passed(self) -> bool:
        return self.face <= self.target

    def __str__(self) -> str:
        return f"{self.face} against {self.target}"


class Ending(NamedTuple):
    """How the dice fell, in a few words, for the odds."""

    label: str = ""
    tone: Tone = "plain"

    @property
    def lasts(self) -> bool:
        """Harm that time will not mend."""
        return self.tone == "harm"

    @property
    def severity(self) -> int:
        return ("good", "magic", "plain", "muted", "warn", "harm").index(self.tone)


class Scene:
    def __init__(self, campaign: Campaign, dice: Dice, landing: bool = True) -> None:
        self.campaign = campaign
        self.landing = landing  # False: an aimed spell stops short of its targets
        self.dice = dice
        self.overrule = False
        self.entries: list[Entry] = []
        self.events: list[Event] = []
        self.betrays: str | None = None  # set while every line would give this derani away
        self.ending = Ending()

    @property
    def rules(self) -> HouseRules:
        return self.campaign.rules

    @property
    def settings(self) -> Settings:
        return self.campaign.rules.settings

    def find(self, name: str) -> Character:
        return find_character(self.campaign, name)

    def awake(self, name: str) -> Character:
        who = self.find(name)
        self.require(who.state == "awake" and who.acts, f"{who.name} is {state_of(who)}.")
        return who

    def put(self, who: Character) -> Character:
        """Record a changed character, with the pool brought within its maximum."""
        who = magic_of(who).settle(self.campaign, who)
        self.campaign = self.campaign.replacing(who)
        return who

    def put_combatant(self, combatant: Combatant) -> None:
        if encounter := self.campaign.encounter:
            self.change(encounter=encounter.replacing(combatant))

    def hurt(self, who: Character) -> None:
        """Damage between declaring and resolving may spoil the act; the user says whether it does."""
        self.events.append(Hurt(who.id))
        if (combatant := self.campaign.combatant(who.id)) and combatant.declared:
            declared = combatant.declared.but(hurt=True) if self.find(who.id).acts else None
            self.put_combatant(combatant.but(declared=declared))

    def conclude(
        self, who: Character, spell: str | None = None, target: str | None = None, spoiled: bool = False
    ) -> None:
        """A cast or a drain ends whatever its maker had declared. One spoiled before its turn uses that turn up."""
        if (combatant := self.campaign.combatant(who.id)) and combatant.declared:
            self.put_combatant(combatant.but(declared=None))
            if (combatant.declared.spell, combatant.declared.target) != (spell, target):
                self.say(f"{who.name} gives up what was declared.", who)
        fight = self.campaign.encounter
        if spoiled and combatant and fight and fight.turn and who.id not in (*fight.acting, *fight.done):
            self.change(encounter=fight.but(done=(*fight.done, who.id)))

    def change(self, **fields: object) -> None:
        self.campaign = self.campaign.model_copy(update=fields)

    def settle_everyone(self) -> None:
        self.change(characters=tuple(magic_of(who).settle(self.campaign, who) for who in self.campaign.characters))

    def require(self, holds: object, otherwise: str, brief: str = "") -> None:
        """A rule that the DM may overrule."""
        if holds:
            return
        if not self.overrule:
            raise Refusal(otherwise, overrulable=True, brief=brief)
        self.say(f"The DM overrules: {otherwise}", tone="warn", mark="The DM overrules", secret=True)

    def answer(self, headline: str = "") -> None:
        """The line just written is what the user is waiting to hear."""
        self.events.append(Answer(self.entries[-1], headline))

    def check(self, key: str, sides: int, target: int) -> Check:
        return Check(self.dice.roll(Roll(key, sides, (target,))), target)

    def identity(self) -> str:
        return f"{self.dice.seed():032x}"[:16]

    def say(
        self,
        text: str,
        *who: Character,
        tone: Tone = "plain",
        mark: str = "",
        secret: bool = False,
        shared: bool = False,
        public: str = "",
        betrays: str | None = None,
        minute: int | None = None,
        news: type[News] | None = None,
    ) -> None:
        entry: Entry = {"minute": self.campaign.minute if minute is None else minute, "text": text}
        if who:
            entry["who"] = tuple(each.id for each in who)
        if mark and tone != "plain":
            entry["tone"], entry["mark"] = tone, mark
        if secret:
            entry["secret"] = True
        # Players follow a companion from when it becomes theirs. Its past stays the DM's.
        if shared or (not all(each.player for each in who) and all(map(self.campaign.with_players, who))):
            entry["shared"] = True
        # Only for those in sight now: what befell someone unmet or unseen stays the DM's.
        if public and ("{}" not in public or (who[0].in_sight and not who[0].player)):
            entry["public"] = public
        if derani := betrays or self.betrays:
            entry["betrays"] = derani
        self.entries.append(entry)
        if news:
            self.events.append(news(entry))


def find_character(campaign: Campaign, name: str) -> Character:
    if who := campaign.named(name):
        return who
    raise Refusal(f"There is nobody called {name}.")


def state_of(who: Character) -> str:
    return who.helpless if who.state == "awake" and who.helpless else _STATES.get(who.state, who.state)


class Action(Frozen):
    """Something that changes a campaign. The window, the command line and the tests all send these."""

    label: ClassVar[str]  # completes "Undo ..."

    rolls: Annotated[tuple[int, ...], Field(max_length=1000)] = ()
    overrule: bool = False

    def apply(self, scene: Scene) -> None:
        raise NotImplementedError


class Personal(Action):
    """An action by or on one character, given by name or id."""

    who: str
