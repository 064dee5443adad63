"""Characters that travel between campaigns: what leaves, and how a returning copy compares."""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from tryllmagic.rules.actions.campaign import ruling
from tryllmagic.rules.adnd.knowing import knows, list_of
from tryllmagic.rules.kinds import magic_of
from tryllmagic.rules.library import catalogue, library
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Stamp
from tryllmagic.rules.model.house_rules import ABOUT
from tryllmagic.rules.model.journal import Entry, Journal
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.model.tables import tables
from tryllmagic.rules.secrets import in_public, is_secret
from tryllmagic.rules.status import status
from tryllmagic.rules.words import listing, value_in_words

Standing = Literal["new", "same", "newer", "older", "both changed"]

STAMPS_KEPT = 20


def fingerprint(who: Character) -> str:
    """The same for two copies that differ only in secrets, or in what the mere passing of time changes."""
    private = {"stamps", "away", "player", "secret_notes", "master", "until", "timers"}
    fields = who.model_dump(mode="json", exclude=private | (set() if who.player else {"derani", "evil"}))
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
    lines = [entry for entry in own_lines(campaign, who) if secrets or not is_secret(campaign, entry)]
    leaving = (who if secrets else in_public(campaign, who)).but(master=None, away=False)
    return Campaign(
        id=identity,
        name=who.name,
        minute=campaign.minute,
        rules=campaign.rules,
        characters=(stamped(leaving, stamp_of(campaign, who)),),
        spells=spells_needed(campaign, who),
    ).but(journal=Journal().plus(lines))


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


_WORDS = {"hp": "hit points", "max_hp": "maximum hit points", "hp_lost": "lost for good", "xp": "experience"}
_WORDS |= {"points": "pool", "max_points": "maximum pool", "evil": "toward evil", "thac0": "THAC0"}
_SHEET = ("name", "race", "alignment", "deity", "armour_class", "thac0", "saves", "specialist", "equipment", "tags")


def _facts(campaign: Campaign, who: Character) -> dict[str, object]:
    facts = {field: getattr(who, field) for field in _SHEET} | status(campaign, in_public(campaign, who))
    facts["gems"] = [f"{gem.name} ({'dust' if gem.destroyed else f'{gem.stored}/{gem.capacity}'})" for gem in who.gems]
    facts["running"] = [timer.name for timer in who.timers]
    facts["spheres"] = [f"{sphere} {access}" for sphere, access in who.spheres.items()]
    facts["portrait"] = f"picture {sha256(who.portrait.encode()).hexdigest()[:4]}" if who.portrait else ""
    return {field: value for field, value in facts.items() if field not in ("player", "master")}


def differences(here: Campaign, there: Campaign, arrival: Arrival) -> list[tuple[str, str, str]]:
    """What differs, as (what, here, in the file). A list shows only the items that the other lacks."""
    if arrival.mine is None:
        return []
    mine, theirs = _facts(here, arrival.mine), _facts(there, arrival.theirs)
    rows = []
    for field in mine | theirs:
        ours, other = mine.get(field), theirs.get(field)
        if ours != other:
            rows.append((_WORDS.get(field, field.replace("_", " ")), _apart(ours, other), _apart(other, ours)))
    return rows


def _apart(value: object, other: object) -> str:
    if isinstance(value, list | tuple):
        left = list(value)
        for item in other if isinstance(other, list | tuple) and not any(type(each) is int for each in value) else ():
            if item in left:
                left.remove(item)
        return listing(map(str, left)) or "–"
    return "–" if value in (None, "") else value_in_words(value)


def rule_differences(here: Campaign, there: Campaign) -> list[tuple[str, str, str]]:
    rows = [
        ("setting", ruling(name, mine), ruling(name, theirs))
        for name in ABOUT
        for mine, theirs in [(getattr(here.rules.settings, name), getattr(there.rules.settings, name))]
        if mine != theirs
    ]
    for key in here.rules.tables | there.rules.tables:
        table = tables()[key]
        for row in table.rows:
            for column in table.columns.values():
                mine, theirs = here.rules.cell(key, row, column.key), there.rules.cell(key, row, column.key)
                if mine != theirs:
                    rows.append((f"{table.title}, {row}, {column.title}", _apart(mine, None), _apart(theirs, None)))
    return rows + [
        (f"{ours.name}, {field.replace('_', ' ')}", _apart(getattr(ours, field), None), _apart(figure, None))
        for spell in spells_arriving(there)
        if (ours := library(here).by_id.get(spell.id))
        for field, figure in spell
        if field not in ("description", "notes", "removed") and figure != getattr(ours, field)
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
