"""Gear pasted from a spreadsheet: a thing in each row, and its figures beside it."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence

from tryllmagic.rules.items.gear_line import PLACES, GearLine, amount_in
from tryllmagic.rules.items.purse import coin_called, read_coins
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.items import CHARGED, MAX_CHARGES

_TITLES = {
    "name": r"items?|name|item name|things?|equipment|gear|weapons?|armou?r",
    "quantity": r"qty|quantity|#|no|number|count|amount|amt",
    "weight": r"(?:unit )?(?:weight|wt|lbs?)(?: each| ea)?",
    "value": r"(?:unit )?(?:value|cost|price)(?: each| ea)?",
    "charges": r"charges",
    "notes": r"notes?|description|remarks",
    "place": r"location|where|place",
}
_NO_ROW = re.compile(r"```\w*|sep=.")  # a chat's fence, and Excel's hint
_FIGURE = re.compile(r"\d{1,3}(?:,\d{3})+|\d{1,6}(?:\.\d{1,3})?|\.\d{1,3}", re.ASCII)


def _meaning(title: str) -> str:
    bare = re.sub(r" ?\((?:lbs?|gp)\)|[.:]", "", fold(title).replace(".)", ")"))
    return next((meaning for meaning, words in _TITLES.items() if re.fullmatch(words, bare)), "")


def are_titles(cells: Sequence[str]) -> bool:
    meanings = [_meaning(cell) for cell in cells]
    coins = all(coin_called(cell) for cell in cells if cell) and sum(map(bool, cells)) > 1
    return coins or ("name" in meanings and len({*meanings} - {""}) > 1 and not any(map(is_figure, cells)))


def _cells(lines: Sequence[str], at: int, between: str) -> tuple[list[str], int]:
    """Of the row that starts at a line, and how many lines it takes: a quoted cell may hold several."""
    reader = csv.reader((f"{lines[each]}\n" for each in range(at, len(lines))), delimiter=between, strict=True)
    try:
        cells, taken = next(reader), reader.line_num
    except csv.Error:
        cells, taken = [], 1
    cells, taken = (cells, taken) if cells[1:] else (lines[at].split(between), 1)
    return [" ".join(cell.split()) for cell in cells], taken


def rows_of(text: str) -> Iterator[list[str]]:
    """Tabs always part cells. Commas, semicolons and bars do so only in rows like a row of titles above them."""
    lines = ["".join(each for each in line if each.isprintable() or each.isspace()) for line in text.splitlines()]
    lines = [line for line in lines if not _NO_ROW.fullmatch(line.rstrip(" "))]
    at, between, width = 0, "\t", 0
    while at < len(lines):
        for mark in (mark for mark in ",;|" if mark in lines[at]):
            if are_titles(cells := _cells(lines, at, mark)[0]):
                between, width = mark, len(cells)
        cells, taken = _cells(lines, at, between)
        cells, taken = (cells, taken) if len(cells) == width else _cells(lines, at, "\t")
        at += taken
        yield cells


def _number(cell: str) -> float | None:
    """None also for 1.200, which is over a thousand where the comma marks fractions."""
    if re.fullmatch(r"[1-9]\d{0,2} \d{3}(?:[,.]\d\d?)?", cell, re.ASCII):
        cell = cell.replace(" ", "")
    if re.fullmatch(r"\d{1,6},\d\d?|0,\d+", cell, re.ASCII):
        return float(cell.replace(",", "."))
    return float(cell.replace(",", "")) if is_figure(cell) and not re.fullmatch(r"[1-9]\d*\.\d{3}", cell) else None


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def _with_cell(line: GearLine, cell: str, title: str) -> GearLine:
    meaning, number = _meaning(title), _number(cell)
    whole = int(number) if number is not None and number.is_integer() and number < 10**6 else None
    if whole and meaning == "quantity" and line.quantity in (1, whole) and not line.spells:
        return line._replace(quantity=whole)
    if whole is not None and whole <= MAX_CHARGES and meaning == "charges":
        return line._replace(charges=whole)
    if fold(cell) in PLACES:
        return line._replace(place=PLACES[fold(cell)])
    amount = (meaning, number, False) if number is not None and meaning in ("weight", "value") else amount_in(cell)
    if amount and (not title or meaning == amount[0]):
        each = amount[2] or bool(re.search(r"(?i)\b(?:each|ea|unit)\b", title))
        if measured := line.measuring(amount[0], amount[1], each):
            return measured
    return line.noting(f"{title}: {cell}" if title and meaning != "notes" else cell)


def with_cells(line: GearLine, cells: Sequence[str], titles: Sequence[str] = ()) -> GearLine:
    """Whatever is not surely one of its figures goes into its notes."""
    figures = [cell for cell in cells if is_figure(cell)]
    if not titles:
        # A number by itself is how many, unless it is what the thing weighs.
        weighs = line.row and figures and figures[0] != "1" and figures[0] == f"{line.row.weight:g}"
        kind = line.row.kind if line.row else line.kind
        title = "" if weighs or figures[1:] else "charges" if kind in CHARGED and figures != ["1"] else "quantity"
        titles = [title * is_figure(cell) for cell in cells]
    for cell, title in sorted(zip(cells, titles, strict=True), key=lambda each: _meaning(each[1]) != "quantity"):
        line = _with_cell(line, cell, title) if any(map(str.isalnum, cell)) else line
    return line


def read_row(cells: Sequence[str], titles: Sequence[str], read: Callable[[str], list[GearLine]]) -> list[GearLine]:
    """Under its titles, if it has any. `read` is for a cell that names things."""
    typed = " · ".join(filter(None, cells))
    if re.match(r"(?i)(?:sub|grand )?totals?(?: weight| value)?:? ·", typed):
        return [GearLine(typed)]
    titles = [*titles, *[""] * len(cells)][: len(cells)] if titles else []
    under = " ".join(f"{cell} {title}" for cell, title in zip(cells, titles, strict=False) if cell)
    if (coins := read_coins(under) or read_coins(" ".join(cells))) is not None:
        return [GearLine(typed, coins=coins)]
    meanings = [_meaning(title) for title in titles]
    words = [at for at, cell in enumerate(cells) if any(map(str.isalpha, cell)) and not amount_in(cell)]
    words = [at for at in words if fold(cells[at]) not in PLACES and not re.match(r"\d*d\d", cells[at])]
    if "name" in meanings and meanings.index("name") in words:
        words = [meanings.index("name")]
    if len(words) == 1 and cells[words[0]].endswith(":"):
        return (
            read(f"{cells[words[0]]} {', '.join(cells[words[0] + 1 :])}") if not any(cells[: words[0]]) else read(typed)
        )
    found: list[GearLine] = []
    for at, start, end in zip(words, [0, *words[1:]], [*words[1:], len(cells)], strict=False):
        beside = [each for each in range(start, end) if each != at and cells[each]]
        lines = read(cells[at])
        if len(lines) == 1 and lines[0].name:
            # Among several things, money is one more of them and not a price.
            money = [each for each in beside if words[1:] and read_coins(cells[each])]
            beside = [each for each in beside if each not in money]
            line = with_cells(lines[0], [cells[each] for each in beside], [titles[each] for each in beside if titles])
            found += [line._replace(typed=" · ".join(cells[each] for each in sorted([at, *beside])))]
            found += [line for each in money for line in read(cells[each])]
        else:
            found += [*lines, *(line for each in beside for line in read(cells[each]))]
    return found if words else read(typed)
