"""The figures of Foundry's weapons and armour."""

import re
from fractions import Fraction

from tryllmagic.rules.engine.dice_text import dice_of_range, read_dice
from tryllmagic.rules.model.items import DICE_FORM, MAX_PLUS, Item, Use, WeaponUse
from tryllmagic.rules.model.modifiers import Modifier
from tryllmagic.storage.foundry.data import Data

_LAUNCHERS: tuple[Use, ...] = ("crossbow", "sling", "blowgun")
_AMMUNITION = re.compile(r"\b(?:arrow|bolt|quarrel|bullet)s?\b")


def damage_in(written: str, more: int = 0) -> str:
    """ "d6+1" or "2-7" as a sheet holds it. Empty for a formula, or anything else."""
    found = re.fullmatch(r"(\d\d?) ?[-–] ?(\d\d?)", written.strip())
    if found and int(found[1]) > int(found[2]):
        return ""
    dice = dice_of_range(int(found[1]), int(found[2])) if found else read_dice(written)
    text = str(dice.plus(more)) if dice else ""
    return text if re.fullmatch(DICE_FORM, text) else ""


def rate_in(system: Data) -> str:
    rate = Fraction(system["attack.perRound"].number or 1).limit_denominator(9)
    return str(rate) if 0 < rate <= 10 else "1"


def is_ammunition(item: Data) -> bool:
    said = {item.system[f"attributes.{key}"].word for key in ("type", "subtype")}
    named = item["type"].word == "weapon" and _AMMUNITION.search(item["name"].word)
    return "ammunition" in said or bool(named and "bow" not in item["name"].word)


def as_weapon(item: Item, system: Data) -> Item:
    """The catalogue knows each way of using it, and the file knows its own damage."""
    kind, more = system["attack.type"].word, system["damage.modifier"].whole(-99, 99)
    small = damage_in(system["damage.normal"].line, more)
    dice = {"damage": small, "damage_large": damage_in(system["damage.large"].line, more) or small}
    launcher: Use = next((use for use in _LAUNCHERS if use in item.name.lower()), "bow")
    use: Use = "thrown" if kind == "thrown" else launcher if kind == "ranged" else "melee"
    uses = item.weapon
    if uses and small and not uses[0].ammunition:
        uses = tuple(each.but(**dice) if each.damage == uses[0].damage else each for each in uses)
    elif not uses and small:
        ranges = [system[f"attack.range.{each}"].whole(0, 9999) for each in ("short", "medium", "long")]
        figures = {"speed": system["attack.speed"].whole(0, 99), "rate": rate_in(system), "use": use}
        uses = (
            WeaponUse.model_validate(dice | figures | {"ranges": ranges if all(ranges) and use != "melee" else ()}),
        )
    plus = system["attack.magicBonus"].whole(-MAX_PLUS, MAX_PLUS) or item.plus
    return item.but(kind=item.kind if item.base or not uses else "weapon", weapon=uses, plus=plus)


def as_protection(item: Item, system: Data) -> Item:
    kind, ac = system["protection.type"].word, system["protection.ac"]
    bonus = system["protection.modifier"].whole(-MAX_PLUS, MAX_PLUS)
    base = ac.whole(-10, 10, 10 if item.armour is None else item.armour)
    if kind == "shield" or (not kind and item.kind == "shield"):
        plus = min(MAX_PLUS, (ac.whole(0, 10) or 1) - 1 + bonus)
        return item.but(kind="shield", armour=None, plus=plus or item.plus)
    if kind in ("armor", "") and base < 10:
        # Some files have the plus of the name already in the armour class.
        counted = not bonus and item.armour is not None and base == item.armour - item.plus
        bulk = item.bulk if item.base or "leather" not in item.name.lower() else "leather"
        return item.but(kind="armour", armour=item.armour if counted else base, plus=bonus or item.plus, bulk=bulk)
    worn = item.but(kind="ring" if kind == "ring" else "worn" if item.kind == "goods" else item.kind)
    if kind == "warding" and base < 10:
        listed = next((each for each in item.modifiers if each.op == "="), Modifier(stat="ac", op="="))
        others = (each for each in item.modifiers if each is not listed)
        return worn.but(modifiers=(listed.but(amount=base - bonus), *others))
    if item.modifiers:
        return worn.but(plus=bonus or item.plus) if item.modifiers[0].adds_plus else worn
    group = f"{kind} of protection" if kind in ("ring", "cloak") else ""
    return worn.but(modifiers=(Modifier(stat="ac", amount=bonus, group=group),)) if bonus else worn
