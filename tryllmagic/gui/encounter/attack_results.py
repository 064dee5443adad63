"""Which row of the Attack tab each result belongs in."""

from collections import Counter
from typing import NamedTuple

from tryllmagic.gui.encounter.attack_plan import Key
from tryllmagic.rules.engine.events import Attacked
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.journal import Entry


class Made(NamedTuple):
    """A volley that was played."""

    at: int  # of its last journal line
    last: Entry
    rows: dict[Key, str]  # that it was made from, with their targets; none if it was typed in the command box
    results: list[Attacked]

    def stands_in(self, campaign: Campaign) -> bool:
        """It is of this round, and has not been undone."""
        journal = campaign.journal
        return self.last["minute"] == campaign.minute and self.at < len(journal) and journal[self.at] is self.last

    def enter_in(self, made: dict[Key, Attacked], times: Counter[tuple[str, str]]) -> None:
        """Each result goes to its own row, or else to the first that is free. With none free, they attack anew."""
        for key in self.rows:
            made.pop(key, None)
        for each in self.results:
            kind = each.who, each.attack
            own = [key for key, target in self.rows.items() if (key[:2], target) == (kind, each.target)]
            every = own or [(*kind, nth) for nth in range(max(1, times[kind]))]
            if not (free := [key for key in every if key not in made]):
                for key in every:
                    del made[key]
            made[(free or every)[0]] = each
