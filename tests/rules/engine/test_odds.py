"""The odds agree with a count over every possible roll."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from tests.games import Game, sample
from tryllmagic.cli import apply
from tryllmagic.rules.engine.odds import outcomes
from tryllmagic.rules.engine.play import play
from tryllmagic.rules.tryll.draining import drain_odds
from tryllmagic.rules.views.status import report
from tryllmagic.rules.words import percent


class NeedsDie(Exception):
    pass


class Listed:
    """Knows nothing of the bands that the odds use: it only has faces."""

    def __init__(self, faces):
        self.faces = iter(faces)

    def roll(self, die):
        if die.aside:
            return 1
        if (face := next(self.faces, None)) is None:
            raise NeedsDie(die.sides)
        return face


def every_roll(campaign, action, faces=(), chance=Fraction(1)):
    try:
        yield chance, play(campaign, action, Listed(faces))
    except NeedsDie as need:
        for face in range(1, need.args[0] + 1):
            yield from every_roll(campaign, action, (*faces, face), chance / need.args[0])


def mana(points):
    return lambda: sample().do("set", "Zorrander", points=points)


def duel(level, victim_level, hp):
    return lambda: (
        Game().add("V", "greater", level, derani=True).do("set", "V", points=0).add("A", level=victim_level, max_hp=hp)
    )


OVERCHANNEL = {"do": "cast", "who": "Zorrander", "spell": "Sleep", "accept": "overchannel"}
CHARGE = {"do": "charge_gem", "who": "Ilya", "gem": "Black pearl", "points": 2, "advance": False}
CASES = {
    "life force": (sample, {"do": "cast", "who": "Bronwyn", "spell": "Holy Word", "accept": "life_force"}),
    "a faint": (mana(1), OVERCHANNEL),
    "a sure faint": (mana(-3), OVERCHANNEL),
    "a coma": (mana(-4), OVERCHANNEL),
    "charging": (sample, CHARGE),
    "charging point by point": (
        lambda: Game(charge_roll_each_point=True).add("Ilya", "greater").do("add_gem", "Ilya", material="black pearl"),
        CHARGE,
    ),
    "the path check": (sample, {"do": "path_check", "who": "Pell"}),
    "learning": (sample, {"do": "learn", "who": "Pell", "spell": "Fireball"}),
    "a drain": (duel(15, 5, 4), {"do": "drain", "who": "V", "target": "A"}),
    "a drain by touch, past level 20": (duel(22, 21, 5), {"do": "drain", "who": "V", "target": "A", "touch": True}),
}


@pytest.mark.parametrize("case", CASES)
def test_preview_agrees_with_a_count(case):
    make, fields = CASES[case]
    game = apply.Game(campaign := make().campaign)
    odds = game.answer(json.dumps(fields | {"preview": True}).encode())["odds"]
    assert game.campaign is campaign
    ids, counted = {campaign.named(name).id for name in odds[0]["characters"]}, Counter()
    for chance, after in every_roll(campaign, apply.parse(fields)):
        counted[json.dumps(report(after, ids)["characters"])] += chance
    assert {json.dumps(each["characters"]): Fraction(each["exactly"]) for each in odds} == counted
    assert sum(each["chance"] for each in odds) == pytest.approx(1)


@pytest.mark.parametrize("case", [case for case in CASES if "drain" in case])
def test_the_chances_to_drain_and_to_kill_agree_with_a_count(case):
    make, fields = CASES[case]
    campaign, action = make().campaign, apply.parse(fields)
    action = action.but(who=campaign.named("V").id, target=campaign.named("A").id)
    ends = [(chance, after.named("A")) for chance, after in every_roll(campaign, action)]
    odds = drain_odds(campaign, action)
    assert odds.drains == sum(chance for chance, victim in ends if victim.hp < campaign.named("A").hp)
    assert odds.kills == sum(chance for chance, victim in ends if not victim.alive)


def test_a_typed_roll_narrows_the_outcomes():
    make, fields = CASES["life force"]
    found = outcomes(make().campaign, [apply.parse(fields)], {"System shock": 89})
    assert [(each.ending.label, each.chance) for each in found] == [("Loses 14 hp, 7 for good", 1)]


def test_a_small_chance_never_shows_as_none():
    assert [percent(Fraction(n, 40_000)) for n in (0, 1, 21_000, 39_999, 40_000)] == [
        "0%",
        "0.1%",
        "52.5%",
        "99.9%",
        "100%",
    ]
