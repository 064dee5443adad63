"""What the defeated had, and what lies in their hoards, gathered into lots of like things."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from tryllmagic.rules.afterwards.reckoning import hoards
from tryllmagic.rules.character.inventory import OF_THE_STACK, gems_in
from tryllmagic.rules.items.catalogue import listed
from tryllmagic.rules.items.changes import as_written, wizard_spells_of
from tryllmagic.rules.items.coins import COPPER
from tryllmagic.rules.items.in_brief import is_magical
from tryllmagic.rules.items.prices import price_of
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import Coin, Hoard, Item
from tryllmagic.rules.spells.knowing import learns

# In the order in which they are listed. "words" is equipment that was typed, and never turned into items.
Sort = Literal["coins", "gem", "book", "magic", "goods", "words"]
_ORDER: tuple[Sort, ...] = ("coins", "gem", "book", "magic", "goods", "words")
UNLISTED = "spellbook of "  # begins the id of a book that a mage has, though it is not among their items

Thing = Item | Gem | Coin | str


class Holding(NamedTuple):
    owner: str  # nobody, in a hoard
    thing: Thing
    quantity: int


class Lot(NamedTuple):
    key: str
    sort: Sort
    name: str
    holdings: list[Holding]
    hoard: Hoard | None = None  # in which it lies

    @property
    def thing(self) -> Thing:
        return self.holdings[0].thing

    @property
    def quantity(self) -> int:
        return sum(each.quantity for each in self.holdings)

    @property
    def value(self) -> float:
        """Of each, in gold."""
        if isinstance(self.thing, str):
            return COPPER[self.coin] / COPPER["gp"] if self.coin else 0
        return price_of(self.thing) if isinstance(self.thing, Item) else self.thing.value * (not self.thing.destroyed)

    @property
    def coin(self) -> Coin | None:
        return next((coin for coin in COPPER if self.sort == "coins" and coin == self.name), None)

    @property
    def takes_price(self) -> bool:
        return isinstance(self.thing, Item) and not self.key.startswith(UNLISTED)


def is_own_book(item: Item) -> bool:
    return item.kind == "book" and not item.spells


def _unlisted_book(campaign: Campaign, who: Character) -> Iterator[Item]:
    taken = campaign.aftermath is not None and who.id in campaign.aftermath.bookless
    if who.casts and learns(who) and not taken and not any(map(is_own_book, who.items)):
        row, spells = listed("Spellbook"), wizard_spells_of(campaign, who)
        if row and spells:
            yield row.item.but(id=UNLISTED + who.id)


def _sort_of(item: Item, jewelled: bool = False) -> Sort:
    magical = jewelled or is_magical(item) or not item.identified
    return "book" if item.kind == "book" and item.spells else "magic" if magical else "goods"


def _choicest_first(lots: Iterable[Lot]) -> list[Lot]:
    return sorted(lots, key=lambda lot: (_ORDER.index(lot.sort), -lot.value))


def _held(campaign: Campaign, who: Character) -> Iterator[tuple[str, Lot]]:
    """Each as a lot of its own, after what it has in common with its like."""
    for coin in (coin for coin in COPPER if who.money.get(coin)):
        yield coin, Lot(coin, "coins", coin, [Holding(who.id, coin, who.money[coin])])
    settings = {fold(item.name) for item in who.items}
    for gem in (gem for gem in who.gems if fold(gem.set_in) not in settings):
        yield gem.id, Lot(gem.id, "gem", gem.name, [Holding(who.id, gem, 1)])
    for item in (*who.items, *_unlisted_book(campaign, who)):
        written, jewelled = as_written(campaign, who, item), bool(gems_in(who, item))
        like = item.id if jewelled else written.model_dump_json(exclude=OF_THE_STACK)
        yield like, Lot(item.id, _sort_of(written, jewelled), item.name, [Holding(who.id, item, item.quantity)])
    if words := " ".join(who.equipment.split()):
        yield f"words {words}", Lot(f"words of {who.id}", "words", words, [Holding(who.id, who.equipment, 1)])


def spoils(campaign: Campaign, searched: Iterable[Character]) -> list[Lot]:
    """The choicest first."""
    lots: dict[str, Lot] = {}
    for who in searched:
        for like, lot in _held(campaign, who):
            if lots.setdefault(like, lot) is not lot:
                lots[like].holdings.extend(lot.holdings)
    return _choicest_first(lots.values())


def _lying_in(hoard: Hoard) -> Iterator[Lot]:
    for coin in (coin for coin in COPPER if hoard.money.get(coin)):
        yield Lot(f"{coin} of {hoard.name}", "coins", coin, [Holding("", coin, hoard.money[coin])], hoard)
    for item in hoard.items:
        yield Lot(item.id, _sort_of(item), item.name, [Holding("", item, item.quantity)], hoard)


def all_spoils(campaign: Campaign, searched: Iterable[Character]) -> list[Lot]:
    """Each hoard comes first and apart, since the party may not find it."""
    lying = (lot for hoard in hoards(campaign) for lot in _choicest_first(_lying_in(hoard)))
    return [*lying, *spoils(campaign, searched)]
