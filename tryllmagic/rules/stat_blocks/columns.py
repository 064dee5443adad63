"""A table's columns, known by what they hold and not by where they stand."""

import re
from collections.abc import Sequence
from itertools import groupby

from tryllmagic.rules.character.bestiary import bestiary
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.plurals import singular
from tryllmagic.rules.stat_blocks.labels import CORE, KEYS, LISTS, key_of
from tryllmagic.rules.words import listing

MOST_TITLES = 40
_LEAST_LABELS = 3
_ANCHORS = frozenset({"ac", "hd"})
_TOTAL = re.compile(r"(?i)(?:grand |sub-?)?(?:totals?|sum):?")
_FIGURE = re.compile(r"[-+]?\d")
_NUMBER = re.compile(r"(?i)#|no\.?|num(?:ber|\.)?|qty\.?|quantity|count|how many")
_NAME = re.compile(r"(?i)(?:monster|creature|beast|animal|npc|character|foe|enem(?:y|ie)|opponent|who)s?(?: name)?")
_NO_NAME = re.compile(r"(?i)notes?|remarks?|comments?|description|tactics|location|room|area|habitat|source|book|page")
_NOTHING = ("", "-", "—")


def _title(cell: str) -> str:
    return cell.replace("_", " ").strip(": ")


def is_header(cells: Sequence[str]) -> bool:
    """Of a table with a row for each creature."""
    keys = [key_of(_title(cell)) for cell in cells[:MOST_TITLES]]
    labels = sum(map(bool, keys))
    if labels < _LEAST_LABELS or _ANCHORS.isdisjoint(keys):
        return False
    return 2 * labels > len(keys) or (
        len(CORE.intersection(keys)) >= _LEAST_LABELS and not any(map(_FIGURE.match, cells))
    )


def _name_column(titles: list[str], rows: list[dict[int, str]]) -> int | None:
    for at, title in enumerate(titles):
        if key_of(title) == "name":
            return at
    free = [at for at, title in enumerate(titles) if not (key_of(title) or _NUMBER.fullmatch(title))]
    held = {at: [cell for row in rows if (cell := row.get(at, ""))] for at in free}
    worded = [at for at in free if any(cell[0].isalpha() for cell in held[at]) and not _NO_NAME.fullmatch(titles[at])]
    titled = [at for at in free if _NAME.fullmatch(titles[at])] or [at for at in worded if not titles[at]]
    likely = titled or [at for at in worded if any(fold(singular(cell)) in bestiary() for cell in held[at])] or worded
    if likely[1:]:
        among = listing(f"“{titles[at]}”" for at in likely)
        raise Refusal(f"The table's names could be in any of the columns {among}. Give one the title Name.")
    return likely[0] if likely else None


def _in_a_line(titles: list[str], order: list[int], named: int | None, row: dict[int, str]) -> str:
    heading, told = "" if named is None else row.get(named, ""), ""
    for at in order:
        if at == named or (cell := row.get(at, "")) in _NOTHING:
            continue
        if _NUMBER.fullmatch(titles[at]):
            heading += f" ({cell})"
        else:  # a list runs on past a semicolon
            told += f"{titles[at]}: {cell}".removeprefix(": ") + (".\n" if key_of(titles[at]) in LISTS else "; ")
    return f"\n{heading}: {told[:-2]}."


def by_row(header: str, lines: list[str]) -> list[str]:
    """A stat block for each row, whose figures come in one order however the table had them."""
    titles = [_title(cell) for cell in header.split("\t")[:MOST_TITLES]]
    rows = [dict(enumerate(line.split("\t"))) for line in lines]
    rows = [row for row in rows if not any(map(_TOTAL.fullmatch, row.values()))]
    order = sorted(range(len(titles)), key=lambda at: ((*KEYS, "").index(key_of(titles[at])), fold(titles[at])))
    named = _name_column(titles, rows)
    return [_in_a_line(titles, order, named, row) for row in rows]


def label_column(rows: Sequence[Sequence[str]]) -> int | None:
    """Of a table with a column for each creature."""
    for cells in rows:
        keys = [key_of(cell) for cell in cells[:MOST_TITLES]]
        if "".join(keys) in _ANCHORS and any(map(_FIGURE.match, cells)):
            at = keys.index("".join(keys))
            return at if len(CORE.intersection(key_of("".join(row[at : at + 1])) for row in rows)) > 1 else None
    return None


def with_labels_first(lines: list[str]) -> list[str]:
    done = []
    for tabbed, run in groupby(lines, lambda line: "\t" in line):
        rows = [line.split("\t") for line in run]
        at = label_column(rows) if tabbed else None
        if at and any(any(row[:at]) for row in rows):
            rows = [["".join(row[at : at + 1]), *row[:at], *row[at + 1 :]] for row in rows]
        done += ["\t".join(row) for row in rows]
    return done
