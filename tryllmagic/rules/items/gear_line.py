"""One thing as it stands on a character sheet: "2 daggers +1 (silver)". What is not understood stays in its name."""

import re
from typing import NamedTuple

from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.items.catalogue import in_feet, kind_by_name, meant
from tryllmagic.rules.items.changes import AddItem, split_plus, with_plus
from tryllmagic.rules.items.coins import in_gold
from tryllmagic.rules.items.purse import Earn, read_coins
from tryllmagic.rules.items.written_spells import spells_among
from tryllmagic.rules.model.base import MAX_NAME, MAX_TEXT, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import CHARGED, MAX_CHARGES, MAX_GOLD, MAX_QUANTITY, Coin, Item, ItemKind, Place
from tryllmagic.rules.words import NUMBERS, capital

LONGEST = 2000  # anything longer is prose
PLACES: dict[str, Place] = {
    **dict.fromkeys(("worn", "wearing", "equipped", "wielded", "in hand"), "equipped"),
    **dict.fromkeys(("carried", "carrying", "spare", "backup"), "carried"),
    **dict.fromkeys(("stored", "at home", "left at home", "not carried"), "stored"),
}
MATERIAL = r"silver(?:ed)?|iron|steel|bronze|wood(?:en)?|oak(?:en)?|elven|dwarven|ornate|fine|magic(?:al)?|old|rusty"
# By itself each is a catalogue row, but "3 hides", "a silver chain" and "cup and plate" are not.
TWO_MEANINGS = re.compile(r"(?i)(?:chain|plate|scale|hide|leather|splint|pick|bolt|needle)s?")

_COUNT = r"[1-9]\d{0,2},\d{3}|[1-9]\d{0,5}"
_MEASURE = r"(?:ft|feet|foot|yards?|yds?|inch(?:es)?|lbs?|pounds?|oz|days?|gallons?|handed|man|person|hundred|dozen)\b"
_BEFORE = re.compile(
    rf"(?i)^(?:\(?[x×] ?({_COUNT})\)? |\(({_COUNT})\) ?|({_COUNT}) ?(?:[x×*] |×|[-–] )"
    rf"|(?:an? )?({_COUNT}|{'|'.join(NUMBERS)}) (?!{_MEASURE}))"
)
_AFTER = re.compile(
    rf"(?i)[(\[](?:[x×] ?|qty:? ?)?({_COUNT})(?: ?[x×]| flasks?| vials?| sheets?| weeks?| left)?[)\]]"
    rf"|(?:(?<= )[x*]|×) ?({_COUNT})(?=$| [(\[+])|(?::| [-–—=]) ({_COUNT})$"
)
_BARE_AFTER = re.compile(rf"[ -]({_COUNT})$")
_CHARGES = re.compile(
    r"(?i)(?:with |w/ ?)?[(\[]?\b(?:(\d{1,4})(?:(?:/| of )\d+)? "
    r"?(?:charges?|chgs?|ch)\b\.?(?: left| remaining)?|charges:? (\d{1,4}))"
    r"[)\]]?(?=$| [(\[])"
)
_PLACE = re.compile(rf"(?i)[(\[]({'|'.join(PLACES)})[)\]]|(?:,| [-–—]) ({'|'.join(PLACES)})$")
_SUM = r"[\d,.]{1,14} ?[pgesc]p"
_EACH = r"(?: each| ea\.?| apiece)?"
_POUNDS = r"\d{1,5}(?:\.\d{1,3})? ?(?:lbs?\.?|pounds?)"
_WEIGHT = re.compile(rf"(?i)[(\[]({_POUNDS}{_EACH})[)\]]|(?:[,:]| [-–—]) ({_POUNDS}{_EACH})$")
_VALUE = re.compile(rf"(?i)[(\[](?:worth |value:? )?({_SUM}{_EACH})[)\]]|(?:worth | )({_SUM}{_EACH})$|^({_SUM}) ")
_ASIDE = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\]|(?::| [-–—]) .*|\b\d+d\d.*|[,/] ?\+\d.*)")
_WRITTEN = re.compile(r"(?i)(?:an? )?(scroll|spell ?book)s? ?(?:of |with |: ?|[-–—] |\()(.+?)\)?|(.+) (scroll)s?")
_MOST_SCROLLS = 20


class GearLine(NamedTuple):
    """One thing, sum of money or heading, as it was understood. What is None is as in the catalogue."""

    typed: str
    name: str = ""  # none for money or a heading
    row: Item | None = None  # of the catalogue
    quantity: int = 1
    plus: int | None = None
    charges: int | None = None
    spells: tuple[str, ...] = ()
    place: Place | None = None
    kind: ItemKind | None = None
    weight: float | None = None
    value: float | None = None
    notes: str = ""
    coins: dict[Coin, int] | None = None

    @property
    def is_heading(self) -> bool:
        return not self.name and self.coins is None

    @property
    def facts(self) -> dict[str, object]:
        fields = ("name", "quantity", "plus", "charges", "spells", "place", "kind", "weight", "value")
        facts = {field: value for field in fields if (value := getattr(self, field)) not in (None, ())}
        notes = "\n".join(filter(None, [self.notes, self.row.notes if self.row else ""]))
        return facts | {"notes": notes[:MAX_TEXT]}

    @property
    def item(self) -> Item:
        """What it would be, but for its id and any charges that are to be rolled."""
        return (self.row or Item(id="", name=self.name)).but(**self.facts)

    def action(self, who: Character) -> Action:
        if self.coins is not None:
            return Earn(who=who.id, money=self.coins)
        return AddItem.model_validate({"who": who.id, "base": self.row.base if self.row else ""} | self.facts)

    def as_row(self, row: Item) -> "GearLine":
        """With what the user picked in place of the name typed."""
        return self._replace(name=with_plus(row.name, self.plus or 0), row=row, kind=None)

    def noting(self, words: str) -> "GearLine":
        return self._replace(notes="; ".join(filter(None, [self.notes, words])))

    def measuring(self, field: str, amount: float, each: bool) -> "GearLine | None":
        """With a weight or a value. None where it might be that of one or that of all."""
        listed = getattr(self.row, field) if self.row else None
        if amount > (MAX_GOLD if field == "value" else MAX_QUANTITY):
            return None
        if each or self.quantity == 1:
            return self._replace(weight=amount) if field == "weight" else self._replace(value=amount)
        return self if listed is not None and amount in (listed, round(listed * self.quantity, 4)) else None


def plain_line(typed: str) -> GearLine:
    return GearLine(typed, capital(typed)[:MAX_NAME].strip(), notes=typed if len(typed) > MAX_NAME else "")


def _taken(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """The text without what matches, and what that said."""
    found = pattern.search(text)
    rest = " ".join(pattern.sub(" ", text, 1).split()).rstrip(" ,:-–—") if found else ""
    return (rest, next(filter(None, found.groups()))) if found and any(map(str.isalpha, rest)) else (text, "")


def _row(name: str) -> Item | None:
    found = meant(name)
    return found.item if found else None


def _counted(text: str) -> tuple[str, int]:
    if _row(split_plus(text)[0]):  # as in "two handed sword" and "rope (50)"
        pair = fold(text).removeprefix("a ").startswith("pair of ") and not re.search(
            "(?i)boot|bracer|gaunt|cramp", text
        )
        return text, 1 + pair
    rest, number = _taken(_BEFORE, text)
    rest, number = (rest, number) if number else _taken(_AFTER, text)
    if not number and (after := _taken(_BARE_AFTER, text))[1] and _row(split_plus(after[0])[0]):
        rest, number = after
    return rest, (NUMBERS.get(fold(number)) or int(number.replace(",", ""))) if number else 1


def _named(line: GearLine, text: str) -> GearLine:
    bare, plus = split_plus(text)
    line = line._replace(name=capital(text), plus=plus)
    if TWO_MEANINGS.fullmatch(bare) and (row := _row(bare)) and row.kind == "armour" and bare.endswith(("s", "S")):
        return line
    if row := _row(bare):
        return line.as_row(row)
    length = re.search(r"\b([1-9]\d{0,2}[05]0|[1-9]00) ft", in_feet(bare))
    if length and (row := _row(in_feet(bare).replace(length[0], "50 ft"))):
        return line.as_row(row)._replace(quantity=min(MAX_QUANTITY, line.quantity * int(length[1]) // 50))
    core = split_plus(_ASIDE.sub("", text))[0]
    unadorned = re.sub(rf"(?i)^(?:an? )?(?:{MATERIAL}) |, (?:{MATERIAL})$", "", core)
    row = _row(core) or (None if TWO_MEANINGS.fullmatch(unadorned) else _row(unadorned))
    if row and "(" in row.name and re.search(r"\d", text):  # some other amount than the catalogue's
        row = None
    return line._replace(row=row, kind=None if row else kind_by_name(core))


def _with_spells(campaign: Campaign, line: GearLine, text: str) -> list[GearLine]:
    written = _WRITTEN.fullmatch(text)
    if written is None or not (row := _row(written[1] or written[4])):
        return [line]
    spells, unknown = spells_among(campaign, written[2] or written[3])
    line = line._replace(row=row, kind=None, spells=spells, name=line.name if unknown else row.name)
    if not spells or not 1 < line.quantity <= _MOST_SCROLLS:
        return [line]
    # Each loses its spells by itself, so they are no stack.
    shares = [(spell,) for spell in spells] if len(spells) == line.quantity else [spells] * line.quantity
    return [line._replace(quantity=1, spells=share) for share in shares]


def amount_in(words: str) -> tuple[str, float, bool] | None:
    """For "2 lb" or "50 gp each": weight or value, how much, and whether it says "each"."""
    figure = re.sub(rf"(?i){_EACH}$", "", words, count=1)
    if re.fullmatch(_POUNDS, figure, re.IGNORECASE):
        return "weight", float(re.split(r"(?i) ?[lp]", figure)[0]), figure != words
    coins = read_coins(figure)
    return None if coins is None else ("value", in_gold(coins), figure != words)


def read_thing(campaign: Campaign, typed: str, measures: bool = True) -> list[GearLine]:
    if (coins := read_coins(typed)) is not None:
        return [GearLine(typed, coins=coins)]
    if len(typed) > LONGEST:
        return [plain_line(typed)]
    text, place = _taken(_PLACE, typed)
    text, weight = _taken(_WEIGHT, text) if measures else (text, "")
    text, value = _taken(_VALUE, text) if measures else (text, "")
    text, charges = _taken(_CHARGES, text)
    uncounted, quantity = _counted(text)
    line = _named(GearLine(typed, quantity=quantity, place=PLACES.get(fold(place))), uncounted)
    if charges:
        line = line._replace(charges=int(charges))
    elif (line.row.kind if line.row else line.kind) in CHARGED and re.search(rf"[(\[ ]{quantity}[)\]]?$", text):
        # On paper, "wand of fire (12)" is one wand.
        line = line._replace(quantity=1, charges=quantity) if uncounted != text and quantity <= MAX_CHARGES else line
    for words in filter(None, (weight, value)):
        amount = amount_in(words)
        if not (measured := amount and line.measuring(*amount)):
            return read_thing(campaign, typed, measures=False)
        line = measured
    lines = [line] if _row(uncounted) else _with_spells(campaign, line, uncounted)
    return [
        each._replace(name=each.name[:MAX_NAME].strip(), notes=typed) if each.name[MAX_NAME:] else each
        for each in lines
    ]
