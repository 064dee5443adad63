"""Start-up needs no dialog, so `clock.timers` imports that module when it is first used."""

from collections.abc import Callable
from importlib import import_module


def on_demand(package: str) -> Callable[[str], object]:
    """A package's `__getattr__`."""

    def find(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{package}.{name}")

    return find
