"""Nights, watches and running spells."""

import pytest

from tests.games import Game
from tryllmagic.rules.words import moment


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
