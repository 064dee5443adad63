"""What follows when something goes off with no target."""

from collections.abc import Callable

from tryllmagic.gui.aiming.draft import Draft
from tryllmagic.gui.forms.dialog import Dialog
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.effects.offering import dice_to_roll, worth_aiming
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.effects import Shot
from tryllmagic.rules.tryll.paths import counts_only_manna


def offer(session: Session, shot: Shot) -> None:
    """A spell on oneself lands at once, and the table's own dice may then take the place of those rolled."""
    ahead, caster = session.aim_ahead, session.document.campaign.character(shot.caster)
    if not (worth_aiming(shot) or ahead):
        return
    draft = Draft(session, shot)
    draft.quiet = bool(session.solo and caster and counts_only_manna(caster) and not ahead)
    if ahead:
        draft.take_over(ahead)
        draft.begun = True
    elif shot.does.on == "self":
        if caster is None or caster.state == "dead":
            return
        draft.add([caster])
        try:
            draft.apply()
        except Refusal as refusal:
            session.refuse(refusal)
            return
        if not dice_to_roll(shot):
            return
    elif session.solo and shot.does.on == "ally" and caster:
        draft.add([caster])  # offered, and not applied
        draft.begun = not draft.quiet  # or her next roll would take the offer away
    elif session.solo and shot.does.on == "foe" and not dice_to_roll(shot):
        return  # her foes are in the DM's file
    fight = session.campaign.encounter
    on_their_turn = fight is not None and shot.caster in fight.acting and not session.solo and shot.does.on != "self"
    session.aiming.emit(draft, ahead is not None or on_their_turn)


def own_landing(session: Session, shot: Shot) -> Action | None:
    """What `offer` would play at once."""
    if shot.does.on != "self" or not worth_aiming(shot) or not (caster := session.campaign.character(shot.caster)):
        return None
    (draft := Draft(session, shot)).add([caster])
    draft.work_out()
    return draft.action()


def with_panel(session: Session, aim: Aim, run: Callable[[], object]) -> None:
    """What `run` releases, at once or through its dialog, opens the panel with this aim in it."""

    def forget() -> None:
        session.aim_ahead = None

    session.aim_ahead = aim
    run()
    session.front.finished.connect(forget) if isinstance(session.front, Dialog) else forget()
