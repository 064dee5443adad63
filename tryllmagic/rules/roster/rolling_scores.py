"""The six ways of rolling ability scores, and sharing the rolls out."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tryllmagic.rules.engine.dice import Dice, Roll
from tryllmagic.rules.model.classes import known_race
from tryllmagic.rules.model.modifiers import ABILITIES, Ability

Method = Literal["in order", "twice", "arranged", "twelve", "drop lowest", "seven dice"]
Scores = Mapping[Ability, int]

METHODS: dict[Method, str] = {
    "drop lowest": "4d6, drop the lowest, arranged",
    "in order": "3d6 in order",
    "twice": "3d6 twice, and choose",
    "arranged": "3d6 arranged",
    "twelve": "3d6 twelve times, keep six",
    "seven dice": "8 in each, plus seven dice",
}
LEAST_ROLLED, MOST_ROLLED = 3, 18
_BEFORE_THE_DICE, _ADDED_DICE = 8, 7


class Wish(NamedTuple):
    """What a race and class would like of the rolls."""

    order: Sequence[Ability]  # the most wanted first
    least: Scores
    most: Scores


class Throw(NamedTuple):
    """What the dice gave, and the ability that each roll has gone to."""

    method: Method
    rolls: tuple[int, ...]
    places: tuple[Ability | None, ...]
    percentile: int  # for exceptional Strength, should it come to that

    @property
    def adds_dice(self) -> bool:
        return self.method == "seven dice"

    @property
    def scores(self) -> dict[Ability, int]:
        scores = dict.fromkeys(ABILITIES, _BEFORE_THE_DICE * self.adds_dice)
        for roll, ability in zip(self.rolls, self.places, strict=True):
            if ability:
                scores[ability] += roll
        return scores

    def may_go(self, at: int, ability: Ability) -> bool:
        """Whether the method lets that roll go to that ability."""
        if self.adds_dice:
            return self.places[at] == ability or self.scores[ability] + self.rolls[at] <= MOST_ROLLED
        return self.method not in ("in order", "twice") or ABILITIES[at % len(ABILITIES)] == ability

    def giving(self, at: int, ability: Ability | None) -> "Throw":
        """A whole score changes places with the one that the ability had."""
        places = list(self.places)
        if not self.adds_dice:
            places[places.index(ability)] = places[at]
        places[at] = ability
        return self._replace(places=tuple(places))

    def arranged_for(self, wish: Wish) -> "Throw":
        """The best rolls where they are most wanted, as far as that leaves every minimum met."""
        if self.method in ("in order", "twice"):
            return self
        return self._with_dice_added(wish) if self.adds_dice else self._with_scores_shared(wish)

    def _best_first(self) -> list[int]:
        return sorted(range(len(self.rolls)), key=lambda at: -self.rolls[at])

    def _with_scores_shared(self, wish: Wish) -> "Throw":
        free, places = self._best_first(), dict[int, Ability]()
        for done, ability in enumerate(wish.order, 1):
            needs = sorted((wish.least[each] for each in wish.order[done:]), reverse=True)
            fitting = (
                at
                for at in free
                if wish.least[ability] <= self.rolls[at] <= wish.most[ability]
                and all(self.rolls[o] >= need for o, need in zip((o for o in free if o != at), needs, strict=False))
            )
            free.remove(taken := next(fitting, free[0]))
            places[taken] = ability
        return self._replace(places=tuple(places.get(at) for at in range(len(self.rolls))))

    def _with_dice_added(self, wish: Wish) -> "Throw":
        throw = self._replace(places=(None,) * len(self.rolls))
        for at in self._best_first():
            scores = throw.scores
            lacking = {
                e: max(0, wish.least[e] - scores[e]) for e in wish.order if scores[e] + self.rolls[at] <= wish.most[e]
            }
            throw = throw.giving(at, max(lacking, key=lacking.__getitem__, default=None))
        return throw


def roll_scores(method: Method, dice: Dice) -> Throw:
    def d6(number: int) -> list[int]:
        return sorted(dice.roll(Roll("Scores", 6)) for _ in range(number))

    six = len(ABILITIES)
    places: list[Ability | None]
    if method == "seven dice":
        rolls, places = d6(_ADDED_DICE)[::-1], [None] * _ADDED_DICE
    else:
        how_many = 2 * six if method in ("twice", "twelve") else six
        rolls = [sum(d6(4 if method == "drop lowest" else 3)[-3:]) for _ in range(how_many)]
        places = [*ABILITIES, *[None] * (how_many - six)]
    throw = Throw(method, tuple(rolls), tuple(places), dice.roll(Roll("Exceptional Strength", 100)))
    for at, ability in enumerate(ABILITIES if method == "twice" else ()):
        throw = throw.giving(at + six, ability) if rolls[at + six] > rolls[at] else throw
    return throw


def adjustments(race: str) -> Scores:
    return known.adjustments if (known := known_race(race)) else {}


def adjusted(rolled: Scores, race: str) -> dict[Ability, int]:
    """Only for a character who is being rolled: a paper sheet holds final scores."""
    return {each: min(25, max(1, score + adjustments(race).get(each, 0))) for each, score in rolled.items()}
