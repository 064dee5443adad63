"""Choosing who is in an encounter."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QMenu

from tryllmagic.gui.aiming.choices import SIDES
from tryllmagic.gui.encounter.pane import Encounter
from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.forms.people import People
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import MenuButton, add_item
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.gui.widgets.table.model import NO_BOX, Cell, Column
from tryllmagic.gui.widgets.text import literal, short
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.effects.aim import group_of, in_groups, stem_and_number
from tryllmagic.rules.encounter.starting import StartEncounter, who_would_face
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Side
from tryllmagic.rules.model.encounter import Prepared
from tryllmagic.rules.roster.editing import Set

_SIDE, _ALIAS = 2, 3  # columns
_ALIAS_MEANS = "The name that players see. Typed for the first of a group, it names them all."


class _Members(People):
    def _type(self, text: str) -> None:
        """A letter picks a side, unless the keys are in the column of aliases."""
        who, sides = self.current, self.rows.columns[_SIDE]
        if who is None or text == " ":
            super()._type(text)
        elif self.currentIndex().column() == _ALIAS:
            if self.rows.cell(self.currentIndex().row(), _ALIAS) != NO_BOX:
                self.start_edit(_ALIAS, text)
        elif sides.edit and (side := next((e for e in SIDES.values() if e.lower().startswith(text.lower())), None)):
            sides.edit(who, side)


class EncounterDialog(ActionDialog):
    def __init__(self, session: Session, prepared: Prepared | None) -> None:
        campaign, running = session.campaign, session.campaign.encounter
        title = "Who is in the encounter?"
        if prepared:
            title = f"{'Bring in' if running else 'Start'} {short(prepared.name, 50)}"
        super().__init__(session, title, "Change" if running else "Begin", width=820, height=600)
        self._prepared = prepared
        if prepared:
            ticked = {who.id for who in who_would_face(campaign, prepared)}
        elif running:
            ticked = {each.id for each in running.combatants}
        else:
            people = session.selected if len(session.selected) > 1 else session.on_stage()
            ticked = {who.id for who in people if who.state != "dead"}
        self._sides: dict[str, Side] = {}
        self._aliases: dict[str, str] = {}
        more = [
            Column[Character]("Class and level", calling, 160),
            Column[Character]("Side", self._side, 120, self._choose_side, lambda _who: list(SIDES.values())),
            Column[Character]("Players see", self._alias_cell, 170, self._type_alias, prompt="A tall stranger"),
            Column[Character]("", self._hidden_cell, 90, tick=self._tick_hidden),
        ]
        self._hidden = {who.id for who in campaign.characters if who.visibility == "hidden"}
        here = [who for who in campaign.characters if not who.away or who.id in ticked]
        # A crowd goes last, so that it hides nobody who has a name of their own.
        listed = [who for group in sorted(in_groups(here), key=len) for who in group]
        self._groups = {group[0].id: group for group in in_groups(here)}
        self.people = _Members(session, ticked, self.refresh, more, among=listed)
        self.add(evenly(self.people.group), self.people, grow=self.people)
        if campaign.prepared and not prepared:
            others = MenuButton("A prepared one", self._fill_prepared)
            self.buttons.insertWidget(0, others)

    def _fill_prepared(self, menu: QMenu) -> None:
        for each in self.session.campaign.prepared:
            add_item(menu, literal(each.name, 50), self.closing(partial(start, self.session, each)))

    def _side(self, who: Character) -> str:
        return SIDES[self._sides.get(who.id) or self.session.campaign.side_of(who)]

    def _choose_side(self, who: Character, words: str) -> None:
        self._sides[who.id] = next(side for side in get_args(Side) if SIDES[side] == words)
        self.people.renew()

    def _alias_cell(self, who: Character) -> Cell:
        if self.session.campaign.with_players(who):
            return NO_BOX
        alias = self._aliases.get(who.id, who.alias)
        return Cell(alias or who.name, "plain" if alias else "muted", _ALIAS_MEANS, bold=bool(alias), editing=alias)

    def _type_alias(self, who: Character, text: str) -> None:
        """Each of a group keeps their number."""
        alias, group = " ".join(text.split())[: MAX_NAME - 6], self._groups.get(who.id, [who])
        if alias == self._aliases.get(who.id, who.alias):
            return
        stem = stem_and_number(alias)[0] if group[1:] else alias
        for each in (each for each in group if not self.session.campaign.with_players(each)):
            number = each.name.removeprefix(group_of(each)) * bool(group[1:])
            self._aliases[each.id] = alias and (stem + number)[:MAX_NAME]
        self.people.renew()
        self.refresh()

    def _hidden_cell(self, who: Character) -> Cell:
        why = "Joining reveals an NPC's name and wounds to the players, unless they are hidden or invisible."
        return Cell("") if who.player else Cell("hidden", "muted", why, ticked=who.id in self._hidden)

    def _tick_hidden(self, who: Character, _ticked: bool) -> None:
        self._hidden ^= {who.id}
        self.people.renew()

    def ticks_and_answers(self) -> object:
        return {*self.people.ticked}, {*self._hidden}, {**self._sides}, {**self._aliases}

    def steps(self) -> list[Action]:
        if not self.people.ticked:
            raise Refusal("Tick who takes part.")
        taken = [who for who in self.session.campaign.characters if who.id in self.people.ticked]
        changes = [
            Set(who=who.id, visibility="hidden" if who.id in self._hidden else "revealed")
            for who in taken
            if (who.id in self._hidden) != (who.visibility == "hidden")
        ]
        campaign = self.session.campaign
        changes += [
            Set(who=who.id, side=side)
            for who in taken
            if (side := self._sides.get(who.id)) not in (None, campaign.side_of(who))
        ]
        changes += [
            Set(who=who.id, alias=alias)
            for who in campaign.characters
            if (alias := self._aliases.get(who.id, who.alias)) != who.alias
        ]
        prepared = self._prepared.name if self._prepared else None
        return [*changes, StartEncounter(who=tuple(who.id for who in taken), prepared=prepared)]

    def after(self) -> None:
        session, pane = self.session, self.session.window.findChild(Encounter)
        session.prepare(None)
        fight = session.campaign.encounter
        if self._prepared and fight and not fight.turn and isinstance(pane, Encounter):
            session.select(fight.combatants[0].id)  # not whichever foe was prepared last
            pane.first_stop().setFocus()  # where a digit is an initiative


def start(session: Session, prepared: Prepared | None) -> None:
    dialog = EncounterDialog(session, prepared)
    dialog.start(dialog.people.group)


def choose_encounter(session: Session) -> None:
    start(session, session.prepared)
