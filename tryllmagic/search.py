"""Finding a name from a few letters, typos forgiven."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

_LEAST_FOR_TYPOS = 4
_NEAR = 75


@lru_cache(maxsize=200_000)
def searchable(text: str) -> str:
    """Lower case, without accents or punctuation, and with a space before each word."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " " + " ".join(re.findall(r"[^\W_]+", re.sub("['’`]", "", text.casefold())))


class Finder:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = [searchable(name) for name in names]

    def plain(self, query: str, favoured: Callable[[int], bool] | None = None) -> list[int]:
        """The places of the names that hold every typed word: whole matches first, then beginnings."""
        typed, names = searchable(query), self._names
        found = list(range(len(names)))
        words = typed.split()
        for word in words:
            found = [at for at in found if word in names[at]]
        if not words:
            return [] if query.strip() else found
        first = " " + words[0]
        if favoured:  # among matches that are equally good
            found.sort(key=favoured, reverse=True)
        return sorted(
            found,
            key=lambda at: (names[at] != typed) + (not names[at].startswith(typed)) + (first not in names[at]),
        )

    def begins(self, query: str, at: int) -> bool:
        """Whether each typed word begins a word of that name."""
        return all(f" {word}" in self._names[at] for word in searchable(query).split())

    def with_initials(self, query: str) -> list[int]:
        """The names that have exactly these initials."""
        typed = searchable(query).strip()
        return [at for at, name in enumerate(self._names) if "".join(word[0] for word in name.split()) == typed]

    def find(self, query: str, favoured: Callable[[int], bool] | None = None) -> list[int]:
        """Plain matches; failing those, initials such as "clw"; failing those, near matches."""
        typed = searchable(query).strip()
        if found := self.plain(query, favoured):
            return found
        if 0 < len(typed) <= _LEAST_FOR_TYPOS and " " not in typed:
            initials = re.compile("".join(rf" {re.escape(letter)}\S*" for letter in typed))
            found = [at for at, name in enumerate(self._names) if initials.match(name)]
        return found or self.near(query)

    def near(self, query: str, most: int = 30) -> list[int]:
        from rapidfuzz import fuzz, process  # late: start-up does not need it

        typed = searchable(query)[:60]
        if len(typed) <= _LEAST_FOR_TYPOS:
            return []
        # The cheap test on whole names and beginnings comes first; only its best are searched within.
        beginnings = [name[: len(typed)] for name in self._names]
        scores: dict[int, float] = {}
        for names in (self._names, beginnings):
            for _, score, at in process.extract(typed, names, scorer=fuzz.ratio, limit=10 * most):
                scores[at] = max(scores.get(at, 0), score)
        for at, score in scores.items():
            inside = fuzz.partial_ratio(typed, self._names[at]) - 2 if len(self._names[at]) > len(typed) else 0
            scores[at] = max(score, inside) + fuzz.ratio(typed, self._names[at]) / 100
        return sorted((at for at, score in scores.items() if score >= _NEAR), key=lambda at: -scores[at])[:most]
