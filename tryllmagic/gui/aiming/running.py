"""Aiming a spell that is still running on its caster."""

from tryllmagic.gui.aiming.draft import Draft
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.effects.releasing import at_hand
from tryllmagic.rules.model.character import Character, Timer


def aim_running(session: Session, who: Character, timer: Timer) -> None:
    """The panel opens with the keys in it. What it applies is an undo step of its own."""
    if shot := at_hand(who, timer):
        draft = Draft(session, shot, timer)
        if shot.does.on == "self" and timer.shot and timer.shot.does.when != "later":
            draft.add([who])
        session.aiming.emit(draft, True)
