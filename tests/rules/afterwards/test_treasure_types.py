"""Rolling 2nd edition's treasure types."""

from random import Random
from string import ascii_uppercase

import pytest

from tests.screens.afterwards import crypt_won
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.hoard_text import as_rolled, read_hoard
from tryllmagic.rules.model.campaign import Campaign


def hoard(text, roll=None):
    return read_hoard(Campaign(), text, roll)


def coins(lines):
    return {coin: number for line in lines for coin, number in (line.coins or {}).items() if number}


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Treasure type F", [("Treasure type F", 1)]),
        ("treasure: q x5", [("Treasure type Q", 5)]),
        ("types A, L×8 and X.", [("Treasure type A", 1), ("Treasure type L", 8), ("Treasure type X", 1)]),
        ("Treasure Type: D (Q x5)", [("Treasure type D", 1), ("Treasure type Q", 5)]),
        ("type f, a dagger", [("Treasure type F", 1), ("Dagger", 1)]),
        ("a type A poison", [("Type A poison", 1)]),
    ],
)
def test_how_it_is_named(text, read):
    assert [(line.name, line.quantity) for line in hoard(text)] == read


def test_the_lowest_dice_give_every_part_at_its_least():
    lines = hoard("type A", lambda dice: dice.least)
    assert coins(lines) == {"cp": 1000, "sp": 200, "gp": 1000, "pp": 300}
    things = [(line.name, line.quantity, line.value) for line in lines if line.name]
    assert things == [("Gem", 10, 10), ("Art object", 2, 10), ("Potion of Healing", 3, None)]


def test_the_highest_dice_miss_every_chance():
    assert hoard("type H", lambda dice: dice.most) == []
    assert coins(hoard("types J x2, Y", lambda dice: dice.most)) == {"cp": 48, "gp": 1200}


def test_all_that_is_rolled_is_understood():
    dice = TableDice(Random(1))
    for letter in ascii_uppercase:
        for line in hoard(f"type {letter} x{60 if letter in 'TV' else 8}", lambda each: each.roll(dice, "Treasure")):
            valuable = line.name in ("Gem", "Art object") and line.value
            assert line.coins or valuable or (line.row and (line.item.kind != "scroll" or line.item.spells)), line.typed


def test_too_many_are_refused_before_any_is_rolled():
    with pytest.raises(Refusal, match="100 rolls"):
        hoard("types H x60, A x41")


def test_it_is_added_to_the_spoils():
    game = crypt_won().do("end_encounter").do("add_treasure", text="type Y", rolls=[3, 4])
    assert game.campaign.aftermath.hoards[0].money == {"gp": 700}


@pytest.mark.parametrize("text", ["potion of poison (type E)", "Poison Type D.", "poison, type E", "type İ"])
def test_what_only_looks_like_one_is_left_alone(text):
    assert as_rolled(text, lambda dice: dice.least) == text


@pytest.mark.parametrize("text", ["Type Y (in a chest)", "Lair: type Y", "type Y\r\n", "It holds treasure type Y."])
def test_words_around_it_do_not_take_its_coins(text):
    assert coins(hoard(text, lambda dice: dice.least)) == {"gp": 200}


def test_rolling_it_ahead_keeps_the_dms_words():
    text = "The chest is trapped. Under a false bottom lies {} gp."
    assert as_rolled(text.format("2d6 x 100"), lambda dice: dice.most) == text.format(1200)


@pytest.mark.parametrize("before", ["The chest is trapped.", "Beware!"])
def test_a_sentence_before_it_does_not_take_its_coins(before):
    assert coins(hoard(f"{before} Treasure type Y", lambda dice: dice.least)) == {"gp": 200}
