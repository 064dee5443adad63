"""The dialog for anything with dice: every outcome with its chance, and fields for the table's own rolls."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF, QRegularExpression, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QWidget

from tryllmagic.gui.forms.action_dialog import Form
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.shorthand import as_percentile
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.keys import GO_KEY, spelled
from tryllmagic.gui.widgets.layout import retitle, titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import note
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.odds import Branch, Outcome, outcomes, rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.previews import deciding_rolls, leaves
from tryllmagic.rules.words import percent

_ROWS_SHOWN = 8


class RollDialog(Form):
    """Where harm can last, Enter goes ahead only with a typed roll, and cancels only if nothing was entered."""

    going_ahead = "go ahead"

    def __init__(
        self,
        session: Session,
        title: str,
        verb: str,
        steps: Callable[[], Sequence[Action]],
        about: str = "",
        people: Sequence[Character] = (),
    ) -> None:
        super().__init__(session, title, verb, steps, about, 660)
        self._people = people
        self._shares = Shares()
        self.odds = Table[Outcome](
            "Outcomes",
            [
                Column(
                    "Chance",
                    lambda each: Cell(percent(each.chance), each.ending.tone, f"Exactly {each.chance}", True),
                    66,
                ),
                Column("Roll", deciding_rolls, 62),
                Column("Outcome", lambda each: each.ending.label or "It goes ahead"),
                Column("Leaves", self.leaves, 270 if people else 1),
            ],
            lambda each: each.ending.label,
            takes_enter=False,
        )
        self._rows_shown = 1
        self.odds.rows_resized.connect(self._size_odds)
        self.odds.horizontalHeader().hide()
        self.odds.setSelectionMode(Table.SelectionMode.NoSelection)
        self.dice: dict[str, tuple[Roll, Field]] = {}
        self._dice = QGridLayout()
        self._dice.setSpacing(8)
        for column in range(4):
            self._dice.setColumnStretch(column, 1)
        self._way_ahead = note()

    def leaves(self, outcome: Outcome) -> str:
        return leaves(self.session.campaign, outcome, self._people)

    def start(self, focus: QWidget | None = None) -> None:
        self.add(self._shares, self.odds, self._dice, self._way_ahead)
        super().start(focus)
        for number in list[Number](self.findChildren(Number)):  # 7 typed over the 7 that was offered is meant
            number.lineEdit().textEdited.connect(lambda _text, field=number: self.count_as_changed(field))
        if focus is None and self.dice:
            next(iter(self.dice.values()))[1].setFocus()

    def enter(self, with_control: bool) -> None:
        if with_control or self.default is not self.cancel or not self.changed_fields():
            super().enter(with_control)
            return
        for field in self._open_dice()[:1]:
            field.setFocus()
        self._show_way_ahead("warn")

    def _open_dice(self) -> list[Field]:
        return [field for _, field in self.dice.values() if field.isEnabled() and not field.parentWidget().isHidden()]

    def _show_way_ahead(self, tone: str) -> None:
        rolling = spelled(f"type your roll and press Enter, or press {GO_KEY} to have it rolled")
        way = rolling if self._open_dice() else spelled(f"press {GO_KEY}")
        self._way_ahead.show_text(f"To {self.going_ahead}, {way}.", tone)

    def order_tabs(self) -> None:
        super().order_tabs()
        # The outcomes come last, so that Tab goes from the form straight to the dice.
        QWidget.setTabOrder(self.go, self.odds)

    def rolls(self) -> dict[str, int]:
        typed = {key: (die, field.text()) for key, (die, field) in self.dice.items() if field.text()}
        return {key: int(as_percentile(text) if die.sides == 100 else text) for key, (die, text) in typed.items()}

    def foresee(self, scene: Scene | None) -> None:
        every: list[Outcome] = []
        likely: list[Outcome] = []
        if scene:
            try:
                every = likely = outcomes(self.session.campaign, self.planned())
                if self.rolls():
                    likely = outcomes(self.session.campaign, self.planned(), self.rolls())
            except Refusal as refusal:
                self._refused(refusal)
            self._offer_dice(every, likely)
        shown = sorted(likely, key=lambda each: each.ending.severity)
        self._shares.shares = [(each.chance, each.ending.tone) for each in shown]
        self._shares.update()
        self.odds.show_rows(shown)
        self._rows_shown = min(len(every), _ROWS_SHOWN) or self._rows_shown
        self.caution(danger := any(each.ending.lasts for each in every), dared=bool(self.rolls()))
        if every:  # a slip in typing moves nothing
            self._show_way_ahead("muted")
        if self.cancel.hasFocus() and self.changed_fields():  # a tick by Alt leaves the keys there
            self.setFocus()
        self._way_ahead.setVisible(danger if every else self._way_ahead.isVisible())
        self._size_odds()

    def _size_odds(self) -> None:
        """Tall enough for every outcome, so that typing a roll moves nothing."""
        taken = sum(map(self.odds.rowHeight, range(min(len(self.odds.rows.rows), _ROWS_SHOWN))))
        self.odds.setFixedHeight(max(taken, self.odds.usual_height() * self._rows_shown) + 2)
        self.fit()

    def show_odds(self, shown: bool) -> None:
        self._shares.setVisible(shown)
        self.odds.setVisible(shown)

    def _offer_dice(self, every: list[Outcome], likely: list[Outcome]) -> None:
        def asked(among: list[Outcome]) -> dict[str, Roll]:
            rolls = [
                (at, die) for each in among for branch in each.branches for at, (die, _) in enumerate(branch.rolls)
            ]
            return {
                die.key: die for _, die in sorted(rolls, key=lambda roll: (roll[0], roll[1].minor)) if not die.aside
            }

        possible, needed = asked(every), asked(likely)
        for key, die in possible.items():
            if key not in self.dice:
                field = Field(f"{key}, {die}", hint="Roll for me", most=5)
                field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]*"), field))
                self._dice.addWidget(titled(field), *divmod(len(self.dice), 4))
                self.dice[key] = die, field
                self.watch(field)
                self.order_tabs()
            elif (die.sides, die.dice) != (self.dice[key][0].sides, self.dice[key][0].dice):
                self.dice[key] = die, self.dice[key][1]
                retitle(self.dice[key][1], f"{key}, {die}")
        for key, (_, field) in self.dice.items():
            field.parentWidget().setVisible(key in possible)
            field.setEnabled(key in needed or field.hasFocus())


def roll_or_do(session: Session, title: str, verb: str, action: Action, about: str) -> None:
    """A dialog only where there is a die to take."""
    result = rehearse(session.campaign, action.but(overrule=True))
    if isinstance(result, Branch) and result.rolls:
        RollDialog(session, title, verb, lambda: [action], about).start()
    else:
        session.do(action)


class Shares(QWidget):
    """A bar divided by the chances of outcomes."""

    def __init__(self) -> None:
        super().__init__()
        self.shares: Sequence[tuple[Fraction, str]] = ()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(10))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint.smooth(painter)
            x = 0.0
            for chance, tone in self.shares or [(Fraction(1), "border")]:
                width = float(chance) * (self.width() + 2)
                shape = QRectF(x, 0, max(2.0, width - 2), px(10))
                paint.rounded(painter, shape, "edge" if tone == "muted" else tone, radius=min(4, shape.width() / 2))
                x += width
