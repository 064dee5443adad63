"""Saves, scores, skills, attacks and turning, from a few letters: "save spell -2"."""

import re
from collections.abc import Iterator
from functools import partial

from tryllmagic.gui import dice
from tryllmagic.gui.commands.suggestion import Suggestion, begun, doing, starts
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.character.rolls.attack_rolls import RollAttack, find_attack
from tryllmagic.rules.character.rolls.checks import Need, Rollable, RollCheck, circumstances, rollables
from tryllmagic.rules.character.rolls.turning_undead import TurnUndead
from tryllmagic.rules.character.skills import turning
from tryllmagic.rules.engine.figure import Sometimes
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import signed, with_sign
from tryllmagic.search import searchable

_ALSO = {
    "save": "save saves saving throw against vs",
    "score": "check roll",
    "skill": "check roll",
    "attack": "attack attacks with hit",
    "death": "paralysis paralyzation",
    "wand": "staff",
    "stone": "stone polymorph",
    "spell": "spells",
    "open_locks": "pick",
    "detect_noise": "listen hear",
}
_BONUS = re.compile(r"(.+?) ?([-+−] ?\d{1,2})", re.ASCII)


def _called(what: Rollable) -> str:
    together = what.title.replace(" ", "") * (what.group == "attack")  # as in "longsword"
    return f"{what.title} {together} {_ALSO[what.group]} {_ALSO.get(what.key, '')}"


def rolls(session: Session, who: Character, words: list[str]) -> Iterator[Suggestion]:
    every, text, bonus = rollables(session.campaign, who), " ".join(words), 0
    if match := _BONUS.fullmatch(text):
        # "dagger +1" is the weapon's name, if there is one of that name.
        plus = match[2].replace("−", "-").replace(" ", "")
        names = [each.title for each in every if plus in each.title.replace("−", "-").replace(",", "").split()]
        if not begun(match[1], [f"{name} {name.replace(' ', '')} {_ALSO['attack']}" for name in names]):
            text, bonus = match[1], int(plus)
    if not any(map(str.isalpha, text)):
        return
    if not any(starts(word, "saves") or starts(word, "saving") for word in text.split()):
        every = [each for each in every if each.group != "save"]  # "wand" alone is more likely a spell misspelt
    found = [every[at] for at in begun(text, list(map(_called, every)))]
    if len(found) == 1:
        yield from _ways(session, who, found[0], text, bonus)
    elif found:
        yield from (_rolling(session, who, what, bonus) for what in found)
    else:  # with a circumstance: "sword backstab"
        ways = [(what, each) for what in every for each in circumstances(what.figure.sometimes)]
        for at in begun(text, [f"{_called(what)} {each.when}" for what, each in ways]):
            yield _rolling(session, who, ways[at][0], bonus, ways[at][1])


def _ways(session: Session, who: Character, what: Rollable, text: str, bonus: int) -> Iterator[Suggestion]:
    """A dwarf's "save poison" means the bonus against poison too."""
    ways = circumstances(what.figure.sometimes)
    meant = {word for word in searchable(text).split() if len(word) > 2 and not begun(word, [_ALSO["save"]])}
    first = [each for each in ways if what.group == "save" and any(begun(word, [each.when]) for word in meant)][:1]
    for each in (*first, None, *(each for each in ways if each not in first)):
        yield _rolling(session, who, what, bonus, each)
    run = partial(dice.rolling.roll, session, who, what, bonus)
    yield Suggestion(f"{who.name}: {what.title}, with the table's die…", "", "muted", run)


def _rolling(session: Session, who: Character, what: Rollable, bonus: int, held: Sometimes | None = None) -> Suggestion:
    when, added = (held.when,) if held else (), f", {held}" * bool(held) + f", {with_sign(bonus)}" * bool(bonus)
    if what.group == "attack":
        attack = find_attack(session.campaign, who, what.key)
        roll = RollAttack(who=who.id, attack=what.key, bonus=bonus, when=when, spend=bool(attack.ammunition))
        price = f"THAC0 {signed(roll.thac0(attack))}, {roll.blow(attack)}"
        price += f", spends 1 of {attack.ammunition.quantity}" if attack.ammunition else ""
        return Suggestion(f"{who.name} attacks with {what.title}{added}", price, "magic", partial(session.do, roll))
    check = RollCheck(who=who.id, what=what.key, group=what.group, bonus=bonus, when=when)
    does = f"saves against {what.title.lower()}" if what.rolls_high else f"rolls {what.title}"
    return Suggestion(f"{who.name} {does}{added}", check.need(what).with_chance, "magic", partial(session.do, check))


def turnings(session: Session, who: Character, words: list[str]) -> Iterator[Suggestion]:
    if not (starts(words[0], "turns") and (needs := turning.needed(session.campaign.rules, who))):
        return
    rest = " ".join(words[1:])
    if not rest or starts(rest, "undead", 1):
        yield doing(session, f"{who.name} turns undead", TurnUndead(who=who.id), "whatever the die will turn")
        return
    present = turning.undead_among(filter(session.shown, session.on_stage()))
    foes = {each.name: row for each, row in present} | {row: row for row in needs}
    names = list(foes)
    for name in (names[at] for at in begun(rest.removesuffix("s") or rest, names)):
        need = needs.get(foes[name], 20)
        price = Need(need).with_chance if need > turning.TURNS else turning.needed_in_words(need)
        yield doing(session, f"{who.name} turns {name}", TurnUndead(who=who.id, undead=name), price)
