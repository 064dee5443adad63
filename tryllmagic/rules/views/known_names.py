"""What players call the NPCs whom they have met. "Guard 1" and "Guard 3" would tell them that there is a third."""

from bisect import bisect_left
from collections import defaultdict

from tryllmagic.rules.effects.aim import stem_and_number
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.directory import Directory, directory
from tryllmagic.rules.model.identity_cache import by_identity


def renumbered(campaign: Campaign) -> dict[str, str]:
    """By id, the names that differ because a group is numbered as though only those in view were in it."""
    return _renumbered(directory(campaign.characters))


@by_identity
def _renumbered(listed: Directory) -> dict[str, str]:
    campaign = Campaign.model_construct(characters=listed.people)
    seen, unseen = defaultdict[str, list[Character]](list), defaultdict[str, set[int]](set)
    npcs = [who for who in campaign.characters if not campaign.with_players(who)]
    for who in npcs:
        for name in (who.name, who.alias) if not who.in_sight else (who.name,) * bool(who.alias):
            stem, number = stem_and_number(name)
            unseen[fold(stem)].add(number)
    for who in npcs if unseen else ():
        if who.in_sight:
            seen[fold(stem_and_number(who.alias or who.name)[0])].append(who)
    names = {}
    for group in seen.keys() & unseen.keys():
        known = {who.id: who.alias or who.name for who in seen[group]}
        gaps = sorted(unseen[group] - {stem_and_number(name)[1] for name in known.values()})
        for identity, name in known.items():
            stem, number = stem_and_number(name)
            if gaps and len(known) == 1 and stem != name:
                names[identity] = stem
            elif stem != name and (before := bisect_left(gaps, number)):
                names[identity] = f"{name.rstrip('0123456789')}{number - before}"
    return names


def known_name(campaign: Campaign, who: Character) -> str:
    return renumbered(campaign).get(who.id) or who.alias or who.name
