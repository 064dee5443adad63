"""Giving a creature the spells that its block lists, ready to cast."""

import re
from collections import Counter
from typing import NamedTuple

from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.scores import SURE_WISDOM
from tryllmagic.rules.magic.registry import kinds_for, with_magic
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import read_classes
from tryllmagic.rules.model.items import Power
from tryllmagic.rules.model.magic import Copy, Lesser, Xarraj
from tryllmagic.rules.model.spell import SpellList, SpellWay
from tryllmagic.rules.spells.knowing import knows, lists_of
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.slots import slots
from tryllmagic.rules.stat_blocks.blocks import Block
from tryllmagic.rules.stat_blocks.callings import classes_in
from tryllmagic.rules.stat_blocks.spells import read_spells

_CLASS_FOR: dict[SpellList, str] = {"wizard": "mage", "priest": "cleric"}
_MOST_SPELLS, _MOST_POWERS, _HIGHEST_LEVEL = 300, 50, 20


class Repertoire(NamedTuple):
    ready: list[SpellWay]
    book: list[SpellWay]
    unknown: list[str]


def _lists(campaign: Campaign, who: Character, block: Block) -> list[SpellList]:
    """The creature's own list first. For one with no class, that which holds more of the spells."""
    both: list[SpellList] = ["wizard", "priest"]
    text = ", ".join(each.value for each in block.all("spells", "spell_level"))
    own = lists_of(who) or [max(both, key=lambda one: len(read_spells(library(campaign), text, [one]).ways))]
    return [*own, *(each for each in both if each not in own)]


def repertoire(campaign: Campaign, who: Character, block: Block) -> Repertoire:
    found, fields = Repertoire([], [], []), block.all("spells", "book", "spell_level")
    usual = lists = _lists(campaign, who, block) if fields else []
    into = found.ready
    for each in fields:
        if each.key != "spell_level":
            into, label = found.book if each.key == "book" else found.ready, each.label.lower()
            priestly, wizardly = re.search("priest|cleric|druid", label), re.search("wizard|mag|book", label)
            lists = ["priest", "wizard"] if priestly else ["wizard", "priest"] if wizardly else usual
        listed = read_spells(library(campaign), each.value, lists)
        # One who casts from both lists has such a spell as Hold Person at the level under which it stands.
        level = re.search(r"\d", each.label) if each.key == "spell_level" and lists_of(who)[1:] else None
        into += (_at_level(campaign, way, int(level[0])) if level else way for way in listed.ways)
        found.unknown.extend(listed.unknown)
    return found._replace(ready=found.ready[:_MOST_SPELLS])


def _at_level(campaign: Campaign, way: SpellWay, level: int) -> SpellWay:
    twin = library(campaign).named("priest" if way.spell.caster == "wizard" else "wizard", way.spell.name)
    return way._replace(spell=twin) if twin and twin.level == level != way.spell.level else way


def _as_a_caster(campaign: Campaign, who: Character, block: Block, ways: list[SpellWay]) -> Character:
    """A monster casts as the class that its block names, or else at the least level that has such spells."""
    words = [*(str(each) for each in block.all("special", "spells")), *block.asides, *block.prose]
    said = re.search(r"(?i)\b(?:as|of) an? [^.;]{5,50}", " ".join(words))
    named = {read_classes(name)[0][0]: level for name, level in classes_in(said[0] if said else "").items()}
    caster = Counter(way.spell.caster for way in ways).most_common(1)[0][0]
    able, highest = who.but(intelligence=18, wisdom=18), max(way.spell.level for way in ways)
    fitting = (ClassLevel(name=_CLASS_FOR[caster], level=level) for level in range(1, _HIGHEST_LEVEL + 1))
    least = next((each for each in fitting if len(slots(campaign.rules, able, each)) >= highest), None)
    own = [ClassLevel(name=name, level=level) for name, level in named.items() if "lesser" in kinds_for(name)]
    added = own[:2] or [least or ClassLevel(name=_CLASS_FOR[caster], level=_HIGHEST_LEVEL)]
    return who.but(classes=(*who.classes, *added))


def _as_powers(ways: list[SpellWay]) -> tuple[Power, ...]:
    copies = Counter(way.key for way in ways)
    return tuple(
        Power(name=way.name, spell=None if way.reversed else way.spell.id, daily=min(99, copies[key]))
        for key, way in list({way.key: way for way in ways}.items())[:_MOST_POWERS]
    )


def with_spells(campaign: Campaign, who: Character, block: Block, spells: Repertoire, kind: str) -> Character:
    """All are ready, whatever the slots: what a block states wins. A class that casts nothing has them as powers."""
    ways = spells.ready + spells.book
    if ways and is_monster(who):
        who = _as_a_caster(campaign, who, block, ways)
    if "lesser" not in kinds_for(who.class_name):
        return who.but(powers=_as_powers(spells.ready))
    if "priest" in lists_of(who) and "wisdom" not in who.model_fields_set:
        who = who.but(wisdom=SURE_WISDOM)
    if "wizard" in lists_of(who) and "intelligence" not in who.model_fields_set:
        who = who.but(intelligence=max([who.intelligence, *(2 * way.spell.level for way in ways)]))
    who = with_magic(campaign, who, kind if kind in kinds_for(who.class_name) else "lesser")
    who = who.but(book=tuple(dict.fromkeys(way.spell.id for way in ways if not knows(campaign, who, way.spell))))
    turned = not campaign.rules.settings.reverse_when_casting
    copies = [(way.spell, Copy(spell=way.spell.id, reversed=way.reversed and turned)) for way in spells.ready]
    if who.prayers:
        who = who.but(prayers=who.prayers.but(ready=tuple(copy for s, copy in copies if s.caster == "priest")))
        copies = [(spell, copy) for spell, copy in copies if spell.caster == "wizard"]
    if isinstance(who.magic, Xarraj):
        return who.but(magic=who.magic.but(memorized=tuple(dict.fromkeys(spell.id for spell, _ in copies))))
    return who.but(magic=who.magic.but(ready=tuple(c for _, c in copies))) if isinstance(who.magic, Lesser) else who
