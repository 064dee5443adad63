"""The spells of a campaign: the built-in catalogue under its own changes."""

import csv
from functools import cache, cached_property

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.model.spell import Spell, spell_key
from tryllmagic.rules.spells.names import ByName
from tryllmagic.shipped import resource


@cache
def catalogue() -> dict[str, Spell]:
    spells = {}
    for row in csv.DictReader(resource("spells.csv").read_text(encoding="utf-8").splitlines()):
        key = spell_key(row["caster"], row["name"])
        lists = {field: row[field].split(";") if row[field] else () for field in ("schools", "spheres")}
        spells[key] = Spell.model_validate(row | lists | {"id": key})
    return spells


class Library:
    def __init__(self, own: tuple[Spell, ...]) -> None:
        self.by_id = catalogue() | {spell.id: spell for spell in own}

    def __getitem__(self, spell_id: str) -> Spell:
        return self.by_id[spell_id]

    @cached_property
    def spells(self) -> list[Spell]:
        """All that are not removed, by level and name."""
        return sorted((spell for spell in self.by_id.values() if not spell.removed), key=in_order)

    @cached_property
    def _by_name(self) -> tuple[ByName[Spell], ByName[Spell]]:
        """Those in use, and those removed."""
        both = ByName[Spell](), ByName[Spell]()
        for spell in self.by_id.values():
            both[spell.removed].put(spell.caster, spell.name, spell)
        return both

    @cached_property
    def priest_spells(self) -> list[Spell]:
        return [spell for spell in self.spells if spell.caster == "priest"]

    def named(self, caster: str, name: str) -> Spell | None:
        in_use, removed = self._by_name
        return in_use.get(caster, name) or removed.get(caster, name)

    def on_either_list(self, name: str) -> Spell | None:
        """By id, or by name, the wizard's first."""
        return self.by_id.get(name) or self.named("wizard", name) or self.named("priest", name)


def in_order(spell: Spell) -> tuple[int, str]:
    return spell.level, spell.name.casefold()


_library = by_identity(Library)


def library(campaign: Campaign) -> Library:
    return _library(campaign.spells)
