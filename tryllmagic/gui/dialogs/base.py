"""What all dialogs share."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal

from pydantic import ValidationError
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLayout, QLineEdit, QSpinBox, QTabWidget, QWidget

from tryllmagic.gui.desk import Desk, Offer, overruled
from tryllmagic.gui.theme import px
from tryllmagic.gui.widgets.controls import ENTER, STRETCH, Button, Part, across, check, down
from tryllmagic.gui.widgets.text import Label, note, short
from tryllmagic.rules.faults import explain
from tryllmagic.rules.odds import rehearse
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action, Scene

HIDE_KEY = "F12"


def _made(steps: Callable[[], Sequence[Action]]) -> Sequence[Action]:
    try:
        return steps()
    except ValidationError as error:
        raise Refusal(explain(error)) from None


class Dialog(QDialog):
    """A heading, a body and a row of buttons. Enter presses the one that stands out."""

    when_hiding: Literal["closes", "waits", "stays"] = "closes"  # as secrets are hidden

    def __init__(self, desk: Desk, title: str, about: str = "", width: int = 500, height: int = 0) -> None:
        super().__init__(desk.front)
        self.desk, self._width, self._height = desk, width, height
        self.curtain = desk  # whose secrets its hiding key hides
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setWindowTitle(short(title, 80))
        self.heading, self.about = Label(title, "heading", wrap=True), note(about)
        self.fault = Label(tone="harm", wrap=True)
        self.body, self.buttons = down(space=10), across(STRETCH)
        self.cancel = self.default = Button("Cancel", self.reject)
        self.buttons.addWidget(self.cancel)
        layout = down(
            down(self.heading, self.about, space=4), self.body, self.fault, self.buttons, grow=self.body, space=12
        )
        layout.setContentsMargins(20, 16, 20, 16)
        self.setLayout(layout)
        self.about.setVisible(bool(about))
        self.fault.hide()
        QShortcut(QKeySequence(HIDE_KEY), self).activated.connect(
            lambda: self.curtain.hide_secrets(not self.curtain.hiding)
        )

    def add(self, *parts: Part, grow: Part = None) -> None:
        self.body.addLayout(down(*parts, grow=grow, space=10), int(grow is not None))

    def add_button(self, text: str, run: Callable[[], object], look: str = "", left: bool = False) -> Button:
        button = Button(text, run, look)
        stretch = next(at for at in range(self.buttons.count()) if self.buttons.itemAt(at).spacerItem())
        self.buttons.insertWidget(stretch if left else -1, button)
        if look == "primary":
            self.default = button
        return button

    def complain(self, text: str) -> None:
        self.fault.show_text(text)
        self.fault.setVisible(bool(text))

    def attempt(self, steps: Callable[[], Sequence[Action]]) -> bool:
        """Play actions, or show here why not."""
        try:
            self.desk.play(_made(steps))
        except Refusal as refusal:
            self.complain(refusal.reason)
            return False
        self.complain("")
        return True

    def with_undo(self) -> None:
        """For a dialog whose changes take effect at once."""
        self.cancel.setText("Close")
        for keys, run in (
            (QKeySequence.StandardKey.Undo, self.desk.document.undo),
            (QKeySequence.StandardKey.Redo, self.desk.document.redo),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(run)

    def start(self, focus: QWidget | None = None) -> None:
        room = self.screen().availableGeometry()
        width = min(px(self._width), room.width() - 20)
        self.setMinimumWidth(min(width, px(440)))
        self.order_tabs()
        height = px(self._height) or self.layout().totalHeightForWidth(width)
        self.resize(width, min(height, room.height() - 50))
        self.show()
        self.activateWindow()
        (focus or self.default).setFocus()

    def fit(self) -> None:
        """Follow a body that has grown or shrunk."""
        if self.isVisible() and not self._height:
            self.layout().activate()
            self.resize(self.width(), self.layout().totalHeightForWidth(self.width()))

    def order_tabs(self) -> None:
        order_tabs(self.layout())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.enter(bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))

    def enter(self, with_control: bool) -> None:
        self.default.click()


def focusable(item: QLayout | QWidget) -> list[QWidget]:
    """The controls in a layout, in reading order."""
    if isinstance(item, QLayout):
        parts = (item.itemAt(at) for at in range(item.count()))
        return [each for part in parts if (inner := part.widget() or part.layout()) for each in focusable(inner)]
    if isinstance(item, QTabWidget):
        return [item.tabBar(), *(each for at in range(item.count()) for each in focusable(item.widget(at)))]
    if item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return [item]
    return focusable(item.layout()) if item.layout() else []


def order_tabs(*items: QLayout | QWidget) -> None:
    controls = [control for item in items for control in focusable(item)]
    for first, second in pairwise(controls):
        QWidget.setTabOrder(first, second)


def ask(desk: Desk, title: str, about: str, *offers: Offer, cancel: str = "Cancel", lead: bool = False) -> None:
    """A message with choices. With `lead`, Enter takes the first; otherwise it closes the message."""
    dialog = Dialog(desk, title)
    dialog.add(Label(about, wrap=True))
    dialog.cancel.show_as(cancel, "" if lead else "primary")

    def taking(run: Callable[[], object]) -> Callable[[], None]:
        def take() -> None:
            dialog.accept()
            run()

        return take

    for at, (text, run) in enumerate(offers):
        dialog.add_button(text, taking(run), "primary" if lead and not at else "")
    dialog.start()


class ActionDialog(Dialog):
    """A form that comes to some actions. It rehearses them as the user types, and says what stands in the way."""

    keeps_typing = False  # closing the window plays the form, so that written text is not lost

    def __init__(self, desk: Desk, title: str, verb: str, about: str = "", width: int = 500, height: int = 0) -> None:
        super().__init__(desk, title, about, width, height)
        self._over = False
        self.overrule = check("&Overrule", why="The DM lets it happen all the same.")
        self.buttons.insertWidget(0, self.overrule)
        self.overrule.hide()
        self.go = self.add_button(verb, self.submit, "primary")
        self.watch(self.overrule)

    def steps(self) -> Sequence[Action]:
        """May raise a Refusal."""
        raise NotImplementedError

    def rolls(self) -> dict[str, int]:
        return {}

    def watch(self, *fields: QWidget) -> None:
        for field in fields:
            if isinstance(field, QSpinBox):
                field.valueChanged.connect(self.refresh)
            elif isinstance(field, QCheckBox):
                field.toggled.connect(self.refresh)
            elif isinstance(field, QComboBox):
                field.currentTextChanged.connect(self.refresh)
            elif isinstance(field, QLineEdit):
                field.textChanged.connect(self.refresh)

    def planned(self) -> Sequence[Action]:
        steps = _made(self.steps)
        return overruled(steps) if self.overrule.isChecked() else steps

    def adapt(self) -> None:
        """Bring fields that depend on others up to date."""

    def foresee(self, scene: Scene | None) -> None:
        """Show what the actions would do; None if they are refused."""

    def refresh(self) -> None:
        self.adapt()
        try:
            result = rehearse(self.desk.campaign, *self.planned())
        except Refusal as refusal:
            result = refusal
        self._refused(result if isinstance(result, Refusal) else None)
        self.foresee(None if isinstance(result, Refusal) else result.scene)
        self.fit()

    def _refused(self, refusal: Refusal | None) -> None:
        self.complain(refusal.reason if refusal else "")
        self.overrule.setVisible(self.overrule.isChecked() or bool(refusal and refusal.overrulable))
        self.go.setEnabled(refusal is None)

    def start(self, focus: QWidget | None = None) -> None:
        self.refresh()
        super().start(focus)

    def enter(self, with_control: bool) -> None:
        (self.go if with_control else self.default).click()

    def submit(self) -> None:
        try:
            self.desk.play(self.planned(), self.rolls())
        except Refusal as refusal:
            self._refused(refusal)
            self.go.setEnabled(True)
            return
        self.accept()
        self.after()

    def after(self) -> None:
        """Once the actions are played."""

    def keep_typing(self) -> bool:
        """False if there is something to keep that cannot be played as it stands."""
        if not self.keeps_typing or self._over:
            return True
        try:
            self.planned()
        except Refusal as refusal:
            if not refusal.reason:  # nothing has been filled in yet
                return True
        self.submit()
        return self._over

    def done(self, result: int) -> None:
        self._over = True
        super().done(result)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.keep_typing():
            super().closeEvent(event)
        else:
            event.ignore()


class Form(ActionDialog):
    """An action dialog made of a few fields and a function."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        verb: str,
        steps: Callable[[], Sequence[Action]],
        about: str = "",
        width: int = 460,
    ) -> None:
        super().__init__(desk, title, verb, about, width)
        self._steps = steps

    def steps(self) -> Sequence[Action]:
        return self._steps()
