"""Timing keys in the real window."""

import time
from statistics import quantiles


def opened(path):
    from tests.driver import Driver
    from tryllmagic.gui.session.preferences import Preferences
    from tryllmagic.gui.shell.app import settle_in

    table = Driver(path, Preferences())
    settle_in(table.window)
    return table


def timed(table, chord=None, letter=None, pause=0.03):
    """Milliseconds from a key to the finished repaint. The pause is shorter than a save, so one is mostly under way."""
    from PySide6.QtCore import QCoreApplication, QEvent
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest

    front = table.front
    key = QKeySequence(chord or letter.replace(" ", "Space"))[0]
    started = time.perf_counter()
    QTest.sendKeyEvent(QTest.KeyAction.Click, front.windowHandle(), key.key(), letter or "", key.keyboardModifiers())
    for kind in (QEvent.Type.LayoutRequest, QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
        QCoreApplication.sendPostedEvents(None, kind)
    table.pump()
    took = (time.perf_counter() - started) * 1000
    table.settle()
    time.sleep(pause)
    return took


def p95(times):
    return quantiles(times, n=20)[-1]
