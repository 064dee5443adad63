"""Prepared encounters, whole groups attacking, morale and regeneration."""

from unittest.mock import patch

from tests.games import Game, sample
from tryllmagic.rules import words
from tryllmagic.rules.character.attacks import attacks, times_in_round
from tryllmagic.rules.encounter.morale import morale_of
from tryllmagic.rules.encounter.order import order
from tryllmagic.rules.encounter.renumbering import FreeNames
from tryllmagic.rules.npc_library.kept_npcs import AddKept, to_keep
from tryllmagic.rules.views.players_view import players_view
from tryllmagic.rules.views.secrets import public_lines
from tryllmagic.storage.format import decode, encode

ORCS = ["Orc", "Orc 2", "Orc 3", "Orc 4"]


def lair():
    game = sample().do("add_monster", monster="orc", count=4)
    return game.do("prepare_encounter", ORCS, name="The lair", notes="A pit by the door.")


def test_prepared_foes_are_put_away_until_they_face_the_party():
    game = lair().refused("players' own", "prepare_encounter", ["Pell"], name="the lair")
    assert all(game[name].away for name in ORCS)
    game.refused("There is: The lair", "encounter", prepared="crypt").do("encounter", prepared="THE LAIR")
    fighting = {game.campaign.character(each.id).name for each in game.campaign.encounter.combatants}
    assert ({*ORCS, "Pell", "Aldric"} <= fighting, "Vashk" in fighting) == (True, False)
    assert (game.campaign.prepared, game.campaign.encounter.name, game["Orc"].away) == ((), "The lair", False)


def test_those_left_out_stay_prepared_and_come_in_later():
    game = lair().do("encounter", ["Pell", "Orc"], prepared="The lair")
    assert len(game.campaign.prepared[0].foes) == 3
    assert len(game.do("encounter", prepared="The lair").campaign.encounter.combatants) == 5


def test_a_prepared_encounter_is_renamed_thinned_and_dropped():
    game = (
        lair()
        .do("prepare_encounter", name="Crypt")
        .refused("already", "prepare_encounter", name="Crypt", new_name="the lair")
    )
    game.do("prepare_encounter", name="The lair", new_name="Den", without=["Orc"]).do("remove", "Orc 2")
    assert (len(game.campaign.prepared[0].foes), game["Orc"].away, game["Orc 3"].away) == (2, False, True)
    assert not game.do("drop_encounter", name="den")["Orc 3"].away


def test_players_learn_nothing_of_what_is_prepared():
    for game in (lair(), lair().do("encounter", prepared="The lair")):
        seen = str([players_view(game.campaign), *public_lines(game.campaign, game.campaign.journal)])
        assert ("lair" in seen, "pit" in seen) == (False, False)


def test_attacks_on_someone_who_has_just_fallen_are_not_made():
    game = Game().add("Mira", max_hp=10, player=True).do("add_monster", monster="orc", count=4)
    dice = [(8, None), (9, 6), (20, 6), (20, 6)]
    blows = [
        {"who": orc, "target": "Mira", "with": "weapon", "die": d, "total": t}
        for orc, (d, t) in zip(ORCS, dice, strict=True)
    ]
    game.do("encounter", ["Mira", *ORCS]).do("attacks", attacks=blows)
    assert (game.figures("Mira", "state"), game.journal.count("needing 9")) == ("dead", 3)
    told = [line["text"] for line in public_lines(game.campaign, game.campaign.journal)]
    assert {"Orc misses Mira.", "Orc 2 hits Mira."} <= set(told)


def test_an_attack_takes_a_bonus_a_backstab_and_its_arrow():
    game = Game().add("Mira", cls="thief").add("Orc", max_hp=50).do("add_item", "Mira", name="Dagger", equipped=True)
    stab = {"target": "Orc", "with": "Dagger", "bonus": 1, "when": ["in a backstab, for ×3 damage"]}
    assert "needing 3" in game.do("attack", "Mira", **stab, die=3, total=12).journal
    game.refused("gives 3 to 12", "attack", "Mira", **stab, total=13).refused(
        "d20 cannot", "attack", "Mira", **stab, die=21
    )
    game.do("add_item", "Mira", name="Short bow", equipped=True).do("add_item", "Mira", name="Flight arrow", quantity=2)
    game.do("attack", "Mira", target="Orc", spend=True, **{"with": "Short bow"})
    assert game.figures("Mira", "items")["Flight arrow"]["quantity"] == 1


def test_three_attacks_in_two_rounds_are_one_and_then_two():
    game = Game().add("Bran", level=7).do("add_item", "Bran", name="Long sword", equipped=True)
    assert [times_in_round(attacks(game.campaign, game["Bran"])[0], each) for each in (1, 2, 3, 4)] == [1, 2, 1, 2]


def test_morale_falls_due_at_a_quarter_and_at_half_and_the_whole_group_flees():
    game = lair().do("encounter", prepared="The lair")
    assert not morale_of(game.campaign, game["Orc 4"]).due
    for fallen, needs in (("Orc", 9), ("Orc 2", 7)):
        morale = morale_of(game.do("damage", fallen, amount=99).campaign, game["Orc 4"])
        assert (morale.due, morale.needs) == (True, needs)
        assert not morale_of(game.do("morale", "Orc 3", rolls=[4, 4]).campaign, game["Orc 4"]).due
    assert [game.figures(name, "conditions") for name in ORCS[2:]] == [["fleeing"]] * 2
    game.refused("checks no morale", "morale", "Pell")


def test_regeneration_comes_each_round_and_stops_at_the_maximum_or_at_death():
    game = Game().add("Count", max_hp=40, regenerates=3).do("damage", "Count", amount=7)
    assert [game.do("next_round").figures("Count", "hp") for _ in range(4)] == [36, 39, 40, 40]
    assert game.do("damage", "Count", amount=40).wait(60).figures("Count", "state") == "dead"


def test_a_troll_waits_three_rounds_and_keeps_its_burns():
    game = Game().add("Mira", "greater", spells=["Burning Hands"]).do("add_monster", monster="troll")
    game.do("set", "Troll", max_hp=40, hp=40).do("damage", "Troll", amount=5)
    game.do("cast", "Mira", spell="Burning Hands", targets=["Troll"], total=12, saves={"Troll": 1})
    assert [game.do("next_round").figures("Troll", "hp") for _ in range(5)] == [23, 23, 26, 28, 28]
    assert game.do("heal", "Troll", amount=10).do("damage", "Troll", amount=3).wait(60).figures("Troll", "hp") == 38


def _burned_troll():
    game = Game().wait(50_000).add("Mira", "greater", spells=["Burning Hands"]).do("add_monster", monster="troll")
    game.do("set", "Troll", max_hp=40, hp=40)
    return game.do("cast", "Mira", spell="Burning Hands", targets=["Troll"], total=12, saves={"Troll": 1})


def test_burns_that_were_healed_do_not_come_back():
    game = _burned_troll().do("heal", "Troll", amount=12).do("set", "Troll", hp=20)
    assert game.wait(60).figures("Troll", "hp") == 40


def test_a_troll_from_the_library_has_no_wounds_on_record():
    home = _burned_troll()
    game = Game().play(AddKept(kept=to_keep(home.campaign, home["Troll"], "kept"))).do("set", "Troll", hp=20)
    assert game.wait(60).figures("Troll", "hp") == 40


def test_a_villain_who_died_in_one_fight_does_not_keep_the_next_prepared():
    game = Game().add("Ann", player=True).add("Villain").add("Guard")
    game.do("prepare_encounter", ["Villain"], name="Gate").do("prepare_encounter", ["Villain", "Guard"], name="Hall")
    game.do("encounter", prepared="Gate").do("damage", "Villain", amount=99).do("end_encounter")
    assert game.do("encounter", prepared="Hall").campaign.prepared == ()


def test_freeing_the_names_of_many_foes_tries_each_name_about_once():
    game = Game().do("add_monster", monster="orc", count=100).add("Fallen Orc 2")
    orcs = (who.but(state="dead", hp=0, away=True) for who in game.campaign.characters[:-1])
    game.campaign = game.campaign.with_only(*orcs, game["Fallen Orc 2"])
    with patch.object(words, "fold", wraps=words.fold) as folds:
        game.play(FreeNames())
    assert [who.name for who in game.campaign.characters[:2]] == ["Fallen Orc", "Fallen Orc 3"]
    assert folds.call_count < 500


def _troll_and_mage():
    game = Game().add("Mira", "greater", level=9, spells=["Fireball", "Lightning Bolt"])
    return game.do("add_monster", monster="troll").do("set", "Troll", max_hp=30, hp=30)


def test_a_felled_troll_gets_up_again():
    game = _troll_and_mage().do("cast", "Mira", spell="Lightning Bolt", targets=["Troll"], total=34, saves={"Troll": 1})
    assert game.figures("Troll", "hp", "state") == (-4, "unconscious")
    assert "To finish it with fire or acid" in game.campaign.journal[-1]["text"]
    assert decode(encode(game.campaign)) == game.campaign
    assert [game.do("next_round").figures("Troll", "hp", "state") for _ in range(4)][2:] == [
        (-1, "unconscious"),
        (2, "awake"),
    ]


def test_fire_kills_a_troll_and_so_does_damage_that_is_typed_while_it_is_down():
    burned = _troll_and_mage().do("cast", "Mira", spell="Fireball", targets=["Troll"], total=34, saves={"Troll": 1})
    assert burned.wait(60).figures("Troll", "state") == "dead"
    game = _troll_and_mage().do("damage", "Troll", amount=99)
    assert game.figures("Troll", "hp", "state") == (-9, "unconscious")
    assert game.do("damage", "Troll", amount=1).wait(60).figures("Troll", "state") == "dead"


def test_the_dm_is_reminded_what_a_vampire_does_at_no_hit_points():
    game = Game().do("add_monster", monster="vampire").do("damage", "Vampire", amount=99)
    assert game.campaign.journal[-1]["text"].startswith("Vampire: at 0 hp it flees as gas")
    assert not any("gas" in line["text"] for line in public_lines(game.campaign, game.campaign.journal))


def test_a_spell_that_is_spoiled_before_its_turn_uses_the_turn_up():
    game = _troll_and_mage().do("encounter", ["Mira", "Troll"]).do("declare", "Mira", spell="Fireball")
    game.do("set_initiative", "Troll", die=1).do("set_initiative", "Mira", die=5).do("next_turn")
    game.do("damage", "Mira", amount=1).do("resolve", "Mira", spoiled=True)
    assert ([slot.title for slot in order(game.campaign).acted], order(game.campaign).to_come) == (["Mira"], [])


def test_dice_inside_one_of_several_attacks_are_not_passed_over():
    game = Game().add("A").add("B").do("add_item", "A", name="Dagger", equipped=True)
    game.refused("“die”", "attacks", attacks=[{"who": "A", "target": "B", "with": "Dagger", "rolls": [20, 4]}])
