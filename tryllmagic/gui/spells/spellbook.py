"""The spells that the current character knows, each with its price right now."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from tryllmagic.gui import spells
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.shorthand import NameField
from tryllmagic.gui.session.tab import Tab
from tryllmagic.gui.spells import casting
from tryllmagic.gui.spells.book import Book, book_columns, book_of, with_first
from tryllmagic.gui.spells.book_rows import titled_at
from tryllmagic.gui.spells.saying import LEVELS
from tryllmagic.gui.widgets.buttons import Button, MenuButton, add_item
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.fitting import Rank, fit_soon
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.layout import across, down, holding, keep_room_for_bar, stack
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label, if_short, literal
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.classes import prays
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.reversing import chooses_reverse

if TYPE_CHECKING:
    from tryllmagic.gui.spells.search import Matches, SpellSearch

_MEMORIZED = "memorized"
_ROOM_FOR_WORDS = 280  # in less, the rows need it, and the tooltip has them


def _first_of(book: Book) -> frozenset[str]:
    """A priest knows dozens, so what is memorized comes first."""
    return book.held if prays(book.who) else frozenset()


def _in_order(book: Book, first: frozenset[str]) -> list[SpellWay]:
    return with_first(book.ways, book.held if book.combatant else first)  # one just cast keeps its place


class Spellbook(Tab):
    def __init__(self, session: Session, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(session, parent)
        self._owner, self._title, self._ordered = Watch(), Watch(), Watch()
        self.applies_instead: Callable[[Spell], bool] = lambda _: False  # a spell that is cast, and waits to land
        self._ways: list[SpellWay] = []
        self._first = frozenset[str]()
        self._finder: SpellSearch | None = None
        self._library_finder: SpellSearch | None = None
        self._library, self._only_in_library = Watch(), list[SpellWay]()
        self.search = NameField(
            session, spelled("Find a spell; Enter casts it"), spelled("Type a spell, Enter casts it")
        )
        self.level = Choice("Show spells", LEVELS).as_wide_as(_MEMORIZED.title())
        self.add = Button("Add spells…", lambda: self._add_typed() if self._only_in_library else run("add_spells"))
        self.add.setAccessibleName("Add spells")
        self.lists = MenuButton("Lists", self._fill_lists, "Named lists, such as “town”, each prepared in one step")
        self.table = Table[SpellWay]("Spellbook", self._columns(""), attrgetter("key"), parent=self)
        keep_room_for_bar(self.table)
        self.table.rows.sparing = True
        self.table.fill_menu = self._fill_more
        self.table.setMinimumHeight(px(104))
        self.facts = Label(role="small", tone="muted", folds=True)
        self.does = Label(role="small", folds=True)
        for label in (self.facts, self.does):
            label.least_lines = 2
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.more, self.pay = MenuButton("More", self._fill_more), MenuButton("Pay from pool", self._fill_pay)
        self.forget, self.memorize = Button("Forget", self.forget_spell), Button("Memorize", self.memorize_spell)
        self.declare, self.cast = Button("Declare", self.declare_spell), Button("Cast", self.cast_spell, "primary")
        self._buttons = across(self.more, self.pay, self.forget, self.memorize, self.declare, self.cast, space=6)
        self._buttons.insertStretch(0)
        self._foot = across(self.facts, self._buttons, grow=self.facts, space=6)
        self._footer = holding(down(self.does, self._foot, space=2))
        self.header = QWidget(parent)
        self.header.setLayout(across(self.search, self.level, self.lists, self.add, grow=self.search))
        self.setLayout(down(self.table, self._footer, grow=self.table, space=6))
        self.search.textChanged.connect(self._filter_anew)
        self.level.currentIndexChanged.connect(self._filter_anew)
        self.search.moved.connect(self.table.step)
        self.search.entered.connect(self._enter)
        self.table.chosen.connect(self.cast_spell)
        self.table.picked.connect(self._show_chosen)
        self.table.typed.connect(session.typed)

    def _columns(self, at: str) -> list[Column[SpellWay]]:
        return book_columns(lambda: self._book, at, self.session.fighting)

    def first_stop(self) -> QWidget:
        return self.search

    def refresh(self) -> None:
        if (who := self.session.who) is None:
            return
        self._who, self._book = who, (book := book_of(self.session, who))
        other = self._owner.moved(who.id)
        if other and (self.search.text() or self.level.value is not None):
            with QSignalBlocker(self.search), QSignalBlocker(self.level):
                self.search.clear()
                self.level.choose(None)
        others = [_MEMORIZED] * ("memory" in book.kind.features) + list[str](book.lists) * bool(book.lists[1:])
        self.level.offer(LEVELS | {each: each.title() for each in others})
        was_first = self._first
        if self._ordered.moved((who.id, book.campaign.minute)):  # no row moves while spells are being chosen
            self._first = _first_of(book)
        added: list[Spell] = []
        if book.ways is not self._ways:
            if not other:
                had = {way.spell.id for way in self._ways}
                added = [way.spell for way in book.ways if way.spell.id not in had]
            self._ways, self._finder = book.ways, None
        for button in (self.lists, self.forget, self.memorize):
            button.setVisible(book.memorizes)
        self.pay.setVisible("gems" in book.kind.features and any(gem.stored for gem in who.gems))
        self.declare.setVisible(book.combatant is not None)
        # Wide enough for any price, so that it never slides under a second click on its neighbour.
        self.cast.setMinimumWidth(px(186))
        self.add.show_as(look="" if self._ways else "primary")
        self._filter(top=other or not self._first <= was_first)
        self._bring_into_view(added)
        fit_soon(self, Rank.ARRANGEMENT)
        if other and book.combatant and (declared := book.combatant.declared) and declared.spell:
            self._go_to(SpellWay(library(book.campaign)[declared.spell], declared.reversed))

    def foresee(self, wider: int) -> None:
        if who := self.session.who:
            book = book_of(self.session, who)
            stays = bool(self._ways) and who.id == self._who.id
            ways = _in_order(book, self._first if stays else _first_of(book))
            self.table.foresee(ways, book, columns=book_columns(lambda: book, "", self.session.fighting), wider=wider)
            for way in [self.table.current] if stays and self.table.current else ways[:1]:
                book.offers(way)
                self.facts.foresee(book.said(way).facts, wider)
                self.does.foresee(book.said(way).words, wider)

    def likely(self) -> Action | None:
        return self._book.casting(way) if (way := self.table.current) else None

    def _bring_into_view(self, added: list[Spell]) -> None:
        """A search or a level left from before would make new spells seem not to have come."""
        if not added or (not self.search.text() and self.level.value is None):
            return
        self.search.clear()
        if not {spell.id for spell in added} <= set(self.table.rows.keys):
            self.level.choose(None)
            self._filter(top=True)
        self._go_to(SpellWay(added[0]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.add.setText("Add spells…" if self.width() > px(600) else "Add…")
        fit_soon(self, Rank.ARRANGEMENT)

    def showEvent(self, event: QShowEvent) -> None:
        fit_soon(self, Rank.ARRANGEMENT)  # the aiming panel may have stood in its place

    def fit(self) -> bool:
        room = self.width() - px(80) * self.session.fighting  # for the tab of attacks
        self.search.setPlaceholderText("Type a spell" + spelled(", Enter casts it") * (room > px(700)))
        buttons = (self.more, self.pay, self.forget, self.memorize, self.declare, self.cast)
        widths = [max(each.sizeHint().width(), each.minimumWidth()) + 6 for each in buttons if not each.isHidden()]
        narrow, low = self.width() - sum(widths) + 6 < px(220), self.height() <= px(_ROOM_FOR_WORDS)
        self.facts.least_lines = 1 if narrow else 2
        if hides := low != self.does.isHidden():
            self.does.setHidden(low)
        return stack(self._foot, narrow) or hides

    def _filter_anew(self) -> None:
        self._filter(top=True)

    def _filter(self, top: bool) -> None:
        book, ways, level = self._book, self._ways, self.level.value
        loose: list[SpellWay] = []
        self._only_in_library = []
        if self.search.text():
            self._finder = self._finder or spells.search.SpellSearch([way.spell for way in ways if not way.reversed])
            firm, loose = self._finder.find(self.search.text(), set(book.kind.memorized(book.who)))
            by_name = {way.key for way in firm}
            if deeds := [way for way in self._finder.deeds.find(self.search.text()) if way.key not in by_name]:
                loose = list({way.key: way for way in deeds + loose}.values())
            ways = firm + loose
            if not firm:
                elsewhere = self._in_library(self.search.text())
                self._only_in_library = elsewhere.firm or ([] if ways else elsewhere.loose)
        else:
            ways = _in_order(book, self._first)
        if level == _MEMORIZED:
            ways = book.ready(ways)
        elif level is not None:
            ways = [way for way in ways if level in (way.spell.level, way.spell.caster)]
        self.table.empty = "No spell matches." if self._ways else "The book is empty. Choose Add spells."
        if self._only_in_library:
            there = spells.search.in_the_library(self._only_in_library)
            self.table.empty = f"{there}\n{spelled('Enter opens Add spells.')}"
        picked = None if top else self.table.current
        title = titled_at(book.one_level)
        self.table.show_rows(
            ways, self._columns(title) if self._title.moved((title, self.session.fighting)) else None, top, book
        )
        if self.table.current in loose and self.table.current != picked:
            self.table.pick_none()
        self._show_chosen()

    def _in_library(self, typed: str) -> "Matches":
        every, lists = library(self.session.campaign).spells, self._book.lists
        if self._library.moved((every, lists)) or self._library_finder is None:
            self._library_finder = spells.search.SpellSearch([spell for spell in every if spell.caster in lists])
        return self._library_finder.find(typed, ())

    def _add_typed(self) -> None:
        spells.add_spells.add_spells(self.session, self._who, self.search.text())

    def _show_chosen(self) -> None:
        way = self.table.current
        self._footer.setEnabled(way is not None)
        gem = next((gem for gem in self._who.gems if gem.id == self.session.tapping), None)
        self.pay.setText(f"Pay from {if_short(gem.name, 14, 'the gem') if gem else 'pool'}")
        if way is None:
            for label in (self.facts, self.does):
                label.show_text("", why="")
            self.cast.show_as("Cast")
            return
        told, (cast, warning, *others) = self._book.said(way), self._book.offers(way)
        self.facts.show_text(warning or told.facts, "warn" if warning else "muted", told.about)
        self.does.show_text(told.words, why=told.about)
        for button, offer in zip((self.cast, self.memorize, self.forget, self.declare), (cast, *others), strict=True):
            if offer:
                button.show_as(*offer)

    def _taken(self) -> SpellWay | None:
        """The spell to act on. The search is cleared for the next one, and the row stays."""
        way = self.table.current
        if not self.isVisible():
            return None
        if way and self.search.text():
            self.search.clear()
            self._go_to(way)
        elif not way and self._only_in_library and self.table.rows.rows:
            there = spells.search.in_the_library(self._only_in_library)
            self.session.tell(f"{there} {spells.search.NEAR_MATCH}", "warn", ("&Add spells…", self._add_typed))
        elif not way and self._only_in_library:
            self._add_typed()
        elif not way and self.table.rows.rows:
            self.session.tell(spells.search.LOOSE, "warn")
        return way

    def _go_to(self, way: SpellWay) -> None:
        self.table.select(way.key if way.key in self.table.rows.keys else way.spell.id)
        self._show_chosen()

    def _enter(self) -> None:
        way = self.table.current
        if self.search.text() or way is None or not (self.applies_instead(way.spell) or self.search.doubled):
            self.cast_spell()

    def cast_spell(self) -> None:
        if way := self._taken():
            casting.cast(self.session, self._book.casting(way))

    def declare_spell(self) -> None:
        if way := self._taken():
            self.session.do(self._book.declaring(way))

    def memorize_spell(self, backward: bool = False) -> None:
        if way := self._taken():
            way = way._replace(reversed=way.reversed or backward)
            casting.memorize(self.session, self._who, way)
            self._go_to(way)

    def forget_spell(self) -> None:
        if way := self._taken():
            self.session.do(casting.forgetting(self._who, way))

    def _fill_lists(self, menu: QMenu) -> None:
        spells.named_lists.fill_menu(self.session, self._who, menu)

    def _fill_pay(self, menu: QMenu) -> None:
        add_item(menu, "The pool", lambda: self.session.tap(None), self.session.tapping is None)
        for gem in self._who.gems:
            if gem.stored:
                text = f"{literal(gem.name)} first ({gem.stored} in it)"
                add_item(menu, text, partial(self.session.tap, gem.id), gem.id == self.session.tapping)
        menu.addSeparator()
        add_item(menu, "Choose the points…", self._with_options)

    def _with_options(self) -> None:
        if way := self._taken():
            spells.cast_dialogs.cast_with_options(
                self.session, self._who, way, lambda action: casting.cast(self.session, action)
            )

    def _fill_more(self, menu: QMenu) -> None:
        session, who, way = self.session, self._who, self.table.current
        if way is None:
            return
        spell = way.spell
        add_item(menu, "Cast reversed, spoiled or with options…", self._with_options)
        if "memory" in magic_of(who).features:
            add_item(menu, "Memorize", self.memorize_spell)
            if not way.reversed and chooses_reverse(session.campaign, who, spell):
                reverse = literal(spell.reversed_name or "it reversed")
                add_item(menu, f"Memorize {reverse}", partial(self.memorize_spell, True))
            add_item(menu, casting.forget_words(session.campaign, who, way)[0], self.forget_spell)
        menu.addSeparator()
        add_item(menu, "Read, edit or annotate the spell…", lambda: spells.spell_form.edit_spell(session, spell))
        if spell.id in who.book:
            add_item(menu, "Strike from the book", lambda: spells.add_spells.strike(session, who, spell))
