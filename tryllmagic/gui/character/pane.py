"""What changes in play: pool, hit points, memory and running spells."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from tryllmagic.gui import effects
from tryllmagic.gui.character.gauges import Badges, Rooms
from tryllmagic.gui.character.meter import Meter
from tryllmagic.gui.character.sheet import edits
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.buttons import Button, passing_menu
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.face import Face
from tryllmagic.gui.widgets.icons import Icon
from tryllmagic.gui.widgets.keys import DETAILS_KEY, spelled
from tryllmagic.gui.widgets.layout import SPACE, STRETCH, across, down, holding, take_out
from tryllmagic.gui.widgets.text import Label, if_short
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.figures import explained, figure, saves
from tryllmagic.rules.character.wounds.health import SHOCK_RULE
from tryllmagic.rules.effects import lasting
from tryllmagic.rules.magic.kind import Badge, Pool
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import SAVES
from tryllmagic.rules.views.badges import conditions, running
from tryllmagic.rules.views.next_step import next_step

_SHORT_NAME = 20
_STEPS = {"level_up": "Level up…", "embark": "Embark…", "path_check": "Try for the Greater path…"}


class CharacterPane(Pane):
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        super().__init__(session, "Character")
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
        self.pool = Meter(session, "Manna or mana", Icon("droplet", "magic"))
        self.hp = Meter(session, "Hit points", Icon("heart", "good"))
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
        session, campaign, who = self.session, self.session.campaign, self.session.who
        several = len(session.selected)
        if who is None:
            return
        if self._owner.moved(who.id):
            self.hp.entry.clear()
            self.pool.entry.clear()
        if self._naming.moved(self.names_them):
            self._title.setVisible(self.names_them)
            take_out(self._buttons, self._head, self._foot)
            (self._head if self.names_them else self._foot).addWidget(self._buttons)
            self._buttons.show()
            self.rearranged.emit()
        if self.names_them:
            self._name(who)
        self._show_pools(who)
        self.hp.title.show_text(
            "Hit points" if several < 2 else f"Hit points of all {several}", "muted" if several < 2 else "warn"
        )
        timers: list[Badge] = [(text, "magic") for text in running(campaign, who.timers + campaign.timers)]
        why = [lasting.explained(campaign, effect) for effect in who.effects] + [text for text, _ in timers]
        self.running.show_badges((marks := conditions(campaign, who, timed=True)) + timers, "\n".join(why))
        # In a fight the turn's buttons need the room.
        self.running.setHidden(self.names_them and session.fighting and not (marks or timers))
        self._offer_steps(who)

    def _name(self, who: Character) -> None:
        long = len(who.name) > _SHORT_NAME
        self._heading.setDirection(QBoxLayout.Direction.TopToBottom if long else QBoxLayout.Direction.LeftToRight)
        self._heading.setSpacing(0 if long else SPACE)
        self.name.set_role("strong" if len(who.name) > 2 * _SHORT_NAME else "heading" if long else "title")
        self.name.show_text(who.name)
        self.face.show_portrait(who.portrait, who.name)
        campaign = self.session.campaign
        facts = [calling(who), f"AC {figure(campaign, who, 'ac')}", f"THAC0 {figure(campaign, who, 'thac0')}"]
        facts.append(f"saves {'/'.join(map(str, saves(campaign, who)))}")
        facts += [f"shifted {who.evil} toward evil"] if who.evil else []
        facts += [f"spells fail {failure}%"] if (failure := figure(campaign, who, "spell_failure").value) else []
        self.about.show_text(
            " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts),
            why=partial(explained, campaign, who, "ac", "thac0", *SAVES),
        )

    def _show_pools(self, who: Character) -> None:
        campaign, kind = self.session.campaign, magic_of(who)
        pool = kind.pool(campaign, who)
        self.pool.setVisible(pool is not None)
        if pool:
            outlook, why = kind.outlook(campaign, who), kind.explain_pool(campaign, who)
            title = f"Maximum {pool.unit}"
            most = edits.number(who, "max_points", title, pool.maximum) if "points" in kind.features else None
            self.pool.show_pool(pool, pool.tone, why, most)
            self.pool.remark.show_text(outlook.text, why=outlook.why)
        remarks = [f"+{who.temp_hp} temporary"] * bool(who.temp_hp) + [f"{who.hp_lost} hp lost for good"] * bool(
            who.hp_lost
        )
        remarks += [] if who.undead else [f"System shock {figure(campaign, who, 'system_shock')}"]
        why = f"Maximum {who.max_hp}" + (
            f" = {who.max_hp + who.hp_lost} − {who.hp_lost} lost for good." if who.hp_lost else "."
        )
        self.hp.show_pool(
            Pool("Hit points", "hp", who.hp, who.max_hp),
            paint.health_tone(who.hp, who.max_hp),
            why,
            edits.number(who, "max_hp", "Maximum hit points", who.max_hp, 1),
        )
        self.hp.remark.show_text(
            " · ".join(remarks), why=lambda: f"{explained(campaign, who, 'system_shock')}\n{SHOCK_RULE}"
        )
        rooms = kind.rooms(campaign, who)
        self.rooms.show_rooms(rooms)
        self.rooms.setVisible(bool(rooms))

    def _offer_steps(self, who: Character) -> None:
        campaign = self.session.campaign
        self._next_step = "" if self.session.fighting else next_step(campaign, who) or ""
        self.step.setText(_STEPS.get(self._next_step, ""))
        self.step.setVisible(bool(self._next_step))
        if self._earned.moved(earned := who.classes[-1].xp if self.names_them and self.session.solo else None):
            self.xp.setText(f"{earned or 0:,} XP…")
            self.xp.setVisible(earned is not None)
        self.drained.setVisible(who.player and who.alive and not who.belongs_to)
        owner = campaign.character(who.belongs_to) if self.session.solo else None
        self.back.setText(if_short(f"Back to {owner.name}", 24, "Back") if owner else "")
        self.back.setVisible(owner is not None)
