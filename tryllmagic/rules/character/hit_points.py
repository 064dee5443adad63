"""Damage, healing and wishes."""

from typing import Literal

from tryllmagic.rules.character.health import tell_change_of_state, with_hp, with_maximum
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene, state_of
from tryllmagic.rules.model.base import Amount
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import signed


def _change_hp(scene: Scene, who: Character, after: Character, text: str) -> None:
    scene.put(after)
    scene.say(f"{text}, and is at {signed(after.hp)} of {after.max_hp}.", who)
    tell_change_of_state(scene, who, after)


class Damage(Personal):
    do: Literal["damage"] = "damage"
    label = "damage"
    amount: Amount
    saved: bool = False  # for half

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        if who.state == "dead":
            raise Refusal(f"{who.name} is dead, and cannot be hurt.")
        taken = self.amount // 2 if self.saved else self.amount
        text = f"{who.name} {'saves, ' * self.saved}takes {taken} damage"
        _change_hp(scene, who, with_hp(scene.rules, who, who.hp - taken), text)
        if taken:
            scene.hurt(who)


class Heal(Personal):
    do: Literal["heal"] = "heal"
    label = "healing"
    amount: Amount

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        scene.require(who.alive, f"{who.name} is {state_of(who)}, and cannot be healed.")
        after = with_hp(scene.rules, who, who.hp + self.amount) if self.amount else who
        _change_hp(scene, who, after, f"{who.name} heals {after.hp - who.hp} hp")


class Wish(Personal):
    do: Literal["wish"] = "wish"
    label = "wish"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        after = with_maximum(who, who.max_hp + who.hp_lost).but(hp_lost=0)
        if who.state != "dead":
            after = with_hp(scene.rules, after, who.hp + who.hp_lost)
        _change_hp(scene, who, after, f"{who.name} regains the {who.hp_lost} hp lost for good by a wish")
