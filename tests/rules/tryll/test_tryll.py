import pytest

from tests.games import Game


def test_bronwyn_casts_from_life_force():
    game = Game().add("Bronwyn", "greater", 14, 60, "cleric", con=14).do("set", "Bronwyn", points=4)
    game.refused("life force", "cast", "Bronwyn", spell="Holy Word")
    game.do("cast", "Bronwyn", spell="Holy Word", accept="life_force", rolls=[89])
    assert game.figures("Bronwyn", "hp", "max_hp", "points") == (46, 53, 4)


def test_a_specialist_has_a_slot_for_the_school():
    game = Game().add("Ann", "lesser", 1, specialist="Invoker", spells=["Magic Missile", "Light"])
    assert game.figures("Ann", "slots") == [2]
    game.do("memorize", "Ann", spell="Light").refused("Invocation", "memorize", "Ann", spell="Light")
    assert game.do("memorize", "Ann", spell="Magic Missile").figures("Ann", "memorized") == ["Light", "Magic Missile"]


def test_a_specialist_has_no_more_manna():
    assert Game().add("Ann", "greater", specialist="Invoker").figures("Ann", "max_points") == 11


@pytest.mark.parametrize(
    ("spell", "roll", "learns"),
    [
        ("Armor", 80, True),
        ("Armor", 81, False),
        ("Light", 50, True),
        ("Light", 51, False),
        ("Identify", 50, True),
        ("Alarm", 50, True),
    ],
)
def test_a_specialists_chance_to_learn(spell, roll, learns):
    game = Game().add("Ann", "lesser", specialist="Conjurer", int=15).do("learn", "Ann", spell=spell, rolls=[roll])
    assert (game.figures("Ann", "book") == [spell]) is learns


def test_opposed_schools_are_barred_and_intelligence_caps_slots():
    game = Game().add("Ann", "lesser", 12, specialist="Conjurer", int=9)
    game.refused("barred", "learn", "Ann", spell="Magic Missile").refused("no slots", "learn", "Ann", spell="Teleport")
    game.do("set", "Ann", int=18).refused("barred", "learn", "Ann", spell="Contact Other Plane")


def test_a_clerics_spheres():
    game = Game().add("Tam", "greater", 9, cls="cleric").do("cast", "Tam", spell="Water Walk")
    game.refused("spheres", "cast", "Tam", spell="Lower Water").refused("spheres", "cast", "Tam", spell="Entangle")
    game.refused("do not learn", "learn", "Tam", spell="Entangle")
    game.do("set", "Tam", spheres={"Plant": "minor"}).do("cast", "Tam", spell="Entangle")
    assert game.do("scribe", "Tam", spell="Heal").do("cast", "Tam", spell="Heal").figures("Tam", "points") == 22


def test_low_wisdom_is_shown_and_not_rolled():
    assert (
        "15% chance of failure"
        in Game().add("Tam", "greater", cls="cleric", wis=10).do("cast", "Tam", spell="Bless").journal
    )


def test_the_unconscious_do_not_sleep():
    game = Game().add("Ann", "greater").do("set", "Ann", points=0, state="unconscious").do("rest")
    assert game.figures("Ann", "points") == 0


def test_a_manna_dead_place_does_not_matter_on_the_lesser_path():
    game = (
        Game()
        .add("Ann", "lesser", spells=["Sleep"])
        .do("memorize", "Ann", spell="Sleep")
        .do("cast", "Ann", spell="Sleep")
    )
    assert game.do("rest", manna_dead=True).figures("Ann", "memorized") == ["Sleep"]


def test_a_day_sleepers_six_hours_are_not_cut_at_the_turn():
    game = Game().add("Ann", "greater", 7).do("set", "Ann", points=0).wait(29 * 60)
    assert game.wait(300, "sleep").figures("Ann", "points") == 16
    assert game.wait(60, "sleep").figures("Ann", "points") == 20


def test_someone_added_at_night_has_not_slept():
    game = Game().wait(12 * 60).add("Ann", "greater", 7).do("set", "Ann", points=0)
    assert game.wait(180, "sleep").figures("Ann", "points") == 10


def test_changing_path_keeps_the_count_of_sleep_and_what_a_wish_restores():
    game = Game().add("Ann", "lesser", 10, spells=["Sleep"]).do("drained", "Ann", amount=4, rolls=[100])
    game.do("path_check", "Ann", rolls=[18]).refused("already", "path_check", "Ann").do("embark", "Ann").do(
        "cast", "Ann", spell="Sleep"
    )
    assert game.wait(360, "sleep").figures("Ann", "points", "max_hp", "hp_lost") == (0, 1, 2)


def test_gems_pay_first_and_life_force_leaves_them_alone():
    game = (
        Game().add("Ann", "greater", spells=["Fireball"]).do("add_gem", "Ann", name="Ring", material="onyx", stored=3)
    )
    game.do("cast", "Ann", spell="Fireball", gems={"ring": 2})
    assert (game.figures("Ann", "points"), game["Ann"].gems[0].stored) == (10, 1)
    game.do("set", "Ann", points=1).do(
        "cast", "Ann", spell="Fireball", gems={"ring": 1}, accept="life_force", rolls=[1]
    )
    assert (game.figures("Ann", "points", "hp"), game["Ann"].gems[0].stored) == ((1, 14), 1)


def test_one_gem_cannot_be_tapped_twice_under_two_spellings():
    game = Game().add("Ann", "greater", spells=["Web"]).do("add_gem", "Ann", name="Ring", material="onyx", stored=1)
    game.refused("holds only 0", "cast", "Ann", spell="Web", gems={"ring": 1, "RING": 1})


def test_a_shattered_gem_leaves_dust_worth_a_tenth():
    game = Game().add("Ann", "greater").do("add_gem", "Ann", name="Idol", material="jade", capacity=12, value=505)
    assert "dust worth 50 gp" in game.do("charge_gem", "Ann", gem="Idol", points=2, rolls=[5]).journal


def test_the_pages_drain():
    game = Game().add("Vashk", "greater", 15, derani=True).do("set", "Vashk", points=80).add("Aldric", max_hp=40)
    game.do("drain", "Vashk", target="Aldric", rolls=[7, 18, 1])
    assert (game.figures("Vashk", "points", "evil"), game.figures("Aldric", "hp")) == ((84, 8), 32)
    assert "Aldric senses it" in game.journal
    game.refused("this round", "drain", "Vashk", target="Aldric")


def test_removing_a_derani_frees_the_zombies():
    game = (
        Game()
        .add("Vashk", "greater", 15, derani=True)
        .add("Bo", level=0, max_hp=2)
        .do("drain", "Vashk", target="Bo", rolls=[1, 1, 1])
    )
    assert game.wait(10).figures("Bo", "master") == "Vashk"
    assert game.do("remove", "Vashk").figures("Bo", "state", "master") == ("zombie", None)


def test_no_gem_is_made_or_changed_to_hold_more_than_it_can():
    game = Game().add("A", "greater").do("add_gem", "A", material="onyx", capacity=5, stored=4)
    game.refused("holds 3 at most", "add_gem", "A", material="onyx", capacity=3, stored=7)
    game.refused("holds 3 at most", "edit_gem", "A", gem="Onyx", capacity=3)
    assert game.do("edit_gem", "A", gem="Onyx", destroyed=True)["A"].gems[0].stored == 0


def test_overruling_a_spells_level_does_not_accept_its_price_in_life():
    game = Game(cast_only_slot_levels=True).add("A", "greater", level=1, max_hp=5, spells=["Fireball"])
    game.do("set", "A", points=0).refused("life force", "cast", "A", spell="Fireball", overrule=True)
