"""A notice and its offers, in a strip."""

from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QBoxLayout

from tryllmagic.gui.desk import Notice, Offer
from tryllmagic.gui.theme import px
from tryllmagic.gui.widgets.cards import Card
from tryllmagic.gui.widgets.controls import Button, across
from tryllmagic.gui.widgets.text import Label

_LINGERS = 9000  # ms, for a notice that offers nothing


class NoticeBar(Card):
    def __init__(self, fades: bool) -> None:
        super().__init__()
        self.label = Label(wrap=True)
        self._offers = across()
        self._fades = fades
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self._content = across(self.label, self._offers, grow=self.label)
        layout = across(self._content, grow=self._content)
        layout.setContentsMargins(14, 8, 8, 8)
        if fades:
            close = Button("×", self.hide, "quiet", "Dismiss (Esc)")
            close.setAccessibleName("Dismiss")
            layout.addWidget(close)
        self.setLayout(layout)

    def show_notice(self, notice: Notice) -> None:
        while item := self._offers.takeAt(0):
            if button := item.widget():
                button.hide()
                button.deleteLater()
        for offer in notice.offers:
            self._offers.addWidget(button := self._button(offer))
            button.show()
        self.label.show_text(notice.text)
        self.edge = "accent" if notice.tone == "plain" else notice.tone
        self._timer.stop()
        if self._fades and not notice.offers:
            self._timer.start(_LINGERS + 30 * len(notice.text))
        self.show()
        self.update()

    def float_in(self, area: QRect) -> None:
        """Stand at the foot of an area, with the offers under the words if it is narrow."""
        offers = self._offers.sizeHint().width() + px(80)
        wanted = offers + self.label.fontMetrics().horizontalAdvance(self.label.text())
        width = min(wanted, px(860), area.width() - 16)
        narrow = width < wanted and width - offers < px(300)
        self._content.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)
        height = self.heightForWidth(width)
        self.setGeometry(area.center().x() - width // 2, area.bottom() - height - 7, width, height)

    def _button(self, offer: Offer) -> Button:
        def run() -> None:
            if self._fades:
                self.hide()
            offer[1]()

        return Button(offer[0], run)
