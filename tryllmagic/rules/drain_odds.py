"""The chance that a drain takes anything, and that it kills."""

from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from tryllmagic.rules.memo import by_identity
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.odds import branches
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.tryll.changing import on_greater_path
from tryllmagic.rules.tryll.draining import Drain, room_in_pool

_KEPT = 2000


class DrainOdds(NamedTuple):
    drains: Fraction
    kills: Fraction


@by_identity
def _remembered(_rules: HouseRules) -> dict[Hashable, DrainOdds]:
    return {}


def _situation(campaign: Campaign, drain: Drain) -> Hashable:
    """All on which the two chances depend, given that the drain is allowed."""
    who, victim = campaign.character(drain.who), campaign.character(drain.target)
    if who is None or victim is None or not on_greater_path(who):
        return None
    room = campaign.rules.settings.drain_stops_when_full and room_in_pool(campaign.rules, who)
    return who.level, room, victim.level, victim.hp, drain.touch


def known_odds(campaign: Campaign, drain: Drain) -> DrainOdds | None:
    return _remembered(campaign.rules).get(_situation(campaign, drain))


def drain_odds(campaign: Campaign, drain: Drain) -> DrainOdds | None:
    """None if the drain is refused."""
    if known := known_odds(campaign, drain):
        return known
    pair = tuple(filter(None, map(campaign.character, (drain.who, drain.target))))
    drains = kills = Fraction(0)
    try:
        # With the two alone, and one roll for system shock, which changes neither chance.
        for branch in branches(campaign.but(characters=pair, encounter=None), [drain], {"System shock": 1}):
            after = branch.scene.find(drain.target)
            drains += branch.chance * (after.hp != pair[1].hp or not after.alive)
            kills += branch.chance * (not after.alive)
    except Refusal:
        return None
    remembered = _remembered(campaign.rules)
    if len(remembered) > _KEPT:
        remembered.clear()
    remembered[_situation(campaign, drain)] = odds = DrainOdds(drains, kills)
    return odds
