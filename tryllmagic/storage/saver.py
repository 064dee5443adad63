"""Saving on a thread of its own, so that play never waits for the disk."""

from collections.abc import Callable
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage.errors import plainly
from tryllmagic.storage.game_file import GameFile
from tryllmagic.storage.log import log

PAUSE = 0.1  # seconds before a save, in which the window repaints and further actions gather
WATCH = 1.0  # seconds between retries, and between looks at the file


class Report(NamedTuple):
    saved: Campaign | None = None
    trouble: str = ""
    set_aside: Path | None = None  # another program's version, kept before ours was written
    changed_elsewhere: bool = False
    missing: bool = False


class Saver:
    """Writes the newest campaign that it was given, and keeps trying. `report` is called on its thread."""

    def __init__(self, file: GameFile, on_disk: Campaign, report: Callable[[Report], None]) -> None:
        self.file = file
        self.trouble = ""
        self._report = report
        self._wanted = on_disk
        self._saved: Campaign | None = on_disk
        self._tried: Campaign | None = on_disk
        self._told_of_change = False
        self._closing = self._lull = False
        self._turn = Condition()
        self._thread = Thread(target=self._run, args=(on_disk,), name="saver", daemon=True)
        self._thread.start()

    def save(self, campaign: Campaign) -> None:
        with self._turn:
            self._wanted = campaign
            self._turn.notify_all()

    def note_lull(self) -> None:
        """The window has just been painted, so the next key is as far off as it will be."""
        with self._turn:
            self._lull = True
            self._turn.notify_all()

    def flush(self) -> bool:
        """Wait for one more attempt, if any is needed. True if everything is on disk."""
        with self._turn:
            if self._saved is not self._wanted:
                self._tried = None
                self._turn.notify_all()
                self._turn.wait_for(lambda: self._tried is self._wanted)
            return self._saved is self._wanted

    def close(self) -> bool:
        saved = self.flush()
        with self._turn:
            self._closing = True
            self._turn.notify_all()
        self._thread.join()
        self.file.back_up(None if saved else self._wanted)
        self.file.release()
        return saved

    def _run(self, on_disk: Campaign) -> None:
        with self._turn:  # the window is painted first
            self._turn.wait_for(lambda: self._closing or self._tried is not self._wanted, WATCH / 2)
        self._guarded(lambda: self.file.prepare(on_disk))
        while True:
            with self._turn:
                self._turn.wait_for(lambda: self._closing or self._tried is not self._wanted, WATCH)
                if self._wanted is not self._saved:
                    self._gather()
                if self._closing:
                    return
                campaign = self._wanted
            if campaign is self._saved and not self.file.is_missing():
                self._guarded(self._watch)
                self._settle(campaign, campaign)
            else:
                self._write(campaign)

    def _gather(self) -> None:
        """While keys keep coming, a save starts between two of them: its first moments hold Python up."""
        first = self._wanted
        self._turn.wait_for(lambda: self._closing or self._tried is None, PAUSE)
        self._lull = self._wanted is first
        self._turn.wait_for(lambda: self._closing or self._tried is None or self._lull, PAUSE)

    def _write(self, campaign: Campaign) -> None:
        aside: list[Path | None] = []
        trouble = self._guarded(lambda: aside.append(self.file.write(campaign)))
        if trouble and campaign is not self._tried:
            # The backups are often on another disk than a full one or a pulled stick.
            self._guarded(lambda: self.file.back_up(campaign))
        self.trouble, self._told_of_change = trouble, False
        self._report(
            Report(trouble=trouble, missing=self.file.is_missing()) if trouble else Report(campaign, set_aside=aside[0])
        )
        self._settle(campaign, None if trouble else campaign)

    def _settle(self, tried: Campaign, saved: Campaign | None) -> None:
        with self._turn:
            self._tried, self._saved = tried, saved
            self._turn.notify_all()

    def _watch(self) -> None:
        if not self._told_of_change and self.file.changed_elsewhere():
            self._told_of_change = True
            self._report(Report(changed_elsewhere=True))

    @staticmethod
    def _guarded(work: Callable[[], None]) -> str:
        """The trouble that work met, if any. Nothing may end this thread."""
        try:
            work()
        except OSError as error:
            return plainly(error)
        except Exception as error:
            log().exception("Saving failed")
            return f"an unexpected error ({error})"
        return ""
