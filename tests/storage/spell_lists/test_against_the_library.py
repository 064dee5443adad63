"""Other people's lists: other spellings, damaged cells, cantrips and spheres."""

import json
from hashlib import sha256

import pytest

from tests.games import Game
from tryllmagic.rules.spells.library import catalogue, library
from tryllmagic.rules.spells.names import loose_name
from tryllmagic.storage.spell_lists.names import match_names
from tryllmagic.storage.spell_lists.writing import to_csv


def listed(*spells):
    return json.dumps([{"class": "Mage", "level": 1} | spell for spell in spells])


def effects(readings):
    return [each.effect for each in readings]


SAME_NAMES = [
    ("Mend Net and Sail", "Mend Net & Sail"),
    ("Sigil, Dread", "Sigil: Dread"),
    ("Sigil, Dread", "Sigil – Dread"),
    ("Sigil, Dread", "Sigil (Dread)"),
    ("Murk, 15' Radius", "Murk 15-ft. radius"),
    ("Murk, 15’ Radius", "Murk, 15 foot rad."),
    ("Shun Sun/Shun Moon", "Shun Moon / Shun Sun"),
    ("Shun Sun/Shun Moon", "Shun Moon/Sun"),
    ("Gray Armor of Valor", "Grey Armour of Valour"),
    ("Paralyzing Specter", "Paralysing Spectre"),
    ("Call Rats II", "Call Rats 2"),
]


@pytest.mark.parametrize(("first", "second"), SAME_NAMES)
def test_another_spelling_names_the_same_spell(read, first, second):
    game, _ = read(listed({"name": first}))
    (before,) = game.campaign.spells
    read(listed({"name": second, "description": "Words."}), game)
    assert game.campaign.spells == (before.but(description="Words."),)
    assert effects(read(listed({"name": first}, {"name": second}))[1]) == ["new", "same"]
    twins = [{"name": name, "caster": "wizard", "level": 1} for name in (first, second)]
    assert Game().do("import_spells", spells=twins).campaign.spells == (before,)


@pytest.mark.parametrize(
    "names",
    [
        ("Morning Song", "Mourning Song"),
        ("Salt to Sand", "Sand to Salt"),
        ("Murk, 10' Radius", "Murk, 15' Radius"),
        ("Murk", "Murk (Greater)"),
        ("Call Rats I", "Call Rats II"),
        ("?", "*"),
    ],
)
def test_other_names_are_other_spells(read, names):
    assert effects(read(listed(*({"name": name} for name in names)))[1]) == ["new", "new"]


def test_built_in_spells_keep_their_ids_and_stay_apart():
    assert sha256(" ".join(sorted(catalogue())).encode()).hexdigest()[:16] == "4b02ad9b2a330c57"
    assert len({(spell.caster, loose_name(spell.name)) for spell in catalogue().values()}) == len(catalogue())
    spells = library(Game().campaign)
    for name, meant in {
        "Colour Spray": "wizard:colorspray",
        "Audible Glamour": "wizard:audibleglamer",
        "Sympathy/Antipathy": "wizard:antipathysympathy",
        "Neutralise Poison": "priest:neutralizepoison",
        "Cure Blindness/Deafness": "priest:cureblindnessordeafness",
    }.items():
        assert spells.named(meant.partition(":")[0], name).id == meant


def test_two_spellings_that_a_campaign_already_holds_stay_two_spells(read):
    game, _ = read(listed({"name": "Net and Sail"}))
    (first,) = game.campaign.spells
    game.campaign = game.campaign.but(spells=(first, first.but(id="wizard:net&sail", name="Net & Sail")))
    read(listed({"name": "Net & Sail", "notes": "b"}, {"name": "Other"}), game)
    game.do("put_spell", id=first.id, spell={"name": first.name, "caster": "wizard", "level": 2})
    assert [(spell.level, spell.notes) for spell in game.campaign.spells[:2]] == [(2, ""), (1, "b")]


@pytest.mark.parametrize(
    ("field", "cell", "typed"),
    [
        *[
            ("save", cell, "1/2")
            for cell in (
                *("2-Jan", "01-Feb", "Jan-02", "1. Feb", "01-févr", "1/2/2020", "01.02.20", "2020-01-02", "43832"),
                *("2021-02-01 00:00:00", "0.5", "0,5", "50%"),
            )
        ],
        *[("casting_time", cell, "3-4") for cell in ("43894", "4-Mar", "03-Apr", "2020-03-04")],
        ("casting_time", "0.5", "1/2"),
        *[("casting_time", cell, cell) for cell in ("3", "1/2", "1-4", "1 round", "2 decades")],
        *[("area", cell, cell) for cell in ("5/10/15", "1 mare", "50%", "1000")],
        *[(field, "4-Jan", "") for field in ("save", "casting_time", "range", "duration", "area")],
        *[("duration", cell, "") for cell in ("#NAME?", "43894", "01:02:00")],
    ],
)
def test_a_cell_that_a_spreadsheet_changed_is_read_as_typed_or_flagged(read, field, cell, typed):
    game, (reading,) = read(listed({"name": "Zap", field: cell}))
    assert (getattr(game.campaign.spells[0], field), cell in reading.doubts) == (typed, not typed)


@pytest.mark.parametrize(
    ("field", "ours", "theirs", "differs"),
    [
        *[("save", "Negates", each, False) for each in ("Negate", "Neg.", "NEG")],
        *[("save", "Half", each, False) for each in ("½", "1/2", "2-Jan", "Half damage")],
        ("save", "None or half", "Nil or ½", False),
        *[("area", "10 ft x 30 yd", each, False) for each in ("10 ft. x 30 yds.", "10' × 30 yards", "10ft by 30yd")],
        ("area", "20 sq ft/level", "20 square feet per level", False),
        ("area", "20 ft radius", "20-foot rad.", False),
        ("area", "1 creature", "One creature", False),
        ("area", "Caster", "The caster", False),
        ("duration", "Instant", "Instantaneous", False),
        ("duration", "2d4 rounds", "2-8 rds.", False),
        ("duration", "1 turn/level", "10 rounds per level", False),
        ("components", "VSM", "V, M, S", False),
        ("area", "1-4 creatures", "14 creatures", True),
        ("area", "1.5 ft cube", "15 ft cube", True),
        ("area", "10 ft square", "10 sq ft", True),
        ("save", "-2", "2", True),
        ("range", "10 ft", "10 yd", True),
        ("duration", "8 hours", "Up to 8 hours", True),
        ("duration", "1 round/level (max 31 rounds)", "1 round/level", True),
    ],
)
def test_only_another_figure_is_a_difference(read, field, ours, theirs, differs):
    game = Game().do("put_spell", spell={"name": "Zap", "caster": "wizard", "level": 1, field: ours})
    assert bool(read(listed({"name": "Zap", field: theirs}), game)[1][0].differences) == differs


def test_an_import_changes_no_figure_of_a_built_in_spell_but_offers_each(read):
    row = {"name": "Fireball", "level": 4, "school": "Illusion", "save": "None", "reversible": True, "notes": "Mine."}
    game, (reading,) = read(listed(row))
    assert game.campaign.spells == (catalogue()["wizard:fireball"].but(notes="Mine."),)
    assert [each.field for each in reading.differences if not each.taken] == ["level", "schools", "save", "reversible"]
    assert reading.taking("save", True).remark == "Save: Half → None. Adds the notes."
    assert reading.taking("notes", False).spell is None


def test_the_library_exported_differs_from_itself_in_nothing(read):
    game, _ = read(listed({"name": "Tidy", "level": 0}, {"name": "Grace", "class": "Cleric", "level": "0"}))
    other, readings = read(to_csv(library(game.campaign).spells), keep_figures=False)
    assert (other.campaign.spells, effects(readings).count("same")) == (game.campaign.spells, len(catalogue()))


def test_every_row_is_in_one_of_the_counts(read):
    _, readings = read("Name,Class,Level\nZap,Mage,1\nZap,Mage,1\nZAP,Mage,2\nSleep,Mage,1\nSleep,Mage,1\nOdd,Mage,x\n")
    assert effects(readings) == ["new", "same", "skipped", "same", "same", "skipped"]


@pytest.mark.parametrize(
    "text",
    [
        *[f"Name,Level\nTidy,{level}\nZap,1\n" for level in ("0", "0.0", "0th", "Cantrip", "orison", "Level 0")],
        "Name,Range\nLevel 2\nCantrips\nTidy,0\n1st level\nZap,0\n",
        "0-level spells\nName,Range\nTidy,0\n1st level\nZap,0\n",
        json.dumps({"0": [{"name": "Tidy"}], "1": [{"name": "Zap"}]}),
    ],
)
def test_cantrips_arrive_at_level_0(read, text):
    game, _ = read(text, default_list="wizard")
    assert [(spell.name, spell.level) for spell in game.campaign.spells] == [("Tidy", 0), ("Zap", 1)]


def test_cantrip_is_a_heading_and_also_a_spell_in_a_list_of_names():
    found = match_names("Cantrips: Colour Spray\nLevel 0\nCantrip", library(Game().campaign).spells)
    assert [(near[0].name, exact) for _, near, exact in found] == [("Color Spray", True), ("Cantrip", True)]


@pytest.mark.parametrize(
    "sphere",
    ["Water", "fire", "Air, Earth", "Elemental (Water)", "Elemental - Fire", "Elemental: Air", "Earth Elemental"],
)
def test_each_element_is_the_elemental_sphere(read, sphere):
    rows = ({"name": name, "class": "Cleric", "sphere": sphere} for name in ("Dew", "Create Water"))
    game, readings = read(listed(*rows), keep_figures=False)
    assert ([spell.spheres for spell in game.campaign.spells], effects(readings)) == ([("Elemental",)], ["new", "same"])


def test_a_column_that_only_mentions_a_class_is_not_the_list(read):
    game, _ = read("Name,Level,Source,Needs\nZap,1,Wizard's Handbook,M\n", default_list="priest")
    assert game.campaign.spells[0].caster == "priest"
