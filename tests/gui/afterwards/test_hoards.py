"""A hoard that is prepared, and treasure that is added on the spot, through the window."""

import re

from tests.driver import all_that_shows
from tests.games import Game
from tests.screens.afterwards import crypt, crypt_won, skirmish
from tryllmagic.gui.afterwards.page import Afterwards


def item(table, who, name):
    return next(each for each in table.campaign.named(who).items if each.name == name)


def test_it_is_typed_beside_how_it_is_understood_and_is_hidden_with_the_secrets(start):
    table = start(crypt().campaign)
    table.say("the crypt")
    table.press("Hoard")
    table.fill("Treasure", "2,400 sp, 3 opals worth 50 gp, dagger +1")
    assert [row[:2] for row in table.cells(table.front.preview)] == [
        ["2,400 sp", ""],
        ["Opal ×3", "50 gp each"],
        ["Dagger +1", "no price"],
    ]
    table.key("Ctrl+Return")
    assert "Hoard: 2,400 sp, 3 opals" in all_that_shows(table.window)
    table.key("F12")
    assert "opals" not in all_that_shows(table.window)
    table.key("F12", "Ctrl+Z")
    assert table.campaign.prepared == crypt().campaign.prepared


def test_it_is_among_the_spoils_and_magic_takes_the_dms_price(start):
    table = start(crypt_won().campaign)
    table.key("Ctrl+Shift+E")
    before, page = table.campaign, table.front
    assert table.cells(page.things)[0] == ["Silver pieces", "2,400", "", "hoard", "Split evenly"]
    table.row(page.things, "Long sword +1")
    assert ["Long sword +1", "1", "no price", "hoard", "Left behind"] in table.cells(page.things)
    table.type("=a lot\n")  # stays to be put right
    table.key("Ctrl+A")
    table.type("2,000\np")
    assert ["Long sword +1", "1", "2,000 gp", "hoard", "Pip"] in table.cells(page.things)
    table.type("=2500")
    table.press("Done")
    assert item(table, "Pip", "Long sword +1").value == 2500
    assert table.campaign.named("Pip").money["sp"] - before.named("Pip").money.get("sp", 0) == 603
    table.key("Ctrl+Z")
    assert table.campaign is before


def test_treasure_is_added_where_the_foes_had_none_and_outlasts_later(start):
    table = start(skirmish().campaign)
    table.key("Ctrl+Shift+E", "Alt+T")
    table.type("300 gp, 2 pearls worth 100 gp")
    assert "adds 300 gp and Pearl ×2 (100 gp each)." in table.front.finding.advice.text()
    table.key("Return", "Escape")
    table.say("spoils")
    table.key("Down")
    table.type("b\n")
    assert (table.campaign.named("Ann").money, item(table, "Bo", "Pearl").quantity) == ({"gp": 150}, 2)


def test_done_lists_what_is_still_being_typed_and_later_coins_are_split_too(start):
    table = start(skirmish().do("end_encounter").do("afterwards").campaign)
    table.say("spoils")
    table.press("Add treasure")
    table.type("10 gp")
    table.press("Done")
    assert isinstance(table.front, Afterwards)
    table.press("Done")
    assert table.campaign.named("Bo").money == {"gp": 5}


def test_a_hoard_is_offered_though_nobody_fell(start):
    game = Game().add("Ann", player=True).do("prepare_encounter", name="Vault", hoard="9 gp")
    table = start(game.do("encounter", prepared="Vault").campaign)
    table.key("Ctrl+Shift+E")
    table.press("Experience and spoils")
    table.key("Return")
    assert table.campaign.named("Ann").money == {"gp": 9}


def test_the_item_form_drops_the_plain_price_with_a_plus_and_keeps_one_that_is_typed(start):
    table = start(Game().add("Ann", player=True).do("add_gear", "Ann", text="long sword").campaign)
    table.press("Edit…")
    form = table.front
    for plus, value in ((1, ""), (0, "15")):
        table.fill("Plus", f"{plus}\t")
        assert form.value.text() == value
    table.fill("Value", 2000)
    table.fill("Plus", "1\n")
    assert item(table, "Ann", "Long sword +1").value == 2000


def test_a_treasure_type_is_rolled_into_words_that_can_be_changed(start):
    table = start(crypt().campaign)
    table.say("the crypt")
    table.press("Hoard")
    table.fill("Treasure", "treasure type Y, dagger")
    assert table.cells(table.front.preview)[0][0] == "Treasure type Y"
    table.press("Roll it now")
    table.key("Ctrl+Return")
    assert re.fullmatch(r"\d+00 gp, dagger", table.campaign.prepared[0].hoard)
