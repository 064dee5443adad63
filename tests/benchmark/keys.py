"""Timing keys in the real window, in paints of a stock table."""

import subprocess
import sys
import time
from statistics import median, quantiles

FIRST_SAVE = 1.5  # seconds after opening, in which the saver gets ready
_MOST_PASSES = 12


def opened(path):
    """As it stands a moment after the start."""
    from tests.driver import Driver
    from tryllmagic.gui.session.preferences import Preferences
    from tryllmagic.gui.shell.app import settle_in, warm_up

    table = Driver(path, Preferences())
    settle_in(table.window)
    warmer = warm_up(table.window)
    while warmer.isActive():
        table.pump()
    return table


def _stock_table():
    from PySide6.QtGui import QStandardItem, QStandardItemModel
    from PySide6.QtWidgets import QTableView

    view = QTableView()
    view.setModel(model := QStandardItemModel(view))
    for row in range(200):
        model.appendRow([QStandardItem(f"Cell {row}, {column}") for column in range(13)])
    view.resize(1366, 740)
    return view


def stock_paint():
    """Milliseconds for Qt's own table and model, filling a window of the same size, with no style sheet."""
    return float(subprocess.run([sys.executable, "-m", __spec__.name], capture_output=True, check=True).stdout)


def _time_stock_table():
    view, times = _stock_table(), []
    for _ in range(80):
        started = time.perf_counter()
        view.grab()
        times.append((time.perf_counter() - started) * 1000)
    return median(times)


def until_painted(act, done=lambda: False):
    """Milliseconds until Qt has nothing left to lay out or paint, or until it is `done`."""
    from PySide6.QtCore import QAbstractEventDispatcher, QEventLoop

    dispatcher, started = QAbstractEventDispatcher.instance(), time.perf_counter()
    act()
    for _ in range(_MOST_PASSES):
        if not dispatcher.processEvents(QEventLoop.ProcessEventsFlag.AllEvents) or done():
            break
    return (time.perf_counter() - started) * 1000


def wait(milliseconds):
    """With the window's idle work going on. Gives how long that then held up the end of the wait."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, started = QEventLoop(), time.monotonic()
    (timer := QTimer(loop, timerType=Qt.TimerType.PreciseTimer)).timeout.connect(loop.quit)
    timer.start(milliseconds)
    loop.exec()
    return max(0, (time.monotonic() - started) * 1000 - milliseconds - 1)  # a timer is good to a millisecond


def timed(table, chord=None, letter=None, pause=30):
    """The pause before the key is shorter than a save, so one is mostly under way."""
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest

    window, key = table.front.windowHandle(), QKeySequence(chord or letter.replace(" ", "Space"))[0]
    stroke = key.key(), letter or "", key.keyboardModifiers()
    took = wait(pause) + until_painted(lambda: QTest.sendKeyEvent(QTest.KeyAction.Press, window, *stroke))
    QTest.sendKeyEvent(QTest.KeyAction.Release, table.front.windowHandle(), *stroke)
    table.settle()
    return took


def p95(times):
    return quantiles(times, n=20)[-1]


def go_to(table, name):
    """Not as the driver does, which reads every row and so does work ahead for the window."""
    table.session.select(table.campaign.named(name).id)
    table.settle()


if __name__ == "__main__":
    from PySide6.QtWidgets import QApplication

    app = QApplication([])
    print(_time_stock_table())
