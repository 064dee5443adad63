"""Buttons, tick boxes and menu items."""

from collections.abc import Callable
from functools import cache
from typing import Self

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QShortcutEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QMenu,
    QPushButton,
    QWidget,
)

from tryllmagic.gui.widgets import icons
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.text import tip
from tryllmagic.gui.widgets.theme import colour, px

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
DELETE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # a Mac laptop has only the second, and calls it Delete
CHORD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class _PressedByLetter(QObject):
    """Qt waits a tenth of a second before Alt and a letter take effect, and a quick Enter would overtake it."""

    def eventFilter(self, button: QObject, event: QEvent) -> bool:
        if isinstance(event, QShortcutEvent) and not event.isAmbiguous() and isinstance(button, QAbstractButton):
            button.click()
            return True
        return False


@cache
def _by_letter() -> _PressedByLetter:
    return _PressedByLetter()


def _mind_letter(button: QAbstractButton, text: str) -> None:
    """Only where there is one: a filter brings every event through Python."""
    if "&" in text:
        button.installEventFilter(_by_letter())


def _typing_finished() -> bool:
    """A click leaves the keys in their field, which may hold dice that are still to be rolled."""
    finish = getattr(QApplication.focusWidget(), "finish_typing", None)
    return finish is None or bool(finish())


class Button(QPushButton):
    _icon = ""

    def __init__(self, text: str, run: Callable[[], object] | None = None, look: str = "", why: str = "") -> None:
        super().__init__(text)
        self._inked, self._look, self._why = Watch(), look, why
        _mind_letter(self, text)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys where they were
        self.setProperty("look", look)
        self.setToolTip(tip(why))
        if run:
            self.clicked.connect(lambda: _typing_finished() and run())

    def setText(self, text: str) -> None:
        if text != (was := self.text()):
            super().setText(text)
            _mind_letter(self, text)
            if bool(was) != bool(text):
                self._ink_icon()

    def show_as(self, text: str | None = None, look: str = "", why: str = "") -> None:
        """The look "refused" seems disabled, but a click gives the reason and lets the DM overrule it."""
        if text is not None:
            self.setText(text)
        if why != self._why:
            self._why = why
            self.setToolTip(tip(why))
        if look != self._look:
            self._look = look
            self.setProperty("look", look)
            self.style().polish(self)
            self.updateGeometry()
            self.update()
            self._ink_icon()

    def with_icon(self, icon: str, name: str = "") -> Self:
        """One that has no words needs a `name`, which is spoken and is its tooltip."""
        if (icon, name, self.property("bare")) == (self._icon, self.accessibleName(), not self.text()):
            return self
        self._icon = icon
        self.setAccessibleName(name)
        self.setProperty("bare", not self.text())
        if not self.toolTip() and not self.text():
            self.setToolTip(tip(name))
        self._ink_icon()
        return self

    def small(self) -> Self:
        """For the head of a pane."""
        self.setProperty("small", True)
        return self

    def _ink_icon(self) -> None:
        if self._icon:
            tone = {"primary": "on_accent", "refused": "muted"}.get(self._look, "plain")
            side = px(14 if self.property("small") else 15)
            if self._inked.moved((self._icon, colour(tone), side, bool(self.text()))):
                gap = px(4) if self.text() else 0  # Qt would leave next to none before the words
                self.setIconSize(QSize(side + gap, side))
                self.setIcon(icons.for_button(self._icon, tone, side, gap, self.devicePixelRatioF()))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._ink_icon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class MenuButton(Button):
    """Its menu is filled each time that it opens."""

    def __init__(self, text: str, fill: Callable[[QMenu], object], why: str = "") -> None:
        super().__init__(text, why=why)
        self.setProperty("drops", True)
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: fill(menu))
        self.setMenu(menu)


def passing_menu(parent: QWidget) -> QMenu:
    """For one showing: it is deleted as it closes."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def add_item(menu: QMenu, text: str, run: Callable[[], object], checked: bool | None = None) -> None:
    action = menu.addAction(text)
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.triggered.connect(lambda: run())


def check(text: str, checked: bool = False, why: str = "") -> QCheckBox:
    box = QCheckBox(text)
    _mind_letter(box, text)
    box.setChecked(checked)
    box.setToolTip(tip(why))
    return box
