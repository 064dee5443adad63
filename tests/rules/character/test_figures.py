"""Armour class, THAC0, saves and move, from the sheet."""

import pytest

from tests.games import Game
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.load import load


def wearing(*things, **fields):
    game = Game(encumbrance=fields.pop("encumbrance", False)).add("A", **fields)
    for name in things:
        game.do("add_item", "A", name=name, equipped=True)
    return game


@pytest.mark.parametrize(
    ("things", "ac"),
    [
        ([], 8),
        (["Chain mail", "Medium shield"], 2),
        (["Chain mail +1", "Medium shield +2"], -1),
        (["Chain mail", "Ring of protection +2", "Ring of protection +1"], 1),
        (["Chain mail +1", "Ring of protection +2"], 2),
        (["Chain mail", "Leather armour"], 6),
        (["Leather armour", "Cloak of protection +2"], 4),
        (["Chain mail", "Cloak of protection +2"], 3),
    ],
)
def test_armour_class_follows_what_is_worn(things, ac):
    game = wearing(*things, dex=16)
    found = figure(game.campaign, game["A"], "ac")
    assert found.value == sum(part.amount for part in found.parts) == ac


def test_a_ring_over_magic_armour_still_helps_saves():
    assert wearing("Chain mail +1", "Ring of protection +2").figures("A", "saves") == [9, 11, 10, 11, 12]


def test_what_holds_only_sometimes_is_beside_the_figure():
    game = wearing(race="dwarf", con=18, dex=17, wis=18)
    death, spell = (figure(game.campaign, game["A"], save) for save in ("death", "spell"))
    assert (death.value, [str(each) for each in death.sometimes]) == (11, ["+5 against poison"])
    assert (spell.value, [each.bonus for each in spell.sometimes]) == (9, [4, 3])


def test_several_classes_take_the_best_of_each():
    game = Game().add("A", cls="fighter/mage/thief", level=[4, 4, 5])
    assert game.figures("A", "thac0", "saves") == (17, [12, 11, 11, 15, 12])


def test_a_paladin_saves_two_better():
    assert wearing(cls="paladin").figures("A", "saves") == [9, 11, 10, 11, 12]


def test_a_typed_figure_stands_for_all_lasting_parts_and_can_be_given_up():
    game = wearing("Chain mail", dex=18, armour_class=7)
    assert (game.figures("A", "ac"), figure(game.campaign, game["A"], "ac").typed) == (7, True)
    assert game.do("set", "A", armour_class=None).figures("A", "ac") == 1


def test_a_typed_thac0_or_save_moves_with_the_table():
    game = wearing(level=6, xp=10**6, thac0=10, saves=[1, 2, 3, 4, 5]).do("level_up", "A")
    assert game.figures("A", "thac0", "saves") == (9, [0, 1, 2, 3, 4])
    assert game.do("drain_level", "A").figures("A", "thac0", "saves") == (10, [1, 2, 3, 4, 5])


def test_a_named_bonus_shows_in_the_sum():
    game = wearing(bonuses=[{"name": "Oath of the gate", "stat": "ac", "op": "+", "amount": 2}])
    assert game.figures("A", "ac") == 8
    assert "Oath of the gate" in figure(game.campaign, game["A"], "ac").explained


@pytest.mark.parametrize(
    ("coins", "category", "figures"),
    [
        (1750, "unencumbered", (12, 16, 10)),
        (1751, "light", (8, 16, 10)),
        (3500, "moderate", (6, 17, 10)),
        (4500, "heavy", (4, 18, 11)),
        (5250, "severe", (1, 20, 13)),
        (5251, "severe", (0, 20, 13)),
    ],
)
def test_load_hinders_only_by_the_house_rule(coins, category, figures):
    game = wearing(money={"cp": coins}, encumbrance=True)
    assert load(game.campaign.rules, game["A"]).category == category
    assert game.figures("A", "move", "thac0", "ac") == figures
    assert wearing(money={"cp": coins}).figures("A", "move", "thac0", "ac") == (12, 16, 10)


@pytest.mark.parametrize(("coins", "words"), [(1750, "40 lb, unencumbered"), (1751, "40.1 lb, light")])
def test_a_load_just_past_a_limit_is_seen_to_be(coins, words):
    game = wearing(money={"cp": coins})
    assert str(load(game.campaign.rules, game["A"])) == words


def test_magic_armour_weighs_but_does_not_hinder_and_what_is_stored_does_neither():
    game = wearing("Chain mail +1").do("add_item", "A", name="Anvil", weight=200, place="stored")
    assert load(game.campaign.rules, game["A"])[:2] == (45, "unencumbered")


def test_a_raven_wears_no_clothes():
    game = Game().do("add_monster", monster="Raven", name="A").add("B")
    assert [load(game.campaign.rules, game[name]).weight for name in "AB"] == [0, 5]
