"""Changes to figures, as people write them: "hit +1; saves +2 [against fear]; AC = 6; move x2; hp +1d8"."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple, get_args

from tryllmagic.rules.effects.amounts import Amount, amount_at
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.modifiers import ABILITIES, MOST_TYPED, SAVES, Changed, Modifier
from tryllmagic.rules.words import signed, with_sign

MOST_CHANGES = 20
EXAMPLE = "Write it like hit +1; saves +2 [against fear]; AC = 6; move x2; hp +1d8. Plus is better."

_EVERY: tuple[Changed, ...] = get_args(Changed)
_FIGURES: dict[str, Changed | Literal["hp"]] = {
    "to hit": "hit",
    "attack": "hit",
    "armour class": "ac",
    "armor class": "ac",
    "save": "saves",
    "saving throws": "saves",
    "movement": "move",
    "hp": "hp",
    "hit points": "hp",
    "temporary hp": "hp",
}
_FIGURES.update((each.replace("_", " "), each) for each in _EVERY)
_FIGURES.update((f"{each} save", each) for each in SAVES)
_FIGURES.update((each[:3], each) for each in ABILITIES)
_WORD = "|".join(sorted(_FIGURES, key=len, reverse=True))
_ONLY = re.compile(r"(.+?) ?(?:\[(.+)\]|\b((?:against|vs\.?|with|when|while|if|from|in) .+))")
_FIGURE_FIRST = re.compile(rf"(?P<word>{_WORD}) ?(?P<op>[=x*×]|(?=[-+−])|(?<=ac )|(?<=class )) ?(?P<amount>.+)")
_FIGURE_LAST = rf"(?P<op>[x*×]|(?=[-+−]))(?P<amount>.+?) (?:to |on )??(?P<word>{_WORD})"  # slow to compile, and rare
_FACTOR = re.compile(r"\d{1,2}(?:\.\d{1,2})?", re.ASCII)
_SHORT = {"ac": "AC", "hit": "to hit"} | {str(each): each[:3].title() for each in ABILITIES}


class Changes(NamedTuple):
    modifiers: tuple[Modifier, ...] = ()
    temp_hp: Amount | None = None


@lru_cache(maxsize=512)
def changes_at(text: str, level: int) -> Changes:
    """Raises a Refusal that gives an example."""
    modifiers, temp_hp = list[Modifier](), None
    parts = [part.strip() for part in re.split(r"(?:;|,(?! ?(?:max|min|round)))(?![^\[]*\])", text) if part.strip()]
    if len(parts) > MOST_CHANGES:
        raise Refusal(f"One thing changes {MOST_CHANGES} figures at most.")
    for part in parts:
        only = _ONLY.fullmatch(part)
        bare, when = (only[1].lower(), only[2] or only[3]) if only else (part.lower(), "")
        found, unread = (
            _FIGURE_FIRST.fullmatch(bare) or re.fullmatch(_FIGURE_LAST, bare),
            f"“{part[:60]}” cannot be read.",
        )
        if found is None:
            raise Refusal(f"{unread} {EXAMPLE}")
        stat, op = _FIGURES[found["word"]], "*" if found["op"] in ("x", "*", "×") else found["op"]
        op = op or ("=" if found.re is _FIGURE_FIRST and found["amount"][0].isdigit() else "+")  # as in "AC 6"
        if op == "*" and stat in ABILITIES:
            raise Refusal(f"{unread} A score can be set or added to, but not multiplied.")
        if op == "*" and stat != "hp" and _FACTOR.fullmatch(found["amount"]):
            modifiers.append(Modifier(stat=stat, op="*", amount=float(found["amount"]), only=when))
            continue
        amount = amount_at(found["amount"], level)
        if stat == "hp" and op == "+" and not when and amount.least >= 0:
            temp_hp = amount
        elif stat != "hp" and op != "*" and amount.is_fixed and abs(amount.least) <= MOST_TYPED:
            modifiers.append(Modifier(stat=stat, op="=" if op == "=" else "+", amount=amount.least, only=when))
        else:
            raise Refusal(f"{unread} Only temporary hit points can have dice. {EXAMPLE}")
    return Changes(tuple(modifiers), temp_hp)


def in_words(modifier: Modifier) -> str:
    """Such as "+1 to hit" or "AC 6"."""
    figure = _SHORT.get(modifier.stat, modifier.stat.replace("_", " ") + " save" * (modifier.stat in SAVES))
    whole = int(modifier.amount)
    if (modifier.stat, modifier.op) == ("ac", "+") and whole < 0:  # "−4 AC" would read as a gain
        return f"AC {-whole} worse {modifier.only}".strip()
    words = {
        "+": f"{with_sign(whole)} {figure}",
        "=": f"{figure} {signed(whole)}",
        "*": f"{figure} ×{modifier.amount:g}",
    }
    return f"{words[modifier.op]} {modifier.only}".strip()


def all_in_words(modifiers: Iterable[Modifier]) -> list[str]:
    """Neighbours that hold at the same times say so once: "+2 AC and +2 saves against evil"."""
    phrases = []
    for only, group in groupby(modifiers, key=lambda each: each.only):
        bare = [in_words(each.but(only="")) for each in group]
        phrases += [f"{' and '.join(bare)} {only}"] if only else bare
    return phrases
