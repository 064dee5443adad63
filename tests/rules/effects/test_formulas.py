"""Amounts, modifiers and sums, as people write them."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from tests.games import Game
from tryllmagic.rules.effects.amounts import amount_at
from tryllmagic.rules.effects.describing import fault_in, in_brief
from tryllmagic.rules.effects.level_words import words_at
from tryllmagic.rules.effects.modifier_text import changes_at, in_words
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.effects import Does


@pytest.mark.parametrize(
    ("formula", "level", "worked"),
    [
        ("1d6/level, max 10d6", 7, "7d6"),
        ("1D6 per level (maximum 10d6)", 15, "10d6"),
        ("d6 a level", 3, "3d6"),
        ("(1d4+1)/level", 15, "15d4+15"),
        ("1d8 + 1/level, max +10", 15, "1d8+10"),
        ("1d3 + 2/level, max 1d3+20", 4, "1d3+8"),
        ("1d4 + 1 per 3 levels, max 8", 12, "1d4+4"),
        ("1d4 + 1 per 3 levels, max 8", 15, "1d4+5 (at most 8)"),
        ("1d6 per 2 levels, min 1d6, max 6d6", 1, "1d6"),
        ("1 per 2 levels, rounded up, max 5", 3, "2"),
        ("5 − 1 per 3 levels above 5, min 1", 11, "3"),
        ("−1 per 2 levels, min -6", 20, "-6"),
        ("2d8 + 1d8/level", 5, "7d8"),
        ("1d6 + 2d8", 5, "1d6+2d8"),
        ("(1d6+4) x100", 5, "(1d6+4)×100"),
    ],
)
def test_an_amount_is_worked_out(formula, level, worked):
    assert str(amount_at(formula, level)) == worked


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("lots", "like 2d4"),
        ("1d4+1/level", "two ways"),
        ("1d0", "cannot be read"),
        ("5 - 1d6", "cannot be read"),
        ("999d6", "limit of 200 dice"),
        ("1d999", "100 sides"),
        ("__import__('os').system('true')", "cannot be read"),
    ],
)
def test_what_cannot_be_read_is_refused_with_an_example(formula, words):
    assert fault_in(Does(damage=formula))[0] == "damage"
    Game().refused(words, "put_spell", spell={"name": "A", "caster": "wizard", "level": 1, "does": {"damage": formula}})


@pytest.mark.parametrize(
    "text", ["{9**9**9}", "{L.real}", "{open(1)}", "{1//0}", "{()}", "{min()}", "{1,2}", "{" + "(" * 99 + "}"]
)
def test_a_sum_is_never_run(text):
    with pytest.raises(Refusal, match="cannot be read"):
        words_at(text, 5, {})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hit +1; saves +2 [against fear, or dread]", ["+1 to hit", "+2 saves against fear, or dread"]),
        ("+1 to hit, -2 damage, +2 to saves against evil", ["+1 to hit", "−2 damage", "+2 saves against evil"]),
        ("AC = 6 - 1 per 4 levels", ["AC 4"]),
        ("AC 6", ["AC 6"]),
        ("Move x0.5; attacks ×2; STR -2", ["move ×0.5", "attacks ×2", "−2 Str"]),
    ],
)
def test_modifiers_are_read(text, words):
    assert list(map(in_words, changes_at(text, 8).modifiers)) == words


def test_a_spell_of_ones_own_says_what_it_does():
    does = Does(damage="1d8/level, max 5d8", damage_type="acid", on_save="half", save_modifier="-2")
    assert in_brief(does, 3) == "3d8 acid, save at −2 for half"


def test_any_text_gives_an_amount_or_a_message():
    random, read = Random(1), 0
    pieces = [
        "1",
        "d",
        "6",
        "20",
        "+",
        "-",
        " ",
        "/level",
        " per ",
        "levels",
        ", max ",
        "(",
        ")",
        "x",
        "0",
        "hit ",
        "=",
        "{",
        "}",
        "L",
        ";",
        ".",
        "٣",
    ]
    for _ in range(2000):
        text = " ".join("".join(random.choices(pieces, k=random.randint(1, 7))).split())
        for field in ("damage", "modifiers", "missiles", "brief"):
            fault = fault_in(Does(**{field: text}))
            read += fault is None
            assert fault is None or fault[1].endswith(".")
    assert read > 300


def test_ones_that_count_as_twos_have_exact_odds():
    amount = amount_at("3d6+1, 1s as 2s", 1)
    totals = Counter(sum(max(2, face) for face in faces) + 1 for faces in product(range(1, 7), repeat=3))
    assert (amount.least, amount.most, str(amount)) == (7, 19, "3d6+1 (1s as 2s)")
    assert {total: amount.chance(total.__eq__) * 216 for total in range(7, 20)} == totals
    assert min(amount.roll(TableDice(Random(seed)), "Damage") for seed in range(300)) == 7
