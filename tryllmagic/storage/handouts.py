"""Writing a PDF, an export or a list, never over a saved game."""

import re
from pathlib import Path

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage.disk import write_atomically
from tryllmagic.storage.errors import UnusableFile, WouldNotOpen, plainly
from tryllmagic.storage.format import FORMAT, HEAD, MAX_BYTES, SUFFIX, Encoder
from tryllmagic.storage.places import is_file

_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"'.encode())


def is_saved_game(path: Path) -> bool:
    """By its name or its contents, so that a damaged or renamed game counts too."""
    if not is_file(path):
        return False
    if path.suffix.lower() == SUFFIX:
        return True
    try:
        with path.open("rb") as file:
            start = file.read(HEAD).replace(b"\0", b"")
            return b"{" in start[:16] and bool(_MARK.search(start + file.read(MAX_BYTES).replace(b"\0", b"")))
    except OSError:
        return False


def write_handout(path: Path, data: bytes) -> None:
    if is_saved_game(path):
        raise Refusal(f"{path.name} is a saved game, and is never written over. Choose another name.")
    try:
        write_atomically(path, [data])
    except OSError as error:
        raise UnusableFile(f"{path.name} cannot be written: {plainly(error)}.") from None


def write_export(path: Path, campaign: Campaign) -> None:
    try:
        write_handout(path, b"".join(Encoder().checked_chunks(campaign, None)))
    except WouldNotOpen as error:
        raise UnusableFile(f"{path.name} cannot be written: {plainly(error)}.") from None
