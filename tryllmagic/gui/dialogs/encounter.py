"""Choosing who is in an encounter."""

from tryllmagic.gui.desk import Desk
from tryllmagic.gui.dialogs.form import ActionDialog
from tryllmagic.gui.dialogs.people import People
from tryllmagic.gui.models.rows import Column
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.rules.actions.encounter import StartEncounter
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action
from tryllmagic.rules.status import calling


class EncounterDialog(ActionDialog):
    def __init__(self, desk: Desk) -> None:
        running = desk.campaign.encounter
        super().__init__(desk, "Who is in the encounter?", "Change" if running else "Begin", width=560, height=480)
        if running:
            ticked = {each.id for each in running.combatants}
        else:
            people = desk.selected if len(desk.selected) > 1 else desk.on_stage()
            ticked = {who.id for who in people if who.state != "dead"}
        more = [
            Column[Character]("Class and level", lambda who: calling(who) if desk.shown(who) else "", 160),
            Column[Character]("Tags", lambda who: ", ".join(who.tags) if desk.shown(who) else "", 130),
        ]
        self.people = People(desk, ticked, self.refresh, more)
        self.add(evenly(self.people.group), self.people, grow=self.people)

    def steps(self) -> list[Action]:
        if not self.people.ticked:
            raise Refusal("Tick who takes part.")
        return [StartEncounter(who=tuple(who.id for who in self.people.taken()))]


def choose_encounter(desk: Desk) -> None:
    dialog = EncounterDialog(desk)
    dialog.start(dialog.people.group)
