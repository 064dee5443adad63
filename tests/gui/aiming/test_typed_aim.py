"""Targets, things and effects in the command box."""

import pytest

from tests.gui.aiming.scenes import SIX, ambush, effects, journal, ogres, rows
from tests.party import party


def test_a_fireball_lands_on_six_and_one_key_takes_it_back(start):
    table = start(ambush().campaign)
    before = table.campaign
    table.say("vas fireb party 35")
    assert table.keys_pressed == 20
    assert "Fireball's 10d6 gives 35 damage." in journal(table)
    assert all(any(line.startswith(name) and "Fireball (" in line for line in journal(table)) for name in SIX)
    table.key("Ctrl+Z")
    assert table.campaign is before


def test_what_a_line_says(start):
    table = start(ogres("Ilya", "Aelith", "Aldous").campaign)
    wanted = {
        "ilya fireb ogres 35": "Ilya casts Fireball at Ogre 1, Ogre 2 and Ogre 3, rolling 35",
        "ilya mm ogre 2": "Ilya casts Magic Missile at Ogre 2",
        "ilya mm ogre 2 12": "Ilya casts Magic Missile at Ogre 2, rolling 12",
        "fireb at ogre 1, ogre 3 and soot": "Ilya casts Fireball at Ogre 1, Ogre 3 and Soot",
        "ilya fireb party": "Ilya casts Fireball at Aelith, Aldous and Soot",
        "aeli bless party": "Aelith casts Bless on Ilya, Aelith, Aldous and Soot",
        "ilya wand ogre 3": "Ilya uses Wand of Magic Missiles at Ogre 3",
        "ilya potion 7": "Ilya uses Potion of Healing, rolling 7",
        "aldous lay soot": "Aldous uses Lay on hands on Soot",
        "ogre 2 held 3 rounds": "Ogre 2 is held",
    }
    firsts = {words: table.window.top.box._suggester.suggest(words) for words in wanted}
    firsts = {words: found[0] for words, found in firsts.items() if found}
    assert {words: each.title + "?" * each.loose for words, each in firsts.items()} == wanted
    assert firsts["ilya fireb party"].does == "7d6 fire, save for half"


@pytest.mark.parametrize(
    "words",
    [
        "ilya fireb a",
        "ilya fireb ogr",
        "ilya scroll",
        "ilya fireb ogres 99",
        "ilya mm ogres 12",
        "ogre held",
        "ilya fireb ogres zzz",
        "ilya potion 1",
    ],
)
def test_nothing_is_spent_on_a_guess(start, words):
    table = start(ogres("Ilya", "Aelith", "Aldous").campaign)
    before = table.campaign
    table.say(words)
    assert table.campaign is before


def test_shift_enter_leaves_the_targets_in_the_panel(start):
    table = start(ambush().campaign)
    table.key("Ctrl+K")
    table.type("vas fireb ald bron 20")
    table.key("Shift+Return")
    assert list(rows(table)) == ["Aldric", "Bronwyn"]
    table.key("Down")
    table.type("20\n1\n\n")
    assert (table.figures("Aldric", "hp"), table.figures("Bronwyn", "hp")) == (22, 40)


def test_the_targets_wait_for_a_risky_cast_and_not_beyond_it(table):
    for going_ahead in (False, True):
        table.key("Ctrl+K")
        table.type("vas cone ald")
        table.key("Shift+Return")
        table.press("Cast from life force" if going_ahead else "Cancel")
        assert table.session.aim_ahead is None
    assert list(rows(table)) == ["Aldric"]
    assert table.panes.aiming.total.hasFocus()


def test_a_cure_a_condition_and_their_ending(start):
    table = start(ambush().campaign)
    table.say("bron cure ald 3")
    assert table.figures("Aldric", "hp") == 35
    table.say("bron bless party")
    table.say("ald end bless")
    assert ("Bless" in effects(table, "Aldric"), "Bless" in effects(table, "Pell")) == (False, True)
    table.say("end bless")
    table.say("ald held 3 rounds")
    assert effects(table, "Pell") == {}
    assert effects(table, "Aldric")["Held"].ends == table.campaign.minute + 3


def test_a_potion_heals_at_once_and_takes_the_tables_total(start):
    table = start(party("Ilya").do("damage", "Ilya", amount=15).campaign)
    table.say("potion")
    assert 7 <= table.figures("Ilya", "hp") <= 13
    table.key("F3")
    table.type("4\n")
    assert table.figures("Ilya", "hp") == 7
    table.say("potion 10")
    assert table.figures("Ilya", "hp") == 17
    assert not any(item.kind == "potion" for item in table.campaign.named("Ilya").items)


def test_a_wand_spends_a_charge_and_is_aimed(start):
    table = start(ogres("Ilya").campaign)
    table.say("ilya wand")
    table.key("F3")
    table.type("5ogre 2\n\n")
    assert table.figures("Ogre 2", "hp") == 35
    assert [item.charges for item in table.campaign.named("Ilya").items if item.kind == "wand"] == [22]


@pytest.mark.parametrize(("die", "works"), [(10, False), (11, True)])
def test_a_scroll_that_may_fail_takes_the_tables_die(start, die, works):
    table = start(ogres("Ilya").do("add_gear", "Ilya", text="scroll (Cone of Cold)").campaign)
    table.say("ilya read cone")
    assert [row[0] for row in table.cells(table.front.odds)] == ["90%", "10%"]
    table.type(f"{die}\n")
    assert (table.panes.aiming is not None) == works
    assert works or "it fails" in table.notice
