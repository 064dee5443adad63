"""How much room each pane gets. A width or a height that the user has dragged stands."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow

from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.theme import px

_AREA = Qt.DockWidgetArea
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_ABOVE_AND_BELOW, _SEPARATOR = 76, 8  # the menus, the top bar and the margin
_FIRST_CLAIM = 360  # of gems or drain targets, before things get any room
_LEAST_OF_USE = 190  # the height of a list of targets or of things
# The least window that has room for the sheet as a column: alone, and beside the roster.
_WIDE_ALONE, _WIDE_WITH_ROSTER = 1080, 1300
_ORDER = 290
_MIDDLE = 560  # the least that the usual widths leave
_LARGE = 1650, 900


class Panes(NamedTuple):
    roster: Pane
    encounter: Pane
    sheet: Pane
    character: Pane
    gems: Pane
    drain: Pane
    belongings: Pane
    notes: Pane
    journal: Pane


def _shown(*panes: Pane) -> list[Pane]:
    return [pane for pane in panes if not pane.isHidden()]


class Sizing:
    def __init__(self, window: QMainWindow, panes: Panes, dragged: dict[str, int]) -> None:
        self._window, self._panes, self._dragged = window, panes, dragged
        self._side = panes.gems, panes.drain, panes.belongings, panes.notes
        self._sheet_fits = False
        self.start_over()

    def start_over(self) -> None:
        """The panes are in their usual places."""
        self._fighting = self._journal_aside = False
        self.forget()

    def forget(self) -> None:
        """Every pane is to be sized again."""
        self._columns, self._stack, self._bottom = Watch(), Watch(), Watch()

    def keep_bottom(self) -> None:
        """As it was restored."""
        self._bottom.moved(self._bottom_for())

    @property
    def _large(self) -> bool:
        return self._window.width() >= px(_LARGE[0])

    def place_journal(self, aside: bool) -> None:
        """A fight needs the middle's height, so the journal goes to the right, unless the user has put it elsewhere."""
        if aside != self._fighting:
            window, journal = self._window, self._panes.journal
            if moves := window.dockWidgetArea(journal) == _AREA.BottomDockWidgetArea if aside else self._journal_aside:
                window.addDockWidget(_AREA.RightDockWidgetArea if aside else _AREA.BottomDockWidgetArea, journal, _DOWN)
            self._fighting, self._journal_aside = aside, aside and moves
            self.forget()

    def that_fit(self, wanted: list[Pane], things_yield: bool, sheet_yields: bool, no_gems: bool) -> list[Pane]:
        """The spellbook, gems and drain targets come first. What gives way to them is in a tab."""
        panes, width = self._panes, self._window.width()
        with_roster, fighting = panes.roster in wanted, panes.encounter in wanted
        wide = width >= px(_WIDE_WITH_ROSTER if with_roster else _WIDE_ALONE)
        column = self._sheet_fits = self._large if fighting else wide
        sheet = column and (self._large or not sheet_yields)
        # Only gems and drain targets are worth a fourth column, so the page keeps still as the roster is gone through.
        fourth = with_roster and column and not self._large
        gems = not (fourth and sheet and no_gems and panes.drain not in wanted)
        above = [pane for pane in (*[panes.gems] * gems, panes.drain) if pane in wanted]
        taken = sum(min(pane.wanted_height(), px(_FIRST_CLAIM)) + _SEPARATOR for pane in above)
        left = (self._right_height() - taken) // px(_LEAST_OF_USE)
        crowded = fourth or (things_yield and width < px(_WIDE_WITH_ROSTER))
        fits = {
            panes.sheet: sheet,
            panes.gems: gems,
            # In a fight, what is ready to use is among the turn's buttons.
            panes.belongings: not fighting and (left > 0 if above else not crowded),
            panes.notes: not fighting and self._large and left > 1 + (panes.belongings in wanted) * bool(above),
        }
        return [pane for pane in wanted if fits.get(pane, True)]

    def _right_height(self) -> int:
        return self._window.height() - px(_ABOVE_AND_BELOW)

    def _right(self) -> list[Pane]:
        return _shown(*self._side, *[self._panes.journal] * self._journal_aside)

    def _columns_for(self) -> object:
        left = _shown(*self._panes[:3])
        # A middle that has pushed the columns aside gives the room back when it can.
        pushes = max(px(_MIDDLE), self._window.centralWidget().minimumSizeHint().width())
        return left, bool(self._right()), self._large, self._sheet_fits, pushes

    def _bottom_for(self) -> object:
        return self._panes.journal.isHidden(), self._window.height() >= px(_LARGE[1])

    def note_drag(self) -> None:
        """Qt gives a pane's room to its neighbour when it goes, and does not give it back."""
        self._dragged.update({pane.objectName(): pane.width() for pane in _shown(*self._panes[:3])})
        if right := self._right():
            self._dragged.update({pane.objectName(): right[0].width() for pane in (*self._side, self._panes.journal)})

    def fit(self) -> None:
        if self._bottom.moved(self._bottom_for()) and not self._fighting:
            height = max(px(132), (self._window.height() - px(740)) // 3 + px(132))
            self._window.resizeDocks([self._panes.journal], [height], _DOWN)
        if self._columns.moved(self._columns_for()):
            self._fit_columns()
        self._fit_right()

    def _fit_columns(self) -> None:
        panes = self._panes
        # Whether or not the sheet is shown now: the roster's rows must not move under the pointer.
        four = self._sheet_fits and not panes.roster.isHidden()
        if self._large:
            roster, sheet, side = (232, 326, 300) if four else (256, 360, 340)
        else:
            roster, sheet, side = (
                (204, 254, 272) if four or self._window.width() < px(_WIDE_WITH_ROSTER) else (248, 272, 290)
            )
        order = _ORDER + 30 * self._large - 40 * (self._window.width() < px(_WIDE_WITH_ROSTER))
        usual = {panes.roster: roster, panes.encounter: order, panes.sheet: sheet} | dict.fromkeys(
            self._right()[:1], side
        )
        shown = _shown(*usual)
        self._window.resizeDocks(
            shown, [self._dragged.get(pane.objectName(), px(usual[pane])) for pane in shown], _ACROSS
        )

    def _fit_right(self) -> None:
        """Each takes what it needs, and the last takes the rest."""
        right, room = self._right(), self._right_height()
        wanted = [pane.wanted_height() for pane in right[:-1]]
        if self._stack.moved((right, wanted, room)) and wanted:
            heights: list[int] = []
            for at, height in enumerate(wanted):
                left = room - sum(heights) - (len(wanted) - at) * (px(_LEAST_OF_USE) + _SEPARATOR)
                heights.append(
                    min(
                        height,
                        max(left, min(px(_LEAST_OF_USE), room // 2)),
                        room * (3 if right[at] is self._panes.belongings else 2) // 5,
                    )
                )
            self._window.resizeDocks(right, [*heights, room - sum(heights) - _SEPARATOR * len(heights)], _DOWN)
