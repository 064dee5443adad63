"""The aiming panel."""

from tests.games import sample
from tests.party import party
from tests.screens.catalogue import SCREENS, fight


def aiming(name, words, keys="", make=sample, then=()):
    def reach(table):
        table.say(words)
        if keys:
            table.key("F3")
            table.type(keys)
        for step in then:
            table.key(step) if step[0].isupper() else table.type(step)

    SCREENS[name] = (make, reach)


aiming("aim-offered", "vas fireb")
aiming("aim-fireball", "vas fireb", "35par\n", then=("Down", "16\n4\n", "Escape"))
aiming("aim-in-a-fight", "vas fireb", "35par\n", fight, ("Down", "16\n4\n", "Escape"))
aiming("aim-offered-in-a-fight", "vas fireb", make=fight)
aiming("aim-missiles", "vas mm", "ald\npell\n")
aiming("aim-touch", "aelith cause light", "hro\n", party)
aiming("aim-naming", "vas hold", "p")
aiming("aim-alone", "ilya fireb", make=lambda: party("Ilya"))
aiming("aim-own-dice", "ilya mirror", make=lambda: party("Ilya"))
