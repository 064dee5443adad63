"""The spells in a scroll or a book, by name."""

import re

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.items import MOST_WRITTEN
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.library import library

_PRIESTS = " (priest)"


def spell_called(campaign: Campaign, name: str) -> Spell | None:
    """By id, or on either list: the wizard's, unless the name ends in "(priest)"."""
    spells = library(campaign)
    if name.lower().endswith(_PRIESTS):
        return spells.named("priest", name[: -len(_PRIESTS)])
    return spells.on_either_list(name)


def written_as(campaign: Campaign, spell_id: str) -> str:
    """The name by which `spell_called` finds it again."""
    spell = library(campaign).by_id.get(spell_id)
    names = (spell.name, spell.name + _PRIESTS) if spell else ()
    return next((name for name in names if spell_called(campaign, name) == spell), spell_id)


def spells_among(campaign: Campaign, text: str) -> tuple[tuple[str, ...], list[str]]:
    """The ids of those in a list, and the names that are no spell's. A name may itself hold a comma or an "and"."""
    found: list[str] = []
    unknown: list[str] = []
    parts = [part for each in re.split(r"[,;\n]", text) if (part := each.strip())]
    while parts:
        joined = spell_called(campaign, ", ".join(parts[:2]))
        whole = joined or spell_called(campaign, parts[0])
        spells = [whole] if whole else [spell_called(campaign, e) for e in re.split(r"\band |& ", parts[0]) if e]
        if all(spells) and len(found) + len(spells) <= MOST_WRITTEN:
            found += [spell.id for spell in spells if spell]
        else:
            unknown.append(parts[0])
        del parts[: 2 if joined else 1]
    return tuple(found), unknown
