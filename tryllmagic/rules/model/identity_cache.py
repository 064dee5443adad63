"""Caching by identity, which suits immutable data that is too large to hash."""

from collections.abc import Callable
from threading import Lock
from typing import Any, Generic, TypeVar, cast

Key = TypeVar("Key")
Value = TypeVar("Value")
Work = TypeVar("Work", bound=Callable[..., Any])

KEPT = 8
KEPT_OF_PEOPLE = 400  # a large fight, and their last few states


class by_identity(Generic[Key, Value]):
    """Decorates a function of one argument, keeping its results for the last few objects."""

    def __init__(self, work: Callable[[Key], Value], most: int = KEPT) -> None:
        self._work, self._most = work, most
        self._kept: dict[int, tuple[Key, Value]] = {}  # holding the key stops its id from being reused
        self._lock = Lock()

    def __call__(self, key: Key) -> Value:
        if kept := self._kept.get(id(key)):
            return kept[1]
        value = self._work(key)
        self.remember(key, value)
        return value

    def remember(self, key: Key, value: Value) -> None:
        with self._lock:
            if len(self._kept) >= self._most:
                del self._kept[next(iter(self._kept))]
            self._kept[id(key)] = (key, value)


def for_each_person(work: Callable[[Key], Value]) -> by_identity[Key, Value]:
    return by_identity(work, KEPT_OF_PEOPLE)


def by_identities(number: int, most: int = 2 * KEPT) -> Callable[[Work], Work]:
    """Decorates a function whose first arguments, so many, go by identity, and whose others go by value."""

    def keeping(work: Work) -> Work:
        kept: dict[object, tuple[object, object]] = {}

        def cached(*given: object) -> object:
            if (found := kept.get(key := (*map(id, given[:number]), *given[number:]))) is None:
                found = kept[key] = given, work(*given)  # holding them stops their ids from being reused
                for oldest in list(kept)[:-most] if len(kept) > 2 * most else ():
                    kept.pop(oldest, None)
            return found[1]

        return cast(Work, cached)

    return keeping
