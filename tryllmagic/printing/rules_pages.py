"""The roster, the journal and the rules, which each run on from page to page."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from tryllmagic.printing import stat_block
from tryllmagic.printing.page_flow import (
    BODY,
    HEADING,
    LABEL,
    SMALL,
    Strip,
    gap,
    heading,
    kept,
    labelled,
    paragraph,
    row,
)
from tryllmagic.printing.print_options import PrintOptions
from tryllmagic.printing.shapes import GREY, Group, Stroke, Style, width_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.tables import tables
from tryllmagic.rules.views import reference
from tryllmagic.rules.views.secrets import public_lines
from tryllmagic.rules.words import day_of, time_of

_LABELS = 40.0
_TOPICS = 104.0


def _whole(strips: list[Strip]) -> list[Strip]:
    return kept(strips[:-1]) + strips[-1:]


def roster(campaign: Campaign, characters: list[Character], width: float, secrets: bool) -> Iterator[Strip]:
    for who in characters:
        name = paragraph(who.name, width, HEADING)
        about, beside = stat_block.subtitle(who), width_of(who.name, HEADING) + 8
        quiet = Style(8, colour=GREY)
        if beside + width_of(about, quiet) < width:
            name = [replace(name[0], marks=[*name[0].marks, Group(beside, 2, paragraph(about, width, quiet)[0].marks)])]
        else:
            name += paragraph(about, width, quiet)
        lines = stat_block.lines(campaign, who, secrets)
        body = [
            replace(s, head=tuple(name)) for label, text in lines for s in labelled(label, text, width, _LABELS, SMALL)
        ]
        yield from _whole([Strip(7, [Stroke(0, 4, width, weight=0.6)]), *name, *body])


def journal(campaign: Campaign, options: PrintOptions, width: float) -> Iterator[Strip]:
    first, last = sorted(options.days) if options.days else (1, day_of(campaign.minute))
    about = set(options.who or ())
    entries = (
        entry
        for entry in (campaign.journal if options.secrets else public_lines(campaign, campaign.journal))
        if first <= day_of(entry["minute"]) <= last
        and (options.who is None or about.intersection(entry.get("who", ())))
    )
    empty = True
    for day, lines in groupby(entries, key=lambda entry: day_of(entry["minute"])):
        empty, title = False, heading(f"Day {day:,}", width)
        yield from title
        for entry in lines:
            strips = labelled(time_of(entry["minute"]), entry["text"], width, 32, BODY)
            yield from (replace(strip, head=(title[-1],)) for strip in strips)
            yield gap(1.5)
    if empty:
        seen = "" if options.secrets else " that players may see"
        yield from paragraph(f"Nothing{seen} is recorded for these days.", width)


def _table(campaign: Campaign, key: str, width: float) -> list[Strip]:
    """Turned on its side, in as many bands as the width needs."""
    header, *rows = reference.table_rows(campaign.rules, key)
    first = max(width_of(title, SMALL) for title in header) + 10
    strips = []
    while rows:
        widths = [first]
        for cells in rows:
            need = max(20.0, *(width_of(cell, SMALL) + 10 for cell in cells))
            if len(widths) > 1 and sum(widths) + need > width - _TOPICS:
                break
            widths.append(need)
        band, rows = rows[: len(widths) - 1], rows[len(widths) - 1 :]
        for at, turned in enumerate(zip(header, *band, strict=True)):
            line = row(turned, widths, Style(7.5, bold=not at))
            strips.append(Strip(line.height, [Group(_TOPICS, 0, line.marks)]))
        strips.append(gap(4))
    return [gap(2), *strips]


def rules(campaign: Campaign, width: float) -> Iterator[Strip]:
    house, printed = campaign.rules, set()
    for group, topics in groupby(reference.topics(house), key=lambda topic: topic.group):
        title = heading(group, width)
        yield from title
        for topic in topics:
            strips = labelled(topic.title, topic.text, width, _TOPICS)
            for key in topic.tables:
                printed.add(key)
                strips += _table(campaign, key, width)
                if any(house.stand_in(key, *cell) for cell in tables()[key].stand_ins):
                    strips += paragraph(reference.STAND_IN_NOTE, width, LABEL, _TOPICS)
            yield from _whole([replace(strip, head=(title[-1],)) for strip in (*strips, gap(4))])
    if others := [tables()[key] for key in house.tables if key not in printed]:
        yield from heading("Other figures that this campaign has changed", width)
        for table in others:
            cells = (
                f"{table.by} {line}, {table.columns[column].title}: {reference.shown(value)}"
                for line, changed in house.tables[table.key].items()
                for column, value in changed.items()
            )
            yield from labelled(table.title, "; ".join(cells) + ".", width, _TOPICS)
