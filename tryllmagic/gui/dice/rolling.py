"""Rolling something on a sheet, or any dice: a click, and Enter."""

from collections.abc import Sequence

from tryllmagic.gui.dice.quick_roll import Circumstances, DieField, QuickRoll
from tryllmagic.gui.dice.turning import TurningRoll
from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, check
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.layout import across, down, evenly, show_titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import Label, literal, note
from tryllmagic.rules.character.figures import with_category
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.character.rolls.any_dice import RollDice
from tryllmagic.rules.character.rolls.attack_rolls import DAMAGE, TO_HIT, RollAttack, find_attack
from tryllmagic.rules.character.rolls.checks import Rollable, RollCheck, circumstances
from tryllmagic.rules.character.skills.proficiencies import proficiency
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.dice_text import read_dice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import MOST_BONUS, fold
from tryllmagic.rules.model.character import MOST_RATING, Character
from tryllmagic.rules.words import capital, signed

_USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100")


class CheckRoll(QuickRoll):
    def __init__(self, session: Session, who: Character, what: Rollable, bonus: int) -> None:
        title = f"save against {what.title.lower()}" if what.group == "save" else what.title
        gist = proficiency(what.title).gist if what.title in who.nonweapon_proficiencies else ""
        about = with_category(what.key, what.figure.explained) if what.group == "save" else what.figure.explained
        super().__init__(session, f"{who.name}: {title}", f"{about}\n{gist}".strip())
        self._who, self._what = who, what
        self.die, self.bonus = DieField(f"The table's d{what.sides}"), Number("Bonus", -MOST_BONUS, MOST_BONUS, bonus)
        self.when = Circumstances([(each, str(each)) for each in circumstances(what.figure.sometimes)])
        self.add(self.odds, evenly(self.die, self.bonus), self.when)
        self.watch(self.die, self.bonus, *self.when.ticks.values())

    def _check(self) -> RollCheck:
        what, bonus = self._what, self.bonus.value()
        return RollCheck(who=self._who.id, what=what.key, group=what.group, bonus=bonus, when=self.when.held)

    def rolls(self) -> dict[str, int]:
        return self.die.total(Roll(self._what.title, self._what.sides))

    def steps(self) -> Sequence[Action]:
        self.rolls()
        return [self._check()]

    def foresee(self, scene: Scene | None) -> None:
        if scene:
            need = self._check().need(self._what)
            self.show_need(f"Needs {need} on a d{need.sides}", need.chance)


class AttackRoll(QuickRoll):
    def __init__(self, session: Session, who: Character, what: Rollable, bonus: int) -> None:
        attack = find_attack(session.campaign, who, what.key)
        super().__init__(session, f"{who.name}: {what.title}", f"{what.figure.explained}\n{attack.handling}", 460)
        self._who, self._attack = who, attack
        self.die, self.damage = DieField("The table's d20"), DieField("Damage dice")
        self.bonus, self.ac = (
            Number("Bonus to hit", -MOST_BONUS, MOST_BONUS, bonus),
            Field("Against AC", "", "Unknown", 3),
        )
        offered = {fold(each.when): (each, str(each)) for each in circumstances(attack.thac0.sometimes)}
        for each in circumstances(attack.bonus.sometimes):
            first, words = offered.get(fold(each.when), (each, each.when))
            offered[fold(each.when)] = first, f"{words}: {each.bonus:+} damage"
        self.when = Circumstances(list(offered.values()))
        self.large = check(f"A &large target: {attack.damage_large}")
        shot = attack.ammunition
        self.spend = check(f"&Spend one of {literal(counted(shot), 36)}" if shot else "", bool(shot))
        self.blow = Label(tone="muted", wrap=True)
        self.add(
            down(self.odds, self.blow, space=6),
            evenly(self.die, self.damage, self.bonus, self.ac),
            down(self.when, self.large, self.spend, space=2),
        )
        self.large.setVisible(attack.dice != attack.dice_large)
        self.spend.setVisible(bool(shot))
        show_titled(self.damage, bool(attack.dice.dice or attack.dice_large.dice))
        self.watch(self.die, self.damage, self.bonus, self.ac, self.large, self.spend, *self.when.ticks.values())

    def _roll(self) -> RollAttack:
        ac = self.ac.text().strip().replace("−", "-")
        if ac and ac not in map(str, range(-MOST_RATING, MOST_RATING + 1)):
            raise Refusal(f"Type an armour class from −{MOST_RATING} to {MOST_RATING}, or leave it blank.")
        return RollAttack(
            who=self._who.id,
            attack=self._attack.name,
            bonus=self.bonus.value(),
            when=self.when.held,
            large=self.large.isChecked(),
            ac=int(ac) if ac else None,
            spend=self.spend.isChecked(),
        )

    def rolls(self) -> dict[str, int]:
        totals = self.die.total(Roll(TO_HIT, 20))
        for number, sides in self._roll().blow(self._attack, self.large.isChecked()).dice.dice:
            totals |= self.damage.total(Roll(DAMAGE, sides, dice=number))
        return totals

    def steps(self) -> Sequence[Action]:
        self.rolls()
        return [self._roll()]

    def foresee(self, scene: Scene | None) -> None:
        if scene:
            roll, attack = self._roll(), self._attack
            need, blow = roll.need(attack, roll.ac or 0), roll.blow(attack, roll.large)
            self.show_need(f"Needs {need} to hit AC {signed(roll.ac or 0)}", need.chance)
            if face := self.rolls().get(TO_HIT):  # the table rolls damage only once the DM has heard this
                self.chance.show_text(capital(roll.reach(attack, face).words))
            added = " Type only what the dice show: the rest is added." * (str(blow) != str(blow.dice._replace(flat=0)))
            self.blow.show_text(f"Damage {blow}.{added * bool(blow.dice.dice)}")


class AnyRoll(ActionDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Roll dice", "Roll", width=420)
        self.dice, self.spread = Field("Dice", "d20", "2d4+2", 60), note()
        self.add(evenly(self.dice), self.spread, across(*map(self._button, _USUAL_DICE), space=4))
        self.watch(self.dice)
        self.dice.selectAll()

    def _button(self, dice: str) -> Button:
        def roll_it() -> None:
            self.dice.setText(dice)
            self.submit()

        return Button(dice, roll_it)

    def steps(self) -> Sequence[Action]:
        return [RollDice(dice=self.dice.text(), shared=self.session.hiding)]

    def foresee(self, scene: Scene | None) -> None:
        dice = read_dice(self.dice.text())
        self.spread.show_text(f"From {dice.spread}." if scene and dice else " ")

    def holds_work(self) -> bool:
        return False


def roll(session: Session, who: Character, what: Rollable, bonus: int = 0) -> None:
    dialog = AttackRoll(session, who, what, bonus) if what.group == "attack" else CheckRoll(session, who, what, bonus)
    dialog.start(dialog.die)


def roll_any(session: Session) -> None:
    dialog = AnyRoll(session)
    dialog.start(dialog.dice)


def turn_undead(session: Session, who: Character, undead: str | None = None) -> None:
    """`undead` is a row of the table."""
    dialog = TurningRoll(session, who, undead)
    dialog.adapt()  # or the keys would fall from a die that is not needed to Cancel
    dialog.start(dialog.die if dialog.die.isEnabled() else dialog.go)
