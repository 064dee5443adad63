from tests.games import Game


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


def test_the_dm_overrules_a_refusal_on_the_record():
    game = Game().add("Ann", "lesser", 1).refused("no slots", "learn", "Ann", spell="Wish")
    game.do("learn", "Ann", spell="Wish", overrule=True, rolls=[1])
    assert game.figures("Ann", "book") == ["Wish"]
    assert "The DM overrules: Ann has no slots" in game.journal


def test_the_dm_overrules_a_pools_maximum_even_after_comas_have_eaten_it():
    game = Game().add("Ann", "greater").do("set", "Ann", max_points=30, points=30).do("set", "Ann", level=6)
    assert game.figures("Ann", "points", "max_points") == (30, 33)


def test_a_duplicate_has_gems_of_its_own():
    game = (
        Game().add("Guard").do("add_gem", "Guard", material="onyx").do("duplicate", "Guard").do("duplicate", "Guard 2")
    )
    assert len({game[name].gems[0].id for name in ("Guard", "Guard 2", "Guard 3")}) == 3
