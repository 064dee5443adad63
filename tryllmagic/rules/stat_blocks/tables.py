"""Tables written out again, one creature after another and one label to a line."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from tryllmagic.rules.character.bestiary import bestiary
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.plurals import singular
from tryllmagic.rules.stat_blocks.columns import by_row, is_header, with_labels_first
from tryllmagic.rules.stat_blocks.labels import LABEL, key_of

_MOST_COLUMNS, _MOST_STACKED, _LEAST_ROWS, _LONGEST_TITLE = 12, 12, 4, 40
_MOST_RUN_ON = 3
_COUNTED_BY = ("ac", "thac0", "hd")
_FIGURE = re.compile(r"-?\d")
# Where single spaces are all that is left of the columns: "7 (5) 2", "12, Fl 24 15" or "Chaotic evil Neutral".
_CELL = re.compile(
    r"(?:(?:Fl|Sw|Br|Cl|Wb|Jp) )?\S+(?: (?:\([^()]{0,40}\)\S*|(?:or|to|and|[+/]) \S+|[a-z]\S*)"
    r"|(?<=,) (?:[A-Z][a-z] )?\S+)*"
)


class _Row(NamedTuple):
    key: str
    label: str
    cells: list[str]
    stacked: bool = False  # each cell had a line of its own
    more: str = ""  # the lines on to which a long cell ran


def _row(line: str) -> _Row | None:
    line = line.lstrip("\t")
    label, *rest = re.split(r":[ \t]?|\t", line, maxsplit=1)
    if key := key_of(label):
        return _Row(key, label, rest[0].split("\t") if rest and rest[0] else [])
    found = LABEL.match(line)
    if found and found.lastgroup in _COUNTED_BY and re.fullmatch(r"[-+/\d\s()]+", line[found.end() :]):
        return _Row(found.lastgroup, found[0].strip(), line[found.end() :].split("\t"))
    return None


def _rows_from(lines: list[str], at: int) -> tuple[list[_Row], int]:
    """The labelled rows that begin here, and the line after them."""
    rows: list[_Row] = []
    while at < len(lines) and (row := _row(lines[at])) and (row.key not in _COUNTED_BY or not _has(rows, row.key)):
        ahead = range(at + 1, min(len(lines), at + 2 * _MOST_STACKED))
        end = next((each for each in ahead if _row(lines[each])), None)
        between = [line for line in lines[at + 1 : end] if line] if end else []
        following = _row(lines[end]) if end else None
        if row.cells and end and following and between and _goes_on(rows, following, lines[at + 1 : end]):
            rows.append(row._replace(more=" ".join(between)))
            at = end
        elif row.cells or not end:
            rows.append(row)
            at = end if end and not between else at + 1
        else:
            rows.append(row._replace(cells=between, stacked=True))
            at = end
    return rows, at


def _goes_on(rows: list[_Row], following: _Row, between: list[str]) -> bool:
    """Whether lines with no label are the rest of a row, and not the title of another page."""
    return len(between) <= _MOST_RUN_ON and all(between) and all(row.label != following.label for row in rows[-40:])


def _has(rows: list[_Row], key: str) -> bool:
    return any(row.key == key for row in rows[-40:])


def _cells(row: _Row, spaced: bool) -> list[str]:
    return _CELL.findall(row.cells[0][:500]) if spaced and len(row.cells) == 1 else row.cells


def _width(rows: list[_Row], spaced: bool) -> int:
    """How many creatures stand side by side. Two rows of figures must agree on it."""
    counted = [_cells(row, spaced) for row in rows if row.key in _COUNTED_BY]
    widths = [len(cells) for cells in counted if cells and all(map(_FIGURE.match, cells))]
    return next((width for width in widths if 1 < width <= _MOST_COLUMNS and widths.count(width) > 1), 1)


def _only_creatures(rows: list[_Row], before: list[str]) -> list[_Row]:
    """Without the columns that hold no figures, such as one for remarks."""
    counted = [row.cells for row in rows if row.key in _COUNTED_BY and not row.stacked]
    across = max(map(len, counted), default=0)
    if not before or not 1 < across <= _MOST_COLUMNS or any(key_of(cell) for cells in counted for cell in cells):
        return rows
    kept = [at for at in range(across) if sum(bool(_FIGURE.match("".join(each[at : at + 1]))) for each in counted) > 1]
    titles = before[-1].split("\t")[1:]
    if not kept or (len(kept) == across and len(titles) <= across):
        return rows
    if titles:
        before[-1] = "\t".join(titles[at] for at in kept if at < len(titles))
    left = [f"{row.label} {cell}" for row in rows for at, cell in enumerate(row.cells) if cell and at not in kept]
    rows = [row._replace(cells=[cell for at, cell in enumerate(row.cells) if at in kept]) for row in rows]
    return rows + [_Row("", "Also", [", ".join(left).replace(":", " —")])] * bool(left)


def _names(before: list[str], width: int, stacked: bool) -> list[str]:
    """Taken off the end of what came before. "Black" under the title "Bear" is a black bear."""

    def last() -> str:
        while before and not before[-1]:
            before.pop()
        return before[-1] if before else ""

    cells, words = [cell for cell in last().split("\t") if cell], last().split()
    if len(cells) >= width:
        names = cells[-width:]
    elif stacked and len(before) >= width and all(0 < len(line) <= _LONGEST_TITLE for line in before[-width:]):
        names = before[-width:]
        del before[1 - width :]
    elif words and not len(words) % width and len(words) <= 3 * width:
        step = len(words) // width
        names = [" ".join(words[at : at + step]) for at in range(0, len(words), step)]
    else:
        return [before.pop() if 0 < len(last()) <= _LONGEST_TITLE else "Creature"] * width
    before.pop()
    title = cells[0] if len(cells) > width and not key_of(cells[0]) else last()
    whole = any(" " in name or title.lower() in name.lower() or fold(name) in bestiary() for name in names)
    if whole or not re.fullmatch(r"[^\W\d]{3,20}(?: [^\W\d]{3,20})?", title) or singular(title) != title:
        return names
    if title == last():
        before.pop()
    return [f"{name} {title}" for name in names]


def _by_column(rows: list[_Row], names: list[str], spaced: bool) -> Iterator[str]:
    for at, name in enumerate(names):
        yield from ("", name)
        for row in rows:
            if row.more and not spaced and len(row.cells) < len(names):
                row = row._replace(cells=("\t".join(row.cells) + f" {row.more}").split("\t"), more="")
            cells = _cells(row, spaced)
            if len(cells) == 1 or len(cells) == len(names) or (at < len(cells) and not spaced and not row.stacked):
                yield f"{row.label}: {cells[at if cells[1:] else 0]}"
            elif cells:  # there is no telling whose is which
                yield f"{row.label} of all, in order — {' '.join(row.cells)}"
            yield from [f"More of {row.label}, for some — {row.more}"] * bool(row.more)
    yield ""


def _labels_first(lines: list[str], at: int, rows: list[_Row]) -> int:
    """A PDF may give all the labels, and then all the values. Pairs them up, and gives the line after them."""
    start = at + len(rows)
    start += lines[start : start + 1] == [""]
    for place, line in enumerate(lines[start : start + len(rows)]):
        rows[place] = rows[place]._replace(cells=line.split("\t"), stacked=False)
    return start + len(rows)


def _page(lines: list[str], at: int, done: list[str]) -> int:
    """Writes out the rows that begin here, and gives the line after them."""
    rows, end = _rows_from(lines, at)
    written = [re.sub(r"^\t?([^\t:]{1,40})\t", _with_colon, line) for line in lines[at:end]]
    if len(rows) > _LEAST_ROWS and not any(row.cells for row in rows[:-1]):
        end = _labels_first(lines, at, rows)
        written = [f"{row.label}: {' '.join(row.cells)}" for row in rows]
    if (narrowed := _only_creatures(rows, done)) is not rows:
        rows, written = narrowed, [f"{row.label}: {' '.join(row.cells)}" for row in narrowed]
    spaced = _width(rows, spaced=False) == 1
    if (width := _width(rows, spaced)) == 1:
        done += written
        return end
    if not rows[-1].cells:
        rows[-1] = rows[-1]._replace(cells=lines[end : end + width], stacked=True)
        end += width
    done += list(_by_column(rows, _names(done, width, rows[-1].stacked), spaced))
    return end


def _with_colon(found: re.Match[str]) -> str:
    return f"{found[1]}: " if key_of(found[1]) else found[0]


def _is_a_creatures_row(line: str) -> bool:
    """Or an empty one among them. After a gap there may begin another table, or a monster page."""
    cells = line.split("\t")
    page = key_of(cells[0]) in _COUNTED_BY or key_of(cells[0]) == "ecology" or not re.search(r"\d", line)
    return not line or (len(cells) > 2 and not page and not is_header(cells))


def without_tables(text: str) -> str:
    lines, done, at = with_labels_first(text.split("\n")), list[str](), 0
    while at < len(lines):
        if is_header(lines[at].split("\t")):
            rows = list(takewhile(_is_a_creatures_row, islice(lines, at + 1, None)))
            done += by_row(lines[at], list(filter(None, rows)))
            at += 1 + len(rows)
        elif _row(lines[at]):
            at = _page(lines, at, done)
        else:
            done.append(lines[at])
            at += 1
    return "\n".join(re.sub(r"[ \t]+", " ", line).strip() for line in done)
