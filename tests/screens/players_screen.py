"""Campaigns for the players' screen, which is a window of its own and is rendered apart."""

from tests.games import played_once
from tests.party import party
from tests.screens.afterwards import lair


@played_once
def in_the_thick():
    """The third round of a fight of 23, in which the vampire is still hidden."""
    game = lair().do("name_campaign", name="The Road to Tahl").do("set", "Vampire", visibility="hidden")
    game.do("next_round").do("next_round").do("cast", "Aelith", spell="Bless", targets=["Hrolf", "Pip"], minutes=6)
    for name, amount in (("Guard 2", 9), ("Guard 3", 2), ("Guard 5", 5), ("Orc", 9), ("Orc 2", 9), ("Troll", 20)):
        game.do("damage", name, amount=amount)
    game.do("add_effect", "Mother Oss", condition="held").do(
        "cast", "Vashk", spell="Web", targets=["Pip"], saves={"Pip": 1}
    )
    game.do("damage", "Hrolf", amount=35).do("declare", "Ilya", spell="Fireball").do("damage", "Ogre", amount=99)
    game.do("declare", "Vashk", spell="Sleep")
    return game.do("next_turn").do("next_turn").do("next_turn")


@played_once
def at_the_inn():
    game = party().do("name_campaign", name="The Road to Tahl").wait(790).do("damage", "Hrolf", amount=41)
    game.do("cast", "Ilya", spell="Armor", targets=["Ilya"]).do("add_effect", "Pip", condition="poisoned", minutes=90)
    return game.wait(8).do("note", text="The innkeeper says the crypt is sealed.", shared=True)


TABLEAUX = {"players-fight": in_the_thick, "players-party": at_the_inn}
