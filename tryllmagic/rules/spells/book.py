"""Writing spells into a book, and learning them."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.spells.casting import SpellAction
from tryllmagic.rules.spells.knowing import find_spell, knows
from tryllmagic.rules.words import listing


class Scribe(Personal):
    do: Literal["scribe"] = "scribe"
    label = "scribing"
    spell: str | Annotated[tuple[str, ...], Field(min_length=1, max_length=50_000)]

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        names = (self.spell,) if isinstance(self.spell, str) else self.spell
        spells = {spell.id: spell.name for spell in (find_spell(scene, who, name) for name in names)}
        scene.put(who.but(book=tuple(dict.fromkeys((*who.book, *spells)))))
        scene.say(f"{who.name}'s book now holds {listing(spells.values())}.", who)


class Erase(SpellAction):
    do: Literal["erase"] = "erase"
    label = "erasing"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        spell = find_spell(scene, who, self.spell)
        if spell.id not in who.book:
            raise Refusal(f"{spell.name} is not in {who.name}'s book.")
        who = who.but(book=tuple(each for each in who.book if each != spell.id))
        scene.put(who if knows(scene.campaign, who, spell) else magic_of(who).erase(who, spell))
        scene.say(f"{spell.name} is struck from {who.name}'s book.", who)


class Learn(SpellAction):
    do: Literal["learn"] = "learn"
    label = "learning"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        spell = find_spell(scene, who, self.spell)
        if knows(scene.campaign, who, spell):
            raise Refusal(f"{who.name} already knows {spell.name}.")
        if magic_of(who).learn(scene, who, spell):
            failed = {each: level for each, level in who.failed_to_learn.items() if each != spell.id}
            scene.put(who.but(book=(*who.book, spell.id), failed_to_learn=failed))
