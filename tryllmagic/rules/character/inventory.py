"""Finding, stacking and taking out what someone owns."""

from collections.abc import Callable
from itertools import chain

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import HANDLING, KNOWN_BY_SIGHT, MAX_ITEMS, MAX_QUANTITY, Item
from tryllmagic.rules.words import times, unused

OF_THE_STACK = {"id", "place", "quantity", *HANDLING}  # in which like things may differ
TOLD_BY_HANDLING = (*OF_THE_STACK, "name", "kind", "weight", "armour", "bulk", "weapon")


def find_item(who: Character, name: str) -> Item:
    """By id or name, or else by a true name."""
    named = (item for item in who.items if name == item.id or fold(name) == fold(item.name))
    truly = (item for item in who.items if item.true_name and fold(name) == fold(item.true_name))
    if item := next(chain(named, truly), None):
        return item
    raise Refusal(f"{who.name} has nothing called {name}.")


def alike(one: Item, other: Item) -> bool:
    """Things with charges or spells of their own never stack, nor does what is stored with what is at hand."""
    single = one.charges is not None or one.spells or not one.identified
    same = (value == getattr(other, field) for field, value in one if field not in (*OF_THE_STACK, "name"))
    together = (one.place == "stored") == (other.place == "stored")
    return together and not single and fold(one.name) == fold(other.name) and all(same)


def with_item(who: Character, item: Item) -> tuple[Character, Item]:
    """A new thing joins its like, or takes a name of its own. Also gives it as it is then held."""
    if stack := next((each for each in who.items if alike(each, item)), None):
        if stack.quantity + item.quantity > MAX_QUANTITY:
            raise Refusal(f"A stack holds {MAX_QUANTITY:,} at most.")
        place = "equipped" if item.equipped else stack.place
        item = stack.but(quantity=stack.quantity + item.quantity, place=place)
        return replacing_item(who, item), item
    if len(who.items) >= MAX_ITEMS:
        raise Refusal(f"Nobody owns more than {MAX_ITEMS:,} different things.")
    item = item.but(name=unused(item.name, (each.name for each in who.items)))
    return who.but(items=(*who.items, item)), item


def replacing_item(who: Character, item: Item) -> Character:
    if any(each.id != item.id and fold(each.name) == fold(item.name) for each in who.items):
        raise Refusal(f"{who.name} already has something called {item.name}.")
    return who.but(items=tuple(item if each.id == item.id else each for each in who.items))


def gems_in(who: Character, item: Item) -> list[Gem]:
    return [gem for gem in who.gems if fold(gem.set_in) == fold(item.name)]


def resetting_gems(who: Character, item: Item, set_in: str = "") -> Character:
    """Those that are set in an item follow it to a new name, or come loose."""
    held = gems_in(who, item)
    return who.but(gems=tuple(gem.but(set_in=set_in) if gem in held else gem for gem in who.gems))


def without_gem(who: Character, gem: Gem) -> Character:
    return who.but(gems=tuple(each for each in who.gems if each.id != gem.id))


def without_item(who: Character, item: Item, quantity: int) -> Character:
    if quantity > item.quantity:
        raise Refusal(f"{who.name} has only {counted(item)}.")
    if quantity < item.quantity:
        return replacing_item(who, item.but(quantity=item.quantity - quantity))
    return who.but(items=tuple(each for each in who.items if each.id != item.id))


def one_of(who: Character, item: Item, new_id: Callable[[], str]) -> tuple[Character, Item]:
    """Using one of a stack leaves the others as they were."""
    if item.quantity == 1:
        return who, item
    return with_item(without_item(who, item, 1), item.but(id=new_id(), quantity=1, handed_on=0, joined={}))


def without_spell(who: Character, scroll: Item, spell_id: str) -> Character:
    at = scroll.spells.index(spell_id)
    left = scroll.spells[:at] + scroll.spells[at + 1 :]
    blank = not left and not scroll.powers and scroll.name == "Scroll"  # a name of the user's own stays
    name = unused("Blank scroll", (each.name for each in who.items)) if blank else scroll.name
    return replacing_item(who, scroll.but(spells=left, name=name))


def counted(item: Item, quantity: int | None = None) -> str:
    return times(item.name, item.quantity if quantity is None else quantity)


def wears_the_unknown(who: Character) -> bool:
    """If so, what they need on a die might give its bonus away."""
    return any(item.equipped and not item.identified for item in who.items)


def as_players_know_it(item: Item) -> Item:
    """Of something unidentified, only what can be told by handling it."""
    if item.identified:
        return item
    plain = {field: getattr(item, field) for field in TOLD_BY_HANDLING}
    mundane = item.kind in KNOWN_BY_SIGHT
    return Item(**plain, base=item.base * mundane, wielded_as=item.wielded_as * mundane)
