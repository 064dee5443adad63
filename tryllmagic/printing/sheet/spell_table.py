"""The spells on a character's sheet: in a table, or by name alone where a page cannot hold every figure."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tryllmagic.printing import stat_block
from tryllmagic.printing.layout.density import Density
from tryllmagic.printing.layout.page_flow import Cell, Strip, gap, height_of, paragraph, side_by_side
from tryllmagic.printing.layout.shapes import Mark, Words, shrunk, width_of
from tryllmagic.printing.layout.tick_boxes import in_a_line, span_of
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.doing import area_at, brief_at, does_of, duration_of
from tryllmagic.rules.spells.formulas import for_level
from tryllmagic.rules.spells.knowing import casting_level, known_spells, way_of
from tryllmagic.rules.spells.reversing import ready_and_spent
from tryllmagic.rules.words import capital, ordinal


class _Layout(NamedTuple):
    columns: int  # across the page
    shares: dict[str, float]  # which of `figures` each column holds, and their shares of its width


_WHOLE = _Layout(
    1,
    {"Spell": 0.185, "Does": 0.275, "Range": 0.065, "Duration": 0.1, "Casting": 0.068, "Comp.": 0.057}
    | {"Area": 0.17, "Save": 0.08},
)
_HALVES = _Layout(2, {"Spell": 0.35, "Does": 0.37, "Range": 0.12, "Duration": 0.16})
_SHORT_HALVES = _Layout(2, {"Spell": 0.38, "Does": 0.5, "Range": 0.12})
_THIRDS = _Layout(3, {"Spell": 0.53, "Range": 0.18, "Duration": 0.29})
_TELLING = (_WHOLE, _HALVES, _SHORT_HALVES)
_BOXES = {1: 4, 2: 3, 3: 2}  # that the margin has room for
_GUTTER = 12.0
_MOST_BOXES = 12  # after a name
_LONG_BOOK = 50


def figures(way: SpellWay, level: int) -> dict[str, str]:
    spell = way.spell
    return {
        "Spell": way.name + " †" * (spell.reversible and not way.reversed),
        "Does": brief_at(way, level),
        "Range": for_level(spell.range, level),
        "Duration": for_level(duration_of(way), level),
        "Casting": spell.casting_time,
        "Comp.": spell.components,
        "Area": area_at(way, level),
        "Save": spell.save,
    }


class _Entry(NamedTuple):
    """A spell that is known, or its reverse where that is memorized."""

    spell: Spell
    level: int  # at which it is cast
    cells: dict[str, str]
    ready: int
    copies: int


class Form(NamedTuple):
    layout: _Layout
    tabled: Collection[str] | None = None  # the ids of those that get a row; None: all. The rest are only named

    @property
    def says_what_they_do(self) -> bool:
        return "Does" in self.layout.shares and self.tabled != ()


class SpellTable:
    def __init__(self, campaign: Campaign, who: Character) -> None:
        self._campaign, self._who, self._kind = campaign, who, magic_of(who)
        self._lists: dict[str, list[_Entry]] = {}
        ready, spent = ready_and_spent(campaign, who)
        for spell in known_spells(campaign, who, self._kind.held(who)) if who.casts else ():
            level = casting_level(campaign, who, spell)
            for way in (SpellWay(spell), SpellWay(spell, True)):
                if (copies := ready[way.key] + spent[way.key]) or not way.reversed:
                    cells = figures(way, level)
                    self._lists.setdefault(spell.caster, []).append(_Entry(spell, level, cells, ready[way.key], copies))

    def forms(self) -> list[Form]:
        """From the one that tells most to the shortest. A long book is never cut down to names."""
        book, held = set(self._who.book), set(self._kind.held(self._who))
        if not self._lists:
            return [Form(_WHOLE)]
        forms = [Form(layout) for layout in _TELLING]
        if len(book) > _LONG_BOOK:
            return [*forms, Form(_THIRDS)]
        if "memory" not in self._kind.features:
            # A priest who casts from whole spheres has no room for all: those with figures come first.
            does = {e.spell.id: does_of(SpellWay(e.spell)) for own in self._lists.values() for e in own}
            rolled = {key for key, its in does.items() if its.heal or (its.damage and its.on == "foe")}
            lasting = {key for key, its in does.items() if its.on != "place" and (its.modifiers or its.condition)}
            for more in (rolled | lasting, rolled, set()):
                forms += [Form(layout, book | held | more) for layout in _TELLING]
            return [*forms, Form(_THIRDS, book | held)]
        forms += [Form(layout, book | held) for layout in _TELLING]
        return [*forms, *(Form(layout, held) for layout in (*_TELLING, _THIRDS)), Form(_WHOLE, ())]

    def least_height(self, form: Form, set_in: Density) -> float:
        """Known without laying anything out."""
        rows = sum(form.tabled is None or e.spell.id in form.tabled for own in self._lists.values() for e in own)
        return rows * (set_in.text.leading + 1 + 2 * set_in.air) / form.layout.columns

    def strips(self, form: Form, width: float, set_in: Density) -> list[Strip]:
        strips = []
        for caster, entries in sorted(self._lists.items(), reverse=True):
            tabled = [each for each in entries if form.tabled is None or each.spell.id in form.tabled]
            named = [each for each in entries if not (form.tabled is None or each.spell.id in form.tabled)]
            strips += set_in.heading(
                capital(f"{caster} spells") if len(self._lists) > 1 else "Spells", width, self._key(entries)
            )
            strips += self._table(tabled, form.layout, width, set_in) if tabled else []
            strips += [Strip(1 + set_in.air), *paragraph("Also known", width, set_in.quiet)] if tabled and named else []
            strips += self._names(named, width, set_in)
        for name, copies in self._who.spell_lists.items():
            strips += set_in.led(
                f"List “{name}”", stat_block.by_level(way_of(self._campaign, c) for c in copies) or "Empty.", width
            )
        return strips

    def _memorizes(self, spell: Spell) -> bool:
        return "memory" in self._kind.for_spell(spell).features

    def _key(self, entries: list[_Entry]) -> str:
        first = entries[0].spell
        boxes = "; a box for each memorized copy, struck when spent"
        boxes = "; a box marks a memorized spell" if "points" in self._kind.for_spell(first).features else boxes
        levels = " or ".join(map(str, sorted({each.level for each in entries})))
        return f"Cast at level {levels}; † reversible{boxes * self._memorizes(first)}"

    def _level(self, spell: Spell, brief: bool = False) -> str:
        if not spell.level:
            return "Cantrips · free"
        paid = "points" in self._kind.for_spell(spell).features
        cost = f" · {self._kind.plain_cost(spell)}{' each' * (not brief)}" * paid
        return f"{ordinal(spell.level)}{' level' * (not brief)}{cost}"

    def _table(self, entries: list[_Entry], layout: _Layout, width: float, set_in: Density) -> list[Strip]:
        columns, shares = layout
        across = (width + _GUTTER) / columns - _GUTTER
        margin = span_of(_BOXES[columns], set_in.tick) + 3 if self._memorizes(entries[0].spell) else 0
        widths = [margin, *(share * (across - margin) for share in shares.values())]
        header, rows = set_in.header(["Ready" * (margin > 22), *shares], widths), []
        for _, group in groupby(entries, key=lambda each: each.spell.level):
            own = list(group)
            opening = replace(set_in.row([(self._level(own[0].spell), set_in.bold)], [across]), keep=True)
            rows.append(opening)
            for each in own:
                many = each.copies > _BOXES[columns]
                boxes: Cell = (
                    f"{each.ready}/{each.copies}"
                    if many
                    else Strip(0, in_a_line(each.ready, each.copies, 0, set_in.tick))
                )
                rows.append(
                    replace(set_in.row([boxes, *(each.cells[title] for title in shares)], widths), head=(opening,))
                )
        if columns == 1:
            return [header, *(replace(strip, head=(header, *strip.head)) for strip in rows)]
        return [
            side_by_side([(at * (across + _GUTTER), [header, *part]) for at, part in enumerate(_dealt(rows, columns))])
        ]

    def _names(self, entries: list[_Entry], width: float, set_in: Density) -> Iterator[Strip]:
        style = set_in.text
        for _, group in groupby(entries, key=lambda each: each.spell.level):
            own = sorted(group, key=lambda each: not each.copies)
            title = self._level(own[0].spell, brief=True)
            marks: list[Mark] = [Words(0, 0, title, set_in.bold)]
            x = width_of(title, set_in.bold) + 4
            yield gap(1 + set_in.air)
            for each in own:
                boxes = each.copies if each.copies <= _MOST_BOXES else 0
                text = each.cells["Spell"].replace(" †", "†") + (
                    f" {each.ready}/{each.copies}" if boxes < each.copies else ""
                )
                used = set_in.bold if each.copies else style
                text += ";" * (each is not own[-1])
                used = shrunk(text, used, width - span_of(boxes, set_in.tick))
                need = span_of(boxes, set_in.tick) + width_of(text, used)
                if x + need > width:
                    yield Strip(style.leading, marks)
                    marks, x = [], 0
                marks += [
                    *in_a_line(each.ready, boxes, x, set_in.tick),
                    Words(x + span_of(boxes, set_in.tick), 0, text, used),
                ]
                x += need + 0.4 * style.size
            yield Strip(style.leading, marks)


def _dealt(rows: list[Strip], columns: int) -> Iterator[list[Strip]]:
    """Into columns of about one height, none ending on a level's title, and each opening with one."""
    for left in range(columns, 0, -1):
        if rows:
            rows = [*rows[0].head, *rows]
            share = height_of(rows) / left
            cut = next(
                at
                for at in range(1, len(rows) + 1)
                if at == len(rows) or (height_of(rows[:at]) >= share and not rows[at - 1].keep)
            )
            yield rows[:cut]
            rows = rows[cut:]
