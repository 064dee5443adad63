"""What a typed sale means, and what it does."""

import pytest

from tests.games import Game, played_once
from tests.party import party
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.in_brief import price_each
from tryllmagic.rules.items.selling import read_sale


@played_once
def stocked():
    things = "studded leather, 5 torches, dagger, dagger +1, two-handed sword, long sword, hooded lantern"
    things += ", 3 potions of healing"
    return Game().add("Ann").do("add_gear", "Ann", text=things).do("add_item", "Ann", name="Toy for 2")


def read(text):
    game = stocked()
    return read_sale(game.campaign, game["Ann"], text)


@pytest.mark.parametrize(
    ("text", "name", "quantity", "money"),
    [
        ("sell studded leather", "Studded leather", 1, {"gp": 20}),
        ("Sold my stud", "Studded leather", 1, {"gp": 20}),
        ("sell torch", "Torch", 1, {"cp": 1}),
        ("sell torches", "Torch", 5, {"cp": 5}),
        ("sell 1 torches", "Torch", 1, {"cp": 1}),
        ("sell all the torch", "Torch", 5, {"cp": 5}),
        ("sell two torches for 1 sp each", "Torch", 2, {"sp": 2}),
        ("sell 2 torches for 3 pp", "Torch", 2, {"pp": 3}),
        ("sell dagger", "Dagger", 1, {"gp": 2}),
        ("sell +1 dagger", "Dagger +1", 1, {}),
        ("sell +1 dagger for 500", "Dagger +1", 1, {"gp": 500}),
        ("sell two handed sword", "Two-handed sword", 1, {"gp": 50}),
        ("sell lantern, hooded for 0 gp", "Lantern, hooded", 1, {"gp": 0}),
        ("sell potions of healing", "Potion of Healing", 3, {}),
        ("sell toy for 2", "Toy for 2", 1, {}),
    ],
)
def test_what_is_meant(text, name, quantity, money):
    sale = read(text)
    assert (sale.sure, sale.offers[0].item.name, *sale.offers[0][1:]) == (True, name, quantity, money)


@pytest.mark.parametrize("text", ["sell", "sell sword", "sell antern"])
def test_a_guess_is_only_offered(text):
    assert not read(text).sure


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("sell mule", "nothing called “mule”"),
        ("sell dagger +3", "nothing called"),
        ("sell 5 gp", "nothing called"),
        ("sell dagger, torch", "one kind of thing"),
        ("buy rope and sell dagger", "one kind of thing"),
        ("sell dagger for lots", "End with a price"),
        ("sell 5 torches for 1,000,000,000 gp each", "A purse holds"),
    ],
)
def test_what_cannot_be_sold(text, why):
    with pytest.raises(Refusal, match=why):
        read(text)


def test_other_words_are_no_sale():
    assert read("seller's licence") is None


def test_a_sale_is_one_line_and_keeps_the_gem():
    game = party("Ilya").refused("has no price", "sell_item", "Ilya", item="Ring of Protection +1")
    game.refused("has only", "sell_item", "Ilya", item="Backpack", quantity=2)
    game.do("sell_item", "Ilya", item="Ring of Protection +1", money={"gp": 900})
    assert game.journal.endswith("sells Ring of Protection +1 for 900 gp, keeps Black pearl from it, and has 1,112 gp.")
    assert game.do("sell_item", "Ilya", item="backpack")["Ilya"].money == {"gp": 1114}


def test_half_a_copper_is_not_rounded_away():
    arrows = Game().add("Ann").do("add_gear", "Ann", text="24 flight arrows")["Ann"].items[0]
    assert price_each(arrows) == "2.5 cp each"
