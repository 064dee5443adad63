"""What the window does as a fight ends."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer

from tryllmagic.gui import afterwards
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.keys import HIDE_KEY, spelled
from tryllmagic.rules.afterwards import reckoning
from tryllmagic.rules.encounter.defeated import defeated
from tryllmagic.rules.words import count


def after_a_fight(session: Session, fought: Sequence[str]) -> None:
    """The page opens only where foes have fallen and there is someone to reward."""
    campaign = session.campaign
    if session.hiding:
        if defeated(campaign, fought):
            session.tell(spelled(f"Experience and spoils wait in the Time menu, until secrets are shown ({HIDE_KEY})."))
    elif not reckoning.party(campaign):
        return
    elif any(who.id in fought for who in reckoning.still_to_count(campaign)):
        QTimer.singleShot(0, session, lambda: _open(session))  # once the dialog that ended the fight has gone
    elif out := [who for who in reckoning.others(campaign) if who.id in fought and (who.helpless or who.routed)]:
        how = " or ".join(dict.fromkeys("helpless" if who.helpless else "routed" for who in out))
        words = f"{count(len(out), 'foe is', 'foes are')} {how}, and may count as defeated."
        session.tell(words, "plain", ("Experience and &spoils…", lambda: _open(session)))
    elif any(not each.left for each in reckoning.hoards(campaign)):
        session.tell("A hoard waits to be handed out.", "plain", ("Experience and &spoils…", lambda: _open(session)))


def _open(session: Session) -> None:
    if reckoning.has_page(session.campaign):
        afterwards.page.open_page(session)
