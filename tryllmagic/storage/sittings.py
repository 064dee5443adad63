"""Counting saves, outside undo, for the lineage that each one is written with."""

import os
from threading import Lock

from tryllmagic.rules.model.campaign import Campaign


class _Sitting:
    def __init__(self, began: Campaign) -> None:
        self.began = began  # which also keeps its lineage's id from being reused
        self.saves, self.id = 0, os.urandom(4).hex()


class Sittings:
    """One for the campaign as it was opened, and another for each earlier version that is restored."""

    def __init__(self) -> None:
        self._sittings: dict[int, _Sitting] = {}  # by the lineage's identity: a backup may be the save that was opened
        self._last: tuple[Campaign, Campaign] | None = None
        self._turn = Lock()

    def opened(self, campaign: Campaign) -> None:
        """What was just read has not moved on yet."""
        with self._turn:
            self._sittings, self._last = {id(campaign.lineage): _Sitting(campaign)}, (campaign, campaign)

    def dated(self, campaign: Campaign) -> Campaign:
        """With a lineage that is later than that of any state given before it."""
        with self._turn:
            if self._last is None or self._last[0] is not campaign:
                sitting = self._sittings.setdefault(id(campaign.lineage), _Sitting(campaign))
                sitting.saves += 1
                lineage = sitting.began.with_lineage().lineage.then(sitting.id, sitting.saves)
                self._last = campaign, campaign.with_lineage(lineage)
            return self._last[1]
