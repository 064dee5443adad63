"""One attack on one target."""

from typing import Literal

from pydantic import Field

from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.checks import TO_HIT, RollAttack, find_attack
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.hit_points import wound
from tryllmagic.rules.effects.lasting import spend_uses, ward_of
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene, state_of
from tryllmagic.rules.model.base import Amount

_LARGE = ("L", "H", "G")


class AttackTarget(Personal):
    do: Literal["attack"] = "attack"
    label = "attack"

    target: str
    attack: str = Field(validation_alias="with")
    total: Amount | None = None  # the damage, as the table worked it out

    def apply(self, scene: Scene) -> None:
        who, target = scene.find(self.who), scene.find(self.target)
        scene.require(who.acts, f"{who.name} is {state_of(who)}.")
        if target.state == "dead":
            raise Refusal(f"{target.name} is dead, and cannot be hurt.")
        attack = find_attack(scene.campaign, who, self.attack)
        swing = RollAttack(who=who.id, attack=attack.name, large=as_it_fights(target).size in _LARGE)
        blow, need = swing.blow(attack), swing.need(attack, figure(scene.campaign, target, "ac").value)
        least, most = (max(min(1, blow.dice.most), each + blow.bonus) for each in (blow.dice.least, blow.dice.most))
        if self.total is not None and not least <= self.total <= most:
            raise Refusal(f"{blow} cannot give {self.total:,}: it gives {least} to {most}.")
        face = scene.dice.roll(Roll(TO_HIT, 20, (need.target - 1,)))
        hit, ward = need.met_by(face), ward_of(target)
        outcome = "hits" if hit else "misses"
        text = f"{who.name} {outcome} {target.name} with {attack.name} ({face}, needing {need.target})."
        secret = attack.item is not None and not attack.item.identified
        scene.say(text + (f" {ward.name} stops it." if hit and ward else ""), who, target, secret=secret)
        scene.ending = Ending(outcome.title())
        if ward:
            spend_uses(scene, target, ward, 1)
        elif hit:
            damage = blow.roll(scene.dice) if self.total is None else self.total
            wound(scene, target, damage, f"{target.name} takes {damage} damage")
