"""Pydantic and PySide import some of the standard library for features that we never use, which slows every start."""

import os
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from tryllmagic.cli.late_compiling import compiling_late


def _put_off(name: str, *functions: str) -> None:
    """Leave a stand-in, which imports the module if it is ever used. Taking one of `functions` is not yet a use."""
    if name in sys.modules:
        return
    stand_in = sys.modules[name] = ModuleType(name)

    def real(attribute: str) -> Any:
        if attribute.startswith("__"):  # every import statement asks for these
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), attribute)

    vars(stand_in)["__getattr__"] = real
    for each in functions:
        setattr(stand_in, each, lambda *values, _of=each, **named: real(_of)(*values, **named))
    package, _, last = name.rpartition(".")
    if package:
        setattr(import_module(package), last, stand_in)


def import_pydantic() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    _put_off("importlib.metadata", "entry_points")  # for finding plugins
    _put_off("secrets")  # for comparing passwords
    with compiling_late():
        for name in ("pydantic.fields", "pydantic.main", "pydantic.functional_validators"):
            import_module(name)


def spare_pyside() -> None:
    """Before it is imported. These serve its tool for writing type stubs, and kinds of zip file that it never has."""
    for name in ("argparse", "logging", "tempfile", "bz2", "lzma"):
        _put_off(name)
