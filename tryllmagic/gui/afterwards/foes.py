"""The foes of the last fight: who counts as defeated, and what becomes of each."""

from collections.abc import Callable

from tryllmagic.gui.afterwards.assigning import Assigning
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.rules.afterwards import reckoning
from tryllmagic.rules.afterwards.reckoning import Fate
from tryllmagic.rules.character.bestiary import at_no_hit_points
from tryllmagic.rules.effects.aim import group_of
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.engine.scene import state_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import brief

FATES: dict[Fate, str] = {"away": "Put away", "stays": "Stays", "flees": "Fled", "removed": "Removed"}
_MEANS = (
    "Put away: out of the roster, with whatever is not taken.\nStays: in the roster.\n"
    "Fled: put away with all their things.\nRemoved: gone for good, with whatever is not taken.\n"
    "Type a first letter to choose for all the selected rows."
)

Alike = tuple[Character, ...]


class Foes(Assigning[Alike]):
    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        columns = [
            Column[Alike]("Defeated", self._name, tick=self._tick),
            Column[Alike]("Is", self._state, 118),
            Column[Alike]("XP", self._worth, 72),
            Column[Alike]("Then", self._then, 106, self._choose, lambda _row: list(FATES.values())),
        ]
        super().__init__("Foes", columns, lambda row: row[0].id)
        self.session, self._changed = session, changed
        self.ticked = {who.id for who in reckoning.still_to_count(session.campaign)}
        self.fates: dict[str, Fate] = {}  # where the DM has said
        self._apart: set[str] = set()
        self.chosen.connect(self._open_group)

    def beaten(self) -> list[Character]:
        return [who for row in self.rows.rows for who in row if who.id in self.ticked]

    def fate(self, who: Character) -> Fate:
        return self.fates.get(who.id) or reckoning.usual_fate(self.session.campaign, who, who.id in self.ticked)

    def searched(self) -> list[Character]:
        campaign = self.session.campaign
        foes = reckoning.others(campaign)
        return [who for who in foes if reckoning.can_be_searched(campaign, who, who.id in self.ticked, self.fate(who))]

    def renew(self) -> None:
        """The fallen first, then the helpless and the routed."""
        campaign, rows = self.session.campaign, dict[object, list[Character]]()
        for who in sorted(reckoning.others(campaign), key=lambda who: (who.acts, bool(who.helpless), not who.routed)):
            like = group_of(who), self._state((who,)), reckoning.is_counted(campaign, who), who.away
            rows.setdefault(who.id if who.id in self._apart else like, []).append(who)
        self.show_rows([tuple(row) for row in rows.values()])

    def _open_group(self) -> None:
        self._apart.update(who.id for who in self.current or ())
        self.renew()

    def _name(self, row: Alike) -> Cell:
        why = "Tick those who count as defeated." + " The right arrow key lists them one by one." * (len(row) > 1)
        ticked = row[0].id in self.ticked
        return Cell(together(row), "plain" if ticked else "muted", why, bold=ticked, ticked=ticked)

    def _state(self, row: Alike) -> Cell:
        who = row[0]
        if not reckoning.may_return(who):
            return Cell((who.routed or "standing") if who.acts and who.alive else state_of(who), "muted")
        if who.until is None and not who.alive:
            return Cell("may return", "warn", at_no_hit_points(who))
        if who.until is None:
            return Cell("regenerates", "warn", f"{state_of(who).capitalize()}, but regains {who.regenerates} a round.")
        wait = brief(max(1, who.until - self.session.campaign.minute))
        return Cell(f"{'wakes' if who.alive else 'rises'} in {wait}", "warn")

    def _worth(self, row: Alike) -> Cell:
        campaign, ticked = self.session.campaign, row[0].id in self.ticked
        if reckoning.is_counted(campaign, row[0]) and not ticked:
            return Cell("awarded", "muted")
        values = [xp_for(campaign, who) for who in row]
        each = f"{values[0]:,} each" if row[1:] and len(set(values)) == 1 else ""
        return Cell(f"{sum(values):,}", "plain" if ticked else "muted", each)

    def _then(self, row: Alike) -> Cell:
        fate = self.fate(row[0])
        return Cell(FATES[fate], "harm" if fate == "removed" else "plain", _MEANS, editing=FATES[fate])

    def _tick(self, row: Alike, ticked: bool) -> None:
        ids = {who.id for each in self.along_with(row) for who in each}
        self.ticked = self.ticked | ids if ticked else self.ticked - ids
        self._changed()

    def _choose(self, row: Alike, choice: str) -> None:
        fate = next(fate for fate, words in FATES.items() if words == choice)
        self.fates |= {who.id: fate for each in self.along_with(row) for who in each}
        self._changed()
