"""Reading and writing whole files, safely."""

import errno
import os
import shutil
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tryllmagic.storage.errors import FileGone, UnusableFile, plainly
from tryllmagic.storage.places import real_path

_RENAME_TRIES = 5
_BUFFER = 2**16


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UnusableFile(f"{path.name or path} is not a file.")
        if path.stat().st_size > limit:
            raise UnusableFile(f"{path.name} is larger than the limit of {limit // 2**20} MB.")
        return path.read_bytes()
    except OSError as error:
        raise UnusableFile(f"{path.name} cannot be read: {plainly(error)}.") from None


def holds(path: Path, chunks: list[bytes]) -> bool:
    """Whether a file has exactly these contents."""
    if path.stat().st_size != sum(map(len, chunks)):
        return False
    with path.open("rb") as file:
        return all(file.read(len(chunk)) == chunk for chunk in chunks)


def _new_draft(path: Path) -> Path:
    """A name that no other writer has, of this file or another. Drafts of it that a crash left are cleared away."""
    start = f".{zlib.crc32(os.fsencode(path.name)):08x}-"
    with suppress(OSError):
        for left in path.parent.glob(f"{start}*.saving"):
            left.unlink()
    return path.with_name(f"{start}{os.urandom(6).hex()}.saving")


def write_atomically(path: Path, chunks: Iterable[bytes], must_exist: bool = False) -> os.stat_result:
    """Whenever the program or the machine stops, the file is all old or all new.

    Python's own calls, unlike QSaveFile's, let the window run while the disk is waited for.
    """
    path = real_path(path)
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "the file is read-only")
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not a file")
    draft = _new_draft(path)
    try:
        with draft.open("xb", buffering=_BUFFER) as file:
            with suppress(OSError):  # there may be no file yet, and a USB stick has no modes
                shutil.copymode(path, draft)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        written = draft.stat()
        if must_exist and not path.exists():
            raise FileGone
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    return written


def _rename(draft: Path, path: Path) -> None:
    for tries_left in reversed(range(_RENAME_TRIES)):
        try:
            draft.replace(path)
            return
        except PermissionError:  # on Windows, a sync client or virus scanner holds the file for a moment
            if not tries_left:
                raise
            time.sleep(0.05)
