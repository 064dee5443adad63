"""Invisibility, and the like, end when their subject attacks."""

import pytest

from tests.games import Game
from tryllmagic.rules.views.secrets import public_lines

SPELLS = ["Invisibility", "Improved Invisibility", "Magic Missile", "Shield", "Flaming Sphere"]
ATTACKS = [
    {"do": "attack", "target": "Ann", "with": "Dagger", "die": 1},
    {"do": "roll_attack", "with": "Dagger"},
    {"do": "cast", "spell": "Magic Missile", "targets": ["Ann"]},
    {"do": "cast", "spell": "Magic Missile"},
]


def unseen(spell):
    game = Game().add("Ann", player=True, max_hp=90).add("Spy", "greater", 12, spells=SPELLS)
    game.do("add_gear", "Spy", text="dagger").do("edit_item", "Spy", item="Dagger", equipped=True)
    return game.do("encounter", ["Ann", "Spy"]).do("cast", "Spy", spell=spell, targets=["Spy"])


def played(game, action):
    return game.do(action["do"], "Spy", **{key: value for key, value in action.items() if key != "do"})


@pytest.mark.parametrize("attack", ATTACKS)
def test_any_attack_ends_it_and_the_players_see_that(attack):
    game = played(unseen("Invisibility"), attack)
    assert game["Spy"].conditions == []
    assert "Spy appears." in [line["text"] for line in public_lines(game.campaign, iter(game.campaign.journal))]


@pytest.mark.parametrize("attack", ATTACKS)
def test_improved_invisibility_outlasts_it(attack):
    assert played(unseen("Improved Invisibility"), attack)["Spy"].conditions == ["invisible"]


def test_a_spell_on_oneself_is_no_attack_nor_is_being_attacked():
    game = unseen("Invisibility").do("cast", "Spy", spell="Shield", targets=["Spy"]).do("damage", "Spy", amount=1)
    assert game["Spy"].conditions == ["invisible"]


def test_a_running_spell_ends_it_when_it_is_aimed():
    game = unseen("Shield").do("cast", "Spy", spell="Flaming Sphere")
    game.do("cast", "Spy", spell="Invisibility", targets=["Spy"])
    assert game.do("aim", "Spy", name="Flaming Sphere", targets=["Ann"])["Spy"].conditions == []
