import pytest

from tests.games import Game
from tryllmagic.rules.character.bestiary import bestiary
from tryllmagic.rules.plurals import plural, singular
from tryllmagic.rules.roster.wanted import read_wanted


def test_every_row_of_the_bestiary_is_found_by_one_or_many():
    for name in (row["name"] for row in bestiary().values()):
        assert singular(plural(name)) == name
        for typed in (name, f"3 {plural(name).lower()}"):
            [wanted] = read_wanted(typed)[0]
            assert (wanted.sort.name, wanted.match) == (name, "whole")


@pytest.mark.parametrize(
    ("typed", "name", "number"),
    [
        ("3 wolves", "Wolf", "3"),
        ("two lizardmen", "Lizard man", "2"),
        ("an ogre", "Ogre", "1"),
        ("2 ogre magi", "Ogre mage", "2"),
        ("a dozen juju zombies", "Ju-ju zombie", "12"),
        ("2d4+1 Goblins", "Goblin", "2d4+1"),
        ("orc x4", "Orc", "4"),
        ("4x orc", "Orc", "4"),
        ("orcs (4)", "Orc", "4"),
        ("4 thieves", "Thief", "4"),
        ("2 specters", "Spectre", "2"),
    ],
)
def test_numbers_and_plurals(typed, name, number):
    [wanted] = read_wanted(typed)[0]
    assert (wanted.sort.name, str(wanted.number), wanted.match) == (name, number, "whole")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("3 fighters 2", ("fighter", 2, "")),
        ("a 7th-level druid", ("druid", 7, "")),
        ("level 3 fighter/mage", ("fighter/mage", 3, "")),
        ("xarraj mage 6", ("mage", 6, "xarraj")),
        ("derani cleric 11", ("cleric", 11, "greater")),
        ("2 acolytes 3", ("cleric", 3, "")),
    ],
)
def test_classes_and_levels(typed, expected):
    [wanted] = read_wanted(typed)[0]
    assert (wanted.sort.class_name, wanted.sort.level, wanted.magic) == expected


def test_gear_runs_on_until_the_next_foe():
    guards, ogre = read_wanted("2 guards called Watchman with halberds and shields, an ogre")[0]
    assert (guards.called, guards.gear, ogre.sort.name) == ("Watchman", "halberds and shields", "Ogre")


def test_a_kept_name_comes_first_whatever_it_holds():
    kept = ["Orc", "Tam, with Bells and Whistles", "Seven Fingers"]
    assert [band[0].sort.source for band in read_wanted("2 orcs", kept)][:2] == ["kept", "bestiary"]
    assert [read_wanted(name, kept)[0][0].sort.name for name in kept] == kept


def test_a_golem_has_the_hit_points_of_its_row():
    assert Game().do("add_monster", monster="iron golem").figures("Iron golem", "max_hp") == 80
