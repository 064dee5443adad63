"""When morale is due, and what a caster is worth."""

import pytest

from tests.games import Game
from tryllmagic.rules.encounter.morale import morale_of
from tryllmagic.rules.encounter.order import order
from tryllmagic.rules.views.players_view import for_the_screen


def ogres():
    game = Game().add("Bran", player=True).add("Sage").do("add_monster", monster="ogre", count=2)
    for name in ("Ogre", "Ogre 2"):
        game.do("set", name, max_hp=20, hp=20)
    return game.do("encounter", ["Bran", "Sage", "Ogre", "Ogre 2"])


def test_a_group_checks_once_all_of_it_is_hurt():
    game = ogres().do("damage", "Ogre", amount=15)
    assert not morale_of(game.campaign, game["Ogre"]).due
    morale = morale_of(game.do("damage", "Ogre 2", amount=10).campaign, game["Ogre"])
    assert (morale.due, morale.why) == (True, "half of the hit points lost")


def test_sleepers_count_as_down_and_do_not_flee_and_flight_ends():
    game = ogres().do("add_effect", "Ogre 2", condition="asleep")
    assert morale_of(game.campaign, game["Ogre"]).why == "half of the group down"
    game.do("morale", "Ogre", rolls=[10, 10])
    assert (game["Ogre"].conditions, game["Ogre 2"].conditions) == (["fleeing"], ["asleep"])
    assert not game.do("end_encounter").wait(60)["Ogre"].effects


def test_with_no_rating_a_foe_is_prompted_and_anyone_else_checks_only_when_asked():
    game = ogres().do("damage", "Sage", amount=10)
    assert morale_of(game.campaign, game["Sage"]).due
    assert morale_of(game.do("set", "Sage", side="party").campaign, game["Sage"]) is None
    assert "needing 8 or less" in game.do("morale", "Sage").campaign.journal[-1]["text"]


@pytest.mark.parametrize(("magic", "level", "worth"), [("none", 5, 175), ("lesser", 4, 175), ("greater", 9, 2000)])
def test_spells_add_to_what_a_foe_is_worth(magic, level, worth):
    assert Game().add("Foe", magic, level).figures("Foe", "xp_value") == worth


def turns(game, number):
    return [order(game.do("next_turn", roll_on=True).campaign).now[0].title for _ in range(number)]


@pytest.mark.parametrize(("cornered", "word"), [(False, "fleeing"), (True, "surrendered")])
def test_those_who_fail_have_no_turn_until_that_is_ended(cornered, word):
    game = ogres().do("morale", "Ogre", rolls=[10, 10], cornered=cornered)
    assert set(turns(game, 6)) == {"Bran", "Sage"}
    assert f"Ogre ×2 are {word}: no turn." in game.journal
    assert [(e.title, e.badges[0][0]) for e in for_the_screen(game.campaign).fight.no_turn] == [("Ogre ×2", word)]
    game.refused(f"Ogre is {word}", "attack", "Ogre", target="Bran", **{"with": "blow"})
    assert "Ogre" in turns(game.do("end_effect", "Ogre", name=word), 6)


@pytest.mark.parametrize(("die", "then"), [(1, ["Bran"]), (9, [])])
def test_failing_on_their_own_turn_ends_it_but_not_the_round(die, then):
    game = ogres().do("next_turn", rolls=[4, 5, die])
    while order(game.campaign).now[0].title != "Ogre ×2":
        game.do("next_turn")
    minute = game.campaign.minute
    game.do("morale", "Ogre", rolls=[10, 10])
    assert ([slot.title for slot in order(game.campaign).now], game.campaign.minute) == (then, minute)


def test_a_caster_who_flees_drops_the_spell():
    game = Game().add("Bran", player=True).add("Mage", "greater", spells=["Sleep"]).do("encounter", ["Bran", "Mage"])
    game.do("declare", "Mage", spell="Sleep").do("morale", "Mage", rolls=[10, 10])
    assert game.campaign.combatant(game["Mage"].id).declared is None


def test_a_prisoner_can_be_searched_and_a_runaway_cannot():
    game, taking = ogres().do("add_gear", "Ogre", text="9 gp"), {"defeated": ["Ogre"], "give": [{"thing": "gp"}]}
    game.do("morale", "Ogre", rolls=[10, 10]).branch().do("end_encounter").refused("have no gp", "afterwards", **taking)
    game.do("morale", "Ogre", rolls=[10, 10], cornered=True).do("end_encounter").do("afterwards", **taking)
    assert (game["Bran"].money, game["Ogre"].conditions) == ({"gp": 9}, ["surrendered"])
