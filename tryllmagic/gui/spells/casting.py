"""Casting and memorizing from the window: at once where it is safe, through a dialog where it is not."""

from collections.abc import Callable, Sequence

from tryllmagic.gui import spells, tryll
from tryllmagic.gui.session.session import SHOW_SECRETS, Offer, Session, overruled
from tryllmagic.rules.encounter.initiative import declared_words, due
from tryllmagic.rules.encounter.turns import Hold, NextTurn, Resolve, declared_act, in_doubt
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Declared
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.casting import Cast, Memorize
from tryllmagic.rules.tryll.draining import Drain
from tryllmagic.rules.tryll.gems import most_toward


def tapped(session: Session, who: Character, spell: Spell) -> dict[str, int]:
    """What the gem chosen to pay can give toward this spell."""
    return {gem.name: most_toward(gem, spell) for gem in who.gems if gem.id == session.tapping and gem.stored}


def ask_about_spoiling(session: Session, who: Character, declared: Declared, if_it_holds: Callable[[], object]) -> None:
    what = declared_words(session.campaign, declared)
    session.tell(
        f"{who.name} is hurt in the middle of {what}. If it is spoiled, it is still paid for.",
        "warn",
        ("&Spoil it", lambda: resolve(session, who, spoiled=True)),
        ("&It holds", lambda: session.do(Hold(who=who.id)) and if_it_holds()),
    )


def challenged(session: Session, act: Cast | Drain, go_on: Callable[[], object]) -> bool:
    """However a hurt caster's declared act is reached, the question comes first."""
    who, declared = session.campaign.character(act.who), in_doubt(session.campaign, act)
    if who and declared:
        ask_about_spoiling(session, who, declared, go_on)
    return declared is not None


def cast(session: Session, action: Cast) -> None:
    if challenged(session, action, lambda: cast(session, action)):
        return
    try:
        session.play([action])
    except Refusal as refusal:
        if refusal.risk:
            spells.cast_dialogs.risky_cast(session, action, refusal.risk)
        else:
            session.refuse(refusal, lambda: cast(session, action.but(overrule=True)), *_instead(session, action))


def _instead(session: Session, action: Cast) -> Sequence[Offer]:
    memorizing = Memorize(who=action.who, spell=action.spell)
    return [] if refusal_of(session.campaign, memorizing) else [("&Memorize it", lambda: session.do(memorizing))]


def memorize(session: Session, who: Character, spell: Spell) -> None:
    action = Memorize(who=who.id, spell=spell.id)
    try:
        session.play([action])
    except Refusal as refusal:
        if spells.swapping.could_swap(session, who, spell):
            spells.swapping.swap(session, who, spell)
        else:
            session.refuse(refusal, lambda: session.do(*overruled([action])))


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
