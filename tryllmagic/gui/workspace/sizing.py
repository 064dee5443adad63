"""How much room each pane gets. A width or a height that the user has dragged stands."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow

from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.theme import px

_AREA = Qt.DockWidgetArea
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_MOST_FOR_BOTTOM = 38  # percent of the height; the rest is the spellbook's
_ABOVE_AND_BELOW, _SEPARATOR = 76, 8  # the menus, the top bar and the margin
_LEAST_OF_USE = 190  # the height of a list of targets or of things
# The least window that has room for the sheet as a column: alone, beside the roster, and above a fight.
_WIDE_ALONE, _WIDE_WITH_ROSTER, _TALL_IN_A_FIGHT = 1080, 1300, 900
_MIDDLE = 560  # the least that the usual widths leave
_LARGE = 1650, 900


class Panes(NamedTuple):
    roster: Pane
    sheet: Pane
    character: Pane
    gems: Pane
    drain: Pane
    belongings: Pane
    notes: Pane
    encounter: Pane
    journal: Pane


def _shown(*panes: Pane) -> list[Pane]:
    return [pane for pane in panes if not pane.isHidden()]


class Sizing:
    """`fighters` is how many are in the fight, and None outside one."""

    def __init__(self, window: QMainWindow, panes: Panes, dragged: dict[str, int]) -> None:
        self._window, self._panes, self._dragged = window, panes, dragged
        self._side = panes.gems, panes.drain, panes.belongings, panes.notes
        self._sheet_fits = False
        self.forget()

    def forget(self) -> None:
        """Every pane is to be sized again."""
        self._columns, self._stack, self._bottom = Watch(), Watch(), Watch()

    def keep_bottom(self) -> None:
        """As it was restored."""
        self._bottom.moved(self._bottom_for(fighting=not self._panes.encounter.isHidden()))

    @property
    def _large(self) -> bool:
        return self._window.width() >= px(_LARGE[0])

    def that_fit(self, wanted: list[Pane], fighters: int | None, things_yield: bool) -> list[Pane]:
        """The spellbook, gems and drain targets come first. What gives way to them is in a tab."""
        panes, width, with_roster = self._panes, self._window.width(), self._panes.roster in wanted
        wide = width >= px(_WIDE_WITH_ROSTER if with_roster else _WIDE_ALONE)
        column = self._sheet_fits = wide and (fighters is None or self._window.height() >= px(_TALL_IN_A_FIGHT))
        above = [pane for pane in (panes.gems, panes.drain) if pane in wanted]
        taken = sum(min(pane.wanted_height(), px(_LEAST_OF_USE)) + _SEPARATOR for pane in above)
        left = (self._right_height(fighters) - taken) // px(_LEAST_OF_USE)
        # Things that yield get no column to themselves in a crowded window.
        narrow, fourth = width < px(_WIDE_WITH_ROSTER), with_roster and column and not self._large
        crowded = (narrow or fourth) and things_yield
        fits = {
            panes.sheet: column,
            panes.belongings: left > 0 if above else not crowded,
            panes.notes: self._large and left > 1 + (panes.belongings in wanted) * bool(above),
        }
        return [pane for pane in wanted if fits.get(pane, True)]

    def _right_height(self, fighters: int | None) -> int:
        below = 0 if fighters is None else self._bottom_height(fighters) + _SEPARATOR
        return self._window.height() - px(_ABOVE_AND_BELOW) - below

    def _bottom_height(self, fighters: int | None) -> int:
        height = self._window.height()
        if fighters is None:
            return max(px(132), (height - px(740)) // 3 + px(132))
        rows = min(max(fighters, 4), 12 if height >= px(_LARGE[1]) else 8)
        return min(px(82 + 23 * rows), height * _MOST_FOR_BOTTOM // 100)

    def _right(self) -> list[Pane]:
        return _shown(*self._side)

    def _columns_for(self) -> object:
        left = _shown(self._panes.roster, self._panes.sheet)
        # A middle that has pushed the columns aside gives the room back when it can.
        pushes = max(px(_MIDDLE), self._window.centralWidget().minimumSizeHint().width())
        return left, bool(self._right()), self._large, self._sheet_fits, pushes

    def _bottom_for(self, fighting: bool) -> object:
        return fighting, self._panes.journal.isHidden(), self._window.height() >= px(_LARGE[1])

    def note_drag(self) -> None:
        """Qt gives a pane's room to its neighbour when it goes, and does not give it back."""
        self._dragged.update({pane.objectName(): pane.width() for pane in _shown(*self._panes[:2])})
        if right := self._right():
            self._dragged.update({pane.objectName(): right[0].width() for pane in self._side})

    def fit(self, fighters: int | None) -> None:
        if self._bottom.moved(self._bottom_for(fighters is not None)):
            self._fit_bottom(fighters)
        if self._columns.moved(self._columns_for()):
            self._fit_columns()
        self._fit_right(fighters)

    def _fit_columns(self) -> None:
        panes = self._panes
        # Whether or not the sheet is shown now: the roster's rows must not move under the pointer.
        four = self._sheet_fits and not panes.roster.isHidden()
        if self._large:
            roster, sheet, side = (232, 326, 300) if four else (256, 360, 340)
        else:
            roster, sheet, side = (
                (204, 254, 262) if four or self._window.width() < px(_WIDE_WITH_ROSTER) else (248, 272, 290)
            )
        usual = {panes.roster: roster, panes.sheet: sheet} | dict.fromkeys(self._right()[:1], side)
        shown = _shown(*usual)
        self._window.resizeDocks(
            shown, [self._dragged.get(pane.objectName(), px(usual[pane])) for pane in shown], _ACROSS
        )

    def _fit_right(self, fighters: int | None) -> None:
        """Each takes what it needs, and the last takes the rest."""
        right, room = self._right(), self._right_height(fighters)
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

    def _fit_bottom(self, fighters: int | None) -> None:
        window, fighting = self._window, fighters is not None
        # A fight takes the whole width: its table says all that the foot of the roster would.
        for corner, side in (
            (Qt.Corner.BottomLeftCorner, _AREA.LeftDockWidgetArea),
            (Qt.Corner.BottomRightCorner, _AREA.RightDockWidgetArea),
        ):
            window.setCorner(corner, _AREA.BottomDockWidgetArea if fighting else side)
        self._size_bottom(self._bottom_height(fighters))
        if len(bottom := _shown(self._panes.encounter, self._panes.journal)) == 2:
            journal = min(max(px(300), window.width() - px(960)), window.width() * 2 // 5)
            window.resizeDocks(bottom, [window.width() - 24 - journal, journal], _ACROSS)

    def _size_bottom(self, height: int) -> None:
        bottom = _shown(self._panes.encounter, self._panes.journal)
        self._window.resizeDocks(bottom, [height] * len(bottom), _DOWN)

    def lengthen_encounter(self, more: int) -> None:
        had = self._panes.encounter.height()
        self._size_bottom(max(had, min(had + more, self._window.height() * _MOST_FOR_BOTTOM // 100)))
