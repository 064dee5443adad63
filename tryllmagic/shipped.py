"""The read-only data that comes with the program."""

from importlib.resources import files
from pathlib import Path


def resource(name: str) -> Path:
    return Path(str(files("tryllmagic.resources").joinpath(name)))
