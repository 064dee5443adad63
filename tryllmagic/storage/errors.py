"""Why a file cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class UnusableFile(Exception):
    """A file that cannot be read or written, with the reason in plain words."""


class NewerFile(UnusableFile):
    """Sound, but of a later format, so that no backup should take its place."""


class FileInUse(UnusableFile):
    """Another window or script has it."""


class FileGone(OSError):
    """Saving under its old name would make two campaigns of one."""

    def __init__(self) -> None:
        super().__init__("it has been moved or deleted, or its drive is gone")


class WouldNotOpen(OSError):
    """The last state that does open is worth more than this one."""


def plainly(error: OSError) -> str:
    if isinstance(error, WouldNotOpen):
        return str(error).rstrip(".")
    return (error.strerror or str(error)).lower().rstrip(".")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name before a reason such as "is empty"."""
    try:
        yield
    except UnusableFile as error:
        raise type(error)(f"{path.name} {error}") from None
