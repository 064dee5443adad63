"""What the forms for a new character and for changing one have in common."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any

from pydantic import ValidationError
from PySide6.QtWidgets import QLayout, QScrollArea, QTabWidget, QWidget

from tryllmagic.gui.character.form import details_tabs
from tryllmagic.gui.character.form.class_fields import ClassFields
from tryllmagic.gui.character.form.score_fields import ScoreFields
from tryllmagic.gui.character.form.sheet_fields import SheetFields
from tryllmagic.gui.character.form.sheet_preview import SheetPreview
from tryllmagic.gui.character.form.sphere_fields import SphereFields
from tryllmagic.gui.character.form.typed_figures import TypedFigures
from tryllmagic.gui.character.portrait import PortraitPicker
from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Field, Suggesting
from tryllmagic.gui.widgets.layout import STRETCH, across, down, evenly, scrolling
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.experience import prime_requisite
from tryllmagic.rules.character.hit_dice import tidy_hit_dice
from tryllmagic.rules.engine.odds import Branch, rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import ALIGNMENTS, races
from tryllmagic.rules.spells.slots import casting_classes
from tryllmagic.rules.tryll.draining import LEAST_SCORE
from tryllmagic.rules.words import capital, unused

Values = dict[str, Any]  # by the names that Add and Set take


class SheetForm(ActionDialog):
    """Tabs of fields, and on request the figures that they come to. `who` has no id if they are yet to be made."""

    keeps_typing = True
    when_hiding = "waits"

    def __init__(self, session: Session, who: Character, title: str, verb: str, magic: str) -> None:
        super().__init__(session, title, verb, width=700, height=510)
        self.who = self.draft = who
        self.fields, self.classes = SheetFields(who), ClassFields(who, magic)
        self.scores = ScoreFields(who)
        # Each is made with its page.
        self.typed: TypedFigures | None = None
        self.spheres: SphereFields | None = None
        self.portrait: PortraitPicker | None = None
        self._unmade: dict[QWidget, Callable[[], QLayout]] = {}
        self.tabs = QTabWidget()
        self.preview: SheetPreview | None = None
        self.tabs.setAccessibleName("Parts of the sheet")
        self.tabs.tabBar().setAccessibleName("Parts of the sheet")
        self.first_stops: dict[QWidget, QWidget | None] = {}
        self.tabs.currentChanged.connect(lambda: self.make_page(self.tabs.currentWidget(), adapt=True))
        self.tabs.currentChanged.connect(self._turned)
        self._sides = across(self.tabs, grow=self.tabs, space=20)
        self.add(self._sides, grow=self._sides)

    def show_figures(self, height: int) -> None:
        self.preview = SheetPreview()
        beside = scrolling(down(self.preview))
        beside.setFixedWidth(px(290))
        self._sides.addWidget(beside)
        self.enlarge(1100, height)

    def add_page(self, title: str, layout: QLayout) -> None:
        layout.setContentsMargins(0, 12, 2, 0)
        # From the outside in: Qt styles a widget and all inside it anew each time it gets another parent.
        self.tabs.addTab(page := scrolling(), title)
        page.widget().setLayout(layout)
        self.first_stops[page] = None

    def add_page_later(self, title: str, make: Callable[[], QLayout]) -> QWidget:
        """It is made when it is first turned to. Until then, what it would hold stays as it is."""
        self.tabs.addTab(page := scrolling(), title)
        self.first_stops[page], self._unmade[page] = None, make
        return page

    def make_page(self, page: QWidget, adapt: bool = False) -> None:
        if isinstance(page, QScrollArea) and (make := self._unmade.pop(page, None)):
            (layout := make()).setContentsMargins(0, 12, 2, 0)
            page.widget().hide()  # or else Qt shows its fields a moment later, too late to take the keys
            page.widget().setLayout(layout)
            self.page_made()
            if adapt:
                self.adapt()
            page.widget().show()
            added = self.take_in(page)
            self.watch(*(field for field in self._to_watch() if field in added))

    def page_made(self) -> None:
        """Its fields still hold what they began with."""

    def show_page(self, page: QWidget, shown: bool) -> None:
        if shown != self.tabs.isTabVisible(at := self.tabs.indexOf(page)):
            self.tabs.setTabVisible(at, shown)

    def _turned(self) -> None:
        """Alt and a tab's letter put the keys in its first field. The arrow keys stay on the tabs."""
        if self.isVisible() and not self.tabs.tabBar().hasFocus():
            self.tabs.tabBar().setFocus()
            first = self.first_stops[self.tabs.currentWidget()]
            first.setFocus() if first else self.focusNextChild()

    def name_and_class(self) -> QLayout:
        name = self.fields.put("name", Field("Name", self.who.name if self.who.id else "", most=MAX_NAME))
        return evenly(name, self.classes.class_name, self.classes.magic)

    def folk(self) -> QLayout:
        return evenly(
            self.fields.put("race", Suggesting("Race", map(capital, races()), self.who.race)),
            self.fields.put("alignment", Suggesting("Alignment", ALIGNMENTS, self.who.alignment)),
            self.fields.make("deity"),
        )

    def ticks(self) -> QLayout:
        return across(
            self.fields.make("player", hint="Anyone else is an NPC, whose secrets are hidden."),
            self.fields.make("single_class", "Never had another class", "The Greater path needs this."),
            self.fields.make("derani"),
            STRETCH,
        )

    def add_usual_pages(self, alone: bool) -> None:
        def figures() -> QLayout:
            self.typed = TypedFigures(self.who)
            return down(self.typed)

        def spheres() -> QLayout:
            self.spheres = SphereFields(self.session.campaign, self.who)
            return down(self.spheres)

        def notes() -> QLayout:
            self.portrait = PortraitPicker(self.who.portrait, self.complain, self.who.name)
            return details_tabs.notes(self.fields, self.session, self.who, self.portrait, alone)

        self.add_page_later("AC and &saves", figures)
        self._spheres_page = self.add_page_later("S&pheres", spheres)
        traits = partial(details_tabs.monster_traits, self.fields, self.who)
        self.monster_page = self.add_page_later("&Monster traits", traits)
        self.add_page_later("Portrait and &notes", notes)

    def _to_watch(self) -> list[QWidget]:
        pages = (page.fields.values() for page in (self.typed, self.spheres) if page)
        return list(chain(self.fields.values(), self.classes.watched, self.scores.watched, *pages))

    def watch_all(self) -> None:
        self.watch(*self._to_watch())

    def holds_work(self) -> bool:
        return super().holds_work() or (self.portrait is not None and self.portrait.value != self.who.portrait)

    def essentials(self) -> Values:
        """What other fields follow."""
        hit_dice = self.fields["hit_dice"].text() if "hit_dice" in self.fields else self.who.hit_dice
        kind = {"race": self.fields["race"].currentText(), "hit_dice": tidy_hit_dice(hit_dice)}
        return self.classes.entered() | self.scores.entered() | kind

    def entered(self) -> Values:
        values = self.fields.entered() | self.essentials() | {"xp": self.classes.experience()}
        values |= {"spheres": self.spheres.entered()} if self.spheres else {}
        values |= {"portrait": self.portrait.value} if self.portrait else {}
        return values | {"typed": self.typed.changes() if self.typed else {}}

    def action(self, values: Values, whole: bool) -> Action:
        """For the whole form, or for its essentials. May raise a Refusal."""
        raise NotImplementedError

    def _tried(self, whole: bool) -> Character | None:
        """The sheet that would result, whether or not it has a name that will do."""
        campaign = self.session.campaign
        try:
            values = self.entered() if whole else self.essentials()
            values["name"] = self.who.name if self.who.id else unused("?", (e.name for e in campaign.characters))
            result = rehearse(campaign, self.action(values, whole))
        except (Refusal, ValidationError):
            return None
        return result.scene.find(values["name"]) if isinstance(result, Branch) else None

    def adapt(self) -> None:
        self.classes.adapt()
        self.draft = self._tried(whole=False) or self.draft
        self.follow(self.draft)
        self.show_result(self._tried(whole=True) or self.draft)

    def follow(self, draft: Character) -> None:
        """Bring what has not been typed, and what applies, into line with the essentials."""
        self.classes.follow(self.session.campaign, draft)
        self.scores.follow(draft)
        for page in (self.typed, self.spheres):
            if page:
                page.follow(draft)
        self.show_page(self._spheres_page, bool(casting_classes(draft, "priest")))
        features, (ability, score) = magic_of(draft).features, prime_requisite(draft)
        wait = f", once {ability} is {LEAST_SCORE}" * (score < LEAST_SCORE)
        self.fields["derani"].setText(f"Derani: can drain life{wait}")
        self.fields["derani"].setVisible("drain" in features or self.who.derani)
        self.fields["single_class"].setVisible("daily" in features and not draft.classes[1:])

    def show_result(self, who: Character) -> None:
        if self.preview:
            self.preview.show_sheet(self.session.campaign, who)
        if self.typed:
            self.typed.show_worked_out(self.session.campaign, who)

    def steps(self) -> list[Action]:
        values = self.entered()
        if not values["name"].strip() or not values["class_name"]:
            raise Refusal("A character needs a name and a class." if values["name"] or self.who.id else "")
        return [self.action(values, whole=True)]

    def foresee(self, scene: Scene | None) -> None:
        self.go.setEnabled(True)  # the notes are not rehearsed at each key, so pressing it must stay possible

    def submit(self) -> None:
        if self.fields["name"].text().strip():
            super().submit()
        else:
            self.complain("A character needs a name.")
            self.tabs.setCurrentIndex(0)
            self.fields["name"].setFocus()
