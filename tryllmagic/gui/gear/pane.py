"""The pane for what the current character has at hand."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tryllmagic.gui import gear
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session

if TYPE_CHECKING:
    from tryllmagic.gui.gear.at_hand import AtHand


class Belongings(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Belongings")

    @cached_property
    def at_hand(self) -> "AtHand":
        """Left until someone in view owns something."""
        filled = gear.at_hand.AtHand(self)
        self.rearranged.emit()
        return filled

    def applies(self) -> bool:
        who = self.session.who
        owns = who and (who.items or any(who.money.values()) or who.belongs_to or self.session.campaign.companions(who))
        return bool(owns)

    def wanted_height(self) -> int:
        return self.at_hand.wanted_height()

    def first_stop(self) -> QWidget:
        return self.at_hand.table

    def refresh(self) -> None:
        self.at_hand.refresh()

    def foresee(self) -> None:
        self.at_hand.foresee()
