import pytest
from PySide6.QtWidgets import QLineEdit

from tests.games import Game
from tests.gui.gear.hands import owned, tab
from tests.party import party


@pytest.fixture
def table(start):
    return start(party("Ilya").campaign)


def lines(table):
    return [row[0] for row in table.cells(table.panes.belongings.at_hand.table)]


def test_it_lists_what_is_at_hand(table):
    assert [line.partition(" · AC")[0] for line in lines(table)] == [
        "Wand of Magic Missiles: 23 charges · Magic Missile",
        "Scroll: Knock, Haste",
        "Potion of Healing ×2: Heals 2d4+2",
        "Ring of Protection +1: +1 AC, +1 saves",
        "Soot: raven familiar",
        "5 things: Quarterstaff · Dagger +1 · Spellbook · Backpack · Rope, silk (50 ft.)",
    ]


def test_it_appears_with_the_first_coin_and_takes_over_the_purse(start):
    table = start(Game().add("Ann", player=True).campaign)
    assert not table.panes.belongings.isVisible()
    table.fill("Purse", "+5 sp\n")
    assert table.panes.belongings.at_hand.purse.coins.text() == "5 sp"
    assert (table.panes.belongings.isVisible(), tab(table).purse.isVisible()) == (True, False)


@pytest.mark.parametrize(
    ("typed", "coins", "told"),
    [
        ("-15 gp", "197 gp", ""),
        ("+3 sp", "212 gp, 3 sp", ""),
        ("=200", "200 gp", ""),
        ("+2d1 gp", "214 gp", ""),
        ("-300 gp", "212 gp", "Ilya has 212 gp, and cannot pay"),
        ("15 gp", "212 gp", "Type a sign"),
    ],
)
def test_the_purse_takes_a_change_or_says_why_not(table, typed, coins, told):
    table.fill("Purse", typed + "\n")
    assert table.panes.belongings.at_hand.purse.coins.text() == coins
    assert table.notice.startswith(told)
    assert table.find("Purse", QLineEdit).text() == (typed if told else "")


def test_a_double_click_opens_a_thing(table):
    table.row(table.panes.belongings.at_hand.table, "Wand", twice=True)
    table.fill("Charges", "-1\n")
    assert owned(table, "Wand of Magic Missiles").charges == 22


def test_a_click_goes_to_a_companion_and_back(table):
    table.row(table.panes.belongings.at_hand.table, "Soot")
    assert table.session.who.name == "Soot"
    table.row(table.panes.belongings.at_hand.table, "Ilya")
    assert table.session.who.name == "Ilya"


def test_a_mount_comes_from_the_bestiary_and_is_let_go(table):
    table.menu("Character", "Add a familiar")
    table.choose("As a", "Mount")
    table.fill("Name", "Bess\n")
    assert lines(table)[-2].startswith("Bess: riding horse mount")
    table.menu("Character", "Add a familiar")
    table.press("End the bond with Bess")
    assert table.campaign.named("Bess").belongs_to is None
    table.press("Remove them")
    assert table.campaign.named("Bess") is None


def test_someone_in_the_campaign_becomes_a_henchman_and_leaves(start):
    table = start(party("Hrolf").add("Wat").campaign)
    table.window.resize(1920, 1040)
    table.settle()
    table.press("Add belongings")
    table.item("Familiar, mount")
    table.choose("As a", "Henchman")
    table.choose("Who", "Wat")
    table.key("Return")
    assert (table.figures("Wat", "belongs_to"), table.campaign.named("Wat").bond) == ("Hrolf", "henchman")
    table.panes.belongings.at_hand.table.setFocus()
    table.key("End", "Up")
    table.context_menu(table.panes.belongings.at_hand.table)
    table.item("End the bond")
    assert table.figures("Wat", "belongs_to") is None


def test_a_double_click_on_a_companion_does_not_bounce_back(start):
    table = start(Game().add("Ann", player=True).do("add_monster", monster="Cat", belongs_to="Ann").campaign)
    table.row(table.panes.belongings.at_hand.table, "Cat", twice=True)
    assert table.session.who.name == "Cat"
