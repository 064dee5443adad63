"""What all dialogs share."""

from collections.abc import Callable, Sequence

from pydantic import ValidationError
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from tryllmagic.gui.forms.typed_work import Entries, changed_fields, entries, is_work
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import ENTER, Button
from tryllmagic.gui.widgets.keys import HIDE_KEY, REDO_KEY, UNDO_KEY, on_key
from tryllmagic.gui.widgets.layout import STRETCH, Part, across, down, order_tabs
from tryllmagic.gui.widgets.notice_bar import Offer
from tryllmagic.gui.widgets.text import Label, note, short
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.engine.validation_messages import explain


def validated(steps: Callable[[], Sequence[Action]]) -> Sequence[Action]:
    try:
        return steps()
    except ValidationError as error:
        raise Refusal(explain(error)) from None


class Dialog(QDialog):
    """A heading, a body and a row of buttons. Enter presses the one that stands out."""

    def __init__(self, session: Session, title: str, about: str = "", width: int = 500, height: int = 0) -> None:
        super().__init__(session.front)
        self.session, self._width, self._height = session, width, height
        self._over, self._acts_at_once = False, False
        self._at_start: Entries | None = None
        self._chosen_at_start: object = None
        self.curtain = session  # whose secrets its hiding key hides
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setWindowTitle(short(title, 80))
        self.heading, self.about = Label(title, "heading", wrap=True), note(about)
        self.fault = Label(tone="harm", wrap=True)
        self.body, self.buttons = down(space=10), across(STRETCH)
        self.cancel = self.default = Button("Cancel")
        self.cancel.clicked.connect(self.reject)  # whatever is half typed
        self.buttons.addWidget(self.cancel)
        layout = down(
            down(self.heading, self.about, space=4), self.body, self.fault, self.buttons, grow=self.body, space=12
        )
        layout.setContentsMargins(20, 16, 20, 16)
        self.setLayout(layout)
        self.about.setVisible(bool(about))
        self.fault.hide()
        on_key(self, HIDE_KEY, lambda: self.curtain.hide_secrets(not self.curtain.hiding))

    @property
    def when_hiding(self) -> str:
        """As secrets are hidden it "closes", "waits" out of sight, or "stays"."""
        above = (each for each in list[Dialog](self.findChildren(Dialog)) if each.isVisible())  # they close with it
        return "waits" if self.holds_work() or any(each.when_hiding == "waits" for each in above) else "closes"

    def resume(self) -> None:
        """After it has waited. Play may have gone on meanwhile, or been undone."""
        self.show()

    def add(self, *parts: Part, grow: Part = None) -> None:
        self.body.addLayout(down(*parts, grow=grow, space=10), int(grow is not None))

    def add_button(self, text: str, run: Callable[[], object], look: str = "", left: bool = False) -> Button:
        button = Button(text, run, look)
        stretch = next(at for at in range(self.buttons.count()) if self.buttons.itemAt(at).spacerItem())
        self.buttons.insertWidget(stretch if left else -1, button)
        if look == "primary":
            self.default = button
        return button

    def closing(self, run: Callable[[], object]) -> Callable[[], None]:
        """For a button that closes the dialog, and then does something."""

        def leave() -> None:
            self.accept()
            run()

        return leave

    def complain(self, text: str) -> None:
        self.fault.show_text(text)
        self.fault.setVisible(bool(text))

    def attempt(self, steps: Callable[[], Sequence[Action]]) -> bool:
        """Play actions, or show here why not."""
        try:
            self.session.play(validated(steps))
        except Refusal as refusal:
            self.complain(refusal.reason)
            return False
        self.complain("")
        return True

    def with_undo(self) -> None:
        """For a dialog whose changes take effect at once."""
        self._acts_at_once = True
        self.cancel.setText("Close")
        on_key(self, UNDO_KEY, self.session.document.undo)
        on_key(self, REDO_KEY, self.session.document.redo)

    def _take_size(self) -> None:
        room = self.screen().availableGeometry()
        width = min(px(self._width), room.width() - 20)
        self.setMinimumWidth(min(width, px(440)))
        height = px(self._height) or self.layout().totalHeightForWidth(width)
        self.resize(width, min(height, room.height() - 50))

    def enlarge(self, width: int, height: int) -> None:
        """About its middle, and within the screen."""
        self._width, self._height = width, height
        if self.isVisible() and not self.isMaximized():
            room, frame, before = self.screen().availableGeometry(), self.frameGeometry(), self.size()
            self._take_size()
            middle = frame.center()
            frame.setSize(frame.size() + self.size() - before)
            frame.moveCenter(middle)
            self.move(
                max(room.left(), min(frame.left(), room.right() - frame.width())),
                max(room.top(), min(frame.top(), room.bottom() - frame.height())),
            )

    def start(self, focus: QWidget | None = None) -> None:
        self.order_tabs()
        self._take_size()
        self._at_start, self._chosen_at_start = entries(self), self.ticks_and_answers()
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

    def take_in(self, part: QWidget) -> Entries:
        """For a part that was added after the start. Gives its fields."""
        added = {field: value for field, value in entries(self).items() if part.isAncestorOf(field)}
        self._at_start = self._at_start and self._at_start | added
        self.order_tabs()
        return added

    def changed_fields(self) -> Entries:
        return {} if self._at_start is None else changed_fields(self, self._at_start)

    def count_as_changed(self, field: QWidget) -> None:
        if self._at_start:
            self._at_start.pop(field, None)

    def ticks_and_answers(self) -> object:
        """A copy of those that no field holds."""
        return None

    def holds_work(self) -> bool:
        """Whether closing would drop something that the user typed or chose."""
        return self.ticks_and_answers() != self._chosen_at_start or is_work(
            self.changed_fields(), figures_count=not self._acts_at_once
        )

    def keep_typing(self) -> bool:
        """Before the campaign is left. False while something typed would be lost."""
        if self._over or not self.holds_work():
            return True
        if self.isVisible():
            self.reject()
        return False

    def reject(self) -> None:
        """Esc, Cancel and the close box all come here."""
        if self._over or not self.holds_work():
            self.discard()
        elif not any(each.isVisible() for each in list[Dialog](self.findChildren(Dialog))):
            about = f"It has not been saved. {self.fault.text()}".strip()
            title = f"Discard what you {'typed' if self.ticks_and_answers() == self._chosen_at_start else 'chose'}?"
            ask(self.curtain, title, about, ("&Discard", self.discard), cancel="Keep editing")

    def discard(self) -> None:
        """Close without a question."""
        if not self._over:
            super().reject()

    def done(self, result: int) -> None:
        self._over = True
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.enter(bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))

    def enter(self, with_control: bool) -> None:
        self.default.click()


def ask(session: Session, title: str, about: str, *offers: Offer, cancel: str = "Cancel", lead: bool = False) -> None:
    """A message with choices. With `lead`, Enter takes the first; otherwise it closes the message."""
    dialog = Dialog(session, title)
    dialog.add(Label(about, wrap=True))
    dialog.cancel.show_as(cancel, "" if lead else "primary")

    for at, (text, run) in enumerate(offers):
        dialog.add_button(text, dialog.closing(run), "primary" if lead and not at else "")
    dialog.start()
