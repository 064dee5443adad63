"""Memorizing and forgetting, and the time that study takes."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from tryllmagic.rules.engine.events import Studied
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.casting import SpellAction
from tryllmagic.rules.spells.knowing import find_spell, knows, why_unknown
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


class Memorize(SpellAction):
    do: Literal["memorize"] = "memorize"
    label = "memorizing"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        spell, kind = find_spell(scene, who, self.spell), magic_of(who)
        takes = span(minutes_to_memorize(spell))
        if "memory" in kind.features:
            scene.require(knows(scene.campaign, who, spell), why_unknown(who, spell))
        kind.memorize(scene, who, spell)
        scene.require(
            not scene.campaign.combatant(who.id),
            f"Memorizing {spell.name} takes {takes}, and {who.name} is in an encounter.",
        )
        scene.say(f"{who.name} memorizes {spell.name}, which takes {takes}.", who)
        scene.events.append(Studied(who.id, minutes_to_memorize(spell)))


class Forget(SpellAction):
    do: Literal["forget"] = "forget"
    label = "forgetting"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        spell = find_spell(scene, who, self.spell)
        magic_of(who).forget(scene, who, spell)
        scene.say(f"{who.name} forgets {spell.name}.", who)
        scene.events.append(Studied(who.id, 0))
