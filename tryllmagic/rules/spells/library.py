"""The spells of a campaign: the built-in catalogue under its own changes."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.model.spell import Spell, spell_key
from tryllmagic.shipped import resource_lines

if TYPE_CHECKING:
    from tryllmagic.rules.spells.names import ByName


@cache
def _rows() -> tuple[list[str], dict[str, list[str]]]:
    fields, *rows = csv.reader(resource_lines("spells.csv"))
    caster, name = fields.index("caster"), fields.index("name")
    return fields, {spell_key(row[caster], row[name]): row for row in rows}


@cache
def _built_in(key: str) -> Spell:
    fields, rows = _rows()
    row = dict(zip(fields, rows[key], strict=True))
    lists = {field: row[field].split(";") if row[field] else () for field in ("schools", "spheres")}
    return Spell.model_validate(row | lists | {"id": key})


class _ById(Mapping[str, Spell]):
    """A built-in spell is made when it is first asked for: most starts need a dozen."""

    def __init__(self, own: tuple[Spell, ...]) -> None:
        self._own: dict[str, Spell | None] = dict.fromkeys(_rows()[1])
        self._own.update({spell.id: spell for spell in own})

    def __getitem__(self, key: str) -> Spell:
        return self._own[key] or _built_in(key)

    def __contains__(self, key: object) -> bool:
        return key in self._own

    def __iter__(self) -> Iterator[str]:
        return iter(self._own)

    def __len__(self) -> int:
        return len(self._own)


@cache
def catalogue() -> Mapping[str, Spell]:
    return _ById(())


class Library:
    def __init__(self, own: tuple[Spell, ...]) -> None:
        self.by_id: Mapping[str, Spell] = _ById(own)

    def __getitem__(self, spell_id: str) -> Spell:
        return self.by_id[spell_id]

    @cached_property
    def spells(self) -> list[Spell]:
        """All that are not removed, by level and name."""
        return sorted((spell for spell in self.by_id.values() if not spell.removed), key=in_order)

    @cached_property
    def _by_name(self) -> "tuple[ByName[Spell], ByName[Spell]]":
        """Those in use, and those removed."""
        from tryllmagic.rules.spells.names import ByName  # late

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
