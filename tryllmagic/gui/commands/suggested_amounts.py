"""Typed amounts of hit points, manna, experience, coins and time. Dice are rolled only once a line is chosen."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from tryllmagic.gui import clock
from tryllmagic.gui.commands.suggestion import Suggestion, doing, starts
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.character.levels import AwardXp
from tryllmagic.rules.character.rolls.any_dice import RollDice
from tryllmagic.rules.clock.resting import Rest
from tryllmagic.rules.engine.dice_text import DiceSum, read_dice
from tryllmagic.rules.engine.odds import rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.items.purse import purse_change
from tryllmagic.rules.model.base import MAX_AWARD, MAX_MINUTES
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.previews import hp_change, pool_change
from tryllmagic.rules.words import DAY, MINUTES_IN, NUMBERS, count, moment, signed

_MOST_UNITS = 9999
_POOLS = ("manna", "mana", "pool")
_TIME = re.compile(r"(?:pass )?(\d{1,4} ?|\d*d\d+(?: ?[+-] ?\d+)? ?|[a-z]+ )([a-z]+)(?: pass(?:es)?)?", re.ASCII)


def any_dice(session: Session, who: Character | None, words: list[str]) -> Iterator[Suggestion]:
    text = " ".join(words[1:] if starts(words[0], "roll", 1) else words)
    if (dice := read_dice(text)) and dice.dice and text[0] not in shorthand.SIGNS:
        action = RollDice(dice=str(dice), who=who.id if who else None, shared=session.hiding)
        yield doing(session, f"{who.name} rolls {dice}" if who else f"Roll {dice}", action, dice.spread)


def time(session: Session, text: str) -> Iterator[Suggestion]:
    if (match := _TIME.fullmatch(text.lower())) is None:
        return
    number = match[1].strip()
    dice = shorthand.amount_in(str(NUMBERS.get(number, number)), _MOST_UNITS)
    for one, unit in MINUTES_IN.items():
        name = f"{one}s"
        if dice and dice.least > 0 and dice.most * unit <= MAX_MINUTES and name.startswith(match[2]):
            title = f"Pass {dice} {name}" if dice.dice else f"Pass {count(dice.flat, one)}"
            price = f"{dice.spread} {name}" if dice.dice else f"to {moment(_after(session, unit, dice.flat))}"
            yield Suggestion(title, price, "magic", partial(_pass_time, session, unit, dice))


def _after(session: Session, unit: int, amount: int) -> int:
    if unit >= DAY:
        rested = rehearse(session.campaign.with_only(), Rest(days=amount * unit // DAY))
        if not isinstance(rested, Refusal):
            return rested.scene.campaign.minute
    return session.campaign.minute + amount * unit


def _pass_time(session: Session, unit: int, dice: DiceSum) -> None:
    amount, told = shorthand.roll(session, dice)
    if told:
        session.do(*told)
    clock.passing_time.pass_time(session, unit, amount)


def _with_amount(
    session: Session, title: str, dice: DiceSum, action: Callable[[int], Action], price: Callable[[Scene], str]
) -> Suggestion:
    def run() -> None:
        total, told = shorthand.roll(session, dice)
        session.do(*told, action(total))

    return doing(session, title, action(dice.least), dice.spread if dice.dice else price, run)


def changes(session: Session, who: Character, words: list[str]) -> Iterator[Suggestion]:
    words = [words[-1], *words[:-1]] if words[-1].lower() in _POOLS else words  # "-4 manna"
    verb, rest, campaign = words[0].lower(), " ".join(words[1:]), session.campaign
    if typed := shorthand.parse("".join(words)):
        yield _hit_points(session, who, typed)
    elif verb in _POOLS and (points := shorthand.parse(rest)):
        yield _with_amount(
            session,
            f"{who.name}: {verb} {rest}",
            points.dice,
            lambda total: shorthand.to_pool(campaign, who, points.at(total)),
            partial(pool_change, campaign, who),
        )
    elif verb == "xp" and (dice := shorthand.amount_in(rest, MAX_AWARD)) and dice.least >= 0:
        yield _with_amount(
            session,
            f"{who.name} gains {f'{dice} ' * bool(dice.dice)}experience",
            dice,
            lambda total: AwardXp(who=who.id, amount=total),
            lambda scene: f"{who.xp:,} → {scene.find(who.id).xp:,}",
        )
    elif paying := purse_change(who, " ".join(words)):
        yield doing(session, f"{who.name}: {paying.text}", paying, partial(_purse, who))


def _hit_points(session: Session, who: Character, typed: shorthand.Typed) -> Suggestion:
    def price(scene: Scene) -> str:
        change = hp_change(who, scene, " hp")
        return change.text if change else f"stays at {signed(who.hp)} hp"

    does = {"-": "takes {} damage", "+": "heals {}", "=": "has {} hit points"}[typed.sign].format(typed.dice)
    return _with_amount(
        session,
        f"{who.name} {does}",
        typed.dice,
        lambda total: shorthand.to_hp(session.campaign, who, typed.at(total)),
        price,
    )


def _purse(who: Character, scene: Scene) -> str:
    """A line before the last tells of dice, and a rehearsal's are not the ones that will fall."""
    had = coins_in_words(who.money)
    return f"has {had}" if scene.entries[1:] else f"{had} → {coins_in_words(scene.find(who.id).money)}"
