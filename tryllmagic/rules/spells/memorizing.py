"""Memorizing and forgetting, and the time that study takes."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from tryllmagic.rules.engine.events import Studied
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.kind import SLOT_LOST
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Name
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import read_classes
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.casting import SpellAction, require_class_in_use
from tryllmagic.rules.spells.knowing import knows, why_unknown
from tryllmagic.rules.spells.reversing import find_way
from tryllmagic.rules.spells.slots import casting_classes, casting_of
from tryllmagic.rules.words import span

MINUTES_TO_MEMORIZE_A_LEVEL = 10


def minutes_to_memorize(spell: Spell) -> int:
    return spell.level * MINUTES_TO_MEMORIZE_A_LEVEL


def study_time(studies: Iterable[Studied]) -> int:
    """Several people study at once."""
    minutes = Counter[str]()
    for study in studies:
        minutes[study.who] += study.minutes
    return max(minutes.values(), default=0)


def has_room(scene: Scene, who: Character, spell: Spell) -> bool:
    rehearsal = Scene(scene.campaign, scene.dice)
    try:
        magic_of(who).memorize(rehearsal, who, SpellWay(spell))
    except Refusal:
        return False
    return knows(scene.campaign, who, spell)


class Memorize(SpellAction):
    do: Literal["memorize"] = "memorize"
    label = "memorizing"

    reversed: bool = False
    class_name: Name | None = Field(default=None, validation_alias="class")  # whose slot, where several could serve

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        wanted = read_classes(self.class_name)[0][0] if self.class_name else ""
        lists = [casting_of(each).list for each in casting_classes(who) if each.name == wanted]
        if wanted and not lists:
            raise Refusal(f"{who.name} does not cast as a {wanted}.")

        def fits(spell: Spell) -> bool:
            return spell.caster in lists if lists else bool(who.classes[1:]) and has_room(scene, who, spell)

        way, kind = find_way(scene, who, self.spell, self.reversed, fits), magic_of(who)
        way = way._replace(reversed=way.reversed and kind.for_spell(way.spell).memorizes_reversed(scene.campaign))
        spell, minutes = way.spell, minutes_to_memorize(way.spell)
        if "memory" in kind.features:
            scene.require(knows(scene.campaign, who, spell), why_unknown(who, spell))
            scene.require(spell.reversible or not way.reversed, f"{spell.name} cannot be reversed.")
            require_class_in_use(scene, who, spell)
        kind.memorize(scene, who, way, wanted)
        scene.require(
            not scene.campaign.combatant(who.id),
            f"Memorizing {way.name} takes {span(minutes)}, and {who.name} is in an encounter.",
        )
        scene.say(f"{who.name} memorizes {way.name}, which takes {span(minutes)}.", who)
        scene.events.append(Studied(who.id, minutes))


class Forget(SpellAction):
    do: Literal["forget"] = "forget"
    label = "forgetting"

    reversed: bool = False

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        way = find_way(scene, who, self.spell, self.reversed)
        lost = magic_of(who).forgetting_loses_slot(scene.campaign, who, way)
        magic_of(who).forget(scene, who, way)
        scene.say(f"{who.name} forgets {way.name}{f', and {SLOT_LOST}' * lost}.", who)
        scene.events.append(Studied(who.id, 0))
