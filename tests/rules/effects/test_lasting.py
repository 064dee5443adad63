"""Effects on their targets."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import Game
from tests.party import party
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.engine.history import History
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.exchange.copies import export
from tryllmagic.rules.exchange.importing import ImportCharacters
from tryllmagic.rules.model.spell import SpellWay
from tryllmagic.rules.spells.doing import does_of
from tryllmagic.rules.spells.library import catalogue
from tryllmagic.rules.views.status import status
from tryllmagic.storage.format import decode, encode

WAYS = [SpellWay(spell, back) for spell in catalogue().values() for back in {False, spell.reversible}]
HARMLESS = [
    way
    for way in WAYS
    if not ((does := does_of(way)).damage or does.heal or does.saved_damage) and does.condition != "dead"
]
PARTY = party().campaign


def received(game, who, way, level):
    return game.do("receive", who, spell=way.spell.id, reversed=way.reversed, level=level, takes={who: "all"})


@pytest.mark.parametrize("level", range(1, 21))
def test_every_spell_is_cast_at_targets_forward_and_reversed_and_undone(level, monkeypatch):
    start = Game().add("A", max_hp=500, magic_resistance=10).do("add_monster", monster="Ghoul")
    for cls, caster in (("mage", "wizard"), ("cleric", "priest")):
        book = [spell.id for spell in catalogue().values() if spell.caster == caster]
        start.add(caster, "greater", level, cls=cls, spells=book).do("set", caster, max_points=99, points=99)
    monkeypatch.setattr(type(start.campaign).__base__, "validates_copies", False)  # playing checks the bounds itself
    history, game = History(start.campaign), Game(start.campaign)
    for way in WAYS:
        game.do("cast", way.spell.caster, spell=way.spell.id, reversed=way.reversed, targets=["A", "Ghoul"])
        said = [line["text"] for line in game.campaign.journal.since(len(start.campaign.journal))]
        assert all(any(text.startswith(name) for text in said) for name in ("A ", "Ghoul ")), way.name
        assert not any("{" in text or "None" in text for text in said), way.name
        history.record("cast", game.campaign)
        history.undo()
        assert history.now is start.campaign
        game.campaign = history.now


@settings(max_examples=60)
@given(
    st.sampled_from([who.name for who in PARTY.characters]),
    st.lists(st.sampled_from(HARMLESS), max_size=6),
    st.integers(1, 20),
)
def test_an_ended_effect_leaves_every_figure_as_it_was(name, ways, level):
    game = Game(PARTY)
    for way in ways:
        received(game, name, way, level)
    assert decode(encode(game.campaign)) == game.campaign
    for effect in game.random.sample(game[name].effects, len(game[name].effects)):
        game.do("end_effect", name, name=effect.name)
    assert status(game.campaign, game[name]) == status(PARTY, PARTY.named(name))


@settings(max_examples=60)
@given(st.lists(st.sampled_from(HARMLESS), max_size=8), st.lists(st.integers(0, 25), max_size=6), st.booleans())
def test_time_passed_in_pieces_equals_time_passed_at_once(ways, pieces, fighting):
    game = Game(PARTY).do("encounter", ["Ilya", "Pip"]) if fighting else Game(PARTY)
    for way in ways:
        with suppress(Refusal):
            game.do("cast", "Ilya", spell=way.spell.id, reversed=way.reversed, targets=["Pip"], overrule=True)
        received(game, "Hrolf", way, 3)
    at_once = Game(game.campaign).wait(sum(pieces))
    for minutes in pieces:
        game.wait(minutes)
    assert game.campaign.characters == at_once.campaign.characters
    assert game.journal.count("runs out") == at_once.journal.count("runs out")


def test_effects_count_on_typed_and_stated_figures_and_another_base_only_if_better():
    game = Game().add("A", armour_class=7, thac0=12, stated_attacks=[{"name": "bite", "damage": "1d6", "thac0": 9}])
    game.do("receive", "A", spell="Armor", level=1).do("receive", "A", spell="Prayer", level=5)
    assert game.do("receive", "A", spell="Haste", level=5).figures("A", "ac", "thac0", "move") == (6, 11, 24)
    assert game.figures("A", "attacks")["bite"] == {
        "thac0": 8,
        "damage": "1d6+1",
        "damage_large": "1d6+1",
        "per_round": "2",
    }
    assert game.do("set", "A", armour_class=2).figures("A", "ac") == 2


def test_what_holds_only_from_the_front_is_beside_the_figure():
    game = Game().add("A").do("receive", "A", spell="Shield", level=1)
    found = figure(game.campaign, game["A"], "ac")
    assert (found.value, [each.bonus for each in found.sometimes]) == (10, [6, 7, 8])


def test_temporary_hit_points_are_not_healed_and_life_loss_passes_them_by():
    game = Game().add("A", hp=10).do("receive", "A", spell="Aid", level=3, total=6).do("damage", "A", amount=2)
    assert game.do("heal", "A", amount=3).do("drained", "A", amount=1).figures("A", "hp", "temp_hp") == (12, 4)
    assert game.wait(4).figures("A", "hp", "temp_hp") == (12, 0)


def test_the_helpless_lose_their_turn_and_haste_comes_sooner():
    game = (
        Game().add("A").add("B").add("C").do("encounter", ["A", "B", "C"]).do("add_effect", "A", condition="Paralyzed")
    )
    game.do("receive", "C", spell="Haste", level=5).do("next_turn", rolls=[4, 5])
    assert game.campaign.encounter.turn == game["C"].id
    assert game.do("next_turn").do("next_turn").campaign.encounter.turn is None


def test_an_effect_whose_caster_has_no_turn_ends_with_that_round_or_with_the_encounter():
    game = Game().add("A").do("encounter", ["A"]).do("receive", "A", spell="Bless", level=1, minutes=1).do("next_round")
    assert list(game.figures("A", "effects")) == ["Bless"]
    assert [Game(game.campaign).do(step).figures("A", "effects") for step in ("next_round", "end_encounter")] == [
        {},
        {},
    ]


def test_the_dm_puts_a_bonus_or_a_count_on_anyone():
    game = (
        Game()
        .add("A")
        .do("add_effect", "A", name="Luck", modifiers="+2 saves", uses=2)
        .do("use_effect", "A", name="luck")
    )
    assert game.figures("A", "saves", "effects") == ([9, 11, 10, 11, 12], {"Luck": {"uses": 1}})
    assert game.do("use_effect", "A", name="luck").figures("A", "effects") == {}


def test_an_effect_keeps_its_time_in_another_campaign():
    dm = Game().add("A", player=True).do("receive", "A", spell="Bless", level=1)
    other = Game(seed=2).wait(1000).play(ImportCharacters(source=export(dm.campaign, dm["A"], "x")))
    assert [list(other.wait(minutes).figures("A", "effects")) for minutes in (5, 1)] == [["Bless"], []]


def test_editing_a_spell_keeps_what_it_does():
    facts = {"name": "Zap", "caster": "wizard", "level": 1}
    game = Game().do("put_spell", spell=facts | {"does": {"damage": "2"}}).do("put_spell", id="wizard:zap", spell=facts)
    assert game.add("A").do("receive", "A", spell="Zap", level=1).figures("A", "hp") == 18


@pytest.mark.parametrize(("condition", "harmful"), [("poisoned", True), ("blinded", True), ("invisible", False)])
def test_an_affliction_put_on_by_hand_does_not_look_like_a_blessing(condition, harmful):
    assert Game().add("A").do("add_effect", "A", condition=condition)["A"].effects[0].harmful is harmful


def test_a_score_cannot_be_multiplied():
    Game().add("A").refused("not multiplied", "add_effect", "A", name="Might", modifiers="str x2")
