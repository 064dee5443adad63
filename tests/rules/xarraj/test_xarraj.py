import pytest

from tests.games import Game
from tryllmagic.rules.magic.registry import magic_of


def quen(points, spell="Cone of Cold"):
    return (
        Game()
        .add("Quen", "xarraj", 2, int=17, spells=[spell])
        .do("memorize", "Quen", spell=spell)
        .do("set", "Quen", points=points)
    )


@pytest.mark.parametrize(
    ("points", "roll", "state"),
    [
        (9, 20, "unconscious"),
        (9, 21, "awake"),
        (9, 96, "awake"),
        (9, 97, "dead"),
        (5, 96, "unconscious"),
        (5, 97, "dead"),
        (4, 50, "dead"),
        (4, 51, "coma"),
        (4, 100, "coma"),
    ],
)
def test_overchannelling(points, roll, state):
    game = quen(points).do("cast", "Quen", spell="Cone of Cold", accept="overchannel", rolls=[roll])
    assert game.figures("Quen", "state", "points") == (state, points - 10)


def test_a_coma_ends_on_the_clock_and_not_by_healing():
    game = (
        quen(3).do("cast", "Quen", spell="Cone of Cold", accept="overchannel", rolls=[51]).do("heal", "Quen", amount=5)
    )
    assert game.wait(2 * 1440 - 1).figures("Quen", "state", "max_points", "spell_points") == ("coma", 11, 12)
    assert game.wait(1).figures("Quen", "state") == "awake"
    assert "2 days (stand-in)" in game.journal


def test_a_long_coma_ends_at_its_minute_within_a_year():
    game = quen(-40).do("cast", "Quen", spell="Cone of Cold", accept="overchannel", rolls=[51]).do("rest", days=365)
    assert [entry["minute"] for entry in game.campaign.journal if entry["text"] == "Quen wakes."] == [480 + 45 * 1440]


def test_feedback_needs_its_own_acceptance_and_a_spoiled_spell_locks():
    game = quen(12, "Sleep").do("cast", "Quen", spell="Sleep", spoiled=True).wait(2)
    game.refused("feedback", "cast", "Quen", spell="Sleep", accept="overchannel")
    game.do("cast", "Quen", spell="Sleep", accept="feedback").wait(600, "sleep")
    assert game.figures("Quen", "burned_out", "points") == (True, 10)


def test_fractions_carry_over_until_the_pool_is_full():
    game = quen(11).wait(119)
    assert game.figures("Quen", "points") == 11
    assert game.wait(100).do("set", "Quen", points=0).wait(119).figures("Quen", "points") == 0


def test_stand_ins_are_labelled_until_the_campaign_has_its_own_figure():
    game = Game().add("Quen", "xarraj", 8)
    assert magic_of(game["Quen"]).pool(game.campaign, game["Quen"]).stand_in
    game.do("set_cell", table="spell_points", row="8", column="points", value=39)
    pool = magic_of(game["Quen"]).pool(game.campaign, game["Quen"])
    assert (pool.stand_in, pool.maximum) == (False, 71)


def test_it_is_for_mages_only_and_the_dm_grants_points():
    quen(0).refused("mages only", "add", name="Tam", level=1, max_hp=4, magic="xarraj", **{"class": "cleric"})
    game = quen(10).do("grant", "Quen", points=5, note="a ley line")
    assert "grants Quen 2 mana: a ley line." in game.journal


def test_a_priests_slots_outlast_a_change_in_the_mages_magic():
    game = Game().add("Mira", "lesser", cls="mage/cleric", spells=["Sleep"])
    game.do("memorize", "Mira", spell="Bless").do("memorize", "Mira", spell="Sleep")
    for kind in ("xarraj", "lesser"):
        assert game.do("set", "Mira", magic=kind).figures("Mira", "memorized") == ["Bless"]


def test_overruling_memory_does_not_accept_overchannelling():
    game = Game().add("A", "xarraj", level=1, spells=["Cone of Cold"])
    game.refused("would fall to", "cast", "A", spell="Cone of Cold", overrule=True)
