"""What the window says, unasked, after an action."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from tryllmagic.gui import casting, dialogs
from tryllmagic.gui.desk import Desk
from tryllmagic.rules.actions.clock import PassTime
from tryllmagic.rules.actions.encounter import Hold, breaking_off
from tryllmagic.rules.actions.roster import Remove
from tryllmagic.rules.actions.spells import Cast, Forget, Memorize, minutes_to_memorize
from tryllmagic.rules.library import library
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.scene import Action
from tryllmagic.rules.tryll.changing import PathCheck, may_embark
from tryllmagic.rules.tryll.draining import Drain
from tryllmagic.rules.words import count, span

_MOST_EVENTS = 5


def _spoils(action: Action) -> bool:
    return (isinstance(action, Cast) and action.spoiled) or (isinstance(action, Drain) and action.interrupted)


class Reports(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self._studied: dict[str, int] = {}  # minutes of memorizing for which the clock has not moved
        self._unasked: list[str] = []  # hurt by one blow, and still to be asked about
        self._after: Campaign | None = None
        desk.played.connect(self._report)

    def _report(self, before: Campaign, steps: Sequence[Action]) -> None:
        desk, after = self.desk, self.desk.document.campaign
        if after is before or not steps:
            return
        if before is not self._after or not isinstance(steps[-1], Memorize | Forget):
            self._studied = {}
        self._after = after
        if (
            after.encounter
            and after.encounter.turn
            and after.encounter.turn != (before.encounter and before.encounter.turn)
        ):
            desk.select(after.encounter.turn)
        if isinstance(last := steps[-1], Memorize):
            self._offer_study_time(last)
        elif isinstance(last, PathCheck) and (who := desk.campaign.character(last.who)) and may_embark(who):
            desk.tell(
                f"{who.name} passes, and may embark now or later.",
                "good",
                ("E&mbark…", lambda: dialogs.paths.embark(desk, who)),
            )
        elif isinstance(last, Remove):
            desk.tell(f"{count(len(steps), 'character')} removed.", "plain", ("&Undo", desk.document.undo))
        elif after.minute > before.minute:
            self._tell_events(before)
        elif isinstance(last, Hold) or _spoils(last):
            self._offer_spoiling(self._unasked)
        elif after.encounter and before.encounter:
            now_and_then = (
                (after.character(each.id), before.character(each.id)) for each in after.encounter.combatants
            )
            self._offer_spoiling([who.id for who, was in now_and_then if who and was and who.hp < was.hp])

    def _offer_study_time(self, action: Memorize) -> None:
        desk = self.desk
        spell = library(desk.campaign).by_id[action.spell]
        self._studied[action.who] = self._studied.get(action.who, 0) + minutes_to_memorize(spell)
        minutes = max(self._studied.values())  # several people study at once
        pass_it = (
            "&Let the time pass",
            lambda: desk.do(*breaking_off(desk.campaign, minutes), PassTime(minutes=minutes, activity="rest")),
        )
        desk.tell(f"In play, that is {span(minutes)} of study. The clock has not moved.", "plain", pass_it)

    def _tell_events(self, before: Campaign) -> None:
        lines = reversed([*self.desk.lines(len(before.journal))])
        events = [line["text"] for line in lines if line.get("tone") in ("warn", "harm", "good")]
        if events:
            more = f" The journal has {len(events) - _MOST_EVENTS} more." if len(events) > _MOST_EVENTS else ""
            self.desk.tell(" ".join(events[:_MOST_EVENTS]) + more, "warn")

    def _offer_spoiling(self, hurt: list[str]) -> None:
        """Asks about the first who had declared something. The answer brings the next."""
        desk, campaign, self._unasked = self.desk, self.desk.campaign, []
        for at, each in enumerate(hurt):
            who, combatant = campaign.character(each), campaign.combatant(each)
            if who and combatant and combatant.declared and combatant.declared.hurt and desk.shown(who):
                self._unasked = hurt[at + 1 :]
                casting.ask_about_spoiling(desk, who, combatant.declared, lambda: None)
                return
