"""Changes to the campaign itself: its name, notes, house rules and spells."""

from typing import Annotated, Literal

from pydantic import Field, ValidationError

from tryllmagic.rules.faults import explain
from tryllmagic.rules.library import catalogue, library
from tryllmagic.rules.model.base import Line, Text
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.house_rules import ABOUT, HouseRules, Settings
from tryllmagic.rules.model.spell import Spell, SpellFacts, spell_key
from tryllmagic.rules.model.tables import Cell, tables
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action, Scene
from tryllmagic.rules.words import count, listing

MAX_SPELLS = 100_000


class NameCampaign(Action):
    do: Literal["name_campaign"] = "name_campaign"
    label = "renaming"
    name: Line

    def apply(self, scene: Scene) -> None:
        scene.change(name=self.name)
        scene.say(f"The campaign is called {self.name}." if self.name else "The campaign has no name.")


class Restore(Action):
    """Go back to an earlier version of the whole campaign."""

    label = "restoring"
    earlier: Campaign
    made: str

    def apply(self, scene: Scene) -> None:
        scene.campaign = self.earlier
        scene.say(f"The version of {self.made} is restored.")


class Note(Action):
    do: Literal["note"] = "note"
    label = "note"
    text: Text
    who: str | None = None
    secret: bool = False

    def apply(self, scene: Scene) -> None:
        if not self.text.strip():
            raise Refusal("The note is empty.")
        about = [scene.find(self.who)] if self.who else []
        opening = "Secret note:" if self.secret else "Note:"
        scene.say(f"{opening} {self.text.strip()}", *about, tone="magic", mark=opening, secret=self.secret)


def adopt_rules(scene: Scene, rules: HouseRules) -> None:
    scene.change(rules=rules)
    scene.settle_everyone()


class SetRule(Action):
    do: Literal["set_rule"] = "set_rule"
    label = "house rule"
    setting: str
    value: bool | int

    def apply(self, scene: Scene) -> None:
        if self.setting not in ABOUT:
            raise Refusal(f"There is no setting called {self.setting}. They are: {', '.join(ABOUT)}.")
        try:
            settings = Settings.model_validate(scene.settings.model_dump() | {self.setting: self.value}, strict=True)
        except ValidationError as error:
            raise Refusal(explain(error)) from None
        adopt_rules(scene, scene.rules.but(settings=settings))
        scene.say(f"House rule: {ruling(self.setting, self.value)}.")


def ruling(setting: str, value: object) -> str:
    about = ABOUT[setting]
    if isinstance(value, bool):
        return about.title if value else about.otherwise
    return f"{about.title} is {value:02}:00"


def _keep_table(scene: Scene, key: str, changes: dict[str, dict[str, Cell]]) -> None:
    others = {table: cells for table, cells in scene.rules.tables.items() if table != key}
    adopt_rules(scene, scene.rules.but(tables=others | ({key: changes} if changes else {})))


class TableAction(Action):
    table: str

    def _check_table(self) -> None:
        if self.table not in tables():
            raise Refusal(f"There is no table called {self.table}. They are: {', '.join(tables())}.")


class SetCell(TableAction):
    do: Literal["set_cell"] = "set_cell"
    label = "table change"
    row: str
    column: str
    value: Cell

    def apply(self, scene: Scene) -> None:
        self._check_table()
        table, value = tables()[self.table], self.value
        changes = {row: dict(cells) for row, cells in scene.rules.tables.get(self.table, {}).items()}
        changes.setdefault(self.row, {})[self.column] = value
        if fault := table.fault(changes):
            raise Refusal(fault)
        if value is not None and value == int(value):
            changes[self.row][self.column] = value = int(value)
        if value == table.rows[self.row][self.column]:
            del changes[self.row][self.column]
        _keep_table(scene, self.table, {row: cells for row, cells in changes.items() if cells})
        cell = f"{table.title} ({table.by.lower()} {self.row}, {table.columns[self.column].title})"
        scene.say(f"House rule: {cell} is {'without limit' if value is None else f'{value:,}'}.")


class ResetTable(TableAction):
    do: Literal["reset_table"] = "reset_table"
    label = "table reset"

    def apply(self, scene: Scene) -> None:
        self._check_table()
        _keep_table(scene, self.table, {})
        scene.say(f"House rule: {tables()[self.table].title} goes back to its default figures.")


def keep_spells(scene: Scene, changed: list[Spell]) -> None:
    """Put spells on record, dropping the record of a built-in one that is back as shipped."""
    own = {spell.id: spell for spell in (*scene.campaign.spells, *changed)}
    if len(own) > MAX_SPELLS:
        raise Refusal(f"A campaign holds {MAX_SPELLS:,} spells of its own at most.")
    scene.change(spells=tuple(spell for spell in own.values() if spell != catalogue().get(spell.id)))


def _new_spell(scene: Scene, facts: SpellFacts) -> Spell:
    # The same list and name give the same id in any campaign, unless a renamed spell already holds it.
    key = spell_key(facts.caster, facts.name)
    return Spell(id=f"{key}:{scene.identity()}" if key in library(scene.campaign).by_id else key, **dict(facts))


class PutSpell(Action):
    """Adds a spell, or with `id` changes one."""

    do: Literal["put_spell"] = "put_spell"
    label = "spell change"
    spell: SpellFacts
    id: str | None = None

    def apply(self, scene: Scene) -> None:
        spells, facts = library(scene.campaign), self.spell
        if self.id is not None and self.id not in spells.by_id:
            raise Refusal(f"No spell has the id {self.id}.")
        namesake = spells.named(facts.caster, facts.name)
        if namesake and not namesake.removed and namesake.id != self.id:
            raise Refusal(f"There is already a {facts.caster} spell called {namesake.name}.")
        if old := spells.by_id.get(self.id or "") or namesake:
            keep_spells(scene, [old.but(**dict(facts), removed=False)])
            was = f" (it was {old.name})" if old.name != facts.name else ""
            scene.say(f"The spell {facts.name} is {'back in the library' if old.removed else 'changed'}{was}.")
        else:
            keep_spells(scene, [_new_spell(scene, facts)])
            scene.say(f"The library gains {facts.name}.")


class RemoveSpell(Action):
    do: Literal["remove_spell"] = "remove_spell"
    label = "spell removal"
    id: str

    def apply(self, scene: Scene) -> None:
        spell = library(scene.campaign).by_id.get(self.id)
        if spell is None or spell.removed:
            raise Refusal(f"No spell in the library has the id {self.id}.")
        keep_spells(scene, [spell.but(removed=True)])
        scene.say(f"{spell.name} leaves the library. Anyone who has it keeps it.")


def spell_changes(old: Spell, facts: SpellFacts) -> dict[str, object]:
    """What importing over a spell would change. Only what the list gave counts, and the name stays."""
    given = facts.model_fields_set - {"name", "caster"}
    return {field: value for field, value in facts if field in given and value != getattr(old, field)}


class ImportSpells(Action):
    do: Literal["import_spells"] = "import_spells"
    label = "spell import"
    spells: Annotated[tuple[SpellFacts, ...], Field(max_length=MAX_SPELLS)]

    def apply(self, scene: Scene) -> None:
        spells = library(scene.campaign)
        added: dict[str, Spell] = {}
        changed: dict[str, Spell] = {}
        for facts in self.spells:
            old = spells.named(facts.caster, facts.name)
            if old is None:
                added[spell_key(facts.caster, facts.name)] = _new_spell(scene, facts)
            elif (new := old.but(**spell_changes(old, facts), removed=False)) is not old:
                changed[old.id] = new
        if not added and not changed:
            return
        keep_spells(scene, [*added.values(), *changed.values()])
        parts = [
            f"{verb} {count(len(group), 'spell')} ({listing((spell.name for spell in group.values()), 4)})"
            for verb, group in (("adds", added), ("changes", changed))
            if group
        ]
        scene.say(f"An import {listing(parts)}.")
