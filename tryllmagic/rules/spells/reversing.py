"""A spell and its reverse: one entry in a book, and two things to cast."""

from collections import Counter
from collections.abc import Callable, Iterable

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay, spell_key
from tryllmagic.rules.spells.knowing import find_spell, known_spells, way_of
from tryllmagic.rules.spells.library import library


def reverses(spells: Iterable[Spell]) -> list[SpellWay]:
    """Those that have a name of their own."""
    return [SpellWay(spell, True) for spell in spells if spell.reversible and spell.reversed_name]


def _reverse_called(spells: Iterable[Spell], name: str) -> SpellWay | None:
    return next((way for way in reverses(spells) if spell_key("", way.name) == spell_key("", name)), None)


def chooses_reverse(campaign: Campaign, who: Character, spell: Spell) -> bool:
    """Whether the spell and its reverse are memorized apart."""
    return spell.reversible and magic_of(who).for_spell(spell).memorizes_reversed(campaign)


def as_memorized(campaign: Campaign, who: Character, way: SpellWay) -> SpellWay:
    return way if not way.reversed or chooses_reverse(campaign, who, way.spell) else SpellWay(way.spell)


def ready_and_spent(campaign: Campaign, who: Character) -> tuple[Counter[str], Counter[str]]:
    """The copies in memory, by the key of each spell or reverse."""
    kind = magic_of(who)
    ready, spent = (Counter(way_of(campaign, each).key for each in held(who)) for held in (kind.ready, kind.spent))
    return ready, spent


def find_way(
    scene: Scene, who: Character, name: str, backward: bool = False, prefer: Callable[[Spell], object] | None = None
) -> SpellWay:
    """A reverse is found by its own name, among the spells that the character knows."""
    try:
        return SpellWay(find_spell(scene, who, name, prefer), backward)
    except Refusal:
        if way := _reverse_called(known_spells(scene.campaign, who, magic_of(who).held(who)), name):
            return way
        raise


def way_named(campaign: Campaign, name: str, backward: bool = False) -> SpellWay:
    """By id, or on either list, the wizard's first; or a reverse by its own name."""
    spells = library(campaign)
    if spell := spells.on_either_list(name):
        if backward and not spell.reversible:
            raise Refusal(f"{spell.name} cannot be reversed.")
        return SpellWay(spell, backward)
    if way := _reverse_called(spells.spells, name):
        return way
    raise Refusal(f"There is no spell called {name}.")
