"""Damage, healing and wishes."""

from typing import Literal

from tryllmagic.rules.character.bestiary import at_no_hit_points
from tryllmagic.rules.character.wounds.health import tell_change_of_state, with_hp, with_maximum
from tryllmagic.rules.character.wounds.regeneration import LOWEST, how_to_finish, noting_the_wound, only_fells
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene, state_of
from tryllmagic.rules.model.base import Amount
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import ASLEEP
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.words import signed


def _change_hp(scene: Scene, who: Character, after: Character, text: str) -> None:
    scene.put(after)
    scene.say(f"{text}, and is at {signed(after.hp)} of {after.max_hp}.", who)
    tell_change_of_state(scene, who, after)


def wounded(rules: HouseRules, who: Character, damage: int, scarring: bool = False) -> Character:
    """Temporary hit points go first. Damage wakes a sleeper, and wears out what can bear only so much."""
    left, effects = damage, []
    for effect in who.effects if damage else ():
        soaked = min(left, effect.temp_hp)
        left -= soaked
        if effect.condition != ASLEEP and (effect.bears is None or damage <= effect.bears):
            bears = None if effect.bears is None else effect.bears - damage
            effects.append(effect.but(temp_hp=effect.temp_hp - soaked, bears=bears))
    if not damage:
        return who
    who = who.but(effects=tuple(effects))
    if left >= who.hp and only_fells(who, scarring):
        return who.but(hp=max(LOWEST, who.hp - left), state="unconscious" if who.state == "awake" else who.state)
    return with_hp(rules, who, who.hp - left)


def wound(scene: Scene, who: Character, damage: int, text: str, mark: str = "", scarring: bool = False) -> Character:
    """Damage from any source. `text` opens its journal line, and what is `scarring` does not regenerate."""
    after = scene.put(
        noting_the_wound(scene.campaign.minute, who, wounded(scene.rules, who, damage, scarring), scarring)
    )
    soaked = f" ({soak} from temporary hp)" if after.alive and (soak := who.temp_hp - after.temp_hp) else ""
    told = f"{text}{soaked}, and is at {signed(after.hp)} of {after.max_hp}."
    scene.say(told, who, tone="harm", mark=mark)
    kept = {effect.name for effect in after.effects}
    for effect in (each for each in who.effects if each.name not in kept and after.state != "dead"):
        scene.say(f"The damage ends {effect.name} on {who.name}.", who, tone="warn", mark=f"ends {effect.name}")
    tell_change_of_state(scene, who, after)
    if after.hp <= 0 < who.hp and (
        reminder := how_to_finish(who) if only_fells(who, scarring) else at_no_hit_points(who)
    ):
        scene.say(reminder, who, tone="warn", mark=reminder)
    if damage:
        scene.hurt(who)
    return after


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
        # Typed damage has no sort. On a troll that is down, it is the torch that the table puts to it.
        wound(scene, who, taken, f"{who.name} {'saves, ' * self.saved}takes {taken} damage", scarring=who.hp <= 0)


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
