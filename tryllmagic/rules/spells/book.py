"""Writing spells into a book, and learning them."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.inventory import find_item, one_of, without_spell
from tryllmagic.rules.engine.events import Copied
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.casting import SpellAction
from tryllmagic.rules.spells.knowing import find_spell, knows
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.slots import casting_classes
from tryllmagic.rules.words import listing

COPYING_DAYS_A_LEVEL = 1  # up to two, as the DM rules


def find_to_write(scene: Scene, who: Character, name: str) -> Spell:
    """Of two spells with one name, a book takes the wizard's."""
    return find_spell(scene, who, name, lambda spell: spell.caster == "wizard")


class Scribe(Personal):
    do: Literal["scribe"] = "scribe"
    label = "scribing"
    spell: str | Annotated[tuple[str, ...], Field(min_length=1, max_length=50_000)]

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        names = (self.spell,) if isinstance(self.spell, str) else self.spell
        spells = {spell.id: spell.name for spell in (find_to_write(scene, who, name) for name in names)}
        scene.put(who.but(book=tuple(dict.fromkeys((*who.book, *spells)))))
        scene.say(f"{who.name}'s book now holds {listing(spells.values())}.", who)


class Erase(SpellAction):
    do: Literal["erase"] = "erase"
    label = "erasing"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        spell = find_spell(scene, who, self.spell, lambda spell: spell.id in who.book)
        if spell.id not in who.book:
            raise Refusal(f"{spell.name} is not in {who.name}'s book.")
        who = who.but(book=tuple(each for each in who.book if each != spell.id))
        scene.put(who if knows(scene.campaign, who, spell) else magic_of(who).erase(who, spell))
        scene.say(f"{spell.name} is struck from {who.name}'s book.", who)


def unlearned_in(campaign: Campaign, who: Character, item: Item) -> list[Spell]:
    """The spells in a scroll or a book that this character could try to learn."""
    held = dict.fromkeys(item.spells if who.casts and casting_classes(who, "wizard") else ())
    spells = (library(campaign).by_id.get(each) for each in held)
    return [spell for spell in spells if spell and spell.caster == "wizard" and not knows(campaign, who, spell)]


class Learn(SpellAction):
    """From a scroll, the spell is used up whether it is learned or not."""

    do: Literal["learn"] = "learn"
    label = "learning"

    source: str | None = Field(default=None, validation_alias="from")  # a scroll or a book among the learner's things

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        spell, source = find_to_write(scene, who, self.spell), find_item(who, self.source) if self.source else None
        if knows(scene.campaign, who, spell):
            raise Refusal(f"{who.name} already knows {spell.name}.")
        if source and spell.id not in source.spells:
            raise Refusal(f"{source.name} does not hold {spell.name}.")
        if magic_of(who).learn(scene, who, spell):
            failed = {each: level for each, level in who.failed_to_learn.items() if each != spell.id}
            scene.put(who.but(book=(*who.book, spell.id), failed_to_learn=failed))
            scene.events += [Copied(who.id, max(1, spell.level) * COPYING_DAYS_A_LEVEL)] if source else []
        if source and source.kind != "book":
            scene.put(without_spell(*one_of(scene.find(who.id), source, scene.identity), spell.id))
            scene.say(f"{spell.name} fades from {who.name}'s {source.name}.", who)
