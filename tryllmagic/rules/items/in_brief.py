"""What a thing does, in a few words."""

from tryllmagic.rules.character.load import pounds
from tryllmagic.rules.effects.describing import in_brief
from tryllmagic.rules.effects.modifier_text import in_words
from tryllmagic.rules.engine.dice_text import dice_of
from tryllmagic.rules.items.coins import as_coins, coins_in_words
from tryllmagic.rules.items.prices import NO_PRICE, price_of, priced_as_plain
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.items import CHARGED, Item
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import count, listing, signed, with_sign


def worth(gold: float) -> str:
    return coins_in_words(as_coins(round(gold * 100))) if round(gold * 100) else ""


def price_told(item: Item) -> str:
    """Magic says so where it has none."""
    copper = round(price_of(item) * 100, 2)
    exact = f"{copper:g} cp" if copper < 10 and copper % 1 else worth(copper / 100)  # an arrow costs 2.5 cp
    return exact or NO_PRICE * (is_magical(item) or priced_as_plain(item))


def price_each(item: Item) -> str:
    told = price_told(item)
    return told + " each" * (item.quantity > 1 and told not in ("", NO_PRICE))


def _powers(item: Item) -> str:
    """Several are named. One alone says what it does, unless it is a spell."""
    if len(item.powers) == 1 and (power := item.powers[0]).does and not power.spell:
        return in_brief(power.does, power.level or 1) or power.name
    return ", ".join(dict.fromkeys(each.name for each in item.powers))


def gist_of(item: Item) -> str:
    if item.kind != "goods" or not item.base:
        return ""
    from tryllmagic.rules.items.catalogue import gist  # late

    return gist(item.base)


def does(campaign: Campaign, item: Item) -> str:
    """Failing any figures of its own, the catalogue's and the first line of its notes."""
    parts = []
    for use in item.weapon[:1]:
        parts.append(f"{dice_of(use.damage).plus(item.plus)} / {dice_of(use.damage_large).plus(item.plus)}")
    if item.armour is not None:
        parts.append(f"AC {signed(item.armour - item.plus)}")
    elif item.kind == "shield":
        parts.append(f"{with_sign(1 + item.plus)} AC")
    parts.append(
        ", ".join(in_words(each.but(amount=each.amount + item.plus * each.adds_plus)) for each in item.modifiers)
    )
    parts.append(_powers(item))
    spells = [spell.name for each in item.spells if (spell := library(campaign).by_id.get(each))]
    parts.append(", ".join(spells) if len(spells) < 5 else listing(spells, 4))
    plain = [] if any(parts) else [gist_of(item), item.notes.strip().partition("\n")[0]]
    return " · ".join(filter(None, parts + plain))


def with_charges(campaign: Campaign, item: Item) -> str:
    charges = "" if item.charges is None else count(item.charges, "charge")
    return " · ".join(filter(None, [charges, does(campaign, item)]))


def in_full(campaign: Campaign, item: Item) -> str:
    each = " each" * (item.quantity > 1)
    facts = [
        with_charges(campaign, item.but(notes="")),
        f"at level {item.level}" if item.level else "",
        pounds(item.weight) + each if item.weight else "",
        price_each(item),
    ]
    name = item.name if item.identified else f"{item.name}, in truth {item.true_name}"
    return "\n".join(filter(None, [" · ".join(filter(None, [name, *facts])) + ".", item.notes.strip()]))


def is_to_use(item: Item) -> bool:
    return bool(verb_for(item)) or item.kind in CHARGED


def is_magical(item: Item) -> bool:
    return is_to_use(item) or bool(item.plus or item.modifiers or item.spells or item.kind == "ring")


def verb_for(item: Item) -> str:
    """Nothing, for what has no use of its own."""
    usable = item.powers or item.charges is not None or item.kind == "potion" or (item.spells and item.kind != "book")
    return {"potion": "Drink", "scroll": "Read"}.get(item.kind, "Use") if usable else ""
