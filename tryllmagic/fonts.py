"""The typeface of the window and of printed pages, and breaking text into lines."""

import re
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QTextLayout, QTextOption

from tryllmagic.shipped import resource

_UNITS = "[pgesc]p|hp|HD|XP|lb|ft|yd|h|min|mann?a|damage|(?:yard|mile|round|turn|minute|hour|day|week|charge|use)s?"
_WITHIN_A_FIGURE = rf"(?<=[\d½¼¾]) (?=(?:{_UNITS})(?!\w))| (?=×\d)|(?<=\bAC) (?=[−\d])"


@cache
def family() -> str:
    """Loads it on first use, which needs a running Qt application."""
    for path in sorted(resource("fonts").glob("*.otf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    return "Inter"


def lines_of(paragraph: str, font: QFont, width: float) -> list[str]:
    """Lines that each fit the width. A figure stays with its unit, and a word too long for a line is broken."""
    joined = re.sub(_WITHIN_A_FIGURE, "\N{NO-BREAK SPACE}", paragraph)  # only to measure: the lines keep plain spaces
    layout, option, lines = QTextLayout(joined, font), QTextOption(), []
    units = paragraph.encode("utf-16-le")  # which is what Qt counts in
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
    layout.endLayout()
    return lines
