"""Making room in memory for a spell."""

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.library import in_order, library
from tryllmagic.rules.spells.memorizing import Forget, Memorize


def could_swap(session: Session, who: Character, spell: Spell) -> bool:
    """Whether forgetting other spells would make room."""
    others = [Forget(who=who.id, spell=each) for each in magic_of(who).memorized(who) if each != spell.id]
    return bool(others) and not refusal_of(session.campaign, *others, Memorize(who=who.id, spell=spell.id))


class _SwapDialog(ActionDialog):
    def __init__(self, session: Session, who: Character, spell: Spell) -> None:
        super().__init__(session, f"Make room for {spell.name}", "Swap", "Tick what to forget.", 480, 420)
        self._who, self._spell, self._ticked = who, spell, set[int]()
        held = sorted((library(session.campaign)[each] for each in magic_of(who).memorized(who)), key=in_order)
        self._held = list(enumerate(s for s in held if s is not spell and magic_of(who).shares_room(spell, s)))
        self.table = Table[tuple[int, Spell]](
            "Spells in memory",
            [
                Column("Forget", lambda row: Cell(row[1].name, ticked=row[0] in self._ticked), tick=self._tick),
                Column("Level", lambda row: str(row[1].level), 70),
            ],
            lambda row: row[0],
            takes_enter=False,
        )
        self.table.show_rows(self._held)
        self.add(self.table, grow=self.table)

    def _tick(self, row: tuple[int, Spell], _ticked: bool) -> None:
        self._ticked ^= {row[0]}
        self.table.show_rows(self._held)
        self.refresh()

    def steps(self) -> list[Action]:
        forgetting = [Forget(who=self._who.id, spell=spell.id) for at, spell in self._held if at in self._ticked]
        return [*forgetting, Memorize(who=self._who.id, spell=self._spell.id)]


def swap(session: Session, who: Character, spell: Spell) -> None:
    dialog = _SwapDialog(session, who, spell)
    dialog.start(dialog.table)
