from fractions import Fraction
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tryllmagic.rules.spells.formulas import for_level, speed, work_out
from tryllmagic.rules.spells.library import catalogue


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
        ("Up to 8 hours", 9, "Up to 8 hours"),
    ],
)
def test_a_formula_is_worked_out(formula, level, figure):
    assert for_level(formula, level) == figure


AT_LEVEL_6 = {
    "9 hours": ["1½ hours/level", "1 ½ hrs./level", "1 1/2 hours/level", "1-1/2 hours per level", "1.5 hr/lvl"],
    "15 rounds": ["2½ rounds/level", "2 1\N{FRACTION SLASH}2 rds./level", "1 turn + 1 round for each level over 1st"],
    "1 h 30 min": ["¼ hour/level", "1/4 hr./level"],
    "48 yd": [
        *("8 yds./level, 70 yds. max", "8 yds./level; max. 70 yds.", "8 yds./level (70 yds. max.)"),
        *("8 yd/level to a maximum of 70 yd", "8 yards per level, up to 70 yards", "8 yd/level (max: 1 mile)"),
    ],
    "40 yd": ["8 yds./level, 40 yds. maximum", "8 yd/level (max.40 yd)", "8 yd/level max 40 yd"],
    "3 miles": ["1 mile/two levels", "1 mile per 2 levels", "One mile for every two levels", "½ mile/level"],
    "1.5 miles": ["¼ mile/level"],
    "1,760 ft": ["1/3 mile"],
    "6,000 yd": ["1,000 yds./level"],
    "150,000.5 miles": ["150000.5 miles"],
    "6 rounds": ["1 round per level of caster", "1 rd./caster level", "1 round/level of the caster"],
    "2d4 rounds": ["2-8 rounds", "2–8 rds.", "2 - 8 rounds"],
    "1d4 days": ["1-4 days"],
    "1d4 + 1 turns": ["2-5 turns", "1d4+1 turns"],
    "3d4 + 6 rounds": ["3-12 rounds + 1/level"],
    "6d4 + 6 rounds": ["2-5 rounds/level"],
    "1d4 + 6 rounds": ["1d4 + 1 round/level"],
    "1d4 rounds + 1d6 turns + 2 rounds": ["1d4 rds. + 1d6 turns + 2 rds."],
    "1 month": ["1 mo."],
    "6 months": ["1 mo./level", "1 month/level"],
    "up to 12 rounds": ["Up to 2 rds./level", "Max. 2 rounds/level", "2 rounds/level (max)"],
    "up to 6 days": ["1 day/level maximum", "1 day/level, max."],
    "2 rounds": ["1 rd./3 levels (round down)", "1 rd./4 levels (rounded up)", "1 round + 1/4 levels"],
    "1 round": ["1 rd./4 levels, round down", "1 round + 1 round/level above 9th", "¼ round/level"],
    "7 rounds": ["5 rds. +1 rd./level above 4th", "5 rounds + 1 round/level beyond level 4", "6 r + 1 r/2 lv past 3rd"],
}
IN_DOUBT = [
    *("", "0", "Special", "Touch", "10 ft radius", "1 usage/2 levels", "11/2hrs./level", "3/2 hours", "1,5 hours"),
    *(
        "1.000 yd",
        "1,2345 yd",
        "0,500 mile",
        "10² ft",
        "10-20 yd",
        "1-4 yd",
        "10-60 rounds",
        "2-15 rounds",
        "8-2 turns",
    ),
    *("1d4+1 rounds/level", "1d4-1 rounds", "1d4 x 10 rounds", "1 round + 10s", "1 round + 2/3 level", "10 m", '6"'),
    *(
        "1d4 rounds/level (max 10 rounds)",
        "1 hour/level (max 1d4 hours)",
        "10 yd/level (max 10)",
        "1 round up to 1 turn",
    ),
    *("1 hour/level (max 10 yd)", "½ hour/level (round up)", "1 round/7 levels", "1 round/level (minimum 8 rounds)"),
    *("1 turn or 1 round/level", "1 round/spell level", "0.3 ft/level", "1 hour + 10 yd", "1 round/level + special"),
]


@pytest.mark.parametrize(
    ("formula", "figure"), [(each, figure) for figure in AT_LEVEL_6 for each in AT_LEVEL_6[figure]]
)
def test_a_formula_is_worked_out_however_it_is_written(formula, figure):
    assert for_level(formula, 6) == figure


@pytest.mark.parametrize("formula", IN_DOUBT)
def test_a_formula_in_doubt_stays_as_written(formula):
    assert (work_out(formula, 6), for_level(formula, 6)) == (None, formula)


@st.composite
def written_and_meant(draw):
    """A formula in any of its spellings, a level, and the minutes that it then comes to."""

    def any_of(*options):
        return draw(st.sampled_from(options))

    def amount():
        whole = draw(st.integers(1, 30) | st.integers(990, 1200))
        forms = {f"{whole}": 0, f"{whole:,}": 0, f"{whole}.5": 2, f"{whole}.25": 4}
        if whole < 1000:
            forms |= {f"{whole}½": 2, f"{whole} ¼": 4, f"{whole} 1/2": 2, f"{whole}-1/3": 3}
        number = any_of(*forms)
        unit, size = any_of(("rd.", 1), ("rounds", 1), ("Turns", 10), ("hrs.", 60), ("day", 1440), ("mo.", 43200))
        return f"{number}{any_of('', ' ')}{unit}", (whole + (Fraction(1, forms[number]) if forms[number] else 0)) * size

    level, (text, each), (every, levels) = (
        draw(st.integers(1, 40)),
        amount(),
        any_of((1, "level"), (1, "lvl."), (2, "2 levels"), (2, "two levels"), (3, "3 caster levels")),
    )
    above, rounding = any_of(0, 4, 9), any_of("", " (round down)", " (round up)")
    text += any_of("/", " / ", " per ", " for every ") + levels + (f" above {above}th" if above else "")
    minutes = each * (ceil if "up" in rounding else int)(Fraction(max(0, level - above), every))
    if any_of(False, True):
        base, more = amount()
        text, minutes = base + any_of("+", " + ", " +") + text, minutes + more
    if any_of(False, True):
        cap, most = amount()
        text, minutes = text + any_of(" (max {})", ", {} max", "; max. {}").format(cap), min(minutes, most)
    return text + rounding, level, int(minutes)


@settings(max_examples=500)
@given(written_and_meant())
def test_a_formula_comes_to_what_was_meant_and_reads_back_the_same(case):
    formula, level, minutes = case
    if worked := work_out(formula, level):
        assert (worked.fixed, worked.dice) == (minutes, ())
        shown = work_out(for_level(formula, level), level)
        assert shown is None or shown.fixed == minutes
    else:
        assert not minutes or "(round" in formula


@pytest.mark.parametrize("low", range(1, 10))
def test_dice_for_a_span_of_time_have_its_least_and_its_most(low):
    worked = {high: each for high in range(1, 201) if (each := work_out(f"{low}-{high} rounds", 1))}
    assert low * 4 in worked
    for high, each in worked.items():
        ((number, sides, _),) = each.dice
        assert (each.fixed + number, each.fixed + number * sides) == (low, high)


def test_nearly_every_formula_in_the_catalogue_is_understood():
    scaling = {text for spell in catalogue().values() for text in (spell.range, spell.duration) if "level" in text}
    assert {text for text in scaling if not work_out(text, 9)} == {"1 usage/2 levels"}


def test_only_a_bare_casting_time_adds_to_initiative():
    assert [speed(each) for each in ("3", "0.5", "3-4", "1 round", "Special")] == [3, 0, 3, None, None]
    assert [speed(each) for each in ("1/2", "½", "1½", "3–4", "+2", "½ round")] == [0, 0, 1, 3, 2, None]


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
    assert figure == formula or figure.removeprefix("up to ")[0].isdigit()
