"""Who a generated NPC is: race, alignment, scores and hit points."""

from collections.abc import Sequence
from random import Random

from tryllmagic.rules.character.classes import is_monster, race_of, with_rules
from tryllmagic.rules.character.experience import hit_die, level_gain
from tryllmagic.rules.character.hit_dice import hit_dice_of
from tryllmagic.rules.character.remarks import of_classes, starting_range
from tryllmagic.rules.character.scores import SURE_WISDOM
from tryllmagic.rules.character.specialists import least_scores
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import ALIGNMENTS, Race, Specialist, races
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.modifiers import ABILITIES, Ability
from tryllmagic.rules.roster.npc_lore import kits, lore
from tryllmagic.rules.roster.rolling_choices import rolls_exceptional_strength
from tryllmagic.rules.spells.slots import casting_classes, casting_of, slots
from tryllmagic.rules.tryll import changing, draining

_BEST_SCORE = 18


def _casts_by(who: Character) -> list[Ability]:
    return ["wisdom" if casting_of(each).list == "priest" else "intelligence" for each in casting_classes(who)]


def _least_scores(rules: HouseRules, who: Character, magic: str) -> dict[Ability, int]:
    """What the classes, the school and the path ask for, and what allows every level of spell."""
    wanted = [its.minimums for _, its in with_rules(who.classes)] + [kit.get("least", {}) for kit in kits(who).values()]
    wanted += [least_scores(who.specialist)] if who.specialist else []
    path = draining.LEAST_SCORE if who.derani else changing.LEAST_SCORE if magic == "greater" else SURE_WISDOM
    for each, ability in zip(casting_classes(who), _casts_by(who), strict=True):
        reach = {n: len(slots(rules, who.but(**{ability: n}), each)) for n in range(path, _BEST_SCORE + 1)}
        wanted.append({ability: max(reach, key=reach.__getitem__)})
    return {ability: max((each.get(ability, 0) for each in wanted), default=0) for ability in ABILITIES}


def _of_race(rules: HouseRules, who: Character, race: Race) -> Character:
    """The class that can go furthest has the level that was asked for. The others stop at the race's limits."""
    limits = {e.name: rules.cell("level_limits", race.name, e.name) or e.level for e, _ in with_rules(who.classes)}
    furthest = max(limits, key=limits.__getitem__)
    levels = (
        e.but(level=min(e.level, int(limits[e.name]))) if e.name in limits.keys() - {furthest} else e
        for e in who.classes
    )
    return who.but(race=race.name.capitalize(), classes=tuple(levels))


def with_race(rules: HouseRules, who: Character, magic: str, school: Specialist | None, random: Random) -> Character:
    """One of those that the book has least against. A role's `school` is taken up where that costs no remark."""
    if is_monster(who):
        return who
    faults: list[tuple[tuple[int, bool, int], Character]] = []
    for draft in [who, who.but(specialist=school)] if school and not who.specialist else [who]:
        least = _least_scores(rules, draft, magic)
        for race in races().values():
            born = _of_race(rules, draft, race)
            remarks = len(list(of_classes(rules, born))) + sum(least[a] > starting_range(race, a)[1] for a in ABILITIES)
            faults.append(((remarks, not born.specialist, -sum(each.level for each in born.classes)), born))
    fewest = min(fault for fault, _ in faults)
    fitting = [born for fault, born in faults if fault == fewest]
    return random.choices(fitting, [lore()["races"][race_of(born).name] for born in fitting])[0]


def with_alignment(who: Character, leaning: Sequence[str], random: Random) -> Character:
    allowed = [each for each in ALIGNMENTS if all(each in its.alignments for _, its in with_rules(who.classes))]
    return who.but(alignment=random.choice([each for each in allowed if each in leaning] or allowed or ALIGNMENTS))


def with_scores(rules: HouseRules, who: Character, magic: str, random: Random) -> Character:
    """The best three of 4d6, with the best rolls where the classes need them, raised to what qualifies."""
    race, least = race_of(who), _least_scores(rules, who, magic)
    rolls = sorted((sum(sorted(random.randint(1, 6) for _ in range(4))[1:]) for _ in ABILITIES), reverse=True)
    primes = [prime for _, its in with_rules(who.classes) for prime in its.prime_requisites]
    scores: dict[str, int] = {}
    for ability, roll in zip(dict.fromkeys([*primes, *random.sample(ABILITIES, len(ABILITIES))]), rolls, strict=True):
        low, high = starting_range(race, ability)
        scores[ability] = max(least[ability], low, min(high, roll + race.adjustments.get(ability, 0)))
    who = who.but(**scores)
    return who.but(exceptional_str=random.randint(1, 100)) if rolls_exceptional_strength(who) else who


def with_hit_points(rules: HouseRules, who: Character, random: Random) -> Character:
    gains = {
        each.name: {
            str(level): level_gain(
                rules, who, each.name, (die := hit_die(rules, each.name, level)) and random.randint(1, die)
            )
            for level in range(1, each.level + 1)
        }
        for each, _ in with_rules(who.classes)
    }
    hp = sum(sum(its.values()) for its in gains.values())
    hp = hp or hit_dice_of(who).hit_points.roll(TableDice(random), "Hit points", minor=True)
    return who.but(classes=tuple(each.but(gains=gains.get(each.name, {})) for each in who.classes), hp=hp, max_hp=hp)
