"""Casting and memorizing from the window: at once where it is safe, through a dialog where it is not."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tryllmagic.gui import spells
from tryllmagic.gui.session.session import Session, overruled
from tryllmagic.gui.widgets.notice_bar import Offer
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.magic.kind import SLOT_LOST
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Declared
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.casting import Cast, in_the_way
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.tryll.draining import Drain
from tryllmagic.rules.tryll.gems import most_toward

if TYPE_CHECKING:
    from tryllmagic.rules.spells.memorizing import Forget, Memorize


def paid_by(tapping: str | None, who: Character, spell: Spell) -> dict[str, int]:
    """What the gem chosen to pay can give toward this spell."""
    return {gem.name: most_toward(gem, spell) for gem in who.gems if gem.id == tapping and gem.stored}


def ask_about_spoiling(session: Session, who: Character, declared: Declared, if_it_holds: Callable[[], object]) -> None:
    from tryllmagic.rules.encounter.declaring import Hold, declared_act  # late
    from tryllmagic.rules.encounter.initiative import declared_words  # late

    what, spoiled = declared_words(session.campaign, declared), declared_act(who, declared, spoiled=True)
    session.tell(
        f"{who.name} is hurt in the middle of {what}. If it is spoiled, it is still paid for.",
        "warn",
        ("&Spoil it", lambda: cast(session, spoiled) if isinstance(spoiled, Cast) else session.do(spoiled)),
        ("&It holds", lambda: session.do(Hold(who=who.id)) and if_it_holds()),
    )


def challenged(session: Session, act: Cast | Drain, go_on: Callable[[], object]) -> bool:
    """However a hurt caster's declared act is reached, the question comes first."""
    from tryllmagic.rules.encounter.declaring import in_doubt  # late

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
    from tryllmagic.rules.items.changes import EditItem  # late
    from tryllmagic.rules.spells.memorizing import Memorize  # late

    who, spell = session.campaign.character(action.who), library(session.campaign).by_id.get(action.spell)
    if who and spell and (worn := in_the_way(who, spell)):
        shedding = [EditItem(who=who.id, item=item.id, equipped=False) for item in worn]

        def shed_and_cast() -> None:
            refusal = refusal_of(session.campaign, *shedding, action)
            if refusal and not refusal.risk:  # and the armour stays on
                session.refuse(refusal, lambda: cast(session, action.but(overrule=True)))
            elif session.do(*shedding):
                cast(session, action)

        return [(f"&Take {'them' if worn[1:] else 'it'} off and cast", shed_and_cast)]
    study = Memorize(who=action.who, spell=action.spell, reversed=action.reversed)
    return [] if refusal_of(session.campaign, study) else [("&Memorize it", lambda: session.do(study))]


def memorizing(who: Character, way: SpellWay) -> "Memorize":
    from tryllmagic.rules.spells.memorizing import Memorize  # late

    return Memorize(who=who.id, spell=way.spell.id, reversed=way.reversed)


def forgetting(who: Character, way: SpellWay) -> "Forget":
    from tryllmagic.rules.spells.memorizing import Forget  # late

    return Forget(who=who.id, spell=way.spell.id, reversed=way.reversed)


def forget_words(campaign: Campaign, who: Character, way: SpellWay) -> tuple[str, str]:
    """For a button, with any price; and the reason for that."""
    if magic_of(who).forgetting_loses_slot(campaign, who, way):
        return "Forget, lose slot", f"A spell is already spent, so {SLOT_LOST}. "
    return "Forget", ""


def memorize(session: Session, who: Character, way: SpellWay) -> None:
    action = memorizing(who, way)
    try:
        session.play([action])
    except Refusal as refusal:
        if spells.swapping.could_swap(session, who, way):
            spells.swapping.swap(session, who, way)
        else:
            session.refuse(refusal, lambda: session.do(*overruled([action])))
