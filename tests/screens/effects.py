"""Effects, and the forms for what something does."""

from tests.party import party
from tests.screens.catalogue import SCREENS


def enchanted(*names):
    game = party(*names).do("cast", "Ilya", spell="Armor", targets=["Ilya"])
    game.do("cast", "Ilya", spell="Mirror Image", targets=["Ilya"], total=4)
    return game.do("receive", "Ilya", spell="Aid", level=3, total=5)


def fight():
    game = enchanted("Ilya", "Hrolf", "Aelith").do("add_monster", monster="Ogre", count=2)
    game.do("encounter", [who.name for who in game.campaign.characters]).do("next_turn")
    game.do("receive", "Hrolf", spell="Stoneskin", level=9, total=7)
    return game.do("receive", "Ogre 2", spell="Hold Monster", level=9, saves={"Ogre 2": 1})


def friends_spell(table):
    table.key("Ctrl+Shift+B")
    table.type("fire")


def own_spell(table):
    table.row(table.panes.spellbook.table, "Fireball")
    table.press("More", table.panes.spellbook)
    table.item("Read, edit")
    table.key("Alt+D")
    table.fill("Damage", "1d4+1/level")


SCREENS["effects"] = (lambda: enchanted("Ilya"), lambda table: table.row(table.panes.spellbook.table, "Fireball"))
SCREENS["effects-in-a-fight"] = (fight, lambda table: table.select("Ilya"))
SCREENS["add-condition"] = (lambda: party("Hrolf"), lambda table: table.key("Ctrl+Shift+K"))
SCREENS["friends-spell"] = (lambda: party("Hrolf"), friends_spell)
SCREENS["what-it-does"] = (lambda: party("Ilya"), own_spell)
