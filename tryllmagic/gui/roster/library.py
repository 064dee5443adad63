"""The DM's own library of NPCs: finding, adding, renaming, removing and bringing back."""

from collections.abc import Callable
from pathlib import Path

from tryllmagic.gui.forms.dialog import Dialog
from tryllmagic.gui.roster.arriving import arriving, turn_to_first
from tryllmagic.gui.roster.foe_cards import CARD_HEIGHT, FoeCard, page_of, paint_card
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Field, QuickField, reader
from tryllmagic.gui.widgets.keys import BOX_KEY, spelled
from tryllmagic.gui.widgets.layout import across, down, titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_NAME, MOST_AT_ONCE
from tryllmagic.rules.npc_library.kept_npcs import AddKept, renamed
from tryllmagic.rules.views.in_short import fighting_figures
from tryllmagic.rules.words import listing, tidied
from tryllmagic.search import Finder
from tryllmagic.storage import npc_library
from tryllmagic.storage.errors import UnusableFile

_ABOUT = spelled(f"Your own NPCs, for every campaign. They arrive unhurt and rested. {BOX_KEY} finds them by name too.")
_EMPTY = "Nobody is kept yet. Select an NPC in the roster, then choose Character, Keep in the NPC library."


class Library(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "NPC library", _ABOUT, width=900, height=520)
        self.search = QuickField("Find an NPC", hint="A few letters of a name")
        self.count, self.bin = Number("How many", 1, MOST_AT_ONCE, 1), check("Show the remove&d")
        self.table = Table[Path](
            "Kept NPCs",
            [Column("NPC", lambda path: str(self._card(path)))],
            lambda path: path,
            card=lambda painter, area, path: paint_card(painter, area, self._card(path)),
            row_height=CARD_HEIGHT,
            many=True,
        )
        self.preview, self._cards = reader("Preview"), dict[Path, FoeCard]()
        finding = across(search := titled(self.search), titled(self.count), grow=search)
        sides = across(down(finding, self.table, self.bin, grow=self.table), self.preview, space=14)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        self.add(sides, grow=sides)
        self.rename = self.add_button("Re&name…", self._ask_name, left=True)
        self.remove = self.add_button("&Remove", self._remove, left=True)
        self.go = self.add_button("Add", self._go, "primary")
        self.cancel.setText("Close")
        self.search.textChanged.connect(lambda: self._list(top=True))
        self.search.moved.connect(self.table.step)
        self.search.entered.connect(self.go.click)
        self.bin.toggled.connect(lambda: self._list(top=True))
        self.count.valueChanged.connect(self._show)
        self.table.picked.connect(self._show)
        self.table.chosen.connect(self.go.click)
        self.table.deleted.connect(self.remove.click)
        self.table.typed.connect(self.search.type_in)
        self._list()

    def _card(self, path: Path) -> FoeCard:
        """Only the files of the rows in view are opened."""
        if path not in self._cards:
            gone = f"removed {npc_library.removed_on(path)}" * self.bin.isChecked()
            try:
                kept = npc_library.read(path)
                who = kept.characters[0]
                company = f" · with {listing(e.name for e in kept.companions(who))}" * bool(kept.companions(who))
                figures = f"{who.max_hp} hp · {fighting_figures(kept, who)}{company}"
                self._cards[path] = FoeCard(path.stem, gone or calling(who), figures)
            except UnusableFile:
                self._cards[path] = FoeCard(path.stem, gone, "", "This file cannot be read.", faded=True)
        return self._cards[path]

    def _list(self, top: bool = False, at: Path | None = None) -> None:
        paths = npc_library.removed() if self.bin.isChecked() else npc_library.entries()
        self._cards = {}
        self.table.empty = (
            "Nothing matches." if paths else "Nothing has been removed." if self.bin.isChecked() else _EMPTY
        )
        self.table.show_rows([paths[each] for each in Finder(p.stem for p in paths).find(self.search.text())], top=top)
        if at in self.table.rows.keys:
            self.table.select(at)
        self._show()

    def _show(self) -> None:
        path, gone, page, fault = self.table.current, self.bin.isChecked(), "", ""
        try:
            if path:
                kept = npc_library.read(path)
                page = "".join(page_of(kept, who) for who in kept.characters[:MOST_AT_ONCE])
        except UnusableFile as error:
            fault = f"{error} It is left as it is, in {npc_library.folder()}."
        self.preview.setHtml(page)
        self.complain(fault)
        many = len(self.table.selected) * self.count.value()
        self.go.setText("Bring back" if gone else f"Add {many}" if many > 1 else "Add")
        self.go.setEnabled(bool(many) and (gone or not fault))
        self.count.setEnabled(not gone)
        self.rename.setEnabled(bool(page) and not gone)
        self.remove.setEnabled(bool(many) and not gone)

    def _steps(self) -> list[Action]:
        try:
            steps = [AddKept(kept=npc_library.read(path), count=self.count.value()) for path in self.table.selected]
        except UnusableFile as error:
            raise Refusal(str(error)) from None
        return arriving(self.session, *steps)

    def _go(self) -> None:
        had = len(self.session.campaign.characters)
        if self.bin.isChecked():
            if back := self._change(npc_library.restore):
                self.bin.setChecked(False)
                self._list(at=back[0])
                self.about.show_text(f"Back in the library: {listing(path.stem for path in back)}.", "good")
        elif self.attempt(self._steps):
            self.accept()
            turn_to_first(self.session, had)

    def _change(self, change: Callable[[Path], Path]) -> list[Path]:
        """Each that is selected. Another window may have got there first."""
        done, fault = [], ""
        for path in self.table.selected:
            try:
                done.append(change(path))
            except UnusableFile as error:
                fault = str(error)
        self._list()
        if fault:
            self.complain(fault)
        return done

    def _remove(self) -> None:
        if gone := self._change(npc_library.remove):
            names = listing((path.stem for path in gone), 4)
            self.about.show_text(f"Removed: {names}. To bring anyone back, tick “Show the removed”.", "warn")

    def _ask_name(self) -> None:
        if (path := self.table.current) is None:
            return
        dialog, name = Dialog(self.session, "Rename in the library"), Field("Name", path.stem, most=MAX_NAME)

        def rename() -> None:
            typed = tidied(name.text())
            try:
                if not typed:
                    raise UnusableFile("Give a name.")
                new = npc_library.rename(path, renamed(npc_library.read(path), typed))
            except UnusableFile as error:
                dialog.complain(str(error))
                return
            dialog.accept()
            self.search.clear()
            self._list(at=new)

        dialog.add(titled(name))
        dialog.add_button("Rename", rename, "primary")
        name.selectAll()
        dialog.start(name)


def open_library(session: Session) -> None:
    dialog = Library(session)
    dialog.start(dialog.search)
