"""The pane that takes the roster's place in a fight."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tryllmagic.gui import encounter
from tryllmagic.gui.session.pane import Commands, Pane
from tryllmagic.gui.session.session import Session

if TYPE_CHECKING:
    from tryllmagic.gui.encounter.order_list import OrderList


class Encounter(Pane):
    def __init__(self, session: Session, fill: Commands, run: Callable[[str], None]) -> None:
        super().__init__(session, "Encounter")
        self._fill, self._run = fill, run

    @cached_property
    def order(self) -> "OrderList":
        """Left until there is a fight, since most starts have none."""
        filled = encounter.order_list.OrderList(self, self._fill, self._run)
        self.rearranged.emit()
        return filled

    def applies(self) -> bool:
        return self.session.fighting

    def first_stop(self) -> QWidget:
        return self.order.table

    def commit_typing(self) -> bool:
        if self.furnished:
            self.order.table.end_edit()
        return True

    def refresh(self) -> None:
        self.order.refresh()

    def foresee(self) -> None:
        self.order.foresee()
