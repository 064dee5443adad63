"""A sheet's things, load and purse."""

from tryllmagic.printing import stat_block
from tryllmagic.printing.layout.density import Density
from tryllmagic.printing.layout.page_flow import Strip, gap, led, paragraph, side_by_side
from tryllmagic.printing.layout.shapes import hairline
from tryllmagic.printing.layout.tick_boxes import counter, span_of
from tryllmagic.printing.sheet.combat import used_up_by
from tryllmagic.rules.character.attacks import attacks
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.load import load
from tryllmagic.rules.items.catalogue import listed
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.items.in_brief import gist_of
from tryllmagic.rules.items.uses import Use, uses_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.words import count

_USED_UP = ("potion", "ammunition")
_MOST_TOLD_WHEN_CROWDED = 6  # of one item's uses; more are only named


def _use_in_words(use: Use, alone: bool, does: bool) -> str:
    power = use.power
    price = [
        count(power.charges, "charge") * (power.charges > 1 or (power.charges > 0 and not alone)),
        f"{power.daily} a day" * bool(power.daily),
    ]
    facts = [*dict.fromkeys([use.brief * does, power.note]), ", ".join(filter(None, price))]
    told = "; ".join(filter(None, facts))
    if alone and use.item and (use.item.kind == "potion" or use.name.lower() in use.item.name.lower()):
        return told  # the item's name has said which
    return f"{use.name} ({told})" if told else use.name


def _about(campaign: Campaign, who: Character, item: Item, set_in: Density) -> str:
    """A crowded sheet leaves out the catalogue's own notes, and never the owner's."""
    row = listed(item.base)
    notes = item.notes if set_in.air or not row or row.item.notes != item.notes else ""
    spells = stat_block.written_in(campaign, item) if item.kind == "book" else ""
    every = uses_of(campaign, who, item)
    does = bool(set_in.air) or len(every) <= _MOST_TOLD_WHEN_CROWDED
    uses = ", ".join(_use_in_words(use, len(every) == 1, does) for use in every)
    return " ".join(
        f"{part.rstrip('.')}." for part in (spells, uses, gist_of(item) * bool(set_in.air), notes.strip()) if part
    )


def _to_count(item: Item) -> int:
    if item.charges is not None:
        return item.charges
    return len(item.spells) if item.kind == "scroll" else item.quantity * (item.kind in _USED_UP)


def _entry(name: str, about: str, number: int, width: float, set_in: Density) -> list[Strip]:
    """The boxes stand at the right. The words follow the name, or go beneath if the boxes are in the way."""

    def words(across: float) -> list[Strip]:
        return led(name, about, across, set_in.quiet, set_in.text) or paragraph(name, across, set_in.text)

    strips = [gap(set_in.air + 0.3), *words(width)]
    if number:
        room = min(0.6 * width, span_of(number + -number % 5, set_in.tick) + 0.1)
        boxes, beside = counter(number, number, room, set_in.tick, 3), words(width - room - 6)
        under = paragraph(about, width, set_in.quiet) if len(beside) > max(2, len(boxes)) else []
        beside = paragraph(name, width - room - 6, set_in.text) if under else beside
        strips = [strips[0], side_by_side([(0, beside), (width - room, boxes)]), *under]
    return [*strips, Strip(set_in.air + 1.2, [hairline(set_in.air + 1.2, width)])]


def gear(campaign: Campaign, who: Character, width: float, set_in: Density) -> list[Strip]:
    if is_monster(who) and not (who.items or any(who.money.values()) or who.equipment.strip()):
        return []
    shot = {stock.id for each in attacks(campaign, who) if (stock := used_up_by(each))}  # their boxes are by the attack
    plain: dict[str, list[str]] = {"equipped": [], "carried": [], "stored": []}
    entries = []
    for item in who.items:
        name, about = stat_block.item_title(item), _about(campaign, who, item, set_in)
        number = 0 if item.id in shot or item.place == "stored" else _to_count(item)
        if about or number:
            entries += _entry(
                name + {"equipped": ", in use", "stored": ", stored"}.get(item.place, ""), about, number, width, set_in
            )
        else:
            plain[item.place].append(name)
    strips = set_in.heading("Gear", width, str(load(campaign.rules, who))) + entries
    for lead, place in (("In use", "equipped"), ("Carried", "carried"), ("Stored", "stored")):
        strips += set_in.led(lead, "; ".join(plain[place]), width)
    if who.equipment.strip():
        strips += [gap(1 + set_in.air), *paragraph(who.equipment.strip(), width, set_in.text)]
    return strips + set_in.led("Purse", coins_in_words(who.money), width)
