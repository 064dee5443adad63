"""One saved game on disk, held against other windows and scripts."""

import logging
import os
import shutil
import time
from datetime import datetime
from pathlib import Path

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage import backups
from tryllmagic.storage.disk import read_bytes, write_atomically
from tryllmagic.storage.errors import UnusableFile, plainly
from tryllmagic.storage.format import MAX_BYTES, SUFFIX, Encoder, decode
from tryllmagic.storage.lock import Lock
from tryllmagic.storage.places import free_path

BACKUP_EVERY = 10 * 60  # seconds

log = logging.getLogger(__name__)


def new_identity() -> str:
    return os.urandom(8).hex()


def _decoded(path: Path, data: bytes) -> Campaign:
    try:
        return decode(data)
    except UnusableFile as error:
        raise type(error)(f"{path.name} {error}") from None


def read_game(path: Path) -> Campaign:
    """Read without holding the file."""
    return _decoded(path, read_bytes(path, MAX_BYTES))


def set_aside(path: Path, why: str) -> Path:
    """Keep a copy of a file beside it, before it is written over."""
    stem = f"{path.stem[:80]} ({why} {datetime.now():%Y-%m-%d %H.%M})"
    return Path(shutil.copy2(path, free_path(path.parent, stem, SUFFIX)))


def _mark(stat: os.stat_result) -> tuple[int, int]:
    return stat.st_mtime_ns, stat.st_size


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._encoder = Encoder()
        self._on_disk: list[bytes] = []
        self._mark: tuple[int, int] | None = None
        self._backed_up: float | None = None
        self.lock = Lock(path)

    @classmethod
    def create(cls, path: Path, campaign: Campaign) -> "GameFile":
        """Hold a path and save a campaign there. Whatever the user chose to replace goes into the backups."""
        file = cls(path)
        try:
            if file.path.is_file():
                file._mark, file._on_disk = file._current_mark(), [read_bytes(file.path, MAX_BYTES)]
            file.write(campaign)
        except (OSError, UnusableFile) as error:
            file.release()
            if isinstance(error, UnusableFile):
                raise
            raise UnusableFile(f"{path.name} cannot be saved: {plainly(error)}.") from None
        return file

    @classmethod
    def open(cls, path: Path) -> tuple["GameFile", Campaign]:
        file = cls(path)
        try:
            return file, file.read()
        except UnusableFile:
            file.release()
            raise

    def release(self) -> None:
        self.lock.release()

    def read(self) -> Campaign:
        mark = self._current_mark()
        data = read_bytes(self.path, MAX_BYTES)
        campaign = _decoded(self.path, data)
        self._on_disk, self._mark, self._backed_up = [data], mark, None
        return campaign if campaign.id else campaign.but(id=new_identity())

    def _current_mark(self) -> tuple[int, int] | None:
        try:
            return _mark(self.path.stat())
        except OSError:
            return None

    def is_missing(self) -> bool:
        return self._mark is not None and self._current_mark() is None

    def changed_elsewhere(self) -> bool:
        mark = self._current_mark()
        if mark is None or mark == self._mark:
            return False
        if backups.holds(self.path, self._on_disk):
            self._mark = mark
            return False
        return True

    def prepare(self, campaign: Campaign) -> None:
        """Do the slow part of the first save ahead of time."""
        self.back_up()
        self._encoder.chunks(campaign)

    def write(self, campaign: Campaign) -> Path | None:
        """Save. If another program had changed the file, its version is kept, and that copy's path returned."""
        chunks = self._encoder.chunks(campaign)
        if sum(map(len, chunks)) > MAX_BYTES:
            raise OSError(f"the campaign has grown past the limit of {MAX_BYTES // 2**20} MB")
        if self._backed_up is None or time.monotonic() - self._backed_up > BACKUP_EVERY:
            self.back_up()
        theirs = set_aside(self.path, "changed elsewhere") if self.changed_elsewhere() else None
        try:
            self._mark = _mark(write_atomically(self.path, chunks))
        except OSError:
            if theirs:
                theirs.unlink()
            raise
        self._on_disk = chunks
        return theirs

    def back_up(self, unsaved: Campaign | None = None) -> None:
        """Copy the version last read or written, or one that could not be. A failure here must not stop a save."""
        chunks = self._on_disk if unsaved is None else self._encoder.chunks(unsaved)
        if not chunks:
            return
        self._backed_up = time.monotonic()
        try:
            backups.back_up(self.path, chunks)
        except OSError as error:
            log.warning("No backup of %s: %s", self.path, error)
