"""Spoils pass from the defeated, and from hoards, to those who take them."""

from collections import Counter
from collections.abc import Sequence

from tryllmagic.rules.afterwards.reckoning import hoards
from tryllmagic.rules.afterwards.spoils import UNLISTED, Holding, Lot, is_own_book
from tryllmagic.rules.character.inventory import replacing_item, resetting_gems, with_item, without_gem
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.items.changes import hand_over, plain_name
from tryllmagic.rules.items.coins import COPPER, coins_in_words
from tryllmagic.rules.items.in_brief import is_magical
from tryllmagic.rules.items.purse import gaining
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import Coin, Hoard, Item
from tryllmagic.rules.words import listing, times, unused


def would_be_disguised(item: Item) -> bool:
    """A book is read as soon as it is opened."""
    return item.identified and is_magical(item) and item.kind != "book"


class Taking:
    """With `unidentified`, magic arrives under a plain name."""

    def __init__(self, scene: Scene, unidentified: bool) -> None:
        self.scene, self._unidentified = scene, unidentified
        self.bookless: list[str] = []
        self.hoards = {each.name: each for each in hoards(scene.campaign)}  # what is still in each
        self._gone = Counter[tuple[str, int]]()  # of each holding of each lot
        self._things: dict[str, Counter[str]] = {}
        self._coins: dict[str, Counter[Coin]] = {}
        self._odd_ones = Counter[str]()  # the worth of what each has had beyond an even share

    def _left(self, lot: Lot) -> int:
        return sum(each.quantity - self._gone[lot.key, at] for at, each in enumerate(lot.holdings))

    def share(self, lot: Lot, among: Sequence[Character], quantity: int | None) -> None:
        """Nothing is lost: what does not divide goes to those who have had least over."""
        left = self._left(lot)
        if not left or (quantity or 0) > left:
            raise Refusal(f"Of {lot.name}, {left or 'none'} {'is' if left < 2 else 'are'} left to take.")
        each, odd = divmod(quantity or left, len(among))
        lucky = {who.id for who in sorted(among, key=lambda who: self._odd_ones[who.id])[:odd]}
        for who in among:
            self._odd_ones[who.id] += (who.id in lucky) * max(1, round(lot.value * COPPER["gp"]))
            self._give(lot, who.id, each + (who.id in lucky))

    def _give(self, lot: Lot, to: str, wanted: int) -> None:
        for at, held in enumerate(lot.holdings):
            if number := min(wanted, held.quantity - self._gone[lot.key, at]):
                if held.owner == to:
                    raise Refusal(f"{self.scene.find(to).name} already has {lot.name}.")
                self._things.setdefault(to, Counter())
                if lot.hoard:
                    self._lift(lot, self.hoards[lot.hoard.name], self.scene.find(to), number)
                else:
                    self._move(lot, held, self.scene.find(held.owner), self.scene.find(to), number)
                self._gone[lot.key, at] += number
                wanted -= number

    def _lift(self, lot: Lot, hoard: Hoard, to: Character, number: int) -> None:
        if coin := lot.coin:
            self.hoards[hoard.name] = hoard.but(money=gaining(hoard.money, {coin: -number}))
            self._pay(to, coin, number)
            return
        item = next(each for each in hoard.items if each.id == lot.key)
        rest = [item.but(quantity=item.quantity - number)] if number < item.quantity else []
        at = hoard.items.index(item)
        self.hoards[hoard.name] = hoard.but(items=(*hoard.items[:at], *rest, *hoard.items[at + 1 :]))
        to, held = with_item(to, self._as_it_arrives(item).but(id=self.scene.identity(), quantity=number))
        self._things[self.scene.put(to).id][held.name] += number

    def _pay(self, to: Character, coin: Coin, number: int) -> None:
        self.scene.put(to.but(money=gaining(to.money, {coin: number})))
        self._coins.setdefault(to.id, Counter())[coin] += number

    def _as_it_arrives(self, item: Item) -> Item:
        disguised = self._unidentified and would_be_disguised(item)
        return item.but(true_name=item.name, name=plain_name(item)) if disguised else item

    def _move(self, lot: Lot, held: Holding, owner: Character, to: Character, number: int) -> None:
        scene, thing, name = self.scene, held.thing, lot.name
        if isinstance(thing, Item):
            name = self._move_item(thing, owner, to, number)
        elif isinstance(thing, Gem):
            scene.put(without_gem(owner, thing))
            scene.put(to.but(gems=(*to.gems, thing.but(name=unused(name, (gem.name for gem in to.gems))))))
        elif coin := lot.coin:
            scene.put(owner.but(money=gaining(owner.money, {coin: -number})))
            self._pay(to, coin, number)
            return
        else:
            scene.put(owner.but(equipment=""))
            scene.put(to.but(equipment=f"{to.equipment.rstrip()}\n{thing}".strip()))
        self._things[to.id][name] += number

    def _move_item(self, item: Item, owner: Character, to: Character, number: int) -> str:
        """Gives the name by which players know it."""
        scene = self.scene
        if item.id.startswith(UNLISTED):
            owner = owner.but(items=(*owner.items, item := item.but(id=scene.identity(), name=_free(item, owner))))
        item = next(each for each in owner.items if each.id == item.id)
        if is_own_book(item):
            self.bookless.append(owner.id)
        if (plain := self._as_it_arrives(item)) is not item:
            known, item = item, plain.but(name=_free(plain, owner))
            owner = resetting_gems(replacing_item(owner, item), known, item.name)
        for gem in hand_over(scene, owner, to, item, number):
            self._things[to.id][gem.name] += 1
        return item.name

    def tell(self) -> None:
        """A line for each taker, which names no foe, so that players may read it."""
        for taker, things in self._things.items():
            who = self.scene.find(taker)
            words = [times(name, number) for name, number in things.items()]
            words += [coins_in_words(self._coins[taker])] if taker in self._coins else []
            self.scene.say(f"{who.name} takes {listing(words, 30)}.", who)


def _free(item: Item, owner: Character) -> str:
    return unused(item.name, (each.name for each in owner.items if each.id != item.id))
