"""The form for a new character. A name is all that it needs; everything else has a default, or can be rolled.

It opens with the few fields that counting manna takes, and unfolds for dice, gear, skills and spells.
"""

from PySide6.QtWidgets import QLayout

from tryllmagic.gui.character.form.sheet_fields import Following
from tryllmagic.gui.character.form.sheet_form import SheetForm, Values
from tryllmagic.gui.creation.gear_page import GearPage
from tryllmagic.gui.creation.hit_point_fields import HitPointFields
from tryllmagic.gui.creation.race_and_class import RaceAndClass
from tryllmagic.gui.creation.score_rolling import ScoreRolling
from tryllmagic.gui.creation.skills_page import SkillsPage
from tryllmagic.gui.creation.spells_page import SpellsPage, has_a_book
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.layout import STRETCH, down
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.magic.registry import kinds
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.roster.adding import Add
from tryllmagic.rules.roster.creating import Create
from tryllmagic.rules.roster.rolling_choices import only_alignment
from tryllmagic.rules.words import listing


class NewCharacter(SheetForm):
    def __init__(self, session: Session, own_file: bool = False, player: bool = False) -> None:
        mage = (ClassLevel(name="mage", level=1),)
        blank = Character(id="", name="?", classes=mage, hp=1, max_hp=1, player=own_file or player)
        super().__init__(session, blank, "New character", "Add", "lesser")
        dice = TableDice(session.document.random)
        self.rolling = ScoreRolling(self.scores, dice, self.refresh)
        self._dice, self.hit_points = dice, HitPointFields(dice, self.refresh)
        # Each is made with its page, or when a roll has something to put in it.
        self.gear: GearPage | None = None
        self.skills: SkillsPage | None = None
        self.spells: SpellsPage | None = None
        naming, folk = self.name_and_class(), self.folk()
        self.choices: RaceAndClass | None = None  # once it is unfolded
        rows = naming, self.classes.levels, self.rolling, folk, self.hit_points.row, self.ticks()
        self._rows = down(*rows, STRETCH, space=10)
        self.add_page("&Who", self._rows)
        self._gear_page = self.add_page_later("&Gear", self._make_gear)
        self._skills_page = self.add_page_later("S&kills", self._make_skills)
        self._book_page = self.add_page_later("Spell&book", self._make_book)
        self.add_usual_pages(own_file or session.solo)
        if own_file:
            self.fields["player"].hide()
        self._alignment = Following(self.fields["alignment"])
        self._next = Button("Next", self._turn_on)
        self._next.setMinimumWidth(px(124))  # for any page's name, so that Cancel never slides under a click on it
        self.buttons.insertWidget(self.buttons.indexOf(self.go), self._next)
        self._next.hide()
        self._unfolding = [
            self.add_button("&Roll one up…", self._roll_one_up, left=True),
            self.add_button("&Gear, skills and spells…", self._go_on_to_gear, left=True),
        ]
        self.tabs.currentChanged.connect(self._name_the_next)
        self.rolling.thrown.connect(self._roll_the_rest)
        self.rolling.copied.connect(self.hit_points.drop_rolls)
        self.watch_all()
        self.watch(self.hit_points.total)

    def _unfold(self) -> None:
        self.choices = RaceAndClass(self.fields["race"], self.classes.class_name)
        self._rows.insertWidget(self._rows.indexOf(self.rolling) + 1, self.choices)
        if self.focusWidget() in self._unfolding:
            self.fields["name"].setFocus()
        for button in self._unfolding:
            button.hide()
        for part in (self.rolling.source, self.hit_points.dice_fields, self._next):
            part.show()
        self.show_figures(690)
        self.order_tabs()
        self.refresh()

    def _roll_one_up(self) -> None:
        self._unfold()
        self.tabs.setCurrentIndex(0)
        self.rolling.roll_again()

    def _go_on_to_gear(self) -> None:
        self._unfold()
        self.tabs.setCurrentWidget(self._gear_page)

    def _make_gear(self) -> QLayout:
        self.gear = GearPage(self.session, self._dice, self.refresh)
        self.rolling.copied.connect(self.gear.drop_rolls)
        self.first_stops[self._gear_page] = self.gear.things.field
        return down(self.gear)

    def _make_skills(self) -> QLayout:
        self.skills = SkillsPage(self.refresh)
        return down(self.skills)

    def _make_book(self) -> QLayout:
        self.spells = SpellsPage(self.session.campaign, self.refresh)
        return down(self.spells)

    def _roll_the_rest(self) -> None:
        self.make_page(self._gear_page)
        self.order_tabs()
        for part in (self.hit_points, self.gear):
            if part:
                part.roll_unless_typed()

    def holds_work(self) -> bool:
        pickers = [*(self.skills.pickers.values() if self.skills else ()), self.spells and self.spells.picker]
        return super().holds_work() or any(picker.holds_work for picker in pickers if picker)

    def _next_page(self) -> int | None:
        """As far as the book: the later pages are seldom wanted."""
        ahead = range(self.tabs.currentIndex() + 1, self.tabs.indexOf(self._book_page) + 1)
        return next(filter(self.tabs.isTabVisible, ahead), None)

    def _name_the_next(self) -> None:
        at = self._next_page()
        self._next.setEnabled(at is not None)
        self._next.setText(f"Next: {self.tabs.tabText(at).replace('&', '')}" if at else "Next")

    def _turn_on(self) -> None:
        self.tabs.setCurrentIndex(self._next_page() or 0)

    def adapt(self) -> None:
        for page in (self._skills_page, self._book_page) if self.rolling.rolled else ():
            self.make_page(page)
        self.rolling.adapt(self.fields["race"].currentText(), self.classes.text)
        super().adapt()

    def essentials(self) -> Values:
        values = super().essentials()
        values.update(self.rolling.scores_as(values["race"], self.classes.text).items())
        return values if values["strength"] == 18 else values | {"exceptional_str": None}

    def follow(self, draft: Character) -> None:
        super().follow(draft)
        rules, rolled = self.session.campaign.rules, self.rolling.rolled
        self.rolling.follow(draft)
        if self.choices:
            self.choices.show_open(rules, self.rolling)
        self._alignment.suggest(only_alignment(draft))
        self.hit_points.follow(rules, draft)
        if self.gear:
            self.gear.follow(draft)
        for page in (self.skills, self.spells):
            if page:
                page.follow(draft, rolled)
        for step, wanted in ((self._gear_page, True), (self._skills_page, True), (self._book_page, has_a_book(draft))):
            self.show_page(step, wanted and self.choices is not None)
        self._name_the_next()
        self.show_page(self.monster_page, is_monster(draft) or bool(draft.hit_dice))

    def show_result(self, who: Character) -> None:
        super().show_result(who)
        if self.skills:
            self.skills.show_result(self.session.campaign, who)

    def entered(self) -> Values:
        values: Values = super().entered() | (self.skills.entered() if self.skills else {})
        values["derani"] &= "drain" in kinds()[values["magic"]].features
        return values | {
            "max_hp": self.hit_points.total.value(),
            "spells": self.spells.entered() if self.spells else (),
        }

    def action(self, values: Values, whole: bool) -> Action:
        if not whole:
            return Add(max_hp=1, **values)
        if self.hit_points.trouble:
            raise self.hit_points.trouble
        thrown = self.hit_points.faces.text().strip()
        if self.gear is None:
            return Create(sheet=Add(**values), thrown=thrown)
        things = self.gear.things
        gear = things.action(values["name"]) if things.text.strip() else None
        sheet = Add(money=self.gear.purse(), **values)
        return Create(sheet=sheet, gear=gear, buys=things.pays.isChecked(), thrown=thrown)

    def submit(self) -> None:
        """What is typed in a list's field counts, whether or not Enter followed it."""
        for picker in self.skills.pickers.values() if self.skills else ():
            picker.take_typed()
        if self.spells and has_a_book(self.draft) and (unknown := self.spells.picker.take_typed()):
            self.tabs.setCurrentWidget(self._book_page)
            self.spells.picker.search.setFocus()
            self.complain(f"No one spell is called {listing(unknown, 4)}. Put that right, or empty the box.")
        else:
            super().submit()

    def after(self) -> None:
        self.session.select(self.session.document.campaign.characters[-1].id)
        self.session.typed.emit("")  # the keys go to a caster's spells, wherever they were


def add(session: Session, player: bool = False) -> None:
    dialog = NewCharacter(session, player=player)
    dialog.start(dialog.fields["name"])


def add_player(session: Session) -> None:
    add(session, player=True)
