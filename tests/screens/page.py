"""The page of each sort of character, as a player and as a DM has it."""

from functools import partial

from tests.party import PEOPLE, party
from tests.rules.exchange.laptops import Laptop
from tests.screens.catalogue import SCREENS, screen


def with_a_troll():
    return party().do("add_monster", monster="Troll")


def overruled():
    game = party("Aelith").do("set", "Aelith", armour_class=2, typed={"breath": 11}, xp=[17_000, 9_000, 14_000])
    return game.do("set", "Aelith", magic="xarraj").do("memorize", "Aelith", spell="Web")


def troll_fight():
    return with_a_troll().do("encounter", ["Ilya", "Hrolf", "Aelith", "Troll"]).do("next_turn")


for name in PEOPLE:
    SCREENS[f"page-{name.lower()}"] = (partial(party, name), lambda table: None)
for name in ("Ilya", "Aelith", "Troll"):
    SCREENS[f"page-dm-{name.lower()}"] = (with_a_troll, lambda table, name=name: table.select(name))


@screen(overruled)
def page_typed(table):
    table.key("Ctrl+4")


@screen(troll_fight)
def page_in_a_fight(table):
    table.select("Troll")


@screen(lambda: party("Ilya"))
def spell_only_in_the_library(table):
    table.type("lightn")


@screen(lambda: party("Ilya"))
def house_rule_found(table):
    table.say("encumbrance")


@screen(lambda: party("Aelith").do("cast", "Aelith", spell="Sleep"))
def forgetting_has_a_price(table):
    table.row(table.panes.spellbook.table, "Web")


def under_an_npcs_spell():
    dm = Laptop(party("Ilya"), seed=77).add("Witch", "greater", 15, spells=["Hold Person"])
    return dm.do("cast", "Witch", spell="Hold Person", targets=["Ilya"], saves={"Ilya": 1}).hand_out("Ilya")


@screen(under_an_npcs_spell)
def only_the_dm_knows(table):
    table.key("Ctrl+R", "Return")
