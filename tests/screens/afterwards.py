"""The page after a fight, and days of downtime."""

from tests.games import Game, played_once
from tests.party import party
from tests.screens.catalogue import SCREENS

HEROES = ("Ilya", "Hrolf", "Aelith", "Pip")
GUARDS = ["Guard", *(f"Guard {number}" for number in range(2, 9))]


@played_once
def lair():
    """Nineteen foes against four players and a familiar, before the first blow."""
    game = party(*HEROES).do("award_xp", "Pip", amount=9400)
    game.add("Vashk", "greater", 9, 30, derani=True, spells=["Sleep", "Web", "Fireball"], alias="The hooded one")
    game.do("add_gear", "Vashk", text="dagger +1, wand of fear (12 charges), staff, 45 pp, 310 gp")
    game.do("add_gem", "Vashk", material="blue sapphire", stored=4, value=1000)
    game.do("add_item", "Vashk", name="Ring of protection +2", identified=False)
    game.do("generate", name="Mother Oss", level=6, magic="lesser", seed=2, **{"class": "cleric"})
    for name in GUARDS:
        game.add(name, level=1, max_hp=7).do("add_gear", name, text="spear, chain mail, 3 gp, 5 sp")
    for monster, number in (("Ogre", 2), ("Troll", 1), ("Orc", 5), ("Vampire", 1)):
        game.do("add_monster", monster=monster, count=number)
    return game.do("encounter", [who.name for who in game.campaign.characters])


@played_once
def won():
    game = lair()
    for name in ("Vashk", *GUARDS[:6], "Ogre", "Ogre 2", "Troll", "Orc", "Orc 2"):
        game.do("damage", name, amount=200)
    for name in GUARDS[6:]:
        game.do("add_effect", name, condition="asleep")
    return game.do("add_effect", "Mother Oss", condition="held").do("damage", "Hrolf", amount=50)


def skirmish():
    game = Game().add("Ann", player=True).add("Bo", player=True).do("add_monster", monster="Orc", count=2)
    return game.do("encounter", ["Ann", "Bo", "Orc", "Orc 2"]).do("damage", "Orc", amount=99)


def ending(*keys):
    return lambda table: table.key("Ctrl+Shift+E", *keys)


SCREENS["afterwards"] = (won, lambda table: (ending("Down", "Down", "Down")(table), table.type("i")))
SCREENS["afterwards-small"] = (skirmish, ending())


CRYPT = "The crypt"
HOARD = (
    "A locked chest holds 2,400 sp and 3 gems worth 50 gp. Under it is a potion of healing, a long sword +1 and a "
    "jade idol worth 250 gp."
)


@played_once
def crypt():
    game = party(*HEROES).do("add_monster", monster="Orc", count=2).do("add_gear", "Orc", text="spear, 12 sp")
    return game.do("prepare_encounter", ["Orc", "Orc 2"], name=CRYPT, hoard=HOARD)


@played_once
def crypt_won():
    game = crypt().do("encounter", prepared=CRYPT)
    return game.do("damage", "Orc", amount=99).do("damage", "Orc 2", amount=99)


def finding(table):
    table.key("Ctrl+Shift+E", "Alt+T")
    table.type("300 gp, 2 pearls worth 100 gp")


SCREENS["prepared-hoard"] = (crypt, lambda table: table.say("the crypt"))
SCREENS["hoard"] = (crypt, lambda table: (table.say("the crypt"), table.press("Hoard")))
SCREENS["afterwards-hoard"] = (crypt_won, finding)
SCREENS["afterwards-found"] = (skirmish, finding)


def battered():
    game = party()
    for name, amount in (("Hrolf", 58), ("Ilya", 12), ("Pip", 17), ("Aldous", 66), ("Oakhild", 30)):
        game.do("damage", name, amount=amount)
    return game


def downtime(table):
    table.say("2 days")
    table.choose("Spent in", "Bed rest")
    table.key("Alt+C")


SCREENS["downtime"] = (battered, downtime)
