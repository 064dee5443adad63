"""What a thing is worth. The rules give magic no list price, so it has one only once someone types it."""

import re

from tryllmagic.rules.model.items import Item

NO_PRICE = "no price"


def priced_as_plain(item: Item) -> bool:
    """Enchanted, and with no value but that of the plain thing in the catalogue."""
    called_magic = "agic" in item.name and re.search(r"(?i)\bmagic(?:al)?\b", item.name)
    suspect = item.plus or item.true_name or called_magic
    if not (item.value and item.base and (suspect or item.modifiers or item.powers)):
        return False
    from tryllmagic.rules.items.catalogue import listed  # late

    if (row := listed(item.base)) is None or row.item.value != item.value:
        return False
    return bool(suspect) or (item.modifiers, item.powers) != (row.item.modifiers, row.item.powers)


def price_of(item: Item) -> float:
    """Of each, in gold. 0 where none is known."""
    return 0 if priced_as_plain(item) else item.value
