"""Skipping work when nothing that it shows has changed."""


class Watch:
    """Tells whether any of some objects is another one than last time."""

    def __init__(self) -> None:
        self._last: tuple[object, ...] = ()

    def moved(self, *things: object) -> bool:
        last, self._last = self._last, things
        return len(last) != len(things) or any(
            a is not b and not (isinstance(a, int | str) and a == b) for a, b in zip(last, things, strict=True)
        )
