"""Measuring text and laying it out. That is most of the cost of drawing it, so it is done once."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QStaticText, QTransform

from tryllmagic.fonts import lines_of
from tryllmagic.gui.widgets import theme

_LONGEST, _MOST_LINES = 1500, 6
_PLAIN, _UPRIGHT = Qt.TextFormat.PlainText, QTransform()


class Line(NamedTuple):
    text: QStaticText
    width: int
    height: int


@theme.kept(16)
def metrics(role: str, bold: bool) -> QFontMetrics:
    return QFontMetrics(theme.font(role, bold))


def _in_one_line(text: str) -> str:
    return text[:_LONGEST].replace("\n", " ")


@theme.kept(4096)
def _width(text: str, role: str, bold: bool) -> int:
    return metrics(role, bold).horizontalAdvance(_in_one_line(text))


def width_of(text: str, role: str = "body", bold: bool = False) -> int:
    return _width(text, role, bold)


@theme.kept(1024)
def laid_out(text: str, role: str, bold: bool) -> Line:
    static = QStaticText(_in_one_line(text))
    static.setTextFormat(_PLAIN)
    static.prepare(_UPRIGHT, theme.font(role, bold))
    return Line(static, _width(text, role, bold), metrics(role, bold).height())


def shortened(text: str, font: QFont, width: int) -> str:
    return QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


@theme.kept(1024)
def one_line(text: str, role: str, bold: bool, width: int) -> Line:
    """Shortened, if it must be."""
    if _width(text, role, bold) > width:
        text = shortened(_in_one_line(text), theme.font(role, bold), width)
    return laid_out(text, role, bold)


@theme.kept(1024)
def folded(text: str, role: str, bold: bool, width: int) -> list[Line]:
    """A few lines that each fit. Only what would need more than that is cut short."""
    if _width(text, role, bold) <= width:
        return [laid_out(text, role, bold)]
    lines = lines_of(_in_one_line(text), theme.font(role, bold), width)
    if lines[_MOST_LINES:]:
        lines[_MOST_LINES - 1 :] = [shortened("".join(lines[_MOST_LINES - 1 :]), theme.font(role, bold), width)]
    return [laid_out(line.rstrip(), role, bold) for line in lines]
