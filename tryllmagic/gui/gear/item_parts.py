"""The parts of an item that it may have several of: ways to attack, bonuses and powers."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCompleter, QLayout, QWidget

from tryllmagic.gui.effects.does_fields import DoesButton
from tryllmagic.gui.gear.typed_figures import decimal, whole_number
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, check
from tryllmagic.gui.widgets.fields import Choice, Field
from tryllmagic.gui.widgets.layout import STRETCH, across, down, evenly, focusable, holding, take_out, titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import tip
from tryllmagic.rules.character.bonuses import CHANGED_TITLES
from tryllmagic.rules.engine.dice_text import of_one_kind
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.changes import spell_named
from tryllmagic.rules.items.written_spells import written_as
from tryllmagic.rules.model.base import MAX_LEVEL, MAX_NAME, Frozen
from tryllmagic.rules.model.items import MAX_CHARGES, Power, Use, WeaponUse
from tryllmagic.rules.model.modifiers import Modifier
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import capital

Part = TypeVar("Part", bound=Frozen)
Editor = tuple[QLayout, Callable[[], dict[str, object]]]  # its fields, and what they hold


def blank_if_none(value: object) -> str:
    return "" if value is None else str(value)


def find_anywhere(completer: QCompleter) -> None:
    """A few letters from any part of a name list it."""
    completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)


def attack_editor(_session: Session, use: WeaponUse) -> Editor:
    way = Choice("Used as", {each: capital(each) for each in get_args(Use)}, use.use)
    damage, large = Field("Damage", use.damage), Field("Against large", use.damage_large)
    speed, rate = Number("Speed", 0, 99, use.speed), Field("A round", use.rate)
    ranges = Field("Ranges, yd", "/".join(map(str, use.ranges)))

    def read() -> dict[str, object]:
        if not re.fullmatch(r"(?:\d{1,5}(?:[ /,]+|$)){0,3}", ranges.text().strip(), re.ASCII):
            raise Refusal("Give up to three ranges in yards, such as 10/20/30.")
        if not re.fullmatch(r"[1-9][0-9]?(/[1-9])?", rate.text().strip()):
            raise Refusal("Give the attacks a round as 1, 2 or 3/2.")
        return {
            "use": way.value,
            "damage": of_one_kind("Damage", damage.text()),
            "damage_large": of_one_kind("Damage against large", large.text().strip() or damage.text()),
            "speed": speed.value(),
            "rate": rate.text().strip(),
            "ranges": tuple(map(int, re.findall(r"\d+", ranges.text()))),
        }

    return evenly(way, damage, large, speed, rate, ranges), read


def bonus_editor(_session: Session, bonus: Modifier) -> Editor:
    stat = Choice("What", CHANGED_TITLES, bonus.stat)
    way = Choice("Is", {"+": "Better by", "=": "At worst", "*": "Multiplied by"}, bonus.op)
    amount, only = Field("Amount", f"{bonus.amount:g}"), Field("Only", bonus.only, "Blank: always")
    only.setToolTip(tip("When it counts, such as: against fire"))
    plus = check("and the plus", bonus.adds_plus, "The item's plus is added to the amount.")
    layout = across()
    for field, share in ((stat, 0), (way, 0), (amount, 1), (only, 2)):
        layout.addWidget(titled(field), share)
    layout.insertWidget(3, plus, 0, Qt.AlignmentFlag.AlignBottom)
    return layout, lambda: {
        "stat": stat.value,
        "op": way.value,
        "amount": decimal("The amount of a bonus", amount.text()),
        "adds_plus": plus.isChecked(),
        "only": only.text(),
    }


def power_editor(session: Session, power: Power) -> Editor:
    campaign = session.campaign
    name = Field("Power", power.name, most=MAX_NAME)
    spell = Field("Works as the spell", written_as(campaign, power.spell) if power.spell else "")
    spell.setCompleter(QCompleter(sorted({each.name for each in library(campaign).by_id.values()}), spell))
    find_anywhere(spell.completer())
    level, daily = (
        Field("At level", blank_if_none(power.level)),
        Field("Times a day", blank_if_none(power.daily), "any"),
    )
    does = DoesButton(session, power.does, spell.text)
    charges, remark = Number("Charges spent", 0, MAX_CHARGES, power.charges), Field("Note", power.note)

    def read() -> dict[str, object]:
        cast = spell_named(campaign, spell.text().strip()) if spell.text().strip() else None
        return {
            "name": name.text().strip() or (cast.name if cast else "Power"),
            "spell": cast and cast.id,
            "level": whole_number(session, "A power's level", level.text(), MAX_LEVEL),
            "daily": whole_number(session, "Times a day", daily.text(), 99) or None,
            "does": does.does,
            "charges": charges.value(),
            "note": remark.text(),
        }

    return down(evenly(name, spell, remark), evenly(level, charges, daily), does, space=4), read


class Parts(QWidget, Generic[Part]):
    """What an editor has no field for stays as it was."""

    changed = Signal(object)  # a new editor's widget, or None if one was removed

    def __init__(self, session: Session, adds: str, blank: Part, editor: Callable[[Session, Part], Editor]) -> None:
        super().__init__()
        self._session, self._editor = session, editor
        self._editors: dict[QWidget, tuple[Part, Callable[[], dict[str, object]]]] = {}
        self._list = down(space=14)
        self._more = Button(adds, lambda: self._focus(self._add(blank)))
        self.setLayout(down(self._list, across(self._more, STRETCH)))

    def show_parts(self, parts: Sequence[Part]) -> None:
        for row in list(self._editors):
            self._drop(row)
        for part in parts:
            self._add(part)

    def _add(self, part: Part) -> QWidget:
        fields, read = self._editor(self._session, part)
        row = holding(layout := across(fields, grow=fields))
        layout.addWidget(Button("Remove", lambda: self._remove(row)), 0, Qt.AlignmentFlag.AlignBottom)
        self._editors[row] = part, read
        self._list.addWidget(row)
        row.show()
        self.changed.emit(row)
        return row

    def _focus(self, row: QWidget) -> None:
        self._more.setFocus()
        focusable(row)[0].setFocus()

    def _drop(self, row: QWidget) -> None:
        del self._editors[row]
        take_out(row, self._list)
        row.hide()
        row.deleteLater()

    def _remove(self, row: QWidget) -> None:
        self._more.setFocus()
        self._drop(row)
        self.changed.emit(None)

    def parts(self) -> tuple[Part, ...]:
        return tuple(type(part).model_validate(dict(part) | read()) for part, read in self._editors.values())
