"""The attacks of a turn as rows: what each needs, boxes for the table's dice, and how it went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from tryllmagic.gui.encounter.attack_plan import Key, Line, Plan, opponents
from tryllmagic.gui.widgets.table.model import NO_BOX, Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.rules.character.defences import weapon_needed
from tryllmagic.rules.effects.lasting import ward_of
from tryllmagic.rules.encounter.attacking import Odds
from tryllmagic.rules.encounter.circumstances import POSITIONS
from tryllmagic.rules.engine.events import Attacked
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import SURPRISED
from tryllmagic.rules.words import capital, percent, signed, with_sign

DIE, DAMAGE = 4, 5
_MOST_OFFERED = 40
_MISSES = Cell("misses", "muted")


class AttackTable(Table[Line]):
    edited = Signal()
    finished = Signal()  # Enter in the last box, or in an empty one

    def __init__(self, plan: Callable[[], Plan], made: dict[Key, Attacked]) -> None:
        self._plan, self._made = plan, made
        columns = [
            Column[Line]("Attacker", self._attacker, 110, tick=self._tick, widens=170),
            Column[Line]("With", self._weapon, 80, widens=160),
            Column[Line]("Target", self._target, 110, self._aim, self._choices, widens=170),
            Column[Line]("Hits on", self._needs, 78),
            Column[Line]("d20", self._die, 48, partial(self._keep, "dice"), prompt=" "),
            Column[Line]("Damage", self._damage, 78, partial(self._keep, "totals"), prompt=" ", widens=110),
            Column[Line]("Result", self._result, wants=90),
        ]
        super().__init__("Attacks", columns, lambda line: line.key, takes_enter=False)

    def is_to_come(self, line: Line) -> bool:
        return line.key not in self._made and line.key not in self._plan().left_out

    def _odds(self, line: Line, typed: bool = False) -> tuple[Character, Odds] | None:
        """Nothing against someone whose figures are hidden. With what is `typed`, it may raise a Refusal."""
        plan = self._plan()
        if (target := plan.target_of(line)) is None or not plan.session.shown(target):
            return None
        return target, plan.odds(line, target, typed)

    def _attacker(self, line: Line) -> Cell:
        coming = self.is_to_come(line)
        return Cell(line.who.name, "plain" if coming else "muted", "Space ticks or unticks.", True, coming)

    def _tick(self, line: Line, ticked: bool) -> None:
        self._made.pop(line.key, None)
        self._plan().left_out.discard(line.key) if ticked else self._plan().left_out.add(line.key)
        self.edited.emit()

    def _weapon(self, line: Line) -> Cell:
        return Cell(capital(line.attack.name), "muted", lambda: line.attack.explained)

    def _target(self, line: Line) -> Cell:
        if made := self._made.get(line.key):
            struck = self._plan().session.campaign.character(made.target)
            return Cell(struck.name if struck else "", "muted")
        target = self._plan().target_of(line)
        return Cell(target.name) if target else Cell("whom?", "muted", "Type a name above, or choose here.")

    def _choices(self, line: Line) -> list[str]:
        return [who.name for who in opponents(self._plan().session.campaign, line.who)[:_MOST_OFFERED]] or ["Nobody"]

    def _aim(self, line: Line, name: str) -> None:
        if target := self._plan().session.campaign.named(name):
            self._plan().deal([target], [line])
            self._tick(line, True)

    def _needs(self, line: Line) -> Cell:
        if line.key in self._made:
            return Cell("")
        if (found := self._odds(line)) is None:
            return Cell(f"THAC0 {signed(line.attack.thac0.value)}", "muted", line.attack.thac0.in_full)
        need, why = found[1].need, f"{line.attack.thac0.in_full}\nAgainst armour class {signed(found[1].ac)}."
        return Cell(f"{need.target} · {percent(need.chance)}", why=why)

    def _die(self, line: Line) -> Cell:
        if not self.is_to_come(line):
            return NO_BOX
        typed = self._plan().dice.get(line.key, "")
        return Cell(typed or " ", why="An empty die rolls itself.", editing=typed)

    def _damage(self, line: Line) -> Cell:
        if not self.is_to_come(line):
            return NO_BOX
        typed, found = self._plan().totals.get(line.key, ""), self._odds(line)
        dice = str(found[1].blow if found else line.attack.damage)
        why = f"What the table's {dice} came to, with all that is added. Empty, it is rolled."
        return Cell(typed or dice, "plain" if typed else "muted", why, editing=typed)

    def _keep(self, box: str, line: Line, text: str) -> None:
        getattr(self._plan(), box)[line.key] = text.strip()
        self.edited.emit()

    def _misses(self, line: Line) -> bool:
        return self._result(line) is _MISSES

    def _result(self, line: Line) -> Cell:
        if made := self._made.get(line.key):
            if made.damage is None:
                return Cell(f"missed ({made.die})", "muted")
            return Cell(
                f"hit ({made.die})" + f" for {made.damage}" * bool(made.damage and not self._plan().session.hiding),
                "harm",
                bold=True,
            )
        try:
            found = self._odds(line, typed=True) if self.is_to_come(line) else None
        except Refusal as refusal:
            return Cell(refusal.reason, "harm")
        if found is None:
            return Cell("")
        (target, odds), die = found, self._plan().dice.get(line.key)
        if die and not odds.need.met_by(int(die)):
            return _MISSES
        if ward := ward_of(target):
            return Cell(f"{ward.name} stops it", "warn")
        if (harm := self._plan().harm(line, target)) != "all":
            return Cell("half damage" if harm == "half" else f"no harm: {weapon_needed(target)}", "warn")
        if die or not (target.acts or target.helpless == SURPRISED):
            return Cell("hits", "harm") if die else Cell("cannot defend", "warn")
        held = (str(each) for each, holds in self._plan().shown_circumstances(line).items() if holds)
        placed = (f"{with_sign(bonus)} {each}" for each, bonus in POSITIONS.items() if each in self._plan().positions)
        return Cell("; ".join([*[SURPRISED] * (SURPRISED in target.conditions), *placed, *held]), "muted")

    def start_dice(self, text: str = "") -> None:
        """In the first box that is wanted."""
        if (at := next((at for at, line in enumerate(self.rows.rows) if self.is_to_come(line)), None)) is not None:
            self.setFocus()
            self._edit(self.rows.index(at, DIE), text)

    def _enter(self, column: Column[Line], text: str) -> None:
        if not (text.strip() and self._to_the_next_box(1)):
            self.end_edit()
            self.finished.emit()

    def _edit_next(self, step: int) -> None:
        self._to_the_next_box(step)

    def _to_the_next_box(self, step: int) -> bool:
        """Along the row, unless it has missed, and then down."""
        if (editor := self._editor) is None:
            return False
        here = self.rows.keys.index(editor.key), editor.column
        self.end_edit()
        wanted = (at for at, line in enumerate(self.rows.rows) if self.is_to_come(line))
        boxes = [
            (at, box) for at in wanted for box in (DIE, DAMAGE) if box == DIE or not self._misses(self.rows.rows[at])
        ]
        beyond = [box for box in boxes[::step] if (box > here if step > 0 else box < here)]
        if beyond:
            self._edit(self.rows.index(*beyond[0]))
        return bool(beyond)
