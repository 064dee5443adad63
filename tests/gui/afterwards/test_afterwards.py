"""The page after a fight, and downtime, through the window."""

from tests.driver import all_that_shows
from tests.games import sample
from tests.screens.afterwards import battered, downtime, skirmish, won
from tryllmagic.gui.afterwards.page import Afterwards
from tryllmagic.rules.character.wounds.hit_points import Damage


def owned(table, name):
    return {item.name: item.quantity for item in table.campaign.named(name).items}


def test_a_lair_is_settled_by_keyboard_in_one_undo_step(start):
    table = start(won().campaign)
    table.key("Ctrl+Shift+E")
    before, page = table.campaign, table.front
    table.key("Down", "Down", "Down", "Shift+Down")  # the gem and the spellbook
    table.type("i")
    table.key("End", "Up")
    table.type("4\nh")
    assert [(row[0], row[1], row[-1]) for row in table.cells(page.things) if row[0] == "Spear"] == [
        ("Spear", "4", "Hrolf"),
        ("Spear", "2", "Left behind"),
    ]
    table.key("Shift+Tab", "Shift+Tab")
    table.type("3000")
    table.key("Shift+Tab", "End", "Up", "Up")  # the two sleeping guards
    table.type(" ")
    assert (page.award.value(), page.each.text()) == (3030, "757 each, for 4")
    assert table.cells(page.party)[3] == ["Pip", "757", "enough for level 6"]
    table.key("Return")
    assert table.notice == "Pip may rise in level."
    assert (owned(table, "Hrolf")["Spear"], table.campaign.named("Ilya").gems[-1].name) == (4, "Blue sapphire")
    assert "Spellbook 2" in owned(table, "Ilya")
    assert table.campaign.named("Pip").money == {"gp": 97, "pp": 11, "sp": 10}
    assert [table.campaign.named(name).away for name in ("Guard 8", "Troll", "Vampire")] == [True, False, False]
    table.key("Ctrl+Z")
    assert table.campaign is before


def test_it_can_be_put_off_and_opened_again_and_awards_once(start):
    table = start(skirmish().campaign)
    had = table.campaign.named("Ann").xp
    table.key("Ctrl+R", "Return")
    assert isinstance(table.front, Afterwards)
    table.key("Escape")
    assert table.campaign.named("Ann").xp == had
    for shown in ("15", "awarded"):
        table.menu("Time", "Experience and spoils")
        assert table.cells(table.front.foes)[0][2] == shown
        table.key("Return")
        assert table.campaign.named("Ann").xp == had + 7


def test_with_only_fallen_no_page_opens(start):
    game = skirmish().do("heal", "Orc", amount=5, overrule=True)
    table = start(game.campaign)
    table.key("Ctrl+Shift+E")
    assert (table.front, table.notice) == (table.window, "")
    table.key("Ctrl+Z")
    table.say("orc 2 asleep")
    table.key("Ctrl+Shift+E")
    assert table.front is table.window
    table.press("Experience and spoils")
    assert isinstance(table.front, Afterwards)


def test_it_waits_behind_the_curtain_with_its_choices(start):
    table = start(won().campaign)
    table.key("F12", "Ctrl+Shift+E")
    assert table.front is table.window
    table.key("F12")
    table.say("spoils")
    page = table.front
    table.key("Ctrl+A")
    table.type("p")
    table.key("F12")
    assert (table.front, "Vashk" in all_that_shows(table.window)) == (table.window, False)
    table.session.do(Damage(who="Vampire", amount=999))
    table.key("F12")
    assert "Vampire" in [who.name for who in page.foes.beaten()]
    assert {row[-1] for row in table.cells(page.things)} == {"Pip"}


def test_a_group_opens_and_a_removal_says_what_goes_with_it(start):
    table = start(won().campaign)
    table.key("Ctrl+Shift+E")
    page = table.front
    table.row(page.foes, "Guard ×6", 1)
    table.key("Right")
    table.type("r")
    assert page.loss.text() == "Removing Guard also removes Chain mail and Spear."
    table.key("Return")
    assert (table.campaign.named("Guard"), table.campaign.named("Guard 2").away) == (None, True)


def test_downtime_shows_who_is_whole_by_when_and_is_one_step(start):
    table = start(battered().campaign)
    before = table.campaign
    downtime(table)
    assert table.cells(table.front.table)[2][1::2] == ["In bed all day", "4 → 55 of 62, whole in about 3 days"]
    table.fill("How many", 9)
    table.key("Return")
    assert all(who.hp == who.max_hp for who in table.campaign.characters)
    table.key("Ctrl+Z")
    assert table.campaign is before


def test_it_says_who_goes_without_the_prime_requisite_bonus(start):
    game = skirmish().do("set", "Ann", str=17).do("set_rule", setting="prime_requisite_bonus", value=False)
    table = start(game.campaign)
    table.key("Ctrl+Shift+E")
    assert "No 10% bonus for Ann" in table.words()
    table.row(table.front.party, "Ann")
    assert "10%" not in table.words()


def test_it_says_whose_share_is_cut(start):
    game = sample().do("encounter", ["Ilya", "Aldric", "Gate guard"]).do("damage", "Gate guard", amount=99)
    table = start(game.do("set", "Ilya", player=True).campaign)
    table.key("Ctrl+Shift+E")
    assert "Cut to 90% on the Greater path: Ilya." in table.words()
