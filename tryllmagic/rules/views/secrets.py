"""What players may see. Everything here lists what may be shown, so that anything new is hidden until it is listed."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tryllmagic.rules.character.inventory import as_players_know_it
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import DM_ONLY, NPC_SECRETS, Character, State
from tryllmagic.rules.model.effects import CASTING, INVISIBLE, SEEN, UNTOLD, Effect, Side
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.model.journal import Entry, is_note
from tryllmagic.rules.views.known_names import known_name


def is_player(campaign: Campaign, character_id: str | None) -> bool:
    return (who := campaign.character(character_id)) is not None and who.player


def _as_known(campaign: Campaign, who: Character, effect: Effect) -> Effect:
    """The length of an NPC's spell would tell their level. Whoever is shown is welcome to their own."""
    if effect.caster is None or is_player(campaign, effect.caster):
        return effect
    if effect.level is None or effect.caster == who.id or campaign.with_players(campaign.character(effect.caster)):
        return effect.but(caster=None)
    return effect.but(caster=None, level=UNTOLD, ends=None)


def in_public(campaign: Campaign, who: Character) -> Character:
    """A sheet that can be handed over: a player's own, or that of an NPC whom the DM chose."""
    master = who.master if is_player(campaign, who.master) else None
    sheet = who.but(
        **(DM_ONLY if who.player else NPC_SECRETS) | {"master": master},
        items=tuple(map(as_players_know_it, who.items)),
        effects=tuple(_as_known(campaign, who, each) for each in who.effects),
    )
    if not who.player and sheet.magic.kind == "greater":
        return sheet.but(magic=sheet.magic.but(last_drain=None))
    return sheet


class Glimpse(NamedTuple):
    """All that players see of an NPC who is in sight."""

    id: str
    name: str
    portrait: str
    wounds: str
    state: State
    away: bool
    side: Side | None
    conditions: tuple[str, ...]  # those that can be seen


def wounds(who: Character) -> str:
    if who.state == "dead":
        return ""
    return "unhurt" if who.hp == who.max_hp else "wounded" if 2 * who.hp > who.max_hp else "badly wounded"


def _is_casting(campaign: Campaign, who: Character) -> bool:
    """A drain is no spell, and would give a derani away."""
    combatant = campaign.combatant(who.id)
    return bool(combatant and combatant.declared and combatant.declared.spell)


def glimpse(campaign: Campaign, who: Character) -> Glimpse | None:
    if who.player or not who.in_sight:
        return None
    state = "unconscious" if who.state == "coma" else who.state
    seen = (CASTING,) * _is_casting(campaign, who) + tuple(e for e in who.conditions if e in SEEN or e == INVISIBLE)
    return Glimpse(who.id, known_name(campaign, who), who.portrait, wounds(who), state, who.away, who.stated_side, seen)


def is_secret(campaign: Campaign, entry: Entry) -> bool:
    """Kept even from the player whose character it is about."""
    return entry.get("secret", False) or ("betrays" in entry and not is_player(campaign, entry["betrays"]))


@by_identity
def has_npcs(campaign: Campaign) -> bool:
    """Or has had: removing the last one must not publish the DM's notes."""
    players = {who.id for who in campaign.characters if campaign.with_players(who)}
    return len(players) < len(campaign.characters) or not all(
        players.issuperset(entry.get("who", ())) for entry in campaign.journal
    )


def public_line(campaign: Campaign, entry: Entry, chosen: Collection[str] = ()) -> Entry | None:
    """A journal line as players may read it, if at all. `chosen` are NPCs whose figures the DM is handing out."""
    if is_secret(campaign, entry):
        return None
    about = entry.get("who", ())
    own = [each for each in about if is_player(campaign, each) or (each in chosen and not is_note(entry))]
    if about and len(own) == len(about):
        return entry
    if entry.get("shared") or not (about or has_npcs(campaign)):
        known = tuple(each for each in about if each in own or campaign.with_players(campaign.character(each)))
        return entry if len(known) == len(about) else {**entry, "who": known}
    # What was seen of someone stays known when they turn invisible.
    wording, first = entry.get("public", ""), campaign.character(about[0]) if about else None
    seen = first if first and first.visibility == "revealed" and not first.player else None
    if not wording or ("{}" in wording and seen is None):
        return None
    line: Entry = {"minute": entry["minute"], "text": wording, "who": tuple(own)}
    if seen and "{}" in wording:
        line["text"], line["who"] = wording.replace("{}", known_name(campaign, seen)), (seen.id,)
    if "tone" in entry:
        line["tone"], line["mark"] = entry["tone"], mark if (mark := entry.get("mark", "")) in wording else line["text"]
    return line


def public_lines(campaign: Campaign, entries: Iterable[Entry], chosen: Collection[str] = ()) -> Iterator[Entry]:
    return filter(None, (public_line(campaign, entry, chosen) for entry in entries))


def out_of_sight(campaign: Campaign, who: Character) -> bool:
    """Hidden by the DM, or invisible."""
    return (who.visibility == "hidden" or who.unseen) and not campaign.with_players(who)


def has_secrets(campaign: Campaign) -> bool:
    return any(in_public(campaign, who) is not who for who in campaign.characters) or any(
        public_line(campaign, entry) is not entry for entry in campaign.journal
    )
