"""Treasure as a module words it: "The chest holds 2,400 sp and 3 gems worth 50 gp each."

The prose is put into the shape of a list of gear, which is then read as any other.
"""

import re
from functools import partial

from tryllmagic.rules.engine.dice_text import DiceSum, read_dice
from tryllmagic.rules.items.coins import in_gold
from tryllmagic.rules.items.gear_line import GearLine, read_thing
from tryllmagic.rules.items.gear_lists import read_gear
from tryllmagic.rules.items.purse import read_coins
from tryllmagic.rules.items.treasure_types import Roller, names_a_type, with_types_rolled
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.plurals import singular
from tryllmagic.rules.words import NUMBERS, capital

EXAMPLE = "2,400 sp, 3 gems worth 50 gp, potion of healing"

_NUMBER = "|".join(NUMBERS)
_SOME = rf"(?:\+?\d|(?:an?|some|{_NUMBER}) )"
_COIN = r"(?:[pgesc]\.?p\b\.?|(?:platinum|gold|electrum|silver|copper) (?:piece|coin)s?)"
_SUM = rf"\d[\d,]{{0,12}}(?:\.\d\d?)?[ -]?{_COIN}"
_VERB = r"(?:is|are|lies?|holds?|contains?|includes?|conceals?|hides?|consists? of|ha(?:s|ve)|finds?)"
_PART = r"(?:^|(?<=[,;] )|(?<=[,;] and ))"  # where a thing of the list begins
_WORDS = r"[a-z'’ -]{1,100}?"
_PLACE = r"(?:inside|under|beneath|behind|within|hidden)"
_FLAGS = re.IGNORECASE | re.MULTILINE
# In this order.
_REWORDINGS = {
    r"(?<=[a-z\d,])\n(?=(?-i:[pgesc]p\b(?!:| \d)|worth|each|of|and)\b)": " ",  # a line that a PDF broke
    r"(?-i:(?<=[\w)])(?<!\bvs)(?<!\b[A-Z][a-z])\. (?=[A-Z]))": "\n",
    r"\b(?:(?:that|which) )?(?:(?:is|are) )?(?:worth|valued at)(?: about| some)? (?=\d|a total)": "worth ",
    rf"\beach worth ({_SUM})": r"worth \1 each",
    rf"\bworth a total of ({_SUM})": r"worth \1 in all",
    rf",? (?:and|(?:that|which) (?:holds?|contains?)) (?={_SOME})(?![^()\n]{{0,200}}\))": ", ",
    # What leads up to the treasure, and sentences that name none:
    rf"{_PART}{_PLACE} (?:(?!{_VERB} )[a-z' ]){{1,60}}, ": "",
    rf"{_PART}{_WORDS}(?<!that)(?<!which) {_VERB}:? (?={_SOME})": "",
    rf"^(?:it|the {_WORDS}) (?:hold|contain|include)s?:? ": "",
    rf"^(?:it|they|there|(?:the|this|these) {_WORDS}) (?:is|are) [^\d\n,]{{0,200}}$": "",
    rf"(?<![\d,.])\b(\d{{1,6}}|an?|{_NUMBER}) ({_SUM}) (?!each)([a-z][a-z ]{{1,60}})": r"\1 \3 worth \2",
}
_TIMES = r"(?: ?[x×*] ?(\d{1,3},\d{3}|\d{1,6}))?"
_DICE = re.compile(rf"{_PART}(\d{{0,3}}d\d{{1,4}}(?: ?[+-] ?\d{{1,4}})?){_TIMES}(?= ?[a-z])", _FLAGS)
_OF_WHAT = r"(?: value)?(?: each| apiece)?(?P<all> in all| (?:in )?total| altogether)?"
_WORTH = re.compile(rf"(?i),? (?:\(?worth |\()(?P<sum>{_SUM}){_OF_WHAT}\)?")
_ARTICLE = re.compile(r"(?i)^(?:an?|the|some) (?=\w)")


def _as_a_list(text: str) -> str:
    for pattern, words in _REWORDINGS.items():
        text = re.sub(pattern, words, text, flags=_FLAGS)
    return text


def _result(found: re.Match[str], roll: Roller) -> str:
    dice = read_dice(found[1])
    return str(max(0, roll(dice)) * int((found[2] or "1").replace(",", ""))) if dice else found[0]


def _average(dice: DiceSum) -> int:
    return (dice.least + dice.most + 1) // 2


def _valued(campaign: Campaign, line: GearLine) -> GearLine:
    """In a module, "3 gems worth 50 gp" are worth that each, unless it says "in all"."""
    found = _WORTH.search(line.typed) if line.name and line.value is None else None
    coins = read_coins(found["sum"].replace("-", " ")) if found else None
    if not found or not coins:
        return line
    bare = read_thing(campaign, line.typed.replace(found[0], "", 1))[0]
    value = round(in_gold(coins) / (bare.quantity if found["all"] else 1), 2)
    return bare._replace(typed=line.typed, value=value) if bare.name and bare.quantity == line.quantity else line


def _as_one(line: GearLine) -> GearLine:
    """A lot is shared out, so it is named as each of it is."""
    name = capital(_ARTICLE.sub("", line.name))
    return line._replace(
        name=" ".join(singular(name).split()) if line.quantity > 1 and not line.row else name, place=None
    )


def has_dice(text: str) -> bool:
    return names_a_type(text) or any(read_dice(found[1]) for found in _DICE.finditer(_as_a_list(text)))


def as_rolled(text: str, roll: Roller) -> str:
    """The DM's own words, with results in the place of dice and treasure types."""
    left, done = with_types_rolled(text, roll), ""
    for found in _DICE.finditer(_as_a_list(left)):
        before, dice, after = left.partition(found[0])
        if dice:
            done, left = done + before + _result(found, roll), after
    return done + left


def read_hoard(campaign: Campaign, text: str, roll: Roller | None = None) -> list[GearLine]:
    """With no `roll`, dice give their average. Raises a Refusal for a list that is too long."""
    listed = _DICE.sub(partial(_result, roll=roll or _average), _as_a_list(with_types_rolled(text, roll)))
    lines = (line for line in read_gear(campaign, listed) if not line.typed.startswith("0 "))
    return [_as_one(_valued(campaign, line)) for line in lines]
