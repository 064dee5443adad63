"""The library as CSV."""

import csv
import io
from collections.abc import Iterable

from tryllmagic.rules.model.spell import WHAT_IT_DOES, Spell, SpellFacts
from tryllmagic.rules.spells.library import in_order
from tryllmagic.storage.spell_lists.cells import as_cell, guarded


def to_csv(spells: Iterable[Spell], notes: bool = False) -> str:
    left_out = {*WHAT_IT_DOES, *["notes"] * (not notes)}
    columns = [field for field in SpellFacts.model_fields if field not in left_out]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    for spell in sorted(spells, key=lambda spell: (spell.caster != "wizard", in_order(spell))):
        writer.writerow(guarded(as_cell(getattr(spell, column))) for column in columns)
    return text.getvalue()
