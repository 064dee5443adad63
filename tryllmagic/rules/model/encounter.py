from typing import Annotated

from pydantic import Field

from tryllmagic.rules.model.base import Amount, Frozen, Ids, Line, Many, Name, Text
from tryllmagic.rules.model.items import Hoard

Yards = Annotated[float, Field(ge=0, le=100_000)]

END_OF_ROUND = 100  # the speed of a drain, and of a spell that takes a round or more


class Declared(Frozen):
    """A spell or a drain that has been begun and not yet resolved."""

    minute: int
    spell: str | None = None
    reversed: bool = False
    gems: dict[str, Amount] = {}
    target: str | None = None
    yards: Yards = 1
    touch: bool = False
    hurt: bool = False


class Combatant(Frozen):
    id: str
    die: int | None = None
    typed: int | None = None  # an initiative given outright, in place of die and casting time
    speed: int = 0  # what was declared this round adds this to the die
    hastened: int = 0  # and so do effects, as they stood when it was rolled
    weapon: int = 0  # and so does a weapon, if the setting is on and nothing is declared
    declared: Declared | None = None
    target: str | None = None  # whom they last attacked
    tested: int = 0  # the losses, in percent, for which morale has been checked

    def unrolled(self) -> "Combatant":
        """For a new round. A long casting goes on."""
        speed = END_OF_ROUND if self.declared and self.speed == END_OF_ROUND else 0
        return self.but(die=None, typed=None, speed=speed, hastened=0, weapon=0)


class Prepared(Frozen):
    """An encounter made ahead. Its foes are among the characters, put away until it is started."""

    name: Name
    foes: Ids = ()
    notes: Text = ""
    hoard: Text = ""  # as typed; it is turned into things as the encounter starts


class Encounter(Frozen):
    began: int
    name: Line = ""  # the DM's alone, like the notes and the hoards
    notes: Text = ""
    hoards: Many[Hoard] = ()
    combatants: Many[Combatant]
    turn: str | None = None
    along: Many[str] = ()  # the rest of a group whose turn it is
    done: Many[str] = ()  # who has had a turn this round
    tables_dice: bool = False  # an initiative was typed this round

    @property
    def acting(self) -> tuple[str, ...]:
        return (self.turn, *self.along) if self.turn else ()

    def in_a_new_round(self) -> "Encounter":
        fresh = tuple(each.unrolled() for each in self.combatants)
        return self.but(combatants=fresh, turn=None, along=(), done=(), tables_dice=False)

    def among(self, ids: list[str]) -> "Encounter":
        """With exactly these taking part. Those who stay keep their initiative, and what they declared if it can be."""
        known, staying = {each.id: each for each in self.combatants}, {None, *ids}
        combatants = [known.get(each) or Combatant(id=each) for each in ids]
        acting = [each for each in self.acting if each in staying]
        return self.but(
            combatants=tuple(
                each.but(declared=None) if each.declared and each.declared.target in known.keys() - staying else each
                for each in combatants
            ),
            turn=acting[0] if acting else None,
            along=tuple(acting[1:]),
        )

    def replacing(self, *changed: Combatant) -> "Encounter":
        by_id = {each.id: each for each in changed}
        return self.but(combatants=tuple(by_id.get(each.id, each) for each in self.combatants))
