"""The words and pictures for each kind of thing."""

from tryllmagic.rules.model.character import Bond
from tryllmagic.rules.model.items import Item, ItemKind, Place

# In the order in which they are listed.
KINDS: dict[ItemKind, tuple[str, str]] = {
    "weapon": ("Weapon", "sword"),
    "ammunition": ("Ammunition", "bow-arrow"),
    "armour": ("Armour", "shirt"),
    "shield": ("Shield", "shield"),
    "ring": ("Ring", "torus"),
    "worn": ("Something worn", "crown"),
    "wand": ("Wand", "wand-sparkles"),
    "staff": ("Staff", "wand"),
    "rod": ("Rod", "wand"),
    "scroll": ("Scroll", "scroll-text"),
    "potion": ("Potion", "flask-round"),
    "book": ("Book", "book-open"),
    "goods": ("Other goods", "package"),
}
PLACES: dict[Place, str] = {"equipped": "Equipped", "carried": "Carried", "stored": "Stored"}
BOND_ICONS: dict[Bond, str] = {"familiar": "paw-print", "mount": "chess-knight", "henchman": "user-round"}
_ORDER = {kind: at for at, kind in enumerate(KINDS)}


def icon_of(item: Item) -> str:
    return "bow-arrow" if item.weapon and item.weapon[0].use in ("bow", "crossbow") else KINDS[item.kind][1]


def by_kind(items: tuple[Item, ...]) -> list[Item]:
    return sorted(items, key=lambda item: _ORDER[item.kind])
