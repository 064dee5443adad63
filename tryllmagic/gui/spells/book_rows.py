"""Which rows a list of someone's spells has, and how they are told apart."""

from collections import Counter
from collections.abc import Sequence

from tryllmagic.gui.widgets.table.model import Cell
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.slots import casting_classes, casts_at


def with_reverses(spells: Sequence[Spell], reversed_ids: frozenset[str]) -> list[SpellWay]:
    """A reverse has a row under its spell."""
    return [SpellWay(spell, back) for spell in spells for back in (False, True) if not back or spell.id in reversed_ids]


def on_both_lists(spells: Sequence[Spell]) -> set[str]:
    return {name for name, times in Counter(spell.name for spell in spells).items() if times > 1}


def told_apart(way: SpellWay, twins: set[str]) -> str:
    return f"{way.name} ({way.spell.caster})" if way.spell.name in twins else way.name


def level_cell(spell: Spell, two_lists: bool) -> Cell:
    """W1 or P1, where it matters whose slot a spell takes."""
    if not two_lists:
        return Cell(str(spell.level))
    return Cell(f"{spell.caster[0].upper()}{spell.level}", why=f"A {spell.caster}'s spell of level {spell.level}.")


def one_level(campaign: Campaign, who: Character) -> int:
    """At which all their spells are cast; 0 where it differs by class."""
    levels = {max(1, casts_at(campaign.rules, each)) if each.level else 0 for each in casting_classes(who)}
    return levels.pop() if len(levels) == 1 else 0


def titled_at(level: int) -> str:
    return f"At level {level}" if level else "What it does"
