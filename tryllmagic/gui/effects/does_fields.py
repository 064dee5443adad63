"""The short form for what a spell, an item or a power does."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.forms.dialog import Dialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, check
from tryllmagic.gui.widgets.fields import Choice, Field, Suggesting
from tryllmagic.gui.widgets.layout import STRETCH, across, down, evenly
from tryllmagic.gui.widgets.text import Label, note, short
from tryllmagic.rules.effects.describing import fault_in, in_brief
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.effects import CONDITIONS, KILLS, Does
from tryllmagic.rules.words import capital, listing

_SHOWN_AT = (1, 5, 12)
_TEXTS = {
    "gist": ("In a line", "A reminder for the table"),
    "damage": ("Damage", "such as 1d6/level, max 10d6"),
    "damage_type": ("Of what sort", "such as fire"),
    "heal": ("Healing", "such as 2d8+1, or all"),
    "save_modifier": ("Save at", "such as −2"),
    "modifiers": ("Changes while it lasts", "such as hit +1; AC = 6; saves +2 against fear; hp +1d8"),
    "uses": ("Count", "such as 1d4 + 1 per 2 levels"),
    "most_targets": ("Most targets", "Any number"),
    "lasts": ("Lasts", "such as 1 round/level"),
}
_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "on": ("Usually for", {"foe": "A foe", "ally": "A friend", "self": "The caster", "place": "A place or thing"}),
    "only": (
        "Reaches",
        {(): "Any creature", ("person",): "Persons", ("person", "mammal"): "Persons and mammals"}
        | {("animal",): "Animals", ("plant",): "Plants", ("undead",): "The undead"},
    ),
    "when": ("Takes effect", {"now": "At once", "hit": "On a hit", "later": "Later, when aimed"}),
    "on_save": ("A save", {"none": "None", "half": "Halves it", "negates": "Negates it", "special": "Special"}),
    "save_against": (
        "Against",
        {None: "The usual", "spell": "Spell", "death": "Death", "poison": "Poison", "wand": "Wands"}
        | {"stone": "Petrification", "breath": "Breath"},
    ),
}


class DoesFields(QWidget):
    """What it has no field for stays as it was."""

    changed = Signal()

    def __init__(self, does: Does, lasts: bool = False) -> None:
        super().__init__()
        self._was = does
        wanted = {field: words for field, words in _TEXTS.items() if field != "lasts" or lasts or does.lasts}
        self.texts = {field: Field(title, getattr(does, field), hint) for field, (title, hint) in wanted.items()}
        self.choices = {field: Choice(title, its, getattr(does, field)) for field, (title, its) in _CHOICES.items()}
        if does.only not in (kinds := _CHOICES["only"][1]):  # a script may have given another mix
            self.choices["only"] = Choice("Reaches", kinds | {does.only: capital(listing(does.only))}, does.only)
        self.condition = Suggesting("Condition", sorted((*CONDITIONS, KILLS)), does.condition)
        self.mind = check("&Wisdom counts", does.mind, "It is magic of the mind.")
        self.until_attack = check("An attack e&nds it", does.until_attack, "One by whoever is under it.")
        texts, choices = self.texts, self.choices
        rows: list[list[QWidget]] = [
            [texts["gist"]],
            [texts["damage"], texts["damage_type"], texts["heal"]],
            [choices["on_save"], choices["save_against"], texts["save_modifier"]],
            [texts["modifiers"]],
            [self.condition, texts["uses"], *([texts["lasts"]] if "lasts" in texts else [])],
            [choices["on"], choices["when"]],
            [choices["only"], texts["most_targets"]],
        ]
        self._faults = [(row, Label(role="small", tone="harm", wrap=True)) for row in rows]
        self.worked = note()
        lines = [part for row, fault in self._faults for part in (evenly(*row), fault)]
        self.setLayout(down(*lines, across(self.mind, self.until_attack, STRETCH), self.worked, STRETCH, space=6))
        for text in texts.values():
            text.textChanged.connect(self._renew)
        for choice in (*choices.values(), self.condition):
            choice.currentTextChanged.connect(self._renew)
        for box in (self.mind, self.until_attack):
            box.toggled.connect(self._renew)
        self._renew()

    def _typed(self) -> Does:
        given: dict[str, Any] = {field: " ".join(text.text().split()) for field, text in self.texts.items()}
        given |= {field: choice.value for field, choice in self.choices.items()}
        given |= {"condition": short(self.condition.currentText().strip().lower(), 40), "mind": self.mind.isChecked()}
        given["until_attack"] = self.until_attack.isChecked()
        does = self._was.model_copy(update=given)
        if does.model_copy(update={"gist": self._was.gist}) == self._was:
            return does
        # A row's words that were written for other figures are made anew.
        sort = "damage" if does.damage else "heal" if does.heal else "control" if does.condition else does.kind
        return does.model_copy(update={"brief": "", "kind": sort if does.kind == "utility" else does.kind})

    def does(self) -> Does:
        """Raises a Refusal, whose reason stands at the field."""
        if fault := fault_in(typed := self._typed()):
            raise Refusal(f"“{_TEXTS.get(fault[0], fault)[0]}” cannot be read.")
        return Does.model_validate(typed.model_dump())

    def _renew(self) -> None:
        does = self._typed()
        field, why = fault_in(does) or ("", "")
        for row, fault in self._faults:
            fault.show_text(why if self.texts.get(field) in row else "")
            fault.setHidden(not fault.text())
        words = {} if why else {in_brief(does, level): level for level in reversed(_SHOWN_AT)}
        told = [f"At level {level}: {text}" for text, level in reversed(words.items()) if text]
        self.worked.show_text("\n".join(told))
        self.changed.emit()


class DoesButton(QWidget):
    """For a power: a few words on what it does, and the way to its form."""

    def __init__(self, session: Session, does: Does | None, has_spell: Callable[[], object]) -> None:
        super().__init__()
        self.does, self._session, self._has_spell = does, session, has_spell
        self._words = Label(role="small", tone="muted", folds=True)
        self.setLayout(across(Button("What it does…", self._open), self._words, grow=self._words))
        self._words.show_text(in_brief(does, 1) if does else "")

    def _open(self) -> None:
        about = "What is left blank is as in its spell." if self._has_spell() else ""
        dialog, fields = Dialog(self._session, "What it does", about, 620, 610), DoesFields(self.does or Does(), True)

        def keep() -> None:
            try:
                does = fields.does()
            except Refusal as refusal:
                dialog.complain(refusal.reason)
                return
            self.does = None if does == Does() else does
            self._words.show_text(in_brief(does, 1))
            dialog.accept()

        dialog.add(fields, grow=fields)
        dialog.add_button("Keep", keep, "primary")
        dialog.start(fields.texts["damage"])
