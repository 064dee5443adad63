"""What start-up left out and play soon needs is fetched while the user is idle, a few milliseconds at a time."""

from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QObject, QTimer, Signal

from tryllmagic.gui.workspace.panes import Workspace
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.spells.library import catalogue

# Each comes after those that it imports, so that no step is long.
_MODULES = (
    "rules.character.wounds.hit_points",
    "rules.effects.landing",
    "rules.clock.passing_time",
    "rules.items.using",
    "rules.clock.resting",
    "rules.spells.memorizing",
    "rules.encounter.declaring",
    "gui.shell.follow_ups",
    "gui.forms.dialog",
    "gui.spells.search",
    "rules.character.rolls.checks",
    "rules.character.rolls.attack_rolls",
    "rules.character.rolls.any_dice",
    "gui.commands.suggestions",
    "gui.commands.suggested_foes",
    "rules.items.gear_lists",
    "rules.roster.adding",
    "rules.roster.bands",
    "rules.stat_blocks.labels",
    "rules.stat_blocks.blocks",
    "rules.stat_blocks.adding",
    "gui.aiming.released",
    "gui.workspace.aiming_place",
    "rules.roster.editing",
    "gui.character.sheet_text",
    "rules.items.changes",
    "gui.gear.tab",
    "gui.skills.tab",
    "gui.encounter.attack_plan",
    "gui.encounter.attack_tab",
    "gui.shell.foresight",
)
_SPELLS_A_STEP = 200


def _steps(panes: Workspace) -> Iterator[object]:
    for name in _MODULES:
        yield import_module(f"tryllmagic.{name}")
    yield Character.model_rebuild()
    yield import_module("PySide6.QtWidgets").QStyle  # PySide makes a class when it is first named
    for at, _ in enumerate(catalogue().values()):
        if not at % _SPELLS_A_STEP:
            yield at
    yield from panes.build_ahead()


class Warmer(QTimer):
    finished = Signal()

    def __init__(self, parent: QObject, panes: Workspace) -> None:
        super().__init__(parent)
        self._steps = _steps(panes)
        self.timeout.connect(self._step)

    def _step(self) -> None:
        if next(self._steps, self) is self:
            self.stop()
            self.finished.emit()
