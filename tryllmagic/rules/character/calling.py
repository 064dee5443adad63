"""What someone is, in a few words."""

from tryllmagic.rules.magic.registry import magic_of, serves
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.words import capital


def specialises(who: Character) -> bool:
    return who.specialist is not None and (not who.casts or "specialists" in magic_of(who).features)


def trade(who: Character, each: ClassLevel) -> str:
    """A class's name, or a specialist's."""
    return who.specialist.lower() if each.name == "mage" and who.specialist and specialises(who) else each.name


def calling(who: Character) -> str:
    """Such as "Greater mage 15", or "Fighter 4 / Lesser mage 4"."""
    parts, said = [], set()
    for each in who.classes:
        kind = serves(who, each.name)
        adjective = kind.adjective if kind and kind.adjective not in said else ""
        said.add(adjective)
        level = f"{who.hit_dice} HD" if who.hit_dice and each.name == "monster" else each.level
        parts.append(
            capital(f"{'former ' * each.former}{adjective} {trade(who, each)} {level}".strip().replace("  ", " "))
        )
    return " / ".join(parts)
