"""The current character: pool, hit points, memory, running spells and experience."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from tryllmagic.gui.character.gauges import Badges, Gauge, Rooms
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.face import Face
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.layout import SPACE, STRETCH, across, down, holding
from tryllmagic.gui.widgets.text import Label, caption, tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.experience import experience_in_words, explain_experience, prime_requisite
from tryllmagic.rules.character.figures import explained, figure, saves, saves_in_a_line
from tryllmagic.rules.character.health import SHOCK_RULE
from tryllmagic.rules.magic.kind import Badge, Pool
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import SAVES
from tryllmagic.rules.views.previews import next_step
from tryllmagic.rules.views.status import conditions, running
from tryllmagic.rules.words import signed

_SHORT_NAME = 20
_STEPS = {"level_up": "Level up…", "embark": "Embark…", "path_check": "Try for the Greater path…"}


class Meter(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.title, self.now, self.most = caption(name), Label(role="title"), Label()
        self.entry = QuickField(f"Change {name.lower()}: {shorthand.HINT}", hint=shorthand.HINT, most=shorthand.LONGEST)
        self.entry.setToolTip(tip(shorthand.MEANS))
        self.gauge, self.remark = Gauge(), Label(role="small", tone="muted", folds=True)
        self.most.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.most.setContentsMargins(0, 0, 0, px(3))
        top = across(self.title, self.entry, STRETCH, across(self.now, self.most, space=4))
        top.addStrut(px(28))
        self.setLayout(down(top, self.gauge, self.remark, STRETCH, space=1))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_pool(self, pool: Pool, tone: str, why: str, remark: str, remark_why: str) -> None:
        self.entry.setMaximumWidth(px(118))
        self.title.show_text(pool.title, why=why)
        self.now.show_text(signed(pool.points), tone, why)
        self.most.show_text(f"/ {pool.maximum}{pool.caveat}", why=why)
        self.gauge.show_pool(pool, tone, why)
        self.remark.show_text(remark, why=remark_why)


class CharacterPane(Pane):
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        super().__init__(session, "Character")
        self._owner, self._next_step = Watch(), ""
        self.name, self.about = Label(role="title", folds=True), Label(role="small", tone="muted", folds=True)
        self.about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.about.setMinimumWidth(px(110))
        self.face = Face(34)
        self.step = Button("", lambda: run(self._next_step))
        self.drained = Button("I was drained…", lambda: run("drained"))
        self.details = Button("Details…", lambda: run("details"))
        self.pool, self.hp = Meter("Manna or mana"), Meter("Hit points")
        self.rooms, self.running = Rooms(), Badges("No spell is running")
        self.experience = Button("", lambda: run("award"), "link")
        meters = across(space=22)
        meters.addWidget(self.pool, 1)
        meters.addWidget(self.hp, 1)
        self._heading = across(self.name, self.about, grow=self.about)
        self._last_row = holding(across(self.running, self.experience, grow=self.running))
        self.furnish(
            across(self.face, self._heading, self.step, self.drained, self.details, grow=self._heading),
            down(meters, self.rooms, self._last_row, STRETCH, space=4),
        )
        self.running.clicked.connect(lambda: run("timers"))
        self.hp.entry.entered.connect(self._change_hp)
        self.pool.entry.entered.connect(self._change_pool)

    def applies(self) -> bool:
        return self.session.who is not None

    def first_stop(self) -> QWidget:
        return self.hp.entry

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
        # In a fight the encounter's table says what is running, and the spellbook needs the room.
        self._last_row.setHidden(bool(who and campaign.combatant(who.id)))
        if who is None:
            return
        if self._owner.moved(who.id):
            self.hp.entry.clear()
            self.pool.entry.clear()
        long = len(who.name) > _SHORT_NAME
        self._heading.setDirection(QBoxLayout.Direction.TopToBottom if long else QBoxLayout.Direction.LeftToRight)
        self._heading.setSpacing(0 if long else SPACE)
        self.name.set_role("strong" if len(who.name) > 2 * _SHORT_NAME else "heading" if long else "title")
        self.name.show_text(who.name)
        self.face.show_portrait(who.portrait)
        self.face.setVisible(bool(who.portrait))
        self._describe(who)
        self._show_pools(who)
        self.hp.title.show_text(
            "Hit points" if several < 2 else f"Hit points of all {several}", "muted" if several < 2 else "warn"
        )
        timers: list[Badge] = [(text, "magic") for text in running(campaign, who.timers + campaign.timers)]
        self.running.show_badges(conditions(campaign, who) + timers)
        self._show_growth(who)
        self.drained.setVisible(who.player and who.alive)

    def _describe(self, who: Character) -> None:
        campaign, (ability, score) = self.session.campaign, prime_requisite(who)
        facts = [calling(who), f"{ability[:3]} {score}", f"Con {who.constitution}"]
        facts += [f"AC {figure(campaign, who, 'ac')}", f"THAC0 {figure(campaign, who, 'thac0')}"]
        facts += [f"shifted {who.evil} toward evil"] if who.evil else []
        facts += [f"spells fail {failure}%"] if (failure := figure(campaign, who, "spell_failure").value) else []
        self.about.show_text(
            " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts),
            why=explained(campaign, who, "ac", "thac0", *SAVES),
        )

    def _show_pools(self, who: Character) -> None:
        campaign, kind = self.session.campaign, magic_of(who)
        pool = kind.pool(campaign, who)
        self.pool.setVisible(pool is not None)
        if pool:
            self.pool.entry.setVisible("points" in kind.features)
            outlook = kind.outlook(campaign, who)
            why = kind.explain_pool(campaign, who)
            self.pool.show_pool(pool, pool.tone, why, outlook.text, outlook.why)
        if self.session.solo:
            saving = f"Saves: {saves_in_a_line(campaign, who)}"
        else:
            saving = f"Saves {'/'.join(map(str, saves(campaign, who)))}"
        remarks = [saving, f"system shock {figure(campaign, who, 'system_shock')}"]
        if who.hp_lost:
            remarks.append(f"{who.hp_lost} hp lost for good")
        why = f"Maximum {who.max_hp}" + (
            f" = {who.max_hp + who.hp_lost} − {who.hp_lost} lost for good." if who.hp_lost else "."
        )
        self.hp.show_pool(
            Pool("Hit points", "hp", who.hp, who.max_hp),
            paint.health_tone(who.hp, who.max_hp),
            why,
            " · ".join(remarks),
            f"{explained(campaign, who, *SAVES, 'system_shock')}\n{SHOCK_RULE}",
        )
        rooms = kind.rooms(campaign, who)
        self.rooms.show_rooms(rooms)
        self.rooms.setVisible(bool(rooms))

    def _show_growth(self, who: Character) -> None:
        campaign = self.session.campaign
        text = f"{experience_in_words(campaign, who)}  ·  Award…"
        self.experience.show_as(text, "link", explain_experience(campaign, who))
        self._next_step = next_step(campaign, who) or ""
        text = _STEPS.get(self._next_step, "")
        self.step.setText(text)
        self.step.setVisible(bool(text))
