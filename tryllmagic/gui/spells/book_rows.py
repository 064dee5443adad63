"""Which rows a spellbook has, and what each is called."""

from collections import Counter
from collections.abc import Sequence

from tryllmagic.gui.spells.browser import worked
from tryllmagic.gui.widgets.table.model import Cell
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.knowing import casting_level


def chooses_reverse(campaign: Campaign, who: Character, spell: Spell) -> bool:
    """Whether the spell and its reverse are memorized apart."""
    return spell.reversible and magic_of(who).for_spell(spell).memorizes_reversed(campaign)


def as_memorized(campaign: Campaign, who: Character, way: SpellWay) -> SpellWay:
    return way if not way.reversed or chooses_reverse(campaign, who, way.spell) else SpellWay(way.spell)


def with_reverses(spells: Sequence[Spell], reversed_ids: frozenset[str]) -> list[SpellWay]:
    """A reverse has a row under its spell."""
    return [SpellWay(spell, back) for spell in spells for back in (False, True) if not back or spell.id in reversed_ids]


def on_both_lists(spells: Sequence[Spell]) -> set[str]:
    return {name for name, times in Counter(spell.name for spell in spells).items() if times > 1}


def told_apart(way: SpellWay, twins: set[str]) -> str:
    return f"{way.name} ({way.spell.caster})" if way.spell.name in twins else way.name


def as_cast_by(campaign: Campaign, who: Character, spell: Spell, formula: str) -> Cell:
    return worked(formula, casting_level(campaign, who, spell))
