"""What differs between two copies of a character, or two campaigns' rules, in words."""

from hashlib import sha256

from tryllmagic.rules.campaign.house_rules import ruling
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.exchange.copies import Arrival, spells_arriving
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Details
from tryllmagic.rules.model.house_rules import ABOUT
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.tables import tables
from tryllmagic.rules.model.traits import names
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.views.secrets import in_public
from tryllmagic.rules.views.status import status
from tryllmagic.rules.words import count, listing, value_in_words

_WORDS = {called.script: called.words for called in names(Character).values()}
_WORDS |= {"hp": "hit points", "points": "pool", "max_points": "maximum pool"}


_NOT_COMPARED = {"player", "away", "master", "stated_attacks", "class_slots", "load", "skills", "remarks", "xp_value"}


def _charges(item: Item) -> str:
    return "" if item.charges is None else f", {count(item.charges, 'charge')}"


def _facts(campaign: Campaign, who: Character) -> dict[str, object]:
    shown = in_public(campaign, who)
    facts = {called.script: getattr(shown, field) for field, called in names(Details).items()}
    facts = {"name": who.name} | facts | status(campaign, shown)
    facts["gems"] = [f"{gem.name} ({'dust' if gem.destroyed else f'{gem.stored}/{gem.capacity}'})" for gem in who.gems]
    facts["items"] = [f"{counted(item)} ({item.place}{_charges(item)})" for item in shown.items]
    facts["classes"] = [f"{each.name} {each.level} ({each.xp:,})" for each in who.classes if who.classes[1:]]
    facts["attacks"] = [f"{each.name} {each.damage}" for each in who.stated_attacks]
    facts["spell_lists"] = [f"{name} ({len(copies)})" for name, copies in who.spell_lists.items()]
    facts["bonuses"] = [f"{each.name} ({each.stat} {each.op}{each.amount:g})" for each in who.bonuses]
    facts["powers"] = [power.name for power in who.powers]
    facts["running"] = [each.name for each in who.timers] + [each.name for each in who.effects]
    facts["spheres"] = [f"{sphere} {access}" for sphere, access in who.spheres.items()]
    facts["portrait"] = f"picture {sha256(who.portrait.encode()).hexdigest()[:4]}" if who.portrait else ""
    return {field: value for field, value in facts.items() if field not in _NOT_COMPARED}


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
