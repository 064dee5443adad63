"""Writing a named list of spells, which changes nothing in memory."""

from collections import Counter

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells.book_rows import on_both_lists, told_apart, with_reverses
from tryllmagic.gui.spells.saying import about
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.fields import Field, QuickField
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.layout import STRETCH, across, down, titled
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label, caption
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_NAME, fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import Copy
from tryllmagic.rules.model.spell import SpellWay
from tryllmagic.rules.spells.knowing import casting_level, in_memory, known_spells, way_of
from tryllmagic.rules.spells.library import in_order
from tryllmagic.rules.spells.memorizing import minutes_to_memorize
from tryllmagic.rules.spells.named_lists import RemoveList, SaveList, fit
from tryllmagic.rules.spells.reversing import chooses_reverse
from tryllmagic.rules.words import span, unused
from tryllmagic.search import Finder


class _ListEditor(ActionDialog):
    def __init__(self, session: Session, who: Character, name: str | None) -> None:
        title = f"{who.name}'s list “{name}”" if name else f"A new list for {who.name}"
        super().__init__(session, title, "Save", "" if name else "It starts as what is memorized now.", 800, 560)
        campaign, self._who, self._old_name = session.campaign, who, name
        self._copies = list(who.spell_lists[name] if name else in_memory(who))
        self._at_first = list(self._copies)
        known = known_spells(campaign, who)
        self._ways = with_reverses(known, frozenset(s.id for s in known if chooses_reverse(campaign, who, s)))
        self._finder, twins = Finder(way.name for way in self._ways), on_both_lists(known)
        usual = next((each for each in ("town", "dungeon", "travel") if each not in who.spell_lists), "list")
        self.name = Field("Name", name or unused(usual, who.spell_lists), most=MAX_NAME)
        self.search = QuickField("Find a spell", hint=spelled("Type a spell, Enter adds a copy"))
        spell = Column[SpellWay](
            "Spell", lambda way: Cell(told_apart(way, twins), why=about(way, casting_level(campaign, who, way.spell)))
        )
        level = Column[SpellWay]("Level", lambda way: str(way.spell.level), 56)
        copies = Column[SpellWay]("Copies", lambda way: str(self._counts[way.key]), 66)
        self.known = Table[SpellWay]("Known spells", [spell, level], lambda way: way.key)
        self.listed = Table[SpellWay]("In the list", [spell, level, copies], lambda way: way.key)
        self.known.empty, self.listed.empty = "No spell matches.", "Nothing yet. Add spells from the left."
        self.rooms, self.misfit = Label(role="small", tone="muted", wrap=True), Label(tone="warn", wrap=True)
        adding = across(self.search, Button("&Add a copy", self._add), grow=self.search)
        taking = across(
            caption("In the list"), STRETCH, Button("&Take one out", self._take), Button("C&lear", self._clear)
        )
        sides = across(down(adding, self.known, grow=self.known), down(taking, self.listed, grow=self.listed), space=16)
        for side in range(2):
            sides.setStretch(side, 1)
        self.add(titled(self.name), sides, self.rooms, self.misfit, grow=sides)
        self.watch(self.name)
        self.search.textChanged.connect(self._filter)
        self.search.moved.connect(self.known.step)
        self.search.entered.connect(lambda: self._add() if self.search.text() else self.go.click())
        self.known.typed.connect(self.search.type_in)
        self.known.chosen.connect(self._add)
        self.listed.chosen.connect(self._take)
        self.listed.deleted.connect(self._take)
        self._filter()
        self._show_list()

    def _filter(self) -> None:
        typed, book = self.search.text(), set(self._who.book)

        def in_book(at: int) -> bool:
            return self._ways[at].spell.id in book

        self.known.show_rows(
            [self._ways[at] for at in self._finder.find(typed, in_book)] if typed else self._ways, top=True
        )

    def _add(self) -> None:
        if way := self.known.current:
            self._copies.append(Copy(spell=way.spell.id, reversed=way.reversed))
            self.search.clear()
            self._show_list()
            self.known.select(way.key)
            self.listed.select(way.key)

    def _take(self) -> None:
        if way := self.listed.current:
            del self._copies[[way_of(self.session.campaign, copy) for copy in self._copies].index(way)]
            self._show_list()

    def _clear(self) -> None:
        self._copies = []
        self._show_list()
        self.search.setFocus()

    def _show_list(self) -> None:
        ways = [way_of(self.session.campaign, copy) for copy in self._copies]
        self._counts = Counter(way.key for way in ways)
        self.listed.show_rows(sorted({way.key: way for way in ways}.values(), key=lambda way: in_order(way.spell)))
        rooms, misfit = fit(self.session.campaign, self._who, self._copies)
        filled = [f"{room.name}: {room.ready} of {room.size}".replace(" ", "\N{NO-BREAK SPACE}") for room in rooms]
        study = span(sum(minutes_to_memorize(way.spell) for way in ways))
        self.rooms.show_text(" · ".join([*filled, *[f"{study} to study it all"] * bool(ways)]))
        self.misfit.show_text(misfit and f"It would not fit as things stand: {misfit}")
        self.misfit.setVisible(bool(misfit))
        self.refresh()

    def holds_work(self) -> bool:
        return self._copies != self._at_first or super().holds_work()

    def steps(self) -> list[Action]:
        who, name, old = self._who, self.name.text(), self._old_name
        if any(fold(each) == fold(name) for each in who.spell_lists if each != old):
            raise Refusal(f"{who.name} already has a list called {name}.")
        renamed = [RemoveList(who=who.id, name=old)] if old and fold(old) != fold(name) else []
        return [*renamed, SaveList(who=who.id, name=name, spells=tuple(self._copies))]


def edit_list(session: Session, who: Character, name: str | None = None) -> None:
    dialog = _ListEditor(session, who, name)
    dialog.name.selectAll()
    dialog.start(dialog.search if name else dialog.name)
