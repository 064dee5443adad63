"""Rolling for someone: a save, a score, a skill, an attack or turning. And any dice at all."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tryllmagic.rules.character import proficiencies, rogue_skills, turning
from tryllmagic.rules.character.attacks import Attack, attacks
from tryllmagic.rules.character.classes import is_monster, usable, why_dormant
from tryllmagic.rules.character.figures import SAVE_TITLES, figure
from tryllmagic.rules.character.scores import look_up, named, score
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.dice_text import EXAMPLE, dice_of, read_dice
from tryllmagic.rules.engine.figure import Figure, Part
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Ending, Personal, Scene
from tryllmagic.rules.model.base import Line, Tone, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import ABILITIES, Ability
from tryllmagic.rules.words import capital, listing, signed, with_sign

Group = Literal["save", "score", "skill", "attack"]


class Rollable(NamedTuple):
    """Something on a sheet that can be rolled."""

    group: Group
    key: str  # what `check` and `roll_attack` are given
    title: str
    figure: Figure
    sides: int = 20

    @property
    def rolls_high(self) -> bool:
        return self.group in ("save", "attack")


def rollables(campaign: Campaign, who: Character) -> list[Rollable]:
    rules = campaign.rules
    found = [Rollable("save", save, title, figure(campaign, who, save)) for save, title in SAVE_TITLES.items()]
    for ability in ABILITIES:
        check = Figure(f"a {ability.title()} check of", (Part(score(who, ability), named(who, ability)),))
        found.append(Rollable("score", ability, ability.title(), check))
    feats: list[tuple[str, str, Ability, str, int]] = [
        ("open_doors", "Open doors", "strength", "doors", 20),
        ("bend_bars", "Bend bars", "strength", "bars", 100),
        ("resurrection", "Resurrection", "constitution", "resurrection", 100),
    ]
    for key, title, ability, column, sides in [] if is_monster(who) else feats:
        part = Part(look_up(rules, who, ability, column), named(who, ability))
        found.append(Rollable("score", key, title, Figure(title.lower(), (part,), "%" * (sides == 100)), sides))
    found.append(Rollable("score", "system_shock", "System shock", figure(campaign, who, "system_shock"), 100))
    if (resistance := figure(campaign, who, "magic_resistance")).value:
        found.append(Rollable("score", "magic_resistance", "Magic resistance", resistance, 100))
    for skill in rogue_skills.skills_of(rules, who):
        found.append(Rollable("skill", skill, rogue_skills.TITLES[skill], figure(campaign, who, skill), 100))
    found += [Rollable("skill", name, name, its) for name, its in proficiencies.checks(who).items() if its]
    return found + [Rollable("attack", each.name, each.name, each.thac0) for each in attacks(campaign, who)]


class _Bonused(Personal):
    bonus: Annotated[int, Field(ge=-99, le=99)] = 0  # plus is better
    when: Annotated[tuple[Line, ...], Field(max_length=20)] = ()  # which of its bonuses that hold only sometimes do now

    def _bonus(self, its: Figure) -> tuple[int, str]:
        offered = {fold(each.when) for each in its.sometimes}
        if unknown := [each for each in self.when if fold(each) not in offered]:
            raise Refusal(
                f"There is no bonus {unknown[0]}. There are: {listing(e.when for e in its.sometimes) or 'none'}."
            )
        held = [each for each in its.sometimes if fold(each.when) in map(fold, self.when)]
        words = [*map(str, held), *[with_sign(self.bonus)] * bool(self.bonus)]
        return sum(each.bonus for each in held) + self.bonus, "".join(f", {each}" for each in words)


class RollCheck(_Bonused):
    """A save is made on reaching its figure, and all else at or under it. No die passes or fails by itself."""

    do: Literal["check"] = "check"
    label = "roll"

    what: str

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        every = [each for each in rollables(scene.campaign, who) if each.group != "attack"]
        its = next((each for each in every if fold(self.what) in (fold(each.key), fold(each.title))), None)
        if its is None:
            raise Refusal(f"{who.name} can roll: {', '.join(each.key for each in every)}.")
        bonus, words = self._bonus(its.figure)
        target = its.figure.value + (-bonus if its.rolls_high else bonus)
        face = scene.dice.roll(Roll(its.title, its.sides, (target - its.rolls_high,)))
        passed = face >= target if its.rolls_high else face <= target
        if its.rolls_high:
            outcome, what = "saves" if passed else "fails to save", f"against {its.title.lower()}"
        else:
            outcome, what = "succeeds" if passed else "fails", f"at {its.title}"
        needing = f"needing {signed(target)}{'' if its.rolls_high else ' or less'}"
        tone: Tone = "good" if passed else "warn"
        scene.say(f"{who.name} {outcome} {what} ({face}, {needing}{words}).", who, tone=tone, mark=outcome)
        scene.answer(passed)
        scene.ending = Ending(capital(outcome), tone)


def find_attack(campaign: Campaign, who: Character, name: str) -> Attack:
    every = attacks(campaign, who)
    if found := next((each for each in every if fold(each.name) == fold(name)), None):
        return found
    raise Refusal(f"{who.name} can attack with: {listing(each.name for each in every) or 'nothing that is equipped'}.")


class RollAttack(_Bonused):
    """With no target: it tells the armour class that is hit, and the damage if so."""

    do: Literal["roll_attack"] = "roll_attack"
    label = "roll"

    attack: str = Field(validation_alias="with")
    large: bool = False

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        attack = find_attack(scene.campaign, who, self.attack)
        bonus, words = self._bonus(attack.thac0)
        face = scene.dice.roll(Roll("To hit", 20))
        hits = {1: "misses", 20: "hits any AC"}.get(face, f"hits AC {signed(attack.thac0.value - bonus - face)}")
        dice, damage = attack.damage_large if self.large else attack.damage, ""
        if face > 1:
            damage = f", for {dice.told(max(min(1, dice.most), dice.roll(scene.dice, 'Damage', minor=True)))} damage"
        text = f"{who.name}'s {attack.name} {hits} ({face}{words}){damage}."
        unknown = any(item and not item.identified for item in (attack.item, attack.ammunition))
        scene.say(text, who, tone="good" if face > 1 else "warn", mark=hits, secret=unknown)
        scene.answer()
        scene.ending = Ending(capital(hits), "plain")


class TurnUndead(Personal):
    do: Literal["turn_undead"] = "turn_undead"
    label = "turning"

    undead: str | None = None  # a row of the table, or a character. With none, it tells the strongest that would turn

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        if (gift := turning.turns_as(who)) is None:
            raise Refusal(f"{who.name} cannot turn the undead.")
        scene.require(gift[1] in usable(who), why_dormant(who, gift[1]))
        needs, foe = turning.needed(scene.rules, who), scene.campaign.named(self.undead or "")
        if self.undead:
            row = turning.row_of(foe) if foe else turning.row_named(self.undead)
            if row is None:
                raise Refusal(f"{foe.name if foe else self.undead} is not undead, or is not in the table.")
            scene.require(row in needs, f"{who.name} cannot yet turn {row}.")
            needs = {row: needs.get(row, 20)}
        rolled = max(needs.values(), default=0) > 0
        face = scene.dice.roll(Roll("Turning", 20, tuple(need - 1 for need in needs.values()))) if rolled else 0
        beaten, die = [row for row, need in needs.items() if face >= need], f" (d20: {face})" * rolled
        if beaten:
            need, number = needs[beaten[-1]], dice_of(turning.AFFECTED).roll(scene.dice, "Undead affected", minor=True)
            verb = "destroys" if need <= turning.DESTROYS else "turns"
            if need == turning.DESTROYS_MORE:
                number += dice_of(turning.MORE_DESTROYED).roll(scene.dice, "More destroyed", minor=True)
            what = beaten[-1] + " or weaker" * (len(beaten) > 1)
            scene.say(f"{who.name} {verb} up to {number} undead: {what}{die}.", who, tone="good", mark=verb)
            scene.ending = Ending(f"{capital(verb)}: {what}", "good")
        else:
            scene.say(f"{who.name} fails to turn the undead{die}.", who, tone="warn", mark="fails")
            scene.ending = Ending("Fails", "warn")
        scene.answer(bool(beaten))


class RollDice(Action):
    do: Literal["roll"] = "roll"
    label = "roll"

    dice: Line
    who: str | None = None

    def apply(self, scene: Scene) -> None:
        if (dice := read_dice(self.dice)) is None or not dice.dice:
            raise Refusal(EXAMPLE)
        total, about = dice.roll(scene.dice, str(dice), minor=True), [scene.find(self.who)] if self.who else []
        opening = f"{about[0].name} rolls" if about else "The dice give"
        scene.say(f"{opening} {dice.told(total)}.", *about, tone="magic", mark=f" {signed(total)} ")
        scene.answer()
