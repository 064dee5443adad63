"""A plain list of names, as copied from a paper sheet or a chat."""

import re
from collections.abc import Iterator, Sequence

from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.names import ByName
from tryllmagic.search import Finder
from tryllmagic.storage.spell_lists.cells import level_in

MAX_NAMES = 2000
_OFFERED = 3
_BULLET = re.compile(r"^\s*(?:[-*•·]|\d+[.)])\s*")
_ASIDE = re.compile(r"\s*(?:\([^()]*\)|[x×]\s?\d+|\*+)\s*\.?$|\.$")


def match_names(text: str, spells: Sequence[Spell]) -> Iterator[tuple[str, list[Spell], bool]]:
    """Each name as typed, the spells that it may mean, and whether it is exact."""
    by_name = ByName[Spell]()
    for each in spells:
        by_name.put("", each.name, each)
    finder = Finder(spell.name for spell in spells)

    def exact(name: str) -> Spell | None:
        return by_name.get("", name) or by_name.get("", _ASIDE.sub("", name))

    seen = 0
    for line in text.splitlines():
        heading, colon, rest = line[:5000].partition(":")
        line = rest if colon and level_in(heading) is not None else _BULLET.sub("", line[:5000])
        parts = [part.strip()[:200] for part in re.split(r"[,;\t]", line) if part.strip()]
        parts = [part for part in parts if level_in(part) is None or exact(part)]  # Cantrip is a spell too
        while parts and seen < MAX_NAMES:
            seen += 1
            # A comma may be part of a name, as in "Power Word, Stun".
            both = ", ".join(parts[:2])
            typed, parts = (both, parts[2:]) if len(parts) > 1 and exact(both) else (parts[0], parts[1:])
            if spell := exact(typed):
                yield typed, [spell], True
            elif any(map(str.isalnum, bare := _ASIDE.sub("", typed))):
                yield typed, [spells[at] for at in finder.find(bare)[:_OFFERED]], False
