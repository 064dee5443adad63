"""Which spells a character knows."""

from collections.abc import Iterable
from typing import NamedTuple

from tryllmagic.rules.character.calling import specialises
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Access, Character
from tryllmagic.rules.model.spell import Spell, SpellList
from tryllmagic.rules.spells.library import in_order, library
from tryllmagic.rules.spells.schools import barred, in_spheres, sphere_access
from tryllmagic.rules.spells.slots import slot_levels
from tryllmagic.rules.words import ordinal


def list_of(who: Character) -> SpellList:
    return "priest" if who.class_name == "cleric" else "wizard"


def learns(who: Character) -> bool:
    """A cleric is granted spells instead."""
    return list_of(who) == "wizard"


class _Grant(NamedTuple):
    """What a cleric knows without a book."""

    levels: frozenset[int] = frozenset()
    access: tuple[tuple[str, Access], ...] = ()

    def of(self, spells: Iterable[Spell]) -> list[Spell]:
        access = dict(self.access)
        return [
            s
            for s in spells
            if s.level in self.levels and s.caster == "priest" and not s.removed and in_spheres(access, s)
        ]


def _grant(campaign: Campaign, who: Character) -> _Grant:
    if who.class_name != "cleric" or not who.casts:
        return _Grant()
    every_level = who.magic.kind == "greater" and campaign.rules.settings.greater_clerics_know_all
    return _Grant(
        frozenset(range(10) if every_level else slot_levels(campaign.rules, who)), tuple(sphere_access(who).items())
    )


def granted_levels(campaign: Campaign, who: Character) -> frozenset[int]:
    return _grant(campaign, who).levels


def knows(campaign: Campaign, who: Character, spell: Spell) -> bool:
    return spell.id in who.book or bool(_grant(campaign, who).of([spell]))


def known_spells(campaign: Campaign, who: Character, held: tuple[str, ...] = ()) -> list[Spell]:
    """By level and name. `held` are spells in memory, which stay when the right to them has gone."""
    spells = library(campaign)
    own = {spell_id: spells[spell_id] for spell_id in (*who.book, *held)}
    if who.class_name == "cleric":
        if (grant := _grant(campaign, who)) not in spells.granted:
            spells.granted[grant] = grant.of(spells.priest_spells)
        granted = spells.granted[grant]
        if not own or (not who.book and len(grant.of(own.values())) == len(own)):
            return granted
        own |= {spell.id: spell for spell in granted}
    return sorted(own.values(), key=in_order)


def why_unknown(who: Character, spell: Spell) -> str:
    if who.class_name != "cleric" or spell.removed or (spell.book_only and not spell.spheres):
        return f"{spell.name} is not in {who.name}'s book."
    if not in_spheres(sphere_access(who), spell):
        return f"{spell.name} is outside {who.name}'s spheres."
    return f"{who.name} is not yet granted {ordinal(spell.level)}-level spells."


def find_spell(scene: Scene, who: Character, name: str) -> Spell:
    """A spell by id, or by name on the character's list."""
    if not who.casts:
        raise Refusal(f"{who.name} has no magic.")
    spells = library(scene.campaign)
    if spell := spells.by_id.get(name):
        return spell
    # The character's own come first: a removed spell may share its name with a newer one.
    wanted = fold(name)
    for spell_id in (*who.book, *magic_of(who).held(who)):
        if fold(spells[spell_id].name) == wanted:
            return spells[spell_id]
    caster = list_of(who)
    if (spell := spells.named(caster, name)) and not spell.removed:
        return spell
    raise Refusal(f"There is no {caster} spell called {name}.")


def is_barred(who: Character, spell: Spell) -> bool:
    return specialises(who) and barred(who, spell)


def barred_in_book(campaign: Campaign, who: Character) -> list[Spell]:
    return [spell for each in who.book if is_barred(who, spell := library(campaign)[each])]
