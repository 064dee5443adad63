"""Run as a script: starts the real program, or an empty window, and prints a line when it has been painted."""

import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

run = QApplication.exec


class Painted(QObject):
    def eventFilter(self, _window, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: print("painted", flush=True))
        return False


def watched(_app):
    watcher = Painted()
    next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)).installEventFilter(watcher)
    return run()


QApplication.exec = watched
if sys.argv[1:]:
    from tryllmagic.cli import main

    main(sys.argv[1:])
else:
    app, window = QApplication([]), QMainWindow()
    window.resize(1366, 740)
    window.show()
    app.exec()
