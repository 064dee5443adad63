"""What can be typed over on the page, and the action that each text comes to."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tryllmagic.gui.session.shorthand import setting
from tryllmagic.rules.character.figures import TITLES
from tryllmagic.rules.character.scores import two_figures
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_HP
from tryllmagic.rules.model.character import MOST_RATING, Character
from tryllmagic.rules.model.modifiers import MOST_TYPED, Ability, Stat
from tryllmagic.rules.words import capital, signed


class Edit(NamedTuple):
    title: str
    text: str  # what the field starts with
    action: Callable[[str], Action]  # may raise a Refusal or a ValidationError
    choices: Sequence[str] = ()
    takes_dice: bool = False


def _whole(title: str, text: str, least: int, most: int) -> int:
    digits = re.sub(r"[\s,%]", "", text).replace("−", "-")
    if not re.fullmatch(r"[-+]?\d{1,16}", digits, re.ASCII) or not least <= int(digits) <= most:
        raise Refusal(f"{title} is a whole number from {signed(least)} to {most:,}.")
    return int(digits)


def words(who: Character, field: str, title: str, choices: Sequence[str] = ()) -> Edit:
    return Edit(title, getattr(who, field), lambda text: setting(who, **{field: text}), choices)


def number(who: Character, field: str, title: str, now: int | None, least: int = 0, most: int = MAX_HP) -> Edit:
    start = "" if now is None else str(now)
    return Edit(title, start, lambda text: setting(who, **{field: _whole(title, text, least, most)}), takes_dice=True)


def score(who: Character, ability: Ability) -> Edit:
    """The character's own, without what is worn."""
    if ability != "strength":
        return number(who, ability, ability.title(), getattr(who, ability), 1, 25)

    def action(text: str) -> Action:
        if exceptional := re.fullmatch(r"18\s*[/(]\s*(\d\d?|100)\)?%?", text, re.ASCII):
            return setting(who, strength=18, exceptional_str=int(exceptional[1]) or 100)
        if "/" in text:
            raise Refusal("Exceptional Strength goes from 18/01 to 18/00.")
        return setting(who, strength=_whole("Strength", text, 1, 25), exceptional_str=None)

    percentile = f"/{two_figures(who.exceptional_str)}" if who.exceptional_str and who.strength == 18 else ""
    return Edit("Strength", f"{who.strength}{percentile}", action, takes_dice=True)


def no_portrait(who: Character) -> Action:
    return setting(who, portrait="")


def give_up(who: Character, stat: Stat) -> Action:
    return setting(who, typed={stat: None})


def figure(who: Character, stat: Stat, now: int) -> Edit:
    """With nothing typed, it is worked out again."""
    title = capital(TITLES[stat])
    percent = stat in ("system_shock", "spell_failure", "magic_resistance")
    least, most = (0, 100) if percent else (0, MOST_TYPED) if stat == "move" else (-MOST_RATING, MOST_RATING)
    return Edit(
        title, str(now), lambda text: setting(who, typed={stat: _whole(title, text, least, most) if text else None})
    )


def stated_damage(who: Character, name: str) -> Edit | None:
    """Only of an attack that a stat block states. A weapon's follows from the weapon."""
    stated = next((each for each in who.stated_attacks if each.name == name), None)

    def action(text: str) -> Action:
        every = [dict(each) | ({"damage": text} if each is stated else {}) for each in who.stated_attacks]
        return setting(who, stated_attacks=every)

    return Edit(f"Damage of {name}", stated.damage, action) if stated else None
