"""The shape and default figures of every table, from resources/tables.json."""

from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from tryllmagic.shipped import resource_json

Cell = int | float | None
Source = Literal["page", "2e", "ruling", "stand-in"]

BEYOND = "each beyond"
SOURCES: dict[Source, str] = {
    "page": "from the source page",
    "2e": "from 2nd edition",
    "ruling": "tryllmagic's ruling",
    "stand-in": "stand-in",
}


class Column(NamedTuple):
    key: str
    title: str
    least: int
    most: int
    rising: bool = False
    ends_at: int | None = None
    decimal: bool = False
    blank: bool = False
    none: str = "any"  # how a blank reads
    words: dict[str, int] = {}  # that stand for some values

    def shown(self, value: Cell) -> str:
        if value is None:
            return self.none
        return next((word for word, its in self.words.items() if its == value), f"{value:,}")

    def fault(self, value: Cell) -> str | None:
        if value is None:
            return None if self.blank else f"“{self.title}” needs a number."
        if not self.least <= value <= self.most:
            return f"“{self.title}” runs from {self.least:,} to {self.most:,}."
        if value != round(value, 2 if self.decimal else 0):
            return f"“{self.title}” takes {'two decimals at most' if self.decimal else 'whole numbers'}."
        return None


class Table(NamedTuple):
    key: str
    title: str
    group: str
    source: Source
    by: str
    columns: dict[str, Column]
    rows: dict[str, dict[str, Cell]]
    stand_ins: frozenset[tuple[str, str]]

    def source_of(self, row: str, column: str) -> Source:
        return "stand-in" if (row, column) in self.stand_ins else self.source

    def fault(self, changes: dict[str, dict[str, Cell]]) -> str | None:
        """Why the table would be impossible with these cells changed."""
        for row, cells in changes.items():
            for key, value in cells.items():
                if row not in self.rows or key not in self.columns:
                    return f"“{self.title}” has no cell at {row}, {key}."
                if fault := self.columns[key].fault(value):
                    return fault
        for key, column in self.columns.items():
            if not column.rising:
                continue
            values = [changes.get(row, {}).get(key, self.rows[row][key]) or 0 for row in self.rows if row != BEYOND]
            for lower, higher in pairwise(values):
                if higher <= lower:
                    return f"“{column.title}” must rise from row to row: {higher:,} cannot follow {lower:,}."
            if column.ends_at is not None and values[-1] != column.ends_at:
                return f"That leaves a gap: the last row must reach {column.ends_at}."
        return None


@cache
def tables() -> dict[str, Table]:
    found = {}
    for key, raw in resource_json("tables.json").items():
        columns = {column["key"]: Column(**column) for column in raw["columns"]}
        rows = {row: dict(zip(columns, cells, strict=True)) for row, cells in raw["rows"].items()}
        stand_ins = frozenset((row, column) for row, column in raw.get("stand_ins", ()))
        found[key] = Table(key, raw["title"], raw["group"], raw["source"], raw["by"], columns, rows, stand_ins)
    return found
