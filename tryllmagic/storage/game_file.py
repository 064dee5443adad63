"""One saved game on disk, held against other windows and scripts."""

import os
import shutil
import time
from datetime import datetime
from pathlib import Path

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage import backups
from tryllmagic.storage.disk import holds, read_bytes, write_atomically
from tryllmagic.storage.errors import FileGone, FileInUse, UnusableFile, naming, plainly
from tryllmagic.storage.format import MAX_BYTES, SUFFIX, Encoder, decode, identity_in
from tryllmagic.storage.lock import Lock
from tryllmagic.storage.log import log
from tryllmagic.storage.places import free_path, is_file, real_path
from tryllmagic.storage.sittings import Sittings

BACKUP_EVERY = 10 * 60  # seconds


def new_identity() -> str:
    return os.urandom(8).hex()


def _decoded(path: Path, data: bytes) -> Campaign:
    with naming(path):
        return decode(data)


def read_game(path: Path) -> Campaign:
    """Read without holding the file."""
    return _decoded(path, read_bytes(path, MAX_BYTES))


def set_aside(path: Path, why: str) -> Path:
    """Keep a copy of a file beside it, before it is written over."""
    stem = f"{path.stem[:80]} ({why} {datetime.now():%Y-%m-%d %H.%M})"
    return Path(shutil.copy2(path, free_path(path.parent, stem, SUFFIX)))


def _mark(stat: os.stat_result | None) -> tuple[int, int] | None:
    return (stat.st_mtime_ns, stat.st_size) if stat else None


class GameFile:
    def __init__(self, path: Path) -> None:
        if backups.is_backup(path):
            raise UnusableFile(f"{path.name} is among the backups, which are thinned with age. Use another folder.")
        self.path = real_path(path)
        self._encoder = Encoder()
        self._identity = ""
        self._on_disk: list[bytes] = []
        self._sound: Campaign | None = None  # as last read or written
        self._seen: os.stat_result | None = None
        self._anew = False
        self._backed_up: float | None = None
        self.sittings = Sittings()
        self.lock = Lock(path)

    @classmethod
    def create(cls, path: Path, campaign: Campaign, sittings: Sittings | None = None) -> "GameFile":
        """Hold a path and save a campaign there. Whatever the user chose to replace goes into the backups."""
        file = cls(path)
        file.sittings = sittings or file.sittings
        try:
            if file.path.is_file():
                file._seen, file._on_disk = file._stat(), [read_bytes(file.path, MAX_BYTES)]
                file._identity = identity_in(file._on_disk[0]) or campaign.id
            file.write(campaign)
        except (OSError, UnusableFile) as error:
            file.release()
            if isinstance(error, UnusableFile):
                raise
            raise UnusableFile(f"{path.name} cannot be saved: {plainly(error)}.") from None
        file._backed_up = None
        return file

    @classmethod
    def open(cls, path: Path) -> tuple["GameFile", Campaign]:
        file = cls(path)
        try:
            return file, file.read()
        except BaseException:
            file.release()
            raise

    def release(self) -> None:
        self.lock.release()

    def read(self) -> Campaign:
        seen = self._stat()
        data = read_bytes(self.path, MAX_BYTES)
        campaign = _decoded(self.path, data)
        if not campaign.id:  # the same at each opening until it is saved, so that its backups stay together
            from hashlib import sha256  # late

            campaign = campaign.but(id=sha256(os.fsencode(self.path) + data).hexdigest()[:16])
        self.sittings.opened(campaign)
        self._on_disk, self._seen, self._backed_up = [data], seen, None
        self._identity, self._sound = campaign.id, campaign
        return campaign

    def _stat(self) -> os.stat_result | None:
        try:
            return self.path.stat()
        except OSError:
            return None

    def is_missing(self) -> bool:
        return self._seen is not None and self._stat() is None

    def make_anew(self) -> None:
        """The user wants a missing file written again under its old name."""
        if self.is_missing():
            self._anew = True

    def was_moved_to(self, path: Path) -> bool:
        """Whether a file that the user points to is this one, as it was when it went missing."""
        try:
            return self.is_missing() and is_file(path) and holds(path, self._on_disk)
        except OSError:
            return False

    def _follow(self) -> None:
        """Take up the file under its new name."""
        from tryllmagic.storage.moving import new_place  # late

        found = self._seen and new_place(self.path, self._seen)
        if not found or backups.is_backup(found):
            raise FileGone
        try:
            old, self.lock = self.lock, Lock(found)
        except FileInUse:
            raise OSError("it was renamed, and is now open in another window") from None
        self.path, self._backed_up = real_path(found), None
        old.release()

    def changed_elsewhere(self) -> bool:
        now = self._stat()
        if now is None:
            return False
        if _mark(now) == _mark(self._seen) or holds(self.path, self._on_disk):
            self._seen = now
            return False
        return True

    def prepare(self, campaign: Campaign) -> None:
        """Do the slow part of the first save ahead of time."""
        self.back_up()
        self._encoder.checked_chunks(campaign, campaign)

    def write(self, campaign: Campaign) -> Path | None:
        """Save. If another program had changed the file, its version is kept, and that copy's path returned."""
        must_exist = self._seen is not None and not self._anew
        if must_exist and self.is_missing():
            self._follow()
        chunks = self._encoder.checked_chunks(self.sittings.dated(campaign), self._sound)
        if self._backed_up is None or time.monotonic() - self._backed_up > BACKUP_EVERY:
            self.back_up()
        theirs = set_aside(self.path, "changed elsewhere") if self.changed_elsewhere() else None
        try:
            self._seen = write_atomically(self.path, chunks, must_exist)
        except OSError:
            if theirs:
                theirs.unlink()
            raise
        self._on_disk, self._identity, self._sound, self._anew = chunks, campaign.id, campaign, False
        return theirs

    def back_up(self, unsaved: Campaign | None = None) -> None:
        """Copy the version last read or written, or one that could not be. A failure here must not stop a save."""
        chunks = self._on_disk if unsaved is None else self._encoder.chunks(self.sittings.dated(unsaved))
        if not any(chunks):
            return
        self._backed_up = time.monotonic()
        try:
            backups.back_up(self.path, self._identity, chunks)
        except OSError as error:
            log().warning("No backup of %s: %s", self.path, error)
