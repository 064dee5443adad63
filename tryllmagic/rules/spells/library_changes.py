"""Adding, changing and removing a campaign's spells."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.effects.describing import require_readable
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import MAX_SPELLS
from tryllmagic.rules.model.spell import WHAT_IT_DOES, Spell, SpellFacts, spell_key
from tryllmagic.rules.spells.library import catalogue, library
from tryllmagic.rules.spells.names import ByName
from tryllmagic.rules.words import count, listing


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
        require_readable(facts.does, facts.reverse)
        namesake = spells.named(facts.caster, facts.name)
        if namesake and not namesake.removed and namesake.id != self.id:
            raise Refusal(f"There is already a {facts.caster} spell called {namesake.name}.")
        if old := spells.by_id.get(self.id or "") or namesake:
            book_only = old.book_only and self.id is not None
            kept = WHAT_IT_DOES - facts.model_fields_set
            given = {field: value for field, value in facts if field not in kept}
            keep_spells(scene, [old.but(**given, removed=False, book_only=book_only)])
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


def needs_a_book(imported: SpellFacts) -> bool:
    """A list without spheres would otherwise give every cleric hundreds of spells."""
    return imported.caster == "priest" and not imported.spheres


class ImportSpells(Action):
    do: Literal["import_spells"] = "import_spells"
    label = "spell import"
    spells: Annotated[tuple[SpellFacts, ...], Field(max_length=MAX_SPELLS)]

    def apply(self, scene: Scene) -> None:
        spells = library(scene.campaign)
        added: dict[str, Spell] = {}
        changed: dict[str, Spell] = {}
        arrived = ByName[Spell]()
        for facts in self.spells:
            require_readable(facts.does, facts.reverse)
            old = spells.named(facts.caster, facts.name)
            if old is None:
                new = _new_spell(scene, facts).but(book_only=needs_a_book(facts))
                if twin := arrived.get(facts.caster, facts.name):
                    new = new.but(id=twin.id, name=twin.name)
                arrived.put(new.caster, new.name, new)
                added[new.id] = new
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
