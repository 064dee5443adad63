"""Who fought, who shares the experience, and what becomes of each foe unless the DM says otherwise."""

from collections.abc import Sequence
from typing import Literal

from tryllmagic.rules.character.bestiary import at_no_hit_points
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.encounter.defeated import defeated
from tryllmagic.rules.encounter.order import has_fallen
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import SURRENDERED
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.model.items import Hoard

# One who flees is put away with their things, which are then no spoils.
Fate = Literal["stays", "away", "flees", "removed"]
NO_FIGHT = "No fight has ended yet."


def _fought(campaign: Campaign) -> list[Character]:
    return list(filter(None, map(campaign.character, campaign.aftermath.fought if campaign.aftermath else ())))


@by_identity
def others(campaign: Campaign) -> list[Character]:
    """Those who fought, and are not of the party."""
    return [who for who in _fought(campaign) if campaign.side_of(who) != "party" and not campaign.with_players(who)]


def hoards(campaign: Campaign) -> tuple[Hoard, ...]:
    return campaign.aftermath.hoards if campaign.aftermath else ()


def has_page(campaign: Campaign) -> bool:
    return bool(others(campaign) or hoards(campaign))


def is_counted(campaign: Campaign, who: Character) -> bool:
    return campaign.aftermath is not None and who.id in campaign.aftermath.counted


def still_to_count(campaign: Campaign) -> list[Character]:
    """The defeated whose experience has been neither awarded nor turned down."""
    if campaign.aftermath is None or campaign.aftermath.settled:
        return []
    return [who for who in defeated(campaign, (each.id for each in others(campaign))) if not is_counted(campaign, who)]


@by_identity
def party(campaign: Campaign) -> list[Character]:
    """All who could take a share: those who fought first."""
    fought = _fought(campaign)
    everyone = {who.id: who for who in (*fought, *(each for each in campaign.characters if not each.away))}
    return [who for who in everyone.values() if campaign.side_of(who) == "party" or campaign.with_players(who)]


def usual_sharers(campaign: Campaign) -> list[Character]:
    """Those who fought and live. A familiar or a mount has no use for experience."""
    fought = {who.id for who in _fought(campaign)}
    return [who for who in party(campaign) if who.id in fought and who.alive and (who.player or not is_monster(who))]


def may_return(who: Character) -> bool:
    """A derani's victim who will rise, someone who will come round, a troll that is not burned, or a vampire."""
    mends = who.regenerates > 0 and (who.alive or bool(at_no_hit_points(who)))
    return has_fallen(who) and (who.until is not None or mends)


def usual_fate(campaign: Campaign, who: Character, beaten: bool) -> Fate:
    """Nobody is removed unasked, and nobody is put away who may yet get up."""
    gone: Fate = "flees" if who.acts and who.routed != SURRENDERED else "away"
    if who.away:
        return gone
    if may_return(who) or campaign.combatant(who.id):
        return "stays"
    if beaten:
        return gone
    settled = campaign.aftermath is not None and campaign.aftermath.settled
    return "away" if who.state == "dead" and campaign.side_of(who) == "foes" and not settled else "stays"


def can_be_searched(campaign: Campaign, who: Character, beaten: bool, fate: Fate) -> bool:
    return fate != "flees" and (beaten or is_counted(campaign, who) or has_fallen(who))


def share_of(award: int, among: Sequence[Character]) -> int:
    """What is left over goes to nobody."""
    return award // len(among)
