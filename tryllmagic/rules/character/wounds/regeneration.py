"""Hit points that come back by themselves, each round."""

from tryllmagic.rules.character.wounds.health import lethal, steps_to_come_round, with_hp
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.words import count

LOWEST = -9  # hit points of someone who is only felled


def leaves_scars(who: Character, sort: str) -> bool:
    """Whether damage of this sort, such as "fire", is what they cannot regenerate."""
    return bool(sort) and sort in who.regenerates_but.lower()


def only_fells(who: Character, scarring: bool) -> bool:
    """Whoever regenerates all but some sorts of damage, as a troll does, is killed by no other."""
    return bool(who.regenerates and who.regenerates_but) and who.alive and not scarring


def is_killed_by(rules: HouseRules, who: Character, damage: int, sort: str) -> bool:
    return damage >= lethal(rules, who) + who.temp_hp and not only_fells(who, leaves_scars(who, sort))


def how_to_finish(who: Character) -> str:
    sorts = who.regenerates_but.replace(", ", " or ")
    return f"{who.name} will get up again. To finish it with {sorts}, take off more hit points."


def noting_the_wound(minute: int, before: Character, after: Character, scarring: bool) -> Character:
    """What regeneration has to remember of some damage."""
    if after.regenerates_after and before.hp == before.max_hp:
        after = after.but(wounded_at=minute)
    if after.regenerates_but:
        after = after.but(scars=_scars(before) + scarring * max(0, before.hp - max(0, after.hp)))
    return after


def _scars(who: Character) -> int:
    """Healing mends them last."""
    return min(who.scars, who.max_hp - who.hp)


def _to_regain(who: Character) -> int:
    return who.max_hp - who.hp - _scars(who) if who.alive and who.regenerates else 0


def _first_minute(who: Character) -> int:
    return 0 if who.wounded_at is None else who.wounded_at + who.regenerates_after


def regenerated(campaign: Campaign, who: Character, end: int) -> Character:
    """At the start of each round up to the minute `end`. Whoever this brings round is due to wake at that minute."""
    start = max(campaign.minute, _first_minute(who) - 1)
    if (gain := min(_to_regain(who), (end - start) * who.regenerates)) <= 0:
        return who
    after = with_hp(campaign.rules, who, who.hp + gain)
    if who.hp <= 0 < after.hp and (after.state != who.state or who.until is not None):
        wakes = start + steps_to_come_round(who, who.regenerates)
        return after.but(state=who.state, until=max(wakes, who.until or 0))
    return after


def in_words(minute: int, who: Character) -> str:
    """For a badge on someone who has hit points to regain."""
    if not _to_regain(who):
        return ""
    wait = _first_minute(who) - minute
    return f"regenerates in {count(wait, 'round')}" if wait > 1 else f"regenerates {who.regenerates}"
