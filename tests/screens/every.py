"""Every screen, whichever file registers it."""

import pkgutil
from importlib import import_module

from tests import screens
from tests.screens.catalogue import SCREENS

for each in pkgutil.iter_modules(screens.__path__):
    if each.name not in ("__main__", "every"):
        import_module(f"{screens.__name__}.{each.name}")

__all__ = ["SCREENS"]
