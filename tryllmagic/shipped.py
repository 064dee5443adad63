"""The read-only data that comes with the program."""

from importlib import import_module
from pathlib import Path


def resource(name: str, package: str = "resources") -> Path:
    return Path(next(iter(import_module(f"tryllmagic.{package}").__path__))) / name
