"""An actor's classes and race."""

import re
from contextlib import suppress

from tryllmagic.rules.character.hit_dice import read_hit_dice, tidy_hit_dice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.base import MAX_LEVEL, lowered
from tryllmagic.rules.model.character import ClassLevel
from tryllmagic.rules.model.classes import MOST_CLASSES, Specialist, classes, known_race, read_classes
from tryllmagic.rules.words import capital
from tryllmagic.storage.foundry.data import LARGEST, Data
from tryllmagic.storage.foundry.leftovers import Leftovers

# The first edition's classes, by the one whose tables they use.
_NEAREST = {"assassin": "thief", "acrobat": "thief", "monk": "cleric"}
_NEAREST |= dict.fromkeys(("barbarian", "cavalier", "warrior", "knight"), "fighter")
_CASTERS = {"arcane": "mage", "divine": "cleric"}


def _class_meant(text: str) -> tuple[str, Specialist | None] | None:
    """ "Magic User", "Wild Mage" and "Mage (Illusionist)" are mages."""
    words = re.findall(r"magic.?user|[^\W_]+", text)
    own, school = read_classes("/".join(words)) if words else ((), None)
    known = [name for name in own if name in classes()] + [_NEAREST[name] for name in own if name in _NEAREST]
    return (known[0], school if known[0] == "mage" else None) if known else None


def _by_its_tables(system: Data) -> tuple[str, Specialist | None] | None:
    casts = (
        name
        for kind, name in _CASTERS.items()
        for rank in list(system["ranks"])[:1]
        if any(each.number for each in rank[kind])
    )
    return _class_meant(next(casts, "") or system["matrixTable"].word)


def _level(system: Data) -> int:
    """One record is added for each level."""
    return min(MAX_LEVEL, len(list(system["advancement"]))) or system["level"].whole(1, MAX_LEVEL, 1)


def classes_of(items: list[Data], left: Leftovers) -> tuple[list[ClassLevel], Specialist | None]:
    """Those that were left behind come first."""
    found: dict[str, ClassLevel] = {}
    specialist = None
    for item in sorted(items, key=lambda each: each.system["active"].flag is False):
        system, written = item.system, item["name"].name or "adventurer"
        meant = _class_meant(item["name"].word) or _by_its_tables(system)
        name, school = meant or (lowered(written).replace("/", " ").strip() or "adventurer", None)
        level, xp = _level(system), system["xp"].whole(0, LARGEST)
        if name in found or len(found) == MOST_CLASSES:
            left.note("Another class", f"{written} {level}, with {xp:,} experience")
            continue
        if not meant:
            left.remark(written, "No such class is known, so its THAC0 and saves are typed in.")
        elif read_classes(written)[0] != (name,):
            left.note("Class", f"{written}, here a {name}")
        found[name] = ClassLevel(name=name, level=level, xp=xp, former=system["active"].flag is False)
        specialist = specialist or school
    if all(each.former for each in found.values()):
        return [each.but(former=False) for each in found.values()], specialist
    return sorted(found.values(), key=lambda each: not each.former), specialist


def hit_dice_in(system: Data, left: Leftovers) -> str:
    written = system["hitdice"].line
    if found := re.match(r"½|¼|\d+(?: ?[-+/] ?\d+(?![\dd]))?", written):
        with suppress(Refusal):
            hit_dice = tidy_hit_dice(found[0])
            left.note("Hit Dice", written * (found[0] != written))
            return hit_dice
    left.note("Hit Dice", written)
    return ""


def without_a_class(system: Data, hit_dice: str, highest: dict[str, int]) -> list[ClassLevel]:
    """A monster, and a caster too if it has spells. `highest` is the level of its best spell on each list."""
    levels = [ClassLevel(name="monster", level=read_hit_dice(hit_dice).level if hit_dice else 1)]
    for kind, name in _CASTERS.items():
        if kind in highest:
            stated = system[f"spellInfo.level.{kind}"].whole(0, MAX_LEVEL)
            levels.append(ClassLevel(name=name, level=stated or max(1, 2 * highest[kind] - 1)))
    return levels


def race_called(written: str, left: Leftovers) -> str:
    """ "Elf, Grey" has an elf's rules, and a half-ogre has not an ogre's."""
    words = re.findall(r"half\W*elf|half\W+\w+|\w+", written, re.IGNORECASE)
    race = known_race(written) or next(filter(None, map(known_race, words)), None)
    if race and not known_race(written):
        left.note("Race", written)
    return capital(race.name) if race else written
