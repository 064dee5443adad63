"""What the workbook reader does not tell of an OpenDocument sheet: how far it reaches, and its merged cells."""

from dataclasses import dataclass, field
from typing import IO
from xml.parsers import expat

Merge = tuple[tuple[int, int], tuple[int, int]]  # the first and the last cell, as (row, column)

_TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0 "
_VALUE_TYPE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0 value-type"


@dataclass
class Layout:
    height: int = 0
    width: int = 0
    merges: list[Merge] = field(default_factory=list)


def layouts(content: IO[bytes]) -> dict[str, Layout]:
    """By the sheet's name."""
    sheets, sheet = dict[str, Layout](), Layout()
    row = next_row = column = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal sheet, row, next_row, column

        def number(name: str) -> int:
            return int(attributes.get(f"{_TABLE}number-{name}", 1))

        tag = tag.removeprefix(_TABLE)
        if tag == "table":
            sheet, next_row = sheets.setdefault(attributes.get(f"{_TABLE}name", ""), Layout()), 0
        elif tag == "table-row":
            row, next_row, column = next_row, next_row + number("rows-repeated"), 0
        elif tag in ("table-cell", "covered-table-cell"):
            if (rows := number("rows-spanned")) > 1:
                sheet.merges.append(((row, column), (row + rows - 1, column + number("columns-spanned") - 1)))
            column += number("columns-repeated")
            if _VALUE_TYPE in attributes:
                sheet.height, sheet.width = max(sheet.height, next_row), max(sheet.width, column)

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = start
    parser.ParseFile(content)
    return sheets
