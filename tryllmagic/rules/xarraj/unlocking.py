from typing import Literal

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import Xarraj
from tryllmagic.rules.spells.knowing import find_spell


def locked(who: Character) -> dict[str, int]:
    return who.magic.locks if isinstance(who.magic, Xarraj) else {}


class Unlock(Personal):
    """The DM ends a feedback lock early."""

    do: Literal["unlock"] = "unlock"
    label = "unlocking"
    spell: str

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        spell = find_spell(scene, who, self.spell)
        if spell.id not in locked(who):
            raise Refusal(f"{spell.name} is not locked for {who.name}.")
        locks = {each: safe for each, safe in locked(who).items() if each != spell.id}
        scene.put(who.but(magic=who.magic.but(locks=locks)))
        scene.say(f"The DM rules that {who.name}'s {spell.name} is safe again.", who)
