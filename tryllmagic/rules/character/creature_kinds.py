"""Whether someone is a person, an animal or the like, for the spells that reach only those."""

from tryllmagic.rules.character.bestiary import as_it_fights, bestiary
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import CreatureKind

LARGE = ("L", "H", "G")


def may_be(who: Character, kind: CreatureKind) -> bool:
    """A monster of which neither the bestiary nor the sheet says has the benefit of the doubt."""
    body = as_it_fights(who)
    if body.undead or kind == "undead":
        return bool(body.undead) and kind == "undead"
    row = bestiary().get(fold(body.race or body.name.rstrip("0123456789# " if is_monster(body) else "")))
    if row and row["kind"] and (body.race or is_monster(body)):
        return kind == row["kind"] or (kind, row["kind"]) == ("animal", "mammal")
    if not is_monster(body):
        return kind == "person"
    return kind != "person" or body.size not in LARGE
