"""The kinds of magic, by the name that files and actions use."""

from tryllmagic.rules.magic.kind import Magic
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.greater import GreaterPath
from tryllmagic.rules.tryll.lesser import LesserPath
from tryllmagic.rules.xarraj.kind import XarrajMagic

KINDS: dict[str, Magic] = {
    "lesser": LesserPath(),
    "greater": GreaterPath(),
    "xarraj": XarrajMagic(),
    "none": Magic(),
}


def magic_of(who: Character) -> Magic:
    return KINDS[who.magic.kind]


def kinds_for(class_name: str) -> list[str]:
    return [key for key, kind in KINDS.items() if kind.classes is None or class_name in kind.classes]
