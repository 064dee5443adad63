"""Turning the undead: this priest's part of the table, and the roll."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from tryllmagic.gui.dice.quick_roll import DieField, QuickRoll
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.layout import across, titled
from tryllmagic.gui.widgets.text import Label, short
from tryllmagic.rules.character.rolls.checks import Need
from tryllmagic.rules.character.rolls.turning_undead import TURNING, TurnUndead
from tryllmagic.rules.character.skills import turning
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.character import Character


class TurningRoll(QuickRoll):
    def __init__(self, session: Session, who: Character, undead: str | None) -> None:
        level = (turning.turns_as(who) or (0,))[0]
        about = f"As a level {level} cleric. Success affects {turning.AFFECTED} of them."
        super().__init__(session, f"{who.name}: turn undead", about, 500)
        self._who, self._needs = who, turning.needed(session.campaign.rules, who)
        present = turning.undead_among(filter(session.shown, session.on_stage()))
        foes = {each.id: row for each, row in present}
        self._rows = foes | {row: row for row in self._needs}
        names = {each.id: f"{short(each.name)} ({row})" for each, row in present}
        kinds = {row: each for each, row in reversed(foes.items()) if session.campaign.combatant(each)}
        fighting = next(iter(kinds.values())) if len(kinds) == 1 else None  # one die serves for several kinds
        options = {"": "Whatever the die will turn"} | names | {row: row for row in self._needs}
        self.against, self.die = Choice("Against", options, undead or fighting), DieField("The table's d20")
        against = titled(self.against)
        self.add(self._table(), self.odds, across(titled(self.die), against, grow=against))
        self.watch(self.against, self.die)

    def _table(self) -> QGridLayout:
        grid, deep = QGridLayout(), (len(self._needs) + 1) // 2
        grid.setVerticalSpacing(3)
        for at, (row, need) in enumerate(self._needs.items()):
            column, line = divmod(at, deep)
            figure = Label(turning.needed_in_words(need), "strong", "plain" if need > turning.TURNS else "good")
            grid.addWidget(Label(row), line, 3 * column)
            grid.addWidget(figure, line, 3 * column + 1, Qt.AlignmentFlag.AlignRight)
            grid.setColumnStretch(3 * column, 1)
        grid.setColumnMinimumWidth(2, 20)
        return grid

    def rolls(self) -> dict[str, int]:
        return self.die.total(Roll(TURNING, 20)) if self.die.isEnabled() else {}

    def steps(self) -> Sequence[Action]:
        self.rolls()
        return [TurnUndead(who=self._who.id, undead=self.against.value or None)]

    def adapt(self) -> None:
        row = self._rows.get(self.against.value)
        need = self._needs.get(row or "")
        self.odds.setVisible(need is not None)
        self.die.setEnabled(need is None or need > turning.TURNS)
        if need is not None:
            sure = f"No roll is needed: {turning.needed_in_words(need)}"
            self.show_need(f"Needs {Need(need)} on a d20" if need > turning.TURNS else sure, Need(need).chance)
