"""An actor's spells: which of the library's they are, the book, and what is memorized."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tryllmagic.rules.engine.play import play
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import Copy
from tryllmagic.rules.model.spell import Spell, SpellFacts, SpellList, SpellWay
from tryllmagic.rules.spells.knowing import knows
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.library_changes import ImportSpells
from tryllmagic.rules.spells.names import loose_name
from tryllmagic.rules.spells.reversing import reverses
from tryllmagic.rules.words import count
from tryllmagic.storage.foundry.data import Data
from tryllmagic.storage.foundry.leftovers import Leftovers
from tryllmagic.storage.spell_lists import cells
from tryllmagic.storage.spell_lists.grid import grid_of
from tryllmagic.storage.spell_lists.reading import Choices, guess_columns, read_spells

_LISTS: dict[str, SpellList] = {"arcane": "wizard", "divine": "priest"}
_FIGURES = ("school", "sphere", "range", "durationText", "castingTime", "areaOfEffect", "save")
_ASIDE = re.compile(r"\s*(?:[(\[][^()\[\]]*[)\]]|\*+)")
_SCROLL = re.compile(r"(?i)^(?:spell )?scroll\b(?: of|\W+)?|\W+scroll\W*$")
_OWNER = re.compile(r"^\w+['’]s ")


class Written(NamedTuple):
    """A spell as the file has it."""

    name: str
    caster: SpellList | None
    level: int | None
    system: Data

    @property
    def key(self) -> tuple[str, SpellList | None]:
        return self.name, self.caster


class Slot(NamedTuple):
    spell: Written
    kind: str
    cast: bool


def is_scroll(item: Data) -> bool:
    return item.system["attributes.type"].word == "scroll"


def written_in(item: Data) -> Written:
    system, name = item.system, item["name"].name
    lists = cells.lists_in(system["type"].line)
    name = _SCROLL.sub("", name).strip() if is_scroll(item) else name
    return Written(name, lists[0] if lists else None, cells.level_in(system["level"].line), system)


def slots_of(system: Data, spells: list[Data]) -> Iterator[Slot]:
    """A slot may hold a copy of its spell, which for a priest is seldom among the items."""
    by_id = {each["_id"].line: each for each in spells if each["_id"].line}
    for kind, caster in _LISTS.items():
        for level, slots in system[f"spellInfo.memorization.{kind}"].pairs():
            for slot in slots:
                item = by_id.get(slot["id"].line) or slot["spellItem"]
                if name := slot["name"].name:
                    spell = Written(name, caster, cells.level_in(level), item.system)
                    yield Slot(spell, kind, bool(slot["cast"].flag))


def _other_names(name: str) -> set[str]:
    """Other editions drop the inventor, turn the words about, or make two spells of "Resist Fire/Resist Cold"."""
    bare = _OWNER.sub("", _ASIDE.sub("", name)).strip()
    parts = {bare, *bare.split("/"), bare.partition(" or ")[0]}
    return {loose_name(" ".join(sorted(part.lower().replace(",", " ").split()))) for part in parts if part.strip()}


def _as_record(spell: Written) -> dict[str, object]:
    system = spell.system
    figures: dict[str, object] = {key: system[key].line for key in _FIGURES}
    parts = [key for key, part in system["components"].pairs() if part.flag]
    figures |= {"type": spell.caster, "level": spell.level, "components": ", ".join(parts) or system["components"].line}
    return {"name": spell.name, "system": figures | {"reversible": system["reversible"].flag or None}}


class Spells:
    """Finds each spell in the library, which gains those that it lacks. None that it has is changed."""

    def __init__(self, campaign: Campaign, wanted: list[Written], left: Leftovers) -> None:
        self.campaign, self._left = campaign, left
        self._found: dict[tuple[str, SpellList | None], SpellWay | None] = {}
        lacking = {}
        for each in (each for each in wanted if each.name and each.key not in self._found):
            self._found[each.key] = self._in_library(each)
            if not self._found[each.key] and each.caster and each.level is not None:
                lacking[each.key] = each
                self._left.passage(each.name, each.system.for_the_dm, secret=True)
        if new := tuple(self._as_facts(list(lacking.values()))):
            self.campaign = play(campaign, ImportSpells(spells=new)).but(journal=campaign.journal)
        for (name, caster), each in lacking.items():
            spell = library(self.campaign).named(caster or "", cells.without_reversible(name)[0])
            self._found[each.key] = SpellWay(spell) if spell else None
        for facts in new:
            left.remark(
                facts.name, f"It joins the library, as a level {facts.level} {facts.caster} spell.", "A new spell"
            )

    def __getitem__(self, spell: Written) -> SpellWay | None:
        return self._found.get(spell.key)

    @cached_property
    def _by_other_name(self) -> dict[tuple[str, int, str], Spell]:
        spells = library(self.campaign).spells
        return {(each.caster, each.level, name): each for each in spells for name in _other_names(each.name)}

    @cached_property
    def _reverses(self) -> dict[tuple[str, str], SpellWay]:
        return {(way.spell.caster, loose_name(way.name)): way for way in reverses(library(self.campaign).spells)}

    def _in_library(self, each: Written) -> SpellWay | None:
        spells, name = library(self.campaign), cells.without_reversible(each.name)[0]
        for caster in [each.caster] if each.caster else _LISTS.values():
            if spell := spells.named(caster, name):
                if each.level not in (None, spell.level):
                    self._left.remark(each.name, f"It is of level {spell.level} here, not {each.level}.")
                return SpellWay(spell)
            if way := self._reverses.get((caster, loose_name(_ASIDE.sub("", name)))):
                return way
            for other in sorted(_other_names(name)):
                if spell := self._by_other_name.get((caster, each.level or 0, other)):
                    self._left.remark(each.name, f"It is taken for {spell.name}.")
                    return SpellWay(spell)
        return None

    def _as_facts(self, lacking: list[Written]) -> Iterator[SpellFacts]:
        """Read as the rows of a spell list are."""
        if lacking:
            grid = grid_of(json.dumps(list(map(_as_record, lacking))))
            texts = {id(row): each.system["description"].prose for row, each in zip(grid.rows, lacking, strict=True)}
            for reading in read_spells(grid, Choices(guess_columns(grid), keep_figures=True), library(self.campaign)):
                if reading.effect == "new" and reading.spell:
                    yield reading.spell.but(description=texts[id(reading.row)])


def with_spells(who: Character, spells: Spells, known: list[Written], slots: list[Slot], left: Leftovers) -> Character:
    """A book holds whatever the character is not granted."""
    campaign, book = spells.campaign, list[str]()
    copies: dict[bool, list[Copy]] = {False: [], True: []}
    for each in (*known, *(slot.spell for slot in slots)):
        if not (way := spells[each]) or not who.casts:
            left.note("Spells", each.name)
        elif not knows(campaign, who, way.spell):
            book.append(way.spell.id)
    for slot in slots:
        if way := spells[slot.spell]:
            copy = Copy(spell=way.spell.id, reversed=way.reversed)
            if way.spell.level or copy not in copies[False]:  # a cantrip is never spent
                copies[slot.cast and bool(way.spell.level)].append(copy)
    if not who.casts:
        return who
    who = who.but(book=tuple(dict.fromkeys(book)))
    who = who.but(magic=who.magic.but(ready=tuple(copies[False]), spent=tuple(copies[True])))
    for room in magic_of(who).rooms(campaign, who):
        if room.ready + room.held > room.size:
            how = f"All {room.ready + room.held} are kept, though there {'is' if room.size == 1 else 'are'} "
            left.remark(f"Memorized, {room.name}", f"{how}{count(room.size, 'slot')} here.")
    return who
