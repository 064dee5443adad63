"""Characters that travel between campaigns: what leaves, and how a returning copy compares."""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal

from tryllmagic.rules.character.experience import shares
from tryllmagic.rules.character.inventory import as_players_know_it
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import DM_ONLY, NPC_SECRETS, Character, Stamp
from tryllmagic.rules.model.journal import Entry, Journal
from tryllmagic.rules.model.modifiers import ABILITIES, SAVES
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.knowing import knows, lists_of, spells_held
from tryllmagic.rules.spells.library import catalogue, library
from tryllmagic.rules.views.secrets import in_public, public_lines

Standing = Literal["new", "same", "newer", "older", "both changed"]

STAMPS_KEPT = 20


# Format 1 counted these even at their defaults. Files that it handed out must still be known again.
_ALWAYS_COUNTED = {*ABILITIES, "hp_lost", "state", "pool_adjustment", "single_class", "derani", "evil", "gems", "magic"}
_CHANGED_BY_TIME = {
    "until",
    "timers",
    "effects",
    "powers_used",
    "powers_return",
    "sleep",
    "carry",
    "last_drain",
    "locks",
}


def _as_format_1_had_it(who: Character, fields: dict[str, Any]) -> dict[str, Any]:
    """What it could hold goes under its names, so that an upgrade changes no fingerprint."""
    typed, own = fields.pop("typed", {}), who.classes
    fields |= {"class_name": who.class_name, "level": who.level, "xp": who.xp, "armour_class": typed.get("ac", 10)}
    fields |= {"thac0": typed.pop("thac0", None), "typed_ac": typed.pop("ac", None) == 10 or None}
    if all(save in typed for save in SAVES):
        fields["saves"] = [typed.pop(save) for save in SAVES]
    even = [each.xp for each in own] == shares(who.xp, len(own)) and len({each.level for each in own}) == 1
    if even and not any(each.former for each in own):
        del fields["classes"]
    for part in ("ready", "spent", "forgotten"):
        copies = fields["magic"].get(part, ())
        fields["magic"] |= (
            {part: [c if c["reversed"] or c["class_name"] else c["spell"] for c in copies]} if copies else {}
        )
    return fields | {"typed": typed}


def fingerprint(who: Character) -> str:
    """The same for two copies that differ only in secrets, or in what the mere passing of time changes.

    Defaults are left out, so that a field added by a later version changes no fingerprint.
    """
    private = {"stamps", "away", "player", "belongs_to", *_CHANGED_BY_TIME, *(DM_ONLY if who.player else NPC_SECRETS)}
    known = who.but(items=tuple(map(as_players_know_it, who.items)))
    fields = known.model_dump(mode="json", exclude=private, exclude_defaults=True)
    fields |= known.model_dump(mode="json", include=_ALWAYS_COUNTED - private)
    for magic in fields.keys() & {"magic", "prayers"}:
        fields[magic] = {field: value for field, value in fields[magic].items() if field not in _CHANGED_BY_TIME}
    fields = _as_format_1_had_it(who, fields) | {"timers": sorted(timer.name for timer in who.timers)}
    fields["effects"] = sorted([effect.name, effect.uses or 0, effect.temp_hp] for effect in who.effects)
    kept = {field: value for field, value in fields.items() if value not in (None, "", [], {})}
    return sha256(json.dumps(kept, sort_keys=True).encode()).hexdigest()[:16]


def stamped(who: Character, *stamps: Stamp) -> Character:
    """With the latest stamp of each campaign."""
    latest: dict[str, Stamp] = {}
    for stamp in (*who.stamps, *stamps):
        known = latest.pop(stamp.campaign, stamp)
        latest[stamp.campaign] = known if known.entries > stamp.entries and stamp is not stamps[-1] else stamp
    return who.but(stamps=tuple(latest.values())[-STAMPS_KEPT:])


def stamp_of(campaign: Campaign, who: Character) -> Stamp:
    return Stamp(campaign=campaign.id, entries=len(campaign.journal), fingerprint=fingerprint(who))


def spells_needed(campaign: Campaign, who: Character) -> tuple[Spell, ...]:
    held = {each for ids in spells_held(who).values() for each in ids}
    granted = who.casts and "priest" in lists_of(who)
    return tuple(
        spell
        for spell in campaign.spells
        if spell.id in held
        # A change to a built-in priest spell may be the reason why a cleric does not know it.
        or (granted and spell.caster == "priest" and (spell.id in catalogue() or knows(campaign, who, spell)))
    )


def own_lines(campaign: Campaign, who: Character) -> list[Entry]:
    """The journal's lines about this character, and about nobody else but those who travel with them."""
    leader = campaign.character(who.belongs_to) or who
    party = {each.id: fold(each.name) for each in (leader, *campaign.companions(leader))}
    # Longest first, so that "Guard" is not found in this character's own name, "Guard 2".
    names = sorted((re.escape(fold(each.name)) for each in campaign.characters), key=len, reverse=True)
    naming = re.compile(rf"(?<!\w)(?:{'|'.join(names)})(?!\w)")
    return [
        entry
        for entry in campaign.journal
        if entry.get("who", ())[:1] == (who.id,)
        and party.keys() >= {*entry["who"], entry.get("betrays", who.id)}
        and set(naming.findall(fold(entry["text"]))) <= set(party.values())
    ]


def export(campaign: Campaign, who: Character, identity: str, secrets: bool = False) -> Campaign:
    """A campaign of one, with any companions, which opens by itself."""
    party = [who, *campaign.companions(who)]
    ids, own = [each.id for each in party], {id(line) for each in party for line in own_lines(campaign, each)}
    lines = [line for line in campaign.journal if id(line) in own and set(line["who"]) <= set(ids)]
    leaving = [(each if secrets else in_public(campaign, each)).but(master=None, away=False) for each in party]
    leaving[0] = leaving[0].but(belongs_to=None)
    return Campaign(
        id=identity,
        name=who.name,
        minute=campaign.minute,
        rules=campaign.rules,
        characters=tuple(stamped(each, stamp_of(campaign, kept)) for each, kept in zip(leaving, party, strict=True)),
        spells=tuple({spell.id: spell for each in leaving for spell in spells_needed(campaign, each)}.values()),
    ).but(journal=Journal().plus(lines if secrets else public_lines(campaign, lines, () if who.player else [who.id])))


def _standing(here: Campaign, mine: Character, there: Campaign, theirs: Character) -> Standing:
    my_print, now = fingerprint(mine), stamp_of(there, theirs)
    if my_print == fingerprint(theirs.but(player=mine.player)):
        return "same"
    # A copy that is still as it was exported speaks for the campaign that it left.
    sources = [now, *(stamp for stamp in theirs.stamps[-1:] if stamp.fingerprint == now.fingerprint)]
    met = {stamp.campaign: stamp for stamp in mine.stamps}
    for source in sources:
        if source.campaign == here.id:
            if source is not now:
                return "older"
        elif last := met.get(source.campaign):
            if source.entries < last.entries or source.fingerprint == last.fingerprint:
                return "older"
            if my_print in (last.fingerprint, last.became):
                return "newer"
            break
    # Ours may be as it was when it was exported, unless a later state has come back since.
    handed = [stamp for stamp in theirs.stamps if stamp.fingerprint == my_print]
    fresh = [stamp for stamp in handed if now.campaign not in met or met.get(stamp.campaign) != stamp]
    return "newer" if fresh else "both changed"


@dataclass(frozen=True)
class Arrival:
    theirs: Character
    mine: Character | None
    standing: Standing


def arrivals(here: Campaign, there: Campaign) -> list[Arrival]:
    return [
        Arrival(theirs, mine, _standing(here, mine, there, theirs) if mine else "new")
        for theirs in there.characters
        for mine in [here.character(theirs.id)]
    ]


def spells_arriving(there: Campaign) -> list[Spell]:
    if not there.spells:
        return []
    return list({spell.id: spell for who in there.characters for spell in spells_needed(there, who)}.values())


def spell_ids_here(here: Campaign, there: Campaign, who: Character) -> dict[str, str]:
    """Their ids for spells that this campaign has under another id."""
    spells = library(here)
    return {
        spell.id: namesake.id
        for spell in spells_needed(there, who)
        if spell.id not in spells.by_id and (namesake := spells.named(spell.caster, spell.name))
    }
