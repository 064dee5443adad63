"""What travels with a character."""

from tests.games import Game
from tryllmagic.rules.exchange.copies import arrivals, export
from tryllmagic.rules.exchange.importing import ImportCharacters
from tryllmagic.rules.views.secrets import players_view, public_lines
from tryllmagic.storage.format import decode, encode


def handed_out(game, name="Ann"):
    return Game(decode(encode(export(game.campaign, game[name], "the player's"))), seed=2)


def test_a_familiar_travels_with_its_owner_and_comes_back():
    dm = Game().add("Ann", "lesser", player=True).add("Guard").add("Soot", cls="cat", belongs_to="Ann", bond="familiar")
    player = handed_out(dm)
    assert [who.name for who in player.campaign.characters] == ["Ann", "Soot"]
    player.do("damage", "Soot", amount=1)
    assert [each.standing for each in arrivals(dm.campaign, player.campaign)] == ["same", "newer"]
    assert dm.play(ImportCharacters(source=player.campaign)).figures("Soot", "hp", "belongs_to") == (19, "Ann")


def test_an_unidentified_thing_keeps_its_secret_there_and_back():
    dm = Game().add("Ann", player=True).add("Guard")
    dm.do("add_item", "Ann", name="Long sword +3", identified=False, notes="Bites its bearer.")
    player = handed_out(dm)
    seen = [players_view(dm.campaign).campaign, [*public_lines(dm.campaign, dm.campaign.journal)], player.campaign]
    assert not any(secret in repr(each) for each in seen for secret in ("+3", "plus=3", "Bites"))
    player.do("edit_item", "Ann", item="Long sword", equipped=True)
    dm.play(ImportCharacters(source=player.campaign))
    assert dm.figures("Ann", "items")["Long sword +3"].items() >= {"plus": 3, "equipped": True}.items()
