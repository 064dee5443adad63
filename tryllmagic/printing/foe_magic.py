"""What foes can cast or use in a fight, with what each does at their level."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tryllmagic.printing import stat_block
from tryllmagic.printing.layout.density import SNUG
from tryllmagic.printing.layout.page_flow import Cell, Strip, gap
from tryllmagic.printing.layout.tick_boxes import in_a_line, span_of
from tryllmagic.printing.sheet.spell_table import figures
from tryllmagic.rules.character.skills.powers import uses_left
from tryllmagic.rules.items.uses import Use, every_use
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.doing import does_of
from tryllmagic.rules.spells.formulas import for_level
from tryllmagic.rules.spells.knowing import casting_level, in_memory, known_spells, way_of
from tryllmagic.rules.spells.reversing import ready_and_spent, reverses
from tryllmagic.rules.words import count, ordinal

_SHARES = {"Spell": 0.165, "Cost": 0.075, "Does": 0.27, "Range": 0.065, "Duration": 0.09, "Casting": 0.065}
_SHARES |= {"Area": 0.175, "Save": 0.095}
_MOST_BOXES = 4


class Row(NamedTuple):
    cells: tuple[str, ...]
    left: int = 0
    most: int = 0


def _row(cells: dict[str, str], left: int = 0, most: int = 0) -> Row:
    return Row(tuple(cells.get(title, "") for title in _SHARES), left, most)


def _in_a_fight(way: SpellWay) -> bool:
    does = does_of(way)
    return bool(does.heal or does.damage or does.modifiers or does.condition or does.dispels)


def _from_the_pool(campaign: Campaign, who: Character) -> tuple[list[SpellWay], list[Spell]]:
    """Those that get a row, and those only named: a priest with a pool casts from whole spheres."""
    if not who.casts or "memory" in magic_of(who).features:
        return [], []
    known = known_spells(campaign, who)
    ways = sorted([*map(SpellWay, known), *reverses(known)], key=lambda way: way.spell.level)
    tabled = [way for way in ways if _in_a_fight(way) or (way.spell.id in who.book and not way.reversed)]
    return tabled, [spell for spell in known if SpellWay(spell) not in tabled]


def _spells(campaign: Campaign, who: Character) -> Iterator[Row]:
    kind = magic_of(who)
    ready, spent = ready_and_spent(campaign, who)
    held = {(way := way_of(campaign, copy)).key: way for copy in in_memory(who)}
    in_order = sorted(held.values(), key=lambda way: (way.spell.level, way.name))
    for way in (*in_order, *_from_the_pool(campaign, who)[0]):
        spell = way.spell
        cells = figures(way, casting_level(campaign, who, spell)) | {"Spell": way.name}
        if "points" in kind.for_spell(spell).features or not spell.level:
            yield _row(cells | {"Cost": kind.plain_cost(spell)})
        else:
            yield _row(cells | {"Cost": ordinal(spell.level)}, ready[way.key], ready[way.key] + spent[way.key])


def _use(campaign: Campaign, who: Character, use: Use) -> Row:
    item, power = use.item, use.power
    cells = figures(SpellWay(use.spell), use.level) if use.spell else {}
    does = "; ".join(dict.fromkeys(filter(None, [use.brief, power.note])))
    cells |= {"Spell": use._replace(item=item and item.but(name=item.dms_name)).title, "Does": does}
    cells |= {"Duration": for_level(use.duration, use.level)} | (
        {"Casting": ""} if item and item.kind != "scroll" else {}
    )
    if use.does.on_save != "none" and (use.does.save_against == "wand" or not use.spell):
        cells["Save"] = f"{use.does.on_save.title()}, {use.does.save_against or 'spell'}"
    if power.daily:
        return _row(cells | {"Cost": f"{power.daily} a day"}, uses_left(campaign, who, use.counted) or 0, power.daily)
    if item and item.kind in ("scroll", "potion") and item.charges is None:
        return _row(cells | {"Cost": item.kind}, *[int(item.kind == "scroll")] * 2)
    return _row(cells | {"Cost": count(power.charges, "charge") if power.charges else "at will"})


def rows(campaign: Campaign, who: Character) -> list[Row]:
    return [*_spells(campaign, who), *(_use(campaign, who, use) for use in every_use(campaign, who))]


def _boxes(row: Row) -> Cell:
    return f"{row.left}/{row.most}" if row.most > _MOST_BOXES else Strip(0, in_a_line(row.left, row.most, 0, SNUG.tick))


def table(campaign: Campaign, group: list[Character], width: float) -> list[Strip]:
    """Each of a group has a column of boxes, under their number."""
    own = [rows(campaign, who) for who in group]
    most = min(_MOST_BOXES, max((row.most for each in own for row in each), default=0))
    margins = [max(12, span_of(most, SNUG.tick) + 4)] * len(group) if most else []
    widths = [*margins, *(share * (width - sum(margins)) for share in _SHARES.values())]
    numbers = [last if (last := who.name.split()[-1]).isdecimal() else "1" for who in group] if group[1:] else [""]
    header = SNUG.header([*numbers[: len(margins)], "Spell or power", *list(_SHARES)[1:]], widths)
    lines = [SNUG.row([*map(_boxes, same[: len(margins)]), *same[0].cells], widths) for same in zip(*own, strict=True)]
    strips = [gap(3), header, *(replace(line, head=(header,)) for line in lines)] if lines else []
    also = stat_block.by_level(map(SpellWay, _from_the_pool(campaign, group[0])[1]))
    return strips + SNUG.led("Also granted", also, width)
