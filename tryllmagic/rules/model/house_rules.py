"""A campaign's rulings: the settings, and the table cells that it has changed."""

from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from tryllmagic.rules.model.base import Frozen
from tryllmagic.rules.model.tables import BEYOND, Cell, Source, tables


class About(NamedTuple):
    """How a setting is shown: its place, its wording, what holds when it is off, and where its default is from."""

    group: str
    title: str
    otherwise: str
    source: Source
    also: str = ""  # other words by which it is looked for


class Settings(Frozen):
    death_at_minus_ten: Annotated[
        bool, About("Everyone", "Death comes at −10 hit points", "Death comes at 0 hit points", "2e")
    ] = False
    players_die_at_minus_ten: Annotated[
        bool,
        About(
            "Everyone", "For players' characters, death comes at −10", "Players' characters die as others do", "ruling"
        ),
    ] = False
    initiative_by_side: Annotated[
        bool, About("Everyone", "Each side rolls one initiative", "Each character or group rolls initiative", "ruling")
    ] = False
    weapon_speed: Annotated[
        bool,
        About(
            "Everyone", "A weapon's speed adds to initiative", "Weapons add nothing to initiative", "ruling", "factor"
        ),
    ] = False
    prime_requisite_bonus: Annotated[
        bool,
        About(
            "Everyone",
            "A prime requisite of 16 adds 10% to experience",
            "An award is the figure that the DM gives",
            "ruling",
            "xp ten percent",
        ),
    ] = False
    encumbrance: Annotated[
        bool, About("Everyone", "Load slows and hinders", "Load is shown, and changes nothing", "ruling", "weight")
    ] = False
    reverse_when_casting: Annotated[
        bool,
        About(
            "Tryll",
            "A Lesser caster chooses the reverse when casting",
            "A Lesser caster chooses the reverse when memorizing",
            "2e",
        ),
    ] = False
    book_limit: Annotated[
        bool, About("Tryll", "Intelligence limits the spells learned at each level", "A book has no limit", "ruling")
    ] = False
    day_turns_at: Annotated[
        int, Field(ge=0, le=23), About("Tryll", "The hour at which magic's day turns", "", "ruling")
    ] = 18
    greater_clerics_know_all: Annotated[
        bool,
        About(
            "Tryll",
            "A Greater cleric knows spells of every level",
            "A Greater cleric knows the levels for which they would have slots",
            "ruling",
        ),
    ] = False
    clerics_count_own_slots: Annotated[
        bool, About("Tryll", "A cleric's manna comes from their own slots", "Clerics use the manna table", "page")
    ] = False
    clerics_use_own_chart: Annotated[
        bool,
        About("Tryll", "Greater clerics use their own experience chart", "Greater clerics use the mage's", "page"),
    ] = False
    cast_only_slot_levels: Annotated[
        bool,
        About(
            "Tryll",
            "Manna casts only the levels for which one would have slots",
            "Manna casts any known spell",
            "page",
        ),
    ] = False
    life_force_pays_shortfall: Annotated[
        bool, About("Tryll", "Life force pays only the shortfall", "Life force pays for the whole spell", "page")
    ] = False
    charge_roll_each_point: Annotated[
        bool, About("Tryll", "Charging a gem takes a roll for each point", "One roll serves for the sitting", "page")
    ] = False
    drain_stops_when_full: Annotated[
        bool, About("Tryll", "A drain stops when the pool is full", "What does not fit the pool is wasted", "ruling")
    ] = False
    alignment_shift: Annotated[
        bool, About("Tryll", "Draining shifts alignment toward evil", "Draining leaves alignment alone", "page")
    ] = True


ABOUT: dict[str, About] = {name: field.metadata[-1] for name, field in Settings.model_fields.items()}


def setting_in_words(value: bool | int) -> str:
    """One that is no switch is an hour."""
    return ("on" if value else "off") if isinstance(value, bool) else f"{value:02}:00"


def is_off(setting: str) -> str:
    """For where a figure is left out, so that the user can find the setting."""
    return f"the house rule “{ABOUT[setting].title}” is off"


class HouseRules(Frozen):
    settings: Settings = Settings.model_construct()
    tables: dict[str, dict[str, dict[str, Cell]]] = {}

    @model_validator(mode="after")
    def _possible(self) -> Self:
        for key, changes in self.tables.items():
            if key not in tables():
                raise ValueError(f"there is no table called {key}")
            if fault := tables()[key].fault(changes):
                raise ValueError(fault)
        return self

    def changed(self, table: str, row: str | int, column: str) -> bool:
        return table in self.tables and column in self.tables[table].get(str(row), ())

    def cell(self, table: str, row: str | int, column: str | int) -> Cell:
        row, column = str(row), str(column)
        return (self.tables[table] if self.changed(table, row, column) else tables()[table].rows)[row][column]

    def whole(self, table: str, row: str | int, column: str | int) -> int:
        return int(self.cell(table, row, column) or 0)

    def from_row(self, table: str, number: int, column: str) -> int:
        """From a table in which each row holds from its number up to the next. The first also serves below it."""
        rows = tables()[table].rows
        if str(number) not in rows:
            number = max((int(row) for row in rows if int(row) < number), default=int(next(iter(rows))))
        return self.whole(table, number, column)

    def by_level(self, table: str, level: int, column: str) -> int:
        """The figure for any level, from a table whose last row says what each further level adds."""
        last = len(tables()[table].rows) - 1
        if level < 1:
            return 0
        return self.whole(table, min(level, last), column) + max(0, level - last) * self.whole(table, BEYOND, column)

    def stand_in(self, table: str, row: str | int, column: str) -> bool:
        """Whether the figure in play is ours, where the page has lost its own."""
        return (str(row), column) in tables()[table].stand_ins and not self.changed(table, row, column)
