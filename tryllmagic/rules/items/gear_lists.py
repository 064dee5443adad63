"""A list of gear as it stands on paper: "dagger +1, 6 darts, 212 gp"."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Personal, Scene
from tryllmagic.rules.items.catalogue import meant
from tryllmagic.rules.items.changes import AddItem, split_plus, with_plus
from tryllmagic.rules.items.purse import Earn, read_coins
from tryllmagic.rules.model.base import MAX_NAME, Text
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import MAX_QUANTITY, Coin, Item
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import capital, listing

MOST_LINES = 500
_NUMBERS = dict(enumerate("one two three four five six seven eight nine ten eleven twelve".split(), 1))  # noqa: SIM905
_BULLET = re.compile(r"^\s*(?:[-*•·]\s+|\d+[.)]\s+|and\s+)", re.IGNORECASE)
_BEFORE = re.compile(
    rf"^(\d{{1,6}}|{'|'.join(_NUMBERS.values())})\s*[x×]?\s+(?!(?:ft|feet|foot|lbs?)\b)", re.IGNORECASE
)
_AFTER = re.compile(r"\s*(?:\(?(?<![a-z])[x×]\s?(\d{1,6})\)?|\((\d{1,6})\))$", re.IGNORECASE)
_CHARGES = re.compile(r"[\s,]*(?:with )?\(?(\d{1,4}) charges?(?: left)?\)?$", re.IGNORECASE)
_WORN = re.compile(r"\s*\((?:worn|equipped|wielded|in hand)\)$", re.IGNORECASE)
_SCROLL = re.compile(r"(scroll|spell ?book)\s*(?:of |:|\()\s*(.+?)\)?", re.IGNORECASE)
# A comma parts things, except inside brackets or a number.
_PARTS = re.compile(r"(?:\([^()]*\)|\d,(?=\d{3})|[^,;\t])+")
_WIELDED = ("weapon", "armour", "shield", "ring", "worn")


class GearLine(NamedTuple):
    """One thing or sum of money, as it was understood."""

    typed: str
    name: str = ""
    row: Item | None = None  # of the catalogue
    quantity: int = 1
    plus: int | None = None
    charges: int | None = None
    spells: tuple[str, ...] = ()
    worn: bool = False
    coins: dict[Coin, int] | None = None

    def action(self, who: Character, equip: bool) -> Action:
        if self.coins is not None:
            return Earn(who=who.id, money=self.coins)
        given: dict[str, object] = {"plus": self.plus, "charges": self.charges, "spells": self.spells or None}
        given |= {"notes": self.typed} if len(self.typed) > MAX_NAME else {}
        return AddItem.model_validate(
            {"who": who.id, "name": self.name, "base": self.row.base if self.row else "", "quantity": self.quantity}
            | {"equipped": self.worn or (equip and self.row is not None and self.row.kind in _WIELDED)}
            | {field: value for field, value in given.items() if value is not None}
        )


def _taken(pattern: re.Pattern[str], text: str) -> tuple[str, str | None]:
    found = pattern.search(text)
    if found is None or not (rest := pattern.sub("", text, 1).strip()):
        return text, None
    return rest, next((each for each in found.groups() if each), "")


def _line(campaign: Campaign, typed: str) -> GearLine:
    if coins := read_coins(typed):
        return GearLine(typed, coins=coins)
    text, worn = _taken(_WORN, typed)
    text, charges = _taken(_CHARGES, text)
    number = None
    if not meant(text):
        text, number = _taken(_BEFORE, text)
        text, number = (text, number) if number else _taken(_AFTER, text)
    words = {word: at for at, word in _NUMBERS.items()}
    quantity = min(MAX_QUANTITY, max(1, words.get(number.lower()) or int(number))) if number else 1
    bare, plus = split_plus(text)
    row, spells = meant(bare), tuple[str, ...]()
    name = with_plus(row.item.name, plus or 0) if row else capital(text)[:MAX_NAME]
    if row is None and (written := _SCROLL.fullmatch(bare)):
        titles = [each for each in re.split(r",| and ", written[2]) if each.strip()]
        found = [library(campaign).named("wizard", each) or library(campaign).named("priest", each) for each in titles]
        row, spells = meant(written[1]), tuple(spell.id for spell in found if spell)
    elif row is None and (aside := re.fullmatch(r"(.+?)\s*\([^()]*\)", bare)):
        row = meant(aside[1])
    return GearLine(
        typed, name, row and row.item, quantity, plus, int(charges) if charges else None, spells, worn is not None
    )


def _parts(line: str) -> Iterator[str]:
    parts = [part for each in _PARTS.findall(line) if (part := _BULLET.sub("", each).strip().removesuffix("."))]
    while parts:
        # A comma may be part of a name, as in "Lantern, hooded", or come before a plus or the charges.
        both = ", ".join(parts[:2])
        bare = _AFTER.sub("", _BEFORE.sub("", both))
        joined = parts[1:] and (meant(bare) or _CHARGES.fullmatch(parts[1]) or not split_plus(parts[1])[0])
        yield both if joined else parts[0]
        parts = parts[2 if joined else 1 :]


def read_gear(campaign: Campaign, text: str) -> list[GearLine]:
    """What is not in the catalogue is a plain item under the name given."""
    found: list[GearLine] = []
    for line in text.splitlines():
        printable = "".join(letter for letter in line if letter.isprintable() or letter.isspace())
        for part in _parts(printable) if not line.rstrip().endswith(":") else ():
            if len(found) == MOST_LINES:
                raise Refusal(f"A list holds {MOST_LINES} things at most.")
            found += [_line(campaign, " ".join(part.split()))] if any(map(str.isalnum, part)) else []
    return found


class AddGear(Personal):
    """From a list, or else from the equipment text, which it then replaces."""

    do: Literal["add_gear"] = "add_gear"
    label = "gear"

    text: Text | None = None
    equip: bool = True  # weapons, armour and what is worn

    def apply(self, scene: Scene) -> None:
        who, told = scene.find(self.who), len(scene.entries)
        lines = read_gear(scene.campaign, who.equipment if self.text is None else self.text)
        if not lines:
            raise Refusal("List some things, such as: dagger +1, 6 darts, 212 gp.")
        for line in lines:
            # The first suit of armour and the first shield are the ones in use.
            taken = {item.kind for item in scene.find(who.id).items if item.equipped} & {"armour", "shield"}
            line.action(who, self.equip and not (line.row and line.row.kind in taken)).apply(scene)
        del scene.entries[told:]
        if self.text is None:
            scene.put(scene.find(who.id).but(equipment=""))
            scene.say(f"{who.name}'s equipment is turned into items. It read: {who.equipment.strip()}", who)
        else:
            scene.say(f"{who.name} gains {listing((line.typed for line in lines), 30)}.", who)
