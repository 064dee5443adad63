import csv
import io
import json
from random import Random

import openpyxl
import pytest

from tests.games import Game
from tests.mutations import mutate_bytes, mutate_value
from tryllmagic.rules.spells.library import library
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.spell_lists.grid import decode
from tryllmagic.storage.spell_lists.names import match_names
from tryllmagic.storage.spell_lists.writing import to_csv

CLEAN = 'Name,Class,Level,Description\nÉclair doré,Mage,3,"Gold, and\nloud."\nSalt Circle,Cleric,1,Keeps ants out.\n'
EXPECTED = [("Éclair doré", "wizard", 3, "Gold, and\nloud."), ("Salt Circle", "priest", 1, "Keeps ants out.")]
FLAT = [{"name": n, "class": c, "level": lv, "description": d} for n, c, lv, d in EXPECTED]
FOUNDRY = [
    {
        "name": "Éclair doré",
        "type": "spell",
        "system": {"type": "Arcane", "level": 3, "description": "<p>Gold, <b>and</b></p><p>loud&#46;</p>"},
    },
    {
        "name": "Salt Circle",
        "type": "spell",
        "system": {"type": "Divine", "level": "1", "description": "Keeps ants out.<script>x</script>"},
    },
]


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def rewritten(separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(csv.reader(io.StringIO(CLEAN)))
    return text.getvalue()


FORMS = {
    **{encoding: CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    **{f"separator {separator!r}": rewritten(separator) for separator in ";\t|"},
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "Excel's hint": "sep=;\n" + rewritten(";"),
    "a title and empty rows": "My spells, vol. 2\n,,,\n\n" + CLEAN.replace("Salt", ",,,\n\nSalt"),
    "other headers": CLEAN.replace("Name,Class,Level,Description", " SPELL NAME ,list,Lvl.,desc"),
    "other levels": CLEAN.replace(",3,", ",3rd,").replace(",1,", ",1.0,"),
    "other lists": CLEAN.replace("Mage", "magic-user").replace("Cleric", "PRIEST"),
    "a class name": CLEAN.replace("Class", "classname").replace("Mage", "magic_user"),
    "classes under any header": CLEAN.replace("Class", "Who casts it"),
    "another header for each section": 'Name,Class,Level,Description\nÉclair doré,Mage,3,"Gold, and\nloud."\n'
    "Level,Spell,Sphere,Class,Description\n1,Salt Circle,Sun,Cleric,Keeps ants out.\n",
    "spaces": CLEAN.replace(",Mage,3,", " , Mage , Level 3, ").replace("Salt C", "Salt\xa0C"),
    "the header again": CLEAN.replace("Salt", "Name,Class,Level,Description\nSalt"),
    "levels as headings": '3rd level\nName,Class,Description\nÉclair doré,Mage,"Gold, and\nloud."\n'
    "Level 1 spells\nSalt Circle,Cleric,Keeps ants out.\n",
    "lists as headings": 'Name,Level,Type,Description\nWizard spells\nÉclair doré,3,Loud,"Gold, and\nloud."\n'
    "Priest Spells\nSalt Circle,1,Ward,Keeps ants out.\n",
    "lists in the level": 'Name,Level,Description\nÉclair doré,W3,"Gold, and\nloud."\n'
    "Salt Circle,Priest 1,Keeps ants out.\n",
    "JSON by list and level": json.dumps({c: {str(lv): [{"name": n, "desc": d}]} for n, c, lv, d in EXPECTED}),
    "JSON with a name of its own": json.dumps({"name": "My grimoire", "spells": FLAT}),
    "flat JSON": json.dumps(FLAT),
    "wrapped JSON": json.dumps({"version": 2, "spells": FLAT}),
    "JSON by name": json.dumps({each["name"]: {k: v for k, v in each.items() if k != "name"} for each in FLAT}),
    "Foundry items": json.dumps(FOUNDRY),
    "a Foundry compendium": "\n".join(map(json.dumps, FOUNDRY)),
    "a Foundry actor": json.dumps(
        {"name": "Ann", "items": [*FOUNDRY, {"name": "Sword", "type": "weapon", "system": {}}]}
    ),
    "a workbook": workbook(Spells=[["Spells of the north"], [], ["Name", "Class", "Level", "Description"], *EXPECTED]),
    "a sheet for each list": workbook(
        Wizard=[["Spell", "Level", "Description"], ["Éclair doré", 3.0, "Gold, and\nloud."]],
        Priest=[["Description", "Level", "Name"], ["Keeps ants out.", 1, "Salt Circle"]],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_list_as_people_save_it_gives_the_same_spells_and_only_once(read, form):
    game, readings = read(FORMS[form])
    assert [(s.name, s.caster, s.level, s.description) for s in game.campaign.spells] == EXPECTED
    assert [each.effect for each in readings] == ["new", "new"]
    once = game.campaign
    assert read(FORMS[form], game)[0].campaign is once


@pytest.mark.parametrize("name", ["Луч", "冰霜射线冰霜射线"])
def test_utf_8_with_a_few_letters_of_another_alphabet_is_not_taken_for_windows_1252(name):
    text = f"Name,Level\n{name},1\n"
    assert decode(text.encode(), None) == (text, "utf_8")


def test_another_code_page_can_be_named(read):
    assert (
        read("Name,Level\nŽhavý šíp,1\n".encode("cp1250"), encoding="cp1250", default_list="wizard")[1][0].name
        == "Žhavý šíp"
    )


def test_bad_rows_are_reported_by_row_and_the_rest_arrive(read):
    rows = 'Name,Class,Level\nA,Mage,quest\n"B,Mage,1\nC,Mage,2\n,Mage,1\nD,Bard,1\n'
    rows += "E, far,Mage,1\nc,Mage,3\nF (Reversible),Mage/Cleric,9\nTotal,Mage,9\n"
    game, readings = read(rows)
    assert [each.row.place for each in readings if each.effect == "skipped"] == [
        f"row {n}" for n in (2, 3, 5, 6, 7, 8, 10)
    ]
    assert [(s.name, s.caster, s.reversible) for s in game.campaign.spells] == [
        ("C", "wizard", False),
        ("F", "wizard", True),
        ("F", "priest", True),
    ]


def test_importing_over_a_built_in_spell_adds_the_description_and_shows_real_changes(read):
    rows = "Name,Level,School,Range,Components,Save,Area,Description\n"
    rows += 'FIREBALL,3,Evocation,10 yds. + 10 yds./level,"V, S, M",1/2,30 ft radius,Boom.\n'
    game, (reading,) = read(rows, default_list="wizard", keep_figures=False)
    assert reading.remark == "Area: 20 ft radius → 30 ft radius. Adds the description."
    spell = library(game.campaign).named("wizard", "Fireball")
    assert (spell.name, spell.duration, spell.area, spell.description) == (
        "Fireball",
        "Instant",
        "30 ft radius",
        "Boom.",
    )
    assert read(rows, default_list="wizard", keep_figures=True)[1][0].remark == "Adds the description."


def test_no_exported_cell_can_run_as_a_formula_and_the_export_imports_equal(read):
    facts = {
        "name": "=cmd|x",
        "caster": "wizard",
        "level": 1,
        "range": "+1",
        "area": "@A1",
        "save": "'-2",
        "description": "-1\n=2",
        "notes": "\uff1d1",
    }
    game = Game().do("put_spell", spell=facts)
    text = to_csv(library(game.campaign).spells, notes=True)
    assert not [
        cell for row in csv.reader(io.StringIO(text)) for cell in row if cell.lstrip().startswith(tuple("=+-@"))
    ]
    assert read(text)[0].campaign.spells == game.campaign.spells


def test_one_far_cell_does_not_fill_the_memory(read):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "Name", "x"
    book.save(data)
    with pytest.raises(UnusableFile, match="limit"):
        read(data.getvalue())


def test_a_mutated_list_gives_spells_or_a_message(read):
    random, results = Random(1), set()
    for turn in range(900):
        data = random.choice(list(FORMS.values()))
        data = mutate_bytes(random, data if isinstance(data, bytes) else data.encode())
        try:
            results |= {
                each.effect
                for each in read(json.dumps(mutate_value(random, FLAT + FOUNDRY)) if turn % 3 == 0 else data)[1]
            }
        except UnusableFile as error:
            results.add("message" if str(error).startswith("list ") else str(error))
    assert results == {"new", "skipped", "message"}


def test_a_pasted_list_of_names_offers_near_matches():
    spells = [spell for spell in library(Game().campaign).spells if spell.caster == "wizard"]
    found = match_names("1st level: sleep, Magic Misile (x2)\n- power word, stun; Web x2\nLevel 3\nqqqqqq", spells)
    assert [([s.name for s in near][:1], exact) for _, near, exact in found] == [
        (["Sleep"], True),
        (["Magic Missile"], False),
        (["Power Word, Stun"], True),
        (["Web"], True),
        ([], False),
    ]


def test_one_column_for_school_or_sphere_goes_by_the_list(read):
    game, readings = read(
        "Name,Level,Class,School/Sphere\nCure Light Wounds,1,Priest,Healing\nThorn "
        "Bed,1,Priest,Plant\nZap,1,Mage,Evocation\n"
    )
    assert readings[0].effect == "same"
    assert [(spell.schools, spell.spheres) for spell in game.campaign.spells] == [
        ((), ("Plant",)),
        (("Invocation",), ()),
    ]


def test_a_level_merged_over_several_rows_holds_for_each(read):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Level", "Name"], [2, "Zip"], [None, "Zap"], [None, "Zop"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(data)
    assert [each.spell and each.spell.level for each in read(data.getvalue(), default_list="wizard")[1]] == [2, 2, None]


@pytest.mark.parametrize(
    "text", ["Name,Level\n" + "a,1\n" * 100_001, "\n" * 3_000_000 + "x", "[" + "1," * 200_000], ids=range(3)
)
def test_a_list_past_a_limit_is_refused(read, text):
    with pytest.raises(UnusableFile, match="limit"):
        read(text)


def test_an_export_carries_what_a_spell_does(read):
    does = {"damage": "1d6/level, max 5d6", "on_save": "half", "gist": 'A "thin", hot line — brief'}
    facts = {"name": "Ember", "caster": "wizard", "level": 1, "reversible": True, "reversed_name": "Frost"}
    game = Game().do("put_spell", spell=facts | {"does": does, "reverse": {"heal": "1d4"}})
    text = to_csv(library(game.campaign).spells)
    assert read(text)[0].campaign.spells == game.campaign.spells
    assert {each.effect for each in read(text, game)[1]} == {"same"}
    assert [each.remark for each in read(text.replace("5d6", "6d6"), game)[1] if each.spell] == [
        "Replaces what it does."
    ]
    assert "tryllmagic_does" not in to_csv(library(Game().campaign).spells)


@pytest.mark.parametrize("cell", ["{", "[1]", '{""level"": 9}', '{""does"": {""damage"": ""lots""}}', "[" * 5000])
def test_a_damaged_cell_of_what_it_does_is_left_out(read, cell):
    _, [reading] = read(f'name,class,level,tryllmagic_does\nEmber,mage,1,"{cell}"\n')
    assert (reading.spell.level, reading.spell.does, "left out" in reading.doubts) == (1, None, True)
