"""What someone is, in a few words."""

from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import capital


def specialises(who: Character) -> bool:
    return who.specialist is not None and "specialists" in magic_of(who).features


def calling(who: Character) -> str:
    """Such as "Greater mage 15"."""
    kind = magic_of(who)
    trade = who.specialist.lower() if who.specialist and specialises(who) else who.class_name
    return capital(f"{kind.adjective} {trade} {who.level}".strip())
