"""Gaining, changing, parting with and handing over things."""

import re
from typing import Any, Literal

from tryllmagic.rules.character.inventory import (
    counted,
    find_item,
    gems_in,
    replacing_item,
    resetting_gems,
    with_item,
    without_item,
)
from tryllmagic.rules.effects.describing import require_readable
from tryllmagic.rules.engine.dice_text import dice_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.items.catalogue import Listed, listed, meant
from tryllmagic.rules.items.written_spells import spell_called
from tryllmagic.rules.model.base import MAX_NAME, Line, Name, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import (
    HANDLING,
    JOINED_KEPT,
    KNOWN_BY_SIGHT,
    MAX_PLUS,
    MOST_WRITTEN,
    Item,
    ItemFacts,
    Power,
    Quantity,
)
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import capital, listing, unused, value_in_words, with_sign

_PLUS = re.compile(r",? ?\(?(?<!\d)(?<!d\d )([+−] ?\d{1,2}|(?<![^ (])[-–]\d{1,2})\)?(?=[ ,/]|$)")
_PLAIN_NAMES = {"worn": "Something to wear", "goods": "Something strange"}


def split_plus(name: str) -> tuple[str, int | None]:
    """ "Dagger +1" and "+1 dagger" are a dagger, and 1."""
    found = _PLUS.search(name)
    plus = int(re.sub("[−–]", "-", found[1]).replace(" ", "")) if found else None
    return (_PLUS.sub(" ", name, 1).strip(), plus) if plus is not None and abs(plus) <= MAX_PLUS else (name, None)


def with_plus(name: str, plus: int) -> str:
    return f"{name[: MAX_NAME - 4]} {with_sign(plus)}" if plus else name


def spell_named(campaign: Campaign, name: str) -> Spell:
    if spell := spell_called(campaign, name):
        return spell
    raise Refusal(f"There is no spell called {name}.")


def plain_name(item: Item) -> str:
    mundane = item.base and item.kind in KNOWN_BY_SIGHT
    return item.base if mundane else _PLAIN_NAMES.get(item.kind, capital(item.kind))


class _GivenItem(ItemFacts, Personal):
    """What is left out is as in the catalogue, or stays."""

    base: Line | None = None
    equipped: bool | None = None
    identified: bool | None = None
    known_as: Name | None = None  # what players call it until it is identified

    def _row(self) -> Listed | None:
        if self.base and (row := listed(self.base) or meant(self.base)) is None:
            raise Refusal(f"The catalogue has nothing called {self.base}.")
        return row if self.base else None

    def _given(self, scene: Scene, item: Item) -> Item:
        given: dict[str, Any] = {f: getattr(self, f) for f in ItemFacts.model_fields if f in self.model_fields_set}
        if self.equipped is not None and "place" not in given and self.equipped != item.equipped:
            given["place"] = "equipped" if self.equipped else "carried"
        if "spells" in given:
            given["spells"] = tuple(spell_named(scene.campaign, name).id for name in self.spells)
        if "powers" in given:
            given["powers"] = checked_powers(scene.campaign, self.powers)
        name, hidden = given.pop("name", item.dms_name), not item.identified
        changed = item.but(**given)
        if hidden if self.identified is None else not self.identified:
            return changed.but(true_name=name, name=self.known_as or (item.name if hidden else plain_name(changed)))
        return changed.but(true_name="", name=name)


def checked_powers(campaign: Campaign, powers: tuple[Power, ...]) -> tuple[Power, ...]:
    """With each spell by its id."""
    require_readable(*(each.does for each in powers))
    return tuple(each.but(spell=each.spell and spell_named(campaign, each.spell).id) for each in powers)


def _takes_off(scene: Scene, who: Character, item: Item) -> Character:
    """Nobody wears two suits of armour, or holds two shields."""
    for other in who.items if item.equipped and item.kind in ("armour", "shield") else ():
        if other.equipped and other.kind == item.kind and other.id != item.id:
            who = replacing_item(who, other.but(place="carried"))
            scene.say(f"{who.name} takes off {other.name}.", who)
    return who


def charged(scene: Scene, item: Item, row: Listed | None) -> Item:
    """With the charges that the catalogue rolls for a new one."""
    if row is None or not row.charges:
        return item
    return item.but(charges=dice_of(row.charges).roll(scene.dice, "Charges", minor=True))


class AddItem(_GivenItem):
    do: Literal["add_item"] = "add_item"
    label = "new item"

    def apply(self, scene: Scene) -> None:
        who, (bare, plus) = scene.find(self.who), split_plus(self.name)
        row = self._row() if self.base is not None else listed(self.name) or meant(bare)
        item = (row.item if row else Item(id="", name=self.name)).but(id=scene.identity())
        item = self._given(scene, item if plus is None else item.but(plus=plus))
        who, held = with_item(who, item if "charges" in self.model_fields_set else charged(scene, item, row))
        scene.put(_takes_off(scene, who, held))
        equips = f", and equips {'it' if item.quantity == 1 else 'them'}" * item.equipped
        scene.say(f"{who.name} gains {counted(held, item.quantity)}{equips}.", who)


class _HeldItem(Personal):
    item: str


class EditItem(_GivenItem, _HeldItem):
    do: Literal["edit_item"] = "edit_item"
    label = "item change"

    name: Name = "?"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        before = item = find_item(who, self.item)
        if self.base is not None and fold(self.base) != fold(item.base):
            row = self._row()
            own: tuple[str, ...] = ("id", "name", "true_name", "place", "quantity", "plus", "charges", *HANDLING)
            was_row = meant(item.base) if item.base else None
            own += ("notes",) * (item.notes != (was_row.item.notes if was_row else ""))
            item = row.item.but(**{field: getattr(item, field) for field in own}) if row else item.but(base="")
        was, now = (split_plus(name)[1] for name in (item.dms_name, self.name))
        if "name" in self.model_fields_set and now not in (None, was):  # renamed from Dagger +1 to Dagger +2
            item = item.but(plus=now)
        item = self._given(scene, item)
        if item.name != before.name and "name" not in self.model_fields_set and not self.known_as:
            item = item.but(name=unused(item.name, (each.name for each in who.items if each.id != item.id)))
        who = resetting_gems(replacing_item(who, item), before, item.name)
        self._tell(scene, scene.put(_takes_off(scene, who, item)), before, item)

    @staticmethod
    def _tell(scene: Scene, who: Character, before: Item, item: Item) -> None:
        changed = {field: value for field, value in item if value != getattr(before, field)}
        if changed.pop("place", None):
            does = "equips" if item.equipped else "stores" if item.place == "stored" else ""
            scene.say(f"{who.name} {does or ('unequips' if before.equipped else 'takes up')} {before.name}.", who)
        if changed.pop("true_name", None) is not None and item.identified:
            changed.pop("name", None)
            scene.say(f"{who.name}'s {before.name} is identified as {item.name}.", who, tone="magic", mark="identified")
        quoted = ("name", "quantity", "charges", "plus", "weight", "value", "level")
        words = [
            f"{field} {value_in_words(getattr(before, field))} → {value_in_words(value)}"
            if field in quoted
            else field.replace("_", " ")
            for field, value in changed.items()
        ]
        if words or not scene.entries:
            text = f"{who.name}'s {before.name} is changed: {', '.join(words) or 'nothing that shows'}."
            scene.say(text, who, secret=not item.identified)


def parting_with(who: Character, item: Item, quantity: int) -> tuple[Character, list[Gem]]:
    """An empowered gem is never lost in passing. Also gives those that come loose."""
    loose = gems_in(who, item) if quantity == item.quantity else []
    return without_item(resetting_gems(who, item) if loose else who, item, quantity), loose


class RemoveItem(_HeldItem):
    do: Literal["remove_item"] = "remove_item"
    label = "item removal"

    quantity: Quantity | None = None

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        item = find_item(who, self.item)
        quantity = self.quantity or item.quantity
        who, loose = parting_with(who, item, quantity)
        kept = f", and keeps {listing(gem.name for gem in loose)} from it" if loose else ""
        scene.say(f"{scene.put(who).name} parts with {counted(item, quantity)}{kept}.", who)


def wizard_spells_of(campaign: Campaign, who: Character) -> tuple[str, ...]:
    return tuple(each for each in who.book if library(campaign)[each].caster == "wizard")[:MOST_WRITTEN]


def as_written(campaign: Campaign, owner: Character, item: Item) -> Item:
    """A book that lists no spells is its owner's own, and leaves with theirs in it."""
    return item.but(spells=wizard_spells_of(campaign, owner)) if item.kind == "book" and not item.spells else item


def hand_over(scene: Scene, who: Character, to: Character, item: Item, quantity: int) -> list[Gem]:
    """It arrives unequipped, with any gems that are set in it. Gives those."""
    whole, who = quantity == item.quantity, without_item(who, item, quantity)
    item = given = as_written(scene.campaign, who, item)
    if not whole:
        who = replacing_item(who, find_item(who, item.id).but(handed_on=item.handed_on + quantity))
        given = item.but(id=scene.identity(), quantity=quantity, handed_on=-quantity, joined={})
    to, held = with_item(to, given.but(place="carried"))
    if held.id != given.id:
        joined = [*held.joined.items(), *([(item.id, quantity)] if whole else [])][-JOINED_KEPT:]
        to = replacing_item(to, held.but(handed_on=held.handed_on - quantity, joined=dict(joined)))
    gems = gems_in(who, item) if whole else []
    for gem in gems:
        to = to.but(gems=(*to.gems, gem.but(name=unused(gem.name, (g.name for g in to.gems)), set_in=held.name)))
    scene.put(who.but(gems=tuple(gem for gem in who.gems if gem not in gems)))
    scene.put(to)
    return gems


class GiveItem(_HeldItem):
    do: Literal["give_item"] = "give_item"
    label = "handing over"

    to: str
    quantity: Quantity | None = None

    def apply(self, scene: Scene) -> None:
        who, to = scene.find(self.who), scene.find(self.to)
        item = find_item(who, self.item)
        quantity = self.quantity or item.quantity
        if to is who:
            raise Refusal(f"{who.name} already has {item.name}.")
        gems = hand_over(scene, who, to, item, quantity)
        with_gems = f", with {listing(gem.name for gem in gems)} in it," if gems else ""
        scene.say(f"{who.name} hands {counted(item, quantity)}{with_gems} to {to.name}.", who, to)
