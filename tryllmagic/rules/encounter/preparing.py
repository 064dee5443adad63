"""Encounters that are made ahead, whose foes are put away until one is started."""

from typing import Literal

from tryllmagic.rules.encounter.initiative import fighters
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.encounter.starting import bring_on, find_prepared, foes_of, prepared_called
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import Count, Name, People, Text
from tryllmagic.rules.model.campaign import MAX_PREPARED, Campaign
from tryllmagic.rules.model.encounter import Prepared
from tryllmagic.rules.words import listing


def _bring_back(scene: Scene, ids: list[str]) -> None:
    for each in set(ids) - scene.campaign.in_waiting():
        scene.put(scene.find(each).but(away=False))


class Prepare(Action):
    """Makes a prepared encounter, or changes one."""

    do: Literal["prepare_encounter"] = "prepare_encounter"
    label = "prepared encounter"

    name: Name
    who: People = ()  # who joins it
    without: People = ()  # who goes back to the roster
    notes: Text | None = None
    hoard: Text | None = None
    new_name: Name | None = None

    def apply(self, scene: Scene) -> None:
        campaign, was = scene.campaign, prepared_called(scene.campaign, self.name)
        joining, leaving = list(map(scene.find, self.who)), [scene.find(each).id for each in self.without]
        if was is None and len(campaign.prepared) >= MAX_PREPARED:
            raise Refusal(f"A campaign holds {MAX_PREPARED:,} prepared encounters at most.")
        if prepared_called(campaign, self.new_name) not in (None, was):
            raise Refusal(f"There is already an encounter called {self.new_name}.")
        if self.hoard:
            from tryllmagic.rules.items.hoard_text import read_hoard  # late

            read_hoard(campaign, self.hoard)  # one that is too long is refused now, and not at the table
        for who in joining:
            if campaign.with_players(who) or campaign.combatant(who.id):
                why = "in the encounter that is running" if campaign.combatant(who.id) else "one of the players' own"
                raise Refusal(f"{who.name} is {why}, and cannot wait in a prepared one.")
            scene.put(who.but(away=True))
        old = was or Prepared(name=self.name)
        foes = dict.fromkeys([*old.foes, *(who.id for who in joining)]).keys()
        new = old.but(
            name=self.new_name or old.name,
            notes=old.notes if self.notes is None else self.notes,
            hoard=old.hoard if self.hoard is None else self.hoard.strip(),
            foes=tuple(each for each in foes if each not in leaving),
        )
        scene.change(prepared=tuple(new if each is was else each for each in campaign.prepared) + (new,) * (not was))
        _bring_back(scene, [each for each in leaving if each in foes])
        gained = together(joining)
        if was is None:
            scene.say(f"{new.name} is prepared{f', with {gained}' * bool(gained)}.", secret=True)
            return
        told = [
            f"is now called {new.name}" * (new.name != old.name),
            f"gains {gained}" * bool(joining),
            f"loses {listing(scene.find(each).name for each in leaving)}" * bool(leaving),
            "has new notes" * (new.notes != old.notes),
            ("has a new hoard" if new.hoard else "has no hoard") * (new.hoard != old.hoard),
        ]
        scene.say(f"{old.name} {listing(filter(None, told)) or 'stays as it was'}.", secret=True)


class DropPrepared(Action):
    """Its foes go back to the roster."""

    do: Literal["drop_encounter"] = "drop_encounter"
    label = "removal of an encounter"
    name: Name

    def apply(self, scene: Scene) -> None:
        prepared = find_prepared(scene.campaign, self.name)
        scene.change(prepared=tuple(each for each in scene.campaign.prepared if each is not prepared))
        _bring_back(scene, list(prepared.foes))
        scene.say(f"{prepared.name} is no longer prepared.", secret=True)


def only_in(campaign: Campaign, prepared: Prepared) -> list[str]:
    """Its foes whom nothing else needs: in no other encounter, and never met."""
    elsewhere = campaign.but(prepared=tuple(each for each in campaign.prepared if each is not prepared)).in_waiting()
    return [
        w.id for w in foes_of(campaign, prepared) if w.id not in elsewhere and w.away and w.visibility != "revealed"
    ]


class PlaceNewcomers(Action):
    """Follows steps that add NPCs: they wait in a prepared encounter, or else join the one that is running."""

    label = "new foes"
    before: Count  # how many characters there were
    prepared: Name | None = None

    def apply(self, scene: Scene) -> None:
        new = [who for who in scene.campaign.characters[self.before :] if not scene.campaign.with_players(who)]
        if new and self.prepared:
            Prepare(name=self.prepared, who=tuple(who.id for who in new)).apply(scene)
        elif new and scene.campaign.encounter:
            bring_on(scene, [*(who for _, who in fighters(scene.campaign)), *new])
