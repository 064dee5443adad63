"""Casting and memorizing from the window: at once where it is safe, through a dialog where it is not."""

from collections.abc import Callable, Sequence

from tryllmagic.gui import spells, tryll
from tryllmagic.gui.session.session import SHOW_SECRETS, Desk, Offer, overruled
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


def tapped(desk: Desk, who: Character, spell: Spell) -> dict[str, int]:
    """What the gem chosen to pay can give toward this spell."""
    return {gem.name: most_toward(gem, spell) for gem in who.gems if gem.id == desk.tapping and gem.stored}


def ask_about_spoiling(desk: Desk, who: Character, declared: Declared, if_it_holds: Callable[[], object]) -> None:
    what = declared_words(desk.campaign, declared)
    desk.tell(
        f"{who.name} is hurt in the middle of {what}. If it is spoiled, it is still paid for.",
        "warn",
        ("&Spoil it", lambda: resolve(desk, who, spoiled=True)),
        ("&It holds", lambda: desk.do(Hold(who=who.id)) and if_it_holds()),
    )


def challenged(desk: Desk, act: Cast | Drain, go_on: Callable[[], object]) -> bool:
    """However a hurt caster's declared act is reached, the question comes first."""
    who, declared = desk.campaign.character(act.who), in_doubt(desk.campaign, act)
    if who and declared:
        ask_about_spoiling(desk, who, declared, go_on)
    return declared is not None


def cast(desk: Desk, action: Cast) -> None:
    if challenged(desk, action, lambda: cast(desk, action)):
        return
    try:
        desk.play([action])
    except Refusal as refusal:
        if refusal.risk:
            spells.cast_dialogs.risky_cast(desk, action, refusal.risk)
        else:
            desk.refuse(refusal, lambda: cast(desk, action.but(overrule=True)), *_instead(desk, action))


def _instead(desk: Desk, action: Cast) -> Sequence[Offer]:
    memorizing = Memorize(who=action.who, spell=action.spell)
    return [] if refusal_of(desk.campaign, memorizing) else [("&Memorize it", lambda: desk.do(memorizing))]


def memorize(desk: Desk, who: Character, spell: Spell) -> None:
    action = Memorize(who=who.id, spell=spell.id)
    try:
        desk.play([action])
    except Refusal as refusal:
        if spells.swapping.could_swap(desk, who, spell):
            spells.swapping.swap(desk, who, spell)
        else:
            desk.refuse(refusal, lambda: desk.do(*overruled([action])))


def resolve(desk: Desk, who: Character | None, spoiled: bool = False) -> None:
    """Carry out, or spoil, what someone has declared."""
    combatant = desk.campaign.combatant(who.id) if who else None
    if who is None or combatant is None or combatant.declared is None:
        desk.do(Resolve(who=who.id if who else ""))  # for its refusal
        return
    act = declared_act(who, combatant.declared, spoiled)
    if isinstance(act, Cast):
        cast(desk, act)
    elif spoiled:
        desk.do(act)
    else:
        tryll.draining.drain(desk, act)


def next_turn(desk: Desk) -> None:
    """What was declared is not left behind unasked."""
    combatant = due(desk.document.campaign)
    who = desk.campaign.character(combatant.id) if combatant else None
    if combatant and combatant.declared and who and desk.shown(who):
        text = f"{who.name} has yet to resolve {declared_words(desk.campaign, combatant.declared)}."
        desk.tell(text, "warn", ("&Resolve it", lambda: resolve(desk, who)), ("&Leave it", lambda: desk.do(NextTurn())))
    elif combatant:
        desk.tell(f"This turn is not over. {SHOW_SECRETS}", "warn", ("&Leave it", lambda: desk.do(NextTurn())))
    else:
        desk.do(NextTurn())
