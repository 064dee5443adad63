"""Any kind of spell list as a header and rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from tryllmagic.storage.disk import read_bytes
from tryllmagic.storage.errors import UnusableFile, naming
from tryllmagic.storage.spell_lists.cells import level_in
from tryllmagic.storage.spell_lists.columns import header_score, is_header, recognise, squeezed
from tryllmagic.storage.spell_lists.other_formats import refuse_other_text
from tryllmagic.storage.spell_lists.records import read_records
from tryllmagic.storage.spell_lists.workbooks import is_workbook, sheets_of

MAX_BYTES = 64 * 2**20
MAX_ROWS = 100_000
MAX_LINES = 2_200_000  # cells have several, and a spreadsheet may save a million empty rows
MAX_COLUMNS = 200
_HEADER_WITHIN = 50
_SPILLS = "It has more cells than the header. A cell that holds the separator needs quotes."
_SEPARATORS = ("\t", ",", ";", "|")


@dataclass(frozen=True)
class Row:
    place: str  # such as "row 7"
    cells: list[str]
    sheet: str = ""
    fault: str = ""


@dataclass
class Grid:
    header: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    encoding: str = ""  # of a text file
    guessed: bool = False


def read_grid(path: Path, encoding: str | None = None) -> Grid:
    data = read_bytes(path, MAX_BYTES)
    with naming(path):
        if is_workbook(data):
            return _from_sheets(sheets_of(data, 4 * MAX_BYTES))
        refuse_other_text(data)
        text, used = decode(data, encoding)
        grid = grid_of(text)
    grid.encoding, grid.guessed = used, not encoding and not used.startswith("utf") and not text.isascii()
    return grid


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    if encoding:
        try:
            return data.decode(encoding), encoding
        except (LookupError, UnicodeError):
            raise UnusableFile(f"cannot be read as {encoding}.") from None
    from charset_normalizer import from_bytes

    # A list is full of figures and abbreviations, which the usual threshold takes for noise.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0)
    # Other text is hardly ever valid UTF-8, but the ranking marks that down for a few letters of another alphabet.
    best = next((each for each in matches if each.encoding == "utf_8"), None) or matches.best()
    if best is None:
        raise UnusableFile("is not text in UTF-8, UTF-16 or Windows-1252. Name its encoding, or save it as CSV UTF-8.")
    return str(best), best.encoding


def grid_of(text: str) -> Grid:
    """From the text of a file, or from pasted rows."""
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise UnusableFile("is empty.")
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise UnusableFile(f"has more than the limit of {MAX_ROWS:,} rows.")
    if "\0" in text:
        raise UnusableFile("is not a spell list in CSV, xlsx, ods or JSON.")
    if re.match(r'\s*(\{\s*["}]|\[\s*[\[{\]"])', text):
        header, records = read_records(text, MAX_ROWS, MAX_COLUMNS)
        return Grid(header, [Row(f"record {at}", cells) for at, cells in enumerate(records, 1)])
    if re.match(r"\s*(```|//|/\*).*\n\s*[\[{]", text):
        raise UnusableFile("has a comment or a code fence around its JSON. Remove that.")
    lines = io.StringIO(text, newline=None).readlines()

    def merit(separator: str) -> tuple[int, int]:
        start = [cells for _, cells in islice(_split(lines, separator), _HEADER_WITHIN)]
        return max(map(header_score, start), default=0), sum(len(cells) > 1 for cells in start)

    return _from_sheets([("", _split(lines, max(_SEPARATORS, key=merit)))])


def _split(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, numbered as a spreadsheet would."""
    csv.field_size_limit(MAX_BYTES)
    at = number = 0
    while at < len(lines):
        if not lines[at].strip(f"{separator} \n"):
            at, number = at + 1, number + 1
            continue
        if lines[at].count(separator) > MAX_ROWS:
            raise UnusableFile(f"has more than the limit of {MAX_COLUMNS} columns.")
        # A stray quote must not swallow the rows below it, so a record that does not close is read as one line.
        rest = (lines[index] for index in range(at, min(len(lines), at + 2000)))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            cells, used = next(csv.reader([lines[at].rstrip("\n")], delimiter=separator, skipinitialspace=True)), 1
        at, number = at + used, number + 1
        if any(cell.strip() for cell in cells):
            yield number, cells


def _like_a_spell(row: Row) -> bool:
    """Unlike the lines of a sheet of notes."""
    filled = [cell for cell in row.cells if cell.strip()]
    return len(filled) > 1 and any(level_in(cell) is not None for cell in filled)


def _places(titles: list[str], header: list[str], columns: dict[tuple[str, int], int]) -> list[int]:
    """Where each of a section's columns goes in the joined header, which gains those that it lacks."""
    places, seen = [], list[str]()
    for title, known in zip(titles, recognise(titles), strict=True):
        word = f"={known}" if known else squeezed(title)
        key = word, seen.count(word)
        seen.append(word)
        if key not in columns:
            columns[key] = len(header)
            header.append(title.strip())
        places.append(columns[key])
    if len(header) > 2 * MAX_COLUMNS:
        raise UnusableFile(f"has more than the limit of {MAX_COLUMNS} columns.")
    return places


def _from_sheets(sheets: Iterable[tuple[str, Iterable[tuple[int, list[str]]]]]) -> Grid:
    """Sheets with a header are joined, column to like column. If none has one, the first is taken as it is."""
    grid, columns, bare = Grid(), dict[tuple[str, int], int](), list[Row]()
    for sheet, numbered in sheets:
        rows = [
            Row(f"{sheet}, row {n}".removeprefix(", "), cells, sheet) for n, cells in islice(numbered, MAX_ROWS + 2)
        ]
        if len(grid.rows) + len(rows) > MAX_ROWS + 1:
            raise UnusableFile(f"has more than the limit of {MAX_ROWS:,} rows.")
        if any(any(row.cells[MAX_COLUMNS:]) for row in rows):
            raise UnusableFile(f"has more than the limit of {MAX_COLUMNS} columns.")
        scores = [header_score(row.cells[:MAX_COLUMNS]) for row in rows[:_HEADER_WITHIN]]
        if not any(scores):
            bare = bare or rows
            grid.rows += [Row(row.place, [], sheet, "Its sheet has no header.") for row in rows if _like_a_spell(row)]
            continue
        top = scores.index(max(scores))
        # Each section may have a header of its own, with other columns.
        headers = {top} | {at for at, row in enumerate(rows) if is_header(row.cells[:MAX_COLUMNS])}
        # A lone cell above the header may be the first section's heading, such as "1st level".
        above = [row for row in rows[: min(headers)] if sum(bool(cell.strip()) for cell in row.cells) == 1][-2:]
        grid.rows += [Row("", row.cells[:MAX_COLUMNS], sheet) for row in above]
        for at, row in islice(enumerate(rows), min(headers), None):
            if at in headers:
                places = _places(row.cells[:MAX_COLUMNS], grid.header, columns)
                continue
            cells = [""] * len(grid.header)
            for place, cell in zip(places, row.cells, strict=False):
                cells[place] = cell
            spills = any(cell.strip() for cell in row.cells[len(places) :])
            grid.rows.append(Row(row.place, cells, sheet, _SPILLS if spills else ""))
    if grid.header:
        return grid
    if not bare:
        raise UnusableFile("is empty.")
    return Grid([""] * min(MAX_COLUMNS, max(len(row.cells) for row in bare)), bare)
