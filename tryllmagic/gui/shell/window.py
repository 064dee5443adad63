"""The main window."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QToolTip

from tryllmagic.gui import character, commands, forms, players_screen, roster, shell
from tryllmagic.gui.commands.menus import Menus
from tryllmagic.gui.files.opening import Files
from tryllmagic.gui.session.preferences import Preferences, Theme, as_setting, from_setting
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.shell.top_bar import TopBar
from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import WANTS_PASTE
from tryllmagic.gui.widgets.fitting import fit_all
from tryllmagic.gui.widgets.keys import HIDE_KEY, spelled, suit_the_system
from tryllmagic.gui.widgets.layout import order_tabs
from tryllmagic.gui.widgets.notice_bar import Notice, NoticeBar
from tryllmagic.gui.workspace.panes import Workspace
from tryllmagic.rules.engine.events import Event, Released, TurnBegan

if TYPE_CHECKING:
    from tryllmagic.gui.forms.dialog import Dialog

_KNOCK_EVERY = 500  # ms
_FOR_NEW_LINES = 240
_MOST_PASSES = 8
_LEVELS = 8  # of layouts inside one another
_LAYOUT, _UPDATE = QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest
_PAINT, _RELEASE = QEvent.Type.Paint, QEvent.Type.MouseButtonRelease


class Window(QMainWindow):
    ready = Signal()  # it has been painted, and takes every key
    painted = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._may_close, self._restored, self._painted = False, False, False
        self._waiting: list[Dialog] = []
        self._refresh_coming, self._refresh_owed = False, False
        self._following_up, self._telling_result = False, False
        self._in_view, self._about_typing = Watch(), False
        self._follow_ups: shell.follow_ups.FollowUps | None = None
        self._apply_theme()
        suit_the_system(self)
        self.session: Session = Session(self)
        self.session.hiding = self._was_hiding = preferences.hiding
        self.files: Files = Files(self.session, preferences, self.commit_typing)
        self.menus: Menus = Menus(self.menuBar(), self)
        self.panes: Workspace = Workspace(self, self.session, preferences, self.run, self.menus.fill, self.files.open)
        self.top: TopBar = TopBar(self, self)
        self.addToolBar(self.top)
        self.notice = NoticeBar(fades=True)
        self.notice.setParent(self)
        self.notice.hide()
        self.session.document.coming.connect(self._spare_a_refresh)
        self.session.document.happened.connect(self._follow_up)
        self.setContentsMargins(8, 0, 8, 8)
        self.setDockOptions(QMainWindow.DockOption.AllowNestedDocks)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(True)
        self.setProperty(WANTS_PASTE, lambda: roster.clipboard.stat_block())
        self.panes.tabs.grown.connect(self._order_tabs)
        for pane in self.panes.all:
            pane.rearranged.connect(self._order_tabs)
        if not self.restoreGeometry(from_setting(preferences.geometry)):
            room = self.screen().availableGeometry()
            self.resize(min(1366, room.width() - 16), min(860, room.height() - 40))  # leaving room for a frame

        self.session.noticed.connect(self._show_notice)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        knocks = QTimer(self)
        knocks.timeout.connect(self._answer_knock)
        knocks.start(_KNOCK_EVERY)

    def _take_keys(self) -> None:
        """What cannot be seen waits for the first paint."""
        self.menus.complete()
        self.top.complete()
        self._order_tabs()
        self.files.remember()
        self.ready.emit()

    def _spare_a_refresh(self, events: Sequence[Event]) -> None:
        """A new turn, or a spell that lands on its caster, brings a refresh of its own."""
        self._refresh_coming = any(
            isinstance(each, TurnBegan) or (isinstance(each, Released) and each.shot.does.on == "self")
            for each in events
        )

    def _follow_up(self, events: Sequence[Event]) -> None:
        self._refresh_coming = False
        if events or self._follow_ups:
            self._follow_ups = self._follow_ups or shell.follow_ups.FollowUps(self.session, self.panes.begin_turn)
            self._following_up = True
            self._follow_ups.follow_up(events)
            self._following_up = False
        if self._refresh_owed:
            self.refresh()

    def _order_tabs(self) -> None:
        if self._painted:
            order_tabs(self.top.row, *self.panes.in_reading_order())

    def begin(self, path: Path | None) -> None:
        """Show the window with a file, or the last one, or the welcome."""
        if path or self.preferences.recent:
            try:
                self.files.open(path or Path(self.preferences.recent[0]))
            except Exception as error:  # or else one bad file would end every start
                sys.excepthook(type(error), error, error.__traceback__)
        if self.session.campaign.character(self.preferences.current):
            self.session.select(self.preferences.current)
        self.session.changed.connect(self.refresh)
        self.refresh()
        waiting = QApplication.activeModalWidget()
        self.show()
        self.panes.rest_focus()
        if waiting:
            waiting.raise_()
            waiting.activateWindow()

    def run(self, key: str) -> None:
        command = commands.table.COMMANDS[key]
        self.panes.commit_typing()
        if why_not := command.need(self.session):
            self.session.tell(why_not, "warn")
        else:
            command.run(self)

    def focus_command_box(self) -> None:
        self.top.box.take_focus()

    def shortcuts(self) -> list[tuple[str, str]]:
        return self.menus.shortcuts()

    def refresh(self) -> None:
        self._refresh_owed = self._refresh_coming
        if self._refresh_coming:
            return
        session, path = self.session, self.session.document.path
        if session.is_open and not self._restored:
            self._restored = True
            self.panes.restore(self.preferences.layout)
        # Qt takes "[*]" in a title for a placeholder unless it is doubled.
        self.setWindowTitle(f"{path.stem.replace('[*]', '[*][*]')} – tryllmagic" if path else "tryllmagic")
        self._close_what_floats()
        self.top.setVisible(session.is_open)
        self.top.refresh()
        self.panes.refresh()
        if session.hiding != self._was_hiding:
            self._was_hiding = self.preferences.hiding = session.hiding
            self.preferences.save()  # now, since the next start may follow a flat battery
            self._hide_dialogs()
            self._clear_leftovers()

    def _close_what_floats(self) -> None:
        """A tooltip, or a word on what was typed, would be taken for the next character's."""
        if QToolTip.isVisible():
            QToolTip.hideText()
        if self._in_view.moved(self.session.who and self.session.who.id) and self._about_typing:
            self.notice.hide()

    def _clear_leftovers(self) -> None:
        """What is floating or half typed may be about an NPC. Qt would let a tooltip fade in its own time."""
        for widget in QApplication.topLevelWidgets():
            if widget.windowType() in (Qt.WindowType.ToolTip, Qt.WindowType.Popup):
                widget.close()
        if self.session.hiding:
            for field in (self.top.box, self.panes.roster.search, self.panes.journal.search):
                field.clear()

    def dialogs(self) -> "list[Dialog]":
        return list(self.findChildren(forms.dialog.Dialog)) if self.isVisible() else []

    def _hide_dialogs(self) -> None:
        """An open dialog may show secrets too. A sheet being edited waits until they are shown again."""
        for dialog in self.dialogs():
            if not self.session.hiding:
                if dialog in self._waiting:
                    dialog.resume()
            elif dialog.isVisible() and dialog.when_hiding == "waits":
                self._waiting.append(dialog)
                dialog.hide()
            elif dialog.isVisible() and dialog.when_hiding == "closes":
                dialog.reject()
        if not self.session.hiding:
            self._waiting = []

    def set_theme(self, name: Theme) -> None:
        self.preferences.theme = name
        self._apply_theme()
        self.refresh()

    def step_text_size(self, steps: int) -> None:
        # Larger than this, the panes would not fit the screen.
        sizes = [size for size in theme.TEXT_SIZES if size <= max(125, self.screen().geometry().width() / 11)]
        if (size := theme.stepped(sizes, self.preferences.text_size, steps)) == self.preferences.text_size:
            self.session.tell("The text is as large as this screen allows." if steps > 0 else "It is at its smallest.")
            return
        self.preferences.text_size = size
        self.notice.hide()
        self._apply_theme()
        self.panes.sizing.forget()
        self.refresh()

    def _apply_theme(self) -> None:
        theme.apply(self.preferences.theme, self.preferences.text_size)

    def _show_notice(self, notice: Notice | None) -> None:
        if notice is None:
            self.notice.hide()
            return
        self.notice.show_notice(notice)
        self._telling_result, self._about_typing = self._following_up, notice.about_typing
        self._place_notice()
        if notice.about_typing and isinstance(field := self.focusWidget(), QLineEdit) and field.isVisible():
            under = field.mapTo(self, QPoint(0, field.height() + 4))
            self.notice.move(min(under.x(), self.width() - self.notice.width() - 8), min(under.y(), self.notice.y()))
        self.notice.raise_()

    def _place_notice(self) -> None:
        # Over the journal's older lines, where it covers nothing that is needed for the next move.
        journal = self.panes.journal
        self.layout().activate()
        roomy = journal.isVisible() and journal.width() > theme.px(240)
        self.notice.float_in(journal.geometry() if roomy else self.rect())
        aside = roomy and self.dockWidgetArea(journal) == Qt.DockWidgetArea.RightDockWidgetArea
        # A short journal has no older lines in view, so a result stands above them all.
        if aside and self._telling_result and journal.height() < self.notice.height() + theme.px(_FOR_NEW_LINES):
            lines = journal.view.mapTo(self, QPoint()).y()
            self.notice.move(self.notice.x(), max(self.top.geometry().bottom(), lines - self.notice.height()))

    def _answer_knock(self) -> None:
        saver = self.session.document.saver
        if saver and saver.file.lock.knocked():
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
            self.raise_()
            self.activateWindow()
            QApplication.alert(self)

    def commit_typing(self) -> bool:
        """Before leaving, whatever is still being typed joins the campaign. False if a form cannot, as it stands."""
        kept = [dialog.keep_typing() for dialog in self.dialogs()]
        kept.append(self.panes.commit_typing())
        self.save_now()
        if not all(kept):
            self.session.tell(
                "Something is still being typed. Finish or cancel it first."
                + spelled(f" Press {HIDE_KEY}.") * self.session.hiding,
                "warn",
            )
        return all(kept)

    def save_now(self) -> bool:
        if self.session.is_open:
            self.panes.commit_typing()
            self.panes.journal.commit_note()
        return self.session.document.flush()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.notice.hide()
            if panel := self.panes.aiming:
                panel.dismiss()
        super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.top.fit()
        if self.session.is_open and self._restored:
            self.panes.follow_window()
        if self.notice.isVisible():
            self._place_notice()

    def event(self, event: QEvent) -> bool:
        if (kind := event.type()) == _UPDATE:
            self._finish_layout()
        # The window itself is left only its separators to click on.
        dragged = kind == _RELEASE and self.cursor().shape() == Qt.CursorShape.SplitHCursor
        handled = super().event(event)
        if dragged:
            self.panes.sizing.note_drag()
        elif kind == _UPDATE:
            self.painted.emit()
        elif kind == _PAINT and not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._take_keys)
        return handled

    def _finish_layout(self) -> None:
        """A change of size climbs one level in each pass of Qt's loop, which would paint between them."""
        docks, send = self.layout(), QApplication.sendPostedEvents
        for _ in range(_MOST_PASSES):  # what is given a new size may then want another
            docks.setEnabled(False)  # they are slow to place, so they wait until all has been heard
            for _ in range(_LEVELS):
                send(None, _LAYOUT)
            docks.setEnabled(True)
            if not (docks.activate() or fit_all()):
                break

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for path in (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()):
            if self.session.who and character.portrait.is_picture(path):
                character.portrait.give(self.session, self.session.who, path)
            else:
                self.files.bring_in(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close and not self.commit_typing():
            event.ignore()
            return
        if not self._may_close and not self.session.document.flush():
            event.ignore()
            self.files.leave(self._close_regardless)
            return
        if screen := players_screen.screen_of(self):
            screen.close()
        preferences = self.preferences
        preferences.geometry = as_setting(self.saveGeometry())
        if self._restored:
            preferences.layout = self.panes.state()
        preferences.current = self.session.current.id if self.session.current else ""
        preferences.save()
        self.files.shelve()
        self.session.document.close()
        event.accept()

    def _close_regardless(self) -> None:
        self._may_close = True
        self.close()
