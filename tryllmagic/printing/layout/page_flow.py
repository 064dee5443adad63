"""Strips that are never cut, and their flow onto pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from tryllmagic.printing.layout.shapes import (
    GREY,
    HAIRLINE,
    Group,
    Mark,
    Stroke,
    Style,
    Words,
    right,
    shrunk,
    width_of,
    wrap,
)

MARGIN = 36.0
FOOT = 16.0
BODY, STRONG = Style(), Style(bold=True)
SMALL, LABEL = Style(7.5), Style(7, colour=GREY)
HEADING, TITLE = Style(10, bold=True), Style(20, bold=True)
DM_ONLY = "DM's copy: holds secrets"


@dataclass(frozen=True)
class Strip:
    height: float
    marks: list[Mark] = field(default_factory=list)
    keep: bool = False  # stays on the same page as the next strip
    head: tuple["Strip", ...] = ()  # repeated above it when it opens a page


@dataclass(frozen=True)
class Frame:
    """What the pages of one printout share."""

    width: float
    height: float
    footer: str
    secrets: bool

    @property
    def inside(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def depth(self) -> float:
        return self.height - 2 * MARGIN - FOOT


def gap(height: float) -> Strip:
    return Strip(height)


def paragraph(text: str, width: float, style: Style = BODY, x: float = 0) -> list[Strip]:
    return [Strip(style.leading, [Words(x, 0, line, style)] if line else []) for line in wrap(text, style, width - x)]


def kept(strips: Iterable[Strip]) -> list[Strip]:
    return [replace(strip, keep=True) for strip in strips]


def heading(text: str, width: float) -> list[Strip]:
    marks: list[Mark] = [Words(0, 0, text, HEADING), Stroke(0, 14, width, weight=0.8)]
    return [gap(8), Strip(17, marks, keep=True)]


def labelled(label: str, text: str, width: float, indent: float, style: Style = BODY) -> list[Strip]:
    """A paragraph with a label in the margin beside its first line."""
    strips = paragraph(text, width, style, indent) or [Strip(style.leading)]
    tag = Words(0, 0, label, shrunk(label, Style(style.size, bold=True), indent - 4))
    return [replace(strips[0], marks=[tag, *strips[0].marks]), *strips[1:]]


Cell = str | tuple[str, Style] | Strip


def row(
    cells: Sequence[Cell], widths: Sequence[float], style: Style = SMALL, rule: str = HAIRLINE, air: float = 0
) -> Strip:
    """One row of a table, as tall as its longest cell. Whatever their styles, the cells share a baseline."""
    marks: list[Mark] = []
    x, height = 0.0, style.leading
    for cell, width in zip(cells, widths, strict=True):
        if isinstance(cell, Strip):
            marks.append(Group(x, 0.3 + air, cell.marks))
            x, height = x + width, max(height, cell.height)
            continue
        text, own = (cell, style) if isinstance(cell, str) else cell
        # A little smaller on one line reads better than two lines.
        fitted = shrunk(text, own, width - 4)
        lines, used = ([text], fitted) if fitted.size >= 0.86 * own.size else (wrap(text, own, width - 4), own)
        top = 0.3 + air + style.size - used.size
        marks += [Words(x, top + at * used.leading, line, used) for at, line in enumerate(lines) if line]
        x, height = x + width, max(height, style.leading + (len(lines) - 1) * used.leading)
    height += 1 + 2 * air
    return Strip(height, [*marks, Stroke(0, height, x, weight=0.3, colour=rule)] if rule else marks)


def led(lead: str, text: str, width: float, style: Style = BODY, lead_style: Style | None = None) -> list[Strip]:
    """A paragraph that opens with some words in bold. Nothing, if there is no text."""
    bold, text = lead_style or Style(style.size, bold=True), " ".join(text.split())
    after = width_of(lead, bold) + 0.45 * style.size
    if not text:
        return []
    if after + width_of(text.split()[0], style) > width:
        return paragraph(lead, width, bold) + paragraph(text, width, style)
    first = wrap(text, style, width - after)[0]
    opening = Strip(style.leading, [Words(0, style.size - bold.size, lead, bold), Words(after, 0, first, style)])
    return [opening, *paragraph(text[len(first) :].lstrip(), width, style)]


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def side_by_side(columns: Sequence[tuple[float, Iterable[Strip]]]) -> Strip:
    """Columns, each at its x, as one strip."""
    whole = [(x, stacked(strips)) for x, strips in columns]
    return Strip(max(each.height for _, each in whole), [Group(x, 0, each.marks) for x, each in whole])


def stacked(strips: Iterable[Strip]) -> Strip:
    """Several strips as one."""
    marks: list[Mark] = []
    y = 0.0
    for strip in strips:
        marks.append(Group(0, y, strip.marks))
        y += strip.height
    return Strip(y, marks)


def _runs(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.keep:
            yield run
            run = []
    if run:
        yield run


def flow(strips: Iterable[Strip], depth: float, again: Sequence[Strip] = ()) -> Iterator[list[Strip]]:
    """Fill one space after another. `again` opens each but the first. No space is left with nothing in it."""
    space: list[Strip] = []
    used, first = 0.0, True
    for run in _runs(strips):
        # What is to be kept together is parted only if it would take most of a space.
        for part in [run] if height_of(run) < 0.6 * depth else [[strip] for strip in run]:
            height = height_of(part)
            if space and used + height > depth:
                yield space
                space, first = [], False
            if not space:
                if not any(strip.marks for strip in part):
                    continue
                space = [] if first else [*again, *part[0].head]
                used = height_of(space)
            space += part
            used += height
    if space:
        yield space


def pages(frame: Frame, title: str, strips: Iterable[Strip]) -> Iterator[Group]:
    """Pages that each carry the title and a number."""
    continued = f"{title}, continued"
    again = [Strip(20, [Words(0, 0, continued, shrunk(continued, HEADING, frame.inside))])]
    for number, space in enumerate(flow(strips, frame.depth, again), 1):
        body = Group(MARGIN, MARGIN, stacked(space).marks)
        yield Group(marks=[body, *margins(frame, f"Page {number}", frame.height - MARGIN - 8, MARGIN - 14)])


def margins(frame: Frame, number: str, foot: float, top: float) -> list[Mark]:
    marks: list[Mark] = [
        Words(MARGIN, foot, frame.footer, shrunk(frame.footer, LABEL, frame.inside - 60)),
        right(frame.width - MARGIN, foot, number, LABEL),
    ]
    return marks + ([right(frame.width - MARGIN, top, DM_ONLY, STRONG)] if frame.secrets else [])


def unbroken(strips: list[Strip]) -> list[Strip]:
    return kept(strips[:-1]) + strips[-1:]
