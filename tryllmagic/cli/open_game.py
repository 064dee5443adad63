"""Holding a saved game for the length of a command."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.game_file import GameFile, new_identity
from tryllmagic.storage.saver import Report, Saver


def _tell(report: Report) -> None:
    if report.set_aside:
        print(f"tryllmagic: another program changed the file; its version is in {report.set_aside}", file=sys.stderr)


@contextmanager
def open_game(path: Path) -> Iterator[tuple[Campaign, Callable[[Campaign], None]]]:
    """The campaign in a file, which is made if missing, and a function that saves a new state of it."""
    if existed := path.exists():
        file, campaign = GameFile.open(path)
    else:
        file = GameFile.create(path, campaign := Campaign(id=new_identity()))
    first, saver = file.path, Saver(file, campaign, _tell)

    def save(changed: Campaign) -> None:
        if saver.trouble and not saver.flush():
            raise UnusableFile  # worded below
        saver.save(changed)

    refused = False
    try:
        yield campaign, save
    except Refusal:
        refused = True
        raise
    finally:
        saved = saver.close()
        if refused and not existed:  # its name may have been mistyped
            first.unlink(missing_ok=True)
        if file.path != first:
            print(f"tryllmagic: the file was moved, and is now {file.path}", file=sys.stderr)
        if not saved:
            raise UnusableFile(f"{path.name} cannot be saved: {saver.trouble}.")
