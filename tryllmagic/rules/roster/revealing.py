"""Showing an NPC to the players."""

from typing import Literal

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.model.effects import INVISIBLE


class Reveal(Personal):
    """Even one who is invisible, and who stays so: the party has some way to tell where they are."""

    do: Literal["reveal"] = "reveal"
    label = "revealing"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        if who.player:
            raise Refusal(f"{who.name} is a player's character.")
        effects = tuple(each.but(seen_through=each.condition == INVISIBLE) for each in who.effects)
        who = scene.put(who.but(visibility="revealed", effects=effects))
        still = ", though still invisible" * (INVISIBLE in who.conditions)
        scene.say(f"{who.name} is revealed to the players{still}.", who, secret=True)
