from tests.games import sample
from tryllmagic.rules.clock.rounds import round_of
from tryllmagic.rules.encounter.initiative import by_initiative
from tryllmagic.rules.views.secrets import is_secret


def fight():
    return sample().do("encounter", ["Vashk", "Ilya", "Aldric", "Pell"])


def order(game):
    return [game.campaign.character(each.id).name for each in by_initiative(game.campaign.encounter)]


def test_initiative_is_the_die_plus_casting_time_lowest_first_or_typed():
    game = fight().do("declare", "Ilya", spell="Fireball").do("declare", "Vashk", target="Aldric")
    game.do("set_initiative", "Pell", total=5).do("next_turn", rolls=[1, 3, 4])
    assert order(game) == ["Aldric", "Pell", "Ilya", "Vashk"]
    assert game.campaign.encounter.turn == game["Aldric"].id


def test_after_the_last_turn_comes_a_new_round_and_the_dead_are_passed_over():
    game = fight().do("next_turn", rolls=[1, 2, 3, 4]).do("damage", "Ilya", amount=99).do("next_turn")
    assert game.campaign.encounter.turn == game["Aldric"].id
    game.do("next_turn").do("next_turn")
    assert (round_of(game.campaign), game.campaign.encounter.turn) == (2, None)


def test_damage_marks_a_declared_spell_and_spoiling_it_still_pays():
    game = fight().do("declare", "Ilya", spell="Web").do("damage", "Ilya", amount=1)
    assert (game.campaign.combatant(game["Ilya"].id).declared.hurt, game.figures("Ilya", "points")) == (
        True,
        17,
    )
    game.do("resolve", "Ilya", spoiled=True).refused("declared nothing", "resolve", "Ilya")
    assert (game.figures("Ilya", "points"), game["Ilya"].timers) == (15, ())


def test_a_spoiled_drain_uses_up_the_attempt():
    game = fight().do("declare", "Vashk", target="Aldric").do("resolve", "Vashk", spoiled=True)
    game.refused("this round", "drain", "Vashk", target="Aldric")


def test_what_could_not_be_done_cannot_be_declared_and_a_risk_waits_for_resolving():
    game = fight().refused("not memorized", "declare", "Pell", spell="Haste").do("declare", "Vashk", spell="Teleport")
    game.refused("life force", "resolve", "Vashk")


def test_memorizing_in_an_encounter_needs_the_dms_say():
    game = (
        fight()
        .refused("in an encounter", "memorize", "Pell", spell="Sleep")
        .do("memorize", "Pell", spell="Sleep", overrule=True)
    )
    assert game.figures("Pell", "memorized").count("Sleep") == 2


def test_holding_a_drain_gives_no_derani_away():
    game = sample().do("encounter", ["Vashk", "Pell"]).refused("declared nothing", "hold", "Vashk")
    game.do("declare", "Vashk", target="Pell").do("damage", "Vashk", amount=1).do("hold", "Vashk")
    assert not game.campaign.combatant(game["Vashk"].id).declared.hurt
    assert is_secret(game.campaign, game.campaign.journal[-1])
