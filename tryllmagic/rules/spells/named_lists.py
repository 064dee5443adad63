"""Named lists of spells, such as "town" and "dungeon", and preparing one in one step."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.classes import class_level
from tryllmagic.rules.engine.odds import refusal_of, rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.magic.kind import Room
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Name, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import Copy
from tryllmagic.rules.spells.knowing import in_memory, way_of
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.memorizing import Forget, Memorize, minutes_to_memorize
from tryllmagic.rules.spells.reversing import chooses_reverse, find_way
from tryllmagic.rules.words import count, listing, span

MOST_LISTS = 50


def _find_list(who: Character, name: str) -> str:
    if found := next((each for each in who.spell_lists if fold(each) == fold(name)), None):
        return found
    raise Refusal(f"{who.name} has no list called {name}. There are: {listing(who.spell_lists) or 'none'}.")


def to_change(campaign: Campaign, who: Character, name: str) -> tuple[list[Copy], list[Copy]]:
    """What preparing a list would forget, and what it would memorize."""

    def plain(copy: Copy) -> tuple[str, bool]:
        return copy.spell, copy.reversed and chooses_reverse(campaign, who, library(campaign)[copy.spell])

    def beyond(copies: tuple[Copy, ...], others: tuple[Copy, ...]) -> list[Copy]:
        left, found = Counter(map(plain, others)), []
        for copy in reversed(copies):  # so that a spent copy is the one that stays
            left[plain(copy)] -= 1
            found += [copy] if left[plain(copy)] < 0 else []
        return found[::-1]

    wanted, had = who.spell_lists[name], in_memory(who)
    return beyond(had, wanted), beyond(wanted, had)


def minutes_to_prepare(campaign: Campaign, who: Character, name: str) -> int:
    return sum(minutes_to_memorize(library(campaign)[copy.spell]) for copy in to_change(campaign, who, name)[1])


def worth_preparing(campaign: Campaign, who: Character) -> list[str]:
    """The lists that differ from what is in memory."""
    return [name for name in who.spell_lists if any(to_change(campaign, who, name))]


def fit(campaign: Campaign, who: Character, copies: Sequence[Copy]) -> tuple[list[Room], str]:
    """How a list would fill an empty memory, and the first thing that would stand in its way."""
    kind, blank = magic_of(who), who.but(state="awake", until=None)
    for each in set(kind.held(who)):
        blank = kind.erase(blank, library(campaign)[each])
    alone = campaign.with_only(blank)
    steps = [_memorizing(who, copy) for copy in copies]
    refusal, forced = refusal_of(alone, *steps), rehearse(alone, *(step.but(overrule=True) for step in steps))
    filled = blank if isinstance(forced, Refusal) else forced.scene.find(who.id)
    return kind.rooms(campaign, filled), refusal.reason if refusal else ""


def _memorizing(who: Character, copy: Copy) -> Memorize:
    class_name = copy.class_name if class_level(who, copy.class_name) else None
    return Memorize(who=who.id, spell=copy.spell, reversed=copy.reversed, class_name=class_name)


class _ListAction(Personal):
    name: Name


class SaveList(_ListAction):
    """Of the spells given, or else of what is in memory now."""

    do: Literal["save_list"] = "save_list"
    label = "list of spells"

    spells: Annotated[tuple[str | Copy, ...], Field(max_length=500)] | None = None

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        if "memory" not in magic_of(who).features:
            raise Refusal(f"{who.name} does not memorize spells.")
        copies = in_memory(who) if self.spells is None else tuple(self._copy(scene, who, each) for each in self.spells)
        lists = {self.name if fold(name) == fold(self.name) else name: its for name, its in who.spell_lists.items()}
        if not copies or len(copies) > 500:
            raise Refusal("A list holds 1 to 500 spells.")
        if len(lists | {self.name: copies}) > MOST_LISTS:
            raise Refusal(f"Nobody keeps more than {MOST_LISTS} lists.")
        scene.put(who.but(spell_lists=lists | {self.name: copies}))
        scene.say(f"{who.name}'s list “{self.name}” holds {count(len(copies), 'spell')}.", who)

    @staticmethod
    def _copy(scene: Scene, who: Character, given: str | Copy) -> Copy:
        copy = Copy(spell=given) if isinstance(given, str) else given
        way = find_way(scene, who, copy.spell, copy.reversed)
        return copy.but(spell=way.spell.id, reversed=way.reversed)


class RemoveList(_ListAction):
    do: Literal["remove_list"] = "remove_list"
    label = "list removal"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        name = _find_list(who, self.name)
        scene.put(who.but(spell_lists={each: its for each, its in who.spell_lists.items() if each != name}))
        scene.say(f"{who.name} drops the list “{name}”.", who)


class PrepareList(_ListAction):
    """Only what differs is studied."""

    do: Literal["prepare_list"] = "prepare_list"
    label = "preparing"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        name, told = _find_list(who, self.name), len(scene.entries)
        (dropped, added), minutes = to_change(scene.campaign, who, name), minutes_to_prepare(scene.campaign, who, name)
        for copy in dropped:
            Forget(who=who.id, spell=copy.spell, reversed=copy.reversed).apply(scene)
        for copy in added:
            _memorizing(who, copy).apply(scene)
        scene.entries[told:] = [entry for entry in scene.entries[told:] if entry.get("secret")]  # the DM's overrulings
        studied = f": {listing(way_of(scene.campaign, copy).name for copy in added)}" if added else ""
        scene.say(f"{who.name} prepares “{name}”, which takes {span(minutes)}{studied}.", who)
