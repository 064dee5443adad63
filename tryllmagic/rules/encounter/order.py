"""The order of a round, in which like creatures take one turn together."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from tryllmagic.rules.effects.aim import group_of, in_groups
from tryllmagic.rules.encounter.initiative import fighters, initiative, kin, rounds_to_go
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Combatant
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.words import listing

_NOW, _TO_COME, _NO_TURN, _ACTED = range(4)


def group_titles(people: Iterable[Character]) -> list[str]:
    """A name for each who is alone of their kind, and such as "Guard ×8" for the others."""
    return [f"{group_of(like[0])} ×{len(like)}" if like[1:] else like[0].name for like in in_groups(people)]


def together(people: Iterable[Character]) -> str:
    """Such as "Vashk and Guard ×8"."""
    return listing(group_titles(people))


def in_view_first(people: Iterable[Character]) -> list[Character]:
    """For a journal line about a group, which players read under the name of the first."""
    return sorted(people, key=lambda who: not who.in_sight)


class Slot(NamedTuple):
    """One creature, or like ones. Whoever declares a spell, or cannot act, stands apart from their group."""

    people: tuple[Character, ...]
    combatant: Combatant  # the first's

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(who.id for who in self.people)

    @property
    def title(self) -> str:
        return together(self.people)


class Order(NamedTuple):
    now: list[Slot]
    to_come: list[Slot]  # the lowest initiative first, and then those who have none yet
    no_turn: list[Slot]  # held, asleep, routed, or in the middle of a long casting
    acted: list[Slot]
    fallen: list[Character]

    @property
    def standing(self) -> list[Slot]:
        return [*self.now, *self.to_come, *self.no_turn, *self.acted]

    def slot_of(self, who: Character) -> Slot | None:
        return next((slot for slot in self.standing if who.id in slot.ids), None)


def has_fallen(who: Character) -> bool:
    return who.state not in ("awake", "zombie")


def _order(campaign: Campaign, by_dice: bool) -> Order:
    encounter = campaign.encounter
    acting, done = (set(encounter.acting), set(encounter.done)) if encounter else (set(), set())
    found, places, fallen = [], dict[object, int](), []
    for combatant, who in fighters(campaign):
        if has_fallen(who):
            fallen.append(who)
            continue
        idle = not who.fights or rounds_to_go(campaign, combatant.declared)
        part = _NOW if who.id in acting else _NO_TURN if idle else _ACTED if who.id in done else _TO_COME
        total = initiative(combatant) if by_dice and part != _NO_TURN else None
        like = who.id if combatant.declared else (kin(campaign, who), who.helpless or who.routed)
        found.append(((part, total is None, total or 0, places.setdefault(like, len(places))), who, combatant))
    parts: list[list[Slot]] = [[], [], [], []]
    for key, run in groupby(sorted(found, key=lambda each: each[0]), lambda each: each[0]):
        members = list(run)
        parts[key[0]].append(Slot(tuple(who for _, who, _ in members), members[0][2]))
    return Order(parts[_NOW], parts[_TO_COME], parts[_NO_TURN], parts[_ACTED], fallen)


@by_identity
def order(campaign: Campaign) -> Order:
    return _order(campaign, by_dice=True)


@by_identity
def order_as_listed(campaign: Campaign) -> Order:
    """For while the dice are being typed in, and for what players see, which is listed in order and has no dice."""
    return _order(campaign, by_dice=False)
