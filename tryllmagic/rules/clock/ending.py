"""The end of an encounter, whether the DM calls it or a rest does."""

from tryllmagic.rules.engine.events import EncounterEnded
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.aftermath import Aftermath
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.items import Hoard
from tryllmagic.rules.words import unused


def _aftermath(campaign: Campaign, fought: tuple[str, ...], hoards: tuple[Hoard, ...]) -> Aftermath | None:
    last = campaign.aftermath or Aftermath()
    if not hoards and all(campaign.side_of(who) == "party" for who in map(campaign.character, fought) if who):
        return campaign.aftermath
    bodies = tuple(who.id for who in map(campaign.character, last.bodies) if who and who.state == "dead")
    put_off = () if last.settled else last.fought
    kept = [each for each in last.hoards if not each.left]
    for hoard in hoards:
        kept.append(hoard.but(name=unused(hoard.name, (each.name for each in kept))))
    return Aftermath(
        fought=tuple(filter(campaign.character, dict.fromkeys((*put_off, *fought)))),
        counted=bodies,
        bodies=bodies,
        bookless=tuple(filter(campaign.character, last.bookless)),
        hoards=tuple(kept),
    )


def end_encounter(scene: Scene) -> None:
    """Who took part is kept, for the experience and the spoils."""
    if encounter := scene.campaign.encounter:
        fought = tuple(each.id for each in encounter.combatants)
        scene.change(encounter=None, aftermath=_aftermath(scene.campaign, fought, encounter.hoards))
        scene.events.append(EncounterEnded(fought))
