"""The log of what has gone wrong. Most evenings have no use for it, so it is set up when first written to."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tryllmagic import __version__
from tryllmagic.storage.places import state_folder

if TYPE_CHECKING:
    from logging import Logger

_MOST_BYTES = 2**20
_in_a_file = False  # or else on standard error, as suits the command line


def log_path() -> Path:
    return state_folder() / "tryllmagic.log"


def keep_in_a_file() -> None:
    global _in_a_file
    _in_a_file = True


def log() -> "Logger":
    import logging  # late

    logger = logging.getLogger("tryllmagic")
    if _in_a_file and not logger.handlers:
        with suppress(OSError):
            state_folder().mkdir(parents=True, exist_ok=True)
            if log_path().is_file() and log_path().stat().st_size > _MOST_BYTES:
                log_path().replace(log_path().with_suffix(".old.log"))
            handler = logging.FileHandler(log_path(), encoding="utf-8")
            handler.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))
            logger.addHandler(handler)
    return logger
