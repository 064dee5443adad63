"""What changes in play: pool, hit points, memory and running spells."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from tryllmagic.gui import effects
from tryllmagic.gui.character.gauges import Badges, Rooms
from tryllmagic.gui.character.meter import Meter
from tryllmagic.gui.character.summary import facts_of, summary_of
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, passing_menu
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.face import Face
from tryllmagic.gui.widgets.keys import DETAILS_KEY, spelled
from tryllmagic.gui.widgets.layout import SPACE, STRETCH, across, down, holding, take_out
from tryllmagic.gui.widgets.text import Label, if_short
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.model.character import Character

_SHORT_NAME = 20
_A_ROW = 28
_STEPS = {"level_up": "Level up…", "embark": "Embark…", "path_check": "Try for the Greater path…"}


class _Steady(QWidget):
    """In a fight it gives up height only for more than a row, or all that is below would shift with each turn."""

    fighting = False

    def sizeHint(self) -> QSize:
        size = super().sizeHint()
        if self.fighting and 0 < self.height() - size.height() <= px(_A_ROW):
            size.setHeight(self.height())
        return size


class CharacterPane(Pane):
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        super().__init__(session, "Character")
        self.inside = self._steady = _Steady(self)
        self._owner, self._next_step = Watch(), ""
        self.name, self.about = Label(role="title", folds=True), Label(role="small", tone="muted", folds=True)
        self.about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.about.setMinimumWidth(px(110))
        self.face = Face(30)
        self.names_them = True  # unless the sheet stands beside it
        self._naming, self._earned = Watch(), Watch()
        self.step = Button("", lambda: run(self._next_step), "primary").small()
        self.back = Button("", self._go_back, "link").small()
        self.drained = Button("I was drained…", lambda: run("drained"), "quiet").small()
        self.details = Button("Details…", lambda: run("details"), why=spelled(DETAILS_KEY)).small()
        self.xp = Button("", lambda: run("award"), "link", "Award experience").small()
        self.pool = Meter(session, "Manna or mana", "droplet", "magic")
        self.hp = Meter(session, "Hit points", "heart", "good")
        self.rooms, self.running = Rooms(), Badges("No spell is running")
        meters = across(space=22)
        meters.addWidget(self.pool, 1)
        meters.addWidget(self.hp, 1)
        self._heading = across(self.name, self.about, grow=self.about)
        self._head = across(self.face, self._heading, grow=self._heading)
        self._title = holding(self._head)
        self._buttons = holding(across(self.back, self.xp, self.step, self.drained, self.details, space=4))
        self._foot = across(self.running, self._buttons, grow=self.running)
        # Not in the dock's title row, which does not grow with a text that folds.
        self._body = down(self._title, meters, self.rooms, self._foot, STRETCH, space=3)
        self.furnish(grip := across(), self._body)
        grip.setContentsMargins(0, 6, 0, 0)
        self.running.clicked.connect(lambda: self._offer_endings(run))
        self.hp.entry.entered.connect(self._change_hp)
        self.pool.entry.entered.connect(self._change_pool)

    def applies(self) -> bool:
        return self.session.who is not None

    def lodge(self, strip: QWidget) -> None:
        """At its foot."""
        self._body.insertWidget(self._body.count() - 1, strip)
        self.rearranged.emit()

    def first_stop(self) -> QWidget:
        return self.hp.entry

    def commit_typing(self) -> bool:
        for meter in (self.pool, self.hp):
            meter.editor.commit()
        return True

    def _offer_endings(self, run: Callable[[str], None]) -> None:
        if who := self.session.who:
            menu = passing_menu(self)
            effects.offers.fill_menu(menu, self.session, who, run)
            menu.popup(self.running.mapToGlobal(self.running.rect().bottomLeft()))

    def _go_back(self) -> None:
        if self.session.who:
            self.session.select(self.session.who.belongs_to)

    def _change_hp(self) -> None:
        if shorthand.apply(self.session, self.session.selected, self.hp.entry.text(), shorthand.to_hp):
            self.hp.entry.clear()

    def _change_pool(self) -> None:
        if self.session.who and shorthand.apply(
            self.session, [self.session.who], self.pool.entry.text(), shorthand.to_pool
        ):
            self.pool.entry.clear()

    def refresh(self) -> None:
        session, who = self.session, self.session.who
        several = len(session.selected)
        if who is None:
            return
        if self._owner.moved(who.id):
            self.hp.entry.clear()
            self.pool.entry.clear()
        if self._steady.fighting != session.fighting:
            self._steady.fighting = session.fighting
            self._steady.updateGeometry()
        if self._naming.moved(self.names_them):
            self._title.setVisible(self.names_them)
            take_out(self._buttons, self._head, self._foot)
            (self._head if self.names_them else self._foot).addWidget(self._buttons)
            self._buttons.show()
            self.rearranged.emit()
        if self.names_them:
            self._name(who)
        summary = summary_of(session, who)
        self.pool.setVisible(summary.pool is not None)
        if summary.pool:
            self.pool.show_reading(summary.pool)
        self.hp.show_reading(summary.hp, f"Hit points of all {several}" * (several > 1))
        self.rooms.show_rooms(summary.rooms)
        self.rooms.setVisible(bool(summary.rooms))
        self.running.show_badges(summary.badges, summary.badges_why)
        # In a fight the turn's buttons need the room.
        self.running.setHidden(self.names_them and session.fighting and not summary.badges)
        self._offer_steps(who, summary.next_step)

    def foresee(self) -> None:
        if who := self.session.who:
            summary = summary_of(self.session, who)
            for meter, reading in ((self.pool, summary.pool), (self.hp, summary.hp)):
                if reading:
                    meter.foresee(reading)
            if self.names_them:
                self.name.foresee(who.name)
                self.face.foresee(who.portrait, who.name)
                self.about.foresee(facts_of(self.session, who)[0])

    def _name(self, who: Character) -> None:
        long = len(who.name) > _SHORT_NAME
        self._heading.setDirection(QBoxLayout.Direction.TopToBottom if long else QBoxLayout.Direction.LeftToRight)
        self._heading.setSpacing(0 if long else SPACE)
        self.name.set_role("strong" if len(who.name) > 2 * _SHORT_NAME else "heading" if long else "title")
        self.name.show_text(who.name)
        self.face.show_portrait(who.portrait, who.name)
        facts, why = facts_of(self.session, who)
        self.about.show_text(facts, why=why)

    def _offer_steps(self, who: Character, next_step: str) -> None:
        campaign, self._next_step = self.session.campaign, next_step
        self.step.setText(_STEPS.get(self._next_step, ""))
        self.step.setVisible(bool(self._next_step))
        if self._earned.moved(earned := who.classes[-1].xp if self.names_them and self.session.solo else None):
            self.xp.setText(f"{earned or 0:,} XP…")
            self.xp.setVisible(earned is not None)
        self.drained.setVisible(who.player and who.alive and not who.belongs_to)
        owner = campaign.character(who.belongs_to) if self.session.solo else None
        self.back.setText(if_short(f"Back to {owner.name}", 24, "Back") if owner else "")
        self.back.setVisible(owner is not None)
