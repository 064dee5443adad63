"""Resolving what was declared, typing an initiative, and passing the turn."""

from functools import partial

from tryllmagic.gui import tryll
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import SHOW_SECRETS, Session
from tryllmagic.gui.spells.casting import cast
from tryllmagic.rules.encounter.declaring import Declare, Resolve, declared_act
from tryllmagic.rules.encounter.initiative import INITIATIVE_DIE, MOST_INITIATIVE, declared_words, due
from tryllmagic.rules.encounter.starting import EndEncounter
from tryllmagic.rules.encounter.turns import NextTurn, SetInitiative
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.spells.casting import Cast

PASSING = NextTurn(roll_on=True)


def resolve(session: Session, who: Character | None, spoiled: bool = False) -> None:
    """Carry out, or spoil, what someone has declared."""
    combatant = session.campaign.combatant(who.id) if who else None
    if who is None or combatant is None or combatant.declared is None:
        session.do(Resolve(who=who.id if who else ""))  # for its refusal
        return
    act = declared_act(who, combatant.declared, spoiled)
    if isinstance(act, Cast):
        cast(session, act)
    elif spoiled:
        session.do(act)
    else:
        tryll.draining.drain(session, act)


def withdraw(session: Session, who: Character) -> None:
    session.do(Declare(who=who.id))


def type_initiative(session: Session, who: Character, text: str) -> None:
    """A die, or after = a finished figure."""
    outright = text.strip().startswith("=")
    allowed = range(-MOST_INITIATIVE, MOST_INITIATIVE + 1) if outright else range(1, INITIATIVE_DIE + 1)
    dice = shorthand.amount_in(text.strip().removeprefix("="), MOST_INITIATIVE)
    if text.strip() and not (dice and dice.least in allowed and dice.most in allowed):
        session.tell(f"Type a die from 1 to {INITIATIVE_DIE}, or = and a finished figure, such as =14.", "warn")
    else:
        total, told = shorthand.roll(session, dice) if dice else (None, [])
        session.do(*told, SetInitiative.model_validate({"who": who.id, "total" if outright else "die": total}))


def next_turn(session: Session) -> None:
    """What was declared is not left behind unasked."""
    combatant, go_on = due(session.document.campaign), partial(session.do, PASSING)
    who = session.campaign.character(combatant.id) if combatant else None
    if combatant and combatant.declared and who and session.shown(who):
        text = f"{who.name} has yet to resolve {declared_words(session.campaign, combatant.declared)}."
        session.tell(
            text,
            "warn",
            ("&Spoil it", lambda: resolve(session, who, spoiled=True))
            if combatant.declared.hurt
            else ("&Resolve it", lambda: resolve(session, who)),
            ("&Leave it", go_on),
        )
    elif combatant:
        session.tell(f"This turn is not over. {SHOW_SECRETS}", "warn", ("&Leave it", go_on))
    else:
        go_on()


def end_encounter(session: Session) -> None:
    session.do(EndEncounter())
