import pytest

from tests.games import Game
from tryllmagic.rules.character.figures import figure, saves
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.spells.library import catalogue
from tryllmagic.rules.words import moment


def test_the_catalogue_has_486_spells_and_no_descriptions():
    assert len(catalogue()) == 486
    assert not any(spell.description for spell in catalogue().values())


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


@pytest.mark.parametrize(
    ("cls", "level", "con", "gain"), [("mage", 5, 3, 1), ("mage", 9, 16, 3), ("mage", 10, 16, 1), ("cleric", 9, 3, 2)]
)
def test_hit_points_of_a_new_level(cls, level, con, gain):
    game = Game().add("Ann", "lesser", level, cls=cls, con=con, xp=9_000_000, hp=10).do("level_up", "Ann", rolls=[1])
    assert game.figures("Ann", "hp", "max_hp") == (10 + gain, 20 + gain)


def test_other_classes_have_their_level_set_by_hand():
    game = Game().add("Bo").refused("by hand", "level_up", "Bo").do("set", "Bo", level=6)
    assert game.figures("Bo", "level", "xp") == (6, 0)


def test_a_falling_maximum_takes_the_figure_down_and_memory_stays():
    game = (
        Game()
        .add("Ann", "greater", 9)
        .add("Pell", "lesser", spells=["Fireball"])
        .do("memorize", "Pell", spell="Fireball")
    )
    game.do("set", "Ann", level=5, max_hp=7).do("set", "Pell", level=1)
    assert game.figures("Ann", "points", "hp") == (11, 7)
    assert game.do("cast", "Pell", spell="Fireball").figures("Pell", "memorized") == []


def test_setting_a_state_cancels_a_rising():
    game = Game().add("Bo", max_hp=3).do("drained", "Bo", amount=9, rolls=[1]).do("set", "Bo", state="dead").wait(100)
    assert game.figures("Bo", "state") == "dead"


def test_a_drained_player_rises_with_no_master_and_a_destroyed_zombie_stays_dead():
    game = Game().add("Bo", max_hp=3).do("drained", "Bo", amount=9, rolls=[1]).wait(10)
    assert game.figures("Bo", "state", "master", "hp") == ("zombie", None, 25)
    assert game.do("damage", "Bo", amount=25).wait(600).figures("Bo", "state") == "dead"


def test_the_dm_overrules_a_refusal_on_the_record():
    game = Game().add("Ann", "lesser", 1).refused("no slots", "learn", "Ann", spell="Wish")
    game.do("learn", "Ann", spell="Wish", overrule=True, rolls=[1])
    assert game.figures("Ann", "book") == ["Wish"]
    assert "The DM overrules: Ann has no slots" in game.journal


def test_the_dm_overrules_a_pools_maximum_even_after_comas_have_eaten_it():
    game = Game().add("Ann", "greater").do("set", "Ann", max_points=30, points=30).do("set", "Ann", level=6)
    assert game.figures("Ann", "points", "max_points") == (30, 33)


def test_a_spoiled_spell_is_paid_for_and_does_not_run():
    game = Game().add("Ann", "greater", spells=["Web"]).do("cast", "Ann", spell="Web", spoiled=True)
    assert (game.figures("Ann", "points"), game["Ann"].timers) == (9, ())


@pytest.mark.parametrize(
    ("start", "days", "end"),
    [
        (0, 1, "day 2, 06:00"),
        (15 * 60, 1, "day 2, 06:00"),
        (18 * 60, 1, "day 2, 08:00"),
        (0, 3, "day 4, 06:00"),
        (18 * 60, 365, "day 366, 06:00"),
    ],
)
def test_rest_ends_in_the_morning_or_after_six_hours(start, days, end):
    assert moment(Game().wait(start).do("rest", days=days).campaign.minute) == end


def test_a_watch_costs_nothing_and_a_sleepless_night_everything():
    game = Game()
    for name in "ABC":
        game.add(name, "greater", hp=5).do("set", name, points=0)
    game.do("rest", watches={"B": 2}, awake=["C"])
    assert [game.figures(name, "points", "hp") for name in "ABC"] == [(11, 5), (11, 5), (0, 5)]
    assert game.do("rest", days=3, heal=True).figures("C", "points", "hp") == (11, 8)


def test_a_cast_starts_its_duration_and_passing_time_reports_the_end():
    game = Game().add("Ann", "greater", spells=["Shield", "Change Self"]).do("cast", "Ann", spell="Shield")
    assert "runs out" not in game.wait(24).journal
    assert "Ann's Shield runs out." in game.wait(1).journal
    # A spare roll is not taken for the duration's dice.
    game.do("cast", "Ann", spell="Change Self", rolls=[95])
    assert 12 <= game["Ann"].timers[0].ends - game.campaign.minute <= 22
    assert game.do("end_timer", "Ann", name="change self")["Ann"].timers == ()


def test_thac0_and_saves_come_from_the_tables():
    game = Game().add("Ann", "lesser", 11).add("Peasant", level=0).add("Tam", "lesser", 30, cls="cleric")
    found = [(figure(game.campaign, who, "thac0").value, saves(game.campaign, who)) for who in game.campaign.characters]
    assert found == [(17, (11, 7, 9, 11, 8)), (20, (16, 18, 17, 20, 19)), (8, (2, 6, 5, 8, 7))]


def test_a_duplicate_has_gems_of_its_own():
    game = (
        Game().add("Guard").do("add_gem", "Guard", material="onyx").do("duplicate", "Guard").do("duplicate", "Guard 2")
    )
    assert len({game[name].gems[0].id for name in ("Guard", "Guard 2", "Guard 3")}) == 3


@pytest.mark.parametrize(
    ("award", "told"), [(2499, "2,499."), (2500, "level 2."), (10_800, "level 4."), (10**9, "level 100.")]
)
def test_an_award_names_the_highest_level_that_it_is_enough_for(award, told):
    assert Game().add("A", "lesser", level=1).do("award_xp", "A", amount=award).journal.endswith(told)


@pytest.mark.parametrize(("hp", "change", "then"), [(20, {}, 30), (19, {}, 19), (20, {"hp": 20}, 20)])
def test_raising_the_maximum_leaves_the_unhurt_unhurt(hp, change, then):
    assert Game().add("A", hp=hp).do("set", "A", max_hp=30, **change).figures("A", "hp") == then


def test_no_action_takes_hit_points_past_their_limit():
    game = Game().add("A", "lesser", max_hp=100_000, hp_lost=1, xp=10**6)
    game.refused("stop at 100,000", "wish", "A").refused("stop at 100,000", "level_up", "A")


def test_what_could_not_be_opened_again_is_never_played():
    class Slip(Action):
        def apply(self, scene):
            scene.put(scene.find("A").model_copy(update={"evil": -1}))

    with pytest.raises(Refusal, match="cannot be recorded for A"):
        Game().add("A").play(Slip())


@pytest.mark.parametrize(
    "change", [{"hp": 5, "levle": 3}, {"level": -1}, {"hp": 21}, {"tags": ["a list"]}, {"name": " A "}]
)
def test_a_copy_is_validated_under_test(change):
    with pytest.raises((TypeError, ValueError)):
        Game().add("A")["A"].but(**change)
