"""Uses the real window as a person does: by clicks and keys."""

import shiboken6
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QWidget,
)

from tryllmagic.gui.session.preferences import Preferences
from tryllmagic.gui.shell.window import Window
from tryllmagic.gui.widgets.background_work import Job
from tryllmagic.rules.views.status import status

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


def all_that_shows(top):
    """Every text, tooltip and spoken name in view."""
    texts = [top.windowTitle()]
    for widget in top.findChildren(QWidget):
        if widget.isVisible():
            texts += [widget.toolTip(), widget.accessibleName(), getattr(widget, "toPlainText", str)()]
            texts += [widget.text()] if isinstance(widget, QLabel | QAbstractButton) else []
            texts += [widget.displayText(), widget.placeholderText()] if isinstance(widget, QLineEdit) else []
            texts += map(widget.itemText, range(widget.count())) if isinstance(widget, QComboBox) else []
            texts += [action.text() for action in widget.actions()]
            model = widget.model() if isinstance(widget, QAbstractItemView) else None
            if model and not widget.inherits("QHeaderView"):
                columns = len(getattr(model, "columns", [0]))
                cells = [model.index(row, column) for row in range(model.rowCount()) for column in range(columns)]
                roles = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.ForegroundRole
                texts += [str(cell.data(role)) for cell in cells for role in roles]
    return "\n".join(texts)


class Driver:
    def __init__(self, path=None, preferences=None):
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeMenuBar)
        self.window = Window(preferences or Preferences.load())
        self.window.resize(1366, 740)  # what a title bar leaves of 768
        self.window.session.document.random.seed(7)
        self.window.begin(path)
        self.session, self.panes = self.window.session, self.window.panes
        self.keys_pressed = 0
        self.settle()

    def close(self):
        while self.front is not self.window:
            front = self.front
            front.close() if QApplication.activePopupWidget() else getattr(front, "discard", front.reject)()
            self.settle()
        self.window._may_close = True
        self.window.close()
        self.window.deleteLater()
        self.pump()

    @staticmethod
    def pump():
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def settle(self, jobs=True):
        self.pump()
        # There is no window manager to hand the keys back when a dialog closes.
        if self.front.isVisible() and not QApplication.activePopupWidget() and not self.front.isActiveWindow():
            self.front.activateWindow()
        self.pump()
        while jobs and any(job.running for job in self.window.findChildren(Job)):
            self.pump()
        for _ in range(4):  # text that runs on to another line is found in one repaint, and given room in the next
            self.pump()

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    @property
    def campaign(self):
        return self.session.document.campaign

    def figures(self, name, *fields):
        found = status(self.campaign, self.campaign.named(name))
        return found[fields[0]] if len(fields) == 1 else tuple(found[field] for field in fields)

    def key(self, *chords):
        for chord in chords:
            combination, front = QKeySequence(chord)[0], self.front
            QTest.keyClick(front.windowHandle(), combination.key(), combination.keyboardModifiers())
            self.keys_pressed += 1
            self.settle()

    def type(self, text):
        """Letters, with \\t for Tab and \\n for Enter."""
        for letter in text:
            if letter in "\t\n":
                self.key("Tab" if letter == "\t" else "Return")
                continue
            front = self.front
            QTest.sendKeyEvent(QTest.KeyAction.Click, front.windowHandle(), Qt.Key(ord(letter.upper())), letter, NONE)
            self.keys_pressed += 1
            self.settle()

    def say(self, words):
        """Through the command box."""
        self.key("Ctrl+K")
        self.type(words + "\n")

    def click(self, widget, point=None, modifiers=NONE, twice=False, button=LEFT):
        assert widget.isVisible()
        top = widget.window()
        place = widget.mapTo(top, point or widget.rect().center())
        (QTest.mouseDClick if twice else QTest.mouseClick)(top.windowHandle(), button, modifiers, place)
        self.settle()

    def find(self, words, kind=QAbstractButton, within=None):
        top = within or self.front
        seen = [each for each in top.findChildren(kind) if each.isVisible() and each.window() is top.window()]

        def names(each):
            return [plain(each.text()) if isinstance(each, QAbstractButton) else "", each.accessibleName()]

        seen.sort(key=lambda each: isinstance(each, QLabel))  # a field before its caption
        found = [each for each in seen if words in names(each)]
        found = found or [each for each in seen if any(name.startswith(words) for name in names(each))]
        assert found, f"no {words!r} among {[names(each) for each in seen]}"
        return found[0]

    def press(self, words, within=None):
        button = self.find(words, within=within)
        assert button.isEnabled(), f"{words} is disabled: {self.words()}"
        self.click(button, QPoint(10, button.height() // 2))

    def fill(self, name, text):
        field = self.find(name, QWidget)
        self.click(field, QPoint(12, 12))
        self.key("Ctrl+A", "Backspace")
        self.type(str(text))

    def choose(self, name, option):
        box = self.find(name, QWidget)
        self.click(box, QPoint(box.width() - 10, box.height() // 2))
        wanted = next(at for at in range(box.count()) if box.itemText(at).startswith(option))
        self.key("Home", *["Down"] * wanted, "Return")
        assert box.currentText().startswith(option)

    def row(self, table, words, column=0, **how):
        naming = int(table.accessibleName() == "Order")
        texts = [table.rows.cell(at, naming).text for at in range(len(table.rows.rows))]
        at = (
            texts.index(words)
            if words in texts
            else next(at for at, text in enumerate(texts) if text.startswith(words))
        )
        index = table.rows.index(at, column)
        table.scrollTo(index)
        cell = table.visualRect(index)
        on_the_box = QPoint(cell.left() + 13, cell.center().y())
        self.click(table.viewport(), on_the_box if table.rows.columns[column].tick else cell.center(), **how)

    def select(self, name, **how):
        self.fighter(name, **how) if self.session.fighting else self.row(self.panes.roster.table, name, **how)

    def fighter(self, name, column=1, **how):
        """Click in the order: 0 is the initiative, and 2 the hit points."""
        self.row(self.panes.encounter.order.table, name, column, **how)

    @property
    def order(self):
        model = self.panes.encounter.order.table.rows
        return {row.title: row for row in map(model.look, range(model.rowCount()))}

    @property
    def sheet(self):
        """In its column, or else in its tab, which is turned to."""
        if self.panes.sheet.isVisible():
            return self.panes.sheet.view
        self.key("Ctrl+5")
        return self.panes.tabs.current.view

    def on_sheet(self, key, pencil=False, **how):
        """Click an entry, or the pencil on it."""
        sheet = self.sheet
        sheet.scrollTo(index := sheet.index_of(key))
        area = sheet.pencil(index.row()) if pencil else sheet.visualRect(index)
        self.click(sheet.viewport(), area.center() if pencil else area.topLeft() + QPoint(8, 8), **how)

    def context_menu(self, view):
        spot = view.visualRect(view.currentIndex()).center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, view.viewport().mapToGlobal(spot))
        QApplication.sendEvent(view.viewport(), event)
        self.settle()

    def item(self, words):
        menu = self.front
        action = next(each for each in menu.actions() if plain(each.text()).startswith(words))
        assert action.isEnabled()
        self.click(menu, menu.actionGeometry(action).center())

    def menu(self, title, words):
        self.open_menu(title)
        self.item(words)

    def open_menu(self, title):
        bar = self.window.menuBar()
        action = next(each for each in bar.actions() if plain(each.text()) == title)
        self.click(bar, bar.actionGeometry(action).center())

    def pick_file(self, path):
        assert isinstance(self.front, QFileDialog)
        self.key("Ctrl+A")
        self.front.focusWidget().setText(str(path))
        self.key("Return")

    @staticmethod
    def cells(table):
        model = table.rows
        return [[model.cell(row, at).text for at in range(len(model.columns))] for row in range(len(model.rows))]

    def words(self):
        """Every label in view in the front window."""
        top = self.front
        return "\n".join(each.text() for each in top.findChildren(QLabel) if each.isVisible() and each.window() is top)

    def strays(self):
        """Widgets with no parent, which Python would destroy at a moment of its own. A completer owns its popup."""
        loose = (each for each in QApplication.topLevelWidgets() if not each.parent() and each is not self.window)
        return list(filter(shiboken6.createdByPython, loose))

    def unplaced(self):
        """Widgets in view whose layout is out of date, and is not about to be done."""
        for _ in range(8):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        laid_out = (each for each in self.window.findChildren(QWidget) if each.isVisible() and each.layout())
        return [each for each in laid_out if each.layout().activate()]

    @property
    def notice(self):
        return self.window.notice.label.text() if self.window.notice.isVisible() else ""
