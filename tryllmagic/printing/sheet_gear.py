"""A sheet's things, load and purse."""

from tryllmagic.printing import stat_block
from tryllmagic.printing.density import Density
from tryllmagic.printing.page_flow import Strip, gap, led, paragraph, side_by_side
from tryllmagic.printing.shapes import HAIRLINE, Stroke
from tryllmagic.printing.sheet_combat import used_up_by
from tryllmagic.printing.tick_boxes import counter, span_of
from tryllmagic.rules.character.attacks import attacks
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.load import load
from tryllmagic.rules.items.catalogue import listed
from tryllmagic.rules.items.purse import coins_in_words
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item, Power
from tryllmagic.rules.words import capital, count

_USED_UP = ("potion", "ammunition")


def power_in_words(power: Power) -> str:
    """All but its name and its daily uses."""
    facts = {
        f"level {power.level}": power.level,
        f"{power.damage} damage": power.damage,
        f"heals {power.heal}": power.heal,
        f"save {power.on_save}": power.on_save != "none",
        count(power.charges, "charge"): power.charges,
        power.note: power.note,
    }
    return ", ".join(words for words, holds in facts.items() if holds)


def _power_of_item(power: Power) -> str:
    told = ", ".join(filter(None, [power_in_words(power), f"{power.daily} a day" * bool(power.daily)]))
    if not power.spell and (power.heal or power.damage):
        return capital(told)  # the dice say more than such a power's name
    return f"{power.name} ({told})" if told else power.name


def _about(campaign: Campaign, item: Item, set_in: Density) -> str:
    """A crowded sheet leaves out the catalogue's own notes, and never the owner's."""
    row = listed(item.base)
    notes = item.notes if set_in.air or not row or row.item.notes != item.notes else ""
    spells = stat_block.written_in(campaign, item)
    powers = "; ".join(map(_power_of_item, item.powers))
    return " ".join(f"{part.rstrip('.')}." for part in (spells, powers, notes.strip()) if part)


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
        room = min(0.6 * width, span_of(max(5, number), set_in.tick) + 0.1)
        boxes, beside = counter(number, number, room, set_in.tick, 3), words(width - room - 6)
        under = paragraph(about, width, set_in.quiet) if len(beside) > max(2, len(boxes)) else []
        beside = paragraph(name, width - room - 6, set_in.text) if under else beside
        strips = [strips[0], side_by_side([(0, beside), (width - room, boxes)]), *under]
    return [*strips, Strip(set_in.air + 1.2, [Stroke(0, set_in.air + 1.2, width, weight=0.3, colour=HAIRLINE)])]


def gear(campaign: Campaign, who: Character, width: float, set_in: Density) -> list[Strip]:
    if is_monster(who) and not (who.items or any(who.money.values()) or who.equipment.strip()):
        return []
    shot = {stock.id for each in attacks(campaign, who) if (stock := used_up_by(each))}  # their boxes are by the attack
    plain: dict[str, list[str]] = {"equipped": [], "carried": [], "stored": []}
    entries = []
    for item in who.items:
        name, about = stat_block.item_title(item), _about(campaign, item, set_in)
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
