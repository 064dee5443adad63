"""The open campaign: its state, its undo steps and its saving."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Qt, Signal

from tryllmagic.gui.session.playing_ahead import Playing
from tryllmagic.rules.engine.events import Event
from tryllmagic.rules.engine.history import History
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage.backups import back_up
from tryllmagic.storage.format import encode
from tryllmagic.storage.game_file import GameFile
from tryllmagic.storage.saver import Report, Saver
from tryllmagic.storage.sittings import Sittings

UNDO_STEPS = 1000


class Document(QObject):
    changed = Signal()
    coming = Signal(object)  # as `happened`, but before `changed`
    happened = Signal(object)  # the events of what was just played; none for an undo, a redo or another file
    reported = Signal(object)  # a Report on saving
    moved = Signal(object)  # the path that the file had before it was renamed or moved
    _from_saver = Signal(object, object)

    def __init__(self, parent: QObject, random: Random) -> None:
        super().__init__(parent)
        self.history = History(Campaign.model_construct(), UNDO_STEPS)
        self.saver: Saver | None = None
        self._known_path: Path | None = None
        self._unextended = self.campaign, 0  # the last step, and how many lines it had, before it was added to
        self.random = random
        self.playing = Playing(self.random)
        self._from_saver.connect(self._relay, Qt.ConnectionType.QueuedConnection)

    @property
    def campaign(self) -> Campaign:
        return self.history.now

    @property
    def path(self) -> Path | None:
        return self.saver.file.path if self.saver else None

    @property
    def sittings(self) -> Sittings:
        return self.saver.file.sittings if self.saver else Sittings()

    def dated(self) -> Campaign:
        """As its file has it, for an export or an import."""
        self.flush()  # or an earlier state could be dated after this one
        return self.sittings.dated(self.campaign)

    def attach(self, file: GameFile, campaign: Campaign) -> None:
        """Take over a file that holds this campaign. The undo steps stay only if it is the same campaign."""
        self.close()
        if campaign is not self.campaign:
            self.history = History(campaign, UNDO_STEPS)
        self._known_path = file.path
        self.saver = Saver(file, campaign, lambda report: self._from_saver.emit(file, report))
        self.changed.emit()
        self.happened.emit(())
        self.reported.emit(Report(campaign))

    def close(self) -> None:
        if self.saver:
            self.saver.close()
            self.saver = None

    def note_lull(self) -> None:
        if self.saver:
            self.saver.note_lull()

    def flush(self) -> bool:
        saved = self.saver is None or self.saver.flush()
        self._notice_move()
        return saved

    def _notice_move(self) -> None:
        if self.path and self.path != self._known_path:
            was, self._known_path = self._known_path, self.path
            self.changed.emit()
            self.moved.emit(was)

    def back_up_now(self) -> None:
        """Keep the present state among the backups, before it is replaced."""
        if self.path:
            with suppress(OSError):
                back_up(self.path, self.campaign.id, [encode(self.dated())])

    def _relay(self, file: GameFile, report: Report) -> None:
        if self.saver and self.saver.file is file:
            self._notice_move()
            self.reported.emit(report)

    def play(self, steps: Sequence[Action], rolls: dict[str, int] | None = None) -> None:
        """Play actions as one undo step. Raises a Refusal."""
        scene = self.playing.play(self.campaign, steps, rolls)
        if scene.campaign is not self.campaign:
            self.history.record(steps[-1].label, scene.campaign, scene.entries)
            self._save_and_show(scene.events)

    def add_to_last(self, steps: Sequence[Action], anew: bool = False) -> None:
        """Play actions as part of the last undo step; `anew`, in place of those just added. Raises a Refusal."""
        before, lines = self._unextended if anew else (self.campaign, len(self.history.past[-1].lines))
        scene = self.playing.play(before, steps)
        self._unextended = before, lines
        self.history.retract(before, lines)
        self.history.extend(scene.campaign, scene.entries)
        self._save_and_show(scene.events)

    def undo(self) -> None:
        if self.history.past:
            self.history.undo()
            self._save_and_show()

    def redo(self) -> None:
        if self.history.future:
            self.history.redo()
            self._save_and_show()

    def _save_and_show(self, events: Sequence[Event] = ()) -> None:
        if self.saver:
            self.saver.save(self.campaign)
        self.coming.emit(events)
        self.changed.emit()
        self.happened.emit(events)
