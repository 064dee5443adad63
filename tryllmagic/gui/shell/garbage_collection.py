"""Python's garbage collection, kept on the window's thread.

Left to itself it runs on whichever thread is busy, often the saver's, and a Qt object destroyed there crashes Qt.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY = 1000  # ms
_MOST_PUT_OFF = 4000  # new objects, which take about two milliseconds
_FULL_EVERY = 300  # collections; only a full one takes long enough to be felt


class Collector(QTimer):
    """It waits for a pause in play, so that it holds up no repaint. `start` puts it off."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        gc.freeze()  # what start-up made lasts, and need not be scanned again
        self.timeout.connect(self._collect)
        self.start(_EVERY)

    def catch_up(self) -> None:
        """Where play has no pause, the moment after a paint has to do."""
        if gc.get_count()[0] > _MOST_PUT_OFF:
            gc.collect(1)

    def _collect(self) -> None:
        new, _, since_full = gc.get_count()
        if since_full >= _FULL_EVERY or new > gc.get_threshold()[0]:
            gc.collect(2 if since_full >= _FULL_EVERY else 1)
