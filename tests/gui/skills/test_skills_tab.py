import pytest
from PySide6.QtWidgets import QSpinBox

from tests.gui.test_every_screen import check_fit, check_keyboard, check_nothing_is_shortened
from tests.party import party
from tests.screens.dice import gifted


@pytest.fixture
def skills(start):
    def open_tab(game):
        table = start(game.campaign)
        table.key("Ctrl+3")
        return table

    return open_tab


def shown(table):
    return {
        section.group.title: [section.group.remark, *(row.words.accessibleName() for row in section.rows.values())]
        for section in table.panes.tabs.current.columns.sections
    }


def press(table, words):
    tab = table.panes.tabs.current
    tab.scroll_area.ensureWidgetVisible(table.find(words, within=tab))
    table.press(words, tab)


def change(table, name, how):
    press(table, f"Change {name}")
    table.item(how)


def add(table, what):
    table.press("Add", table.panes.tabs.current.header)
    table.item(what)


def test_only_what_applies_is_shown(skills):
    table = skills(party())
    titles = {}
    for name in ("Hrolf", "Pip", "Aldous", "Soot"):
        table.say(name)
        titles[name] = set(shown(table))
    usual = {"Nonweapon", "Weapons", "Languages", "Feats and chances"}
    assert titles == {
        "Hrolf": usual,
        "Pip": usual | {"Rogue skills", "Class and race"},
        "Aldous": usual | {"Powers", "Turning undead", "Class and race"},
        "Soot": {"Stated attacks", "Feats and chances"},
    }


def test_proficiencies_from_a_few_letters_and_of_ones_own(skills):
    table = skills(party("Hrolf"))
    table.type("swim\nsurv (desert)\nswim\nfalconry\nherb\n")
    change(table, "Falconry", "Edit")
    table.choose("Checked against", "Wisdom")
    table.fill("Modifier", "-1\n")
    assert shown(table)["Nonweapon"] == [
        "8 of 7 slots",
        "Swimming, 19, Str, 1 further slot",
        "Survival (desert), 9, Int",
        "Falconry (Wis −1), 9",
        "Herbalism, 7, Int −2",
    ]
    change(table, "Swimming", "Take back")
    change(table, "Herbalism", "Remove")
    assert shown(table)["Nonweapon"][0] == "4 of 7 slots"
    press(table, "Falconry")
    table.type("9\n")
    assert table.notice == "Hrolf succeeds at Falconry (Wis −1) (9, needing 9 or less)."


def test_weapons_specialization_and_languages(skills):
    table = skills(party("Hrolf"))
    table.type("shortsword\ndwarf\ndwarf\n")
    assert table.notice == "Hrolf knows Dwarf already."
    change(table, "Long bow", "Specialize")
    change(table, "Dagger", "Remove")
    assert shown(table)["Weapons"] == [
        "5 of 6 slots",
        "Long sword",
        "Long bow, specialized",
        "Short sword",
        "−2 to hit with any other weapon",
    ]
    change(table, "Long bow", "Remove")
    assert table.session.who.specialized == ""
    press(table, "Add to languages")
    table.type("old tahl\n")
    assert table.session.who.languages == ("Dwarf", "Old tahl")
    press(table, "Add to weapons")
    table.row(table.panes.tabs.current.choices, "Club")
    assert table.session.who.weapon_proficiencies[-1] == "Club"
    press(table, "Add to weapons")
    table.key("Escape")
    assert table.panes.tabs.current.columns.isVisible()


def test_points_are_spent_in_place_and_count_in_the_roll_that_follows(skills):
    table = skills(party("Pip"))
    table.fill("Points on Open locks", "30")
    press(table, "Open locks")
    assert "Needs 65 or less on a d100" in table.words()
    assert "+ 30 for points spent" in table.words()
    table.key("Escape")
    assert shown(table)["Rogue skills"][0] == "20 points left"
    table.key("Ctrl+Z")
    assert table.find("Points on Open locks", QSpinBox).value() == 50


def test_points_half_typed_go_to_whom_they_were_typed_for(skills):
    table = skills(party("Pip").add("Sly", cls="thief"))
    table.fill("Points on Climb walls", "15")
    table.session.select(table.campaign.named("Sly").id)
    table.settle()
    assert [table.campaign.named(name).skill_points.get("climb_walls") for name in ("Pip", "Sly")] == [15, None]
    table.fill("Points on Climb walls", "5")
    table.key("F12")
    assert table.campaign.named("Sly").skill_points == {"climb_walls": 5}


def test_turning_and_laying_on_hands(skills):
    table = skills(party("Aldous", "Hrolf").do("damage", "Hrolf", amount=30))
    press(table, "Mummy")
    table.type("6\n")
    assert table.notice == "Aldous fails to turn the undead (d20: 6)."
    press(table, "Lay on hands")
    table.key("F3")
    table.type("hro\n")
    table.key("Return")
    assert table.figures("Hrolf", "hp") == 54
    assert shown(table)["Powers"][1:] == ["Lay on hands, 0 of 1, heals 22"]


def test_a_power_is_added_used_up_edited_and_removed(skills):
    table = skills(party("Pip"))
    add(table, "Innate power")
    table.type("faerie\t\n")
    press(table, "Faerie Fire")
    assert table.notice == "Pip uses Faerie Fire, with 0 uses left today."
    press(table, "Faerie Fire")
    assert "used up until" in table.notice
    change(table, "Faerie Fire", "Edit")
    table.fill("Uses a day", "0\n")
    assert shown(table)["Powers"][1:] == ["Faerie Fire, at will"]
    change(table, "Faerie Fire", "Remove")
    assert "Powers" not in shown(table)


def test_a_named_bonus_always_and_then_only_sometimes(skills):
    table = skills(party("Pip"))
    add(table, "Bonus")
    table.type("Blessing\t\t2")
    assert "Armour class 4 → 2." in table.words()
    table.key("Return")
    assert table.figures("Pip", "ac") == 2
    change(table, "Blessing", "Edit")
    table.choose("To", "All saves")
    table.fill("Only", "against fire\n")
    assert shown(table)["Bonuses"][1:] == ["Blessing, +2, All saves against fire"]
    table.say("save breath fire")
    assert "needing 13, +2 against fire" in table.notice
    change(table, "Blessing", "Remove")
    assert table.session.who.bonuses == ()


def test_a_monsters_attacks(skills):
    table = skills(party("Ilya"))
    table.say("soot")
    add(table, "Stated attack")
    table.type("Beak\tlots\n")
    assert "Damage must be a number or dice of one kind" in table.words()
    table.fill("Damage", "D4 + 1\n")
    assert "already has one called Beak" in table.words()
    table.fill("Name", "Claws\n")
    change(table, "Claws", "Edit")
    table.fill("THAC0", "17\n")
    press(table, "Claws")
    table.type("12\t3\n")
    assert table.notice == "Soot's Claws hits AC 5 (12), for 4 damage (1d4+1)."


@pytest.mark.parametrize("width", [500, 780])
@pytest.mark.parametrize("make", [gifted, lambda: party("Aldous")], ids=["thief", "paladin"])
def test_it_fits_a_narrow_page_in_columns(skills, make, width):
    table = skills(make())
    table.panes.tabs.setFixedWidth(width)
    table.settle()
    tab = table.panes.tabs.current
    assert len({section.x() for section in tab.columns.sections}) > 1
    for row in tab.columns.rows():
        assert row.words.height() >= row.words.heightForWidth(row.words.width()), row.words.accessibleName()
    for check in (check_fit, check_nothing_is_shortened, check_keyboard):
        check(table)
