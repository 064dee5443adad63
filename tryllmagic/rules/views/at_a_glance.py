"""What a saved game is, in a few words that anyone at the table may read."""

from typing import NamedTuple

from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import count, day_of


class Glance(NamedTuple):
    title: str
    what: str  # "Greater mage 7", or "8 characters, day 3"
    players: list[Character]


def at_a_glance(campaign: Campaign) -> Glance:
    """No NPC is named or shown."""
    everyone = [who for who in campaign.characters if not who.belongs_to]
    players = [who for who in everyone if who.player]
    if len(everyone) == len(players) == 1:
        return Glance(players[0].name, calling(players[0]), players)
    what = f"{count(len(everyone), 'character')}, day {day_of(campaign.minute):,}"
    return Glance(campaign.name, what, [who for who in players if not who.away])
