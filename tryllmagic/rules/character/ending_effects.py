"""Taking an effect off someone before its time."""

from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import INVISIBLE, SEEN, Effect


def without_effect(who: Character, effect: Effect) -> Character:
    return who.but(effects=tuple(each for each in who.effects if each.name != effect.name))


def seen_to_end(effect: Effect) -> str:
    """What the players are told, where it was on an NPC."""
    if effect.condition == INVISIBLE:
        return "{} appears."
    return f"{{}} is no longer {effect.condition}." if effect.condition in SEEN else ""


def end_effect(scene: Scene, who: Character, effect: Effect, how: str) -> Character:
    who = scene.put(without_effect(who, effect))
    scene.say(f"{effect.name} on {who.name} {how}.", who, tone="warn", mark=how, public=seen_to_end(effect))
    return who


def after_attacking(scene: Scene, who: Character) -> Character:
    """With a weapon or a spell, whether or not it hits."""
    for effect in who.effects:
        if effect.until_attack:
            who = end_effect(scene, who, effect, "ends with the attack")
    return who
