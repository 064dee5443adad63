"""One block for like foes: their figures once, and boxes for each of them."""

from collections.abc import Iterator
from dataclasses import replace

from tryllmagic.printing import foe_magic, stat_block
from tryllmagic.printing.layout.density import SNUG
from tryllmagic.printing.layout.page_flow import (
    HEADING,
    Cell,
    Strip,
    gap,
    height_of,
    kept,
    led,
    paragraph,
    side_by_side,
    unbroken,
)
from tryllmagic.printing.layout.shapes import GREY, Mark, Stroke, Style, Words, right, shrunk, width_of
from tryllmagic.printing.layout.tick_boxes import span_of, ticks
from tryllmagic.printing.sheet.combat import attack_rows
from tryllmagic.printing.sheet.magic import risks_of
from tryllmagic.rules.afterwards.spoils import Lot, spoils
from tryllmagic.rules.character.attacks import attacks
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.figures import SHORT_SAVE_TITLES, figure
from tryllmagic.rules.character.skills.turning import turns_as
from tryllmagic.rules.effects.aim import group_of
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.items.changes import as_written
from tryllmagic.rules.items.in_brief import worth
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.tryll.draining import can_drain
from tryllmagic.rules.words import signed, times

_NAME, _ABOUT = Style(12, bold=True), Style(8, colour=GREY)
_GUTTER = 14.0
_MOST_CASTERS = 4  # in one block, where each has a column of boxes
_IN_THE_ROW = ("Size", "Morale", "Experience value", "Magic resistance")
_OPENING = 150.0  # so much of a long block stays with its name
_WHOLE = 330.0  # a block up to this height is never parted


def _figures(campaign: Campaign, who: Character) -> dict[str, str]:
    body, facts = as_it_fights(who), stat_block.creature_facts(campaign, who)
    return {
        "AC": str(figure(campaign, who, "ac")),
        "THAC0": str(figure(campaign, who, "thac0")),
        "Move": stat_block.moves(campaign, who),
        "Hit Dice" if is_monster(who) else "Level": body.hit_dice or str(who.level),
        **{title: str(figure(campaign, who, save)) for save, title in SHORT_SAVE_TITLES.items()},
        "Magic res.": facts.get("Magic resistance", "–"),
        "Morale": "–" if body.mindless else facts.get("Morale", "–"),
        "Size": facts.get("Size", "–"),
    }


def _traits(campaign: Campaign, who: Character, secrets: bool) -> dict[str, str]:
    facts = stat_block.creature_facts(campaign, who)
    bonuses = (str(each) for save in SHORT_SAVE_TITLES for each in figure(campaign, who, save).sometimes)
    return {title: text for title, text in facts.items() if title not in _IN_THE_ROW} | {
        "Special": as_it_fights(who).special,
        "Saves": ", ".join(dict.fromkeys(bonuses)),
        "Turns undead": f"at level {turns[0]}" if (turns := turns_as(who)) else "",
        "Skills": stat_block.skills(campaign, who),
        "Now": stat_block.state_of_affairs(campaign, who, secrets),
        "Effects, in these figures": stat_block.effects(campaign, who),
        "Known to players as": who.alias,
        "Notes": who.notes,
        "Secret": who.secret_notes,
    }


def alike(campaign: Campaign, foes: list[Character], secrets: bool) -> list[list[Character]]:
    """Those for whom all but the boxes would be printed the same."""
    groups: dict[object, list[Character]] = {}
    for who in foes:
        printed = (
            *_figures(campaign, who).values(),
            *_traits(campaign, who, secrets).values(),
            *foe_magic.rows(campaign, who),
        )
        fights = stat_block.attacks_in_brief(campaign, who), stat_block.subtitle(who), xp_for(campaign, who)
        groups.setdefault((group_of(who), fights, tuple(getattr(e, "cells", e) for e in printed)), []).append(who)
    sized = ((group, _MOST_CASTERS if foe_magic.rows(campaign, group[0]) else len(group)) for group in groups.values())
    return [group[at : at + most] for group, most in sized for at in range(0, len(group), most)]


def lots_in_words(campaign: Campaign, lots: list[Lot], whose: bool = False) -> str:
    told = []
    for lot in lots:
        thing, owner, facts = lot.thing, campaign.character(lot.holdings[0].owner), []
        name = f"{lot.quantity:,} {lot.name}" if lot.sort == "coins" else times(lot.name, lot.quantity)
        if isinstance(thing, Gem):
            facts = ["dust" if thing.destroyed else f"holds {thing.stored} of {thing.capacity}", worth(lot.value)]
        elif isinstance(thing, Item) and owner:
            name = stat_block.item_title(thing.but(quantity=1)) + name.removeprefix(lot.name)
            facts = [
                stat_block.written_in(campaign, as_written(campaign, owner, thing)) * (whose or lot.sort != "book")
            ]
        if whose and owner:
            facts.insert(0, f"{owner.name}'s" if len(lot.holdings) == 1 else "")
        told.append(name + f" ({'; '.join(filter(None, facts))})" * any(facts))
    return "; ".join(told)


def _title(campaign: Campaign, group: list[Character], width: float) -> list[Strip]:
    name, xp = together(group), f"{xp_for(campaign, group[0]):,} XP" + " each" * (len(group) > 1)
    room, about = width - width_of(xp, _ABOUT) - 10, stat_block.subtitle(group[0])
    style = shrunk(name, _NAME, room)
    after = width_of(name, style) + 8
    beside = after + width_of(about, _ABOUT) < room
    marks: list[Mark] = [Words(0, _NAME.size - style.size, name, style), Words(after, 4, about * beside, _ABOUT)]
    line = Strip(18, [*marks, right(width, 4, xp, _ABOUT), Stroke(0, 16.5, width, weight=0.8)])
    return [gap(12), line, *paragraph(about * (not beside), width, _ABOUT)]


def _vitals(figures: dict[str, str], width: float) -> list[Strip]:
    wanted = [
        max(width_of(title, SNUG.quiet), min(110, width_of(text, SNUG.figure))) for title, text in figures.items()
    ]
    widths = [each + (width - sum(wanted)) / len(wanted) for each in wanted]
    cells: list[Cell] = [(text, SNUG.figure) for text in figures.values()]
    return [SNUG.row([(title, SNUG.quiet) for title in figures], widths, rule=""), SNUG.row(cells, widths)]


def _counted(campaign: Campaign, who: Character) -> Iterator[tuple[str, int, int]]:
    """All but hit points that a pencil counts off: what it is, what is left, and the most."""
    kind = magic_of(who)
    if (pool := kind.pool(campaign, who)) and "points" in kind.features:
        yield pool.title, pool.points, pool.maximum
    yield from ((gem.name, gem.stored, gem.capacity) for gem in who.gems if not gem.destroyed)
    for item in (item for item in who.items if item.place != "stored"):
        if number := item.charges or item.quantity * (item.kind == "potion"):
            yield item.dms_name, number, number


def _boxes(counts: list[tuple[str, int, int]], width: float) -> Iterator[Strip]:
    """In as many columns as the longest allows."""
    label = min(130.0, max(width_of(name, SNUG.text) for name, _, _ in counts) + 6)
    number = max(width_of(signed(left), SNUG.bold) for _, left, _ in counts) + 5
    longest = label + number + span_of(-(-max(most for _, _, most in counts) // 5) * 5, SNUG.tick)
    columns = max(1, min(4, int((width + _GUTTER) / (longest + _GUTTER))))
    across = (width + _GUTTER) / columns

    def one(name: str, left: int, most: int) -> list[Strip]:
        words = [
            Words(0, 0, name, shrunk(name, SNUG.text, label - 4)),
            right(label + number - 5, 0, signed(left), SNUG.bold),
        ]
        first, *rest = ticks(left, most, across - _GUTTER + 1, SNUG.tick, label + number) or [Strip(0)]
        return [gap(2.5), Strip(max(first.height, SNUG.text.leading), [*words, *first.marks]), *rest]

    for at in range(0, len(counts), columns):
        yield side_by_side([(place * across, one(*each)) for place, each in enumerate(counts[at : at + columns])])


def _all_boxes(campaign: Campaign, group: list[Character], width: float) -> list[Strip]:
    if not group[1:]:
        who = group[0]
        return [*_boxes([("Hit points", who.hp, who.max_hp), *_counted(campaign, who)], width), gap(3)]
    others = [(f"{who.name}: {name}", left, most) for who in group for name, left, most in _counted(campaign, who)]
    strips = list(_boxes([(who.name, who.hp, who.max_hp) for who in group], width))
    return [*strips, *(_boxes(others, width) if others else ()), gap(3)]


def block(campaign: Campaign, group: list[Character], width: float, secrets: bool) -> list[Strip]:
    who = group[0]
    strips = [*_vitals(_figures(campaign, who), width), *_all_boxes(campaign, group, width)]
    if attacks(campaign, who):
        strips += attack_rows(campaign, who, width, SNUG, boxes=len(group) == 1)
    strips += foe_magic.table(campaign, group, width)
    things = {"Things" + ", in all" * (len(group) > 1): lots_in_words(campaign, spoils(campaign, group))}
    risks = risks_of(campaign, who) if "points" in magic_of(who).features or can_drain(who) else []
    for title, text in (_traits(campaign, who, secrets) | things).items():
        strips += unbroken(SNUG.led(title, text, width))
    if who.casts and risks:
        strips += unbroken([gap(2), *led(magic_of(who).title, " ".join(risks), width, SNUG.quiet)])
    again = Strip(14, [Words(0, 0, together(group), shrunk(together(group), HEADING, width))])
    strips = _title(campaign, group, width) + [replace(each, head=(again, *each.head)) for each in strips]
    held = len(strips) - 1
    if height_of(strips) > _WHOLE:
        held = next(at for at in range(len(strips)) if height_of(strips[: at + 1]) > _OPENING)
    return kept(strips[:held]) + strips[held:]
