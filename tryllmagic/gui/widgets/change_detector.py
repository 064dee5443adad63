"""Noticing that one value has changed."""


class Watch:
    def __init__(self) -> None:
        self._last: object = self

    def moved(self, value: object) -> bool:
        last, self._last = self._last, value
        return last is not value and last != value
