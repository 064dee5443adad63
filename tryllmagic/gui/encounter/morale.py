"""A morale check: what is needed, and Enter."""

from collections.abc import Sequence

from tryllmagic.gui.dice.quick_roll import DieField, QuickRoll
from tryllmagic.gui.encounter.situations import Situations
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.encounter.morale import MORALE, MORALE_SITUATIONS, CheckMorale, Morale, morale_of
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import MOST_BONUS
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import signed, with_sign


class MoraleRoll(QuickRoll):
    def __init__(self, session: Session, who: Character, morale: Morale) -> None:
        losses = f", {with_sign(morale.needs - morale.rating)} with {morale.why}" * bool(morale.why)
        usual = " That is a soldier's: Details takes their own." * (as_it_fights(who).morale is None)
        super().__init__(session, f"{morale.title}: morale", f"Morale {morale.rating}{losses}.{usual}", 460)
        self._who, self._morale = who, morale
        self.die, self.bonus = DieField(f"The table's {MORALE}"), Number("Bonus", -MOST_BONUS, MOST_BONUS, 0)
        self.add(self.odds, evenly(self.die, self.bonus, Situations("Situation", MORALE_SITUATIONS, self.bonus)))
        self.cornered = check("&Cornered: failing means surrender, not flight")
        self.add(self.cornered)
        self.add_button("&No check", self._waive, left=True)
        self.watch(self.die, self.bonus, self.cornered)

    def _waive(self) -> None:
        if self.session.do(CheckMorale(who=self._who.id, waived=True)):
            self.accept()

    def rolls(self) -> dict[str, int]:
        return self.die.total(MORALE)

    def steps(self) -> Sequence[Action]:
        self.rolls()
        return [CheckMorale(who=self._who.id, bonus=self.bonus.value(), cornered=self.cornered.isChecked())]

    def foresee(self, scene: Scene | None) -> None:
        needs = self._morale.needs + self.bonus.value()
        self.show_need(f"Stands on {signed(needs)} or less", MORALE.chance(lambda total: total <= needs))


def check_morale(session: Session, who: Character) -> None:
    if morale := morale_of(session.campaign, who, asked=True):
        dialog = MoraleRoll(session, who, morale)
        dialog.start(dialog.die)
    else:
        session.do(CheckMorale(who=who.id))  # for its refusal
