"""Adding a named bonus to any figure, and changing one."""

from collections.abc import Sequence

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.forms.amending import with_amended
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice, Field
from tryllmagic.gui.widgets.layout import across, evenly, titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import note
from tryllmagic.rules.character.bonuses import CHANGED_TITLES, effect_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import MOST_TYPED, Changed, Modifier
from tryllmagic.rules.roster.editing import Set

_WAYS = {"+": "Better by", "=": "Based on", "*": "Times"}


class BonusDialog(ActionDialog):
    def __init__(self, session: Session, who: Character, bonus: Modifier, at: int | None) -> None:
        title, about = f"A bonus for {who.name}", "Plus is always better. For a penalty, type a minus."
        super().__init__(session, title, "Add" if at is None else "Save", about, 460)
        self._who, self._was, self._at = who, bonus, at
        self.name, self.stat = Field("Name", bonus.name, "Blessing of Tahl"), Choice("To", CHANGED_TITLES, bonus.stat)
        self.amount = Number(_WAYS[bonus.op], -MOST_TYPED, MOST_TYPED, int(bonus.amount))
        self.only, self.effect = Field("Only, if not always", bonus.only, "against fire"), note()
        stat = titled(self.stat)
        self.add(evenly(self.name), across(stat, titled(self.amount), grow=stat), evenly(self.only), self.effect)
        self.watch(self.name, self.stat, self.amount, self.only)

    def _bonus(self) -> Modifier:
        typed = {"name": self.name.text(), "stat": self.stat.value, "only": self.only.text()}
        # A script may have given a fraction, which stays unless it is typed over.
        amount = {"amount": self.amount.value()} if self.amount.value() != int(self._was.amount) else {}
        return Modifier.model_validate(self._was.model_dump() | typed | amount)

    def steps(self) -> Sequence[Action]:
        bonus = self._bonus()
        if not bonus.amount and bonus.op == "+":
            raise Refusal("A bonus of 0 changes nothing.")
        return [Set(who=self._who.id, bonuses=with_amended(self.session, self._who, "bonuses", self._at, bonus))]

    def foresee(self, scene: Scene | None) -> None:
        campaign, who = self.session.campaign, self.session.as_now(self._who)
        self.effect.show_text(effect_of(campaign, who, scene.find(who.id), self._bonus()) if scene else " ")


def add_bonus(session: Session, who: Character, stat: Changed = "ac") -> None:
    dialog = BonusDialog(session, who, Modifier(stat=stat, amount=1), None)
    dialog.start(dialog.name)


def edit_bonus(session: Session, who: Character, at: int) -> None:
    """`at` is its place among the character's bonuses."""
    dialog = BonusDialog(session, who, who.bonuses[at], at)
    dialog.start(dialog.name)
