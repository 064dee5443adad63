"""Starting and ending encounters, taking turns, and acts declared ahead."""

from random import Random
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.clock.resting import NextRound
from tryllmagic.rules.encounter.initiative import (
    END_OF_ROUND,
    INITIATIVE_DIE,
    MOST_INITIATIVE,
    by_initiative,
    declared_words,
    round_of,
    still_to_roll,
)
from tryllmagic.rules.engine.dice import Roll, TableDice
from tryllmagic.rules.engine.events import EncounterEnded, RuledOn, TurnBegan
from tryllmagic.rules.engine.refusal import Refusal, Risk
from tryllmagic.rules.engine.scene import Action, Personal, Scene
from tryllmagic.rules.model.base import Amount
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Combatant, Declared, Encounter, Yards
from tryllmagic.rules.spells.casting import Cast
from tryllmagic.rules.spells.formulas import speed
from tryllmagic.rules.spells.reversing import find_way
from tryllmagic.rules.tryll.draining import Drain
from tryllmagic.rules.tryll.gems import find_gem
from tryllmagic.rules.words import HOUR, listing


def declared_act(who: Character, declared: Declared, spoiled: bool, accept: Risk | None = None) -> Cast | Drain:
    """The action that resolves a declaration."""
    if declared.spell:
        return Cast(
            who=who.id,
            spell=declared.spell,
            reversed=declared.reversed,
            gems=declared.gems,
            spoiled=spoiled,
            accept=accept,
        )
    return Drain(
        who=who.id, target=declared.target or "", yards=declared.yards, touch=declared.touch, interrupted=spoiled
    )


def in_doubt(campaign: Campaign, act: Cast | Drain) -> Declared | None:
    """The declaration that this act would carry out, if its maker was hurt and nobody has ruled on that."""
    combatant = campaign.combatant(act.who)
    declared = combatant.declared if combatant else None
    if declared is None or not declared.hurt:
        return None
    if isinstance(act, Cast):
        return declared if act.spell == declared.spell and not act.spoiled else None
    return declared if act.target == declared.target and not act.interrupted else None


def _running(scene: Scene) -> Encounter:
    if scene.campaign.encounter is None:
        raise Refusal("No encounter is running.")
    return scene.campaign.encounter


def _taking_part(scene: Scene, who: Character) -> Combatant:
    _running(scene)
    if combatant := scene.campaign.combatant(who.id):
        return combatant
    raise Refusal(f"{who.name} is not in the encounter.")


def _declared_by(scene: Scene, who: Character) -> Declared:
    if declared := _taking_part(scene, who).declared:
        return declared
    raise Refusal(f"{who.name} has declared nothing.")


def _tell(scene: Scene, who: Character, does: str, declared: Declared) -> None:
    named = filter(None, [who, scene.campaign.character(declared.target)])
    text = f"{who.name} {does} {declared_words(scene.campaign, declared)}."
    scene.say(text, *named, betrays=who.id if declared.target else None)


class StartEncounter(Action):
    """Starts an encounter, or changes who is in the one that is running."""

    do: Literal["encounter"] = "encounter"
    label = "encounter"
    who: Annotated[tuple[str, ...], Field(min_length=1)]

    def apply(self, scene: Scene) -> None:
        members = list({who.id: who for who in map(scene.find, self.who)}.values())
        running = scene.campaign.encounter
        encounter = running or Encounter(began=scene.campaign.minute, combatants=())
        scene.change(encounter=encounter.among([who.id for who in members]))
        opening = "The encounter now holds" if running else "An encounter begins, with"
        text = f"{opening} {listing(who.name for who in members)}."
        scene.say(text, *members, public="" if running else "An encounter begins.")
        for who in members:
            if who.visibility == "unmet" and not who.player:
                scene.put(who.but(visibility="revealed"))


class EndEncounter(Action):
    do: Literal["end_encounter"] = "end_encounter"
    label = "end of encounter"

    def apply(self, scene: Scene) -> None:
        _running(scene)
        scene.say(f"The encounter ends in round {round_of(scene.campaign)}.", shared=True)
        scene.change(encounter=None)
        scene.events.append(EncounterEnded())


def breaking_off(campaign: Campaign, minutes: int) -> list[Action]:
    """What goes before letting so much time pass: no encounter lasts an hour."""
    return [EndEncounter()] if campaign.encounter and minutes >= HOUR else []


class SetInitiative(Personal):
    do: Literal["set_initiative"] = "set_initiative"
    label = "initiative"
    die: Annotated[int, Field(ge=1, le=INITIATIVE_DIE)] | None = None
    total: Annotated[int, Field(ge=-MOST_INITIATIVE, le=MOST_INITIATIVE)] | None = None

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        combatant = _taking_part(scene, who).but(die=self.die, typed=self.total)
        scene.put_combatant(combatant)
        scene.say(f"{who.name}'s initiative is {_told(combatant)}.", who)


def _told(combatant: Combatant) -> str:
    if combatant.typed is not None or combatant.die is None:
        return "still to roll" if combatant.typed is None else str(combatant.typed)
    if combatant.speed == END_OF_ROUND:
        return f"{combatant.die}, at the end of the round"
    return f"{combatant.die} + {combatant.speed}" if combatant.speed else str(combatant.die)


class NextTurn(Action):
    """Rolls the initiative that is missing and gives the turn to the next in order. After the last, a new round."""

    do: Literal["next_turn"] = "next_turn"
    label = "turn"

    def apply(self, scene: Scene) -> None:
        encounter = _running(scene)
        rolled = [
            each.but(
                die=scene.dice.roll(Roll(f"Initiative: {scene.find(each.id).name}", INITIATIVE_DIE, (), minor=True))
            )
            for each in still_to_roll(scene.campaign)
        ]
        if rolled:
            fresh = {each.id: each for each in rolled}
            encounter = encounter.but(combatants=tuple(fresh.get(each.id, each) for each in encounter.combatants))
            told = listing(f"{scene.find(each.id).name} {_told(each)}" for each in rolled)
            scene.say(f"Initiative on d10: {told}.", *(scene.find(each.id) for each in rolled))
        done = (*encounter.done, encounter.turn) if encounter.turn else encounter.done
        waiting = [each for each in by_initiative(encounter) if each.id not in done and scene.find(each.id).acts]
        scene.change(encounter=encounter.but(done=done, turn=waiting[0].id if waiting else None))
        if waiting:
            who = scene.find(waiting[0].id)
            scene.events.append(TurnBegan(who.id))
            scene.say(text := f"It is {who.name}'s turn.", who, tone="muted", mark=text, public="It is {}'s turn.")
        else:
            NextRound().apply(scene)


class Declare(Personal):
    """Begins a spell or a drain. With neither named, withdraws what was declared."""

    do: Literal["declare"] = "declare"
    label = "declaring"
    spell: str | None = None
    reversed: bool = False
    gems: dict[str, Amount] = {}
    target: str | None = None
    yards: Yards = 1
    touch: bool = False

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        combatant = _taking_part(scene, who)
        if self.spell and self.target:
            raise Refusal("Declare a spell or a drain, not both.")
        declared, adds = Declared(minute=scene.campaign.minute), None
        if self.spell:
            spell, backward = find_way(scene, who, self.spell, self.reversed)
            gems = {find_gem(who, name).id: points for name, points in self.gems.items()}
            declared, adds = declared.but(spell=spell.id, reversed=backward, gems=gems), speed(spell.casting_time)
        elif self.target:
            declared = declared.but(target=scene.find(self.target).id, yards=self.yards, touch=self.touch)
        else:
            scene.put_combatant(combatant.but(declared=None, speed=0))
            scene.say(f"{who.name} declares nothing.", who)
            return
        self._require_possible(scene, who, declared)
        combatant = combatant.but(declared=declared, speed=END_OF_ROUND if adds is None else adds)
        scene.put_combatant(combatant)
        _tell(scene, who, "begins", declared)

    def _require_possible(self, scene: Scene, who: Character, declared: Declared) -> None:
        """Rehearse it. A risk is no bar: it is put to the user when the act resolves."""
        try:
            declared_act(who, declared, spoiled=True).apply(Scene(scene.campaign, TableDice(Random(0)), scene.kinds))
        except Refusal as refusal:
            if refusal.overrulable:
                scene.require(False, refusal.reason)
            elif refusal.risk is None:
                raise


class Hold(Personal):
    """Damage has not spoiled what was declared."""

    do: Literal["hold"] = "hold"
    label = "ruling"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        declared = _declared_by(scene, who)
        scene.put_combatant(_taking_part(scene, who).but(declared=declared.but(hurt=False)))
        _tell(scene, who, "is not put off", declared)
        scene.events.append(RuledOn(who.id))


class Resolve(Personal):
    do: Literal["resolve"] = "resolve"
    label = "resolving"
    spoiled: bool = False
    accept: Risk | None = None

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        declared_act(who, _declared_by(scene, who), self.spoiled, self.accept).apply(scene)
