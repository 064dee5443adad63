"""A list in which characters are ticked, one by one or by tag."""

from collections.abc import Callable, Sequence

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character


class People(Table[Character]):
    def __init__(
        self,
        session: Session,
        ticked: set[str],
        changed: Callable[[], None],
        more: Sequence[Column[Character]],
        only_shown: bool = False,
        among: Sequence[Character] | None = None,
    ) -> None:
        name = Column[Character]("Name", lambda who: Cell(who.name, ticked=who.id in self.ticked), tick=self._tick)
        super().__init__("Who", [name, *more], lambda who: who.id, takes_enter=False)
        everyone = [who for who in session.campaign.characters if not who.away or who.id in ticked]
        self._people = [who for who in (everyone if among is None else among) if not only_shown or session.shown(who)]
        self.ticked, self._changed = ticked & {who.id for who in self._people}, changed
        groups = {
            "Those ticked below": self.ticked.copy(),
            "Everyone": {who.id for who in self._people if who.state != "dead"},
            "Players' characters": {who.id for who in self._people if who.player},
        }
        tags = {fold(tag): tag for who in self._people if session.shown(who) for tag in who.tags}
        for key, tag in sorted(tags.items()):
            groups[f"{short(tag)} (tag)"] = {who.id for who in self._people if key in map(fold, who.tags)}
        self._groups: dict[str, set[str]] = groups | {"Nobody": set()}
        self.group = Choice("Who takes part", {title: title for title in self._groups})
        self.group.currentIndexChanged.connect(self._tick_group)
        self.renew()

    def taken(self) -> list[Character]:
        return [who for who in self._people if who.id in self.ticked]

    def renew(self) -> None:
        self.show_rows(self._people)

    def _tick(self, who: Character, _ticked: bool) -> None:
        self.ticked ^= {who.id}
        self.renew()
        self._changed()

    def _tick_group(self) -> None:
        self.ticked = self._groups[self.group.value] & {who.id for who in self._people}
        self.renew()
        self._changed()


def receiver(session: Session, giver: Character) -> Choice:
    """Those on the giver's side come first."""
    others = sorted((e for e in session.on_stage() if e.id != giver.id), key=lambda e: e.player != giver.player)
    return Choice("To", {each.id: short(each.name, 40) for each in others})
