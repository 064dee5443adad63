"""The races and classes that some scores allow. The others can be chosen too, with a remark."""

from tryllmagic.rules.character import remarks
from tryllmagic.rules.character.classes import is_warrior, present, race_of, with_rules
from tryllmagic.rules.character.specialists import least_scores
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import MOST_CLASSES, SPECIALISTS, classes, known_race, races, read_classes
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.modifiers import ABILITIES, Ability
from tryllmagic.rules.roster.rolling_kit import starting
from tryllmagic.rules.roster.rolling_scores import LEAST_ROLLED, MOST_ROLLED, Scores, Wish, adjustments


def multi_classes(race: str) -> list[str]:
    return list(known.multi_classes) if (known := known_race(race)) else []


def every_calling() -> list[str]:
    """Each class, specialist and multi-class of the book. None comes after a longer one that begins with it."""
    several = {each: None for race in races().values() for each in race.multi_classes}
    return [*classes(), "monster", *SPECIALISTS, *sorted(several, key=lambda each: (each.count("/"), each))]


def wish(race: str, class_name: str) -> Wish:
    """In scores as they are rolled, before the race adjusts them."""
    names, school = read_classes(class_name)
    own, known = [classes()[name] for name in names if name in classes()], known_race(race)
    order: list[Ability] = [prime for its in own for prime in its.prime_requisites]
    order += [each for its in own for each in starting()["wanted_scores"][its.group]]
    minimums = [*(its.minimums for its in own), least_scores(school) if school else {}]
    limits = {each: (known.limits if known else {}).get(each, (LEAST_ROLLED, MOST_ROLLED)) for each in ABILITIES}
    least = {
        each: max(limits[each][0], *(needs.get(each, 0) - adjustments(race).get(each, 0) for needs in minimums))
        for each in ABILITIES
    }
    return Wish(list(dict.fromkeys([*order, *ABILITIES])), least, {each: limits[each][1] for each in ABILITIES})


def _beginner(race: str, class_name: str, scores: Scores) -> Character:
    names, school = read_classes(class_name)
    own = tuple(ClassLevel(name=name, level=1) for name in names[:MOST_CLASSES])
    who = Character(id="", name="?", classes=own, hp=1, max_hp=1, specialist=school)
    return who.but(race=" ".join(race.split()), **{each: scores[each] for each in ABILITIES})


def against_race(race: str, scores: Scores) -> list[str]:
    """For final scores."""
    return list(remarks.of_scores(_beginner(race, "monster", scores)))


def against_class(rules: HouseRules, race: str, class_name: str, scores: Scores) -> list[str]:
    who, of_race = _beginner(race, class_name, scores), against_race(race, scores)
    return [*remarks.of_classes(rules, who), *(each for each in remarks.of_scores(who) if each not in of_race)]


def rolls_exceptional_strength(who: Character) -> bool:
    return who.strength == MOST_ROLLED and is_warrior(who) and race_of(who).exceptional_strength


def only_alignment(who: Character) -> str:
    """Where the class leaves no choice."""
    open_to = [its.alignments for _, its in with_rules(present(who))]
    return next((each[0] for each in open_to if len(each) == 1), "")
