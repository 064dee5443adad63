import pytest

from tests.games import Game
from tryllmagic.rules.character.attacks import attacks


def armed(*things, **fields):
    game = Game().add("A", **{"level": 1} | fields)
    for name in things:
        game.do("add_item", "A", name=name, equipped=True)
    return {each.name: each for each in attacks(game.campaign, game["A"])}


def figures(attack):
    return attack.thac0.value, str(attack.damage), attack.per_round


MIGHTY = {"str": 18, "exceptional_str": 76, "dex": 17}


@pytest.mark.parametrize(
    ("weapon", "fields", "expected"),
    [
        ("Long sword +1", MIGHTY, (17, "1d8+5", "1")),
        ("Long sword", MIGHTY | {"str": 17}, (19, "1d8+1", "1")),
        ("Long sword", {"race": "ELF"}, (19, "1d8", "1")),
        ("Long sword", {"specialized": "long sword"}, (19, "1d8+2", "3/2")),
        ("Long sword", {"level": 7}, (14, "1d8", "3/2")),
        ("Long sword", {"level": 7, "specialized": "Long sword"}, (13, "1d8+2", "2")),
        ("Long sword", {"cls": "mage", "weapon_proficiencies": ["Dagger"]}, (25, "1d8", "1")),
        ("Long sword", {"cls": "fighter/mage", "weapon_proficiencies": ["Dagger"]}, (22, "1d8", "1")),
        ("Long bow", MIGHTY, (18, "1d6", "2")),
        ("Long bow", {"str": 5}, (22, "1d6-1", "2")),
        ("Light crossbow", {"str": 5}, (20, "1d4", "1")),
        ("Dart", MIGHTY, (16, "1d3+4", "3")),
        ("Sling", {"race": "halfling", "str": 18}, (19, "1d4+1", "1")),
    ],
)
def test_an_attack_follows_from_the_sheet(weapon, fields, expected):
    assert figures(armed(weapon, **fields)[weapon]) == expected


def test_a_dagger_is_also_thrown_with_dexterity():
    found = armed("Dagger", **MIGHTY)
    assert [each.thac0.value for each in found.values()] == [18, 16]
    assert list(found) == ["Dagger", "Dagger, thrown"]


def test_what_a_stat_block_states_wins():
    stated = [{"name": "Long sword", "damage": "1d8+9", "thac0": 5}]
    assert figures(armed("Long sword", stated_attacks=stated, **MIGHTY)["Long sword"]) == (5, "1d8+9", "1")


def test_magic_arrows_add_their_plus_when_there_are_no_others():
    game = Game().add("A").do("add_gear", "A", text="long bow, 10 arrows +2")
    assert game.figures("A", "attacks")["Long bow"]["thac0"] == game.figures("A", "thac0") - 2
