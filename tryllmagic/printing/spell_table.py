"""The spells on a character's sheet."""

from dataclasses import replace
from itertools import groupby

from tryllmagic.printing.page_flow import LABEL, SMALL, Strip, heading, row, stacked, tick
from tryllmagic.printing.shapes import BLACK, Group, Mark, Style, Words
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.formulas import for_level
from tryllmagic.rules.spells.knowing import known_spells
from tryllmagic.rules.words import ordinal

_FULL = {"Spell": 0.28, "Range": 0.085, "Duration": 0.135, "Casting": 0.085, "Comp.": 0.055, "Area": 0.24, "Save": 0.12}
_HALF = {"Spell": 0.43, "Range": 0.15, "Duration": 0.27, "Casting": 0.15}
_LEVEL = Style(7.5, bold=True)
_MEMORY = 36.0
_GUTTER = 14.0


def figures(spell: Spell, level: int) -> dict[str, str]:
    return {
        "Spell": spell.name + " †" * spell.reversible,
        "Range": for_level(spell.range, level),
        "Duration": for_level(spell.duration, level),
        "Casting": spell.casting_time,
        "Comp.": spell.components,
        "Area": spell.area,
        "Save": spell.save,
    }


class SpellTable:
    def __init__(self, campaign: Campaign, who: Character) -> None:
        self._who, self._kind = who, magic_of(who)
        self._spells = known_spells(campaign, who, self._kind.held(who))
        self._margin = _MEMORY if "memory" in self._kind.features else 0

    def full(self, width: float, roomy: bool = False) -> list[Strip]:
        """Every figure, running on over as many pages as it takes."""
        if not self._spells:
            return []
        header, rows = self._rows(width, _FULL, Style(8.2) if roomy else SMALL, 2.2 if roomy else 0)
        return [*self._heading(width), header, *(replace(strip, head=(header, *strip.head)) for strip in rows)]

    def compact(self, width: float) -> list[Strip]:
        """Two columns of the main figures, where that saves a second page."""
        half = (width - _GUTTER) / 2
        header, rows = self._rows(half, _HALF, Style(7))
        cut = next(at for at in range((len(rows) + 1) // 2, len(rows) + 1) if not rows[at - 1].keep)
        left = stacked([header, *rows[:cut]])
        other = stacked([header, *rows[cut].head, *rows[cut:]] if rows[cut:] else [])
        both = Strip(max(left.height, other.height), [Group(0, 0, left.marks), Group(half + _GUTTER, 0, other.marks)])
        return [*self._heading(width), both]

    def _heading(self, width: float) -> list[Strip]:
        boxes = "; one box for each memorized copy, struck when spent" if self._margin else ""
        boxes = "; a box marks a memorized spell" if boxes and "points" in self._kind.features else boxes
        return heading("Spells", width, f"Range and duration at level {self._who.level}; † reversible{boxes}")

    def _rows(self, width: float, shares: dict[str, float], style: Style, air: float = 0) -> tuple[Strip, list[Strip]]:
        margin = self._margin if shares is _FULL else self._margin * 0.7
        widths = [margin or 4, *(share * (width - margin) for share in shares.values())][0 if margin else 1 :]
        lead = [""] if margin else []
        header = replace(row([*(["Ready"] if margin else []), *shares], widths, LABEL, BLACK), keep=True)
        rows = []
        for level, group in groupby(self._spells, key=lambda spell: spell.level):
            spells = list(group)
            title = f"{ordinal(level)} level · {self._kind.plain_cost(spells[0])} each" if level else "Cantrips · free"
            opening = Strip(13 + 2 * air, [Words(0, 3 + 2 * air, title, _LEVEL)], keep=True)
            rows.append(opening)
            for spell in spells:
                cells = figures(spell, self._who.level)
                strip = row([*lead, *(cells[column] for column in shares)], widths, style, air=air)
                copies = Group(0, air, self._copies(spell, margin))
                rows.append(replace(strip, marks=[*strip.marks, copies], head=(opening,)))
        return header, rows

    def _copies(self, spell: Spell, margin: float) -> list[Mark]:
        ready = self._kind.memorized(self._who).count(spell.id)
        spent = self._kind.spent(self._who).count(spell.id)
        if (ready + spent) * 8 > margin:
            return [Words(0, 0.5, f"{ready}/{ready + spent}", Style(7))]
        return [mark for at in range(ready + spent) for mark in tick(at * 8, 2, 6.4, at >= ready)]
