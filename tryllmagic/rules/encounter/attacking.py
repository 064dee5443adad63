"""Attacks on a target: one, or all those of a turn."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tryllmagic.rules.character.attacks import Attack
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.creature_kinds import LARGE
from tryllmagic.rules.character.defences import Harm
from tryllmagic.rules.character.ending_effects import after_attacking
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.inventory import wears_the_unknown
from tryllmagic.rules.character.rolls.attack_rolls import TO_HIT, Blow, Swing, find_attack
from tryllmagic.rules.character.rolls.checks import Need
from tryllmagic.rules.character.wounds.hit_points import wound
from tryllmagic.rules.effects.lasting import spend_uses, ward_of
from tryllmagic.rules.encounter.order import has_fallen
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.events import Attacked
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Ending, Scene, state_of
from tryllmagic.rules.model.base import Amount, Line
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import SURPRISED

_NAMELESS = r"[Aa]ttack( \d+)?"  # of a stat block that gives only the damage
_D20 = Roll(TO_HIT, 20)
_ON_THE_SURPRISED = 1  # to hit
MOST_ATTACKS = 2000


def why_not_fighting(who: Character) -> str:
    """Such as "fleeing" or "asleep"."""
    return who.routed if who.acts else state_of(who)


class Odds(NamedTuple):
    """What one attack needs against its target, and does on a hit."""

    need: Need
    blow: Blow
    ac: int


class AttackTarget(Swing):
    do: Literal["attack"] = "attack"
    label = "attack"

    target: str
    defence: Annotated[tuple[Line, ...], Field(max_length=20)] = ()  # as `when`, for the target's armour class
    die: int | None = None  # the d20, in place of `rolls`
    total: Amount | None = None  # the damage, as the table worked it out
    takes: Harm = "all"  # of the damage, for a target whom only some weapons hurt

    def odds(self, campaign: Campaign, attack: Attack, target: Character) -> Odds:
        """Raises a Refusal for a die that cannot be."""
        armour, blow = figure(campaign, target, "ac"), self.blow(attack, as_it_fights(target).size in LARGE)
        defending = self.model_copy(update={"when": self.defence, "bonus": 0})
        defending.check_when(armour)
        ac = armour.value - defending.added(armour)
        if self.die is not None:
            _D20.checked(self.die)
        if self.total is not None and not blow.least <= self.total <= blow.most:
            raise Refusal(f"{blow} cannot give {self.total:,}: it gives {blow.least} to {blow.most}.")
        return Odds(self.need(attack, ac + _ON_THE_SURPRISED * (SURPRISED in target.conditions)), blow, ac)

    def apply(self, scene: Scene) -> None:
        who, target, told = scene.find(self.who), scene.find(self.target), len(scene.entries)
        scene.require(who.fights, f"{who.name} is {why_not_fighting(who)}.")
        if target.state == "dead":
            raise Refusal(f"{target.name} is dead, and cannot be hurt.")
        attack = find_attack(scene.campaign, who, self.attack)
        self.check_when(attack.thac0, attack.bonus)
        need, blow, _ = self.odds(scene.campaign, attack, target)
        who = after_attacking(scene, who)
        face = self.die or scene.dice.roll(_D20._replace(cuts=(need.target - 1,)))
        hit, ward = need.met_by(face), ward_of(target)
        outcome = "hits" if hit else "misses"
        weapon = f" with {attack.name}" * (not re.fullmatch(_NAMELESS, attack.name))
        discreet = all(map(scene.campaign.with_players, (who, target))) and wears_the_unknown(target)
        text = f"{who.name} {outcome} {target.name}{weapon} ({face}{f', needing {need.target}' * (not discreet)})."
        stopped = f" {ward.name} stops it." if ward else " It does no harm." * (self.takes == "nothing")
        text += stopped * hit + self.spend_shot(scene, who, attack)
        _tell(scene, text, who, outcome, target, secret=not attack.identified)
        scene.ending = Ending(outcome.title())
        if combatant := scene.campaign.combatant(who.id):
            scene.put_combatant(combatant.but(target=target.id))
        target, damage = scene.find(target.id), 0 if hit else None
        if ward:
            spend_uses(scene, target, ward, 1)
        elif hit and self.takes != "nothing":
            damage = blow.roll(scene.dice) if self.total is None else self.total
            damage //= 2 if self.takes == "half" else 1
            wound(scene, target, damage, f"{target.name} takes {damage} damage" + " (halved)" * (self.takes == "half"))
        scene.events.append(Attacked(who.id, attack.name, target.id, face, damage, tuple(scene.entries[told:])))


def _tell(scene: Scene, text: str, who: Character, outcome: str, target: Character, secret: bool) -> None:
    """Players see who hits whom, and not what an NPC needs or is hit on."""
    theirs = scene.campaign.with_players
    if theirs(who) == theirs(target):
        scene.say(text, who, target, secret=secret)
    elif theirs(who):
        scene.say(text, target, who, secret=secret, public=f"{who.name} {outcome} {{}}.")
    else:
        scene.say(text, who, target, secret=secret, public=f"{{}} {outcome} {target.name}.")


class Volley(Action):
    """Attacks in turn. Those meant for someone whom an earlier one has felled are not made."""

    do: Literal["attacks"] = "attacks"
    label = "attack"
    attacks: Annotated[tuple[AttackTarget, ...], Field(min_length=1, max_length=MOST_ATTACKS)]

    def apply(self, scene: Scene) -> None:
        before = scene.campaign
        if any(each.rolls for each in self.attacks):
            raise Refusal("Give each attack's dice as “die” and “total”, or all of them as the whole action's “rolls”.")
        for each in self.attacks:
            now = [scene.find(each.who), scene.find(each.target)]
            if all(not has_fallen(who) or who.state == (before.character(who.id) or who).state for who in now):
                each.apply(scene)
