"""Files that people take for spell lists, and that are refused by name."""

import re
import zipfile

from tryllmagic.storage.errors import UnusableFile

_INSTEAD = "which tryllmagic cannot read. Bring the spells as CSV, a workbook or JSON."
_FANTASY_GROUNDS = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<root[\s>]")
_TEXTS = {
    "a Fantasy Grounds file": _FANTASY_GROUNDS,
    "a web page": re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", re.IGNORECASE),
    "an XML file": re.compile(r"\s*<\?xml"),
    "a PDF": re.compile("%PDF-"),
    "a rich text document": re.compile(r"\{\\rtf"),
}
_START = 2000
_MEMBERS_TRIED = 50


def _start(data: bytes) -> str:
    """Enough to tell the marks above, which are ASCII in any encoding."""
    return data[:_START].replace(b"\0", b"").decode("ascii", "ignore")


def refuse_other_text(data: bytes) -> None:
    for kind, mark in _TEXTS.items():
        if mark.match(_start(data)):
            raise UnusableFile(f"is {kind}, {_INSTEAD}")


def refuse_other_archive(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if "word/document.xml" in names:
        raise UnusableFile(f"is a Word document, {_INSTEAD}")
    if "content.xml" in names and "mimetype" in names:
        with archive.open("mimetype") as member:
            if b"spreadsheet" not in member.read(_START):
                raise UnusableFile(f"is an OpenDocument text or drawing, {_INSTEAD}")
    if "content.xml" in names or "[Content_Types].xml" in names:
        return
    for name in [name for name in names if name.lower().endswith(".xml")][:_MEMBERS_TRIED]:
        with archive.open(name) as member:
            if _FANTASY_GROUNDS.match(_start(member.read(_START))):
                raise UnusableFile(f"is a Fantasy Grounds module, {_INSTEAD}")
    raise UnusableFile("is a zip archive, not a workbook. Unpack it, and import the list that is inside.")
