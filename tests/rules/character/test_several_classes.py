import pytest

from tests.games import Game


def levels(game):
    return [(each.name, each.level, each.xp) for each in game["A"].classes]


def test_each_class_starts_with_the_least_for_its_level_and_takes_an_equal_share():
    game = Game().add("A", cls="Fighter / Magic-User / rogue", level=2).do("award_xp", "A", amount=1000)
    assert levels(game) == [("fighter", 2, 2333), ("mage", 2, 2833), ("thief", 2, 1583)]


def test_the_bonus_needs_every_prime_requisite():
    def gain(**scores):
        game = Game(prime_requisite_bonus=True).add("A", cls="paladin", level=1, **scores)
        return game.do("award_xp", "A", amount=1000).figures("A", "xp")

    assert (gain(str=16, cha=17), gain(str=15, cha=17)) == (1100, 1000)


@pytest.mark.parametrize(("con", "face", "gain"), [(10, 7, 3), (18, 7, 5), (3, 1, 1)])
def test_a_hit_die_and_constitution_are_shared_between_the_classes(con, face, gain):
    game = Game().add("A", cls="fighter/mage", level=1, con=con, xp=[2000, 0]).do("level_up", "A", rolls=[face])
    assert (game.figures("A", "max_hp"), levels(game)[0]) == (20 + gain, ("fighter", 2, 2000))


def test_two_classes_that_can_rise_need_a_choice():
    game = Game().add("A", cls="fighter/mage", level=1, xp=6000).refused("Say which class", "level_up", "A")
    assert levels(game.do("level_up", "A", **{"class": "wizard"}))[1][1] == 2


def test_a_dual_class_waits_to_pass_the_old_level():
    game = Game().add("A", "lesser", 2, spells=["Sleep"]).do("memorize", "A", spell="Sleep")
    game.do("dual_class", "A", **{"class": "fighter"}).do("award_xp", "A", amount=4000)
    assert levels(game) == [("mage", 2, 2500), ("fighter", 1, 4000)]
    game.refused("left the mage's ways", "cast", "A", spell="Sleep").do("level_up", "A")
    assert (game.figures("A", "max_hp"), game.figures("A", "saves")[-1]) == (20, 17)
    game.do("level_up", "A", rolls=[6]).do("cast", "A", spell="Sleep")
    assert (game.figures("A", "max_hp"), game.figures("A", "saves")[-1]) == (26, 12)
    assert "The mage's abilities are back" in game.journal


def test_a_drained_level_takes_back_what_it_gave_or_the_average():
    game = Game().add("A", xp=32_000, max_hp=40).do("level_up", "A", rolls=[9])
    assert game.do("drain_level", "A").figures("A", "level", "max_hp", "xp") == (5, 40, 24_000)
    assert game.do("drain_level", "A").figures("A", "level", "max_hp") == (4, 34)


def test_a_drained_level_names_what_is_lost_as_lost():
    game = Game().add("A", cls="druid", level=7).do("drain_level", "A")
    assert "Lost: " in game.journal


def test_xarraj_beside_a_priests_slots():
    game = Game().add("A", "xarraj", [4, 3], cls="mage/cleric", wis=12, spells=["Sleep"])
    game.do("memorize", "A", spell="Sleep").do("memorize", "A", spell="Bless")
    full = game.figures("A", "points")
    game.do("cast", "A", spell="Bless")
    assert game.figures("A", "points", "slots", "memorized") == (full, [2, 1], ["Sleep"])
    assert game.do("cast", "A", spell="Sleep").figures("A", "points") < full
    assert game.do("rest", days=1).figures("A", "memorized") == ["Bless", "Sleep"]


def test_the_greater_path_is_for_one_class():
    with pytest.raises(Exception, match="single-classed"):
        Game().add("A", "greater", cls="fighter/mage")


@pytest.mark.parametrize(
    ("cls", "level", "slots"),
    [("paladin", 8, []), ("paladin", 11, [2, 1]), ("ranger", 8, [1]), ("bard", 4, [2, 1]), ("druid", 3, [4, 3])],
)
def test_each_class_has_its_own_slots(cls, level, slots):
    assert Game().add("A", "lesser", level, cls=cls).figures("A", "slots") == slots


def test_a_paladin_casts_at_the_tables_level():
    game = Game().add("A", "lesser", 11, cls="paladin").do("memorize", "A", spell="Protection from Evil")
    game.do("cast", "A", spell="Protection from Evil")
    assert game["A"].timers[0].ends - game.campaign.minute == 3 * 3


@pytest.mark.parametrize(
    ("race", "armour", "casts"),
    [("elf", "Elven chain", True), ("human", "Elven chain", False), ("elf", "Leather armour", False)],
)
def test_armour_hinders_a_wizards_spell(race, armour, casts):
    game = Game().add("A", "lesser", cls="fighter/mage", race=race, spells=["Sleep"]).do("memorize", "A", spell="Sleep")
    game.do("add_item", "A", name=armour, equipped=True)
    if not casts:
        game.refused("equipped", "cast", "A", spell="Sleep")
    assert game.do("cast", "A", spell="Sleep", overrule=not casts).figures("A", "memorized") == []


def test_hit_points_resume_past_what_a_drain_has_left_of_the_old_class():
    game = (
        Game().add("A", level=5, max_hp=40, str=18, dex=18).do("dual_class", "A", overrule=True, **{"class": "thief"})
    )
    game.do("drain_level", "A").do("drain_level", "A")
    assert game["A"].no_hp_until == 3
