"""The form for one spell."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from tryllmagic.gui.effects.does_fields import DoesFields
from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice, Field, Paragraphs
from tryllmagic.gui.widgets.layout import down, evenly, holding, titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.effects import Does
from tryllmagic.rules.model.spell import Spell, SpellFacts, SpellWay
from tryllmagic.rules.spells.doing import does_of
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.library_changes import PutSpell
from tryllmagic.rules.words import unused
from tryllmagic.storage.spell_lists.cells import schools_in, spheres_in

_LINES = {
    "range": ("Range", "10 yd/level"),
    "duration": ("Duration", "1d4 rounds + 1 round/level"),
    "casting_time": ("Casting time", "3, or 1 round"),
    "components": ("Components", "VSM"),
    "area": ("Area", "20 ft radius"),
    "save": ("Saving throw", "Negates"),
}


class SpellForm(ActionDialog):
    keeps_typing = True
    when_hiding = "stays"

    def __init__(self, session: Session, spell: Spell | None, copy: bool = False) -> None:
        self._id = spell.id if spell and not copy else None
        super().__init__(session, spell.name if spell and self._id else "New spell", "Save", width=680, height=640)
        facts = spell or SpellFacts(name="?", caster="wizard", level=1)
        name = unused(facts.name, (each.name for each in library(session.campaign).spells)) if copy else facts.name
        self.name = Field("Name", name if spell else "", most=MAX_NAME)
        self.caster = Choice("List", {"wizard": "Wizard", "priest": "Priest"}, facts.caster)
        self.level = Number("Level", 0, 9, facts.level)
        self.level.setToolTip("Level 0 is a cantrip, which costs nothing to cast.")
        self.schools = Field("Schools", ", ".join(facts.schools), "Alteration, Illusion")
        self._spheres = facts.spheres
        book_only = spell and spell.book_only and not copy
        hint = "None: known only from a book. All: by every cleric" if book_only else "For a priest spell"
        self.spheres = Field("Spheres", ", ".join(facts.spheres), hint)
        self.lines = {field: Field(title, getattr(facts, field), hint) for field, (title, hint) in _LINES.items()}
        self.reversible = check("&Reversible", facts.reversible)
        self.description = Paragraphs("Description", facts.description)
        self.notes = Paragraphs("Notes", facts.notes, "Your rulings. They print on the spell's card.")
        lines, words = list(self.lines.values()), titled(self.description)
        figures = evenly(self.schools, self.spheres), evenly(*lines[:3]), evenly(*lines[3:])
        self._facts, self.reversed_name = facts, Field("The reverse's name", facts.reversed_name, most=MAX_NAME)
        self._before = [does_of(SpellWay(spell, back)) if spell else Does() for back in (False, True)]
        self.does, self.reverse = (DoesFields(does) for does in self._before)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Parts of the spell")
        # Or the Tab key would come round to its bar, and miss the fields above.
        self.tabs.setFocusProxy(None)  # type: ignore[arg-type]
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title, layout in {
            "&Basics": down(*figures, self.reversible, words, titled(self.notes), grow=words, space=10),
            "What it &does": down(self.does),
            "Re&versed": down(evenly(self.reversed_name), self.reverse, grow=self.reverse),
        }.items():
            layout.setContentsMargins(0, 10, 0, 0)
            self.tabs.addTab(holding(layout), title)
        self.add(evenly(self.name, self.caster, self.level), self.tabs, grow=self.tabs)
        self.notes.setMaximumHeight(px(60))
        self.watch(self.name, self.caster, self.reversible)
        for fields in (self.does, self.reverse):
            fields.changed.connect(self.refresh)

    def adapt(self) -> None:
        self.tabs.setTabVisible(2, self.reversible.isChecked())

    def _doing(self) -> dict[str, Does | None]:
        """What is untouched stays as it was, so that a built-in spell is not counted as changed."""
        found = {}
        for field, fields, before in zip(("does", "reverse"), (self.does, self.reverse), self._before, strict=True):
            typed = fields.does()
            untouched = typed == before and (self._id is not None or not typed.gist)
            found[field] = getattr(self._facts, field) if untouched else typed
        return found

    def steps(self) -> list[Action]:
        if not self.name.text().strip():
            raise Refusal("")
        # Untouched spheres stay as they are: a cleric may have access to “Water” by that name.
        untouched = self.spheres.text() == ", ".join(self._spheres)
        facts = SpellFacts.model_validate(
            {field: line.text() for field, line in self.lines.items()}
            | {
                "name": self.name.text(),
                "caster": self.caster.value,
                "level": self.level.value(),
                "schools": schools_in(self.schools.text()),
                "spheres": self._spheres if untouched else spheres_in(self.spheres.text()),
                "reversible": self.reversible.isChecked(),
                "reversed_name": self.reversed_name.text(),
                **self._doing(),
                "description": self.description.toPlainText(),
                "notes": self.notes.toPlainText(),
            }
        )
        old = library(self.session.campaign).by_id.get(self._id or "")
        return [] if old and old.but(**dict(facts)) is old else [PutSpell(spell=facts, id=self._id)]


def edit_spell(session: Session, spell: Spell | None, copy: bool = False) -> SpellForm:
    dialog = SpellForm(session, spell, copy)
    dialog.start(dialog.name)
    return dialog
