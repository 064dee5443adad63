"""One character's sheet."""

from collections.abc import Iterator, Mapping

from tryllmagic.portraits import image_of
from tryllmagic.printing import stat_block
from tryllmagic.printing.page_flow import (
    BODY,
    LABEL,
    SMALL,
    TITLE,
    Frame,
    Strip,
    gap,
    heading,
    kept,
    labelled,
    pages,
    paragraph,
    stacked,
    tick,
)
from tryllmagic.printing.shapes import (
    GREY,
    HAIRLINE,
    Box,
    Group,
    Mark,
    Picture,
    Stroke,
    Style,
    Words,
    centred,
    right,
    shrunk,
    width_of,
)
from tryllmagic.printing.spell_table import SpellTable
from tryllmagic.rules.character.experience import experience_in_words
from tryllmagic.rules.character.figures import SHORT_SAVE_TITLES, figure
from tryllmagic.rules.magic.kind import STAND_IN, STAND_IN_MEANS, Pool, Room
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.spells.knowing import barred_in_book
from tryllmagic.rules.tryll.draining import can_drain, draining_rule
from tryllmagic.rules.tryll.gems import worth
from tryllmagic.rules.views.status import running
from tryllmagic.rules.words import signed

_INDENT = 64.0
_PORTRAIT = 92.0
_TICK, _PITCH, _FIVES = 7.4, 9.2, 3.6
_BLANK = 38.0
_MOST_TICKS = 400


def sheet(campaign: Campaign, who: Character, frame: Frame) -> Iterator[Group]:
    width = frame.inside
    top = [_masthead(campaign, who, width), *_tracks(campaign, who, frame), *_risks(campaign, who, width)]
    notes = [
        strip
        for title, text in (("Equipment", who.equipment), ("Notes", who.notes), ("Secret notes", who.secret_notes))
        if text.strip()
        for strip in (*heading(title, width), *paragraph(text.strip(), width))
    ]
    spells: list[Strip] = []
    if who.casts:
        table, room = SpellTable(campaign, who), frame.depth - stacked(top + notes).height
        spells = table.full(width, roomy=True)
        if stacked(spells).height > room:
            spells = table.full(width)
        if spells and room < stacked(spells).height < 2.4 * room:
            compact = table.compact(width)
            spells = compact if stacked(compact).height <= room else spells
    strips = top + spells + notes
    return pages(frame, who.name, strips + _pencil_lines(frame.depth - stacked(strips).height, width))


def _pencil_lines(room: float, width: float) -> list[Strip]:
    """What a one-page sheet leaves over is ruled for notes."""
    title, line = heading("In play", width), Strip(19, [Stroke(0, 17, width, weight=0.3, colour=HAIRLINE)])
    count = int((room - stacked(title).height - 1) // line.height)
    return [*title, *[line] * count] if count >= 2 else []


def _masthead(campaign: Campaign, who: Character, width: float) -> Strip:
    image = image_of(who.portrait)
    portrait: list[Mark] = []
    if not image.isNull():
        scale = _PORTRAIT / max(image.width(), image.height())
        across, down = image.width() * scale, image.height() * scale
        portrait = [Picture(width - across, 0, across, down, image), Box(width - across, 0, across, down, 0)]
        width -= across + 10
    experience = experience_in_words(campaign, who)
    title = TITLE if width_of(who.name, TITLE) <= width else Style(13, bold=True)
    block = stacked(
        [
            *paragraph(who.name, width, title),
            *paragraph(stat_block.subtitle(who), width, Style(9.5)),
            *paragraph(experience, width, Style(8, colour=GREY)),
            gap(4),
            _figures(campaign, who, width),
        ]
    )
    return Strip(max(block.height, _PORTRAIT if portrait else 0), block.marks + portrait)


def _figures(campaign: Campaign, who: Character, width: float) -> Strip:
    saves_title = "Saving throws"
    groups: dict[str, Mapping[str, object]] = {
        "Abilities": dict(stat_block.scores(who)),
        "Combat": {
            "AC": figure(campaign, who, "ac"),
            "THAC0": figure(campaign, who, "thac0"),
            "Sys. shock": figure(campaign, who, "system_shock"),
        },
        saves_title: {title: figure(campaign, who, save) for save, title in SHORT_SAVE_TITLES.items()},
    }
    cell = (width - 16) / sum(map(len, groups.values()))
    marks: list[Mark] = []
    x = 0.0
    for caption, figures in groups.items():
        marks += [Words(x, 0, caption, LABEL), Box(x, 10, cell * len(figures), 28, 3)]
        for at, (label, value) in enumerate(figures.items()):
            marks += [Stroke(x, 10, 0, 28, 0.3, HAIRLINE)] if at else []
            marks += [centred(x + cell / 2, 12, label, shrunk(label, Style(6.5, colour=GREY), cell - 4))]
            marks += [centred(x + cell / 2, 21, str(value), Style(10.5, bold=True))]
            x += cell
        x += 8
    return Strip(39, marks)


def _ticks(left: int, total: int, x: float, width: float) -> list[Strip]:
    """Boxes in fives, with what is gone struck off from the end."""
    if total > _MOST_TICKS:
        return [Strip(18, [Stroke(x, 15, width - x)])]
    each_line = 10 * int((width - x + _FIVES) / (10 * _PITCH + 2 * _FIVES))
    strips = []
    for first in range(0, total, each_line):
        places = range(min(each_line, total - first))
        boxes = [tick(x + at * _PITCH + at // 5 * _FIVES, 1.5, _TICK, first + at >= left) for at in places]
        strips.append(Strip(_TICK + 2.5, [mark for box in boxes for mark in box]))
    return strips


def _pool(pool: Pool, width: float) -> list[Strip]:
    text = f"{signed(pool.points)} of {pool.maximum}{pool.caveat}"
    strips = kept(labelled(pool.title, text, width, _INDENT)) + _ticks(pool.points, pool.maximum, _INDENT, width)
    if pool.floor:
        marks: list[Mark] = [Words(0, 1.5, "Below zero", LABEL)]
        for at in range(1, 11):
            x = _INDENT + (at - 1) * 24 + (at > 5) * 10
            marks += [*tick(x, 2.5, _TICK, pool.points <= -at), Words(x + 8.5, 1.8, f"−{at}", Style(6.5, at > 5))]
        strips.append(Strip(12, marks))
    return strips


def _slots(rooms: list[Room], width: float) -> list[Strip]:
    """Each level's slots. Those that hold nothing ready are struck only if they were spent."""
    lines: list[list[Mark]] = [[Words(0, 0, "Slots", Style(bold=True))]]
    x = _INDENT
    for room in rooms:
        boxes = min(max(room.size, room.ready + room.held), 40)
        if x + 19 + boxes * _PITCH > width:
            lines.append([])
            x = _INDENT
        lines[-1].append(Words(x, 0.8, room.title, SMALL))
        lines[-1] += [m for at in range(boxes) for m in tick(x + 17 + at * _PITCH, 2, _TICK, at >= boxes - room.held)]
        x += 26 + boxes * _PITCH
    return [Strip(12, marks) for marks in lines]


def _blanks(width: float) -> list[Mark]:
    """For a pencil, at the right of the hit points, where even a full sheet has room."""
    marks: list[Mark] = []
    for label in ("Money", "New experience", "Hit points lost for good"):
        marks += [Stroke(width - _BLANK, 9, _BLANK, weight=0.3), right(width - _BLANK - 3, 1.5, label, LABEL)]
        width -= _BLANK + width_of(label, LABEL) + 12
    return marks


def _tracks(campaign: Campaign, who: Character, frame: Frame) -> list[Strip]:
    kind, width = magic_of(who), frame.inside
    health = stacked(labelled("Hit points", stat_block.hit_points(who), width, _INDENT))
    strips = [gap(8), Strip(health.height, [*health.marks, *_blanks(width)], keep=True)]
    strips += _ticks(who.hp, who.max_hp, _INDENT, width)
    pool, rooms = kind.pool(campaign, who), kind.rooms(campaign, who)
    if pool and "points" in kind.features:
        strips += [gap(4), *_pool(pool, width)]
        for room in rooms:
            strips += [gap(2), *labelled("Memory", f"{room.ready} of {room.size} spell points used", width, _INDENT)]
    elif rooms:
        strips += [gap(5), *_slots(rooms, width)]
    for at, gem in enumerate(who.gems):
        text = stat_block.gem_title(gem) + ("" if gem.destroyed else f": {gem.stored} of {gem.capacity}")
        text += f", worth {worth(gem)}" if gem.value else ""
        line = stacked(labelled("" if at else "Gems", text, width / 2 + _INDENT, _INDENT))
        boxes = [] if gem.destroyed else _ticks(gem.stored, gem.capacity, width / 2 + _INDENT + 6, width + 20)
        strips += [gap(1 if at else 4), Strip(line.height, line.marks + stacked(boxes).marks)]
    if affairs := stat_block.state_of_affairs(campaign, who, frame.secrets):
        strips += [gap(4), *labelled("Conditions", affairs, width, _INDENT, BODY)]
    if timers := running(campaign, who.timers):
        strips += [gap(4), *labelled("Running", "; ".join(timers), width, _INDENT, BODY)]
    return strips


def _risks(campaign: Campaign, who: Character, width: float) -> list[Strip]:
    kind = magic_of(who)
    risks = kind.risks(campaign, who)
    if can_drain(who):
        risks.append(draining_rule(who))
    if failure := figure(campaign, who, "spell_failure").value:
        risks.append(f"Wisdom {who.wisdom}: each spell has a {failure}% chance of failure.")
    if barred := barred_in_book(campaign, who):
        risks.append(f"In the book, but of a barred school: {', '.join(spell.name for spell in barred)}.")
    if any(STAND_IN in risk for risk in risks):
        risks.append(STAND_IN_MEANS)
    lines = [strip for risk in risks for strip in labelled("·", risk, width, 8, SMALL)]
    return [*heading(f"{kind.title}: what to remember", width), *lines] if lines else []
