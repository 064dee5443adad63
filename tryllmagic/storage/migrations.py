"""Turning the document of an older format into the next one."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]


def _to_2(document: Document) -> Document:
    return document


# MIGRATIONS[n] turns a document of version n into one of version n + 1.
MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: _to_2}
