"""What a spell is and does, for a cell, a line or a tooltip."""

import re
from functools import cached_property, lru_cache

from tryllmagic.gui.widgets.table.model import Cell
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.model.effects import Sort
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.doing import area_at, brief_at, does_of, duration_of, full_at
from tryllmagic.rules.spells.formulas import for_level
from tryllmagic.rules.words import ordinal

_DICE = re.compile(r"\d+d\d+(?:[+-]\d+\b)?")
_ICONS: dict[Sort, str] = {
    "utility": "sparkles",
    "detect": "eye",
    "protection": "shield",
    "damage": "flame",
    "control": "lock",
    "buff": "trending-up",
    "debuff": "trending-down",
    "summon": "paw-print",
    "travel": "footprints",
    "heal": "heart",
}


def icon_of(way: SpellWay) -> str:
    return _ICONS[does_of(way).kind]


def worked(formula: str, level: int) -> Cell:
    """The figure for a caster's level, with its formula as the reason."""
    figure = for_level(formula, level)
    return Cell(figure, why=formula if figure == formula else f"{formula}, at level {level}: {figure}")


class _Same:
    """A spell as a cache's key: hashing all its fields would cost more than is saved."""

    def __init__(self, way: SpellWay) -> None:
        self.way = way

    def __hash__(self) -> int:
        return hash(self.way.key)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, _Same) and other.way.spell is self.way.spell and other.way.reversed == self.way.reversed
        )


class Said:
    """Each part is worked out when it is first shown."""

    def __init__(self, way: SpellWay, level: int) -> None:
        self._way, self._level = way, level

    @cached_property
    def does(self) -> Cell:
        return _what_it_does(self._way, self._level)._replace(why=self.about)

    def about(self) -> str:
        return about(self._way, self._level)

    @cached_property
    def range(self) -> Cell:
        return worked(self._way.spell.range, self._level)

    @cached_property
    def duration(self) -> Cell:
        return worked(duration_of(self._way), self._level)

    @cached_property
    def area(self) -> Cell:
        return Cell(area_at(self._way, self._level), why=self._way.spell.area)

    @cached_property
    def facts(self) -> str:
        return facts_of(self._way, self._level).replace(": ", ":\N{NO-BREAK SPACE}")

    @cached_property
    def words(self) -> str:
        return in_words(self._way, self._level)


@lru_cache(maxsize=1024)
def _said(same: _Same, level: int) -> Said:
    return Said(same.way, level)


def said(way: SpellWay, level: int) -> Said:
    """All that a spellbook shows of a spell that does not depend on its caster's state."""
    return _said(_Same(way), level)


def _what_it_does(way: SpellWay, level: int) -> Cell:
    """For a spell of which we know nothing, the start of the user's own words."""
    text = brief_at(way, level) or short(way.spell.description.strip().partition("\n")[0], 48)
    dice = _DICE.search(text)
    return Cell(text, stressed=dice[0] if dice else "")


def kinds_of(spell: Spell) -> str:
    kinds = ", ".join(spell.spheres or spell.schools)
    if kinds == "All":  # which says nothing where it stands alone
        kinds = "Sphere of All" if spell.spheres else "All schools"
    if spell.book_only and not spell.spheres:
        return f"{kinds} (no sphere: known only from a book)" if kinds else "No sphere: known only from a book"
    return kinds


def facts_of(way: SpellWay, level: int | None = None) -> str:
    spell = way.spell
    save = f"save: {spell.save.lower()}" if spell.save else ""
    casting = f"casting {spell.casting_time}" if spell.casting_time else ""
    area = spell.area if level is None else area_at(way, level)
    return " · ".join(
        filter(None, [kinds_of(spell), spell.components, casting, area, save, "reversible" * spell.reversible])
    )


def in_words(way: SpellWay, level: int) -> str:
    """Ours, and beside them the start of the user's own."""
    own = short(" ".join(way.spell.description[:400].split()), 140)
    lasts = for_level(duration_of(way), level)
    ours = [full_at(way, level), f"Lasts {lasts}." * any(map(str.isdigit, lasts))]
    return " — ".join(filter(None, [" ".join(filter(None, ours)), own]))


def about(way: SpellWay, level: int) -> str:
    reach = {"Range": way.spell.range, "Duration": duration_of(way)}
    figures = " · ".join(f"{title}: {for_level(formula, level)}" for title, formula in reach.items() if formula)
    head = "\n".join(filter(None, [way.name, facts_of(way, level), figures]))
    return "\n\n".join(filter(None, [head, full_at(way, level), way.spell.description, way.spell.notes]))


LEVELS = {None: "All levels", 0: "Cantrips"} | {level: f"{ordinal(level)} level" for level in range(1, 10)}
