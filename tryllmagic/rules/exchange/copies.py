"""Characters that travel between campaigns: what leaves, and how a returning copy compares."""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import DM_ONLY, NPC_SECRETS, Character, Stamp
from tryllmagic.rules.model.journal import Entry, Journal
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.knowing import knows, list_of
from tryllmagic.rules.spells.library import catalogue, library
from tryllmagic.rules.views.secrets import in_public, public_lines

Standing = Literal["new", "same", "newer", "older", "both changed"]

STAMPS_KEPT = 20


def fingerprint(who: Character) -> str:
    """The same for two copies that differ only in secrets, or in what the mere passing of time changes."""
    private = {"stamps", "away", "player", "until", "timers"}
    fields = who.model_dump(mode="json", exclude=private.union(DM_ONLY if who.player else NPC_SECRETS))
    fields["magic"] = {k: v for k, v in fields["magic"].items() if k not in ("sleep", "carry", "last_drain", "locks")}
    fields["timers"] = sorted(timer.name for timer in who.timers)
    # Defaults are left out so that a field added by a later version changes no fingerprint.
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
    held = {*who.book, *magic_of(who).held(who)}
    granted = who.casts and list_of(who) == "priest"
    return tuple(
        spell
        for spell in campaign.spells
        if spell.id in held
        # A change to a built-in priest spell may be the reason why a cleric does not know it.
        or (granted and spell.caster == "priest" and (spell.id in catalogue() or knows(campaign, who, spell)))
    )


def own_lines(campaign: Campaign, who: Character) -> list[Entry]:
    """The journal's lines about this character and nobody else."""
    others = [re.escape(fold(other.name)) for other in campaign.characters if other.id != who.id]
    # Longest first, so that "Guard" is not found in this character's own name, "Guard 2".
    names = sorted([re.escape(fold(who.name)), *others], key=len, reverse=True)
    naming = re.compile(rf"(?<!\w)(?:{'|'.join(names)})(?!\w)")
    return [
        entry
        for entry in campaign.journal
        if entry.get("who") == (who.id,)
        and entry.get("betrays", who.id) == who.id
        and set(naming.findall(fold(entry["text"]))) <= {fold(who.name)}
    ]


def export(campaign: Campaign, who: Character, identity: str, secrets: bool = False) -> Campaign:
    """A campaign of one, which opens by itself."""
    lines = own_lines(campaign, who)
    leaving = (who if secrets else in_public(campaign, who)).but(master=None, away=False)
    return Campaign(
        id=identity,
        name=who.name,
        minute=campaign.minute,
        rules=campaign.rules,
        characters=(stamped(leaving, stamp_of(campaign, who)),),
        spells=spells_needed(campaign, who),
    ).but(journal=Journal().plus(lines if secrets else public_lines(campaign, lines, [who.id])))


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
