"""The command line. Only what a call needs is imported, so that each starts quickly."""

import argparse
import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from tryllmagic import __version__
from tryllmagic.rules.refusal import Refusal
from tryllmagic.storage.errors import UnusableFile, plainly

DONE, REFUSED, UNUSABLE = 0, 1, 2

_COMMANDS = {
    "apply": "play actions from standard input, one JSON object a line",
    "show": "list the roster",
    "print": "write a PDF",
    "export": "write a file that holds one character",
    "import": "bring in characters, or a spell list",
    "spells": "write the spell library as CSV",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(UNUSABLE, f"{self.prog}: {message} (see --help)\n")


def _subcommands() -> argparse.ArgumentParser:
    parser = _Parser(prog="tryllmagic")
    commands = parser.add_subparsers(dest="command", required=True)
    add = {name: commands.add_parser(name, description=does) for name, does in _COMMANDS.items()}
    for command in add.values():
        command.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    add["show"].add_argument("--json", action="store_true", help="everyone's status as one JSON object")
    for name in ("print", "export"):
        add[name].add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
        add[name].add_argument("--secrets", action="store_true", help="include what only the DM should see")
    add["print"].add_argument("--who", action="append", metavar="NAME", help="may be repeated; default: everyone")
    layouts = ("sheet", "roster", "cards", "journal", "rules")
    add["print"].add_argument("--layout", type=str.lower, choices=layouts, default="sheet")
    add["print"].add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: by locale")
    add["print"].add_argument("--days", type=int, nargs=2, metavar=("FIRST", "LAST"), help="of the journal")
    add["export"].add_argument("--who", required=True, metavar="NAME")
    add["import"].add_argument("other", type=Path, metavar="OTHER", help="a saved game, or a CSV, xlsx or JSON list")
    add["import"].add_argument("--list", type=str.lower, choices=("wizard", "priest"), help="for rows that name none")
    add["import"].add_argument("--encoding", help="of a text file, such as cp1250")
    add["import"].add_argument("--keep-figures", action="store_true", help="add only descriptions to known spells")
    add["import"].add_argument("--keep", choices=("mine", "theirs"), help="where both copies of someone changed")
    add["import"].add_argument("--rules", choices=("mine", "theirs"), help="where the house rules differ")
    add["spells"].add_argument("--notes", action="store_true", help="add a column for your notes")
    return parser


def _open_window(arguments: list[str]) -> int:
    listed = "\n".join(f"  {name:8}{does}" for name, does in _COMMANDS.items())
    parser = _Parser(
        prog="tryllmagic",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND FILE [options]",
        description="Opens the window. The commands work without one.",
        epilog=f"commands (each has its own --help):\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE")
    parser.add_argument("--version", action="version", version=f"tryllmagic {__version__}")
    parser.add_argument("-platform", help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.platform:
        os.environ["QT_QPA_PLATFORM"] = options.platform
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        parser.error("there is no display to open the window on")
    gc.disable()  # until the window is up: start-up makes no garbage worth looking for
    from tryllmagic.gui.app import run

    return run(options.file)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # looking for them slows every start
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    if not arguments or arguments[0] not in _COMMANDS:
        return _open_window(arguments)
    options = _subcommands().parse_args(arguments)
    module = import_module("tryllmagic.cli.apply" if options.command == "apply" else "tryllmagic.cli.files")
    try:
        return int(getattr(module, f"run_{options.command}")(options))
    except (Refusal, UnusableFile) as error:
        print(f"tryllmagic: {error}", file=sys.stderr)
        return REFUSED if isinstance(error, Refusal) else UNUSABLE
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE
    except OSError as error:
        print(f"tryllmagic: {error.filename or options.file} cannot be used: {plainly(error)}.", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return 130
