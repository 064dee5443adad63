"""While the user is idle, what the next key is likeliest to show is worked out and drawn ahead."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from tryllmagic.gui.aiming.released import own_landing
from tryllmagic.gui.commands.box import CommandBox
from tryllmagic.gui.commands.suggestion import Suggestion
from tryllmagic.gui.encounter.turns import PASSING
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.workspace.panes import Workspace
from tryllmagic.rules.engine.events import Released, TurnBegan
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.campaign import Campaign

_AFTER_A_PAINT = 2  # ms


class _Guess(NamedTuple):
    campaign: Campaign
    who: str  # in view
    new_turn: bool = False


def _after(session: Session, who: str, action: Action) -> _Guess | None:
    ahead = session.document.playing.play_ahead
    with suppress(Refusal):
        scene = ahead(session.campaign, [action])
        for event in scene.events:
            if isinstance(event, TurnBegan):
                return _Guess(scene.campaign, event.who, new_turn=True)
            if isinstance(event, Released):
                with session.supposing(scene.campaign, who):
                    landing = own_landing(session, event.shot)
                return _Guess(ahead(scene.campaign, [landing]).campaign if landing else scene.campaign, who)
        return _Guess(scene.campaign, who)
    return None


def _beside(panes: Workspace, by: int) -> _Guess | None:
    other = panes.roster.beside(by)
    return _Guess(panes.session.campaign, other.id) if other else None


def _guesses(panes: Workspace, who: str, line: Suggestion | None) -> Iterator[_Guess | None]:
    """The likeliest first: the next turn, Enter, and a step down or up the roster."""
    session, tab = panes.session, panes.tabs.current
    if line:
        yield _after(session, line.turns_to or who, line.plays) if line.plays else None
        return
    down_first = not tab.first_stop().hasFocus()
    if session.fighting:
        yield _after(session, who, PASSING)
    elif down_first:
        yield _beside(panes, 1)
    if action := tab.likely():
        yield _after(session, who, action)
    if not session.fighting:
        if not down_first:
            yield _beside(panes, 1)
        yield _beside(panes, -1)


def steps(panes: Workspace, line: Suggestion | None = None) -> Iterator[None]:
    """Each takes a few milliseconds at most, and changes nothing that is shown. `line` is the command box's."""
    session = panes.session
    if session.hiding or not session.is_open or (who := session.who) is None:
        return
    for guess in filter(None, _guesses(panes, who.id, line)):
        with session.supposing(guess.campaign, guess.who):
            parts = panes.foreseeing(guess.new_turn)
        for part in parts:
            yield
            with session.supposing(guess.campaign, guess.who):
                part()


class Foresight(QTimer):
    def __init__(self, parent: QObject, panes: Workspace, box: CommandBox) -> None:
        super().__init__(parent)
        self._box = box
        self._panes, self._steps, self._enter, self._painted = panes, steps(panes), Watch(), False
        self.setSingleShot(True)
        self.timeout.connect(self._step)
        panes.session.changed.connect(self._start_over)

    def _start_over(self) -> None:
        self.stop()
        self._enter = Watch()

    def go_on(self) -> None:
        """Once the window has been painted, since Enter may now do something else."""
        self._painted = True
        self.start(_AFTER_A_PAINT)

    def _step(self) -> None:
        if self._painted:
            who, tab, line = self._panes.session.who, self._panes.tabs.current, self._box.line
            if self._enter.moved([line.plays] if line else [tab, who and tab.likely()]):
                self._steps = steps(self._panes, line)
        self._painted = False
        if next(self._steps, self) is not self:
            self.start(0)
