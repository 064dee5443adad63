"""An actor's belongings and money."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.items.catalogue import kind_by_name, meant
from tryllmagic.rules.items.changes import plain_name, split_plus
from tryllmagic.rules.items.coins import COPPER, in_gold
from tryllmagic.rules.items.purse import coin_called
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.rules.model.items import MAX_CHARGES, MAX_GOLD, MAX_QUANTITY, Coin, Item, ItemKind, Money, Place
from tryllmagic.rules.words import count, with_sign
from tryllmagic.storage.foundry.data import Data
from tryllmagic.storage.foundry.effects import in_force, modifiers_of
from tryllmagic.storage.foundry.fighting_gear import as_protection, as_weapon, is_ammunition
from tryllmagic.storage.foundry.leftovers import Leftovers
from tryllmagic.storage.foundry.spells import Spells, written_in

_PLACES: dict[str, Place] = {"equipped": "equipped", "nocarried": "stored"}
_KINDS: dict[str, ItemKind] = {"potion": "potion", "scroll": "scroll", "spell": "scroll", "wand": "wand"}
_KINDS |= {"staff": "staff", "rod": "rod", "ring": "ring"}
_HAS_FIGURES = {"weapon": ("weapon", "staff", "rod", "ammunition"), "armor": ("armour", "shield", "ring", "worn")}
_DEEPEST = 20  # containers within containers, which may also go round in a ring
_MOST_MODIFIERS = 20
_HEAVIEST = 10**6


def listed_as(name: str) -> Item | None:
    """The catalogue's row for "Sword, Long +1", "Dagger (thrown)" or "Pouch (Belt), Large"."""
    bare = split_plus(name)[0]
    tried = (bare, re.sub(r"(?i)\([^()]*\)|\bthrown\b", " ", bare))
    return next((row.item for each in tried if any(map(str.isalnum, each)) and (row := meant(each))), None)


def _is_unidentified(data: Data) -> bool:
    system = data.system
    return system["attributes.identified"].flag is False and bool(
        system["attributes.magic"].flag or system["alias"].name
    )


def _coin_of(item: Data) -> Coin | None:
    """A gem or a ring may be kept as currency too, and has a price."""
    if coin := coin_called(item["name"].word):
        return coin
    if (item.system["cost"].number or 0) > 1 and not re.search(r"\b(coins?|[pgesc]p)\b", item["name"].word):
        return None
    by_name = map(coin_called, re.findall(r"[^\W\d]+", item["name"].word))
    return next(filter(None, by_name), None) or coin_called(item.system["cost.currency"].word)


class Things:
    def __init__(self, items: list[Data], spells: Spells, left: Leftovers) -> None:
        self._items, self._spells, self._left = items, spells, left
        by_id = {item["_id"].line: item for item in items if item["_id"].line}
        self._holders = {key: by_id.get(item.system["location.parent"].line) for key, item in by_id.items()}
        self._holders |= {entry["id"].line: item for item in items for entry in item.system["itemList"] if entry["id"]}

    def _within(self, item: Data) -> Iterator[Data]:
        while holder := self._holders.get(item["_id"].line):
            yield (item := holder)

    def _place(self, item: Data) -> Place:
        """What is in a bag of holding weighs nothing, and is not at hand."""
        for holder in (each.system for each in islice(self._within(item), _DEEPEST)):
            if holder["location.state"].word == "nocarried" or holder["capacity.weightreduction"].whole(0, 100) == 100:
                return "stored"
        return _PLACES.get(item.system["location.state"].word, "carried")

    def _is_in_purse(self, item: Data) -> bool:
        return item["type"].word == "currency" and bool(_coin_of(item)) and self._place(item) != "stored"

    def money(self, system: Data) -> Money:
        """Coins are items, or in older files a part of the sheet."""
        coins = Counter[Coin]()
        for item in filter(self._is_in_purse, self._items):
            coins[_coin_of(item) or "gp"] += item.system["quantity"].whole(0, MAX_GOLD)
        purse = {coin: coins[coin] or system[f"currency.{coin}"].whole(0, MAX_GOLD) for coin in COPPER}
        return {coin: min(MAX_GOLD, number) for coin, number in purse.items() if number}

    def each(self) -> Iterator[tuple[Data, Item]]:
        """With no ids, and names that may repeat."""
        for data in (each for each in self._items if not self._is_in_purse(each)):
            item = self._thing(data)
            self._left.passage(item.dms_name, data.system.for_the_dm, secret=True)
            # Foundry leaves a quantity at 0 until it is typed, so that means "none left" only of what gets used up.
            lasting = item.equipped or item.charges or data["type"].word in ("weapon", "armor", "container", "spell")
            if data.system["quantity"].number == 0 and (item.kind == "ammunition" or not lasting):
                self._left.note("None left", item.name)
                continue
            if not (item.base or item.weapon or item.modifiers or item.spells or item.kind in ("armour", "shield")):
                charges = "" if item.charges is None else f", with {count(item.charges, 'charge')}"
                self._left.remark(counted(item), f"{item.place.title()}{charges}.", "A plain item")
            yield data, item

    def _from_catalogue(self, data: Data) -> Item:
        system, sort = data.system, data["type"].word
        name = data["name"].name or "Something without a name"
        row = listed_as(name) if sort != "spell" else None
        row = row or (listed_as(system["weaponstyle"].name) if sort == "weapon" else None)
        if not row or row.kind not in _HAS_FIGURES.get(sort, [row.kind]):
            said = _KINDS.get(sort) or _KINDS.get(system["attributes.type"].word) or kind_by_name(name)
            row = Item(id="", name=name, kind="ammunition" if is_ammunition(data) else said or "goods")
        return row.but(name=name, plus=split_plus(name)[1] or row.plus)

    def _thing(self, data: Data) -> Item:
        system, sort, item = data.system, data["type"].word, self._from_catalogue(data)
        if sort == "weapon" and item.kind != "ammunition":
            item = as_weapon(item, system)
        elif sort == "armor":
            item = as_protection(item, system)
        elif sort == "spell" and (way := self._spells[written_in(data)]):
            name = item.name if "scroll" in item.name.lower() else Data(f"Scroll of {item.name}").name
            item = item.but(name=name, spells=(way.spell.id,))
        # The catalogue's own changes are the same ones, and a weapon's count for that weapon alone.
        changed = {each.stat for each in item.modifiers} | ({"hit", "damage"} if item.weapon else set())
        more = [each for each in modifiers_of(data) if each.stat not in changed and not (item.base and item.modifiers)]
        weight, charges = system["weight"].number, system["charges"]
        spends = (charges["max"].number or charges.number) and charges["reuse"].word in ("", "none")
        item = item.but(
            place=self._place(data),
            quantity=system["quantity"].whole(1, MAX_QUANTITY, 1),
            weight=item.weight if weight is None else min(_HEAVIEST, max(0, weight)),
            value=self._value(data) or item.value,
            charges=charges.whole(0, MAX_CHARGES) if spends else None,
            modifiers=(*item.modifiers, *more[:_MOST_MODIFIERS]),
            notes="\n".join(filter(None, self._notes(data)))[:MAX_TEXT] or item.notes,
        )
        if _is_unidentified(data):
            return item.but(true_name=item.name, name=system["alias"].name or plain_name(item))
        return item

    @staticmethod
    def _value(data: Data) -> float:
        if data["type"].word == "currency" and (coin := _coin_of(data)):
            return in_gold({coin: 1})
        cost = data.system["cost"]
        return min(MAX_GOLD, max(0, cost.number or 0) * in_gold({coin_called(cost["currency"].word) or "gp": 1}))

    def _notes(self, data: Data) -> Iterator[str]:
        system = data.system
        if holder := next(self._within(data), None):
            name = "" if _is_unidentified(holder) else holder["name"].name
            yield f"In {holder.system['alias'].name or name or 'a container'}."
        if system["charges.reuse"].word not in ("", "none") and system["charges.max"].number:
            yield f"Uses: {system['charges.max'].line}, {system['charges.reuse'].word}."
        if to_hit := system["attack.modifier"].whole(-99, 99):
            yield f"A further {with_sign(to_hit)} to hit."
        if effects := [name for each in in_force(data) if (name := each["name"].name or each["label"].name)]:
            yield f"Effects: {', '.join(effects)}."
        yield system["description"].prose
