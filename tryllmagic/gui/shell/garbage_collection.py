"""Python's garbage collection, kept on the window's thread.

Left to itself it runs on whichever thread is busy, often the saver's, and a Qt object destroyed there crashes Qt.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY = 1000  # ms
_MOST_PUT_OFF = 50_000  # new objects
_FULL_EVERY = 300  # collections; only a full one takes long enough to be felt


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        gc.freeze()  # what start-up made lasts, and need not be scanned again
        self.timeout.connect(self._collect)
        self.start(_EVERY)

    def put_off(self) -> None:
        """A collection waits for a pause in play, so that it holds up no repaint."""
        if gc.get_count()[0] < _MOST_PUT_OFF:
            self.start()

    def _collect(self) -> None:
        new, _, since_full = gc.get_count()
        if new > gc.get_threshold()[0]:
            gc.collect(2 if since_full >= _FULL_EVERY else 1)
