import pytest

from tests.games import Game
from tryllmagic.rules.roster.generating import _lore, roles
from tryllmagic.rules.spells.knowing import known_spells
from tryllmagic.rules.spells.library import catalogue


def npc(cls, magic, level, seed, role=None):
    game = Game(seed=level).do("generate", name="N", level=level, magic=magic, seed=seed, role=role, **{"class": cls})
    return game, game["N"]


@pytest.mark.parametrize("level", [1, 5, 12, 20])
@pytest.mark.parametrize(
    ("cls", "magic"),
    [("mage", "lesser"), ("mage", "greater"), ("mage", "xarraj"), ("cleric", "lesser"), ("cleric", "greater")],
)
def test_an_npc_is_legal_and_ready_to_cast(cls, magic, level):
    for seed, role in enumerate([None, *roles(cls, magic)]):
        game, who = npc(cls, magic, level, seed, role)
        prime = who.wisdom if cls == "cleric" else who.intelligence
        assert prime >= (18 if role == "derani" else 16 if magic == "greater" else 9)
        assert level * 0.9 <= who.max_hp <= level * 10
        ready = [known_spells(game.campaign, who)[0].name] if magic == "greater" else game.figures("N", "memorized")
        if magic == "lesser":
            assert len(ready) == sum(game.figures("N", "slots"))
        assert "N casts" in game.do("cast", "N", spell=ready[0]).journal


def test_a_seed_repeats_and_two_npcs_are_still_two_people():
    game = Game()
    for name in "AB":
        game.do("generate", name=name, level=9, magic="greater", seed=3, **{"class": "mage"})
    assert game.figures("A", "book", "hp", "gems", "int") == game.figures("B", "book", "hp", "gems", "int")
    assert game["A"].id != game["B"].id
    assert npc("mage", "greater", 9, 4)[1].book != game["A"].book


def test_dexterity_improves_a_generated_armour_class():
    mages = [npc("mage", "lesser", 1, seed)[1] for seed in range(120)]
    assert {(who.dexterity, who.typed["ac"]) for who in mages if who.dexterity in (14, 15, 16)} == {
        (14, 10),
        (15, 9),
        (16, 8),
    }


def test_a_role_shapes_the_choice():
    assert "Cure Light Wounds" in npc("cleric", "lesser", 5, 1, "healer")[0].figures("N", "memorized")
    assert "Fireball" in npc("mage", "greater", 7, 1, "battle")[0].figures("N", "book")


def test_every_spell_that_a_role_favours_exists():
    named = {
        *_lore()["useful"],
        *_lore()["staples"],
        *(name for role in _lore()["roles"].values() for name in role["spells"]),
    }
    assert named <= {spell.name for spell in catalogue().values()}
