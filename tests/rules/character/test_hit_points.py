"""Death, life loss and wishes."""

import pytest

from tests.games import Game


def test_the_dead_have_no_hit_points_and_cannot_change():
    game = Game().add("Ann", "lesser").do("damage", "Ann", amount=99)
    assert game.figures("Ann", "hp", "state") == (0, "dead")
    game.refused("dead", "heal", "Ann", amount=1).refused("dead", "damage", "Ann", amount=1).refused(
        "dead", "level_up", "Ann"
    )


@pytest.mark.parametrize(("loss", "roll", "max_hp"), [(1, 100, 20), (2, 71, 19), (7, 71, 17), (7, 70, 20)])
def test_life_loss_is_permanent_only_after_failed_system_shock(loss, roll, max_hp):
    game = Game().add("Ann").do("drained", "Ann", amount=loss, rolls=[roll])
    assert game.figures("Ann", "hp", "max_hp", "hp_lost") == (20 - loss, max_hp, 20 - max_hp)


def test_a_wish_does_not_raise_the_dead():
    game = (
        Game().add("Ann").do("drained", "Ann", amount=8, rolls=[100]).do("damage", "Ann", amount=50).do("wish", "Ann")
    )
    assert game.figures("Ann", "hp", "max_hp", "state") == (0, 20, "dead")


def test_a_drained_player_rises_with_no_master_and_a_destroyed_zombie_stays_dead():
    game = Game().add("Bo", max_hp=3).do("drained", "Bo", amount=9, rolls=[1]).wait(10)
    assert game.figures("Bo", "state", "master", "hp") == ("zombie", None, 25)
    assert game.do("damage", "Bo", amount=25).wait(600).figures("Bo", "state") == "dead"


@pytest.mark.parametrize(("hp", "change", "then"), [(20, {}, 30), (19, {}, 19), (20, {"hp": 20}, 20)])
def test_raising_the_maximum_leaves_the_unhurt_unhurt(hp, change, then):
    assert Game().add("A", hp=hp).do("set", "A", max_hp=30, **change).figures("A", "hp") == then


def test_no_action_takes_hit_points_past_their_limit():
    game = Game().add("A", "lesser", max_hp=100_000, hp_lost=1, xp=10**6)
    game.refused("stop at 100,000", "wish", "A").refused("stop at 100,000", "level_up", "A")
