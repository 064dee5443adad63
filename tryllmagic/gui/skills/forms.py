"""The small forms of the Skills tab: a power, a stated attack, and a proficiency's wording."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter

from tryllmagic.gui.effects.does_fields import DoesButton
from tryllmagic.gui.forms.action_dialog import Form
from tryllmagic.gui.forms.amending import with_amended
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice, Field
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.rules.character.skills import proficiencies
from tryllmagic.rules.engine.dice_text import of_one_kind
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.items.changes import spell_named
from tryllmagic.rules.model.base import MAX_LEVEL, MAX_NAME, fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Power, StatedAttack
from tryllmagic.rules.model.modifiers import ABILITIES
from tryllmagic.rules.roster.editing import Set
from tryllmagic.rules.spells.library import library

_RATES = ("1/2", "1", "3/2", "2", "5/2", "3", "4", "5", "6", "8")


def _putting(session: Session, who: Character, field: str, at: int | None, new: Power | StatedAttack) -> list[Action]:
    every = with_amended(session, who, field, at, new)
    if sum(fold(each.name) == fold(new.name) for each in every) > 1:
        raise Refusal(f"{who.name} already has one called {new.name}.")
    return [Set.model_validate({"who": who.id, field: every})]


def power(session: Session, who: Character, at: int | None = None) -> None:
    """`at` is its place among the character's own, or None for a new one."""
    was, spells = Power(name="?", daily=1) if at is None else who.powers[at], library(session.campaign)
    had = spells.by_id.get(was.spell or "")
    name = Field("Name", "" if at is None else was.name, "The spell's, if left blank", MAX_NAME)
    spell = Field("Spell, if it is one", had.name if had else "", "Faerie Fire")
    does, level = DoesButton(session, was.does, spell.text), Number("At level", 0, MAX_LEVEL, was.level or 0)
    level.setSpecialValueText("Their own")
    daily, note = Number("Uses a day", 0, 99, was.daily or 0), Field("Note", was.note)
    daily.setSpecialValueText("At will")
    completer = QCompleter(sorted({each.name for each in spells.by_id.values()}), spell)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
    spell.setCompleter(completer)

    def steps() -> list[Action]:
        typed = spell.text().strip()
        meant = had if had and had.name == typed else spell_named(session.campaign, typed) if typed else None
        if not (called := name.text().strip() or (meant and meant.name)):
            raise Refusal("")  # not yet, which needs no telling
        given = {"name": called, "spell": meant and meant.id, "daily": daily.value() or None, "note": note.text()}
        doing = {"does": does.does, "level": level.value() or None}
        return _putting(session, who, "powers", at, Power.model_validate(was.model_dump() | given | doing))

    form = Form(
        session,
        f"A power of {who.name}'s",
        "Add" if at is None else "Save",
        steps,
        "Give it a spell or a name. 0 uses a day is at will.",
    )
    form.add(evenly(spell, name), evenly(daily, level), evenly(note), does)
    form.watch(spell, name, daily, level, note)
    form.start(spell)


def stated_attack(session: Session, who: Character, at: int | None = None) -> None:
    was = StatedAttack(name="?", damage="1d6") if at is None else who.stated_attacks[at]
    name, damage = Field("Name", "" if at is None else was.name, "Bite", MAX_NAME), Field("Damage", was.damage)
    rate = Choice("Attacks a round", {each: each for each in (*_RATES, was.rate)}, was.rate)
    thac0 = Field("THAC0", "" if was.thac0 is None else str(was.thac0), "As the sheet's", 3)
    instead = check("&Instead of the other attacks, and not with them", bool(was.choice))
    unused = min({*range(1, 52)} - {each.choice for each in who.stated_attacks})

    def steps() -> list[Action]:
        if not name.text().strip():
            raise Refusal("")
        stated = thac0.text().strip().replace("−", "-") or None
        given = {
            "name": name.text(),
            "damage": of_one_kind("Damage", damage.text()),
            "rate": rate.value,
            "thac0": stated,
        }
        given["choice"] = (was.choice or unused) * instead.isChecked()
        return _putting(session, who, "stated_attacks", at, StatedAttack.model_validate(given))

    about = "As a stat block gives it: nothing is added for scores."
    form = Form(session, f"An attack of {who.name}'s", "Add" if at is None else "Save", steps, about)
    form.add(evenly(name), evenly(damage, rate, thac0), instead)
    form.watch(name, damage, rate, thac0, instead)
    form.start(name)


def proficiency(session: Session, who: Character, was: str) -> None:
    its = proficiencies.proficiency(was)
    own_check = its.ability and not its.groups
    name = Field("Name", was.rpartition("(")[0].strip() if own_check else was, most=MAX_NAME - 12)
    abilities: dict[str | None, str] = {None: "No check", **{each: each.title() for each in ABILITIES}}
    ability, modifier = Choice("Checked against", abilities, its.ability), Number("Modifier", -20, 20, its.modifier)

    def steps() -> list[Action]:
        listed = bool(proficiencies.proficiency(name.text()).groups)
        ability.setEnabled(not listed)
        modifier.setEnabled(not listed and ability.value is not None)
        new = name.text() if listed else proficiencies.with_check(name.text(), ability.value, modifier.value())
        renamed = tuple(new if each == was else each for each in session.as_now(who).nonweapon_proficiencies)
        return [Set(who=who.id, nonweapon_proficiencies=renamed)]

    about = "One from the list keeps the list's check. What follows in brackets is your own: Survival (desert)."
    form = Form(session, f"A proficiency of {who.name}'s", "Save", steps, about)
    form.add(evenly(name), evenly(ability, modifier))
    form.watch(name, ability, modifier)
    form.start(name)
