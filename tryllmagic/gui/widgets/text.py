"""Users' text, kept as text wherever Qt would take it for markup."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.fitting import Rank, fit_soon
from tryllmagic.gui.widgets.typesetting import Line, folded, laid_out, metrics, width_of

Why = str | Callable[[], str]  # a tooltip, or what words it when it is asked for

_AS_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})  # `html` would load every entity at each start
_TIP_LENGTH = 1500
_WRAP, _CENTRED = Qt.TextFlag.TextWordWrap.value, Qt.AlignmentFlag.AlignHCenter.value
_IGNORED = QSizePolicy.Policy.Ignored
# Each role's size and weight, as style.qss gives them to a label that wraps.
_FONTS = {
    "": ("body", False),
    "small": ("small", False),
    "caption": ("small", True),
    "strong": ("body", True),
    "heading": ("heading", True),
    "title": ("title", True),
}


def tip(text: str) -> str:
    cut = text if len(text) <= _TIP_LENGTH else text[:_TIP_LENGTH] + "…"
    return f"<p style='white-space:pre-wrap'>{cut.translate(_AS_TEXT)}</p>" if text else ""


def short(text: str, most: int = 24) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def by_words(text: str, most: int) -> str:
    """As `short`, but with no word cut in two, unless there is only one."""
    return text if len(text) <= most else (text[:most].rpartition(" ")[0].rstrip(" ,;.") or text[: most - 1]) + "…"


def literal(text: str, most: int = 80) -> str:
    """For a button or a menu, where & would make a mnemonic."""
    return short(text, most).replace("&", "&&")


def if_short(text: str, most: int, otherwise: str) -> str:
    """For a button that would name something, but has no room for a long name."""
    return literal(text, most) if len(text) <= most else otherwise


class Label(QLabel):
    """Plain text in one of the theme's tones. One that `folds` asks for one line, and takes more if it must.

    Only one that `wrap`s gives Qt its text: Qt would lay it out four times over, and then the whole window.
    """

    least_lines = 1  # room kept, so that what stands around it does not move each time it folds

    def __init__(self, text: str = "", role: str = "", tone: str = "plain", wrap: bool = False, folds: bool = False):
        super().__init__()
        self.tone, self._wraps, self._folds = tone, wrap, folds
        self._why: Why = ""
        self._text, self._font, self._least_height = "", _FONTS[role], 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if folds:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        was, self._text = self._text, text
        if self._wraps:
            super().setText(text)
        elif text != was:
            if self.accessibleName() == was:
                self.setAccessibleName(text)
            if self.sizePolicy().horizontalPolicy() != _IGNORED and self._extent(text) != self._extent(was):
                self.updateGeometry()
            self.update()
            self._refit()

    def show_text(self, text: str, tone: str | None = None, why: Why | None = None) -> None:
        if tone and tone != self.tone:
            self.tone = tone
            self.update()
        if text != self._text:
            self.setText(text)
        if why is not None:
            self._why = why
            if self.underMouse():
                self.setToolTip(self.toolTip())

    def foresee(self, text: str, wider: int = 0) -> None:
        """Lay out ahead what it is likely to show."""
        folded(text, *self._font, self.width() + wider + 1) if self._folds else laid_out(text, *self._font)

    def toolTip(self) -> str:
        return tip(self._why if isinstance(self._why, str) else self._why())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setToolTip(self.toolTip())  # which is worded only now

    def _refit(self) -> None:
        if self._folds:
            fit_soon(self, Rank.TEXT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def set_role(self, role: str) -> None:
        if _FONTS[role] != self._font:
            self._font = _FONTS[role]
            self.updateGeometry()
            self.update()
            self._refit()

    def _extent(self, text: str) -> tuple[int, int]:
        """Its width, and its number of lines."""
        lines = [text] if self._folds else text.split("\n")
        return max([width_of(line, *self._font) for line in lines]), len(lines)

    def _size(self, width: int, lines: int) -> QSize:
        font = metrics(*self._font)
        return QSize(width, font.height() + (lines - 1) * font.lineSpacing()).grownBy(self.contentsMargins())

    def sizeHint(self) -> QSize:
        return super().sizeHint() if self._wraps else self._size(*self._extent(self._text))

    def minimumSizeHint(self) -> QSize:
        if self._wraps:
            return super().minimumSizeHint()
        width, lines = self._extent(self._text)
        return self._size(min(width, theme.px(40)) if self._folds else width, lines)

    def _lines(self) -> list[Line]:
        if self._folds:
            return folded(self._text, *self._font, self.width() + 1)
        return [laid_out(line, *self._font) for line in self._text.split("\n")]

    def fit(self) -> bool:
        """Take the height that its lines need, once its width is final. True if that is another."""
        needed = max(len(self._lines()), self.least_lines)
        # A dock's title row takes no notice of heightForWidth.
        if (least := needed * metrics(*self._font).lineSpacing() if needed > 1 else 0) == self._least_height:
            return False
        self._least_height = least
        self.setMinimumHeight(least)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._folds:
            self.fit()
        with QPainter(self) as painter:
            painter.setPen(theme.colour(self.tone))
            area, sides = self.contentsRect(), self.alignment().value
            if self._wraps:
                painter.drawText(area, sides | _WRAP, self._text)
                return
            painter.setFont(theme.font(*self._font))
            lines, pitch = self._lines(), metrics(*self._font).lineSpacing()
            top = area.y() + (area.height() - lines[0].height - (len(lines) - 1) * pitch + 1) // 2
            for at, (text, width, _) in enumerate(lines):
                indent = (area.width() - width) // 2 if sides & _CENTRED else 0
                painter.drawStaticText(area.x() + indent, top + at * pitch, text)


def caption(text: str) -> Label:
    return Label(text, "caption", "muted")


def note(text: str = "") -> Label:
    return Label(text, "small", "muted", wrap=True)
