"""The purse and the load, as they stand under someone's things."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import icons, paint
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.notice_bar import Notice
from tryllmagic.gui.widgets.text import Label, caption, tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.load import Load, load
from tryllmagic.rules.items.coins import HINT, MEANS, coins_in_words, in_gold
from tryllmagic.rules.items.in_brief import worth
from tryllmagic.rules.model.character import Character


class Purse(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._owner = session, Watch()
        self.entry, self.coins = QuickField("Purse", hint=HINT), Label(role="strong", folds=True)
        self.entry.setToolTip(tip(MEANS))
        self.entry.entered.connect(self._change)
        self.setLayout(across(icons.Icon("coins", "warn"), caption("Purse"), self.entry, None, self.coins, space=5))

    def show_for(self, who: Character) -> None:
        if self._owner.moved(who.id):
            self.entry.clear()
        self.entry.setMaximumWidth(px(76))
        words = coins_in_words(who.money)
        self.coins.setMinimumWidth(max(paint.width_of(f"{each},", bold=True) for each in words.split(", ")))
        self.coins.show_text(words, why=f"{worth(in_gold(who.money))} in all." if ", " in words else "")

    def _change(self) -> None:
        from tryllmagic.rules.items.purse import purse_change  # late

        session, who, text = self._session, self._session.who, self.entry.text()
        action = who and purse_change(who, text, bare=True)
        if action and session.do(action):
            self.entry.clear()
        elif text.strip() and not action:
            session.noticed.emit(Notice(MEANS, "warn", about_typing=True))


class _Bar(QWidget):
    share, tone = 0.0, "muted"

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), px(5))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint.smooth(painter)
            paint.bar(painter, QRectF(0, 0, self.width(), px(5)), self.share, self.tone)


@per_state
def _load(session: Session, who: Character) -> Load:
    return load(session.campaign.rules, who)


class LoadGauge(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.words, self._bar = Label(folds=True), _Bar()
        self.setLayout(
            down(
                across(icons.Icon("backpack", "muted"), caption("Load"), None, self.words, space=5), self._bar, space=4
            )
        )

    def foresee(self, who: Character) -> None:
        self.words.foresee(str(_load(self._session, who)))

    def show_for(self, who: Character) -> None:
        rules, carried = self._session.campaign.rules, _load(self._session, who)
        # A colour would say that it hinders, which it does only under the house rule.
        light = carried.category == next(iter(carried.limits)) or not (rules.settings.encumbrance or carried.overloaded)
        tone = "harm" if carried.overloaded else "plain" if light else "warn"
        self.words.show_text(str(carried), tone, carried.why)
        self._bar.setToolTip(self.words.toolTip())
        shown = carried.weight / max(1, *carried.limits.values()), "muted" if light else tone
        if shown != (self._bar.share, self._bar.tone):
            self._bar.share, self._bar.tone = shown
            self._bar.update()
