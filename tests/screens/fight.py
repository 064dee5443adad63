"""Preparing an encounter, and fighting it."""

from tests import lair
from tests.games import whole_sample
from tests.screens.catalogue import by_words, screen

by_words("prepare-encounter", "prepare an enc")
by_words("prepared", "cult", make=lair.prepared)
by_words("start-prepared", "start cult", make=lair.prepared)
by_words("fight-derani", "vashk", make=lair.thick_of_it)
by_words("fight-vampire", "vampire", "attack ald", make=lair.thick_of_it)
by_words("morale", "guard", "check morale", make=lair.thick_of_it)


@screen()
def prepared_empty(table):
    table.say("prepare an enc")
    table.type("The crypt gate\n")


@screen(lair.thick_of_it)
def fight_guards(table):
    table.say("guard")
    table.type("party\t17\n4\n3\n")


@screen(lair.thick_of_it)
def fight_opened(table):
    table.fighter("Guard ×5")
    table.press("3 fallen")


def crypt():
    game = (
        whole_sample()
        .do("prepare_encounter", ["Vashk"], name="The crypt gate")
        .do("encounter", prepared="The crypt gate")
    )
    game.do("cast", "Bronwyn", spell="Bless", targets=["Bronwyn", "Ilya", "Pell", "Aldric", "Thessaly"]).do(
        "next_round"
    )
    for name, amount in (("Skeleton 2", 9), ("Skeleton 5", 9), ("Troll", 9), ("Aldric", 11)):
        game.do("damage", name, amount=amount)
    game.do("set", "Vashk", points=40).do("set_initiative", "Vashk", die=1).do("declare", "Ilya", spell="Web")
    return game.do("next_turn", rolls=[5, 4, 8, 9, 3, 10, 6, 7, 2, 6, 4])


@screen(crypt)
def sample_fight(table):
    table.say("vashk")
    table.type("fireb\n")
    table.key("Ctrl+Shift+I")
    table.type("ald\nbron\nilya\n")


by_words("whole-sample", make=whole_sample)
by_words("surprise", "surprise", make=lambda: lair.prepared().do("encounter", prepared=lair.LAIR))


@screen(lair.prepared)
def start_with_aliases(table):
    table.say("start cult")
    table.row(table.front.people, "Acolyte", 3)
    table.type("Robed figure\n")


@screen(lair.thick_of_it)
def fight_routed(table):
    table.say("guard")
    table.say("check morale")
    table.type("20\n")
