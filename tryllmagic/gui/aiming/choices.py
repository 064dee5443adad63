"""Whom a few letters could mean: a side, a group, a tag or one person."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from tryllmagic.rules.effects.aim import bands, group_of, in_reach
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import listing
from tryllmagic.search import Finder, searchable

_MOST_NAMED = 6
SIDES = {"party": "The party", "foes": "Foes", "neither": "Bystanders"}


def in_words(people: Sequence[Character]) -> str:
    more = len(people) - _MOST_NAMED
    return listing([*(who.name for who in people[:_MOST_NAMED]), *[f"{more} more"] * (more > 0)])


class Whom(NamedTuple):
    title: str
    people: Sequence[Character]
    band: str = ""  # its own name, if this is one

    @property
    def key(self) -> tuple[str, str]:
        return self.band, self.people[0].id

    @property
    def names(self) -> tuple[str, ...]:
        """In full, as they might be typed."""
        plurals = (f"{self.band}s", f"{self.band}es") if self.band and self.band not in SIDES else ()
        return self.title, self.band or self.title, *plurals


def _title(name: str, people: list[Character]) -> str:
    return SIDES.get(name) or (f"{name} ×{len(people)}" if group_of(people[0]) == name else f"Tagged {name}")


class Choices:
    def __init__(self, campaign: Campaign, caster: str | None) -> None:
        near = in_reach(campaign, caster)
        found = sorted(bands(campaign, near).items(), key=lambda band: (band[0] != "party", band[0] not in SIDES))
        self.bands = [Whom(_title(name, people), people, name) for name, people in found]
        self._campaign, self._near = campaign, near

    @cached_property
    def people(self) -> list[Whom]:
        """Someone outside the fight can still be named."""
        others = [who for who in self._campaign.characters if not who.away and self._campaign.encounter]
        return [Whom(who.name, [who]) for who in {who.id: who for who in (*self._near, *others)}.values()]

    @cached_property
    def _every(self) -> list[Whom]:
        return [*self.bands, *self.people]

    @cached_property
    def _finder(self) -> Finder:
        return Finder(" ".join(each.names[1:]) + f" {SIDES.get(each.band, '')}" for each in self._every)

    def find(self, typed: str) -> list[Whom]:
        """After a number, so many of a group: "5 guards"."""
        number, _, rest = typed.strip().partition(" ")
        if (found := self._named(typed)) or not (number.isdecimal() and int(number)):
            return found
        groups = (each for each in self._named(rest) if each.band and len(each.people) >= int(number))
        return [Whom(f"{number} of {each.title}", each.people[: int(number)], each.band) for each in groups]

    def find_listed(self, typed: str) -> list[Whom]:
        """Several between commas are one choice once each is plain."""
        parts = [self.find(part) for part in typed.split(",") if part.strip()]
        if len(parts) < 2 or any(len(part) != 1 for part in parts):
            return parts[0] if len(parts) == 1 else []
        people = list({who.id: who for part in parts for who in part[0].people}.values())
        return [Whom(f"These {len(people)}", people, "listed")]

    def _named(self, typed: str) -> list[Whom]:
        """Those in whose names each typed word begins a word. A whole name puts the others out."""
        if not (wanted := searchable(typed)).strip():
            return []
        numbers = {word for word in wanted.split() if word.isdigit()}  # "ogre 2" is not Ogre 21
        found = [self._every[at] for at in sorted(self._finder.plain(typed)) if self._finder.begins(typed, at)]
        found = [each for each in found if numbers <= set(searchable(each.names[1]).split())]
        found = [each for each in found if len(wanted.split()) <= len(searchable(each.title).split())]
        whole = [each for each in found if wanted in map(searchable, each.names)]
        # A band of one, and that one, are no choice.
        return list({tuple(who.id for who in each.people): each for each in whole or found}.values())
