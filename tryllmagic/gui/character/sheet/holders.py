"""The two places for the sheet: a column of its own, or a tab where the window has no room for that."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.character import sheet
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.model.character import Character

if TYPE_CHECKING:
    from tryllmagic.gui.character.sheet.view import Sheet


class SheetPane(Pane):
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        super().__init__(session, "Sheet")
        self._run, self._came_with = run, ("", False)
        session.changed.connect(self._note_arrival)

    @cached_property
    def view(self) -> "Sheet":
        """Left until it is wanted: a DM's small window has no room for it."""
        head, body = across(), down()
        self.furnish(head, body)
        head.setContentsMargins(0, 10, 0, 0)
        body.setContentsMargins(7, 0, 1, 6)
        body.addWidget(view := sheet.view.Sheet(self.session, self._run, self.widget()))
        view.setMinimumWidth(px(sheet.placing.COLUMN))
        self.rearranged.emit()
        return view

    def applies(self) -> bool:
        """An NPC with no spells and no things has the sheet in the middle, which would be empty otherwise."""
        who = self.session.who
        return who is not None and (who.casts or self._has_more(who))

    def _has_more(self, who: Character) -> bool:
        whose, had_more = self._came_with
        return had_more if who.id == whose else bool(who.player or who.items or who.equipment)

    def _note_arrival(self) -> None:
        """So that it does not move when the first thing is added."""
        if who := self.session.who:
            self._came_with = who.id, self._has_more(who)

    def refresh(self) -> None:
        self.view.refresh()

    def foresee(self) -> None:
        self.view.foresee()

    def first_stop(self) -> QWidget:
        return self.view

    def commit_typing(self) -> bool:
        if self.furnished:
            self.view.editor.commit()
        return True


class SheetTab(Tab):
    def __init__(self, session: Session, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(session, parent)
        self.view = sheet.view.Sheet(session, run, self)
        self.setLayout(down(self.view))

    def refresh(self) -> None:
        self.view.refresh()

    def foresee(self, wider: int) -> None:
        self.view.foresee(wider)

    def first_stop(self) -> QWidget:
        return self.view

    def commit_typing(self) -> bool:
        self.view.editor.commit()
        return True
