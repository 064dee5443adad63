"""Rolling initiative, and passing the turn."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.clock.resting import NextRound
from tryllmagic.rules.effects.lasting import end_those_due
from tryllmagic.rules.encounter.initiative import (
    INITIATIVE_DIE,
    MOST_INITIATIVE,
    SIDE_WORDS,
    added,
    fighters,
    initiative,
    kin,
    rolls_with,
    rounds_to_go,
    running_encounter,
    still_to_roll,
    taking_part,
    with_die,
)
from tryllmagic.rules.encounter.order import Slot, in_view_first, order, together
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.events import TurnBegan
from tryllmagic.rules.engine.scene import Action, Personal, Scene
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import END_OF_ROUND, Combatant
from tryllmagic.rules.words import count, listing


def _called(scene: Scene, people: list[Character], as_side: bool) -> str:
    return SIDE_WORDS[scene.campaign.side_of(people[0])] if as_side else together(people)


def _told(combatant: Combatant) -> str:
    if combatant.typed is not None or combatant.die is None:
        return "still to roll" if combatant.typed is None else str(combatant.typed)
    if combatant.speed == END_OF_ROUND:
        return f"{combatant.die} (at the end of the round)"
    parts = (f" {'+' if each > 0 else '−'} {abs(each)}" for each in (added(combatant), combatant.hastened) if each)
    return f"{combatant.die}{''.join(parts)}"


def _roll_what_is_missing(scene: Scene) -> None:
    """One die for all who share it. Whoever joins them late takes the one that they have."""
    campaign, by_side = scene.campaign, scene.settings.initiative_by_side
    sharing: dict[tuple[str, str], list[tuple[Combatant, Character]]] = {}
    for combatant, who in still_to_roll(campaign):
        sharing.setdefault(rolls_with(campaign, who), []).append((combatant, who))
    if not sharing:
        return
    known = {rolls_with(campaign, who): each.die for each, who in fighters(campaign) if each.die}
    rolled, told = [], []
    for key, members in sharing.items():
        name = _called(scene, [who for _, who in members], by_side)
        die = known.get(key) or scene.dice.roll(Roll(f"Initiative: {name}", INITIATIVE_DIE, (), minor=True))
        rolled += [with_die(campaign, who, each, die) for each, who in members]
        # A colon keeps a name's number apart from the die, as in "Gnoll 2: 6".
        told.append(f"{name}{':' * name[-1].isdigit()} {die if members[1:] or by_side else _told(rolled[-1])}")
    scene.change(encounter=running_encounter(scene).replacing(*rolled))
    scene.say(f"Initiative on d10: {listing(told)}.", *(scene.find(each.id) for each in rolled))


def _give_turn(scene: Scene, slot: Slot) -> None:
    first, *along = slot.ids
    scene.change(encounter=running_encounter(scene).but(turn=first, along=tuple(along)))
    scene.events.append(TurnBegan(first))
    text = f"It is the turn of {slot.title}." if along else f"It is {slot.title}'s turn."
    scene.say(text, *in_view_first(slot.people), tone="muted", mark=text, public="It is {}'s turn.")
    end_those_due(scene, slot.ids)


def _pass_over(scene: Scene, before: Slot | None) -> None:
    """A word for each who cannot act, once the count is past them, or else as the round ends."""
    reached = initiative(before.combatant) if before else None
    for slot in order(scene.campaign).no_turn:
        encounter, own = running_encounter(scene), initiative(slot.combatant)
        if slot.ids[0] not in encounter.done and (reached is None or (own is not None and own < reached)):
            left = count(rounds_to_go(scene.campaign, slot.combatant.declared), "round")
            why = slot.people[0].helpless or slot.people[0].routed or f"casting for {left} more"
            text = f"{slot.title} {'are' if slot.people[1:] else 'is'} {why}: no turn."
            scene.say(text, *slot.people, tone="muted", mark=text)
            scene.change(encounter=encounter.but(done=(*encounter.done, *slot.ids)))


def reconsider_the_turn(scene: Scene, changed: list[str]) -> None:
    """After an initiative has changed: for whoever has the turn, or for anyone while that is the round's first."""
    encounter = running_encounter(scene)
    if not encounter.turn or (encounter.done and set(changed).isdisjoint(encounter.acting)):
        return
    waiting = order(scene.campaign.but(encounter=encounter.but(turn=None, along=()))).to_come
    if waiting and initiative(waiting[0].combatant) is not None and waiting[0].ids != encounter.acting:
        _give_turn(scene, waiting[0])


class SetInitiative(Personal):
    """A die serves all who share it. A finished figure is for their group, or for someone who has declared alone."""

    do: Literal["set_initiative"] = "set_initiative"
    label = "initiative"
    die: Annotated[int, Field(ge=1, le=INITIATIVE_DIE)] | None = None
    total: Annotated[int, Field(ge=-MOST_INITIATIVE, le=MOST_INITIATIVE)] | None = None

    def apply(self, scene: Scene) -> None:
        campaign, who = scene.campaign, scene.find(self.who)
        own, outright = taking_part(scene, who), self.total is not None
        like = kin if outright else rolls_with
        members = [
            (each, other)
            for each, other in fighters(campaign)
            if other is who
            or (like(campaign, other) == like(campaign, who) and not (outright and (each.declared or own.declared)))
        ]
        changed = [with_die(campaign, other, each, self.die).but(typed=self.total) for each, other in members]
        scene.change(encounter=running_encounter(scene).replacing(*changed).but(tables_dice=True))
        people = [other for _, other in members]
        if people[1:]:
            name = _called(scene, people, scene.settings.initiative_by_side and not outright)
            scene.say(
                f"The initiative of {name} is {_told(Combatant(id='', die=self.die, typed=self.total))}.", *people
            )
        else:
            scene.say(f"{who.name}'s initiative is {_told(changed[0])}.", who)
        reconsider_the_turn(scene, [each.id for each in changed])


def pass_turn(scene: Scene) -> bool:
    """False where nobody is left to take one this round."""
    encounter = running_encounter(scene)
    scene.change(encounter=encounter.but(done=(*encounter.done, *encounter.acting), turn=None, along=()))
    _roll_what_is_missing(scene)
    slot = next(iter(order(scene.campaign).to_come), None)
    _pass_over(scene, slot)
    if slot:
        _give_turn(scene, slot)
    return slot is not None


class NextTurn(Action):
    """Rolls the initiative that is missing and gives the turn to the next in order. After the last, a new round."""

    do: Literal["next_turn"] = "next_turn"
    label = "turn"
    roll_on: bool = False  # into the new round's first turn, unless the table has been typing its own dice

    def apply(self, scene: Scene) -> None:
        waits = not self.roll_on or running_encounter(scene).tables_dice
        if not pass_turn(scene):
            NextRound().apply(scene)
            if not waits and order(scene.campaign).to_come:
                pass_turn(scene)
