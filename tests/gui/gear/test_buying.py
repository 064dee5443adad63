"""Shopping without the book's price lists, or a sum on paper."""

import pytest

from tests.games import Game
from tests.gui.gear.hands import cell, highlight, owned, tab
from tests.party import party
from tryllmagic.rules.items.coins import in_copper
from tryllmagic.rules.script import parse


@pytest.fixture
def table(start):
    table = start(party("Ilya").campaign)
    table.key("Ctrl+2")
    return table


def spent(table):
    return 21_200 - in_copper(table.campaign.named("Ilya").money)


@pytest.mark.parametrize(
    ("typed", "name", "copper"),
    [
        ("buy hooded lantern", "Lantern, hooded", 700),
        ("Buy 3 torches, a club", "Torch", 3),
        ("buy mule for 6 gp 5 sp", "Mule", 650),
        ("buy present for Soot", "Present for Soot", 0),
        ("hooded lantern", "Lantern, hooded", 0),
    ],
)
def test_buy_pays_and_one_undo_takes_it_all_back(table, typed, name, copper):
    before = table.campaign
    table.type(typed + "\n")
    assert (owned(table, name).name, spent(table)) == (name, copper)
    table.session.document.undo()
    assert table.campaign.characters == before.characters


def test_what_the_purse_cannot_cover_is_not_added(table):
    before = table.campaign
    table.type("buy full plate\n")
    assert (table.campaign, "cannot pay" in table.notice) == (before, True)


def test_buy_alone_lists_prices_and_takes_nothing_unasked(table):
    table.type("buy\n")
    assert ["Chain mail", "75 gp"] in [row[:2] for row in table.cells(tab(table).adding.matches)]
    assert spent(table) == 0


def test_the_price_list_fills_a_basket(table):
    table.press("More to add")
    table.item("Buy from the price list")
    table.type("torch\n\nbullseye\n")
    table.row(table.front.gear.price_list.table, "Lantern, bullseye")
    assert table.front.gear.text == "Torch ×2\nLantern, bullseye ×2\n"
    table.press("Buy")
    assert (owned(table, "Torch").quantity, spent(table)) == (2, 2402)


def test_a_new_character_sees_each_price_and_shops_from_the_list(start):
    table = start(Game().campaign)
    table.key("Ctrl+N")
    table.type("Tam")
    table.key("Alt+G")
    table.fill("Money", "20")
    table.press("Pay for these")
    table.press("Price list")
    table.type("backpack\n")
    table.press("My list")
    assert table.cells(table.front.gear.things.preview)[0][:2] == ["Backpack", "2 gp"]
    table.key("Ctrl+Return")
    assert table.campaign.named("Tam").money == {"gp": 18}


def test_a_sale_shows_its_price_first_and_is_one_undo(table):
    before = table.campaign
    table.type("sell backpack")
    assert table.cells(tab(table).adding.matches) == [["Sell Backpack", "2 gp", "carried"]]
    assert "Enter sells for 2 gp" in table.words()
    table.key("Return")
    assert (owned(table, "Backpack"), spent(table), tab(table).adding.field.text()) == (None, -200, "")
    table.key("Ctrl+Z")
    assert table.campaign.characters == before.characters


@pytest.mark.parametrize("typed", ["sell", "sell mule", "sell potion", "sell 9 backpacks", "sell s", "sell dagger for"])
def test_a_sale_that_is_unclear_changes_nothing_and_makes_no_item(table, typed):
    before = table.campaign
    table.type(f"{typed}\n")
    assert (table.campaign, tab(table).adding.field.text()) == (before, typed)


def test_an_enchanted_thing_is_sold_only_for_a_price_that_is_typed(table):
    table.type("sell dagger\n")
    assert table.cells(tab(table).adding.matches)[0][1:] == ["no price", "magic has no list price · equipped"]
    table.type(" for 400 gp\n")
    assert (owned(table, "Dagger +1"), spent(table)) == (None, -40_000)


def test_a_sale_is_picked_from_all_that_is_owned(table):
    table.type("sell")
    table.row(tab(table).adding.matches, "Sell Backpack")
    table.key("Return")
    assert (owned(table, "Backpack"), spent(table)) == (None, -200)


def test_a_sale_from_the_items_menu(table):
    highlight(table, "Potion of Healing")
    table.context_menu(tab(table).table)
    table.item("Sell…")
    table.type("1\n")
    assert "Type a price" in table.words()
    table.type("\t150")
    assert "It brings 150 gp.\nThen: 362 gp" in table.words()
    table.key("Return")
    assert (owned(table, "Potion of Healing").quantity, spent(table)) == (1, -15_000)


@pytest.mark.parametrize(
    ("typed", "name", "figure"),
    [
        ("torch", "Torch", "15 ft light, 30 min"),
        ("candle", "Candle", "5 ft light"),
        ("lantern", "Lantern, hooded", "30 ft light, 6 hours"),
        ("bullseye lantern", "Lantern, bullseye", "60 ft beam"),
        ("oil", "Oil, lamp (flask)", "6 hours"),
        ("greek fire oil", "Oil, Greek fire (flask)", "2d6, then 1d6"),
        ("holy water", "Holy water", "1d6+1"),
    ],
)
def test_lights_and_flasks_tell_their_figures_before_and_after(table, typed, name, figure):
    table.type(typed)
    assert figure in table.cells(tab(table).adding.matches)[0][2]
    table.key("Return")
    assert figure in cell(table, name, "What it does").data()
    assert not owned(table, name).notes  # or it would not stack with those of an older file


def test_a_note_on_a_torch_stands_beside_its_figures(start):
    table = start(party("Ilya").do("add_item", "Ilya", name="Torch", notes="Damp").campaign)
    table.key("Ctrl+2")
    assert cell(table, "Torch", "What it does").data() == "15 ft light, 30 min · Damp"


def test_what_suits_the_buyer_follows_a_change_of_class(start):
    table = start(Game().add("Mira", magic="none", **{"class": "mage"}).campaign)
    table.key("Ctrl+2")
    table.type("battle axe")
    assert "not for a mage" in table.cells(tab(table).adding.matches)[0][2]
    table.session.do(parse({"do": "set", "who": "Mira", "class": "fighter"}))
    assert "not for" not in table.cells(tab(table).adding.matches)[0][2]
