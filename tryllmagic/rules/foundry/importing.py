"""Taking in a character from Foundry, and later whatever has changed there.

Foundry knows nothing of what happens here, so the character keeps a mark of each part as it last arrived. A part that
still has that mark in a file stays as it has been played since.
"""

import zlib
from typing import Any, Literal, NamedTuple

from pydantic_core import to_json

from tryllmagic.rules.character.inventory import counted, resetting_gems, with_item, without_item
from tryllmagic.rules.character.wounds.health import with_hp
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.magic.registry import kinds_for, with_magic
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Details
from tryllmagic.rules.model.items import Item, ItemFacts
from tryllmagic.rules.model.magic import Copy, Lesser
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.model.traits import names
from tryllmagic.rules.roster.adding import enrol
from tryllmagic.rules.spells.library import Library, library
from tryllmagic.rules.spells.library_changes import keep_spells
from tryllmagic.rules.tryll.lesser import with_slots
from tryllmagic.rules.words import capital, count, listing, unused, value_in_words

Part = tuple[Literal["field", "item", "spell", "memory"], str]

_WITH_CLASSES = ("specialist", "no_hp_until", "hit_dice")
_FIELDS = ("classes", "max_hp", "hp", "typed", *(each for each in Details.model_fields if each not in _WITH_CLASSES))
_TITLES = {"": "memorized spells", "hp": "hit points", "typed": "typed figures"}
_QUOTED = 200


class Change(NamedTuple):
    part: Part
    what: str
    here: str
    there: str
    in_both: bool


def _parts(who: Character) -> dict[Part, Any]:
    """Without those that are empty."""
    parts: dict[Part, Any] = {("field", field): getattr(who, field) for field in _FIELDS}
    parts |= {("item", fold(item.dms_name)): item for item in who.items}
    parts |= {("spell", spell): True for spell in who.book}
    if isinstance(slots := who.prayers or who.magic, Lesser) and (slots.ready or slots.spent):
        parts["memory", ""] = slots.ready, slots.spent
    return {part: value for part, value in parts.items() if value or part == ("field", "hp")}


def _mark(value: Any) -> str:
    if isinstance(value, Item):
        # Validated, so that a weight of 1 is the same as it will be once saved.
        facts = ItemFacts.model_validate(value.model_dump(include=set(ItemFacts.model_fields)))
        value = facts.model_dump(exclude_defaults=True)
    elif isinstance(value, dict):
        value = sorted(value.items())
    return "" if value is None else f"{zlib.crc32(to_json(value)):08x}"


def _marks(who: Character) -> str:
    return " ".join([str(_changed_at(who)), *(_mark(part) + _mark(value) for part, value in _parts(who).items())])


def _changed_at(who: Character) -> int:
    """By Foundry's clock, which comes before the marks. 0 if it is not known."""
    first = who.from_foundry.partition(" ")[0]
    return int(first) if first.isdecimal() and len(first) < 20 else 0


def is_older(mine: Character, theirs: Character) -> bool:
    return 0 < _changed_at(theirs) < _changed_at(mine)


def counterpart(campaign: Campaign, arriving: Character) -> Character | None:
    """Who they are here, if they have been imported before. Many NPCs share a name, but players' characters do not."""
    namesake = campaign.named(arriving.name)
    same = namesake and namesake.from_foundry and namesake.player and arriving.player
    return campaign.character(arriving.id) or (namesake if same else None)


def _in_words(spells: Library, part: Part, value: Any) -> str:
    def listed(copies: tuple[Copy, ...]) -> str:
        return listing((spells[copy.spell].name for copy in copies), 30) or "none"

    match part:
        case _ if value is None:
            return "none"
        case "item", _:
            charges = "" if value.charges is None else f", {count(value.charges, 'charge')}"
            return f"{counted(value)}, {value.place}{charges}"
        case "spell", _:
            return "in the book"
        case "memory", _:
            return f"ready: {listed(value[0])}; spent: {listed(value[1])}"
        case _, "classes":
            return ", ".join(f"{each.name} {each.level} ({each.xp:,} xp)" for each in value)
        case _, "money":
            return coins_in_words(value)
    words = (
        listing(str(getattr(each, "name", each)) for each in value)
        if isinstance(value, tuple)
        else value_in_words(value)
    )
    return " ".join(words.split())[:_QUOTED]


def changes(campaign: Campaign, mine: Character, theirs: Character, new: tuple[Spell, ...]) -> list[Change]:
    """The parts that have changed in Foundry since they last arrived, and are otherwise here."""
    spells = Library((*campaign.spells, *new))
    last = {each[:8]: each[8:] for each in mine.from_foundry.split()[1:]}
    here, there, found = _parts(mine), _parts(theirs), []
    has_slots = isinstance(mine.prayers or mine.magic, Lesser) or not mine.casts
    for part in () if is_older(mine, theirs) else here | there:
        (kind, key), ours, its = part, here.get(part), there.get(part)
        was = last.get(_mark(part), "")
        if _mark(its) not in (was, _mark(ours)) and (kind != "memory" or has_slots):
            if kind in ("item", "spell"):
                what = (spells[key] if kind == "spell" else there.get(part) or here[part]).name
            else:
                what = _TITLES.get(key) or names(Character)[key].words
            now, then = (_in_words(spells, part, each) for each in (ours, its))
            found.append(Change(part, capital(what), now, then, in_both=_mark(ours) != was))
    return found


def _with_thing(scene: Scene, who: Character, mine: Item | None, theirs: Item | None) -> Character:
    if mine:
        who = without_item(who if theirs else resetting_gems(who, mine), mine, mine.quantity)
    if theirs is None:
        return who
    others = (each for each in scene.campaign.characters if each.id != who.id)
    taken = any(item.id == theirs.id for each in (who, *others) for item in each.items)
    return with_item(who, theirs.but(id=mine.id if mine else scene.identity() if taken else theirs.id))[0]


def _with_fields(scene: Scene, mine: Character, theirs: Character, fields: list[str]) -> Character:
    fields = [*fields, *_WITH_CLASSES] if "classes" in fields else fields
    taken = {field: getattr(theirs, field) for field in fields if field != "hp"}
    who = mine.but(**taken, hp=min(mine.hp, taken.get("max_hp", mine.max_hp)))
    if "classes" in fields:
        suits = mine.casts and mine.magic.kind in kinds_for(who.class_name)
        who = with_magic(scene.campaign, who, mine.magic.kind if suits else theirs.magic.kind)
    return with_hp(scene.rules, who, theirs.hp) if "hp" in fields else who


class ImportActor(Action):
    label = "import"

    character: Character
    spells: tuple[Spell, ...] = ()  # new to the library
    keep: Literal["mine", "theirs"] | None = None  # of what has changed in both

    def apply(self, scene: Scene) -> None:
        mine, theirs = counterpart(scene.campaign, self.character), self.character
        if mine and is_older(mine, theirs):
            return
        if self.spells:
            keep_spells(scene, list(self.spells))
            scene.say(f"The library gains {listing((spell.name for spell in self.spells), 6)}.")
        if mine is None:
            name = unused(theirs.name, (each.name for each in scene.campaign.characters))
            held = {item.id for each in scene.campaign.characters for item in each.items}
            items = tuple(item.but(id=scene.identity()) if item.id in held else item for item in theirs.items)
            scene.say(
                f"{name} joins from Foundry.",
                enrol(scene, theirs.but(name=name, items=items, from_foundry=_marks(theirs))),
            )
            return
        found = changes(scene.campaign, mine, theirs, ())
        if self.keep is None and (torn := [each.what for each in found if each.in_both]):
            raise Refusal(f"Changed both here and in Foundry: {listing(torn, 5)}. Choose which to keep.")
        taken = [each for each in found if not each.in_both or self.keep == "theirs"]
        who = self._with(scene, mine, [each.part for each in taken]).but(from_foundry=_marks(theirs))
        if who is not mine:
            what = listing(each.what for each in taken) or "nothing is taken"
            scene.say(f"{who.name} is brought up to date from Foundry: {what}.", scene.put(who))

    def _with(self, scene: Scene, mine: Character, parts: list[Part]) -> Character:
        here, there = _parts(mine), _parts(self.character)
        who = _with_fields(scene, mine, self.character, [key for kind, key in parts if kind == "field"])
        for part in parts:
            kind, key = part
            if kind == "item":
                who = _with_thing(scene, who, here.get(part), there.get(part))
            elif kind == "spell":
                who = who.but(book=(*who.book, key) if part in there else tuple(e for e in who.book if e != key))
            elif kind == "memory" and isinstance(slots := who.prayers or who.magic, Lesser):
                ready, spent = (self._for(scene, who, copies) for copies in there.get(part, ((), ())))
                who = with_slots(who, slots.but(ready=ready, spent=spent, forgotten=()))
        return who

    @staticmethod
    def _for(scene: Scene, who: Character, copies: tuple[Copy, ...]) -> tuple[Copy, ...]:
        """A mage who has taken another path here has slots only for prayers."""
        spells = library(scene.campaign)
        return tuple(copy for copy in copies if not who.prayers or spells[copy.spell].caster == "priest")
