"""The rows of a grid as spells, and what each would do to the library."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError

from tryllmagic.rules.actions.library import spell_changes
from tryllmagic.rules.faults import explain
from tryllmagic.rules.formulas import work_out
from tryllmagic.rules.library import Library
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.spell import Spell, SpellFacts, SpellList, spell_key
from tryllmagic.storage.spell_lists import cells
from tryllmagic.storage.spell_lists.cells import as_cell
from tryllmagic.storage.spell_lists.columns import TITLES, header_score, recognise
from tryllmagic.storage.spell_lists.grid import MAX_COLUMNS, Grid, Row

Effect = Literal["new", "changed", "same", "skipped"]
Section = tuple[list[SpellList], int | None]

_WORDS = ("description", "notes")
_AS_WRITTEN = ("range", "duration", "casting_time", "area", "save", *_WORDS)


@dataclass(frozen=True)
class Choices:
    fields: Sequence[str | None]  # one for each column
    default_list: SpellList | None = None
    keep_figures: bool = False  # take only descriptions and notes for spells that the library has


@dataclass(frozen=True)
class Reading:
    row: Row
    name: str
    effect: Effect
    remark: str = ""
    spell: SpellFacts | None = None


class _BadRow(Exception):
    pass


def what_is_missing(grid: Grid, choices: Choices) -> Literal["name", "level", "list"] | None:
    """What the user must supply before any row can be read."""
    if "name" not in choices.fields:
        return "name"
    headings = [_heading(row) for row in grid.rows] + [
        cells.heading_in(sheet) for sheet in {r.sheet for r in grid.rows}
    ]
    if "level" not in choices.fields and not any(level for _, level in headings):
        return "level"
    if "caster" in choices.fields or choices.default_list or any(casters for casters, _ in headings):
        return None
    levels = _samples(grid, choices.fields, "level")
    return None if any(cells.heading_in(level)[0] for level in levels) else "list"


def _samples(grid: Grid, fields: Sequence[str | None], field: str) -> list[str]:
    at = fields.index(field) if field in fields else MAX_COLUMNS
    return [row.cells[at] for row in grid.rows[:500] if row.cells[at:] and not cells.is_blank(row.cells[at])]


def guess_columns(grid: Grid) -> list[str | None]:
    """By their headers. A column such as "Type" is the list only if it ever names one."""
    fields = recognise(grid.header)
    vague = "caster" in fields and "class" not in grid.header[fields.index("caster")].lower()
    if vague and not any(map(cells.lists_in, _samples(grid, fields, "caster"))):
        fields[fields.index("caster")] = None
    return fields


def _heading(row: Row) -> Section:
    """What a row such as "Priest spells" or "2nd level" says of those below it."""
    filled = [cell for cell in row.cells if cell.strip()]
    if len(filled) != 1 or not any(word in filled[0].lower() for word in ("lev", "lv", "spell")):
        return [], None
    return cells.heading_in(filled[0])


def read_spells(grid: Grid, choices: Choices, library: Library) -> Iterator[Reading]:
    seen: dict[str, tuple[str, SpellFacts]] = {}
    section: Section = [], None
    sheet = None
    for row in grid.rows:
        if row.sheet != sheet:
            sheet, section = row.sheet, cells.heading_in(row.sheet)
        if any(heading := _heading(row)):
            # A title above the header does not overrule the list that the user names.
            casters = heading[0] if row.place or not choices.default_list else []
            section = casters or section[0], heading[1] or section[1]
            continue
        given = {
            field: cells.unguarded(cell.strip()).replace("\r\n", "\n")
            for field, cell in zip(choices.fields, row.cells, strict=False)
            if field and not cells.is_blank(cell)
        }
        name = " ".join(given.get("name", "").split())[:80]
        if not row.place or (not cells.level_in(given.get("level", "")) and header_score(row.cells) > 1):
            continue  # a title, or the header again
        try:
            if any(cell.strip() for cell in row.cells[len(grid.header) :]):
                raise _BadRow("It has more cells than the header. A cell that holds the separator needs quotes.")
            spells = _spells(given, section, choices)
        except _BadRow as fault:
            yield Reading(row, name, "skipped", str(fault))
            continue
        for spell in spells:
            place, first = seen.setdefault(spell_key(spell.caster, spell.name), (row.place, spell))
            if first is spell:
                yield _against(library, row, spell, choices.keep_figures)
            elif first != spell:
                yield Reading(row, name, "skipped", f"The same spell is in {place}, which is used.")


def _spells(given: dict[str, str], section: Section, choices: Choices) -> list[SpellFacts]:
    name, reversible = cells.without_reversible(given.get("name", ""))
    if not name:
        raise _BadRow("It has no name.")
    if fold(name).rstrip(":") in ("total", "totals", "sum"):
        raise _BadRow("It is a total, not a spell.")
    casters = (
        cells.lists_in(given["caster"])
        if "caster" in given
        else cells.heading_in(given.get("level", ""))[0] or section[0]
    )
    if not casters and "caster" in given:
        raise _BadRow(f"“{given['caster'][:40]}” is neither the wizard list nor the priest list.")
    if not casters and not choices.default_list:
        raise _BadRow("It does not say whether it is a wizard or a priest spell.")
    level = cells.level_in(given["level"]) if "level" in given else section[1]
    if level is None:
        raise _BadRow(
            f"“{given['level'][:40]}” is not a level from 1 to 9." if "level" in given else "It has no level."
        )

    facts: dict[str, Any] = {"name": name, "level": level} | {f: given[f] for f in _AS_WRITTEN if f in given}
    school, reversed_school = cells.without_reversible(given.get("schools", ""))
    letters = "".join(part[0] for part in ("verbal", "somatic", "material") if cells.flag_in(given.get(part, "")))
    worked = {
        "schools": cells.schools_in(school),
        "spheres": cells.spheres_in(given.get("spheres", "")),
        "components": cells.components_in(given.get("components", letters)),
    }
    facts |= {field: value for field, value in worked.items() if value}
    if reversible or reversed_school or "reversible" in given:
        facts["reversible"] = reversible or reversed_school or cells.flag_in(given["reversible"])
    either = cells.without_reversible(given.get("school_or_sphere", ""))[0]
    by_list = {"wizard": {"schools": cells.schools_in(either)}, "priest": {"spheres": cells.spheres_in(either)}}
    try:
        return [
            SpellFacts.model_validate((by_list[caster] if either else {}) | facts | {"caster": caster})
            for caster in casters or filter(None, [choices.default_list])
        ]
    except ValidationError as error:
        raise _BadRow(explain(error)) from None


def _same_figure(field: str, old: Any, new: Any) -> bool:
    """Another printing's way of writing a figure is no change to it."""
    if isinstance(old, tuple):
        return set(old) == set(new)
    if not isinstance(old, str) or field in _WORDS:
        return False
    if field in ("range", "duration", "casting_time") and work_out(old, 30):
        pairs = [(work_out(old, level), work_out(new, level)) for level in (1, 7, 30)]
        return all(
            a is b or (a and b and (a.fixed, a.dice, a.is_time) == (b.fixed, b.dice, b.is_time)) for a, b in pairs
        )
    return _bare(old) == _bare(new)


def _bare(text: str) -> str:
    word = "".join(letter for letter in fold(text).removeprefix("the ") if letter not in " .-")
    return {"neg": "negates", "1⁄2": "half", "1/2": "half", "instantaneous": "instant"}.get(word, word)  # noqa: RUF001


def _against(library: Library, row: Row, spell: SpellFacts, keep_figures: bool) -> Reading:
    old = library.named(spell.caster, spell.name)
    if old is None:
        return Reading(row, spell.name, "new", f"New {spell.caster} spell, level {spell.level}.", spell)
    changes = {
        field: value
        for field, value in spell_changes(old, spell).items()
        if (field in _WORDS or not keep_figures) and not _same_figure(field, getattr(old, field), value)
    }
    if not changes and not old.removed:
        return Reading(row, spell.name, "same", "Already in the library.")
    kept = SpellFacts.model_validate({"name": old.name, "caster": old.caster, "level": old.level} | changes)
    remarks = [_change(old, field, value) for field, value in changes.items()]
    return Reading(row, spell.name, "changed", " ".join(remarks) or "Comes back into the library.", kept)


def _change(old: Spell, field: str, new: object) -> str:
    was = getattr(old, field)
    if field in _WORDS:
        return f"{'Replaces' if was else 'Adds'} the {field}."
    return f"{TITLES[field]}: {as_cell(was) or 'nothing'} → {as_cell(new)}."
