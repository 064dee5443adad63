"""A spell and its reverse: one entry in a book, and two things to cast."""

from collections.abc import Callable, Iterable

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay, spell_key
from tryllmagic.rules.spells.knowing import find_spell, known_spells


def reverses(spells: Iterable[Spell]) -> list[SpellWay]:
    """Those that have a name of their own."""
    return [SpellWay(spell, True) for spell in spells if spell.reversible and spell.reversed_name]


def find_way(
    scene: Scene, who: Character, name: str, backward: bool = False, prefer: Callable[[Spell], object] | None = None
) -> SpellWay:
    """A reverse is found by its own name, among the spells that the character knows."""
    try:
        return SpellWay(find_spell(scene, who, name, prefer), backward)
    except Refusal:
        for way in reverses(known_spells(scene.campaign, who, magic_of(who).held(who))):
            if spell_key("", way.name) == spell_key("", name):
                return way
        raise
