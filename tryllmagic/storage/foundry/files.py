"""Telling an exported actor from other files."""

import re
from pathlib import Path

from tryllmagic.rules.model.items import MAX_ITEMS
from tryllmagic.storage.disk import read_bytes
from tryllmagic.storage.errors import UnusableFile, naming
from tryllmagic.storage.foundry.data import Data
from tryllmagic.storage.json_text import tally
from tryllmagic.storage.spell_lists.grid import MAX_BYTES, decode
from tryllmagic.storage.spell_lists.records import json_values

_MARK = re.compile(rb'"type"\s*:\s*"(?:character|npc)"|"spellInfo"\s*:', re.IGNORECASE)


_MOST_VALUES = 3_000_000


def _is_actor(value: Data) -> bool:
    return value["type"].word in ("character", "npc") or bool(value.system["spellInfo"])


def actor_in(path: Path, encoding: str | None = None) -> Data | None:
    """None for a file of any other kind."""
    data = read_bytes(path, MAX_BYTES)
    start = data[:100].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not start.startswith((b"{", b"[")) or not _MARK.search(data.replace(b"\0", b"")):
        return None
    with naming(path):
        if tally(data, exact=False).values > _MOST_VALUES:
            raise UnusableFile(f"has more than the limit of {_MOST_VALUES:,} values.")
        values = json_values(decode(data, encoding)[0].lstrip("\ufeff"))
    parts = (Data(each) for value in values for each in (value if isinstance(value, list) else [value]))
    actors = list(filter(_is_actor, parts))
    if actors[1:]:
        raise UnusableFile(f"{path.name} holds {len(actors):,} actors. In Foundry, use Export Data on each one.")
    return _checked(path, actors[0]) if actors else None


def _checked(path: Path, actor: Data) -> Data:
    system, game = actor.system, actor["_stats.systemId"].word or actor["flags.exportSource.system"].word
    ours = system["spellInfo"] or system["attributes.thaco"] or game in ("ars", "osric")
    if not ours and (game or not system["abilities"] or system["traits"]):
        whose = f"Foundry's {game} system" if game else "another game, or has no sheet"
        raise UnusableFile(f"{path.name} is a character of {whose}. Only those of ARS and OSRIC can be imported.")
    if len(list(actor["items"])) > MAX_ITEMS - 1:  # one more may hold the spells that are not learned
        raise UnusableFile(f"{path.name} has more than the limit of {MAX_ITEMS - 1:,} items.")
    return actor
