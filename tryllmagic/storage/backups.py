"""Dated copies of a saved game, thinned with age."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from tryllmagic.storage.disk import write_atomically
from tryllmagic.storage.format import SUFFIX
from tryllmagic.storage.places import state_folder, tag_of

_NAME = "%Y-%m-%d %H.%M.%S.%f"
NEWEST_KEPT = 10
# Within each age, the newest copy of each hour, day or month is kept.
_THINNING = ((timedelta(days=1), "%Y%m%d%H"), (timedelta(days=30), "%Y%m%d"), (timedelta.max, "%Y%m"))


class Backup(NamedTuple):
    made: datetime
    path: Path

    @property
    def when(self) -> str:
        return f"{self.made.day} {self.made:%b %Y, %H:%M:%S}"


def folder_of(game: Path) -> Path:
    return state_folder() / "backups" / tag_of(game.resolve())


def backups_of(game: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in folder_of(game).glob(f"*{SUFFIX}"):
        with suppress(ValueError):
            found.append(Backup(datetime.strptime(path.stem, _NAME), path))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def back_up(game: Path, chunks: list[bytes], now: datetime | None = None) -> None:
    """Keep a copy, unless it is the same as the newest."""
    now = now or datetime.now()
    kept = backups_of(game)
    if kept and holds(kept[0].path, chunks):
        return
    path = folder_of(game) / f"{now.strftime(_NAME)}{SUFFIX}"
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    write_atomically(path, chunks)
    for backup in _surplus([Backup(now, path), *kept], now):
        backup.path.unlink(missing_ok=True)


def holds(path: Path, chunks: list[bytes]) -> bool:
    """Whether a file has exactly these contents."""
    if path.stat().st_size != sum(map(len, chunks)):
        return False
    with path.open("rb") as file:
        return all(file.read(len(chunk)) == chunk for chunk in chunks)


def _surplus(newest_first: list[Backup], now: datetime) -> Iterable[Backup]:
    periods = set()
    for backup in newest_first[NEWEST_KEPT:]:
        period = backup.made.strftime(next(pattern for age, pattern in _THINNING if now - backup.made <= age))
        if period in periods:
            yield backup
        periods.add(period)
