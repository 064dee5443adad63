"""What the built-in spells and items do."""

import csv
import re

import pytest

from tests.games import Game
from tryllmagic.rules.effects.describing import fault_in, figures_at, in_brief, in_full
from tryllmagic.rules.effects.level_words import words_at
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items import catalogue as gear
from tryllmagic.rules.items.uses import uses_of
from tryllmagic.rules.model.effects import CONDITIONS, KILLS
from tryllmagic.rules.model.spell import SpellWay, spell_key
from tryllmagic.rules.spells.areas import area_for_level
from tryllmagic.rules.spells.doing import area_at, brief_at, does_of, full_at
from tryllmagic.rules.spells.formulas import work_out
from tryllmagic.rules.spells.library import catalogue
from tryllmagic.shipped import resource

LEVELS = [*range(1, 21), 100]
LONGEST_BRIEF = 48
WAYS = [SpellWay(spell, back) for spell in catalogue().values() for back in (False, True) if spell.reversible >= back]
ONE_OF_MANY = re.compile(r"(?<![\d,+d/-])1 (?:round|creature|level|day|hour|question|missile|person|bolt|meteor)s\b")


def way_called(name):
    """The wizard's, where both lists have it."""
    return next(way for way in WAYS if way.name == name)


def faults(does, lasts):
    found = [fault_in(does), not does.gist and "no gist"]
    found += [each for each in (does.condition, *does.cures) if each not in (*CONDITIONS, KILLS, "")]
    for level in LEVELS:
        figures_at(does, level)
        brief, full = in_brief(does, level), in_full(does, level)
        found += [not 0 < len(brief) <= LONGEST_BRIEF and f"too long: {brief}"]
        found += [text for text in (brief, full) if re.search("[{}“]|TODO", text) or ONE_OF_MANY.search(text)]
        found += [lasts and not work_out(lasts, level).is_time and lasts]
    return list(filter(None, found))


def test_there_is_a_row_for_each_spell_and_each_reverse_and_no_other():
    rows = csv.DictReader(resource("spell_effects.csv").read_text(encoding="utf-8").splitlines())
    keys = [spell_key(row["caster"], row["name"]) + " reversed" * bool(row["reversed"]) for row in rows]
    assert sorted(keys) == sorted(way.key for way in WAYS)


def test_every_spell_reads_well_at_every_level():
    assert {way.key: found[0] for way in WAYS if (found := faults(does_of(way), does_of(way).lasts))} == {}


def test_every_power_of_an_item_reads_well_and_can_be_used():
    names = [name for name in gear.names() if gear.listed(name).item.powers]
    assert {"Wand of Fear", "Potion of Heroism", "Rod of Cancellation"} <= set(names)
    for name in names:
        game = Game().add("Ann").add("Bo", max_hp=500).do("add_item", "Ann", name=name)
        for use in uses_of(game.campaign, game["Ann"], game["Ann"].items[0]):
            assert (use.title, faults(use.does, use.does.lasts)) == (use.title, [])
            assert use.name != "Damage"
            assert (
                use.title
                in Game(game.campaign).do("use_item", "Ann", item=name, use=use.number, targets=["Bo"]).journal
            )


def test_our_duration_never_contradicts_one_that_can_be_worked_out():
    ours = [(way.name, work_out(way.spell.duration, 7)) for way in WAYS if does_of(way).lasts and not way.reversed]
    assert [name for name, own in ours if own and own.is_time] == []


def test_a_reverse_can_have_a_duration_of_its_own():
    game = Game().add("Ann").do("receive", "Ann", spell="Undetectable Lie", level=7)
    assert game["Ann"].effects[0].ends - game.campaign.minute == 24 * 60


def test_every_area_is_worked_out():
    areas = [area_at(way, level) for way in WAYS for level in (1, 7, 15)]
    assert [area for area in areas if re.search(r"level|[{}]|^0", area) or ONE_OF_MANY.search(area)] == []


@pytest.mark.parametrize(
    ("name", "briefs"),
    {
        "Magic Missile": {1: "1 missile, 1d4+1", 4: "2 missiles, 2d4+2", 15: "5 missiles, 5d4+5"},
        "Fireball": {5: "5d6 fire, save for half", 15: "10d6 fire, save for half"},
        "Cone of Cold": {9: "9d4+9 cold, save for half", 20: "20d4+20 cold, save for half"},
        "Burning Hands": {1: "1d3+2 fire in a fan, save for half", 12: "1d3+20 fire in a fan, save for half"},
        "Shocking Grasp": {1: "1d8+1 lightning on a touch", 9: "1d8+9 lightning on a touch"},
        "Armor": {1: "AC 6 until more than 9 hp are lost", 7: "AC 6 until more than 15 hp are lost"},
        "Mirror Image": {3: "Decoys: 1d4+1", 15: "Decoys: 1d4+5 (at most 8)"},
        "Melf's Acid Arrow": {2: "2d4 acid on a hit, for 1 round", 6: "2d4 acid on a hit, for 3 rounds"},
        "Vampiric Touch": {5: "Drains 2d6 on a touch, to you", 14: "Drains 6d6 on a touch, to you"},
        "Stoneskin": {7: "Stops 1d4+3 attacks", 16: "Stops 1d4+8 attacks"},
        "Slow": {1: "Slows 1 creature; save at −4", 5: "Slows 5 creatures; save at −4"},
        "Wall of Fire": {7: "2d6+7 fire to any who cross", 12: "2d6+12 fire to any who cross"},
        "Delayed Blast Fireball": {14: "10d6+10 fire, delayed; save for half"},
        "Finger of Death": {14: "Save or die; else 2d8+1"},
        "Barkskin": {3: "AC 6; +1 saves, not against magic", 8: "AC 4; +1 saves, not against magic"},
        "Magical Vestment": {5: "AC 5", 11: "AC 3", 20: "AC 1"},
        "Spiritual Hammer": {6: "A flying hammer, 1d4+2 a hit", 13: "A flying hammer, 1d4+4 a hit"},
        "Call Lightning": {5: "7d8 bolt a turn, save for half", 12: "14d8 bolt a turn, save for half"},
        "Cure Serious Wounds": {7: "Heals 2d8+1"},
        "Cause Critical Wounds": {9: "3d8+3 damage on a touch"},
        "Harm": {11: "A touch leaves 1d4 hp; no save"},
    }.items(),
)
def test_known_figures(name, briefs):
    assert {level: brief_at(way_called(name), level) for level in briefs} == briefs


def test_barkskins_brief_agrees_with_its_modifier():
    way = way_called("Barkskin")
    for level in LEVELS:
        assert brief_at(way, level).split(";")[0] + "," in full_at(way, level)


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("Fireball", "At level 7: 7d6 fire, save for half."),
        ("Protection from Evil", "Effect: +2 AC and +2 saves against evil."),
        ("Hold Person", "Effect: held, allows a save."),
        ("Destruction", "Effect: kills on a hit, or 8d6 damage on a save against death at −4."),
    ],
)
def test_the_full_words_name_the_level_only_where_it_matters(name, ending):
    assert full_at(way_called(name), 7).endswith(ending)


@pytest.mark.parametrize(
    ("name", "areas"),
    [
        ("Haste", ["40 ft cube, 1 creature", "40 ft cube, 7 creatures", "40 ft cube, 15 creatures"]),
        ("Plant Growth", ["10 ft square", "70 ft square", "150 ft square"]),
        ("Spike Growth", ["10 ft square", "7 × 10 ft square", "15 × 10 ft square"]),
        ("Fire Storm", ["2 × 10 ft cube", "14 × 10 ft cube", "30 × 10 ft cube"]),
        ("Seeming", ["1 person", "3 persons", "7 persons"]),
        ("Remove Fear", ["1 creature", "2 creatures", "4 creatures"]),
        ("Phantasmal Force", ["500 sq ft", "1,100 sq ft", "1,900 sq ft"]),
    ],
)
def test_known_areas(name, areas):
    assert [area_at(way_called(name), level) for level in (1, 7, 15)] == areas


@pytest.mark.parametrize(
    ("area", "at_4"),
    [
        ("three 5-ft. squares per level", "12 × 5-ft. square"),
        ("1 cu ft of water/2 levels", "2 cu ft of water"),
        ("10 ft + 5 ft/5 levels", "10 ft"),
        ("Caster + 1 person/8 levels", "Caster + 0 persons"),
        ("1d4 creatures/level", "1d4 creatures/level"),
    ],
)
def test_areas_as_users_write_them(area, at_4):
    assert area_for_level(area, 4) == at_4


def test_a_sum_can_carry_a_noun():
    assert [words_at("{max(1,L//3) more language}", level, {}) for level in (1, 6)] == [
        "1 more language",
        "2 more languages",
    ]
    with pytest.raises(Refusal, match="cannot be read"):
        words_at("{ rounds}", 1, {})


def priest_and_victim():
    return Game().add("Ann", "greater", 20, max_hp=90, cls="cleric").add("Bo", max_hp=40)


def test_slay_living_kills_or_wounds():
    cast = {"spell": "Raise Dead", "reversed": True, "targets": ["Bo"], "total": 9}
    assert priest_and_victim().do("cast", "Ann", saves={"Bo": 1}, **cast)["Bo"].state == "dead"
    assert priest_and_victim().do("cast", "Ann", saves={"Bo": 20}, **cast)["Bo"].hp == 31


def test_heal_undoes_harm_and_blindness():
    game = priest_and_victim().do("cast", "Ann", spell="Heal", reversed=True, targets=["Bo"], total=3)
    game.do("cast", "Ann", spell="Cure Blindness or Deafness", reversed=True, targets=["Bo"], saves={"Bo": 1})
    assert (game["Bo"].hp, game["Bo"].conditions) == (3, ["blinded", "diseased"])
    game.do("cast", "Ann", spell="Heal", targets=["Bo"])
    assert (game["Bo"].hp, game["Bo"].conditions) == (40, [])


def test_the_petrified_are_helpless_until_they_are_restored():
    game = Game().add("Ann", "greater", 14, spells=["Stone to Flesh"]).add("Bo")
    game.do("cast", "Ann", spell="Stone to Flesh", reversed=True, targets=["Bo"], saves={"Bo": 1})
    assert game["Bo"].helpless == "petrified"
    assert game.do("cast", "Ann", spell="Stone to Flesh", targets=["Bo"])["Bo"].conditions == []


def test_a_potion_is_for_its_drinker_and_has_its_own_time():
    game = Game().add("Ann").do("add_item", "Ann", name="Potion of Speed")
    (use,) = uses_of(game.campaign, game["Ann"], game["Ann"].items[0])
    assert ("creatures" in use.brief + use.full, use.duration) == (False, "5d4 rounds")
    assert "Ann is hasted (Haste: move ×2" in game.do("use_item", "Ann", item="Potion of Speed").journal


def test_a_staffs_venom_is_saved_against_as_poison():
    game = Game().add("Ann").do("add_item", "Ann", name="Staff of the Serpent")
    assert uses_of(game.campaign, game["Ann"], game["Ann"].items[0])[1].does.save_against == "poison"
