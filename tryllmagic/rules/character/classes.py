"""A character's classes and race."""

from collections.abc import Iterator

from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import CharacterClass, Race, classes, known_race, races


def race_of(who: Character) -> Race:
    """Any other text is a label with a human's rules."""
    return known_race(who.race) or races()["human"]


def present(who: Character) -> list[ClassLevel]:
    """Those that still gain experience."""
    return [each for each in who.classes if not each.former]


def usable(who: Character) -> list[ClassLevel]:
    """A class that was left behind is back in use once the new one's level is higher."""
    return [each for each in who.classes if not each.former or each.level < who.classes[-1].level]


def with_rules(levels: list[ClassLevel] | tuple[ClassLevel, ...]) -> Iterator[tuple[ClassLevel, CharacterClass]]:
    """Leaves out those that count as a monster."""
    return ((each, classes()[each.name]) for each in levels if each.name in classes())


def class_level(who: Character, name: str) -> ClassLevel | None:
    return next((each for each in who.classes if each.name == name), None)


def is_monster(who: Character) -> bool:
    return who.state == "zombie" or not any(with_rules(who.classes))


def warrior_level(who: Character) -> int:
    return max((each.level for each, rules in with_rules(usable(who)) if rules.group == "warrior"), default=0)


def is_warrior(who: Character) -> bool:
    return any(rules.group == "warrior" for _, rules in with_rules(who.classes))


def prays(who: Character) -> bool:
    """Whether a class casts from the priests' list."""
    return any(rules.casting and rules.casting.list == "priest" for _, rules in with_rules(who.classes))


def replacing(who: Character, changed: ClassLevel) -> tuple[ClassLevel, ...]:
    return tuple(changed if each.name == changed.name else each for each in who.classes)


def why_dormant(who: Character, dormant: ClassLevel) -> str:
    new = who.classes[-1]
    return f"{who.name} has left the {dormant.name}'s ways until past level {dormant.level} as a {new.name}."
