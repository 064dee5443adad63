"""OpenDocument workbooks, hidden sheets, and formats that are refused by name."""

import io
import zipfile
from datetime import date
from random import Random

import openpyxl
import pytest

from tests.mutations import mutate_bytes
from tryllmagic.storage.errors import UnusableFile

SPACES = " ".join(
    f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text", "style")
)
EMPTY = (
    '<table:table-row table:number-rows-repeated="{}">'
    '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
)
HEADER = ["Level", "Name", "Class", "Save"]


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def cell(value, more=""):
    if value is None:
        return "<table:covered-table-cell/>"
    kind = {str: '"string"', int: f'"float" office:value="{value}"', date: f'"date" office:date-value="{value}"'}
    return f"<table:table-cell office:value-type={kind[type(value)]} {more}><text:p>{value}</text:p></table:table-cell>"


def row(*cells):
    return f"<table:table-row>{''.join(c if str(c).startswith('<') else cell(c) for c in cells)}</table:table-row>"


def content(**sheets):
    styles = "".join(
        f'<style:style style:name="{name}" style:family="table">'
        f'<style:table-properties table:display="{str(name != "Hidden").lower()}"/></style:style>'
        for name in sheets
    )
    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{name}">{rows}</table:table>'
        for name, rows in sheets.items()
    )
    return (
        f"<office:document-content {SPACES}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )


def ods(xml):
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": xml})


CONTENT = content(
    Hidden=row(*HEADER) + row(1, "Draft", "Mage"),
    Spells=EMPTY.format(2)
    + row(*HEADER)
    + row(cell(2, 'table:number-rows-spanned="2"'), "Zip", "Mage", date(2020, 1, 2))
    + row(None, "Zap", "Mage", "None")
    + EMPTY.format(1_048_000),
    More=row("Zop", 3),
    Notes=row("Typed up by", "Ann"),
)


def xlsx():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for name, rows in {
        "Hidden": [HEADER, [1, "Draft", "Mage"]],
        "Spells": [[], [], HEADER, [2, "Zip", "Mage", date(2020, 1, 2)], [None, "Zap", "Mage", "None"]],
        "More": [["Zop", 3]],
        "Notes": [["Typed up by", "Ann"]],
    }.items():
        sheet = book.create_sheet(name)
        for each in rows:
            sheet.append(each)
    book["Hidden"].sheet_state = "hidden"
    book["Spells"].merge_cells("A4:A5")
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("data", [ods(CONTENT), xlsx()], ids=["ods", "xlsx"])
def test_both_kinds_of_workbook_give_the_same(read, data):
    game, readings = read(data)
    assert [(s.name, s.level, s.save) for s in game.campaign.spells] == [("Zip", 2, "1/2"), ("Zap", 2, "None")]
    assert [(each.row.place, each.effect) for each in readings] == [
        ("Spells, row 4", "new"),
        ("Spells, row 5", "new"),
        ("More, row 1", "skipped"),
    ]


def test_one_far_cell_of_an_ods_does_not_fill_the_memory(read):
    far = row('<table:table-cell table:number-columns-repeated="1000"/>', "x")
    with pytest.raises(UnusableFile, match="limit"):
        read(ods(content(Spells=row(*HEADER) + EMPTY.format(1_000_000) + far)))


def test_a_damaged_ods_gives_spells_or_a_message(read):
    random, results = Random(1), set()
    for _ in range(100):
        try:
            results.add(bool(read(ods(mutate_bytes(random, CONTENT.encode())))))
        except UnusableFile:
            results.add(False)
    assert results == {True, False}


GROUNDS = '<?xml version="1.0" encoding="iso-8859-1"?>\n<root version="4"><spell><name>Éclat</name></spell></root>'
OTHERS = [
    *[("Fantasy Grounds", GROUNDS.encode(encoding)) for encoding in ("latin-1", "utf-8-sig", "utf-16")],
    ("Fantasy Grounds", zipped({"thumbnail.png": "x", "db.xml": GROUNDS})),
    ("XML", b'<?xml version="1.0"?><spells/>'),
    ("web page", b"<!DOCTYPE html><html></html>"),
    ("PDF", b"%PDF-1.7\n\x81\x00"),
    ("rich text", rb"{\rtf1 Name}"),
    ("Word", zipped({"[Content_Types].xml": "", "word/document.xml": ""})),
    ("OpenDocument text", zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""})),
    ("Unpack", zipped({"spells.csv": "Name,Level"})),
]


@pytest.mark.parametrize(("words", "data"), OTHERS, ids=[words for words, _ in OTHERS])
def test_another_format_is_refused_by_name(read, words, data):
    with pytest.raises(UnusableFile, match=words):
        read(data)
