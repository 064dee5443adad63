"""An attack's dice, and an attack with no target."""

from typing import Literal, NamedTuple

from pydantic import Field

from tryllmagic.rules.character.attacks import Attack, attacks
from tryllmagic.rules.character.ending_effects import after_attacking
from tryllmagic.rules.character.figures import UNARMOURED
from tryllmagic.rules.character.inventory import without_item
from tryllmagic.rules.character.rolls.checks import Bonused, Need
from tryllmagic.rules.engine.dice import Dice, Roll, needed_on_d20
from tryllmagic.rules.engine.dice_text import DiceSum
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Scene
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Rating
from tryllmagic.rules.words import capital, listing, signed

TO_HIT, DAMAGE = "To hit", "Damage"  # the keys of their dice


def find_attack(campaign: Campaign, who: Character, name: str) -> Attack:
    every = attacks(campaign, who)
    if found := next((each for each in every if fold(each.name) == fold(name)), None):
        return found
    raise Refusal(f"{who.name} can attack with: {listing(each.name for each in every) or 'nothing that is equipped'}.")


class Blow(NamedTuple):
    """The damage of a hit. A backstab multiplies the weapon's own dice, and not what is added to them."""

    dice: DiceSum
    times: int
    bonus: int

    def __str__(self) -> str:
        if self.times == 1:
            return str(self.dice.plus(self.bonus))
        dice = f"({self.dice})" if self.dice.dice and self.dice.flat else self.dice
        return f"{dice}×{self.times}" + f"{self.bonus:+}" * bool(self.bonus)

    def _giving(self, rolled: int) -> int:
        """At least 1, unless the attack does no damage at all."""
        return max(min(1, self.dice.most), rolled * self.times + self.bonus)

    @property
    def least(self) -> int:
        return self._giving(self.dice.least)

    @property
    def most(self) -> int:
        return self._giving(self.dice.most)

    def roll(self, source: Dice) -> int:
        return self._giving(self.dice.roll(source, DAMAGE, minor=True))


class Swing(Bonused):
    """An attack, with or without a target."""

    attack: str = Field(validation_alias="with")
    spend: bool = False  # a piece of its ammunition

    def thac0(self, attack: Attack) -> int:
        return attack.thac0.value - self.added(attack.thac0)

    def need(self, attack: Attack, ac: int) -> Need:
        return Need(needed_on_d20(self.thac0(attack) - ac))

    def blow(self, attack: Attack, large: bool = False) -> Blow:
        times = max((each.times for each in self._held(attack.thac0)), default=1)
        bonus = attack.bonus.value + sum(each.bonus for each in self._held(attack.bonus))
        return Blow(attack.dice_large if large else attack.dice, times, bonus)

    def spend_shot(self, scene: Scene, who: Character, attack: Attack) -> str:
        if not self.spend:
            return ""
        if (shot := attack.ammunition) is None:
            raise Refusal(f"{who.name} carries no ammunition for {attack.name}.")
        scene.put(without_item(who, shot, 1))
        return f" {shot.name}: {shot.quantity - 1 or 'none'} left."


class Reach(NamedTuple):
    """What a d20 does."""

    hits: bool  # someone, at least
    words: str
    aside: str = ""  # for after the die's face


def any_target(thac0: int, face: int) -> Reach:
    """Where the armour class is not known."""
    if face in (1, 20):
        return Reach(True, "hits any AC") if face == 20 else Reach(False, "misses")
    if (ac := thac0 - face) > UNARMOURED:  # the figure stays, for a DM whose target is clumsy or hindered
        return Reach(False, f"misses even AC {UNARMOURED}", f", reaching only AC {ac}")
    return Reach(True, f"hits AC {signed(ac)}")


class RollAttack(Swing):
    """With no target: it tells the armour class that is hit, and the damage if so. A 1 misses, and a 20 hits."""

    do: Literal["roll_attack"] = "roll_attack"
    label = "roll"

    large: bool = False
    ac: Rating | None = None  # where the table knows it

    def reach(self, attack: Attack, face: int) -> Reach:
        if self.ac is None:
            return any_target(self.thac0(attack), face)
        hits = (need := self.need(attack, self.ac)).met_by(face)
        return Reach(hits, f"{'hits' if hits else 'misses'} AC {signed(self.ac)}", f", needing {need.target}")

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        attack = find_attack(scene.campaign, who, self.attack)
        self.check_when(attack.thac0, attack.bonus)
        who = after_attacking(scene, who)
        face, words = scene.dice.roll(Roll(TO_HIT, 20)), self._words(attack.thac0)
        hit, outcome, aside = self.reach(attack, face)
        text, headline = f"{who.name}'s {attack.name} {outcome} ({face}{aside}{words})", capital(outcome)
        if hit and (damage := (blow := self.blow(attack, self.large)).roll(scene.dice)):
            text += f", for {damage} damage" + f" ({blow})" * bool(blow.dice.dice)
            headline += f" for {damage}"
        text += f".{self.spend_shot(scene, who, attack)}"
        scene.say(text, who, tone="good" if hit else "warn", mark=outcome, secret=not attack.identified)
        scene.answer(headline)
        scene.ending = Ending(capital(outcome), "plain")
