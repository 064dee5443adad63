"""The read-only data that comes with the program."""

import json
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


@cache
def _folder(package: str) -> Path:
    return Path(next(iter(import_module(f"tryllmagic.{package}").__path__)))


def resource(name: str, package: str = "resources") -> Path:
    return _folder(package) / name


def resource_lines(name: str) -> list[str]:
    return resource(name).read_text(encoding="utf-8").splitlines()


def resource_json(name: str) -> Any:
    return json.loads(resource(name).read_bytes())
