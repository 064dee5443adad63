"""Fields. Each has an accessible name, and none changes under the mouse wheel."""

from collections.abc import Iterable, Mapping
from math import inf
from time import monotonic
from typing import Any, Self

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QTextBrowser,
)

from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.buttons import ENTER
from tryllmagic.rules.model.base import MAX_LINE

RANDOM = "random"  # a window's property: what the dice typed in its fields are rolled with
WANTS_PASTE = "wants_paste"  # another: tells whether the clipboard holds something for the window itself
_DOUBLED_WITHIN = 0.4  # seconds
_SHORTCUT_OVERRIDE = QEvent.Type.ShortcutOverride


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "", hint: str = "", most: int = MAX_LINE) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setMaxLength(most)

    def type_in(self, text: str) -> None:
        """Take the keys, and what was typed in a list."""
        self.setFocus()
        self.insert(text)


class QuickField(Field):
    """A field that acts on Enter, and steers a list with the arrow keys. A held Enter acts once."""

    entered = Signal()
    moved = Signal(int)

    _STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8}

    doubled = False  # the last key came hard on an Enter in another field, and is perhaps that one again
    _handed_at = -inf

    def follow_an_enter(self) -> None:
        self._handed_at = monotonic()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        self.doubled, self._handed_at = monotonic() - self._handed_at < _DOUBLED_WITHIN, -inf
        if key in ENTER and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if not event.isAutoRepeat():
                self.entered.emit()
        elif key in self._STEPS:
            self.moved.emit(self._STEPS[key])
        elif key == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif key == Qt.Key.Key_Escape or self._leaves_to_window(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _leaves_to_window(self, event: QKeyEvent) -> bool:
        # With nothing typed, Ctrl+Z means the game's undo. Ctrl+K and Ctrl+E are the game's on every system,
        # and so are Ctrl+Up and Ctrl+Down, with which a Mac would go to the ends of the text.
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        editing = (Qt.Key.Key_A, Qt.Key.Key_C, Qt.Key.Key_V, Qt.Key.Key_X)
        undoing = event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y)
        ours = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z or event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        alt = bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)  # AltGr types letters on Windows
        if control and event.key() == Qt.Key.Key_V and not alt and not self.text():
            return bool((wants := self.window().property(WANTS_PASTE)) and wants())
        return control and ours and not alt and event.key() not in editing and not (undoing and self.text())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.installEventFilter(self)  # only while it has the keys: a filter brings every event through Python

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.removeEventFilter(self)

    def eventFilter(self, _field: QObject, event: Any) -> bool:
        if leaves := event.type() is _SHORTCUT_OVERRIDE and self._leaves_to_window(event):
            event.ignore()
        return leaves


class Paragraphs(QPlainTextEdit):
    def __init__(self, name: str, text: str = "", hint: str = "") -> None:
        super().__init__()
        self.setPlainText(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(theme.px(56))


class Choice(QComboBox):
    """A drop-down of values, each with its words."""

    def __init__(self, name: str, options: Mapping[Any, str], value: Any = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(18)
        self._options: dict[Any, str] = {}
        self._values: list[Any] = []
        self._typed_in = self._offered = False
        self.offer(options)
        self._offered = True
        self.choose(value)

    def as_wide_as(self, words: str) -> Self:
        """Whatever it offers, so that its neighbours stay where they are."""
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setIconSize(QSize(0, 0))
        self.setMinimumContentsLength(len(words))
        return self

    def offer(self, options: Mapping[Any, str]) -> None:
        """Change the options without a signal, keeping the choice if it is still among them."""
        if options != self._options:
            was = self.value
            if self._offered and self.sizeAdjustPolicy() == self.SizeAdjustPolicy.AdjustToContentsOnFirstShow:
                self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToContents)  # not before: this builds its list
            self.blockSignals(True)
            self._options, self._values = dict(options), list(options)
            self.clear()
            self.addItems(list(options.values()))
            self.choose(was)
            self.blockSignals(False)

    def choose(self, value: Any) -> None:
        if value in self._options:
            self.setCurrentIndex(self._values.index(value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would take a first "m" on Mage to mean the next one, Monster. Typing it again still does.
        letter, first = event.text().lower(), not self._typed_in
        self._typed_in |= letter.isalnum()
        if not (first and letter.isalnum() and not self.isEditable() and self.currentText().lower().startswith(letter)):
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._typed_in = False

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Suggesting(Choice):
    """A drop-down that also takes other words."""

    def __init__(self, name: str, words: Iterable[str], text: str) -> None:
        super().__init__(name, {word: word for word in words})
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCurrentIndex(self.findText(text))
        self.setEditText(text)


def reader(name: str) -> QTextBrowser:
    """A page of our own markup, which follows no link by itself."""
    page = QTextBrowser()
    page.setAccessibleName(name)
    page.setOpenLinks(False)
    page.document().setDefaultStyleSheet("b, h2, h3, h4 { font-weight: 600 }")
    page.setTabChangesFocus(True)
    return page


def progress_bar() -> QProgressBar:
    bar = QProgressBar()
    bar.setAccessibleName("Progress")
    bar.setTextVisible(False)
    return bar
