"""Run tryllmagic from a checkout, setting up whatever it needs.

python3 packaging/run.py [FILE | COMMAND ...]   the window, or the command line
python3 packaging/run.py test [PYTEST OPTIONS]  the tests
python3 packaging/run.py lint                   ruff, mypy and the import rules
python3 packaging/run.py benchmark              the speed figures
python3 packaging/run.py screens [FOLDER]       every screen and printout as a picture
"""

import subprocess
import sys

from environment import ROOT, call, prepare

_ON_EVERY_CORE = ("--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal")


def main(arguments: list[str]) -> int:
    task, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if task in ("test", "benchmark", "screens"):
        module = ["pytest", *_ON_EVERY_CORE] if task == "test" else [f"tests.{task}"]
        return subprocess.call([prepare(["test"], ["poppler-utils"]), "-m", *module, *rest], cwd=ROOT)
    if task == "lint":
        tools = prepare(["lint"]).parent
        call(tools / "ruff", "check", ".")
        call(tools / "ruff", "format", "--check", ".")
        call(tools / "mypy", "--strict")
        call(tools / "lint-imports")
        return 0
    return subprocess.call([prepare(), "-m", "tryllmagic", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
