"""Users' text, kept as text wherever Qt would take it for markup."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from tryllmagic.gui import theme

_TIP_LENGTH = 1500
_WRAP = Qt.TextFlag.TextWordWrap.value


def tip(text: str) -> str:
    cut = text if len(text) <= _TIP_LENGTH else text[:_TIP_LENGTH] + "…"
    return f"<p style='white-space:pre-wrap'>{escape(cut)}</p>" if text else ""


def short(text: str, most: int = 24) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def literal(text: str, most: int = 24) -> str:
    """For a button or a menu, where & would make a mnemonic."""
    return short(text, most).replace("&", "&&")


class Label(QLabel):
    """Plain text in one of the theme's tones. It wraps, or shortens itself and shows the whole in a tooltip."""

    def __init__(self, text: str = "", role: str = "", tone: str = "plain", wrap: bool = False, shrinks: bool = False):
        super().__init__()
        self.tone, self._shrinks, self._why = tone, shrinks, ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)
        if shrinks:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str, tone: str | None = None, why: str | None = None) -> None:
        if tone and tone != self.tone:
            self.tone = tone
            self.update()
        self.setText(text)
        if why is not None and why != self._why:
            self._why = why
            self.setToolTip(tip(why))

    def set_role(self, role: str) -> None:
        if role != self.property("role"):
            self.setProperty("role", role)
            self.style().unpolish(self)
            self.style().polish(self)

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return QSize(min(least.width(), theme.px(40)), least.height()) if self._shrinks else least

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour(self.tone))
            text = self.text()
            if self._shrinks:
                fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width() + 1)
                self.setToolTip(tip(self._why if fitted == text else f"{text}\n{self._why}".strip()))
                text = fitted
            painter.drawText(self.contentsRect(), self.alignment().value | _WRAP * self.wordWrap(), text)


def caption(text: str) -> Label:
    return Label(text, "caption", "muted")


def note(text: str = "") -> Label:
    return Label(text, "small", "muted", wrap=True)
