"""A spell and its reverse: one entry in a book, and two things to cast."""

from collections.abc import Iterable
from typing import NamedTuple

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, spell_key
from tryllmagic.rules.spells.knowing import find_spell, known_spells


class SpellWay(NamedTuple):
    """A spell, forward or reversed."""

    spell: Spell
    reversed: bool = False

    @property
    def name(self) -> str:
        return (self.spell.reversed_name or f"{self.spell.name} reversed") if self.reversed else self.spell.name

    @property
    def key(self) -> str:
        return self.spell.id + " reversed" * self.reversed


def reverses(spells: Iterable[Spell]) -> list[SpellWay]:
    """Those that have a name of their own."""
    return [SpellWay(spell, True) for spell in spells if spell.reversible and spell.reversed_name]


def find_way(scene: Scene, who: Character, name: str, backward: bool = False) -> SpellWay:
    """A reverse is found by its own name, among the spells that the character knows."""
    try:
        return SpellWay(find_spell(scene, who, name), backward)
    except Refusal:
        for way in reverses(known_spells(scene.campaign, who, magic_of(who).held(who))):
            if spell_key("", way.name) == spell_key("", name):
                return way
        raise
