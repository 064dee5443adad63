"""Whom a spell is aimed at, and the dice that the table has rolled for it."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import find_character
from tryllmagic.rules.model.base import Amount, Bonus, Frozen, People, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character

Takes = Literal["all", "half", "nothing", "opposite"]
D20 = Annotated[int, Field(ge=1, le=20)]


class Aim(Frozen):
    """By name or id. A die that is missing is rolled."""

    targets: People = ()
    total: Amount | None = None
    totals: dict[str, Amount] = {}  # where each target has dice of their own
    saves: dict[str, D20] = {}
    resist: dict[str, Annotated[int, Field(ge=1, le=100)]] = {}
    bonuses: dict[str, Bonus] = {}  # to the save
    takes: dict[str, Takes] = {}  # the DM's word, whatever the dice say
    missiles: dict[str, Annotated[int, Field(ge=0, le=100)]] = {}
    hits: dict[str, D20] = {}  # of a spell that needs an attack roll
    roll_to_hit: bool = False  # otherwise its targets are those that it has hit
    immunities: bool = False  # what a target's special abilities plainly state counts

    def aiming(self) -> dict[str, object]:
        """These fields alone, to hand on to another action."""
        return {field: getattr(self, field) for field in Aim.model_fields}


BY_TARGET = ("totals", "saves", "resist", "bonuses", "takes", "missiles", "hits")


def by_id(campaign: Campaign, aim: Aim) -> Aim:
    """Raises a Refusal for a stranger, or for a die of someone who is no target."""

    def found(name: str) -> str:
        return find_character(campaign, name).id

    targets = dict.fromkeys(map(found, aim.targets))
    given: dict[str, object] = {"targets": tuple(targets)}
    for field in BY_TARGET:
        dice = getattr(aim, field)
        if stray := next((name for name in dice if not targets or found(name) not in targets), None):
            raise Refusal(f"{stray} is in “{field}”, and is not among the targets.")
        given[field] = {found(name): value for name, value in dice.items()}
    return Aim.model_construct(None, **aim.aiming() | given)


def stem_and_number(name: str) -> tuple[str, int]:
    """One with no number is the first."""
    stem, _, last = name.rpartition(" ")
    return (stem, int(number)) if stem and (number := last.removeprefix("#")).isdecimal() else (name, 1)


def group_of(who: Character) -> str:
    """Like creatures share a name, apart from its number: "Guard", "Guard 2"."""
    return stem_and_number(who.name)[0]


def in_groups(people: Iterable[Character]) -> list[list[Character]]:
    groups: dict[str, list[Character]] = {}
    for who in people:
        groups.setdefault(fold(group_of(who)), []).append(who)
    return list(groups.values())


def in_reach(campaign: Campaign, caster: str | None) -> list[Character]:
    """Those in the caster's encounter, or else everyone who is not put away."""
    fighting = campaign.encounter.combatants if campaign.encounter and campaign.combatant(caster) else ()
    here = [who for each in fighting if (who := campaign.character(each.id))]
    return here or list(campaign.on_stage())


def bands(campaign: Campaign, among: list[Character]) -> dict[str, list[Character]]:
    """The sides, groups and tags by which several can be chosen at once. The dead are in none.

    A group keeps its name down to its last survivor.
    """
    sides, groups, tags = (dict[str, list[Character]]() for _ in range(3))
    for who in (who for who in among if who.state != "dead"):
        sides.setdefault(campaign.side_of(who), []).append(who)
        groups.setdefault(group_of(who), []).append(who)
        for tag in who.tags:
            tags.setdefault(tag, []).append(who)
    sizes = Counter(map(group_of, among))
    return tags | {name: group for name, group in groups.items() if sizes[name] > 1} | sides
