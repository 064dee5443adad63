"""The command line. Only what a call needs is imported, so that each starts quickly."""

import errno
import gc
import io
import os
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from tryllmagic.cli.unused_imports import import_pydantic, spare_pyside
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.storage.errors import UnusableFile, plainly

DONE, REFUSED, UNUSABLE = 0, 1, 2

COMMANDS = {
    "apply": "play actions from standard input, one JSON object a line",
    "show": "list the roster",
    "print": "write a PDF",
    "export": "write a file that holds one character",
    "import": "bring in characters, or a spell list",
    "spells": "write the spell library as CSV",
}


def opens_window(arguments: list[str]) -> bool:
    return not arguments or arguments[0] not in COMMANDS


@cache
def load_for_window() -> None:
    """Before Qt is imported."""
    gc.disable()  # start-up makes no garbage worth looking for, and the window then collects its own
    from tryllmagic.cli.qt_enums import hasten_enums
    from tryllmagic.cli.qt_libraries import import_rules_while_qt_loads

    import_pydantic()
    spare_pyside()
    import_rules_while_qt_loads()
    hasten_enums()


def _open_window(arguments: list[str]) -> int:
    # A plain start, as by a double click, does without the parser.
    file = Path(arguments[0]) if arguments else None
    if arguments[1:] or (arguments and arguments[0].startswith("-")):
        from tryllmagic.cli.arguments import for_window

        options = for_window().parse_args(arguments)
        file = options.file
        if options.platform:
            os.environ["QT_QPA_PLATFORM"] = options.platform
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        print("tryllmagic: there is no display to open the window on (see --help)", file=sys.stderr)
        return UNUSABLE
    load_for_window()
    from tryllmagic.gui.shell.app import run

    return run(file)


def reader_has_gone(error: OSError) -> bool:
    """As `head` does, and what is printed then goes nowhere. Windows calls a closed pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    if gone := on_windows or isinstance(error, BrokenPipeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would complain again at exit
    return gone


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    if opens_window(arguments):
        return _open_window(arguments)
    from tryllmagic.cli.arguments import for_commands

    options = for_commands().parse_args(arguments)
    import_pydantic()
    module = import_module("tryllmagic.cli.apply" if options.command == "apply" else "tryllmagic.cli.files")
    try:
        status = int(getattr(module, f"run_{options.command}")(options))
        print(end="", flush=True)  # now, while a closed pipe can still be met quietly
        return status
    except (Refusal, UnusableFile) as error:
        print(f"tryllmagic: {error}", file=sys.stderr)
        return REFUSED if isinstance(error, Refusal) else UNUSABLE
    except OSError as error:
        if reader_has_gone(error):
            return DONE
        print(f"tryllmagic: {error.filename or options.file} cannot be used: {plainly(error)}.", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return 130
