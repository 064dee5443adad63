"""Finding a spell to cast from a few letters. A loose match is offered, and is never the one that Enter takes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.reversing import reverses
from tryllmagic.search import Finder

LOOSE = "Nothing begins with that. To take a near match, pick it with the arrow keys first."


class Matches(NamedTuple):
    firm: list[SpellWay]
    loose: list[SpellWay]


class SpellSearch:
    def __init__(self, spells: Sequence[Spell]) -> None:
        self._ways = [*map(SpellWay, spells), *reverses(spells)]
        self._finder = Finder(way.name for way in self._ways)

    def find(self, typed: str, ready: Collection[str], typos: bool = True) -> Matches:
        ways, finder = self._ways, self._finder
        found = (finder.find if typos else finder.plain)(typed, lambda at: ways[at].spell.id in ready)
        firm = [at for at in found if finder.begins(typed, at)]
        if found and not firm and len(typed) <= 4:
            # Initials such as "clw" are how tables speak, if they fit one spell alone.
            meant = [at for at in finder.with_initials(typed) if not ways[at].reversed]
            firm = meant if len(meant) == 1 else []
        sure = set(firm)
        return Matches([ways[at] for at in firm], [ways[at] for at in found if at not in sure])
