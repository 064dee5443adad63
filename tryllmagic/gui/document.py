"""The open campaign: its state, its undo steps and its saving."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Qt, Signal

from tryllmagic.rules.dice import TableDice
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.play import play
from tryllmagic.rules.scene import Action
from tryllmagic.storage.backups import back_up
from tryllmagic.storage.format import encode
from tryllmagic.storage.game_file import GameFile
from tryllmagic.storage.saver import Report, Saver

UNDO_STEPS = 1000


class Document(QObject):
    changed = Signal()
    reported = Signal(object)  # a Report on saving
    _from_saver = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.campaign = Campaign.model_construct()
        self.saver: Saver | None = None
        self.random = Random()
        # Each step is a label and a whole campaign, so redo never rolls again.
        self.past: list[tuple[str, Campaign]] = []
        self.future: list[tuple[str, Campaign]] = []
        self._from_saver.connect(self._relay, Qt.ConnectionType.QueuedConnection)

    @property
    def path(self) -> Path | None:
        return self.saver.file.path if self.saver else None

    def attach(self, file: GameFile, campaign: Campaign) -> None:
        """Take over a file that holds this campaign. The undo steps stay only if it is the same campaign."""
        self.close()
        if campaign is not self.campaign:
            self.campaign, self.past, self.future = campaign, [], []
        self.saver = Saver(file, campaign, lambda report: self._from_saver.emit(file, report))
        self.changed.emit()
        self.reported.emit(Report(campaign))

    def close(self) -> None:
        if self.saver:
            self.saver.close()
            self.saver = None

    def flush(self) -> bool:
        return self.saver is None or self.saver.flush()

    def back_up_now(self) -> None:
        """Keep the present state among the backups, before it is replaced."""
        if self.path:
            with suppress(OSError):
                back_up(self.path, [encode(self.campaign)])

    def _relay(self, file: GameFile, report: Report) -> None:
        if self.saver and self.saver.file is file:
            self.reported.emit(report)

    def play(self, steps: Sequence[Action], rolls: dict[str, int] | None = None) -> None:
        """Play actions as one undo step. Raises a Refusal."""
        listed = (roll for step in steps for roll in step.rolls)
        after = play(self.campaign, steps, TableDice(self.random, listed, rolls))
        if after is not self.campaign:
            self.past.append((steps[-1].label, self.campaign))
            del self.past[:-UNDO_STEPS]
            self.future.clear()
            self._become(after)

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[tuple[str, Campaign]], other: list[tuple[str, Campaign]]) -> None:
        if source:
            label, campaign = source.pop()
            other.append((label, self.campaign))
            self._become(campaign)

    def _become(self, campaign: Campaign) -> None:
        self.campaign = campaign
        if self.saver:
            self.saver.save(campaign)
        self.changed.emit()
