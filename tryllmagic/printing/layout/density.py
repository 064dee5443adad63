"""How closely a sheet is set. It takes the roomiest that keeps it to one page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tryllmagic.printing.layout.page_flow import Cell, Strip, gap, led, row
from tryllmagic.printing.layout.shapes import GREY, HAIRLINE, Mark, Stroke, Style, Words, right, shrunk, width_of


class Density(NamedTuple):
    size: float  # of the text
    air: float  # above and below a table's row
    between: float  # sections

    @property
    def text(self) -> Style:
        return Style(self.size)

    @property
    def bold(self) -> Style:
        return Style(self.size, bold=True)

    @property
    def figure(self) -> Style:
        return Style(self.size + 1.2, bold=True)

    @property
    def quiet(self) -> Style:
        return Style(max(6.5, self.size - 1), colour=GREY)

    @property
    def tick(self) -> float:
        return self.size - 1

    def heading(self, text: str, width: float, aside: str = "") -> list[Strip]:
        style = self.figure
        marks: list[Mark] = [Words(0, 0, text, style), Stroke(0, style.leading + 1, width, weight=0.8)]
        if aside:
            small = shrunk(aside, self.quiet, width - width_of(text, style) - 10)
            marks.append(right(width, style.size - small.size, aside, small))
        return [gap(self.between), Strip(style.leading + 2, marks, keep=True)]

    def row(self, cells: Sequence[Cell], widths: Sequence[float], rule: str = HAIRLINE) -> Strip:
        return row(cells, widths, self.text, rule, self.air)

    def header(self, titles: Sequence[str], widths: Sequence[float]) -> Strip:
        return replace(row(titles, widths, self.quiet, HAIRLINE, self.air / 3), keep=True)

    def led(self, lead: str, text: str, width: float) -> list[Strip]:
        strips = led(lead, text, width, self.text)
        return [gap(1 + self.air), *strips] if strips else []


ROOMY, SNUG, TIGHT, DENSE = Density(8.5, 1.6, 10), Density(7.8, 0.7, 7), Density(7.2, 0, 5), Density(6.6, 0, 3)
