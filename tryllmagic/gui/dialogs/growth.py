"""Experience, levels, learning and the change of path."""

from collections.abc import Sequence

from tryllmagic.gui.desk import Desk
from tryllmagic.gui.dialogs.base import ActionDialog, Form
from tryllmagic.gui.dialogs.people import People
from tryllmagic.gui.dialogs.roll import RollDialog
from tryllmagic.gui.models.rows import Column
from tryllmagic.gui.widgets.controls import STRETCH, Choice, Field, Number, across, evenly
from tryllmagic.gui.widgets.text import Label
from tryllmagic.rules.actions.spells import Learn
from tryllmagic.rules.actions.vitals import AwardXp, Grant, LevelUp
from tryllmagic.rules.adnd.experience import award_kept, experience_for, explain_experience, prime_requisite
from tryllmagic.rules.kinds import magic_of
from tryllmagic.rules.model.base import MAX_AWARD, MAX_HP
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.odds import Branch, rehearse
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action, Scene
from tryllmagic.rules.tryll.changing import DualClass, Embark, PathCheck


def _roll_or_do(
    desk: Desk, title: str, verb: str, action: Action, about: str, people: Sequence[Character] = ()
) -> None:
    """A dialog only where there is a die to take."""
    result = rehearse(desk.campaign, action.but(overrule=True))
    if isinstance(result, Branch) and result.rolls:
        RollDialog(desk, title, verb, lambda: [action], about, people).start()
    else:
        desk.do(action)


def level_up(desk: Desk, who: Character) -> None:
    about = explain_experience(desk.campaign, magic_of(who), who).splitlines()[0]
    _roll_or_do(desk, f"{who.name} reaches level {who.level + 1}", "Level up", LevelUp(who=who.id), about, [who])


def learn(desk: Desk, who: Character, spell: Spell) -> None:
    about = f"The chance comes from Intelligence {who.intelligence}" + (" and the school." if who.specialist else ".")
    _roll_or_do(desk, f"Learn {spell.name}", "Try to learn", Learn(who=who.id, spell=spell.id), about)


def path_check(desk: Desk, who: Character) -> None:
    ability, score = prime_requisite(who)
    about = f"A d20 at or under {ability} {score} opens the Greater path. Nothing changes until {who.name} embarks."
    _roll_or_do(desk, "The path check", "Roll the check", PathCheck(who=who.id), about)


class ChangeOfPath(ActionDialog):
    """Embarking or dual-classing. The page is silent on hit points, so this always asks."""

    def __init__(self, desk: Desk, who: Character, change: type[Embark] | type[DualClass]) -> None:
        embarking = change is Embark
        title = "Embark on the Greater path?" if embarking else "Dual-class, and leave the Greater path?"
        super().__init__(
            desk, title, "&Embark" if embarking else "&Dual-class", "There is no way back, except Undo.", 520
        )
        self._who, self._change = who, change
        plain = rehearse(desk.campaign, change(who=who.id, overrule=True))
        shrunk = plain.scene.find(who.id).max_hp if isinstance(plain, Branch) else who.max_hp
        options = {
            shrunk: f"Shrink with the level, to {shrunk}",
            who.max_hp: f"Keep all {who.max_hp}",
            0: "Another figure",
        }
        self.hit_points = Choice("Maximum hit points", options)
        self.figure = Number("That is", 1, MAX_HP, shrunk)
        self._price = Label(tone="warn", wrap=True)
        self.add(self._price, evenly(self.hit_points, self.figure))
        self.watch(self.hit_points, self.figure)
        self.go.show_as(look="danger", why="Ctrl+Enter")
        self.cancel.show_as(look="primary")
        self.default = self.cancel

    def adapt(self) -> None:
        self.figure.setEnabled(not self.hit_points.value)
        if self.hit_points.value:
            self.figure.setValue(self.hit_points.value)

    def steps(self) -> list[Action]:
        return [self._change(who=self._who.id, max_hp=self.figure.value())]

    def foresee(self, scene: Scene | None) -> None:
        self._price.setVisible(scene is not None)
        if scene:
            old, new = self._who, scene.find(self._who.id)
            kept = (
                "The book is kept; nothing stays memorized."
                if self._change is Embark
                else "Gems are kept, but cannot be used."
            )
            self._price.show_text(
                f"Level {old.level} → {new.level}. Experience {old.xp:,} → {new.xp:,}. "
                f"Maximum hit points {old.max_hp} → {new.max_hp}. {kept}"
            )


def embark(desk: Desk, who: Character) -> None:
    dialog = ChangeOfPath(desk, who, Embark)
    dialog.start(dialog.hit_points)


def dual_class(desk: Desk, who: Character) -> None:
    dialog = ChangeOfPath(desk, who, DualClass)
    dialog.start(dialog.hit_points)


class Award(ActionDialog):
    def __init__(self, desk: Desk) -> None:
        many = len(desk.on_stage()) > 1
        super().__init__(desk, "Award experience", "Award", width=600, height=460 if many else 260)
        self.amount = Number("Experience for each" if many else "Experience", 0, MAX_AWARD, 0)
        columns = [Column("Gains", self._gain, 90), Column("Then", self._then, 230)]
        self.people = People(desk, {who.id for who in desk.selected}, self.refresh, columns, only_shown=True)
        self.add(evenly(self.amount, self.people.group) if many else evenly(self.amount), self.people, grow=self.people)
        self.watch(self.amount)

    def _kept(self, who: Character) -> int:
        ticked = who.id in self.people.ticked
        return award_kept(self.desk.campaign, magic_of(who), who, self.amount.value())[0] if ticked else 0

    def _gain(self, who: Character) -> str:
        return f"{self._kept(who):,}" if self._kept(who) else ""

    def _then(self, who: Character) -> str:
        needed, xp = experience_for(self.desk.campaign, magic_of(who), who, who.level + 1), who.xp + self._kept(who)
        if not needed:
            return f"{xp:,} in all"
        return f"{needed - xp:,} to level {who.level + 1}" if xp < needed else f"enough for level {who.level + 1}"

    def adapt(self) -> None:
        self.people.renew()

    def steps(self) -> list[Action]:
        if not self.people.ticked:
            raise Refusal("Tick who gains it.")
        return [AwardXp(who=who.id, amount=self.amount.value()) for who in self.people.taken()]


def award(desk: Desk) -> None:
    dialog = Award(desk)
    dialog.start(dialog.amount)


def grant(desk: Desk, who: Character) -> None:
    points, why = Number("Points", 1, 9999, 1), Field("Note", hint="Drawn from a standing stone")
    dialog = Form(
        desk, f"Grant {who.name} points", "Grant", lambda: [Grant(who=who.id, points=points.value(), note=why.text())]
    )
    dialog.add(across(Label("Points"), points, STRETCH), evenly(why))
    dialog.start(points)
