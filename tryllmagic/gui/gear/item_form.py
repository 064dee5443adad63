"""The form in which any item is made or changed."""

from collections.abc import Sequence
from typing import get_args

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.gear.item_parts import (
    Parts,
    attack_editor,
    blank_if_none,
    bonus_editor,
    find_anywhere,
    power_editor,
)
from tryllmagic.gui.gear.kinds import KINDS, PLACES
from tryllmagic.gui.gear.typed_figures import decimal, gold, is_unidentified, whole_number
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice, Field, Paragraphs, Suggesting
from tryllmagic.gui.widgets.layout import STRETCH, down, evenly, holding, order_tabs, scrolling, show_titled, titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import note, short
from tryllmagic.rules.character.inventory import gems_in
from tryllmagic.rules.engine.odds import rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.items.catalogue import listed, names
from tryllmagic.rules.items.changes import AddItem, EditItem, split_plus, with_plus
from tryllmagic.rules.items.prices import price_of, priced_as_plain
from tryllmagic.rules.items.written_spells import spells_among, written_as
from tryllmagic.rules.model.base import MAX_LEVEL, MAX_NAME
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import MAX_CHARGES, MAX_QUANTITY, Bulk, Item, Power, WeaponUse
from tryllmagic.rules.model.modifiers import Modifier
from tryllmagic.rules.tryll.gem_changes import EditGem
from tryllmagic.rules.words import capital, listing, signed


def _figure(number: float) -> str:
    return f"{number:.12g}" if number else ""


class ItemForm(ActionDialog):
    def __init__(self, session: Session, who: Character, item: Item | None) -> None:
        title = item.name if item else f"A new item for {who.name}"
        super().__init__(session, title, "Save" if item else "Add", width=720, height=560)
        self._who, self._item, self._filling = who, item, True
        self._pages: list[QWidget] = []
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Parts of the item")
        self.tabs.tabBar().setAccessibleName("Parts of the item")
        self._page("The item", self._basics(item))
        self._page("Weapon or armour", self._arms())
        self.bonuses = Parts(session, "Add a bonus", Modifier(stat="ac", amount=1), bonus_editor)
        about = "They count while it is equipped. The plus of a weapon, armour or a shield needs none."
        self._page("Bonuses", down(note(about), self.bonuses, STRETCH))
        self._page("Spells and powers", self._magic())
        self.add(self.tabs, grow=self.tabs)
        self._watch_within(self.tabs)
        for parts in (self.attacks, self.bonuses, self.powers):
            parts.changed.connect(self._watch_within)
        self.name.setText(item.dms_name if item else "")
        self._fill(item or Item(id="", name="?"))
        self.spells.textChanged.connect(self.refresh)
        self.base.currentTextChanged.connect(self._take_row)
        self.plus.valueChanged.connect(self._plus_into_name)
        self.plus.valueChanged.connect(self._plus_into_value)
        self.name.textEdited.connect(self._plus_from_name)

    def _page(self, title: str, layout: QLayout) -> None:
        layout.setContentsMargins(0, 12, 4, 0)
        self.tabs.addTab(page := scrolling(layout), title)
        self._pages.append(page.widget())

    def _basics(self, item: Item | None) -> QLayout:
        who, self.name = self._who, Field("Name", most=MAX_NAME)
        self.base = Suggesting("From the catalogue", sorted(names()), item.base if item else "")
        self.base.lineEdit().setPlaceholderText("A few letters, or blank")
        find_anywhere(self.base.completer())
        self.kind = Choice("Kind", {kind: title for kind, (title, _) in KINDS.items()})
        self.place = Choice("Where", PLACES, item.place if item else "carried")
        self.quantity = Number("Quantity", 1, MAX_QUANTITY, item.quantity if item else 1)
        self.plus, self.charges = Number("Plus", -20, 20, 0), Field("Charges", hint="none")
        self.weight, self.value = Field("Weight of each, lb", hint="0"), Field("Value of each, gp", hint="no price")
        self._set_in = next(iter(gems_in(who, item)), None) if item else None
        gems = {gem.id: short(gem.name, 30) for gem in who.gems if not gem.destroyed or gem is self._set_in}
        self.gem = Choice("Gem set in it", {"": "None"} | gems, self._set_in and self._set_in.id)
        self.notes = Paragraphs("Notes")
        hidden = bool(item and not item.identified)
        self.hidden = check("&Not yet identified", hidden, "Players see only a plain name, until you identify it.")
        self.known_as = Field("Players know it as", item.name if item and hidden else "", "a plain name", MAX_NAME)
        layout = down(
            evenly(self.name, self.base),
            evenly(self.kind, self.place, self.quantity, self.gem),
            evenly(self.plus, self.charges, self.weight, self.value),
            notes := titled(self.notes),
            holding(down(self.hidden, titled(self.known_as)), shown=hidden or self.session.offers_secrets),
            grow=notes,
        )
        show_titled(self.gem, bool(gems))
        return layout

    def _arms(self) -> QLayout:
        ratings: dict[int | None, str] = {rating: signed(rating) for rating in range(10, -11, -1)}
        self.armour = Choice("Armour class, before its plus", {None: "Not body armour", **ratings})
        self.bulk = Choice("Hinders a thief as", {bulk: capital(bulk) for bulk in get_args(Bulk)})
        self.wielded_as = Field("Weapon proficiency needed", hint="its own")
        plain = WeaponUse(damage="1d6", damage_large="1d6")
        self.attacks = Parts(self.session, "Add a way to attack", plain, attack_editor)
        about = note("Give the dice without the plus. It shows among the attacks while it is equipped.")
        return down(evenly(self.armour, self.bulk, self.wielded_as), about, self.attacks, STRETCH, space=10)

    def _magic(self) -> QLayout:
        self.spells = Paragraphs("Spells written in it", hint="For a scroll or a book: Knock, Haste, Light (priest)")
        self.spells.setMaximumHeight(2 * self.spells.minimumHeight())
        self.level = Field("They work at level", hint="the usual")
        self.powers = Parts(self.session, "Add a power", Power(name="Power"), power_editor)
        written = evenly(self.spells)
        written.addWidget(titled(self.level), 0, Qt.AlignmentFlag.AlignTop)
        return down(written, self.powers, STRETCH, space=10)

    def _watch_within(self, part: QWidget | None) -> None:
        self.watch(*(part.findChildren(QWidget) if part else ()))
        if self.isVisible():
            self.order_tabs()
            self.refresh()

    def order_tabs(self) -> None:
        order_tabs(self.tabs.tabBar(), *self._pages, self.buttons)

    def refresh(self) -> None:
        if not self._filling:
            super().refresh()

    def _fill(self, item: Item) -> None:
        self._filling = True
        for choice, value in ((self.kind, item.kind), (self.armour, item.armour), (self.bulk, item.bulk)):
            choice.choose(value)
        with QSignalBlocker(self.plus):
            self.plus.setValue(item.plus)
        self.charges.setText(blank_if_none(item.charges))
        self.level.setText(blank_if_none(item.level))
        self.weight.setText(_figure(item.weight))
        self.value.setText(_figure(price_of(item)))
        self.wielded_as.setText(item.wielded_as)
        self.notes.setPlainText(item.notes)
        self.spells.setPlainText("\n".join(written_as(self.session.campaign, each) for each in item.spells))
        self.attacks.show_parts(item.weapon)
        self.bonuses.show_parts(item.modifiers)
        self.powers.show_parts(item.powers)
        self._filled, self._filling = item, False

    def _take_row(self) -> None:
        """Its figures take the place of the form's. A name, plus, charges, spells and notes of one's own stay."""
        if (row := listed(self.base.currentText())) is None or row.item.base == self._filled.base:
            return
        before, last = self._filled, listed(self._filled.base)
        usual = last.item if last else Item(id="", name="?")
        plus = row.item.plus if self.plus.value() == usual.plus else self.plus.value()
        notes = row.item.notes if self.notes.toPlainText() == usual.notes else self.notes.toPlainText()
        charges = row.charges if self.charges.text() == (last.charges if last else "") else self.charges.text()
        spells, level = self.spells.toPlainText(), self.level.text()
        if split_plus(self.name.text().strip())[0] in ("", before.base):
            self.name.setText(with_plus(row.item.name, plus))
        self._fill(row.item.but(plus=plus))
        self.notes.setPlainText(notes)
        self.charges.setText(charges)
        self.spells.setPlainText(spells)
        self.level.setText(level)
        self.refresh()

    def _plus_into_name(self) -> None:
        bare, plus = split_plus(self.name.text())
        if bare and plus != self.plus.value() and (plus is not None or bare == self._filled.base):
            self.name.setText(with_plus(bare, self.plus.value()))

    def _plus_into_value(self) -> None:
        """The plain thing's price goes as it is enchanted, and comes back. One that was typed stays."""
        if self.value.text() in ("", _figure(self._filled.value)):
            self.value.setText(_figure(price_of(self._filled.but(plus=self.plus.value()))))

    def _plus_from_name(self) -> None:
        if (plus := split_plus(self.name.text())[1]) is not None:
            self.plus.setValue(plus)

    def adapt(self) -> None:
        show_titled(self.known_as, self.hidden.isChecked())
        self.bulk.setEnabled(self.armour.value is not None)

    def _facts(self) -> dict[str, object]:
        session = self.session
        if not self.name.text().strip():
            raise Refusal("Give it a name, or pick something from the catalogue.")
        spells, unknown = spells_among(session.campaign, self.spells.toPlainText())
        if unknown:
            raise Refusal(f"There is no spell called {listing(map(short, unknown), 3)}.")
        return {
            "name": self.name.text(),
            "kind": "armour" if self.armour.value is not None and self.kind.value == "goods" else self.kind.value,
            "place": self.place.value,
            "quantity": self.quantity.value(),
            "weight": decimal("Weight", self.weight.text(), "lb"),
            "value": gold(self.value.text()) or self._filled.value * priced_as_plain(self._filled),
            "plus": self.plus.value(),
            "charges": whole_number(session, "Charges", self.charges.text(), MAX_CHARGES, self._filled.charges or 0),
            "armour": self.armour.value,
            "bulk": self.bulk.value,
            "weapon": self.attacks.parts(),
            "wielded_as": self.wielded_as.text(),
            "modifiers": self.bonuses.parts(),
            "powers": self.powers.parts(),
            "spells": spells,
            "level": whole_number(session, "The level", self.level.text(), MAX_LEVEL),
            "notes": self.notes.toPlainText(),
        }

    def _change(self) -> Action:
        who, item, facts = self._who, self._item, self._facts()
        if (base := self.base.currentText().strip()) and not listed(base) and not (item and base == item.base):
            raise Refusal(f"The catalogue has nothing called {short(base)}. Pick from its list, or leave it blank.")
        secret: dict[str, object] = {"identified": not self.hidden.isChecked()}
        secret |= {"known_as": self.known_as.text().strip() or None}
        if item is None:
            return AddItem.model_validate({"who": who.id, "base": base} | facts | secret)
        if base != item.base:
            facts["base"] = base
        else:
            # Only what differs: while secrets are hidden, the form does not hold all of an unidentified item.
            was = item.but(name=item.dms_name)
            facts = {field: value for field, value in facts.items() if value != getattr(was, field)}
        if item.identified and is_unidentified(self.session, who.id, item):
            secret = {"known_as": facts.pop("name", None)}
        return EditItem.model_validate({"who": who.id, "item": item.id} | facts | secret)

    def steps(self) -> Sequence[Action]:
        who, change, was = self._who, self._change(), self._set_in.id if self._set_in else ""
        if self.gem.value == was:
            return [change]
        # A gem is set by the item's name, which is final only once the item has joined the others.
        result = rehearse(self.session.campaign, change)
        if isinstance(result, Refusal):
            raise result
        before, after = self.session.as_now(who).items, result.scene.find(who.id).items
        held = next(e for e in after if (e.id == self._item.id if self._item else e not in before))
        settings = {was: "", self.gem.value: held.name}
        return [change, *(EditGem(who=who.id, gem=gem, set_in=name) for gem, name in settings.items() if gem)]


def edit_item(session: Session, who: Character, item: Item | None) -> None:
    """With no item, a new one is made."""
    dialog = ItemForm(session, who, item)
    dialog.start(dialog.name)
    if item is None:
        dialog.complain("")
