"""The Gear tab: all that the current character owns."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QWidget

from tryllmagic.gui import gear
from tryllmagic.gui.character.sheet_text import SheetText
from tryllmagic.gui.gear.inventory.view import InventoryView
from tryllmagic.gui.gear.item_menu import fill_adding_menu, fill_item_menu, offers
from tryllmagic.gui.gear.kinds import by_kind
from tryllmagic.gui.gear.pane import Belongings
from tryllmagic.gui.gear.purse import LoadGauge, Purse
from tryllmagic.gui.gear.quick_adding import QuickAdding
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.widgets.buttons import Button, MenuButton
from tryllmagic.gui.widgets.layout import STRETCH, across, down, holding
from tryllmagic.gui.widgets.text import Label, caption, note, short
from tryllmagic.rules.items.in_brief import in_full, verb_for
from tryllmagic.rules.model.items import Item


@per_state
def _about(session: Session, item: Item) -> tuple[str, str]:
    """In brief, and in full."""
    words = in_full(session.campaign, item)
    return short(words.replace("\n", " "), 150), words


class GearTab(Tab):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.adding = QuickAdding(session, self)
        self.table = InventoryView(session, self, self._fill_menu)
        more = MenuButton("More", lambda menu: fill_adding_menu(menu, session))
        more.setAccessibleName("More to add")
        self.header = holding(across(self.adding.field, more, grow=self.adding.field))
        self.old_text = SheetText(session, "equipment", "Equipment, as it was typed")
        turn = Button("Turn into items…", self._turn_into_items, "link", "Shows first how each part is understood.")
        title = across(caption(self.old_text.accessibleName()), STRETCH, turn)
        self._old = holding(down(title, self.old_text, grow=self.old_text, space=2))
        self._advice, self.about = note(), Label(role="small", tone="muted", folds=True)
        titles = ("Identify", "Learn…", "Edit…", "Hand over…", "Remove")
        self._buttons = {title: Button(title, partial(self._do, title)) for title in titles}
        self.use = Button("Use", self._use)
        self._chosen = holding(across(self.about, self.use, *self._buttons.values(), grow=self.about, space=4))
        self.purse, self.load = Purse(session), LoadGauge(session)
        self._foot = holding(across(self.purse, self.load, space=24))
        layout = down(space=6)
        for part, share in ((self._old, 2), (self.table, 3), (self.adding.matches, 3)):
            layout.addWidget(part, share)
        layout.addLayout(down(self._advice, self._chosen, self._foot, space=6))
        self.setLayout(layout)
        if dock := session.window.findChild(Belongings):  # which has the purse and the load while it is in view
            self._foot.setHidden(dock.isVisible())
            dock.visibilityChanged.connect(self._foot.setHidden)
        self.adding.changed.connect(self._show_parts)
        self.adding.field.moved.connect(lambda rows: (self.adding if self.adding.typing else self.table).step(rows))
        self.table.picked.connect(self._show_chosen)
        self.table.chosen.connect(partial(self._do, "Edit…"))
        self.table.deleted.connect(partial(self._do, "Remove"))
        self.table.typed.connect(self._type)

    def first_stop(self) -> QWidget:
        return self.adding.field

    def commit_typing(self) -> bool:
        self.table.commit_typing()
        return self.old_text.commit_typing()

    def refresh(self) -> None:
        if (who := self.session.who) is None:
            return
        before = self.table.things.who
        if before and before.id != who.id:
            self.adding.field.clear()
        with QSignalBlocker(self.table):  # what is picked is shown below
            self.table.show_things(who)
        if before is not who:
            self.adding.renew()
        if before and before.id == who.id and self.adding.typing:
            had = {item.id: item.quantity for item in before.items}
            for item in [item for item in who.items if item.quantity > had.get(item.id, 0)][-1:]:
                self.table.select(item)
        self.old_text.refresh()
        self.purse.show_for(who)
        self.load.show_for(who)
        self._show_parts()

    def foresee(self, wider: int) -> None:
        if who := self.session.who:
            self.load.foresee(who)
            self.table.foresee(who, wider)
            for first in by_kind(who.items)[:1]:
                self.about.foresee(_about(self.session, first)[0], wider)

    def _show_parts(self) -> None:
        who, typing = self.session.who, self.adding.typing
        self._old.setVisible(bool(who and who.equipment.strip()) and not typing)
        self.table.setVisible(not typing and bool(who and (who.items or self._old.isHidden())))
        self.adding.matches.setVisible(typing)
        self._advice.setVisible(typing)
        self._advice.show_text(self.adding.advice)
        self._show_chosen()

    def _show_chosen(self) -> None:
        who, item = self.session.who, self.table.current
        self._chosen.setVisible(item is not None and not self.adding.typing)
        if who and item:
            (brief, words), offered = _about(self.session, item), offers(self.session, who, item)
            self.about.show_text(brief, why=words)
            for title, button in self._buttons.items():
                button.setVisible(title in offered)
            self.use.setText(verb_for(item))
            self.use.setVisible(bool(verb_for(item)))

    def _use(self) -> None:
        if self.session.who and (item := self.table.current):
            gear.using.use_or_choose(self.session, self.session.who, item, self.use, self.use.rect().bottomLeft())

    def _do(self, title: str) -> None:
        if self.session.who and self.table.current:
            offers(self.session, self.session.who, self.table.current)[title]()

    def _fill_menu(self, menu: QMenu) -> None:
        if self.session.who and self.table.current:
            fill_item_menu(menu, self.session, self.session.who, self.table.current)

    def _type(self, text: str) -> None:
        if text in shorthand.SIGNS:
            self.session.typed.emit(text)
        else:
            self.adding.field.setFocus()
            self.adding.field.setText(text)

    def _turn_into_items(self) -> None:
        if self.commit_typing() and self.session.who:
            gear.adding.turn_into_items(self.session, self.session.who)
