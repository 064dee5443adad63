"""Starting the program, and surviving its own mistakes."""

import signal
import sys
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tryllmagic import __version__
from tryllmagic.gui import shell
from tryllmagic.gui.session.preferences import Preferences
from tryllmagic.gui.shell.garbage_collection import Collector
from tryllmagic.gui.shell.window import Window
from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.notice_bar import Notice
from tryllmagic.shipped import resource
from tryllmagic.storage.lock import is_held, knock
from tryllmagic.storage.log import keep_in_a_file, log, log_path

if TYPE_CHECKING:
    from tryllmagic.gui.shell.warming import Warmer

_AFTER_A_PAINT = 2  # ms


def catch_errors(window: Window) -> None:
    """An unexpected error is logged and reported, the game is saved, and play goes on."""
    keep_in_a_file()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log().error("Unexpected error", exc_info=(kind, error, trace))
        saved = "Your game is saved, and you can play on." if window.session.document.flush() else ""
        text = f"Something went wrong in tryllmagic. {saved} The details are in {log_path()}"
        # Later, since the error may have come from the middle of a repaint.
        QTimer.singleShot(0, window, lambda: window.session.noticed.emit(Notice(text, "harm", [("OK", lambda: None)])))

    sys.excepthook = report


class _MacApplication(QApplication):
    """macOS hands over a double-clicked file as an event."""

    window: Window | None = None

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.files.open(Path(event.file()))
            return True
        return super().event(event)


def settle_in(window: Window) -> None:
    """Tune Python for play, once the window is up."""
    sys.setswitchinterval(0.001)  # the saver's thread holds up a repaint for a millisecond at most
    window.session.changed.connect((collector := Collector(window)).start)
    (lull := QTimer(window)).setSingleShot(True)
    window.painted.connect(lambda: lull.start(_AFTER_A_PAINT))
    lull.timeout.connect(collector.catch_up)
    lull.timeout.connect(window.session.document.note_lull)
    window.ready.connect(lambda: warm_up(window))


def warm_up(window: Window) -> "Warmer":
    warmer = shell.warming.Warmer(window, window.panes)
    warmer.finished.connect(lambda: _look_ahead(window))
    warmer.start()
    return warmer


def _look_ahead(window: Window) -> None:
    window.painted.connect((foresight := shell.foresight.Foresight(window, window.panes, window.top.box)).go_on)
    foresight.go_on()


def run(path: Path | None) -> int:
    if path and is_held(path) and knock(path, wait=True):
        return 0  # the window that has it has come forward
    app = (_MacApplication if sys.platform == "darwin" else QApplication)([*sys.argv[:1], "-style", theme.STYLE])
    app.setProperty(theme.STYLED, True)  # setStyle() would cost as much as building a pane
    app.setApplicationName("tryllmagic")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("tryllmagic")
    app.setWindowIcon(QIcon(str(resource("icons/tryllmagic.svg"))))
    window = Window(Preferences.load())
    if isinstance(app, _MacApplication):
        app.window = window
    catch_errors(window)
    app.commitDataRequest.connect(lambda: window.commit_typing())
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window, window.close))
    window.begin(path)
    settle_in(window)
    status = app.exec()
    window.session.document.close()
    return status
