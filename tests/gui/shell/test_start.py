"""What the real program has loaded when it first paints the sample. Whatever is added to this slows every start."""

import json
import os
import shutil
import subprocess
import sys
from fnmatch import fnmatch

import pytest

from tryllmagic.shipped import resource

START = """
import json, os, sys
from tryllmagic.cli import main

def kinds(base):
    return [each for kind in base.__subclasses__() for each in (kind, *kinds(kind))]

def tell(_window):
    from PySide6.QtWidgets import QDialog
    from tryllmagic.rules.engine.scene import Action
    loaded = {
        "modules": [name for name, module in sys.modules.items() if getattr(module, "__spec__", None)],
        "actions": [kind.__name__ for kind in kinds(Action)],
        "dialogs": [kind.__name__ for kind in kinds(QDialog) if kind.__module__.startswith("tryllmagic")],
    }
    print(json.dumps(loaded), flush=True)
    os._exit(0)

class Watch:
    def find_spec(self, *_):
        if window := getattr(sys.modules.get("tryllmagic.gui.shell.window"), "Window", None):
            window._take_keys = tell

sys.meta_path.insert(0, Watch())
main(sys.argv[1:])
"""

NOT_YET = (
    "email",
    "hashlib",
    "importlib.metadata",
    "argparse",
    "logging",
    "tempfile",
    "rapidfuzz",
    "charset_normalizer",
    "python_calamine",
    "PySide6.QtPrintSupport",
    "PySide6.QtSvg",
    "tryllmagic.search",
    "tryllmagic.printing*",
    "tryllmagic.storage.foundry*",
    "tryllmagic.storage.migrations",
    "tryllmagic.storage.spell_lists*",
    "tryllmagic.rules.campaign.*",
    "tryllmagic.rules.clock.resting",
    "tryllmagic.rules.effects.landing",
    "tryllmagic.rules.effects.prospects",
    "tryllmagic.rules.encounter.turns",
    "tryllmagic.rules.exchange*",
    "tryllmagic.rules.items.changes",
    "tryllmagic.rules.items.gear_l*",
    "tryllmagic.rules.items.purse",
    "tryllmagic.rules.items.using",
    "tryllmagic.rules.roster.*",
    "tryllmagic.rules.script",
    "tryllmagic.rules.stat_blocks*",
    "tryllmagic.gui.afterwards.*",
    "tryllmagic.gui.aiming.*",
    "tryllmagic.gui.commands.suggest*",
    "tryllmagic.gui.commands.table*",
    "tryllmagic.gui.creation.*",
    "tryllmagic.gui.forms.*",
    "tryllmagic.gui.players_screen.*",
    "tryllmagic.gui.shell.follow_ups",
)
# The first screen rehearses the last three, to know how its buttons look. Each class costs a third of a millisecond.
ACTIONS = {"Personal", "SpellAction", "GemAction", "Drained", "Cast", "ChargeGem", "Drain"}
MOST_MODULES = 215


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    home = tmp_path_factory.mktemp("start")
    file = shutil.copy(resource("sample.tryll"), home)
    environment = os.environ | {"TRYLLMAGIC_HOME": str(home)}
    done = subprocess.run([sys.executable, "-c", START, file], env=environment, capture_output=True, timeout=60)
    assert done.stdout, done.stderr.decode()
    return json.loads(done.stdout)


def test_what_the_first_screen_does_not_show_is_not_imported(loaded):
    assert "tryllmagic.gui.character.sheet.view" in loaded["modules"]
    assert [name for name in loaded["modules"] if any(fnmatch(name, each) for each in NOT_YET)] == []
    assert sum(name.startswith("tryllmagic.") for name in loaded["modules"]) <= MOST_MODULES


def test_no_dialog_and_few_actions_are_defined(loaded):
    assert (loaded["dialogs"], set(loaded["actions"]) - ACTIONS) == ([], set())


def test_a_module_that_was_put_off_works_when_it_is_used():
    script = """
from tryllmagic.cli.unused_imports import import_pydantic, spare_pyside
import_pydantic(), spare_pyside()
import importlib.metadata, secrets
from importlib.metadata import entry_points
import tempfile
print(len(entry_points(name="pytest")), bool(importlib.metadata.version("pydantic")))
print(len(secrets.token_hex(2)), tempfile.gettempprefix())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1", "True", "4", "tmp"]


def test_warming_ends_with_everything_fetched_and_changes_nothing_in_view(qtbot, table):
    from tryllmagic.gui.shell.warming import Warmer

    table.window.focusWidget().clearFocus()  # or its cursor would blink
    before, warmer = table.window.grab().toImage(), Warmer(table.window, table.panes)
    warmer.start()
    qtbot.waitUntil(lambda: not warmer.isActive(), timeout=30_000)
    table.settle()
    assert "tryllmagic.gui.commands.suggestions" in sys.modules
    assert table.window.grab().toImage() == before
