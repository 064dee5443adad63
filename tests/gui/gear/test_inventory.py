import pytest
from PySide6.QtWidgets import QApplication

from tests.driver import all_that_shows
from tests.games import Game
from tests.gui.gear.hands import cell, click_cell, highlight, owned, tab
from tests.party import party
from tests.screens.gear import OLD_TEXT


@pytest.fixture
def table(start):
    table = start(party("Ilya", "Hrolf").campaign)
    table.window.resize(1920, 1040)
    table.key("Ctrl+2")
    return table


def test_things_are_added_in_a_few_letters(table):
    table.type("6 darts\nshort sword +1\na lucky stone\n")
    assert owned(table, "Dart").quantity == 6
    assert table.figures("Ilya", "attacks")["Short sword +1"]["damage"] == "1d6+1"
    assert (owned(table, "A lucky stone").base, tab(table).table.current.name) == ("", "A lucky stone")


def test_a_loose_match_is_taken_only_when_picked(table):
    table.type("wine\n3 grapp")
    table.key("Down", "Return")
    assert (owned(table, "Wine").base, owned(table, "Wineskin")) == ("", None)
    assert owned(table, "Grappling hook").quantity == 3


def test_a_line_of_things_and_money_is_shown_and_undone_as_one(table):
    before = table.campaign.named("Ilya")
    table.type("club, 3 torches, 8 gp")
    assert [row[0] for row in table.cells(tab(table).adding.matches)] == ["Club", "Torch ×3", "8 gp"]
    table.type("\n")
    assert table.figures("Ilya", "money")["gp"] == 220
    table.key("Ctrl+Z")
    assert table.campaign.named("Ilya") == before
    table.type("-12 gp\n")
    assert table.figures("Ilya", "money")["gp"] == 200


def test_a_pasted_list_is_previewed_first(table):
    QApplication.clipboard().setText("Weapons:\n- sling\n- 12 bullets\nTorch\t3")
    table.key("Ctrl+V")
    assert [row[1] for row in table.cells(table.front.gear.preview)] == [
        "No item",
        "Sling",
        "Sling bullet ×12",
        "Torch ×3",
    ]
    table.press("Equip weapons")
    table.key("Ctrl+Return")
    assert (owned(table, "Sling").place, owned(table, "Torch").quantity) == ("carried", 3)


def test_the_menu_takes_a_list_and_refuses_too_long_a_one(table):
    table.key("Ctrl+Shift+A")
    QApplication.clipboard().setText("club\n" * 600)
    table.key("Ctrl+V")
    assert "500 things at most" in table.words()
    table.key("Ctrl+A")
    table.type("chain mail and shield")
    table.press("Add")
    assert table.figures("Ilya", "ac") == 2


def test_a_click_or_space_equips(table):
    click_cell(table, "Ring of Protection +1", tick=True)
    assert table.figures("Ilya", "ac") == 9
    table.key("Right", "Space")
    assert table.figures("Ilya", "ac") == 8


def test_what_is_stored_is_no_load(table):
    click_cell(table, "Rope, silk (50 ft.)", "Where")
    table.item("Stored")
    assert owned(table, "Rope, silk (50 ft.)").place == "stored"
    assert "16.2 lb, unencumbered" in table.words()


@pytest.mark.parametrize(("typed", "left"), [("7", 7), ("-3", 20), ("+1d1", 24), ("x", 23), ("-30", 23), ("", None)])
def test_charges_are_edited_in_place(table, typed, left):
    click_cell(table, "Wand of Magic Missiles", "Charges", twice=True)
    table.key("Backspace")
    table.type(typed + "\n")
    assert owned(table, "Wand of Magic Missiles").charges == left
    assert ("whole number" in table.notice) == (left == 23)


def test_a_stack_is_counted_down_by_keys_until_it_is_gone(table):
    click_cell(table, "Potion of Healing", "Qty")
    table.type("5\n-1\n")
    assert cell(table, "Potion of Healing", "Qty").data() == "4"
    table.type("0\n")
    assert owned(table, "Potion of Healing") is None


def test_a_renamed_thing_keeps_its_gem_and_takes_its_new_plus(table):
    click_cell(table, "Ring of Protection +1", twice=True)
    table.type("Mother's ring +2\n")
    assert (table.campaign.named("Ilya").gems[0].set_in, table.figures("Ilya", "ac")) == ("Mother's ring +2", 7)
    click_cell(table, "Scroll", twice=True)
    table.type("backpack\n")
    assert "already has something called" in table.notice


def test_an_edit_is_kept_when_the_tab_is_left(table):
    click_cell(table, "Backpack", twice=True)
    table.type("Satchel")
    table.key("Ctrl+1")
    assert owned(table, "Satchel")


def test_delete_removes_and_offers_undo(table):
    click_cell(table, "Backpack")
    table.key("Delete")
    assert owned(table, "Backpack") is None
    table.press("Undo", table.window.notice)
    assert owned(table, "Backpack")


def test_part_of_a_stack_and_money_are_handed_over(table):
    highlight(table, "Potion of Healing")
    table.press("Hand over…")
    table.type("\t1\n")
    assert [owned(table, "Potion of Healing", who).quantity for who in ("Ilya", "Hrolf")] == [1, 1]
    table.press("More to add")
    table.item("Hand over money")
    table.type("300")
    assert "cannot pay 300 gp" in table.words()
    table.key("Backspace", "Return")
    assert [table.figures(who, "money")["gp"] for who in ("Ilya", "Hrolf")] == [182, 1170]


def test_a_spell_is_learned_from_a_scroll_and_the_days_are_offered(table):
    highlight(table, "Scroll")
    table.press("Learn…")
    table.choose("Spell", "Haste")
    table.fill("Chance to learn", 10)
    table.key("Return")
    assert "wizard:haste" in table.campaign.named("Ilya").book
    assert (cell(table, "Scroll", "What it does").data(), "3 days" in table.notice) == ("Knock", True)
    before = table.campaign.minute
    table.press("Let the time pass")
    assert table.campaign.minute - before == 3 * 24 * 60


def test_old_equipment_text_is_shown_edited_and_turned_into_items(start):
    table = start(Game().add("Tom", player=True, equipment=OLD_TEXT).campaign)
    assert tab(table).old_text.toPlainText() == OLD_TEXT
    table.click(tab(table).old_text)
    table.key("Ctrl+End")
    table.type("\nsling")
    table.press("Turn into items")
    assert table.campaign.named("Tom").equipment == OLD_TEXT + "\nsling"
    table.key("Return")
    assert (table.campaign.named("Tom").equipment, len(table.campaign.named("Tom").items)) == ("", 8)
    assert not tab(table).old_text.isVisible()
    table.key("Ctrl+Z")
    assert tab(table).old_text.toPlainText() == OLD_TEXT + "\nsling"


def test_players_see_and_spoil_nothing_of_an_unidentified_thing(start):
    game = party("Ilya", "Hrolf").do("add_item", "Ilya", name="Wand of Frost", charges=41, identified=False)
    table = start(game.campaign)
    highlight(table, "Wand")
    assert "Wand of Frost" in all_that_shows(table.window)
    table.key("F12")
    assert "Frost" not in all_that_shows(table.window)
    click_cell(table, "Wand", twice=True)
    table.type("Cold stick\n\n")
    assert (table.front.base.currentText(), table.front.charges.text(), table.front.powers.parts()) == ("", "", ())
    table.fill("Name", "Icy stick")
    table.key("Return")
    assert owned(table, "Wand of Frost") == game["Ilya"].items[-1].but(name="Icy stick")
    table.key("F12")
    table.press("Identify")
    assert owned(table, "Wand of Frost").identified
