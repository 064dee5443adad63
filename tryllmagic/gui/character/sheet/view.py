"""The sheet as it is used: a click or Enter rolls, a pencil or a digit edits, and a menu has the rest."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMenu, QWidget

from tryllmagic.gui import dice
from tryllmagic.gui.character.in_place import InPlace
from tryllmagic.gui.character.sheet.contents import Contents
from tryllmagic.gui.character.sheet.edits import Edit
from tryllmagic.gui.character.sheet.entry import Section
from tryllmagic.gui.character.sheet.painted import LEAST_ROOM, PaintedSheet
from tryllmagic.gui.character.sheet.placing import columns_in
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.buttons import CHORD, ENTER, add_item, passing_menu
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.text import literal
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.model.character import Character

_FULL_FROM, _LEAST_FOR_FULL = 900, 380  # pixels of all columns together, and of one
_SPENT_IN_PLAY = {"hp", "magic", "prayers", "gems", "timers"}  # not on the sheet, so a cast need not work it out again
_LASTING = attrgetter(*(Character.model_fields.keys() - _SPENT_IN_PLAY))
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_STEPS |= {Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8, Qt.Key.Key_Home: -1000, Qt.Key.Key_End: 1000}


@per_state
def _sections(session: Session, who: Character, run: Callable[[str], None], full: bool) -> list[Section]:
    return Contents(session, run, who, full).sections()


class Sheet(PaintedSheet):
    def __init__(self, session: Session, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.session, self._run = session, run
        self._owner, self._sources = Watch(), Watch()
        self._pressed, self._on_pencil = "", False
        self.editor = InPlace(session, self.viewport())
        self.editor.tabbed.connect(self._edit_next)
        self.verticalScrollBar().valueChanged.connect(self._place_editor)

    def refresh(self) -> None:
        who = self.session.who
        if self._owner.moved(who and who.id):
            self.editor.leave()
            self.verticalScrollBar().setValue(0)
        if not self.isVisible():  # until then its size is not known
            return
        campaign, full = self.session.campaign, self._is_full(self.room)
        lasting = who and [who.magic.kind, *_LASTING(who)]
        if self._sources.moved((lasting, campaign.rules, campaign.spells, full, self.room, theme.look())):
            self.show_sections(_sections(self.session, who, self._run, full) if who else [])
            self._place_editor()

    def foresee(self, wider: int = 0) -> None:
        if who := self.session.who:
            room = max(self.room + wider, px(LEAST_ROOM))
            self.foresee_sections(_sections(self.session, who, self._run, self._is_full(room)), room)

    def _is_full(self, room: int) -> bool:
        height = self.height()
        return height * columns_in(room) >= px(_FULL_FROM) and height >= px(_LEAST_FOR_FULL)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refresh()

    def _use(self, at: int) -> None:
        entry = self.rows.rows[at]
        if entry.edits_from:
            self._type_over(self.index_of(entry.edits_from).row())
        elif entry.deeds:
            entry.deeds[0].run()
        elif entry.edit and entry.edit.choices:
            self._offer_choices(at, entry.edit)
        else:
            self._type_over(at)

    def _type_over(self, at: int, typed: str = "") -> None:
        if edit := self.rows.rows[at].edit:
            self.setCurrentIndex(self.rows.index(at, 0))
            self.scrollTo(self.currentIndex())
            self.editor.begin(edit, typed)
            self._place_editor()

    def _place_editor(self) -> None:
        if self.editor.is_open and self.currentIndex().isValid():
            self.editor.stand_over(self.in_view(self.spot(self.currentIndex().row()).field))

    def _edit_next(self, step: int) -> None:
        entries, at = self.rows.rows, self.currentIndex().row()
        beyond = range(at + step, len(entries) if step > 0 else -1, step)
        if (found := next((each for each in beyond if entries[each].edit), None)) is not None:
            self._type_over(found)

    def _pop_up(self, menu: QMenu, at: int, point: QPoint | None = None) -> None:
        if menu.isEmpty():
            menu.deleteLater()
            return
        menu.popup(point or self.viewport().mapToGlobal(self.visualRect(self.rows.index(at, 0)).bottomLeft()))
        menu.setActiveAction(next((each for each in menu.actions() if each.isChecked()), menu.actions()[0]))

    def _offer_choices(self, at: int, edit: Edit) -> None:
        menu = passing_menu(self)
        for choice in edit.choices:
            add_item(menu, literal(choice), partial(self.editor.play, edit, choice), choice == edit.text)
        menu.addSeparator()
        add_item(menu, "Something else…", partial(self._type_over, at))
        self._pop_up(menu, at)

    def _offer_all(self, at: int, point: QPoint | None = None) -> None:
        menu, entry, who = passing_menu(self), self.rows.rows[at], self.session.who
        for deed in entry.deeds:
            add_item(menu, deed.text, deed.run)
        if entry.edit:
            add_item(menu, "Type over it", partial(self._type_over, at))
        if who and (stat := entry.bonus_to):
            add_item(menu, "Add a bonus or penalty…", lambda: dice.bonuses.add_bonus(self.session, who, stat))
        self._pop_up(menu, at, point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.indexAt(event.position().toPoint()).row()  # before an ended edit moves anything
        self._pressed = self.rows.rows[at].key if at >= 0 and event.button() == Qt.MouseButton.LeftButton else ""
        self._on_pencil = at >= 0 and self.pencil(at).contains(event.position().toPoint())
        self.editor.commit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = ""  # one roll, however eager the click

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Not on the press: a menu that opened under the pointer would take this release as a choice.
        key, self._pressed = self._pressed, ""
        if key in self.rows.keys and self.viewport().rect().contains(event.position().toPoint()):
            (self._type_over if self._on_pencil else self._use)(self.rows.keys.index(key))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if (index := self.indexAt(event.pos()) if by_mouse else self.currentIndex()).isValid():
            self._offer_all(index.row(), event.globalPos() if by_mouse else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, key, text = self.currentIndex().row(), Qt.Key(event.key()), event.text()
        if at < 0 or event.modifiers() & CHORD:
            event.ignore()
        elif key in _STEPS:
            stops = [each for each, entry in enumerate(self.rows.rows) if entry.shown.look != "heading" or each == at]
            self.setCurrentIndex(self.rows.index(stops[min(max(stops.index(at) + _STEPS[key], 0), len(stops) - 1)], 0))
        elif event.isAutoRepeat():
            return
        elif key in ENTER:
            self._use(at)
        elif key == Qt.Key.Key_Space:
            self._offer_all(at)
        elif text.isdigit() and self.rows.rows[at].edit:
            self._type_over(at, text)
        elif text and text.isprintable():
            self.session.typed.emit(text)
        else:
            event.ignore()
