from fractions import Fraction
from itertools import product
from typing import get_args

import pytest

from tests.games import Game
from tryllmagic.rules.character.creature_kinds import may_be
from tryllmagic.rules.effects.aim import bands
from tryllmagic.rules.model.effects import CreatureKind
from tryllmagic.rules.script import parse
from tryllmagic.rules.views.players_view import players_view
from tryllmagic.rules.views.secrets import public_lines
from tryllmagic.rules.views.target_odds import target_odds


def table(*spells, cls="mage", level=15):
    game = Game().add("V", "greater", level, cls=cls, max_hp=50, spells=list(spells))
    return game.add("A", wis=10, max_hp=40).add("B", wis=10, max_hp=40)


def odds(game, spell, name, **aim):
    action = parse({"do": "cast", "who": "V", "spell": spell, "targets": [name]} | aim)
    return tuple(target_odds(game.campaign, action)[game[name].id])


def test_the_chance_to_die_is_exact():
    game = table("Fireball", level=3).do("set", "A", hp=7, magic_resistance=25)
    totals = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    whole, half = (Fraction(sum(total // share >= 7 for total in totals), 216) for share in (1, 2))
    saves = Fraction(7, 20)
    assert odds(game, "Fireball", "A") == (saves, Fraction(3, 4) * (saves * half + (1 - saves) * whole))
    assert odds(game, "Fireball", "A", total=13, resist={"A": 26}) == (saves, 1 - saves)
    assert odds(game, "Fireball", "A", takes={"A": "half"})[1] == half


def test_a_scroll_that_may_fail_kills_less_often():
    game = table(level=5).do("set", "A", hp=1).do("add_item", "V", name="Scroll", spells=["Cone of Cold"])
    action = parse({"do": "use_item", "who": "V", "item": "Scroll", "targets": ["A"]})
    assert target_odds(game.campaign, action)[game["A"].id].dies == Fraction(4, 5)


def test_missiles_are_dealt_round_or_sent():
    game = table("Magic Missile").do("cast", "V", spell="Magic Missile", targets=["A", "B"], totals={"A": 15, "B": 4})
    assert [game.figures(name, "hp") for name in "AB"] == [25, 36]
    game.refused(
        "cannot give", "cast", "V", spell="Magic Missile", targets=["A", "B"], missiles={"A": 1}, totals={"A": 6}
    )
    game.refused("5 missiles", "cast", "V", spell="Magic Missile", targets=["A"], missiles={"A": 6})
    game.refused("for each target", "cast", "V", spell="Magic Missile", targets=["A", "B"], total=12)
    assert game.do("cast", "V", spell="Magic Missile", targets=["B"], total=25).figures("B", "hp") == 11


@pytest.mark.parametrize(("targets", "held"), [(["A"], ["held"]), (["A", "B"], [])])
def test_hold_person_is_harder_to_resist_alone(targets, held):
    game = table("Hold Person").do("cast", "V", spell="Hold Person", targets=targets, saves={"A": 15})
    assert (game.figures("A", "conditions"), game["V"].timers) == (held, ())


def test_sleep_takes_the_weakest_first_and_passes_over_the_strong_and_the_undead():
    game = table("Sleep").add("C", level=3).add("D", level=1).add("E", level=2).do("add_monster", monster="Skeleton")
    game.do("cast", "V", spell="Sleep", targets=["A", "C", "D", "E", "Skeleton"], total=5)
    assert [who.name for who in game.campaign.characters if who.conditions] == ["D", "E"]


def test_finger_of_death_kills_or_wounds():
    game = table("Finger of Death")
    for name, die in (("A", 1), ("B", 20)):
        game.do("cast", "V", spell="Finger of Death", targets=[name], saves={name: die}, total=9)
    assert (game.figures("A", "state", "effects"), game.figures("B", "hp")) == (("dead", {}), 31)


def test_chain_lightning_loses_a_die_at_each_jump():
    game = table("Chain Lightning")
    aim = {"spell": "Chain Lightning", "targets": ["A", "B"], "saves": {"A": 1, "B": 20}, "total": 12}
    game.refused("11d6 cannot give 67", "cast", "V", **aim, totals={"B": 67}).do("cast", "V", **aim, totals={"B": 11})
    assert [game.figures(name, "hp") for name in "AB"] == [28, 35]


def test_armor_wears_out():
    game = table("Armor", level=2).do("cast", "V", spell="Armor", targets=["A"]).do("damage", "A", amount=10)
    assert (game.figures("A", "ac"), game.do("damage", "A", amount=1).figures("A", "ac")) == (6, 10)


def test_a_spell_spends_stoneskin_and_still_hurts():
    game = table("Stoneskin", "Magic Missile").do("cast", "V", spell="Stoneskin", targets=["A"], total=8)
    game.do("cast", "V", spell="Magic Missile", targets=["A"], total=10)
    assert game.figures("A", "hp", "effects") == (30, {"Stoneskin": {"uses": 3}})


def test_a_shield_stops_missiles():
    game = table("Magic Missile").do("receive", "A", spell="Shield", level=1)
    assert odds(game.do("set", "A", hp=1), "Magic Missile", "A")[1] == 0
    assert game.do("cast", "V", spell="Magic Missile", targets=["A"]).figures("A", "hp") == 1


def test_a_touch_is_rolled_only_when_asked():
    game, aim = table(cls="cleric"), {"spell": "Cause Light Wounds", "targets": ["A"], "total": 5}
    assert game.do("cast", "V", **aim, hits={"A": 1}).figures("A", "hp") == 40
    assert game.do("cast", "V", **aim).figures("A", "hp") == 35


def test_what_comes_later_is_kept_at_hand():
    game = table("Flaming Sphere").do("cast", "V", spell="Flaming Sphere", targets=["A"])
    assert game.figures("A", "hp") == 40
    for _ in range(2):
        game.do("aim", "V", name="Flaming Sphere", targets=["A"], total=8, saves={"A": 1})
    assert game.figures("A", "hp") == 24
    game.wait(15).refused("nothing called", "aim", "V", name="Flaming Sphere", targets=["A"])


def test_a_spell_that_was_not_aimed_can_be_aimed_once_while_it_runs():
    game = table(cls="cleric").do("cast", "V", spell="Bless").wait(2).do("aim", "V", name="Bless", targets=["A"])
    assert (game["V"].timers, game.figures("A", "thac0"), game.wait(4).figures("A", "thac0")) == ((), 15, 16)


def test_prayer_hinders_the_other_side():
    game = table(cls="cleric").do("cast", "V", spell="Prayer", targets=["A", "B"], takes={"B": "opposite"})
    assert [game.figures(name, "thac0") for name in "AB"] == [15, 17]


def test_dispelling_ends_ones_own_spells_and_leaves_what_is_no_magic():
    game = (
        table("Dispel Magic", "Haste")
        .do("cast", "V", spell="Haste", targets=["A"])
        .do("add_effect", "A", condition="prone")
    )
    assert game.do("cast", "V", spell="Dispel Magic", targets=["A"]).figures("A", "conditions") == ["prone"]


def test_magic_resistance_never_stops_a_friends_spell():
    game = table(cls="cleric").do("set", "A", hp=1, magic_resistance=100)
    assert game.do("cast", "V", spell="Heal", targets=["A"], overrule=True).figures("A", "hp") == 40


def test_a_spell_whose_caster_dies_of_it_still_lands_and_one_lost_to_feedback_does_not():
    game = table("Fireball", level=5).do("set", "V", points=0, hp=1)
    game.do("cast", "V", spell="Fireball", accept="life_force", targets=["A"], total=5, saves={"A": 1})
    assert (game.figures("V", "state"), game.figures("A", "hp")) == ("dead", 35)
    game.add("Q", "xarraj", spells=["Fireball"]).do("memorize", "Q", spell="Fireball").do("cast", "Q", spell="Fireball")
    assert game.do("cast", "Q", spell="Fireball", accept="feedback", targets=["B"]).figures("B", "hp") == 40


def test_a_spells_damage_threatens_what_was_declared_and_a_hold_ends_it():
    game = (
        table("Magic Missile", "Hold Person")
        .add("M", "greater", max_hp=40, spells=["Sleep"])
        .do("encounter", ["V", "M"])
    )
    game.do("declare", "M", spell="Sleep").do("declare", "V", spell="Magic Missile")
    game.do("resolve", "V", targets=["M"], total=10)
    assert (game.figures("M", "hp"), game.campaign.combatant(game["M"].id).declared.hurt) == (30, True)
    game.do("cast", "V", spell="Hold Person", targets=["M"], saves={"M": 1})
    assert game.campaign.combatant(game["M"].id).declared is None


def test_a_die_for_someone_who_is_no_target_is_refused():
    table("Fireball").refused("not among the targets", "cast", "V", spell="Fireball", targets=["A"], saves={"B": 3})


def test_several_are_chosen_by_side_group_or_tag():
    game = table().do("set", "A", player=True).do("set", "B", tags=["cult"]).do("add_monster", monster="Orc", count=2)
    found = {name: len(people) for name, people in bands(game.campaign, list(game.campaign.characters)).items()}
    assert found == {"cult": 1, "Orc": 2, "party": 1, "foes": 4}
    game.do("damage", "Orc", amount=99)
    assert bands(game.campaign, list(game.campaign.characters))["Orc"] == [game["Orc 2"]]


def test_players_learn_what_befell_them_and_what_can_be_seen_and_not_who_did_it():
    game = table("Hold Person", "Charm Person").do("set", "A", player=True).do("set", "B", visibility="revealed")
    game.do("cast", "V", spell="Hold Person", targets=["A", "B"], saves={"A": 1, "B": 1})
    game.do("cast", "V", spell="Charm Person", targets=["B"], saves={"B": 1})
    view, lines = players_view(game.campaign).campaign, [*public_lines(game.campaign, game.campaign.journal)]
    assert ([who.conditions for who in view.characters], game["V"].id in repr(view)) == ([["held"], ["held"]], False)
    assert [line["text"] for line in lines[-2:]] == [
        "A fails to save against Hold Person (1, needing 15), and is held.",
        "B is held.",
    ]


@pytest.mark.parametrize(
    ("die", "takes", "told"),
    [
        (20, "all", "but by the DM's ruling is slowed"),
        (1, "all", "), and is slowed"),
        (1, "nothing", "but by the DM's ruling takes nothing"),
    ],
)
def test_a_save_that_is_overruled_says_so(die, takes, told):
    game = table("Slow").do("set", "A", level=15)
    assert told in game.do("cast", "V", spell="Slow", targets=["A"], saves={"A": die}, takes={"A": takes}).journal


def reached(spell, *foes, **aim):
    """Those of some monsters whom it leaves in a condition, when all fail to save."""
    game = Game().add("V", "greater", 18, spells=[spell])
    for foe in foes:
        game.do("add_monster", monster=foe)
    names = [who.name for who in game.campaign.characters[1:]]
    game.do("cast", "V", spell=spell, targets=names, saves=dict.fromkeys(names, 1), **aim)
    return [name for name in names if game[name].conditions], game.journal


@pytest.mark.parametrize(
    ("spell", "foes", "caught"),
    [
        ("Hold Person", "Ogre, Gnoll, Wolf, Ghoul, Gargoyle, Guard, Medusa", ["Gnoll", "Guard", "Medusa"]),
        ("Hold Person", "Ogre, Orc, Orc, Orc, Orc, Orc", ["Orc", "Orc 2", "Orc 3", "Orc 4"]),
        ("Hold Monster", "Ogre, Wolf, Orc, Orc, Orc", ["Ogre", "Wolf", "Orc", "Orc 2"]),
        ("Charm Person", "Wolf, Orc, Goblin", ["Orc"]),
        ("Hold Undead", "Orc, Zombie", ["Zombie"]),
    ],
)
def test_a_spell_keeps_to_its_kind_of_creature_and_its_number(spell, foes, caught):
    assert reached(spell, *foes.split(", "))[0] == caught


def test_the_dm_may_let_a_spell_reach_further():
    foes = ["Ogre", *["Orc"] * 5]
    told = reached("Hold Person", *foes)[1]
    assert "Ogre is no person, and Hold Person passes by" in told
    assert "Orc 5 is beyond the limit of 4 targets" in told
    assert len(reached("Hold Person", *foes, takes={"Ogre": "all", "Orc 5": "all"})[0]) == 6
    assert reached("Hold Person", *foes, takes={"Orc": "nothing"})[0] == ["Orc 2", "Orc 3", "Orc 4", "Orc 5"]


@pytest.mark.parametrize(
    ("sheet", "kinds"),
    [
        ({"name": "Wolf", "cls": "fighter"}, ["person"]),
        ({"name": "Wolf 2", "cls": "monster"}, ["mammal", "animal"]),
        ({"name": "Hawk", "cls": "monster"}, ["animal"]),
        ({"name": "Grub", "cls": "fighter", "race": "Ogre"}, []),
        ({"name": "Grub", "cls": "monster", "size": "L"}, ["mammal", "animal", "plant"]),
        ({"name": "Grub", "cls": "mage", "undead": True}, ["undead"]),
    ],
)
def test_what_kind_of_creature_someone_may_be(sheet, kinds):
    who = Game().add(**sheet).campaign.characters[0]
    assert [kind for kind in get_args(CreatureKind) if may_be(who, kind)] == kinds


@pytest.mark.parametrize(
    ("condition", "move"), [("held", 0), ("paralysed", 0), ("asleep", 0), ("entangled", 0), ("afraid", 24)]
)
def test_whoever_is_held_fast_has_no_move(condition, move):
    game = Game().add("Ann").do("add_monster", monster="Orc")
    for name, usual in (("Ann", 24), ("Orc", 18)):
        game.do("receive", name, spell="Haste", level=5).do("add_effect", name, condition=condition)
        assert game.figures(name, "move") == (move and usual)
        assert game.do("end_effect", name, name=condition).figures(name, "move") == usual
