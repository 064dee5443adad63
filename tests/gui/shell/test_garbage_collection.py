import gc
import threading
import weakref

from PySide6.QtCore import QObject

from tryllmagic.gui.shell.garbage_collection import Collector


def test_garbage_is_collected_on_the_windows_thread_alone(qtbot):
    owner, threads = QObject(), []
    collector = Collector(owner)
    try:
        loop = QObject()
        loop.itself = loop
        weakref.finalize(loop, lambda: threads.append(threading.current_thread()))
        del loop
        busy = threading.Thread(target=lambda: threads.append([[] for _ in range(50_000)]))
        busy.start()
        busy.join()
        assert len(threads) == 1
        collector.setInterval(0)
        qtbot.waitUntil(lambda: len(threads) == 2)
        assert threads[1] is threading.main_thread()
    finally:
        collector.stop()
        gc.unfreeze()
        gc.enable()


def test_play_without_a_pause_leaves_little_garbage(qtbot):
    collector = Collector(owner := QObject())
    try:
        for _ in range(20):
            for _ in range(1000):
                (loop := []).append(loop)
            collector.start()
            collector.catch_up()
            assert gc.get_count()[0] < 6000
    finally:
        owner.deleteLater()
        gc.unfreeze()
        gc.enable()
