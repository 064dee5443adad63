from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.dice_text import DiceSum, read_dice
from tryllmagic.rules.engine.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "meant", "least", "most"),
    [
        ("2d4+2", "2d4+2", 4, 10),
        ("d20", "1d20", 1, 20),
        (" 3D6 - 1 ", "3d6-1", 2, 17),
        ("3d6−1", "3d6-1", 2, 17),
        ("d%", "1d100", 1, 100),
        ("7", "7", 7, 7),
        ("0", "0", 0, 0),
        ("-3", "-3", -3, -3),
        ("+1d8", "1d8", 1, 8),
        ("2+1d6+3", "1d6+5", 6, 11),
        ("1d8+2d6", "1d8+2d6", 3, 20),
        ("10-1d4", "-1d4+10", 6, 9),
        ("100d1000", "100d1000", 100, 100_000),
    ],
)
def test_dice_as_people_write_them(typed, meant, least, most):
    dice = read_dice(typed)
    assert (str(dice), dice.least, dice.most) == (meant, least, most)


@pytest.mark.parametrize(
    "typed",
    [
        *("", " ", "d", "2d", "2d6+", "+", "2d6++1", "2d6d4", "1 2", "2d6 3", "2.5", "2d6x2", "two", "٣d٦", "2d6 gp"),
        *("0d6", "2d0", "101d6", "60d6+41d6", "1d1001", "9999999999", "+".join(["1d4"] * 9)),
        "1d4" + " " * 100 + "+3",
    ],
)
def test_anything_else_is_not_dice(typed):
    assert read_dice(typed) is None


def test_every_total_is_the_sum_of_its_faces():
    dice = read_dice("2d4-1d3+5")
    faces = list(product(range(1, 5), range(1, 5), range(1, 4)))
    totals = [dice.roll(TableDice(Random(), each), "x") for each in faces]
    assert totals == [one + two - three + 5 for one, two, three in faces]
    assert (min(totals), max(totals), dice.spread) == (dice.least, dice.most, "4 to 12")


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(Refusal, match="d4 cannot roll 5"):
        read_dice("2d4").roll(TableDice(Random(), [5]), "x")


def test_a_total_is_told_with_its_dice():
    assert [read_dice("2d4+2").told(7), read_dice("1d4-3").told(-2), read_dice("6").told(6)] == [
        "7 (2d4+2)",
        "−2 (1d4-3)",
        "6",
    ]


_TERMS = st.tuples(st.integers(-12, 12).filter(bool), st.integers(1, 1000))


@given(st.lists(_TERMS, max_size=7), st.integers(-999, 999), st.integers())
def test_what_is_written_reads_back_and_rolls_within_its_bounds(terms, flat, seed):
    dice = DiceSum(tuple(terms), flat)
    assert read_dice(str(dice)) == dice
    assert dice.least <= dice.roll(TableDice(Random(seed)), "x") <= dice.most


@given(st.text("0123456789dD%+-− x\n", max_size=12))
def test_whatever_is_understood_is_understood_again_as_written(typed):
    dice = read_dice(typed)
    assert dice is None or read_dice(str(dice)) == dice
