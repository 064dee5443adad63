"""Prepared encounters, initiative and attacks on a target, from a few letters: "crypt", "init 4", "attack ald"."""

from collections.abc import Iterator
from functools import partial

from tryllmagic.gui.aiming.choices import in_words
from tryllmagic.gui.commands.suggestion import Suggestion, begun, named, starts
from tryllmagic.gui.encounter import choosing, turns
from tryllmagic.gui.encounter.attack_plan import Plan, attackers, matching
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.character.bestiary import is_armed
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.plurals import singular
from tryllmagic.rules.words import count, listing


def prepared(session: Session, words: list[str]) -> Iterator[Suggestion]:
    every, starting = session.campaign.prepared, starts(words[0], "start", 4)
    typed = " ".join(words[starting:])
    for each in (every[at] for at in (begun(typed, [each.name for each in every]) if typed else range(len(every)))):
        foes = count(len(each.foes), "foe")
        opening = Suggestion(
            f"Open {each.name}", f"prepared, with {foes}", "muted", partial(session.prepare, each.name)
        )
        yield from [opening] * (not starting)
        yield Suggestion(f"Start {each.name}…", foes, "magic", partial(choosing.start, session, each))


def of_a_group(session: Session, words: list[str]) -> Iterator[Suggestion]:
    """As in "ghouls attack aldric"."""
    for cut in range(min(len(words) - 2, 4), 0, -1):
        for who in named(session, singular(" ".join(words[:cut]))):
            if attackers(session.campaign, who)[1:]:
                yield from in_the_fight(session, who, words[cut:])


def in_the_fight(session: Session, who: Character, words: list[str]) -> Iterator[Suggestion]:
    campaign, rest = session.campaign, " ".join(words[1:])
    if not (rest and campaign.combatant(who.id)):
        return
    people = attackers(campaign, who)
    if starts(words[0], "initiative", 4) and rest.lstrip("=-").isdecimal():
        what = "a finished figure" if rest.startswith("=") else "the table's d10"
        yield Suggestion(
            f"{together(people)}: initiative {rest}", what, "magic", partial(turns.type_initiative, session, who, rest)
        )
    elif (starts(words[0], "attacks") or starts(words[0], "hits")) and is_armed(who):
        plan = Plan(session)
        plan.follow(people, "")
        try:
            plan.deal(targets := matching(campaign, who, rest), plan.lines)
            volley = plan.volley(plan.lines)
        except Refusal:
            return
        title = f"{together(people)} {'attack' if people[1:] else 'attacks'} {in_words(targets[: len(people)])}"
        weapons = dict.fromkeys(line.attack.name for line in plan.lines)
        price = f"{count(len(plan.lines), 'roll')} with {listing(weapons)}"
        yield Suggestion(title, price, "magic", partial(session.do, volley))
