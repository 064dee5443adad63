import subprocess
import sys

EVERY_ENUM = """
import sys
from enum import Enum, Flag
if sys.argv[1:]:
    from tryllmagic.cli import load_for_window
    load_for_window()
from PySide6 import QtCore, QtGui, QtWidgets

def plainly(value):
    return repr(value) if isinstance(value, Enum | int | str | list | dict) else type(value).__name__

for module in (QtCore, QtGui, QtWidgets):
    for scope in (getattr(module, name) for name in dir(module) if name.startswith("Q")):
        for kind in (scope, *getattr(scope, "__dict__", {}).values()):
            if isinstance(kind, type) and issubclass(kind, Enum):
                print(kind, kind.__mro__, list(kind))
                print([(key, plainly(getattr(kind, key))) for key in sorted(vars(kind))])
                print([vars(member) for member in kind.__members__.values()])
                if issubclass(kind, Flag):
                    print([repr(member | next(iter(kind))) for member in kind])
"""


def printed(*arguments):
    return subprocess.check_output([sys.executable, "-c", EVERY_ENUM, *arguments], text=True).splitlines()


def test_each_of_qts_enums_is_just_as_python_would_make_it():
    pythons = printed()
    assert len(pythons) > 1000
    assert printed("hastened") == pythons
