"""Bed rest and daily cures."""

from collections import Counter
from unittest.mock import patch

import pytest

from tests.games import Game
from tests.party import party
from tryllmagic.rules.clock import passing_time
from tryllmagic.rules.clock.resting import Rest
from tryllmagic.rules.engine.dice import AverageDice
from tryllmagic.rules.engine.events import Mended
from tryllmagic.rules.engine.play import enact

CURE = "Cure Light Wounds"


def ward(magic="greater", level=3, **fields):
    game = Game().add("Bron", magic, level, cls="cleric", player=True, **fields)
    return game.add("Ann", max_hp=400, hp=40, player=True).add("Bo", hp=19, player=True).add("Foe", hp=1)


def forecast(game, **fields):
    scene = enact(game.campaign, [Rest(**fields)], AverageDice())
    days = {scene.find(each.who).name: each.day for each in scene.events if isinstance(each, Mended)}
    return Game(scene.campaign), days


def test_a_day_heals_1_or_3_in_bed_and_says_when_each_is_whole():
    game = Game().add("A", hp=5, player=True).add("B", hp=5, player=True).add("C", hp=5)
    after, days = forecast(game, days=6, heal=True, bed=("A",))
    assert ([after[name].hp for name in "ABC"], days) == ([20, 11, 11], {"A": 5})
    game.refused("cannot both", "rest", bed=["A"], watches={"A": 1}).do("rest", bed=True, awake=["B"])
    assert [game[name].hp for name in "ABC"] == [8, 5, 5]


def test_a_greater_healer_spends_the_pool_on_the_worst_hurt_and_never_life_force_or_gems():
    game = ward().do("add_gem", "Bron", material="onyx", stored=2)
    pool = game.figures("Bron", "max_points")
    after, _ = forecast(game, days=4, cures=True)
    assert f"Bron cures {pool * 18} hp, with {CURE} ×{pool * 4}." in after.journal
    assert [after[name].hp for name in ("Bron", "Ann", "Bo", "Foe")] == [20, 40 + pool * 18, 19, 1]
    assert (after.figures("Bron", "points"), after["Bron"].gems) == (pool, game["Bron"].gems)
    assert len(after.campaign.journal) - len(game.campaign.journal) <= 5


def test_no_manna_returns_to_a_healer_in_a_manna_dead_place_or_without_sleep():
    for fields in ({"manna_dead": True}, {"awake": ("Bron",)}):
        after, _ = forecast(ward(), days=9, cures=True, **fields)
        assert f"×{ward().figures('Bron', 'max_points')}." in after.journal


def test_a_lesser_priest_casts_what_is_ready_then_prays_for_cures_and_ends_with_their_own_spells():
    game = ward("lesser").do("memorize", "Bron", spell="Bless").do("memorize", "Bron", spell=CURE)
    game.do("memorize", "Bron", spell="Aid").do("memorize", "Bron", spell="Cause Light Wounds")
    slots = game.figures("Bron", "slots")[0]
    assert f"with {CURE}." in forecast(game, cures=True)[0].journal
    after, _ = forecast(game, days=3, cures=True)
    assert f"{CURE} ×{1 + 2 * slots}." in after.journal
    assert (Counter(after["Bron"].magic.ready), after["Bron"].magic.spent) == (Counter(game["Bron"].magic.ready), ())


def test_a_paladin_lays_on_hands_once_a_day():
    game = party("Aldous").add("Ann", max_hp=400, hp=1, player=True)
    assert "Lay on hands ×3" in forecast(game, days=3, cures=True)[0].journal


def test_a_healer_waits_until_able_and_wakes_the_senseless():
    game = Game(death_at_minus_ten=True).add("Bron", "greater", cls="cleric", player=True).add("Ann", player=True)
    game.do("damage", "Ann", amount=25).do("add_effect", "Bron", condition="petrified", minutes=30 * 1440)
    after, days = forecast(game, days=100, cures=True)
    assert (days, after["Ann"].state) == ({"Ann": 32}, "awake")


def test_a_century_takes_no_more_steps_than_the_days_that_cures_need():
    for fields in ({}, {"manna_dead": True}):
        with patch.object(passing_time, "pass_time", wraps=passing_time.pass_time) as steps:
            after, _ = forecast(ward(), days=36_500, cures=True, **fields)
        assert steps.call_count < 40
        assert after.campaign.minute == ward().do("rest", days=36_500).campaign.minute


def test_wounds_past_all_reason_are_refused():
    game = ward(level=5).do("set", "Ann", max_hp=100_000)
    with patch("tryllmagic.rules.clock.curing.MOST_CURES", 30):
        game.refused("more than 30 cures", "rest", days=999, cures=True)


@pytest.mark.parametrize("magic", ["greater", "xarraj"])
@pytest.mark.parametrize(
    ("step", "unit", "length", "regenerates"),
    [
        ({"do": "rest", "heal": True}, "days", 1, 0),
        ({"do": "rest", "bed": True}, "days", 1, 0),
        ({"do": "pass_time", "activity": "sleep", "heal": True}, "minutes", 1440, 0),
        ({"do": "rest"}, "days", 1, 1),
        ({"do": "pass_time", "activity": "sleep"}, "minutes", 90, 1),
        ({"do": "pass_time", "activity": "exertion"}, "minutes", 5, 1),
    ],
)
def test_whoever_comes_round_midway_spends_the_rest_of_the_time_awake(magic, step, unit, length, regenerates):
    game = Game(death_at_minus_ten=True).add("A", magic, player=True, regenerates=regenerates).wait(12 * 60)
    at_once = game.do("set", "A", points=0, hp=-2).branch().do(**step, **{unit: 6 * length})
    for _ in range(6):
        game.do(**step, **{unit: length})
    assert (at_once["A"], at_once["A"].state) == (game["A"], "awake")


@pytest.mark.parametrize("cures", [False, True])
@pytest.mark.parametrize(("cls", "con", "bonus"), [("fighter", 18, 4), ("thief", 18, 2), ("thief", 3, 0)])
def test_each_whole_week_in_bed_adds_the_constitution_bonus(cls, con, bonus, cures):
    game = Game().add("A", cls=cls, con=con, max_hp=90, hp=10, player=True)
    gains = [forecast(game, days=days, bed=True, cures=cures)[0]["A"].hp - 10 for days in (6, 7, 15)]
    assert gains == [18, 21 + bonus, 45 + 2 * bonus]
    assert forecast(game, days=7, heal=True)[0]["A"].hp == 17
    assert forecast(game.do("set", "A", hp=69 - bonus), days=30, bed=True, cures=cures)[1] == {"A": 7}
