"""Spell cards, nine to a page."""

from collections.abc import Iterator
from itertools import chain, islice

from tryllmagic.printing.layout.page_flow import (
    LABEL,
    SMALL,
    Frame,
    Strip,
    flow,
    gap,
    height_of,
    labelled,
    led,
    margins,
    paragraph,
    stacked,
)
from tryllmagic.printing.layout.shapes import (
    GREY,
    Box,
    Group,
    Mark,
    Stroke,
    Style,
    Words,
    hairline,
    right,
    shrunk,
    width_of,
)
from tryllmagic.printing.sheet.spell_table import figures
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.doing import brief_at, full_at
from tryllmagic.rules.spells.knowing import casting_level, known_spells
from tryllmagic.rules.words import ordinal

ACROSS, DOWN = 178.0, 234.0
_PAD = 11.0
_INSIDE, _DEPTH = ACROSS - 2 * _PAD, DOWN - 2 * _PAD - 12
_NAME = Style(10.5, bold=True)
_DOES = Style(7.4)
_CUT = 7.0


def _name(text: str) -> list[Strip]:
    fitted = shrunk(text, _NAME, _INSIDE - 1)
    return paragraph(text, _INSIDE, fitted if fitted.size >= 7.4 else Style(8, bold=True))


def _what_it_does(way: SpellWay, level: int, room: float) -> list[Strip]:
    """The reverse is told in brief where its full words would take a second card."""
    strips = paragraph(full_at(way, level), _INSIDE, _DOES)
    if way.spell.reversible and (words := full_at(reverse := SpellWay(way.spell, True), level)):
        whole, short = (
            [gap(3), *led(f"{reverse.name}:", each, _INSIDE, _DOES)] for each in (words, brief_at(reverse, level))
        )
        strips += whole if height_of(strips + whole) + 4 <= room else short
    return [*strips, gap(4)] if strips else []


def _cards(campaign: Campaign, who: Character, spell: Spell) -> Iterator[list[Mark]]:
    way = SpellWay(spell)
    level = f"{ordinal(spell.level)} level" if spell.level else "Cantrip"
    casts_at = casting_level(campaign, who, spell)
    kinds = [level, *(spell.spheres or spell.schools), *["reversible"] * spell.reversible]
    strips = [*_name(spell.name), *paragraph(" · ".join(kinds), _INSIDE, LABEL), Strip(7, [Stroke(0, 3, _INSIDE)])]
    facts = {"Cost": magic_of(who).plain_cost(spell)} | figures(way, casts_at)
    for label, text in facts.items():
        if text and label not in ("Spell", "Does"):
            strips += labelled(label, text, _INSIDE, 42, SMALL)
    strips.append(Strip(8, [hairline(4, _INSIDE)]))
    strips += _what_it_does(way, casts_at, _DEPTH - height_of(strips))
    if words := "\n".join(filter(None, [spell.description.strip(), spell.notes.strip()])):
        strips += paragraph(words, _INSIDE, Style(7))
    else:
        room = int((_DEPTH - height_of(strips)) // 15)
        strips += [Strip(15, [hairline(12, _INSIDE)])] * room  # lines for a pencil
    parts = list(flow(strips, _DEPTH, [*_name(spell.name), *paragraph("continued", _INSIDE, LABEL), gap(3)]))
    for number, part in enumerate(parts, 1):
        which = f"{number} of {len(parts)}" if len(parts) > 1 else ""
        owner, quiet = f"{who.name}, level {casts_at}", Style(6.5, colour=GREY)
        yield [
            Box(4, 4, ACROSS - 8, DOWN - 8, 5),
            Group(_PAD, _PAD, stacked(part).marks),
            Words(_PAD, DOWN - _PAD - 7, owner, shrunk(owner, quiet, _INSIDE - width_of(which, quiet) - 4)),
            right(ACROSS - _PAD, DOWN - _PAD - 7, which, quiet),
        ]


def _cut_marks() -> Iterator[Mark]:
    for line in range(4):
        for edge in (-_CUT - 2, 3 * DOWN + 2):
            yield Stroke(line * ACROSS, edge, 0, _CUT)
        for edge in (-_CUT - 2, 3 * ACROSS + 2):
            yield Stroke(edge, line * DOWN, _CUT)


def card_pages(campaign: Campaign, characters: list[Character], frame: Frame) -> Iterator[Group]:
    cards = chain.from_iterable(
        _cards(campaign, who, spell)
        for who in characters
        if who.casts
        for spell in known_spells(campaign, who, magic_of(who).held(who))
    )
    left, top, number = (frame.width - 3 * ACROSS) / 2, (frame.height - 3 * DOWN) / 2, 0
    while nine := list(islice(cards, 9)):
        number += 1
        placed = [Group(at % 3 * ACROSS, at // 3 * DOWN, card) for at, card in enumerate(nine)]
        edges = margins(frame, f"Page {number}", top + 3 * DOWN + 11, top - 22)
        yield Group(marks=[Group(left, top, [*placed, *_cut_marks()]), *edges])
