import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tryllmagic.rules.formulas import for_level, speed, work_out
from tryllmagic.rules.library import catalogue


@pytest.mark.parametrize(
    ("formula", "level", "figure"),
    [
        ("10 yd + 10 yd/level", 15, "160 yd"),
        ("10 yd/level (max 90 yd)", 12, "90 yd"),
        ("10 yd/2 levels", 5, "20 yd"),
        ("1 mile/level", 1, "1 mile"),
        ("10 yds./level", 3, "30 yd"),
        ("60 yards + 10 yards per level", 2, "80 yd"),
        ("1 rd./lvl.", 4, "4 rounds"),
        ("2 rds. + 1/level", 4, "6 rounds"),
        ("1 turn + 1 round/level", 5, "15 rounds"),
        ("4 hours + 0.5 hours/level", 3, "5 h 30 min"),
        ("4 hrs. + 1/2 hr./level", 4, "6 hours"),
        ("2d6 rounds + 2 rounds/level", 5, "2d6 + 10 rounds"),
        ("1d4+1 hours + 1 hour/level", 2, "1d4 + 3 hours"),
        ("4d6 hours", 9, "4d6 hours"),
        ("1 week + 1 day/level", 3, "10 days"),
        *[
            (text, 9, text)
            for text in ("Special", "Touch", "0", "Up to 8 hours", "10 ft radius", "1 usage/2 levels", "1-4 days", "")
        ],
    ],
)
def test_a_formula_is_worked_out_or_shown_as_written(formula, level, figure):
    assert for_level(formula, level) == figure


def test_nearly_every_formula_in_the_catalogue_is_understood():
    scaling = {text for spell in catalogue().values() for text in (spell.range, spell.duration) if "level" in text}
    assert {text for text in scaling if not work_out(text, 9)} == {"1 usage/2 levels", "Up to 3 rounds/level"}


def test_only_a_bare_casting_time_adds_to_initiative():
    assert [speed(each) for each in ("3", "0.5", "3-4", "1 round", "Special")] == [3, 0, 3, None, None]


PIECES = [
    "1",
    "0",
    "999999",
    "d",
    "d0",
    "6",
    "/",
    "/0",
    "level",
    "levels",
    " ",
    "+",
    ".",
    "round",
    "yd",
    "(max ",
    ")",
    "½",
    "٣",
    "per ",
    "-",
    "'",
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=30), st.integers(0, 100))
def test_any_formula_gives_text(formula, level):
    figure = for_level(formula, level)
    assert figure == formula or figure[0].isdigit()
