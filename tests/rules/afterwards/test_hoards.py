"""A lair's treasure, from the module's words to the party's purses."""

import pytest

from tests.games import Game
from tests.screens.afterwards import CRYPT, crypt, crypt_won, skirmish
from tryllmagic.rules.afterwards.spoils import all_spoils
from tryllmagic.rules.items.buying import price
from tryllmagic.rules.items.gear_lists import read_gear
from tryllmagic.rules.items.hoard_text import read_hoard
from tryllmagic.rules.items.in_brief import price_told
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.views.players_view import players_view
from tryllmagic.rules.views.secrets import public_lines
from tryllmagic.storage.format import decode, encode

GEMS, POTION = ("Gem", 3, 50), ("Potion of Healing", 1, None)


def lying(game):
    return [(lot.name, lot.quantity) for lot in all_spoils(game.campaign, [])]


def item(game, who, name):
    return next(each for each in game[who].items if each.name == name)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("2,400 sp, 3 gems worth 50 gp, potion of healing", [{"sp": 2400}, GEMS, POTION]),
        ("3 gems (50 gp each); 3 gems (50 gp); three 50-gp gems; 3 gems, each worth 50 gold pieces", [GEMS] * 4),
        ("3 gems worth 150 gp in all and 3 gems worth a total of 150 gp", [GEMS] * 2),
        (
            "The chest is trapped. It holds 1,200 cp and 45 gp. Under it is a potion of healing.",
            [{"cp": 1200}, {"gp": 45}, POTION],
        ),
        ("Inside the urn, there are 300\ngp and a ruby valued at 500 gp", [{"gp": 300}, ("Ruby", 1, 500)]),
        ("The necklace is worth 300 gp. The box contains potion of healing", [("Necklace", 1, 300), POTION]),
        ("a jade urn that holds 20 pp", [("Jade urn", 1, None), {"pp": 20}]),
        ("a crown that has 3 rubies", [("Crown that has 3 rubies", 1, None)]),
        ("2 topazes, 4 rubies, flint and steel", [("Topaz", 2, None), ("Ruby", 4, None), ("Flint and steel", 1, None)]),
        ("3 urn s", [("Urn", 3, None)]),
        ("long sword +1 worth 2,000 gp", [("Long sword +1", 1, 2000)]),
        ("2d6 x 100 gp, 1d4+1 pearls, 1d2-5 gems", [{"gp": 700}, ("Pearl", 4, None)]),
        ("Treasure:\npp 3\ngp 212", [{"pp": 3}, {"gp": 212}]),
    ],
)
def test_a_modules_words_are_understood(text, read):
    assert [line.coins or (line.name, line.quantity, line.value) for line in read_hoard(Campaign(), text)] == read


def test_it_goes_through_the_fight_and_a_save_to_those_who_take_it():
    game = Game(decode(encode(Game(decode(encode(crypt_won().campaign))).do("end_encounter").campaign)))
    had = game["Pip"].money.get("sp", 0)
    give = [{"thing": f"sp of {CRYPT}"}, {"thing": "Gem", "to": "Pip", "quantity": 2}]
    game.do("afterwards", give=[*give, {"thing": "Long sword +1", "to": "Pip"}], unidentified=True)
    assert (game["Pip"].money["sp"] - had, game["Orc"].money) == (600, {"sp": 12})
    assert (item(game, "Pip", "Gem").quantity, item(game, "Pip", "Long sword").true_name) == (2, "Long sword +1")
    assert lying(game) == [("Potion of Healing", 1), ("Jade idol", 1), ("Gem", 1)]
    game.refused("1 is left", "afterwards", give=[{"thing": "Gem", "to": "Pip", "quantity": 2}])
    assert item(game.do("afterwards", give=[{"thing": "Gem", "to": "Pip"}]), "Pip", "Gem").quantity == 3


def test_players_learn_only_what_they_take():
    over = crypt_won().do("end_encounter").do("add_treasure", text="a jade mask")
    settled = over.branch().do("afterwards", give=[{"thing": "Gem", "to": "Pip"}], prices={"Jade idol": 977})
    for game in (crypt(), crypt_won(), over, settled):
        seen = repr([players_view(game.campaign), *public_lines(game.campaign, game.campaign.journal)]).lower()
        assert [word for word in ("jade", "2,400", "2400", "the crypt", "977") if word in seen] == []
    assert "Pip takes Gem ×3." in [line["text"] for line in public_lines(settled.campaign, settled.campaign.journal)]


def test_dice_and_charges_are_rolled_once_though_foes_come_in_later():
    game = crypt().do("prepare_encounter", name=CRYPT, hoard="2d6 x 100 gp, wand of fear")
    game.do("encounter", ["Pip", "Orc"], prepared=CRYPT, rolls=[4, 5]).do("encounter", prepared=CRYPT)
    (hoard,) = game.campaign.encounter.hoards
    assert (hoard.money, hoard.items[0].charges > 0) == ({"gp": 900}, True)


def test_one_that_was_put_off_waits_and_one_that_was_left_goes_with_a_word_in_the_journal():
    game = crypt_won().do("end_encounter").do("encounter", ["Pip", "Orc"]).do("end_encounter")
    assert len(lying(game)) == 5
    game.do("afterwards").do("afterwards").do("add_treasure", text="5 pp")
    assert game.journal.count("Left in the hoard “The crypt”: 2,400 sp, Gem ×3") == 1
    assert lying(game.do("encounter", ["Pip", "Orc"]).do("end_encounter")) == [("pp", 5)]


def test_a_hoard_needs_no_foes():
    game = Game().add("Ann", player=True).do("prepare_encounter", name="Vault", hoard="9 gp")
    game.do("encounter", prepared="Vault").do("end_encounter").do("afterwards", give=[{"thing": "gp"}])
    assert (game["Ann"].money, game.campaign.aftermath.hoards) == ({"gp": 9}, ())


def test_what_is_no_treasure_is_refused():
    skirmish().refused("No fight has ended", "add_treasure", text="5 gp")
    skirmish().do("end_encounter").refused("List some treasure", "add_treasure", text=" , ")
    crypt().refused("500 things at most", "prepare_encounter", name=CRYPT, hoard="rope\n" * 501)
    crypt_won().do("end_encounter").refused("No price can be put", "afterwards", prices={"sp": 3})


def test_magic_has_no_price_until_one_is_typed():
    game = skirmish().do("add_gear", "Orc", text="dagger +1, spear, magic dagger, body shield, potion of healing")
    assert [price_told(each) for each in game["Orc"].items] == ["no price", "8 sp", "no price", "10 gp", "no price"]
    assert price(read_gear(game.campaign, "dagger +1, dagger")) == 200
    game.refused("has no price", "sell_item", "Orc", item="Dagger +1").do("end_encounter")
    game.do("afterwards", prices={"Dagger +1": 400}, give=[{"thing": "Dagger +1", "to": "Ann"}])
    assert game.do("sell_item", "Ann", item="Dagger +1")["Ann"].money == {"gp": 400}
