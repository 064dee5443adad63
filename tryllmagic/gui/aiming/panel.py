"""The panel that offers to aim what has just been paid for. It takes the keys only on its caster's turn."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from tryllmagic.gui.aiming.choices import Whom
from tryllmagic.gui.aiming.columns import Columns
from tryllmagic.gui.aiming.draft import Draft
from tryllmagic.gui.aiming.picker import Picker
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import ENTER, Button, check
from tryllmagic.gui.widgets.cards import PAD, Card
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.icons import Icon
from tryllmagic.gui.widgets.keys import AIM_KEY, spelled
from tryllmagic.gui.widgets.layout import STRETCH, across, down, order_tabs
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label, short, tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.effects.describing import in_full
from tryllmagic.rules.effects.prospects import deals_now, main_dice
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Shot

_MOST_ROWS, _SPACE, _MARGIN = 12, 5, 8


def _dice_in_words(shot: Shot) -> str:
    """Such as "10d6 fire"."""
    what, amount = main_dice(shot) or ("", None)
    if amount is None or (what in ("damage", "healing") and not deals_now(shot)):
        return ""
    sort = shot.does.damage_type
    return f"{amount} {sort if what == 'damage' and sort not in ('', 'other', 'physical') else what}"


class _TotalField(QuickField):
    """Letters are no total, so they go on to be a target's name."""

    lettered = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalpha() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.lettered.emit(event.text())
        elif event.text() != " ":
            super().keyPressEvent(event)


class AimingPanel(Card):
    edge = "accent"
    reshaped = Signal()  # it wants another height, or to come or go

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.session = session
        self.draft: Draft | None = None
        self._displaced: Draft | None = None  # it comes back when this one is done with
        self._hiding = session.hiding
        self.title, self.dice = Label(role="heading"), Label(tone="muted")
        self.total = _TotalField("The table's total", hint="total", most=6)
        self.total.setFixedWidth(px(56))
        self.roll = Button("", self._roll, "quiet").with_icon("dices", "Roll the total")
        self.to_hit = check("Roll to hit", why="Untick it if the table has already seen it hit.")
        self.picker = Picker(self)
        self.table = Table[Character](
            "Targets", [Column("Target", lambda who: who.name)], lambda who: who.id, takes_enter=False
        )
        self.hint = Label(role="small", tone="muted", folds=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.leave = Button("Leave it to the table", self.dismiss, why="Esc")
        self.go = Button("Apply", self.apply, "primary", spelled("Enter"))
        self._what = across(
            Icon("crosshair", "magic", 18), self.title, self.dice, self.total, self.roll, self.to_hit, STRETCH
        )
        self._key = Label(spelled(AIM_KEY), "small", "muted")
        self._close = Button("", self.dismiss, "quiet", "Leave it to the table (Esc)").small()
        self._close.with_icon("x", "Leave it to the table")
        whom = across(self.picker, self._key, self._close, space=6)
        self._head = across(self._what, whom, grow=self._what, space=_SPACE)
        self._whom = whom
        self._foot = across(self.hint, self.leave, self.go, grow=self.hint)
        body = down(self._head, self.table, self.picker.matches, self._foot, space=_SPACE)
        for table in (self.table, self.picker.matches):
            body.setStretchFactor(table, 1)
        body.setContentsMargins(PAD, _MARGIN, PAD, _MARGIN)
        body.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(body)
        order_tabs(self)
        self._connect()

    def _connect(self) -> None:
        name = self.picker.name
        self.total.textChanged.connect(self._take_fields)
        self.to_hit.toggled.connect(self._take_fields)
        self.total.lettered.connect(self._type)
        self.total.entered.connect(self._enter)
        self.total.moved.connect(self._move)
        name.entered.connect(self._enter)
        name.moved.connect(self._move)
        name.textChanged.connect(self._show)
        self.picker.picked.connect(self._add)
        self.table.typed.connect(self._type)
        for table in (self.table, self.picker.matches):
            table.setMinimumHeight(1)
            table.rows_resized.connect(self.reshaped)
        self.session.changed.connect(self._follow)

    @property
    def wanted(self) -> bool:
        return self.draft is not None and not self.draft.secret

    def open(self, draft: Draft) -> None:
        if self.draft and self.draft is not draft:
            self._put_aside(self.draft)
        shot, self.draft = draft.shot, None
        self.table.end_edit()
        self.table.show_rows([])
        self._gist = in_full(shot.does, shot.level)
        self._name(draft)
        self.dice.show_text(_dice_in_words(shot), why=self._gist)
        self.total.setText(draft.total)
        self.total.setToolTip(tip(f"What the table's {draft.dice} came to. Empty, it is rolled."))
        self.to_hit.setChecked(draft.roll_to_hit)
        self.to_hit.setVisible(draft.roll_to_hit)
        self.picker.offer(draft)
        self.draft, self._hiding = draft, self.session.hiding
        self._columns, self._titles = Columns(draft, self._rework), list[str]()
        self._rework()

    def _put_aside(self, draft: Draft) -> None:
        """One that had its targets, and whose place another spell takes."""
        if draft.begun and draft.aim.targets and not draft.secret:
            self._displaced = draft
            aim = "&Aim it", lambda: self._bring_back(enter=True)
            self.session.tell(f"{draft.shot.name} has not been applied to anyone.", "warn", aim)

    def _bring_back(self, enter: bool) -> None:
        draft, self._displaced = self._displaced, None
        if draft and (not draft.stale or draft.catch_up()):
            self.session.aiming.emit(draft, enter)

    def _name(self, draft: Draft) -> None:
        """With whose it is, on someone else's page."""
        shot, caster, who = draft.shot, draft.campaign.character(draft.shot.caster), self.session.who
        whose = f"{short(caster.name, 14)}'s " if caster and not (who and who.id == caster.id) else ""
        self.title.show_text(whose + short(shot.name, 26), why=f"{shot.name}. {self._gist}")

    def first_stop(self) -> QWidget:
        return self.picker.name if self.total.isHidden() else self.total

    def enter(self) -> None:
        if self.draft and self.draft.quiet:
            self.draft.quiet = False
            self._show()
        self.first_stop().setFocus()
        self.total.selectAll()

    def dismiss(self) -> None:
        self.draft = None
        self.reshaped.emit()
        self._bring_back(enter=False)

    def _follow(self) -> None:
        if self.draft and self.draft.stale:
            if self.draft.catch_up():
                self.picker.offer(self.draft)
                self._rework()
            else:
                self.dismiss()
        elif self.draft and self._hiding != self.session.hiding:
            self.open(self.draft)
        elif self.draft:
            self._name(self.draft)

    def _take_fields(self) -> None:
        if self.draft:
            self.draft.total, self.draft.roll_to_hit = self.total.text().strip(), self.to_hit.isChecked()
            self._rework()

    def _roll(self) -> None:
        if self.draft and self.draft.dice:
            self.total.setText(str(self.draft.dice.roll(TableDice(self.session.document.random), "Total")))

    def _add(self, whom: Whom) -> None:
        if draft := self.draft:
            if draft.landed:  # a potion is given to another instead
                draft.ticked = dict.fromkeys(draft.ticked, False)
            draft.add(whom.people, bool(whom.band))
            draft.begun = True
            self._rework()
            if not self.isAncestorOf(self.window().focusWidget()):
                self.enter()

    def _type(self, text: str) -> None:
        """A digit on a row is its die, and a letter anywhere begins a name."""
        boxes = [at for at, column in enumerate(self.table.rows.columns) if column.prompt]
        if text.isdigit() and boxes:
            self.table.start_edit(boxes[-1], text)
        elif text.isdigit() and self.total.isVisible():
            self.total.setFocus()
            self.total.setText(text)
        else:
            self.picker.name.setFocus()
            self.picker.name.setText(text)

    def _move(self, rows: int) -> None:
        if self.picker.name.text():
            self.picker.matches.step(rows)
        elif self.table.isVisible():
            self.table.setFocus()

    def _enter(self) -> None:
        if self.draft and self.draft.only_records and not self.picker.matches.rows.rows:
            self.picker.name.clear()
        if not self.picker.name.text():
            self.apply()
        elif not self.picker.take():
            several = "That could be several. Type more, or pick with the arrow keys."
            self._complain(several if self.picker.matches.rows.rows else self._no_match())

    def _no_match(self) -> str:
        if self.draft and self.draft.only_records:
            return spelled("Foes are in the DM's file, and need no name. Enter rolls.")
        if "," in self.picker.name.text():
            return "One of those is nobody here, or could be several."
        return "Nobody here is called that."

    def apply(self) -> None:
        self.table.end_edit()
        if self.picker.name.text():
            self._enter()  # a name half entered is not left out unseen
        elif self.draft and self.draft.adds_nothing:
            self.dismiss()
        elif draft := self.draft:
            try:
                draft.apply()
            except Refusal as refusal:
                self._complain(refusal.reason)
                if None in draft.faults:
                    self.enter()
                elif not draft.aim.targets:
                    self.picker.name.setFocus()

    def _complain(self, words: str) -> None:
        self.hint.show_text(words, "harm")
        self._fold(False)
        self.reshaped.emit()

    def _fold(self, folded: bool) -> None:
        """A bare offer is one line, so that a table which aims nothing keeps its spells in view."""
        for part in (self.hint, self.leave, self.go):
            part.setHidden(folded)
        for part in (self._key, self._close):
            part.setHidden(not folded)

    def _rework(self) -> None:
        if (draft := self.draft) and not draft.secret:
            draft.work_out()
            columns = self._columns.wanted()
            titles, self._titles = self._titles, [each.title for each in columns]
            self.table.show_rows(draft.listed, None if titles == self._titles else columns)
        self._show()

    def _show(self) -> None:
        if draft := self.draft:
            naming, has_total = bool(self.picker.name.text()), bool(draft.dice) and not draft.rolled_for_each
            if self.total.hasFocus() and not has_total:
                self.picker.name.setFocus()
            self.total.setVisible(has_total)
            self.roll.setVisible(has_total)
            unknown = naming and not self.picker.matches.rows.rows
            self.picker.matches.setVisible(naming and not unknown)
            draft.quiet &= not (naming or draft.total or draft.begun or draft.faults)
            self.table.setVisible(bool(draft.ticked) and not (naming or draft.quiet))
            ready = draft.only_records or (bool(draft.aim.targets) and not draft.adds_nothing)
            record = "Record it" if draft.total else "Roll it"
            verb = record if draft.only_records else "Apply instead" if draft.landed else "Apply"
            self.go.show_as(verb, "primary" if ready else "refused", spelled("Enter"))
            self.leave.setText("Keep the roll" if draft.landed else "Leave it to the table")
            fault = next(iter(draft.faults.values()), "")
            self.hint.show_text(
                fault or (self._no_match() if unknown else self._advice(draft)),
                "harm" if fault else "muted",
                self._gist,
            )
            self._fold(draft.quiet or not (draft.ticked or naming or fault or draft.only_records))
        self.reshaped.emit()

    def _advice(self, draft: Draft) -> str:
        if draft.landed:
            return spelled(f"Done, with a rolled total. {AIM_KEY} takes the table's total instead.")
        if draft.only_records:
            return spelled(f"For a foe in the DM's file. {AIM_KEY} takes your own total.")
        if not draft.ticked:
            return ""
        return (
            "An empty die rolls itself. " * bool(draft.dice or draft.shot.does.on == "foe")
            + "One Undo takes it all back."
        )

    def heights(self, width: int) -> tuple[int, int]:
        """Lays the head out for a width. Gives the height without the rows, and with all that are worth showing."""
        fits = self._what.sizeHint().width() + self._whom.sizeHint().width() + _SPACE + 2 * PAD <= width
        self._head.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)
        self._head.setStretch(0, int(fits))
        # Not from the foot's layout: renewing that would ask for this again, without end.
        foot = max(self.hint.minimumHeight(), *(each.sizeHint().height() for each in (self.hint, self.leave, self.go)))
        bare = self._head.sizeHint().height() + (0 if self.go.isHidden() else foot + _SPACE) + 2 * _MARGIN
        for table in (self.table, self.picker.matches):
            if not table.isHidden():
                rows = sum(map(table.rowHeight, range(min(len(table.rows.rows), _MOST_ROWS)))) or table.usual_height()
                header = table.horizontalHeader()
                return bare, bare + _SPACE + rows + (0 if header.isHidden() else header.sizeHint().height()) + 2
        return bare, bare

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.isAutoRepeat():
            self.apply()
        else:
            super().keyPressEvent(event)
