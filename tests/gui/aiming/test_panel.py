"""Aiming in the panel, by keys and clicks."""

import pytest

from tests.driver import all_that_shows
from tests.games import Game
from tests.gui.aiming.scenes import SIX, ambush, effects, journal, ogres, rows
from tests.party import party
from tryllmagic.gui.aiming.running import aim_running
from tryllmagic.rules.clock.resting import PassTime
from tryllmagic.rules.roster.adding import AddMonster


def test_a_fireball_lands_on_six_and_one_key_takes_it_back(start):
    table = start(ambush().campaign)
    before = table.campaign
    table.type("fireb\n")
    assert table.figures("Vashk", "points") == 87
    table.key("F3")
    table.type("35par\n\n")
    assert table.keys_pressed == 14
    assert table.panes.aiming is None
    assert table.notice.startswith("Fireball's 10d6 gives 35 damage. Takes 17 damage: Bronwyn ")
    assert table.figures("Aldric", "hp") in (-3, 0, 15)
    assert all(any(line.startswith(name) and "Fireball (" in line for line in journal(table)) for name in SIX)
    assert table.panes.spellbook.search.hasFocus()
    table.key("Ctrl+Z")
    assert table.campaign is before


def test_the_rows_follow_the_tables_dice_and_the_dms_word(start):
    table = start(ambush().campaign)
    table.type("fireb\n")
    table.press("The party")
    table.type("35")
    assert list(rows(table)["Aldric"]) == ["Saves on", "Bonus", "d20", "Result", "To die", "Takes"]
    assert rows(table)["Zorrander"]["Result"] == "dies either way"
    assert rows(table)["Aldric"]["To die"] == "65%"
    table.key("Down")
    table.type("1\n")
    table.key("Escape")
    view = table.panes.aiming.table
    table.row(view, "Aldric", 3)
    table.type("16\n")
    table.key("Escape")
    assert [rows(table)[name]["Result"] for name in ("Bronwyn", "Aldric")] == ["fails, 60 → 25", "saves, 32 → 15"]
    table.row(view, "Pell", 6)
    table.item("nothing")
    table.row(view, "Ilya", 4)
    table.type(" ")
    table.press("Apply")
    assert [table.figures(name, "hp") for name in ("Bronwyn", "Aldric", "Pell", "Ilya")] == [25, 15, 14, 18]


def test_it_can_be_ignored(start):
    table = start(ambush().campaign)
    table.type("fireb\nmagic m\n")
    assert table.figures("Vashk", "points") == 86
    assert table.panes.aiming.title.text() == "Magic Missile"
    for leave in (lambda: table.key("Escape"), lambda: table.press("Leave it"), lambda: table.key("F5", "Ctrl+Z")):
        paid = table.campaign
        leave()
        assert table.panes.aiming is None
        assert table.campaign is paid
        table.type("magic m\n")
    table.key("Ctrl+Z", "Ctrl+Y")
    assert table.panes.aiming is None
    table.type("teleport\n")
    assert table.panes.aiming is None


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("61ald\n\n", "10d6 cannot give 61"),
        ("35\n", "Choose a target."),
        ("qq\n", "Nobody here is called that."),
        ("p\n\n", "That could be several."),
    ],
)
def test_what_cannot_be_meant_is_refused(start, keys, words):
    table = start(ambush().campaign)
    table.type("fireb\n")
    paid = table.campaign
    table.key("F3")
    table.type(keys)
    assert words in table.panes.aiming.hint.text()
    assert table.campaign is paid


def test_an_impossible_die_is_not_rolled_instead(start):
    table = start(ambush().campaign)
    table.type("fireb\n")
    paid = table.campaign
    table.key("F3")
    table.type("ald\n")
    table.key("Down")
    table.type("21")
    table.press("Apply")
    assert table.campaign is paid
    assert "21" in table.panes.aiming.hint.text()


def test_missiles_are_dealt_out(start):
    table = start(ogres("Ilya").campaign)
    table.type("magic m\n")
    table.key("F3")
    table.type("ogre 1\nogre 3\n")
    assert [row["Missiles"] for row in rows(table).values()] == ["2", "2"]
    table.row(table.panes.aiming.table, "Ogre 1", 1)
    table.type("3\n\n")
    table.row(table.panes.aiming.table, "Ogre 1", 2)
    table.type("14\n2\n\n")
    assert [table.figures(f"Ogre {n}", "hp") for n in (1, 2, 3)] == [26, 40, 38]


def test_hold_person_is_harder_for_one_alone(start):
    table = start(ambush().campaign)
    table.type("hold\n")
    table.key("F3")
    table.type("ald\n")
    assert rows(table)["Aldric"]["Saves on"] == "17 · 20%"
    table.type("pell\n")
    assert rows(table)["Aldric"]["Result"] == "held unless saved"
    table.key("Down")
    table.type("2\n20\n\n")
    assert (effects(table, "Aldric")["Hold Person"].condition, effects(table, "Pell")) == ("held", {})


def test_a_touch_must_hit_and_a_sometimes_bonus_counts(start):
    game = ogres("Aelith", "Ilya").do("set", "Ilya", points=20)
    table = start(game.campaign)
    table.say("aelith cause light")
    table.key("F3")
    table.type("5ogre 2\n")
    assert rows(table)["Ogre 2"]["Result"] == "40 → 35 if hit"
    table.key("Down")
    table.type("1\n")
    assert rows(table)["Ogre 2"]["Result"] == "is missed"
    table.press("Roll to hit")
    table.press("Apply")
    assert table.figures("Ogre 2", "hp") == 35
    table.say("ilya fireb")
    table.key("F3")
    table.type("aeli\n")
    needs = table.panes.aiming.draft.prospects[game["Aelith"].id].save.value
    table.row(table.panes.aiming.table, "Aelith", 2)
    table.item("+3 if")
    assert rows(table)["Aelith"]["Saves on"].startswith(f"{needs - 3} ")


def test_bless_on_the_party_and_prayer_on_both_sides(start):
    table = start(ambush().campaign)
    table.say("bron bless")
    table.press("The party")
    assert list(rows(table)["Pell"]) == ["Result"]
    table.key("Return")
    assert all("Bless" in effects(table, name) for name in SIX)
    table.say("bron prayer")
    table.press("The party")
    table.press("Foes")
    table.key("Return")
    assert [effects(table, name)["Prayer"].modifiers[0].amount for name in ("Pell", "Vashk")] == [1, -1]


def test_a_spell_on_oneself_lands_unasked_and_takes_her_own_dice(start):
    table = start(party("Ilya").campaign)
    before = table.campaign
    table.type("mirror\n")
    assert 3 <= effects(table, "Ilya")["Mirror Image"].uses <= 6
    lines = len(journal(table))
    table.key("F3")
    table.type("6\n")
    assert (effects(table, "Ilya")["Mirror Image"].uses, len(journal(table))) == (6, lines)
    assert table.campaign.named("Ilya").timers == ()
    table.key("Ctrl+Z")
    assert table.campaign is before


def test_a_lone_player_gets_her_dice_and_her_companions(start):
    table = start(party("Ilya").campaign)
    table.type("fireb\n")
    table.key("F3")
    table.type("24\n")
    assert journal(table)[-1] == table.notice == "Fireball's 7d6 gives 24 damage."
    table.type("fireb\n")
    table.press("Roll the total")
    total = table.panes.aiming.total.text()
    table.press("Record")
    assert f"gives {total} damage" in table.notice
    table.type("invis\n")
    table.press("Soot")
    table.key("Return")
    assert [who.name for who in table.campaign.characters if "invisible" in who.conditions] == ["Soot"]


def test_a_resolved_spell_threatens_what_was_declared(start):
    game = ambush().do("encounter", ["Vashk", "Bronwyn", "Aldric"])
    table = start(game.do("declare", "Vashk", spell="Fireball").do("declare", "Bronwyn", spell="Bless").campaign)
    table.key("Ctrl+J", "F3")
    table.type("20bron\n")
    assert rows(table)["Bronwyn"]["Result"] == "60 → 40, or 50 if saved; Bless is threatened"
    table.key("Return")
    assert table.notice.startswith("Bronwyn is hurt in the middle of Bless")


def test_a_risky_cast_is_aimed_too(table):
    table.say("vashk cone")
    table.press("Cast from life force")
    assert table.panes.aiming.title.text() == "Cone of Cold"


def test_a_running_spell_is_aimed_in_a_step_of_its_own(start):
    game = ogres("Ilya").add("Quen", "greater", spells=["Flaming Sphere"])
    table = start(game.do("cast", "Quen", spell="Flaming Sphere").campaign)
    before, quen = table.campaign, table.campaign.named("Quen")
    aim_running(table.session, quen, quen.timers[0])
    table.type("7ogre 1\n")
    table.key("Down")
    table.type("1\n\n")
    assert table.figures("Ogre 1", "hp") == 33
    table.key("Ctrl+Z")
    assert table.campaign is before


def test_behind_the_curtain(start):
    table = start(ogres("Ilya").do("set", "Ogre 1", visibility="revealed").campaign)
    table.type("fireb\n")
    table.press("Foes")
    table.key("F12")
    assert table.panes.aiming is None
    assert "Ogre 2" not in all_that_shows(table.window)
    table.key("F12")
    assert len(rows(table)) == 3
    table.key("Escape", "F12")
    table.type("fireb\n")
    table.key("F3")
    table.type("20ogre\n")
    assert rows(table) == {"Ogre": {"": ""}}
    table.key("Return")
    assert table.figures("Ogre 1", "hp") in (20, 30)
    assert "of 40" not in all_that_shows(table.window)
    assert "for the DM alone" in table.notice


def test_in_a_crowded_window_it_gives_way_to_the_next_spell_and_to_another_tab(start):
    table = start(ambush().do("encounter", ["Vashk", *SIX]).campaign)
    table.window.resize(1366, 640)
    table.type("fireb\n")
    table.press("The party")
    panel, tabs = table.panes.aiming, table.panes.tabs
    assert (table.window.height(), table.panes.spellbook.isVisible()) == (640, False)
    table.key("Ctrl+F")
    table.type("w")
    assert panel.isHidden()
    assert table.panes.spellbook.isVisible()
    table.key("F3", "Ctrl+2")
    assert panel.isHidden()
    assert tabs.current.isVisible()
    table.key("F3")
    assert panel.total.hasFocus()
    table.key("Return")
    assert table.panes.aiming is None
    assert (tabs.current.isVisible(), table.panes.spellbook.isVisible()) == (True, False)


def test_someone_who_comes_while_a_spell_is_being_aimed_can_be_named(start):
    table = start(ambush().campaign)
    table.type("fireb\n")
    table.press("The party")
    table.session.do(AddMonster(monster="ogre"))
    table.key("F3")
    table.type("35ogre\n")
    assert "Ogre" in rows(table)


def test_a_lone_players_cure_waits_and_is_offered_again_if_another_spell_takes_its_place(start):
    game = Game().add("Odo", "greater", cls="cleric", hp=10, player=True).do("add_item", "Odo", name="Mace")
    table = start(game.campaign)
    table.type("cure light\n")
    table.key("Ctrl+Shift+P")
    assert table.panes.aiming.title.text() == "Cure Light Wounds"
    table.type("bless\n")
    assert table.notice == "Cure Light Wounds has not been applied to anyone."
    table.press("Aim it")
    table.type("5\n")
    assert (table.figures("Odo", "hp"), table.panes.aiming.title.text()) == (15, "Bless")
    table.press("Apply")
    assert (list(effects(table, "Odo")), table.panes.aiming) == (["Bless"], None)
    table.type("cure light\n")
    table.session.do(PassTime(minutes=60))
    assert table.panes.aiming is None
