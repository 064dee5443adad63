"""What has been painted is kept by how it looks, since copying it takes a fiftieth of the time."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QPainter, QPixmap

from tryllmagic.gui.widgets import paint, theme

Drawing = Callable[[QPainter, int], int]  # is given the height that is expected, and gives the one that it took
_BUDGET = 2_500_000  # pixels before scaling: a few windows' worth
_SPARE = 48  # so that what runs on by a few lines is not drawn twice
_STEP = 128  # of an easel's sides, so that a few serve all


class Picture(NamedTuple):
    pixmap: QPixmap
    width: int
    height: int


@lru_cache(maxsize=3)
def _easel(width: int, height: int, ratio: float) -> QPixmap:
    """Opaque, so that text is smoothed as it is on the window itself."""
    easel = QPixmap(ceil(width * ratio), ceil(height * ratio))
    easel.setDevicePixelRatio(ratio)
    easel.fill(theme.colour("card"))
    return easel


def _drawn(draw: Drawing, width: int, expected: int, ratio: float) -> Picture:
    room = expected + _SPARE
    easel = _easel(ceil(width / _STEP) * _STEP, ceil(room / _STEP) * _STEP, ratio)
    with QPainter(easel) as painter:
        painter.fillRect(0, 0, width + 1, room + 1, theme.colour("card"))
        paint.smooth(painter)
        height = draw(painter, expected)
    if height > room:
        return _drawn(draw, width, height, ratio)
    return Picture(easel.copy(0, 0, ceil(width * ratio), ceil(height * ratio)), width, height)


class _Album:
    def __init__(self) -> None:
        self._kept, self._pixels = OrderedDict[Hashable, Picture](), 0

    def picture(self, look: Hashable, draw: Drawing, width: int, expected: int, ratio: float) -> Picture:
        """On a card's colour. `look` must hold all that `draw` goes by; with None, nothing is kept."""
        if found := self._kept.get(key := (look, width, ratio, theme.look())):
            self._kept.move_to_end(key)
            return found
        made = _drawn(draw, max(1, width), expected, ratio)
        if look is not None:
            self._kept[key] = made
            self._pixels += made.width * made.height
            while self._pixels > _BUDGET:
                _, oldest = self._kept.popitem(last=False)
                self._pixels -= oldest.width * oldest.height
        return made

    def clear(self) -> None:
        self._kept.clear()
        self._pixels = 0


album = _Album()
