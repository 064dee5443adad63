"""The DM's own NPCs, for every campaign: a saved file each, so that a damaged one costs no other.

Nothing is ever deleted. What is removed or replaced moves to a folder of its own under "removed".
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile

from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage.disk import read_bytes, write_atomically
from tryllmagic.storage.errors import UnusableFile, naming, plainly
from tryllmagic.storage.format import MAX_BYTES, SUFFIX, Encoder, decode
from tryllmagic.storage.places import file_stem, state_folder

_WAIT = 2000  # ms, for another window to finish its change


class NameTaken(UnusableFile):
    def __init__(self, name: str) -> None:
        super().__init__(f"The library already has {name}.")


def folder() -> Path:
    return state_folder() / "npcs"


def _files(pattern: str) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder().glob(pattern) if not path.name.startswith(".")]
    return []


def entries() -> list[Path]:
    """By name, which is the file's: finding one opens none."""
    return sorted(_files(f"*{SUFFIX}"), key=lambda path: fold(path.stem))


def removed() -> list[Path]:
    """The latest first."""
    return sorted(_files(f"removed/*/*{SUFFIX}"), reverse=True)


def removed_on(path: Path) -> str:
    return path.parent.name[:10]


def entry_for(name: str) -> Path | None:
    wanted = fold(file_stem(name))
    return next((path for path in entries() if fold(path.stem) == wanted), None)


@lru_cache(maxsize=256)
def _decoded(data: bytes) -> Campaign:
    return decode(data)


def read(path: Path) -> Campaign:
    """Raises UnusableFile."""
    data = read_bytes(path, MAX_BYTES)
    with naming(path):
        kept = _decoded(data)
    if not kept.characters:
        raise UnusableFile(f"{path.name} holds nobody.")
    return kept


def named(name: str) -> Campaign:
    """As `entries` spells it."""
    return read(folder() / f"{name}{SUFFIX}")


@contextmanager
def _changing() -> Iterator[None]:
    lock = QLockFile(str(folder() / ".lock"))
    try:
        folder().mkdir(parents=True, exist_ok=True)
        if not lock.tryLock(_WAIT) and lock.error() == QLockFile.LockError.LockFailedError:
            raise UnusableFile("Another window is changing the library. Try again.")
        yield
    except OSError as error:
        raise UnusableFile(f"The library cannot be changed: {plainly(error)}.") from None
    finally:
        lock.unlock()


def _place_among_removed(path: Path) -> Path:
    places = (folder() / "removed" / f"{time.strftime('%Y-%m-%d %H%M%S')} {number:03}" for number in count(1))
    place = next(each for each in places if not each.exists())
    place.mkdir(parents=True)
    return place / path.name


def _copy_to_removed(path: Path) -> Path:
    """A copy and not a move, so that the entry is there until its successor is."""
    write_atomically(copy := _place_among_removed(path), [path.read_bytes()])
    return copy


def keep(kept: Campaign, replace: bool = False) -> tuple[Path, Path | None]:
    """Under the campaign's name. Gives the entry, and where the one that it replaced now is."""
    with _changing():
        chunks, old = Encoder().checked_chunks(kept, None), entry_for(kept.name)
        if old and not replace:
            raise NameTaken(old.stem)
        earlier = _copy_to_removed(old) if old else None
        write_atomically(path := old or folder() / f"{file_stem(kept.name)}{SUFFIX}", chunks)
        return path, earlier


def rename(path: Path, kept: Campaign) -> Path:
    """To the name of `kept`, which it then holds."""
    with _changing():
        if (other := entry_for(kept.name)) and other != path:
            raise NameTaken(other.stem)
        chunks, new = Encoder().checked_chunks(kept, None), path.with_name(f"{file_stem(kept.name)}{SUFFIX}")
        write_atomically(path.replace(new), chunks)
        return new


def remove(path: Path) -> Path:
    """Gives where it now is."""
    with _changing():
        return path.replace(_place_among_removed(path))


def restore(gone: Path) -> Path:
    """An entry that has taken its name meanwhile goes among the removed."""
    with _changing():
        gone.stat()
        if other := entry_for(gone.stem):
            _copy_to_removed(other)
        path = gone.replace(other or folder() / gone.name)
        with suppress(OSError):
            gone.parent.rmdir()
        return path
