"""The top of a sheet: who it is, and the figures that are asked for most."""

from functools import partial

from tryllmagic.portraits import image_of
from tryllmagic.printing import stat_block
from tryllmagic.printing.layout.density import Density
from tryllmagic.printing.layout.page_flow import Strip, gap, paragraph, stacked
from tryllmagic.printing.layout.shapes import GREY, Box, Group, Mark, Picture, Style, centred, shrunk, width_of
from tryllmagic.printing.stat_block import moves
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.calling import trade
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.experience import progress
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.engine.figure import Figure
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import capital

TYPED, TYPED_MEANS = "*", "* typed, not worked out"
_ROUND, _APART = 4.0, 5.0


def marked(who: Character, its: Figure) -> str:
    """All of a monster's figures are stated, so that marks would say nothing."""
    return f"{its}{TYPED * (its.typed and not is_monster(who))}"


def _experience(campaign: Campaign, who: Character) -> str:
    parts = []
    for each in who.classes:
        needed = progress(campaign, who, each).needed
        whose, ahead = (
            f"{capital(trade(who, each))} " if who.classes[1:] else "",
            f", level {each.level + 1} at {needed:,}" if needed else "",
        )
        parts += [f"{whose}{each.xp:,} XP{ahead}"] if each.xp or needed else []
    return " · ".join(parts)


def _vitals(campaign: Campaign, who: Character) -> dict[str, str]:
    found = {
        "Armour class": marked(who, figure(campaign, who, "ac")),
        "THAC0": marked(who, figure(campaign, who, "thac0")),
        "Hit points": f"{who.max_hp:,}",
        "Move": moves(campaign, who, partial(marked, who)),
    }
    if is_monster(who):
        return found | {"Hit Dice": as_it_fights(who).hit_dice or str(who.level)}
    return found | {"System shock": marked(who, figure(campaign, who, "system_shock"))}


def _boxes(figures: dict[str, str], width: float, set_in: Density) -> Strip:
    across, pad = (width + _APART) / len(figures) - _APART, 1.5 + set_in.air
    label, large = Style(set_in.quiet.size), Style(set_in.size * 1.75, bold=True)
    down, marks = label.size + large.leading + 2 * pad, list[Mark]()
    for at, (title, value) in enumerate(figures.items()):
        x, fitted = at * (across + _APART), shrunk(value, large, across - 8)
        marks += [Box(x, 0, across, down, _ROUND), centred(x + across / 2, pad, title, label)]
        marks.append(centred(x + across / 2, pad + label.size + large.size - fitted.size, value, fitted))
    return Strip(down, marks)


def _portrait(who: Character, across: float, down: float) -> list[Mark]:
    image = image_of(who.portrait)
    if image.isNull():
        initial = Style(across / 2, bold=True)
        return [
            Box(0, 0, across, down, _ROUND),
            centred(across / 2, down / 2 - 0.64 * initial.size, who.name[0].upper(), initial),
        ]
    scale = min(across / image.width(), down / image.height())
    wide, tall = image.width() * scale, image.height() * scale
    x, y = (across - wide) / 2, (down - tall) / 2
    return [Picture(x, y, wide, tall, image), Box(x, y, wide, tall, 0)]


def masthead(campaign: Campaign, who: Character, width: float, set_in: Density) -> Strip:
    across = set_in.size * (9.5 if who.portrait else 7.5)
    width -= across + 10
    title = Style(round(set_in.size * 2.35, 1), bold=True)
    title = title if width_of(who.name, title) <= width else Style(13, bold=True)
    block = stacked(
        [
            gap(-0.25 * title.size),  # so that the capitals are level with the portrait
            *paragraph(who.name, width, title),
            *paragraph(stat_block.subtitle(who), width, Style(set_in.size + 1.2)),
            *paragraph(_experience(campaign, who), width, Style(set_in.size - 0.3, colour=GREY)),
            gap(2 + set_in.air),
            _boxes(_vitals(campaign, who), width, set_in),
        ]
    )
    return Strip(block.height, [Group(across + 10, 0, block.marks), *_portrait(who, across, block.height)])
