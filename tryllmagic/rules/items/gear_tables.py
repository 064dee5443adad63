"""Gear pasted from a spreadsheet: a thing in each row, and its figures beside it."""

import re
from collections.abc import Callable, Sequence

from tryllmagic.rules.items.gear_line import CHARGED, PLACES, GearLine, amount_in
from tryllmagic.rules.items.purse import coin_called, read_coins
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.items import MAX_CHARGES

_TITLES = {
    "name": r"items?|name|item name|things?|equipment|gear|weapons?|armou?r",
    "quantity": r"qty|quantity|#|no|number|count|amount|amt",
    "weight": r"(?:unit )?(?:weight|wt|lbs?)(?: each| ea)?",
    "value": r"(?:unit )?(?:value|cost|price)(?: each| ea)?",
    "charges": r"charges",
    "notes": r"notes?|description|remarks",
    "place": r"location|where|place",
}
_FIGURE = re.compile(r"\d{1,3}(?:,\d{3})+|\d{1,6}(?:\.\d{1,3})?|\.\d{1,3}", re.ASCII)


def _meaning(title: str) -> str:
    bare = re.sub(r" ?\((?:lbs?|gp)\)|[.:]", "", fold(title).replace(".)", ")"))
    return next((meaning for meaning, words in _TITLES.items() if re.fullmatch(words, bare)), "")


def are_titles(cells: Sequence[str]) -> bool:
    meanings = [_meaning(cell) for cell in cells]
    coins = all(coin_called(cell) for cell in cells if cell) and sum(map(bool, cells)) > 1
    return coins or ("name" in meanings and len({*meanings} - {""}) > 1 and not any(map(is_figure, cells)))


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def _with_cell(line: GearLine, cell: str, title: str) -> GearLine:
    meaning, number = _meaning(title), float(cell.replace(",", "")) if is_figure(cell) else None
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
