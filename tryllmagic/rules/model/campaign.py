from itertools import chain
from operator import attrgetter
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from tryllmagic.rules.model.aftermath import Aftermath
from tryllmagic.rules.model.base import MAX_CHARACTERS, MAX_SPELLS, Count, Frozen, Line, Many, fold, repeated
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.model.directory import directory, with_one_replaced
from tryllmagic.rules.model.effects import Side
from tryllmagic.rules.model.encounter import Combatant, Encounter, Prepared
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.journal import Journal
from tryllmagic.rules.model.lineage import Lineage
from tryllmagic.rules.model.spell import Spell

MAX_PREPARED = 1000
MAX_ASTRAY = 200
_ID = attrgetter("id")


@by_identity
def _fighting(encounter: Encounter) -> dict[str, Combatant]:
    return {each.id: each for each in encounter.combatants}


def family_of(campaign_id: str) -> str:
    """Names a campaign to others. Its id stays at home, as the key to its marks."""
    from hashlib import sha256  # late: start-up does not need it

    return sha256(campaign_id.encode()).hexdigest()[:8]


@by_identity
def _repeated_spell(spells: tuple[Spell, ...]) -> Spell | None:
    return repeated(spells, _ID)


@by_identity
def _clash_among(people: tuple[Character, ...]) -> str:
    if len(directory(people).by_name) < len(people) and (who := repeated(people, lambda each: fold(each.name))):
        return f"two characters are called {who.name}"
    gems, items = (list(chain.from_iterable(map(attrgetter(held), people))) for held in ("gems", "items"))
    for what, every in (("character", people), ("gem", gems), ("item", items)):
        if len(set(map(_ID, every))) < len(every) and (twin := repeated(every, _ID)):
            return f"{twin.name} has the id of another {what}"
    return ""


@by_identity
def _on_stage(characters: tuple[Character, ...]) -> tuple[Character, ...]:
    return tuple(map(characters.__getitem__, directory(characters).on_stage))


class Campaign(Frozen):
    id: str = ""
    name: Line = ""
    minute: Count = 8 * 60  # since midnight before day 1
    rules: HouseRules = HouseRules.model_construct()
    characters: Annotated[Many[Character], Field(max_length=MAX_CHARACTERS)] = ()
    timers: Many[Timer] = ()
    encounter: Encounter | None = None
    aftermath: Aftermath | None = None
    prepared: Annotated[Many[Prepared], Field(max_length=MAX_PREPARED)] = ()
    spells: Annotated[Many[Spell], Field(max_length=MAX_SPELLS)] = ()  # its own, and changed built-in ones
    astray: Annotated[Many[Item], Field(max_length=MAX_ASTRAY)] = ()  # unidentified things that an import took away
    lineage: Lineage = Field(default_factory=Lineage)  # as it was opened; each save adds to that in the file
    journal: Journal = Field(default_factory=Journal)

    @model_validator(mode="after")
    def _holds_together(self, info: ValidationInfo) -> Self:
        """Where only the changed parts of a campaign are validated, the context is the whole."""
        (info.context or self)._check_unique()
        return self

    def _check_unique(self) -> None:
        people, fighting = self.characters, self.encounter.combatants if self.encounter else ()
        listed = directory(people)
        if fault := _clash_among(people):
            raise ValueError(fault)
        if spell := _repeated_spell(self.spells):
            raise ValueError(f"{spell.name} has the id of another spell")
        if any(each.id not in listed.by_id for each in fighting):
            raise ValueError("the encounter holds someone who is not among the characters")
        if repeated(fighting, _ID):
            raise ValueError("the encounter holds someone twice")
        if twin := repeated(self.prepared, lambda each: fold(each.name)):
            raise ValueError(f"two prepared encounters are called {twin.name}")
        if odd := next((each for each in self.prepared if None in map(self.place, each.foes)), None):
            raise ValueError(f"{odd.name} holds someone who is not among the characters")

    def with_lineage(self, lineage: Lineage | None = None) -> "Campaign":
        """By default its own. One that has none yet begins it here."""
        if lineage is None and self.lineage.text:
            return self
        return self.model_copy(update={"lineage": lineage or Lineage(f"0.{family_of(self.id)}.{len(self.journal)}")})

    def place(self, character_id: str | None) -> int | None:
        return directory(self.characters).by_id.get(character_id or "")

    def character(self, character_id: str | None) -> Character | None:
        place = None if character_id is None else directory(self.characters).by_id.get(character_id)
        return None if place is None else self.characters[place]

    def on_stage(self) -> tuple[Character, ...]:
        """All who are not put away."""
        return _on_stage(self.characters)

    def in_waiting(self) -> set[str]:
        """The ids of all who are in a prepared encounter."""
        return {each for prepared in self.prepared for each in prepared.foes}

    def combatant(self, character_id: str | None) -> Combatant | None:
        """Someone's place in the encounter, if one is running and they are in it."""
        return _fighting(self.encounter).get(character_id or "") if self.encounter else None

    def companions(self, who: Character) -> list[Character]:
        return [self.characters[at] for at in directory(self.characters).by_owner.get(who.id, ())]

    def with_players(self, who: Character | None) -> bool:
        """A player's character, or the companion of one."""
        owner = who and self.character(who.belongs_to)
        return who is not None and (who.player or (owner is not None and owner.player))

    def side_of(self, who: Character) -> Side:
        if (owner := self.character(who.belongs_to) if who.belongs_to else None) is None:
            return who.stated_side or ("party" if who.player else "foes")
        return who.stated_side or owner.stated_side or ("party" if who.player or owner.player else "foes")

    def named(self, name: str) -> Character | None:
        """Someone by id, or by name in any letter case."""
        if (place := self.place(name)) is None:
            place = directory(self.characters).by_name.get(fold(name))
        return None if place is None else self.characters[place]

    def with_only(self, *people: Character) -> "Campaign":
        """Its clock, rules and spells, to try something out on."""
        return self.but(characters=people, encounter=None, aftermath=None, prepared=())

    def replacing(self, who: Character) -> "Campaign":
        place = self.place(who.id)
        if place is None:
            return self.model_copy(update={"characters": (*self.characters, who)})
        if self.characters[place] is who:
            return self
        return self.model_copy(update={"characters": with_one_replaced(self.characters, place, who)})
