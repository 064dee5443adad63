"""The field that opens over a table's cell."""

from collections.abc import Hashable

from PySide6 import QtGui  # QKeySequence is slow to make, and is made when first named
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.widgets.buttons import ENTER
from tryllmagic.gui.widgets.fields import Field


class CellEditor(Field):
    """It belongs to a row's key. Qt's own belongs to a place, and keeping what was typed may reorder the rows."""

    entered = Signal()
    left = Signal()
    dropped = Signal()
    tabbed = Signal(int)

    def __init__(self, parent: QWidget, key: Hashable, column: int, title: str, hint: str) -> None:
        super().__init__(title, hint=hint)
        self.setParent(parent)
        self.key, self.column = key, column

    def finish_typing(self) -> bool:
        """Before a button acts, since a click leaves the keys here."""
        self.left.emit()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.dropped.emit()
        else:
            super().keyPressEvent(event)
        event.accept()  # no key goes on to the table underneath

    def event(self, event: QEvent) -> bool:
        # On Linux a field takes the key of the next turn, to empty itself.
        empties = isinstance(event, QKeyEvent) and event.matches(QtGui.QKeySequence.StandardKey.DeleteCompleteLine)
        return (empties and event.type() == QEvent.Type.ShortcutOverride) or super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.tabbed.emit(1 if forward else -1)
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason and self.parentWidget().hasFocus():
            QTimer.singleShot(0, self, self.left.emit)  # once a click in the table has found its row
        elif event.reason() != Qt.FocusReason.PopupFocusReason:
            self.left.emit()
