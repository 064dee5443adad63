"""While the user is idle, the pages that the next key is likeliest to show are worked out and drawn ahead."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from tryllmagic.gui.encounter import turns
from tryllmagic.gui.workspace.panes import Workspace
from tryllmagic.rules.engine.events import TurnBegan
from tryllmagic.rules.model.campaign import Campaign

_AFTER_A_PAINT = 4  # ms


def _likely(panes: Workspace) -> Iterator[tuple[Campaign, str, bool]]:
    """A state, who would be in view, and whether their turn would have begun."""
    session = panes.session
    if session.fighting and (scene := session.document.foresee([turns.PASSING])):
        yield from ((scene.campaign, each.who, True) for each in scene.events if isinstance(each, TurnBegan))
    for by in (1, -1):
        if (who := panes.beside(by)) and who is not session.current:
            yield session.campaign, who.id, False


def steps(panes: Workspace) -> Iterator[object]:
    session = panes.session
    for campaign, who, new_turn in _likely(panes) if session.is_open and not session.hiding else ():
        with session.supposing(campaign, who):
            parts = panes.foreseeing(new_turn)
        for part in parts:
            yield None
            with session.supposing(campaign, who):
                part()


class Foresight(QTimer):
    def __init__(self, parent: QObject, panes: Workspace) -> None:
        super().__init__(parent)
        self._panes, self._steps = panes, steps(panes)
        self.setSingleShot(True)
        self.timeout.connect(self._step)
        panes.session.changed.connect(self._start_over)

    def _start_over(self) -> None:
        self.stop()
        self._steps = steps(self._panes)

    def go_on(self) -> None:
        """Once the window has been painted."""
        self.start(_AFTER_A_PAINT)

    def _step(self) -> None:
        if next(self._steps, self) is not self:
            self.start(0)
