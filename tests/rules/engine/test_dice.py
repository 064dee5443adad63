"""Rolls of several dice: their keys, the table's totals, and exact odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.games import Game
from tryllmagic.rules.engine.dice import Roll, TableDice
from tryllmagic.rules.engine.odds import branches
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action


def rolling(*rolls, listed=()):
    class Rolling(Action):
        def apply(self, scene):
            scene.say(" ".join(str(scene.dice.roll(roll)) for roll in rolls))

    return [Rolling(rolls=listed)]


@pytest.mark.parametrize(("dice", "sides"), [(1, 20), (2, 4), (3, 6), (4, 3), (5, 1)])
def test_each_totals_chance_agrees_with_a_count(dice, sides):
    counted, roll = Counter(map(sum, product(range(1, sides + 1), repeat=dice))), Roll("x", sides, dice=dice)
    assert {band[0]: roll.chance_of(band) * sides**dice for band in roll.bands()} == counted


def test_twenty_dice_are_a_hundred_and_one_branches_or_as_few_as_matter():
    every = list(branches(Game().campaign, rolling(Roll("Fireball", 6, dice=20))))
    assert (len(every), sum(each.chance for each in every), every[0].chance) == (101, 1, Fraction(1, 6**20))
    low, middle, high = branches(Game().campaign, rolling(Roll("Fireball", 6, (69, 70), dice=20)))
    assert low.chance == high.chance == Roll("x", 6, dice=20).chance(lambda total: total > 70)
    assert middle.chance == Fraction(189_456_975_899_496, 6**20)


def test_rolls_with_one_wording_each_take_their_own_total():
    dice, roll = TableDice(Random(1), totals={"Hit die": 2, "Hit die 3": 5, "Damage": 31}), Roll("Hit die", 1)
    assert [dice.roll(roll._replace(sides=8)), dice.roll(roll), dice.roll(roll._replace(sides=8))] == [2, 1, 5]
    assert dice.roll(Roll("Damage", 6, dice=10)) == 31


@pytest.mark.parametrize("total", [9, 61])
def test_a_total_that_the_dice_cannot_give_is_refused(total):
    with pytest.raises(Refusal, match=f"10d6 cannot roll {total}"):
        TableDice(Random(1), totals={"Damage": total}).roll(Roll("Damage", 6, dice=10))


def test_listed_dice_count_one_each_and_narrow_the_odds():
    assert TableDice(Random(1), [6, 5, 4]).roll(Roll("x", 6, dice=3)) == 15
    found = branches(Game().campaign, rolling(Roll("x", 6, (12,), dice=3), listed=(6, 5)))
    assert [(each.rolls[0][1], each.chance * 6) for each in found] == [(range(12, 13), 1), (range(13, 18), 5)]
