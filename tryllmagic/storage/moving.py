"""Finding a file that was renamed or moved while it was open."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tryllmagic.storage.format import SUFFIX
from tryllmagic.storage.places import is_folder


def _entries(folder: Path) -> list[Path]:
    try:
        # A wastebasket is among the hidden folders, and what is in it was not meant to be played on.
        return [each for each in folder.iterdir() if not each.name.startswith((".", "$"))]
    except OSError:
        return []


def _nearby(path: Path) -> Iterator[Path]:
    if is_folder(path.parent):
        beside = _entries(path.parent)
        yield from beside
        yield from _entries(path.parent.parent)
        for each in beside:
            yield from _entries(each)
    elif gone := [folder for folder in path.parents if not is_folder(folder)]:
        yield from (each / path.relative_to(gone[-1]) for each in _entries(gone[-1].parent))


def _marks(stat: os.stat_result) -> tuple[int, ...]:
    return stat.st_dev, stat.st_ino, stat.st_mtime_ns, stat.st_size  # a deleted file's number is used again


def new_place(path: Path, was: os.stat_result) -> Path | None:
    """The very same file, never a copy: beside its old name, a folder up or down, or in a folder that was renamed."""
    for each in _nearby(path):
        with suppress(OSError):
            if each.suffix.lower() == SUFFIX and _marks(each.lstat()) == _marks(was):
                return each
    return None
