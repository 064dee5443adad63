"""Changing between Tryll's paths."""

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.forms.roll_dialog import roll_or_do
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice, Number
from tryllmagic.gui.widgets.layout import evenly, show_titled
from tryllmagic.gui.widgets.text import Label, note
from tryllmagic.rules.character.experience import prime_requisite
from tryllmagic.rules.engine.odds import Branch, rehearse
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import MAX_HP
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.changing import DualClass, Embark, PathCheck
from tryllmagic.rules.tryll.greater import EXPERIENCE_SHARE
from tryllmagic.rules.views.previews import standing_change


def path_check(session: Session, who: Character) -> None:
    ability, score = prime_requisite(who)
    about = (
        f"A d20 at or under {ability} {score} opens the Greater path, on which {who.name} would start again at "
        "level 1. After a success you still choose whether to embark."
    )
    roll_or_do(session, "The path check", "Roll the check", PathCheck(who=who.id), about)


class ChangeOfPath(ActionDialog):
    """Embarking or dual-classing. The page is silent on hit points, so this always asks."""

    def __init__(self, session: Session, who: Character, change: type[Embark] | type[DualClass]) -> None:
        embarking = change is Embark
        title = "Embark on the Greater path?" if embarking else "Dual-class, and leave the Greater path?"
        super().__init__(
            session, title, "&Embark" if embarking else "&Dual-class", "There is no way back, except Undo.", 520
        )
        self._who, self._change = who, change
        plain = rehearse(session.campaign, change(who=who.id, overrule=True))
        shrunk = plain.scene.find(who.id).max_hp if isinstance(plain, Branch) else who.max_hp
        options = {
            shrunk: f"Shrink with the level, to {shrunk}",
            who.max_hp: f"Keep all {who.max_hp}",
            0: "Another figure",
        }
        self.hit_points = Choice("Maximum hit points", options)
        self.figure = Number("Your figure", 1, MAX_HP, shrunk)
        self._price = Label(tone="warn", wrap=True)
        self.add(
            self._price, evenly(self.hit_points, self.figure), note("The rules are silent on hit points: ask your DM.")
        )
        self.watch(self.hit_points, self.figure)
        self.caution()

    def adapt(self) -> None:
        show_titled(self.figure, not self.hit_points.value)
        if self.hit_points.value:
            self.figure.setValue(self.hit_points.value)

    def steps(self) -> list[Action]:
        return [self._change(who=self._who.id, max_hp=self.figure.value())]

    def foresee(self, scene: Scene | None) -> None:
        self._price.setVisible(scene is not None)
        if scene:
            kept = (
                f"The book is kept. Spells are then paid for with manna, and experience counts {EXPERIENCE_SHARE}%."
                if self._change is Embark
                else "Gems are kept, but cannot be used."
            )
            self._price.show_text(f"{standing_change(self._who, scene)} {kept}")


def embark(session: Session, who: Character) -> None:
    dialog = ChangeOfPath(session, who, Embark)
    dialog.start(dialog.hit_points)


def dual_class(session: Session, who: Character) -> None:
    dialog = ChangeOfPath(session, who, DualClass)
    dialog.start(dialog.hit_points)
