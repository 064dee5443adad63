"""Knowing a spell by its name, however another list spells it."""

import re
from functools import lru_cache
from typing import Generic, TypeVar

from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.spell import spell_key

Found = TypeVar("Found")

_SIGNS = re.compile(r"""[\s,;:.\-–—_()\[\]*†"“”]+""")
_APOSTROPHES = re.compile("['‘`\N{PRIME}\N{COMBINING ACUTE ACCENT}]")
_NUMERALS = {numeral: str(number) for number, numeral in enumerate("i ii iii iv v vi vii viii ix".split(), 1)}  # noqa: SIM905
# By stem, since a rule for every "our" would make Mourning Song and Morning Song one spell.
_SPELLINGS = [
    (re.compile(british), american)
    for british, american in {
        r"(arm|ard|behavi|clam|col|fav|ferv|flav|harb|hon|hum|lab|neighb|od|rum|sav|savi|splend|succ|val|vap|vig)our": (
            r"\1or"
        ),
        r"glamou?r": "glamer",
        r"(cent|fib|lust|met|och|sab|scept|sepulch|somb|spect|theat)re": r"\1er",
        r"(?<=\w\w[iy])s(?=e|ing|ation)": "z",
        r"(channel|counsel|enthral|jewel|marvel|travel)l": r"\1",
        r"(defen|offen|preten)ce": r"\1se",
        r"(m|sm)ould": r"\1old",
        "grey": "gray",
        "sulph": "sulf",
        "draught": "draft",
        "plough": "plow",
        "judgement": "judgment",
        r"\bdisk": "disc",
        r"(?<=\d) ?(?:ft|feet|foot)\b": " ",
        r"(?<=\d) *(?:rad|r)\b": " radius",
    }.items()
]


@lru_cache(maxsize=200_000)
def loose_name(name: str) -> str:
    """What two lists' names for one spell have in common. It may change between versions, so no id is made of it."""
    text = _SIGNS.sub(" ", _APOSTROPHES.sub("", fold(name)).replace("&", " and "))
    for british, american in _SPELLINGS:
        text = british.sub(american, text)
    first, *others = ([_NUMERALS.get(word, word) for word in half.split()] for half in re.split("/| or ", text))
    # "Endure Heat/Cold" is "Endure Cold/Endure Heat".
    halves = [first, *(first[: max(0, len(first) - len(half))] + half for half in others)]
    return "".join(sorted("".join(half) for half in halves)) or fold(name)


class ByName(Generic[Found]):
    """Things kept under a spell's list and name. The very name comes before another spelling of it."""

    def __init__(self) -> None:
        self._exact: dict[str, Found] = {}
        self._loose: dict[tuple[str, str], Found] = {}
        self._waiting: list[tuple[str, str, Found]] = []  # loose names are slow to make, and seldom needed

    def put(self, caster: str, name: str, found: Found) -> None:
        self._exact[spell_key(caster, name)] = found
        self._waiting.append((caster, name, found))

    def get(self, caster: str, name: str) -> Found | None:
        if (found := self._exact.get(spell_key(caster, name))) is not None:
            return found
        for its_caster, its_name, each in self._waiting:
            self._loose.setdefault((its_caster, loose_name(its_name)), each)
        self._waiting.clear()
        return self._loose.get((caster, loose_name(name)))
