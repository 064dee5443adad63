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


def stamped(who: Character, stamp: Stamp) -> Character:
    return who if who.stamps[-1:] == (stamp,) else who.but(stamps=(*who.stamps, stamp)[-STAMPS_KEPT:])


def _stamp(campaign: Campaign, who: Character) -> Stamp:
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
    words = set(re.findall(r"\w+", fold(who.name)))
    names = {fold(other.name) for other in campaign.characters if other.id != who.id}
    # "Guard" is not named by a line about "Guard 2".
    others = [re.escape(name) for name in names if not set(re.findall(r"\w+", name)) <= words]
    naming = re.compile(rf"(?<!\w)(?:{'|'.join(others) or '(?!)'})(?!\w)")
    return [
        entry
        for entry in campaign.journal
        if entry.get("who") == (who.id,)
        and entry.get("betrays", who.id) == who.id
        and not naming.search(fold(entry["text"]))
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
        characters=(stamped(leaving, _stamp(campaign, who)),),
        spells=spells_needed(campaign, who),
    ).but(journal=Journal().plus(lines))


def origin(campaign: Campaign, who: Character) -> Stamp:
    """Where and when this copy was last changed."""
    now = _stamp(campaign, who)
    return who.stamps[-1] if who.stamps and who.stamps[-1].fingerprint == now.fingerprint else now


def _standing(here: Campaign, mine: Character, there: Campaign, theirs: Character) -> Standing:
    my_print, source = fingerprint(mine), origin(there, theirs)
    if my_print == fingerprint(theirs.but(player=mine.player)):
        return "same"
    last = mine.stamps[-1] if mine.stamps else None
    if last and last.campaign == source.campaign:
        if source.entries < last.entries or source.fingerprint == last.fingerprint:
            return "older"
        return "newer" if last.fingerprint == my_print else "both changed"
    if source in mine.stamps or (source in theirs.stamps and source.campaign == here.id):
        return "older"
    return "newer" if any(stamp.fingerprint == my_print for stamp in theirs.stamps) else "both changed"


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
    return rows


def spell_ids_here(here: Campaign, there: Campaign, who: Character) -> dict[str, str]:
    """Their ids for spells that this campaign has under another id."""
    spells = library(here)
    return {
        spell.id: namesake.id
        for spell in spells_needed(there, who)
        if spell.id not in spells.by_id and (namesake := spells.named(spell.caster, spell.name))
    }
