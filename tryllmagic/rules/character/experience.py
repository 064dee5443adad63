"""Experience charts, awards and the hit points of a new level."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tryllmagic.rules.character.calling import trade
from tryllmagic.rules.character.classes import class_level, present, with_rules
from tryllmagic.rules.character.hit_dice import hit_dice_of
from tryllmagic.rules.character.scores import hp_a_die
from tryllmagic.rules.magic.kind import Magic
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_LEVEL
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import classes
from tryllmagic.rules.model.house_rules import HouseRules, is_off
from tryllmagic.rules.words import capital, listing

BONUS_SCORE = 16
BONUS_PERCENT = 10


def prime_requisite(who: Character) -> tuple[str, int]:
    """The first of the first class's: all that a mage or a cleric has."""
    ability = next((its.prime_requisites[0] for _, its in with_rules(who.classes)), "intelligence")
    return ability.title(), getattr(who, ability)


def experience_for(campaign: Campaign, who: Character, class_name: str, level: int) -> int:
    """0 for a monster, which has no chart."""
    if class_name not in classes():
        return 0
    return campaign.rules.by_level("experience", level, magic_of(who).experience_chart(campaign, class_name))


def fitting_experience(campaign: Campaign, before: Character, after: Character, each: ClassLevel) -> int:
    """For a class or level set by hand: a lower level has its least, and a higher one at least that."""
    had, least = class_level(before, each.name), experience_for(campaign, after, each.name, each.level)
    if had and had.level == each.level:
        return had.xp
    return least if each.level < (had or before).level else max(least, each.xp)


class Progress(NamedTuple):
    """How one class stands toward its next level."""

    of: ClassLevel
    least: int  # for its present level
    needed: int | None  # for the next; None where there is none
    earned: int  # the highest level that its experience is enough for

    @property
    def may_rise(self) -> bool:
        return self.earned > self.of.level

    @property
    def share(self) -> float:
        if not self.needed:
            return 0.0
        return min(1.0, max(0.0, (self.of.xp - self.least) / max(1, self.needed - self.least)))


def with_least_experience(campaign: Campaign, who: Character) -> Character:
    return who.but(classes=tuple(e.but(xp=experience_for(campaign, who, e.name, e.level)) for e in who.classes))


def progress(campaign: Campaign, who: Character, each: ClassLevel) -> Progress:
    def needed(level: int) -> int | None:
        rises = each.name in classes() and not each.former and level <= MAX_LEVEL
        return experience_for(campaign, who, each.name, level) if rises else None

    earned = each.level
    while (more := needed(earned + 1)) is not None and each.xp >= more:
        earned += 1
    return Progress(each, experience_for(campaign, who, each.name, each.level), needed(each.level + 1), earned)


def rising(campaign: Campaign, who: Character) -> list[Progress]:
    """The classes that have the experience for a new level."""
    return [its for each in present(who) if (its := progress(campaign, who, each)).may_rise]


def nearest_to_rising(campaign: Campaign, who: Character) -> ClassLevel:
    charted = [each for each, _ in with_rules(present(who))] or present(who)
    return min(charted, key=lambda each: experience_for(campaign, who, each.name, each.level + 1) - each.xp)


def _which(who: Character, each: ClassLevel) -> str:
    return f"{trade(who, each)} " if who.classes[1:] else ""


def enough_for(campaign: Campaign, who: Character) -> str:
    """Such as "enough for level 4"; nothing if it is enough for none."""
    levels = [f"{_which(who, its.of)}level {its.earned}" for its in rising(campaign, who)]
    return f"enough for {listing(levels)}" if levels else ""


def to_go(campaign: Campaign, who: Character) -> str:
    """Such as "500 to level 4", for the class that is nearest. Where classes share, also the award that it takes."""
    ahead = [(its.needed - each.xp, each) for each in present(who) if (its := progress(campaign, who, each)).needed]
    if not ahead or min(lacking for lacking, _ in ahead) <= 0:
        return ""
    (lacking, each), split = ahead[0], ""
    if present(who)[1:]:
        awards = [_award_giving(campaign, who, each, lacking) for lacking, each in ahead]
        (lacking, each), split = ahead[awards.index(min(awards))], f" ({min(awards):,} before the split)"
    return f"{lacking:,} to {_which(who, each)}level {each.level + 1}{split}"


def _award_giving(campaign: Campaign, who: Character, each: ClassLevel, gain: int) -> int:
    """The least that brings a class so much."""
    enough = (gain + 1) * len(present(who)) * 100 // max(1, magic_of(who).experience_share()) + len(present(who))
    return bisect_left(range(enough), gain, key=lambda amount: _gain(campaign, who, each, amount))


def _earning_bonus(who: Character, each: ClassLevel) -> list[str]:
    """The prime requisites of a class in use, if all are high enough."""
    primes = classes()[each.name].prime_requisites if each.name in classes() and not each.former else ()
    return [prime.title() for prime in primes] if all(getattr(who, prime) >= BONUS_SCORE for prime in primes) else []


def bonus_left_out(campaign: Campaign, people: Iterable[Character]) -> str:
    """Why those who qualify get no more; nothing if they do, or if there are none."""
    able = [who.name for who in people if any(_earning_bonus(who, each) for each in who.classes)]
    if not able or campaign.rules.settings.prime_requisite_bonus:
        return ""
    return f"No {BONUS_PERCENT}% bonus for {listing(able, 3)}: {is_off('prime_requisite_bonus')}."


def shares_cut(people: Iterable[Character]) -> str:
    """Who keeps less than their share, and why."""
    by_kind: dict[Magic, list[str]] = {}
    for who in (who for who in people if magic_of(who).experience_share() != 100):
        by_kind.setdefault(magic_of(who), []).append(who.name)
    return " ".join(f"{capital(_cut(kind))}: {listing(names, 3)}." for kind, names in by_kind.items())


def _cut(kind: Magic) -> str:
    return f"cut to {kind.experience_share()}% on the {kind.title}"


def _gain(campaign: Campaign, who: Character, each: ClassLevel, amount: int) -> int:
    """One class's part of an award."""
    share = 0 if each.former else amount // len(present(who))
    if campaign.rules.settings.prime_requisite_bonus and _earning_bonus(who, each):
        share += share * BONUS_PERCENT // 100
    return share * magic_of(who).experience_share() // 100


def awarded(campaign: Campaign, who: Character, amount: int) -> tuple[Character, list[str]]:
    """Someone after an award, and what changed it."""
    sharing, kind, levels = len(present(who)), magic_of(who), []
    changes = [f"split {sharing} ways"] if sharing > 1 else []
    for each in who.classes:
        if campaign.rules.settings.prime_requisite_bonus and (primes := _earning_bonus(who, each)):
            changes.append(f"plus {BONUS_PERCENT}% for {listing(primes)}")
        levels.append(each.but(xp=each.xp + _gain(campaign, who, each, amount)))
    if kind.experience_share() != 100:
        changes.append(_cut(kind))
    return who.but(classes=tuple(levels)), changes


def how_awarded(campaign: Campaign, who: Character, amount: int) -> str:
    """Why what is gained is not simply the award, and what each class gets; nothing if it is."""
    parts = ", ".join(f"{trade(who, each)} {_gain(campaign, who, each, amount):,}" for each in present(who))
    return ", ".join(awarded(campaign, who, amount)[1]) + f": {parts}" * bool(present(who)[1:] and amount)


def next_level_needs(campaign: Campaign, who: Character, each: ClassLevel) -> str:
    if (needed := progress(campaign, who, each).needed) is None:
        return f"A {each.name} gains no {'more ' * (each.name in classes())}levels by experience."
    return (
        f"Level {each.level + 1} needs {needed:,} on the {magic_of(who).experience_chart(campaign, each.name)}'s chart."
    )


def explain_experience(campaign: Campaign, who: Character) -> str:
    lines = []
    for each in present(who):
        lines.append(next_level_needs(campaign, who, each))
        if (needed := progress(campaign, who, each).needed or 0) > each.xp:
            lines.append(f"{needed:,} − {each.xp:,} = {needed - each.xp:,} to go.")
    if changes := awarded(campaign, who, 0)[1]:
        lines.append(f"Each award is {', then '.join(changes)}.")
    return "\n".join(lines)


def hit_die(rules: HouseRules, class_name: str, level: int) -> int | None:
    """The die that reaching this level rolls, or None past the last."""
    return rules.whole("hit_dice", class_name, "die") if level <= rules.whole("hit_dice", class_name, "last") else None


def level_gain(rules: HouseRules, who: Character, class_name: str, face: int | None) -> int:
    """Several classes at once share each gain."""
    sharing = len(present(who))
    if face is None:
        flat = rules.whole("hit_dice", class_name, "flat")
        return max(min(1, flat), flat // sharing)
    return max(1, (max(face, rules.whole("constitution", who.constitution, "least")) + hp_a_die(rules, who)) // sharing)


def average_gain(rules: HouseRules, who: Character, class_name: str, level: int) -> int:
    """Half a point is given on every other level."""
    die = hit_die(rules, class_name, level)
    return level_gain(rules, who, class_name, die and (die + 1 + level % 2) // 2)


def levels_with_hit_points(who: Character) -> Iterator[tuple[str, int]]:
    """Each class and level that has brought any: a later class brings none until it passes one left behind."""
    passed = 0
    for each, _ in with_rules(who.classes):
        yield from ((each.name, level) for level in range(passed + 1, each.level + 1))
        passed = max(passed, each.level) if each.former else passed


def average_hp(rules: HouseRules, who: Character) -> int:
    """A first guess for a new character's form."""
    total = sum(average_gain(rules, who, name, level) for name, level in levels_with_hit_points(who))
    dice = hit_dice_of(who).hit_points
    return max(1, total or (dice.least + dice.most) // 2)


def shares(total: int, parts: int) -> list[int]:
    """As even as can be, and nothing is lost."""
    return [total // parts + (at < total % parts) for at in range(parts)]
