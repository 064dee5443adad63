"""The roll for surprise: what each side needs, and Enter."""

from collections.abc import Sequence

from tryllmagic.gui.dice.quick_roll import DieField
from tryllmagic.gui.encounter.situations import Situations
from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.layout import down, evenly, holding
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import Label, short
from tryllmagic.rules.encounter.initiative import SIDE_WORDS
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.encounter.surprise import (
    FACING,
    SURPRISE_SITUATIONS,
    Surprise,
    on_side,
    surprise_die,
    surprised_on,
)
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MOST_BONUS
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Side

_ABOUT = "Untick a side that lies in wait. The surprised lose this round, in which the book allows no spells."


class _SideFields:
    def __init__(self, side: Side, present: bool) -> None:
        self.side, words = side, SIDE_WORDS[side]
        self.rolls = check(f"Roll for {words}", present)
        self.die = DieField(f"The d10 of {words}")
        self.bonus = Number(f"Bonus for {words}", -MOST_BONUS, MOST_BONUS, 0)
        self.needs = Label(tone="muted", wrap=True)
        situations = Situations(f"Situation of {words}", SURPRISE_SITUATIONS, self.bonus)
        self.fields = holding(down(evenly(self.die, self.bonus, situations), self.needs, space=4))

    def show_needs(self, campaign: Campaign) -> None:
        self.fields.setEnabled(self.rolls.isChecked())
        sides, alike = surprise_die(self.side).sides, dict[int, list[Character]]()
        for who, most in surprised_on(campaign, self.side, self.bonus.value()):
            alike.setdefault(max(0, min(sides, most)), []).append(who)
        on = {0: "Never surprised", 1: "Surprised on 1", sides: "Always surprised"}
        told = (
            f"{on.get(most, f'Surprised on 1 to {most}')}: {short(together(alike[most]), 90)}."
            for most in sorted(alike, reverse=True)
        )
        self.needs.show_text(" ".join(told))


class SurpriseRoll(ActionDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Surprise", "Roll", _ABOUT, 560)
        self.sides = [_SideFields(side, bool(on_side(session.campaign, side))) for side in FACING]
        for each in self.sides:
            self.add(each.rolls, each.fields)
            self.watch(each.rolls, each.die, each.bonus)

    def _rolling(self) -> list[_SideFields]:
        return [each for each in self.sides if each.rolls.isChecked()]

    def adapt(self) -> None:
        for each in self.sides:
            each.show_needs(self.session.campaign)

    def rolls(self) -> dict[str, int]:
        return {key: die for each in self._rolling() for key, die in each.die.total(surprise_die(each.side)).items()}

    def steps(self) -> Sequence[Action]:
        self.rolls()  # for its refusal
        if not (bonuses := {each.side: each.bonus.value() for each in self._rolling()}):
            raise Refusal("Tick a side that may be surprised.")
        return [Surprise.model_validate({"sides": tuple(bonuses), "bonuses": bonuses})]

    def holds_work(self) -> bool:
        return False


def roll_surprise(session: Session) -> None:
    dialog = SurpriseRoll(session)
    dialog.start(dialog.sides[0].die)
