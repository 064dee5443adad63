"""Starting and ending an encounter."""

from typing import Literal

from tryllmagic.rules.clock.ending import end_encounter
from tryllmagic.rules.clock.rounds import round_of
from tryllmagic.rules.effects.lasting import end_those_due
from tryllmagic.rules.encounter.initiative import fighters, running_encounter
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import Name, People, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Encounter, Prepared
from tryllmagic.rules.model.journal import FIGHT_BEGINS
from tryllmagic.rules.words import HOUR, listing


def prepared_called(campaign: Campaign, name: str | None) -> Prepared | None:
    return next((each for each in campaign.prepared if name and fold(each.name) == fold(name)), None)


def find_prepared(campaign: Campaign, name: str) -> Prepared:
    if found := prepared_called(campaign, name):
        return found
    there = listing(each.name for each in campaign.prepared) or "none"
    raise Refusal(f"No encounter called {name} is prepared. There is: {there}.")


def foes_of(campaign: Campaign, prepared: Prepared) -> list[Character]:
    return [who for who in map(campaign.character, prepared.foes) if who]


def who_would_face(campaign: Campaign, prepared: Prepared) -> list[Character]:
    """Those in the encounter that is running, or else the party; and then its foes."""
    if campaign.encounter:
        here = [who for who in campaign.characters if campaign.combatant(who.id)]
    else:
        here = [who for who in campaign.characters if not who.away and campaign.side_of(who) == "party"]
    foes = [who for who in foes_of(campaign, prepared) if who.state != "dead"]
    return [who for who in here if who.state != "dead" or campaign.encounter] + foes


def bring_on(scene: Scene, members: list[Character]) -> None:
    """Makes exactly these the encounter, which is begun if need be. Joining reveals an NPC."""
    encounter = scene.campaign.encounter or Encounter(began=scene.campaign.minute, combatants=())
    joining = [who for who in members if not scene.campaign.combatant(who.id)]
    scene.change(encounter=encounter.among([who.id for who in members]))
    for who in joining:
        unmet = who.visibility == "unmet" and not who.player
        scene.put(who.but(away=False, visibility="revealed" if unmet else who.visibility))


def _tell_changes(scene: Scene, before: list[Character], now: list[Character]) -> None:
    for verb, some, others in (("join", now, before), ("leave", before, now)):
        known = {who.id for who in others}
        if people := [who for who in some if who.id not in known]:
            scene.say(f"{together(people)} {verb}{'s' * (not people[1:])} the encounter.", *people)
    if {who.id for who in before} == {who.id for who in now}:
        scene.say("Nobody joins or leaves the encounter.", secret=True)


class StartEncounter(Action):
    """Starts an encounter, or changes who is in the one that is running."""

    do: Literal["encounter"] = "encounter"
    label = "encounter"
    who: People = ()
    prepared: Name | None = None  # with nobody named, its foes face the party

    def apply(self, scene: Scene) -> None:
        running, prepared = (
            scene.campaign.encounter,
            find_prepared(scene.campaign, self.prepared) if self.prepared else None,
        )
        named = who_would_face(scene.campaign, prepared) if prepared and not self.who else map(scene.find, self.who)
        if not (members := list({who.id: who for who in named}.values())):
            raise Refusal("An encounter needs someone to take part.")
        before = [who for _, who in fighters(scene.campaign)]
        bring_on(scene, members)
        if running:
            _tell_changes(scene, before, members)
        else:
            scene.say(f"An encounter begins, with {together(members)}.", *members, public=FIGHT_BEGINS)
        if prepared:
            self._use_up(scene, prepared)

    def _use_up(self, scene: Scene, prepared: Prepared) -> None:
        """Whoever was left out stays prepared, to come in later, unless they have died in another fight."""
        campaign, encounter = scene.campaign, running_encounter(scene)
        living = (who for who in foes_of(campaign, prepared) if who.state != "dead" or who.until is not None)
        waiting = prepared.but(foes=tuple(who.id for who in living if not campaign.combatant(who.id)), hoard="")
        kept = (
            waiting if each is prepared else each for each in campaign.prepared if each is not prepared or waiting.foes
        )
        scene.change(prepared=tuple(kept))
        if not encounter.name:
            scene.change(encounter=encounter.but(name=prepared.name, notes=prepared.notes))
        if prepared.notes and prepared.notes != encounter.notes:
            scene.say(f"{prepared.name}: {prepared.notes}", secret=True)
        if prepared.hoard:
            from tryllmagic.rules.items.hoards import lay_up  # late

            if hoard := lay_up(scene, prepared.name, prepared.hoard, encounter.hoards):
                scene.change(encounter=running_encounter(scene).but(hoards=(*encounter.hoards, hoard)))


class EndEncounter(Action):
    do: Literal["end_encounter"] = "end_encounter"
    label = "end of encounter"

    def apply(self, scene: Scene) -> None:
        running_encounter(scene)
        scene.say(f"The encounter ends in round {round_of(scene.campaign)}.", shared=True)
        end_encounter(scene)
        end_those_due(scene)


def breaking_off(campaign: Campaign, minutes: int) -> list[Action]:
    """What goes before letting so much time pass: no encounter lasts an hour."""
    return [EndEncounter()] if campaign.encounter and minutes >= HOUR else []
