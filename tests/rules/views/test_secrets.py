"""What players may see."""

import json
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import FIXTURES, Game, sample
from tests.markers import MARKER, marked, with_markers
from tests.random_play import random_game
from tryllmagic.printing.stat_block import as_text
from tryllmagic.rules.exchange import copies
from tryllmagic.rules.model.character import DM_ONLY, NPC_SECRETS, Character
from tryllmagic.rules.model.traits import Audience
from tryllmagic.rules.views.players_view import for_the_screen, players_view
from tryllmagic.rules.views.secrets import in_public, public_lines
from tryllmagic.storage.format import encode
from tryllmagic.storage.game_file import read_game


def seen(game):
    return [line["text"] for line in public_lines(game.campaign, game.campaign.journal)]


def table():
    return Game().add("Ann", player=True).add("Spy", hp=20)


@settings(max_examples=40)
@given(st.integers(0, 10**9))
def test_nothing_that_players_see_depends_on_any_other_field_of_an_npc(seed):
    campaign = random_game(seed, 80).campaign
    planted = with_markers(campaign)
    assert players_view(planted) == players_view(campaign)
    assert seen(Game(planted)) == seen(Game(campaign))
    assert for_the_screen(planted) == for_the_screen(campaign)


@settings(max_examples=40)
@given(st.integers(0, 10**9))
def test_no_line_written_in_play_carries_a_marker_to_the_players(seed):
    def disguise(game):
        for who in game.campaign.characters:
            if who.belongs_to:  # a companion is known by name, so here the DM thinks better of it
                game.campaign = before[-1]
        before.append(game.campaign)
        for who in game.campaign.characters:
            if not who.player and who.alias != "A stranger":
                words = dict.fromkeys(("name", "notes", "race", "secret_notes"), f"{MARKER} {who.id}")
                game.do("set", who.id, alias="A stranger", **words)

    before = []
    start = Game().add("Pell", "greater", player=True, derani=True).add("Ann", player=True)
    start.add("Spy", "greater", derani=True, spells=["Sleep"]).add("Imp", "xarraj", spells=["Sleep"])
    disguise(start)
    game = random_game(seed, 150, disguise, start)
    assert MARKER in game.journal
    assert MARKER not in repr(for_the_screen(game.campaign))
    assert MARKER not in json.dumps([*public_lines(game.campaign, game.campaign.journal)])
    for who in game.campaign.characters:
        assert not who.player or MARKER not in encode(copies.export(game.campaign, who, "x")).decode()


def test_a_field_is_the_dms_until_it_is_marked_otherwise():
    unmarked = {
        name for name, field in Character.model_fields.items() if not any(type(m) is Audience for m in field.metadata)
    }
    assert set(DM_ONLY) == unmarked >= {"secret_notes", "master", "alias", "visibility"}
    assert set(NPC_SECRETS) - set(DM_ONLY) == {"derani", "evil"}
    game = sample()
    for name, hidden in (("Pell", DM_ONLY), ("Vashk", NPC_SECRETS)):
        sheet = in_public(game.campaign, marked(game[name], MARKER, but=["player"]))
        assert {field: getattr(sheet, field) for field in hidden} == hidden


def test_players_follow_a_henchman_from_then_on_and_learn_nothing_of_their_past_or_their_mark():
    game = Game().add("Ann", player=True).add("Spy", "greater", derani=True).add("Guard").do("damage", "Spy", amount=7)
    game.do("set", "Spy", belongs_to="Ann").do("heal", "Spy", amount=2).do("drained", "Guard", amount=1)
    game.do("set", "Spy", points=0).do("drain", "Spy", target="Ann", rolls=[1, 20, 1]).do("note", "Spy", text="Limps.")
    exported = copies.export(game.campaign, game["Ann"], "x")
    for shown in (players_view(game.campaign).campaign, exported):
        assert (shown.named("Spy").max_hp, shown.named("Spy").derani) == (20, False)
    for text in ("\n".join(seen(game)), Game(exported).journal):
        assert ("heals 2" in text, "Limps" in text, "7 damage" in text, "Spy drains" in text) == (
            True,
            True,
            False,
            False,
        )


def test_a_fight_reveals_all_but_the_hidden_and_only_a_glimpse_of_them():
    game = table().add("Lurker", visibility="hidden").add("Far away").do("set", "Spy", alias="A hooded man")
    assert [who.name for who in players_view(game.campaign).campaign.characters] == ["Ann"]
    game.do("encounter", ["Ann", "Spy", "Lurker"]).do("next_turn", rolls=[9, 2, 1]).do("damage", "Spy", amount=15)
    view = players_view(game.campaign)
    assert [(each.name, each.wounds) for each in view.glimpses.values()] == [("A hooded man", "badly wounded")]
    assert [each.id for each in view.campaign.encounter.combatants] == [game["Spy"].id, game["Ann"].id]
    assert view.campaign.encounter.turn == game["Spy"].id
    game.do("next_turn").do("damage", "Spy", amount=9).do("damage", "Lurker", amount=99)
    assert seen(game)[1:] == ["An encounter begins.", "It is A hooded man's turn.", "A hooded man dies."]
    assert seen(game.do("set", "Spy", visibility="hidden"))[1:] == ["An encounter begins."]


def test_what_befell_someone_before_they_were_met_stays_the_dms():
    game = table().do("damage", "Spy", amount=99).do("set", "Spy", visibility="revealed")
    assert len(seen(game)) == 1


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({}, False),
        ({"shared": True}, True),
        ({"who": "Ann"}, True),
        ({"who": "Ann", "secret": True}, False),
        ({"who": "Spy"}, False),
        ({"who": "Spy", "shared": True}, True),
    ],
)
def test_a_note_is_the_dms_until_shared_and_can_be_changed_afterwards(fields, shown):
    game = table().do("note", text="xyzzy", **fields)
    assert ("Note: xyzzy" in seen(game)) == shown
    assert "Note: xyzzy" in seen(game.do("share_note"))
    assert "xyzzy" not in str(seen(game.do("share_note", line=3, shared=False)))
    game.refused("no such note", "share_note", line=1)


def test_notes_and_timers_are_public_only_where_there_has_never_been_an_npc():
    game = Game().add("Ann", player=True).do("note", text="xyzzy").do("add_timer", name="Ambush", minutes=5)
    assert (len(seen(game)), len(players_view(game.campaign).campaign.timers)) == (3, 1)
    for _ in (game.add("Spy"), None):
        assert (len(seen(game)), players_view(game.campaign).campaign.timers) == (1, ())
        game.do("remove", "Spy") if game["Spy"] else None


def test_an_npcs_export_has_their_figures_and_none_of_the_dms_notes_on_them():
    game = table().do("note", "Spy", text="xyzzy").do("set", "Spy", alias="plugh").do("damage", "Spy", amount=3)
    text = encode(copies.export(game.campaign, game["Spy"], "x")).decode()
    assert ("xyzzy" in text, "plugh" in text, "takes 3 damage" in text) == (False, False, True)


def test_a_file_from_0_2_0_keeps_its_public_lines_and_its_secrets():
    game = Game(read_game(FIXTURES / "version-1" / "mid-fight.tryll"))
    text = "\n".join(seen(game))
    assert [each for each in ("Maren", "Porter", "floods", "mimic", "Torch") if each in text] == []
    assert [each for each in ("Round 2", "30 minutes", "House rule", "Owes", "Sefa casts") if each not in text] == []
    assert [each.name for each in players_view(game.campaign).glimpses.values()] == ["Maren", "Porter"]


@pytest.mark.parametrize("die", [1, 4, 9])
def test_a_hidden_npcs_turn_looks_like_someone_elses(die):
    def screens(game, turns):
        shown = [for_the_screen(game.do("next_turn").campaign).fight for _ in range(turns)]
        return [each for each, _ in groupby(shown)]

    game = table().add("Lurker", visibility="hidden").add("Guard").add("Guard 2").add("Guard 3", visibility="hidden")
    game.do("encounter", ["Ann", "Spy", "Guard", "Guard 2"])
    for name, rolled in (("Ann", 2), ("Guard", 3), ("Spy", 6)):
        game.do("set_initiative", name, die=rolled)
    lurking = game.branch().do("encounter", ["Ann", "Spy", "Guard", "Guard 2", "Guard 3", "Lurker"])
    lurking.do("set_initiative", "Lurker", die=die)
    assert screens(lurking, 4) == (plain := screens(game, 3))
    assert [each.now[0].title for each in plain] == ["Ann", "Guard ×2", "Spy"]


def test_an_npcs_spell_does_not_tell_their_level_by_its_length():
    def held(level):
        game = (
            table()
            .add("Witch", "greater", level, spells=["Hold Person"])
            .add("Bo", "greater", player=True, spells=["Haste"])
        )
        game.do("cast", "Witch", spell="Hold Person", targets=["Ann"], saves={"Ann": 1})
        return game.do("cast", "Bo", spell="Haste", targets=["Ann"])

    low, high = held(5), held(15)
    assert for_the_screen(low.campaign) == for_the_screen(high.campaign)
    assert players_view(low.campaign) == players_view(high.campaign)
    assert as_text(low.campaign, low["Ann"]) == as_text(high.campaign, high["Ann"])
    assert [text for text, _ in for_the_screen(low.campaign).party[0].badges] == [
        "Hold Person: held, until the DM says",
        "Haste: hasted, 8 rounds",
    ]
    assert "for 10 rounds" in low.journal


def test_the_screen_is_given_plain_values_and_nothing_of_what_is_prepared():
    def leaves(value):
        return [leaf for each in value for leaf in leaves(each)] if isinstance(value, tuple) else [value]

    game = table().add(f"{MARKER} 1", alias="A beggar").add(f"{MARKER} 2", alias="A beggar").add(MARKER * 2)
    game.do("prepare_encounter", [f"{MARKER} 1", f"{MARKER} 2"], name=MARKER, notes=MARKER)
    game.do("prepare_encounter", [MARKER * 2], name=f"{MARKER} again").do("encounter", prepared=MARKER).do("next_turn")
    shown = for_the_screen(game.do("damage", f"{MARKER} 2", amount=3).campaign)
    assert {type(each) for each in leaves(shown)} <= {str, int, bool, type(None)}
    assert MARKER not in repr(shown)
    assert ("A beggar ×2", (("1 wounded", "warn"),)) in [
        (e.title, e.badges) for e in shown.fight.now + shown.fight.to_come
    ]
    assert MARKER not in repr(
        for_the_screen(game.do("end_encounter").do("afterwards", defeated=[f"{MARKER} 1"]).campaign)
    )


def test_nor_by_its_dice():
    game = Game().add("Ann", max_hp=99, player=True).add("Witch", "greater", 12, spells=["Chain Lightning"])
    game.do("cast", "Witch", spell="Chain Lightning", targets=["Ann"])
    assert ("12d6" in game.journal, "12d6" in str(seen(game)), "Chain Lightning" in seen(game)[-1]) == (
        True,
        False,
        True,
    )


def test_a_henchman_who_begins_a_drain_is_not_given_away():
    game = Game().add("Ann", player=True).add("Hob", "greater", derani=True, belongs_to="Ann").add("Orc")
    game.do("encounter", ["Ann", "Hob", "Orc"]).do("declare", "Hob", target="Orc")
    assert "drain" not in repr(for_the_screen(game.campaign))
    assert players_view(game.campaign).campaign.combatant(game["Hob"].id).declared is None


@pytest.mark.parametrize(
    ("people", "known"),
    [
        (["Guard 1", "-Guard 2", "Guard 3"], ["Guard 1", "Guard 2"]),
        (["-Guard", "Guard 2", "?Guard 3", "guard #4"], ["Guard 1", "guard #2"]),
        (["Guard", "-Guard 2", "Guard 3", "Orc 3", "Orc 7"], ["Guard", "Guard 2", "Orc 3", "Orc 7"]),
        (["Guard 1", "-Guard 2"], ["Guard"]),
        (["Guard 1", "Guard 2=A cook", "Guard 3"], ["Guard 1", "A cook", "Guard 2"]),
        (["A=Monk 1", "-B=Monk 2", "C=Monk 3"], ["Monk 1", "Monk 2"]),
    ],
)
def test_numbers_leave_no_gap_for_someone_out_of_view(people, known):
    game = Game()
    for each in people:
        name, _, alias = each.lstrip("-?").partition("=")
        game.add(name, alias=alias, visibility={"-": "hidden", "?": "unmet"}.get(each[0], "revealed"))
    assert [who.name for who in players_view(game.campaign).campaign.characters] == known


@pytest.mark.parametrize(("guards", "hidden"), [(3, 1), (3, 2), (2, 1), (2, 2)])
def test_a_group_with_a_hidden_member_looks_like_a_smaller_one(guards, hidden):
    def fight(names, hide=None):
        game = Game().add("Ann", player=True)
        for name in names:
            game.add(name, morale=5, visibility="hidden" if name == hide else "unmet")
        last = [name for name in names if name != hide][-1]
        game.do("encounter", ["Ann", *names]).do("next_turn", rolls=[9, 2])
        screens = [for_the_screen(game.do("add_effect", last, condition="prone").campaign)]
        return screens, seen(game.do("morale", last, rolls=[10, 10]))

    smaller = ["Guard"] if guards == 2 else ["Guard 1", "Guard 2"]
    assert fight([f"Guard {n + 1}" for n in range(guards)], f"Guard {hidden}") == fight(smaller)


def duel():
    game = Game().add("Ann", player=True).add("Spy", "greater", derani=True, spells=["Sleep", "Invisibility"])
    return game.do("encounter", ["Ann", "Spy"])


def listed(game):
    fight = for_the_screen(game.campaign).fight
    return {each.title: [text for text, _ in each.badges] for each in (*fight.now, *fight.to_come, *fight.acted)}


@pytest.mark.parametrize("ending", [{"do": "end_effect", "who": "Spy", "name": "invisible"}, {"do": "next_round"}])
def test_an_invisible_foe_is_out_of_sight_until_it_ends(ending):
    game = duel().do("add_effect", "Spy", condition="invisible", minutes=1)
    game.do("damage", "Spy", amount=3).do("cast", "Spy", spell="Sleep").do("declare", "Spy", spell="Sleep")
    assert (listed(game), seen(game)[-1]) == ({"Ann": []}, "Spy vanishes.")
    assert for_the_screen(with_markers(game.campaign)) == for_the_screen(game.campaign)
    game.do("declare", "Spy").do(**ending).do("next_round")
    assert (listed(game)["Spy"], "Spy appears." in seen(game)) == (["wounded"], True)


def test_one_who_joins_invisible_leaves_no_trace_until_revealed():
    game = Game().add("Ann", player=True).do("add_monster", monster="Orc", count=2)
    game.do("add_effect", "Orc", condition="invisible").do("encounter", ["Ann", "Orc", "Orc 2"])
    assert (list(listed(game)), [line for line in seen(game) if "Orc" in line]) == (["Ann", "Orc"], [])
    assert listed(game.do("reveal", "Orc"))["Orc ×2"] == ["1 invisible"]


def test_an_invisible_ally_stays_listed():
    assert listed(duel().do("set", "Spy", side="party").do("add_effect", "Spy", condition="invisible"))["Spy"] == [
        "invisible"
    ]


def test_players_see_that_a_foe_casts_but_not_what_and_nothing_of_a_drain():
    sleep, other = (duel().do("declare", "Spy", spell=each) for each in ("Sleep", "Invisibility"))
    assert (listed(sleep)["Spy"], for_the_screen(sleep.campaign)) == (["casting"], for_the_screen(other.campaign))
    sleep.do("resolve", "Spy", spoiled=True)
    assert seen(sleep)[-3:] == ["Spy begins casting.", "Spy casts a spell.", "Spy's spell is spoiled."]
    assert listed(sleep)["Spy"] == []
    assert for_the_screen(duel().do("declare", "Spy", target="Ann").campaign) == for_the_screen(duel().campaign)
    assert seen(duel().do("end_encounter").do("cast", "Spy", spell="Sleep")) == seen(duel().do("end_encounter"))


def test_no_line_gives_away_the_bonus_of_something_unidentified():
    game = table().add("Bea", "greater", player=True, spells=["Fireball"])
    game.do("add_item", "Ann", name="Ring of protection +2", identified=False, equipped=True)
    game.do("check", "Ann", what="spell").do("cast", "Bea", spell="Fireball", targets=["Ann"], total=5)
    game.do("level_up", "Ann", overrule=True).do("level_up", "Ann", overrule=True)
    assert "needing" not in " ".join(seen(game))
    assert "spell save 14 → 13" in seen(game)[-1].lower()


def test_an_export_does_not_name_the_power_of_something_unidentified():
    game = table().do("add_item", "Ann", name="Ring", identified=False, powers=[{"name": "Doom ray", "daily": 1}])
    game.do("use_item", "Ann", item=game["Ann"].items[0].id)
    assert b"Doom" not in encode(copies.export(game.campaign, game["Ann"], "other"))


def test_a_cast_from_life_force_is_seen_as_any_other():
    game = table().add("Vashk", "greater", spells=["Fireball"]).do("set", "Vashk", points=0)
    game.do("encounter", ["Ann", "Vashk"]).do("cast", "Vashk", spell="Fireball", accept="life_force", rolls=[1])
    assert "Vashk casts a spell." in seen(game)


def test_one_players_attack_on_another_gives_no_unidentified_armour_away():
    game = table().add("Bea", player=True).do("add_item", "Bea", name="Dagger", equipped=True)
    game.do("add_item", "Ann", name="Ring of protection +2", identified=False, equipped=True)
    game.do("attack", "Bea", target="Ann", die=2, **{"with": "Dagger"})
    assert seen(game)[-1] == "Bea misses Ann with Dagger (2)."
