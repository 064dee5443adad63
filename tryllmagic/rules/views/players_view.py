"""A campaign that holds only what players may see, for the window while secrets are hidden and for their screen."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from tryllmagic.rules.encounter.initiative import by_initiative
from tryllmagic.rules.encounter.order import order
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.effects import CASTING, Effect, is_affliction
from tryllmagic.rules.model.encounter import Combatant, Encounter
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.views.secrets import Glimpse, glimpse, has_npcs, in_public, is_player, public_lines
from tryllmagic.rules.views.tableau import Tableau, tableau
from tryllmagic.rules.words import capital

_LINES_SEARCHED = 1000  # for the newest that players may read


class PlayersView(NamedTuple):
    """What is given only this cannot leak. In its campaign, a blank character stands for each glimpse."""

    campaign: Campaign  # with no journal: a long one is read through `public_lines`, as far as it is wanted
    glimpses: dict[str, Glimpse]


def _blank(seen: Glimpse) -> Character:
    outline = {"id": seen.id, "name": seen.name, "portrait": seen.portrait, "state": seen.state, "away": seen.away}
    effects = tuple(
        Effect(name=capital(each), condition=each, harmful=each == CASTING or is_affliction(each))
        for each in seen.conditions
    )
    return _NOBODY.model_copy(update=outline | {"side": seen.side, "effects": effects})


_NOBODY = Character.model_construct(
    id="", name="?", classes=(ClassLevel.model_construct(name="monster", level=0),), hp=1, max_hp=1
)


def _acting(campaign: Campaign, encounter: Encounter, seen: Collection[str]) -> list[str]:
    """Through a hidden NPC's turn the marker stays where it was or, as a round opens, waits on the first in view."""
    if (acting := [each for each in encounter.acting if each in seen]) or not encounter.turn:
        return acting
    slots, place = order(campaign), {each: at for at, each in enumerate(encounter.done)}
    latest_first = sorted(slots.acted, key=lambda slot: -place[slot.ids[0]])
    in_view = ([each for each in slot.ids if each in seen] for slot in (*latest_first, *slots.to_come))
    return next(filter(None, in_view), [])


def _own(campaign: Campaign, combatant: Combatant, seen: Collection[str]) -> Combatant:
    """A player's or a companion's, which points at nobody who is hidden and gives no derani away."""
    declared = combatant.declared
    if declared and declared.target and not is_player(campaign, combatant.id):
        return Combatant(id=combatant.id)
    if declared and declared.target not in seen:
        declared = declared.but(target=None)
    return combatant.but(declared=declared, target=combatant.target if combatant.target in seen else None)


def _order(campaign: Campaign, encounter: Encounter, players: set[str], glimpses: Collection[str]) -> Encounter:
    """Those in view, in their order. An NPC's initiative would tell the casting time of what they declared."""
    seen = {*players, *glimpses}
    listed = [
        each for each in (by_initiative(encounter) if encounter.turn else encounter.combatants) if each.id in seen
    ]
    acting = _acting(campaign, encounter, seen)
    return Encounter(
        began=encounter.began,
        combatants=tuple(
            _own(campaign, each, seen) if each.id in players else Combatant(id=each.id) for each in listed
        ),
        turn=acting[0] if acting else None,
        along=tuple(acting[1:]),
        done=tuple(each for each in encounter.done if each in seen and each not in acting),
    )


@by_identity
def players_view(campaign: Campaign) -> PlayersView:
    players = {who.id for who in campaign.characters if campaign.with_players(who)}
    glimpses = {
        seen.id: seen for who in campaign.characters if who.id not in players and (seen := glimpse(campaign, who))
    }
    people = tuple(
        in_public(campaign, who) if who.id in players else _blank(glimpses[who.id])
        for who in campaign.characters
        if who.id in players or who.id in glimpses
    )
    shown = Campaign.model_construct(
        id=campaign.id,
        name=campaign.name,
        minute=campaign.minute,
        rules=campaign.rules,
        spells=campaign.spells,
        characters=people,
        timers=() if has_npcs(campaign) else campaign.timers,
        encounter=campaign.encounter and _order(campaign, campaign.encounter, players, glimpses),
    )
    return PlayersView(shown, glimpses)


def for_the_screen(campaign: Campaign) -> Tableau:
    """All that the players' screen is given: words and shares of a bar, with no way back to the campaign."""
    view = players_view(campaign)
    lately = public_lines(campaign, islice(reversed(campaign.journal), _LINES_SEARCHED))
    return tableau(view.campaign, {each.id: each.wounds for each in view.glimpses.values()}, lately)
