"""Spells and drains that are begun ahead, and resolved or spoiled later."""

from random import Random
from typing import Literal

from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.encounter.initiative import (
    declared_words,
    taking_part,
)
from tryllmagic.rules.encounter.turns import reconsider_the_turn
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.events import RuledOn
from tryllmagic.rules.engine.refusal import Refusal, Risk
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.model.base import Amount
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import END_OF_ROUND, Declared, Yards
from tryllmagic.rules.spells.casting import Cast
from tryllmagic.rules.spells.formulas import speed
from tryllmagic.rules.spells.reversing import find_way
from tryllmagic.rules.tryll.draining import Drain
from tryllmagic.rules.tryll.gems import find_gem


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


def _declared_by(scene: Scene, who: Character) -> Declared:
    if declared := taking_part(scene, who).declared:
        return declared
    raise Refusal(f"{who.name} has declared nothing.")


def _tell(scene: Scene, who: Character, does: str, declared: Declared, seen: str = "") -> None:
    named = filter(None, [who, scene.campaign.character(declared.target)])
    text = f"{who.name} {does} {declared_words(scene.campaign, declared)}."
    scene.say(text, *named, public=seen * bool(declared.spell), betrays=who.id if declared.target else None)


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
        combatant = taking_part(scene, who)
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
            if combatant.declared:
                _tell(scene, who, "breaks off", combatant.declared, "{} stops casting.")
            else:
                scene.say(f"{who.name} declares nothing.", who)
            reconsider_the_turn(scene, [who.id])
            return
        self._require_possible(scene, who, declared)
        combatant = combatant.but(declared=declared, speed=END_OF_ROUND if adds is None else adds)
        scene.put_combatant(combatant)
        _tell(scene, who, "begins", declared, "{} begins casting.")
        reconsider_the_turn(scene, [who.id])

    def _require_possible(self, scene: Scene, who: Character, declared: Declared) -> None:
        """Rehearse it. A risk is no bar: it is put to the user when the act resolves."""
        try:
            declared_act(who, declared, spoiled=True).apply(Scene(scene.campaign, TableDice(Random(0))))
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
        scene.put_combatant(taking_part(scene, who).but(declared=declared.but(hurt=False)))
        _tell(scene, who, "is not put off", declared)
        scene.events.append(RuledOn(who.id))


class Resolve(Personal, Aim):
    do: Literal["resolve"] = "resolve"
    label = "resolving"
    spoiled: bool = False
    accept: Risk | None = None

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        act = declared_act(who, _declared_by(scene, who), self.spoiled, self.accept)
        (act.but(**self.aiming()) if isinstance(act, Cast) else act).apply(scene)
