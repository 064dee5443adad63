"""Excel and OpenDocument workbooks as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.spell_lists import ods
from tryllmagic.storage.spell_lists.other_formats import refuse_other_archive

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


MAX_CELLS = 5_000_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def sheets_of(data: bytes, most_bytes: int) -> Iterator[tuple[str, Iterable[tuple[int, list[str]]]]]:
    """Each visible sheet's name, where there are several, and its numbered rows."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        layouts = _survey(zipfile.ZipFile(io.BytesIO(data)), most_bytes) if data.startswith(_ZIP) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        visible = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = []
        for name in visible:
            sheet = book.get_sheet_by_name(name, load_merged_cells=not layouts)
            sheets.append((name, _cells(sheet, layouts[name].merges if layouts else sheet.merged_cell_ranges)))
    except UnusableFile:
        raise
    except Exception:  # a damaged archive fails in as many ways as it has layers
        raise UnusableFile("is not a workbook that can be read. It may be damaged, or have a password.") from None
    sheets = [(name, rows) for name, rows in sheets if rows]
    several = len(sheets) > 1 or len(visible) < len(book.sheet_names)
    return (
        (
            name if several else "",
            ((number, list(map(_text, row))) for number, row in enumerate(rows, 1) if any(c != "" for c in row)),
        )
        for name, rows in sheets
    )


def _cells(sheet: "CalamineSheet", merges: list[ods.Merge]) -> list[list[object]]:
    """A cell merged down a column, as a level often is, holds for each of its rows."""
    rows: list[list[object]] = [list(row) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, right) in merges:
        for row in rows[top + 1 : bottom + 1] if left == right else ():
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _survey(archive: zipfile.ZipFile, most_bytes: int) -> dict[str, ods.Layout]:
    """Refuses what is no workbook or too large, and gives the layouts of an OpenDocument one."""
    refuse_other_archive(archive)
    if sum(member.file_size for member in archive.infolist()) > most_bytes:
        raise UnusableFile(f"unpacks to more than the limit of {most_bytes // 2**20} MB.")
    layouts = {}
    for name in archive.namelist():
        if name == "content.xml":
            with archive.open(name) as content:
                layouts = ods.layouts(content)
        elif "worksheets/" in name and name.endswith(".xml"):
            height = width = 0
            for cell in re.finditer(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>]*(?<!/)>', archive.read(name)):
                column = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(cell[1])))
                height, width = max(height, int(cell[2])), max(width, column)
            _check_span(height * width)
    for layout in layouts.values():
        _check_span(layout.height * layout.width)
    return layouts


def _check_span(cells: int) -> None:
    """The reader lays out every cell up to the farthest, so one stray cell could fill the memory."""
    if cells > MAX_CELLS:
        raise UnusableFile(f"has a sheet that spans more than the limit of {MAX_CELLS:,} cells.")


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
