"""Experience, levels and what comes with them."""

import pytest

from tests.games import Game
from tryllmagic.rules.character.experience import progress
from tryllmagic.rules.character.figures import figure, saves


@pytest.mark.parametrize(
    ("cls", "level", "con", "gain"), [("mage", 5, 3, 1), ("mage", 9, 16, 3), ("mage", 10, 16, 1), ("cleric", 9, 3, 2)]
)
def test_hit_points_of_a_new_level(cls, level, con, gain):
    game = Game().add("Ann", "lesser", level, cls=cls, con=con, xp=9_000_000, hp=10).do("level_up", "Ann", rolls=[1])
    assert game.figures("Ann", "hp", "max_hp") == (10 + gain, 20 + gain)


def test_other_classes_have_their_level_set_by_hand():
    game = Game().add("Bo", cls="monster").refused("by hand", "level_up", "Bo").do("set", "Bo", level=6)
    assert game.figures("Bo", "level", "xp") == (6, 0)


def test_thac0_and_saves_come_from_the_tables():
    game = Game().add("Ann", "lesser", 11).add("Peasant", level=0).add("Tam", "lesser", 30, cls="cleric")
    found = [(figure(game.campaign, who, "thac0").value, saves(game.campaign, who)) for who in game.campaign.characters]
    assert found == [(17, (11, 7, 9, 11, 8)), (20, (16, 18, 17, 20, 19)), (8, (2, 6, 5, 8, 7))]


@pytest.mark.parametrize(
    ("award", "told"), [(2499, "2,499."), (2500, "level 2."), (10_800, "level 4."), (10**9, "level 100.")]
)
def test_an_award_names_the_highest_level_that_it_is_enough_for(award, told):
    assert Game().add("A", "lesser", level=1).do("award_xp", "A", amount=award).journal.endswith(told)


def test_a_table_whose_further_levels_are_free_still_has_a_bar():
    game = (
        Game()
        .add("A", "lesser", level=25)
        .do("set_cell", table="experience", row="each beyond", column="mage", value=0)
    )
    assert progress(game.campaign, game["A"], game["A"].classes[0]).share == 1


def test_a_drained_priest_forgets_what_no_longer_has_a_slot():
    game = Game().add("Cora", "lesser", level=7, max_hp=50, cls="cleric", wis=12)
    for spell in ("Cure Serious Wounds", "Prayer", "Dispel Magic", "Bless"):
        game.do("memorize", "Cora", spell=spell)
    game.do("cast", "Cora", spell="Prayer").do("drain_level", "Cora").do("drain_level", "Cora")
    mine = game["Cora"].magic
    assert ([copy.spell for copy in mine.ready], mine.spent) == (["priest:dispelmagic", "priest:bless"], ())
    assert "no slot left for Cure Serious Wounds" in game.journal


def test_a_drain_takes_only_as_many_spells_as_slots_and_leaves_a_specialist_their_own():
    spells = ["Detect Magic", "Read Magic", "Light", "Magic Missile", "Fireball"]
    game = Game().add("Ivo", "lesser", level=4, cls="invoker", spells=spells, con=16)
    for spell in spells:
        game.do("memorize", "Ivo", spell=spell, overrule=True)
    game.do("drain_level", "Ivo")
    assert game.journal.endswith("Ivo has no slot left for Light.")
