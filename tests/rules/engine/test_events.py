"""What happened comes back as data."""

import pytest

from tests.games import sample
from tryllmagic.rules.engine import events
from tryllmagic.rules.engine.play import enact
from tryllmagic.rules.script import parse
from tryllmagic.rules.spells.memorizing import study_time


def fighting():
    return sample().do("encounter", ["Vashk", "Ilya"]).do("declare", "Ilya", spell="Web")


def slain():
    return sample().do("drain", "Vashk", target="Gate guard", rolls=[1, 20, 1])


@pytest.mark.parametrize(
    ("make", "action", "kinds"),
    [
        (sample, {"do": "damage", "who": "Ilya", "amount": 1}, "Hurt"),
        (sample, {"do": "damage", "who": "Ilya", "amount": 0}, ""),
        (sample, {"do": "drain", "who": "Vashk", "target": "Aldric", "rolls": [1, 20]}, "Hurt"),
        (sample, {"do": "forget", "who": "Pell", "spell": "Web"}, "Studied"),
        (sample, {"do": "path_check", "who": "Pell", "rolls": [1]}, "MayEmbark"),
        (sample, {"do": "path_check", "who": "Pell", "rolls": [20]}, ""),
        (sample, {"do": "remove", "who": "Pell"}, "Removed"),
        (slain, {"do": "pass_time", "minutes": 60}, "Expired News TimePassed"),
        (fighting, {"do": "next_turn"}, "TurnBegan"),
        (fighting, {"do": "hold", "who": "Ilya"}, "RuledOn"),
        (fighting, {"do": "resolve", "who": "Ilya", "spoiled": True}, "RuledOn"),
        (fighting, {"do": "rest"}, "EncounterEnded Expired TimePassed"),
    ],
)
def test_an_action_tells_what_it_made_happen(make, action, kinds):
    assert [type(event).__name__ for event in enact(make().campaign, [parse(action)]).events] == kinds.split()


def test_people_study_side_by_side():
    assert study_time([events.Studied("a", 10), events.Studied("b", 30), events.Studied("a", 30)]) == 40
