"""A notice and its offers, in a strip."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QTimer

from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.cards import Card
from tryllmagic.gui.widgets.layout import SPACE, across, stack, take_out
from tryllmagic.gui.widgets.text import Label
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.model.base import Tone

_LINGERS = 9000  # ms, for a notice that offers nothing


Offer = tuple[str, Callable[[], object]]


class Notice(NamedTuple):
    """A few words for the user, with what can be done about them."""

    text: str
    tone: Tone = "plain"
    offers: Sequence[Offer] = ()
    about_typing: bool = False  # it stands under the field, if there is one
    headline: str = ""  # a result, in large letters before the words


class NoticeBar(Card):
    def __init__(self, fades: bool) -> None:
        super().__init__()
        self.label = Label(wrap=True)
        self.headline = Label(role="title")
        self._offers = across()
        self._fades, self._buttons = fades, list[Button]()
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self._content = across(self.label, self._offers, grow=self.label)
        self._headed = across(self.headline, self._content, grow=self._content)
        layout = across(self._headed, grow=self._headed)
        layout.setContentsMargins(14, 8, 8, 8)
        if fades:
            close = Button("", self.hide, "quiet", "Dismiss (Esc)").small().with_icon("x", "Dismiss")
            layout.addWidget(close)
        self.setLayout(layout)

    def show_notice(self, notice: Notice) -> None:
        for button in self._buttons:
            take_out(button, self._offers)
            button.hide()
            button.deleteLater()
        self._buttons = [self._button(offer) for offer in notice.offers]
        for button in self._buttons:
            self._offers.addWidget(button)
            button.show()
        self.label.show_text(notice.text)
        self.edge = "accent" if notice.tone == "plain" else notice.tone
        self.headline.show_text(notice.headline, self.edge)
        self.headline.setContentsMargins(0, 0, SPACE, 0)
        self.headline.setVisible(bool(notice.headline))
        self._timer.stop()
        if self._fades and not notice.offers:
            self._timer.start(_LINGERS + 30 * len(notice.text))
        self.show()
        self.update()

    def float_in(self, area: QRect) -> None:
        """Stand at the foot of an area, with the offers under the words if it is narrow."""
        buttons = sum(button.sizeHint().width() + SPACE for button in self._buttons)
        wanted = buttons + px(80) + self.label.fontMetrics().horizontalAdvance(self.label.text())
        headline = self.headline.sizeHint().width() + SPACE if self.headline.text() else 0
        width = min(wanted := wanted + headline, px(860), area.width() - 16)
        stack(self._content, bool(buttons) and width < wanted and width - buttons < px(380))
        stack(self._headed, bool(headline) and width < wanted and width - headline < px(190))
        self.layout().invalidate()
        height = self.layout().totalHeightForWidth(width)
        self.setGeometry(area.center().x() - width // 2, area.bottom() - height - 7, width, height)

    def _button(self, offer: Offer) -> Button:
        def run() -> None:
            if self._fades:
                self.hide()
            offer[1]()

        return Button(offer[0], run)
