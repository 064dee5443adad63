from fractions import Fraction
from random import Random

import pytest

from tests.party import PEOPLE, party
from tryllmagic.rules.character.rolls.attack_rolls import RollAttack, find_attack
from tryllmagic.rules.character.rolls.checks import RollCheck, rollables
from tryllmagic.rules.character.skills.proficiencies import proficiency
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.events import Answer
from tryllmagic.rules.engine.odds import branches, outcomes
from tryllmagic.rules.engine.play import enact
from tryllmagic.rules.script import parse
from tryllmagic.rules.views.secrets import public_line


def passed(event):
    return event.line["tone"] == "good"


def answer(game, do, who=None, **fields):
    action = parse({"do": do, **({"who": who} if who else {}), **fields})
    scene = enact(game.campaign, [action], TableDice(Random(1), action.rolls))
    game.campaign = scene.campaign
    (event,) = [each for each in scene.events if isinstance(each, Answer)]
    return event


def told(game, do, who=None, **fields):
    return answer(game, do, who, **fields).line["text"]


def attack(game, who, name, *rolls, **fields):
    return told(game, "roll_attack", who, rolls=rolls, **{"with": name}, **fields)


@pytest.mark.parametrize(
    ("who", "what", "fields", "passes", "fails"),
    [
        ("Ilya", "spell", {}, 9, 8),
        ("Ilya", "Spell", {"bonus": -2}, 11, 10),
        ("Aelith", "spell", {"when": ["Against mind magic", "if it can be dodged"]}, 8, 7),
        ("Ilya", "dexterity", {}, 15, 16),
        ("Ilya", "dexterity", {"bonus": 2}, 17, 18),
        ("Ilya", "Spellcraft", {}, 15, 16),
        ("Hrolf", "open_doors", {}, 14, 15),
        ("Hrolf", "bend bars", {}, 30, 31),
        ("Hrolf", "system_shock", {}, 97, 98),
        ("Hrolf", "resurrection", {}, 98, 99),
        ("Pip", "open_locks", {"bonus": -10}, 75, 76),
    ],
)
def test_the_face_on_each_side_of_a_check(who, what, fields, passes, fails):
    game = party(who)
    results = [passed(answer(game, "check", who, what=what, rolls=[face], **fields)) for face in (passes, fails)]
    assert results == [True, False]


def test_a_check_tells_its_die_its_need_and_its_bonuses():
    game = party("Aelith")
    saved = answer(game, "check", "Aelith", what="spell", rolls=[14], bonus=-2, when=["against mind magic"])
    assert saved.line["text"] == "Aelith saves against spell (14, needing 13, +1 against mind magic, −2)."
    assert saved.headline == "Saves"
    assert (
        told(game, "check", "Aelith", what="wisdom", rolls=[16]) == "Aelith fails at Wisdom (16, needing 15 or less)."
    )


def test_no_die_passes_or_fails_a_check_by_itself():
    game = party("Ilya")
    assert passed(answer(game, "check", "Ilya", what="spell", rolls=[1], bonus=10))
    assert not passed(answer(game, "check", "Ilya", what="spell", rolls=[20], bonus=-12))


@pytest.mark.parametrize("name", PEOPLE)
def test_the_chance_that_is_shown_is_that_of_the_roll_that_is_played(name):
    game = party(name)
    for what in rollables(game.campaign, who := game[name]):
        for bonus in (-30, 0, 3):
            if what.group == "attack":
                roll = RollAttack(who=name, attack=what.key, bonus=bonus, ac=2)
                need = roll.need(find_attack(game.campaign, who, what.key), 2)
            else:
                need = (roll := RollCheck(who=name, what=what.key, bonus=bonus)).need(what)
            made = [each.chance for each in branches(game.campaign, [roll]) if passed(each.scene.events[-1])]
            assert sum(made, Fraction(0)) == need.chance, what.key


def test_what_cannot_be_rolled_is_refused():
    game = party("Hrolf")
    game.refused("Hrolf can roll: death, wand", "check", "Hrolf", what="open_locks")
    game.refused("no bonus at dawn", "check", "Hrolf", what="spell", when=["at dawn"])
    game.refused("d20 cannot roll 21", "check", "Hrolf", what="spell", rolls=[21])
    game.refused("can attack with: Long sword", "roll_attack", "Hrolf", **{"with": "Halberd"})
    both = ["at medium range", "at long range"]
    game.refused("cannot be both", "roll_attack", "Hrolf", when=both, **{"with": "Long bow"})
    game.refused("no ammunition", "roll_attack", "Hrolf", spend=True, **{"with": "Long sword +2"})
    game.refused("cannot turn the undead", "turn_undead", "Hrolf")


def test_bonuses_for_one_circumstance_add_up_and_a_score_has_them_too():
    bonuses = [{"stat": "strength", "amount": amount, "only": "when angry"} for amount in (1, 2)]
    game = party("Ilya").do("set", "Ilya", bonuses=bonuses)
    said = told(game, "check", "Ilya", what="strength", when=["when angry"], rolls=[12])
    assert said == "Ilya succeeds at Strength (12, needing 12 or less, +3 when angry)."


def test_a_proficiency_named_like_a_save_is_told_apart():
    game = party("Ilya").do("set", "Ilya", nonweapon_proficiencies=["Spell (Wis)"])
    assert "needing 12 or less" in told(game, "check", "Ilya", what="Spell (Wis)", group="skill")
    game.refused("can roll: Spell", "check", "Ilya", what="spell", group="skill")


def test_an_attack_tells_the_armour_class_that_it_hits():
    game, sword = party("Hrolf"), "Long sword +2"
    assert attack(game, "Hrolf", sword, 14, 6) == f"Hrolf's {sword} hits AC −5 (14), for 14 damage (1d8+8)."
    assert attack(game, "Hrolf", sword, 5, 12, large=True, bonus=2).endswith("AC 2 (5, +2), for 20 damage (1d12+8).")
    assert attack(game, "Hrolf", sword, 1, bonus=30) == f"Hrolf's {sword} misses (1, +30)."
    assert "hits any AC" in attack(game, "Hrolf", sword, 20, bonus=-30)


@pytest.mark.parametrize(
    ("ac", "face", "said"),
    [
        (0, 9, "hits AC 0 (9, needing 9), for"),
        (0, 8, "misses AC 0 (8, needing 9)."),
        (10, 1, "misses AC 10 (1, needing 2)."),
        (-20, 20, "hits AC −20 (20, needing 20), for"),
    ],
)
def test_an_attack_on_a_known_armour_class(ac, face, said):
    assert said in attack(party("Hrolf"), "Hrolf", "Long sword +2", face, ac=ac)


def test_a_backstab_multiplies_the_dice_and_not_the_bonus():
    game = party("Pip").do("set", "Pip", bonuses=[{"stat": "damage", "amount": 2}])
    said = attack(game, "Pip", "Short sword", 10, 4, when=["in a backstab, for ×3 damage"])
    assert said.endswith("hits AC 4 (10, +4 in a backstab, for ×3 damage), for 14 damage (1d6×3+2).")


def test_damage_that_holds_only_sometimes_and_the_least_of_a_hit():
    bonuses = [{"stat": "damage", "amount": 5, "only": "against giants"}, {"stat": "damage", "amount": -4}]
    game = party("Pip").do("set", "Pip", bonuses=bonuses)
    assert attack(game, "Pip", "Short sword", 10, 2).endswith("for 1 damage (1d6-4).")
    assert attack(game, "Pip", "Short sword", 10, 2, when=["against giants"]).endswith("for 3 damage (1d6+1).")


def test_a_shot_spends_its_arrow_even_on_a_miss_and_only_if_asked():
    game = party("Hrolf").do("edit_item", "Hrolf", item="Flight arrow", quantity=2)
    assert "left" not in attack(game, "Hrolf", "Long bow", 10)
    assert attack(game, "Hrolf", "Long bow", 1, spend=True).endswith("misses (1). Flight arrow: 1 left.")
    assert attack(game, "Hrolf", "Long bow", 10, spend=True).endswith("Flight arrow: none left.")
    assert not [item for item in game["Hrolf"].items if item.kind == "ammunition"]


def test_an_attack_does_not_give_away_an_unidentified_weapon():
    game = party("Ilya").do("edit_item", "Ilya", item="Dagger +1", identified=False)
    line = answer(game, "roll_attack", "Ilya", **{"with": "Dagger"}).line
    assert public_line(game.campaign, line) is None


@pytest.mark.parametrize(
    ("undead", "rolls", "said"),
    [
        ("wraith", [4, 3, 4], "turns up to 7 undead: Wraith or 6 HD (d20: 4)."),
        ("wraith", [3], "fails to turn the undead (d20: 3)."),
        ("wight", [1, 2], "turns up to 3 undead: Wight or 5 HD."),
        ("ghoul", [6, 6], "destroys up to 12 undead: Ghoul or 2 HD."),
        ("skeleton", [1, 1, 4, 4], "destroys up to 10 undead: Skeleton or 1 HD."),
        ("Rattle", [1, 1, 1, 1], "destroys up to 4 undead: Skeleton or 1 HD."),
        (None, [10, 2, 2], "turns up to 4 undead: Spectre or 8 HD or weaker (d20: 10)."),
    ],
)
def test_turning(undead, rolls, said):
    game = party("Aldous").do("add_monster", monster="Skeleton", name="Rattle")
    assert told(game, "turn_undead", "Aldous", undead=undead, rolls=rolls) == f"Aldous {said}"


def test_what_cannot_be_turned():
    game = party("Aelith", "Hrolf")
    game.refused("cannot yet turn Lich", "turn_undead", "Aelith", undead="lich")
    game.refused("Hrolf is not undead", "turn_undead", "Aelith", undead="Hrolf")
    game.do("damage", "Aelith", amount=25).refused("is dead", "turn_undead", "Aelith")


def test_any_dice():
    game = party("Pip").add("Guard")
    assert told(game, "roll", dice="2d4+2", rolls=[1, 4]) == "The dice give 7 (2d4+2)."
    assert told(game, "roll", "Pip", dice="d20", total=17) == "Pip rolls 17 (1d20)."
    assert public_line(game.campaign, answer(game, "roll", dice="d6").line) is None
    assert public_line(game.campaign, answer(game, "roll", dice="d6", shared=True).line)
    game.refused("2d6 cannot roll 13", "roll", dice="2d6", total=13)
    for wrong in ("7", "2d", "101d6"):
        game.refused("Write dice like", "roll", dice=wrong)


def test_an_attack_that_reaches_past_armour_class_ten_is_a_miss():
    game = party("Ilya")
    assert "hits AC 10 (8), for" in attack(game, "Ilya", "Quarterstaff", 8)
    assert attack(game, "Ilya", "Quarterstaff", 7) == "Ilya's Quarterstaff misses even AC 10 (7, reaching only AC 11)."
    assert game.campaign.journal[-1]["tone"] == "warn"
    assert "hits AC 11 (7, needing 7), for" in attack(game, "Ilya", "Quarterstaff", 7, ac=11)


def test_the_odds_of_an_attack_count_all_such_misses_as_one_ending():
    game = party("Ilya")
    every = outcomes(game.campaign, [RollAttack(who="Ilya", attack="Quarterstaff")])
    odds = {each.ending.label: each.chance for each in every}
    assert (odds["Misses"], odds["Misses even AC 10"]) == (Fraction(1, 20), Fraction(6, 20))
    assert "Hits AC 11" not in odds


@pytest.mark.parametrize("name", ["read/write", "Reading and writing", "Literacy (elvish)"])
def test_reading_and_writing_goes_by_its_usual_names(name):
    assert proficiency(name)[3:5] == ("intelligence", 1)
