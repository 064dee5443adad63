"""Resolving what was declared, and passing the turn."""

from tryllmagic.gui import tryll
from tryllmagic.gui.session.session import SHOW_SECRETS, Session
from tryllmagic.gui.spells.casting import cast
from tryllmagic.rules.encounter.declaring import Resolve, declared_act
from tryllmagic.rules.encounter.initiative import declared_words, due
from tryllmagic.rules.encounter.turns import NextTurn
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.spells.casting import Cast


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


def next_turn(session: Session) -> None:
    """What was declared is not left behind unasked."""
    combatant = due(session.document.campaign)
    who = session.campaign.character(combatant.id) if combatant else None
    if combatant and combatant.declared and who and session.shown(who):
        text = f"{who.name} has yet to resolve {declared_words(session.campaign, combatant.declared)}."
        session.tell(
            text, "warn", ("&Resolve it", lambda: resolve(session, who)), ("&Leave it", lambda: session.do(NextTurn()))
        )
    elif combatant:
        session.tell(f"This turn is not over. {SHOW_SECRETS}", "warn", ("&Leave it", lambda: session.do(NextTurn())))
    else:
        session.do(NextTurn())
