"""Attacking, groups, and what a turn offers."""

from tests import lair
from tests.driver import all_that_shows
from tests.games import Game
from tryllmagic.gui.encounter.attack_table import DIE
from tryllmagic.rules.clock.resting import NextRound


def attack_rows(table):
    return table.cells(table.panes.tabs.current.table)


def skirmish():
    """Bran has the turn, against two ogres."""
    game = Game().add("Bran", level=7, max_hp=60, player=True).add("Mira", "greater", player=True)
    game.do("add_item", "Bran", name="Long sword", equipped=True).do("add_monster", monster="ogre", count=2)
    for name in ("Ogre", "Ogre 2"):
        game.do("set", name, max_hp=20, hp=20)
    return game.do("encounter", ["Bran", "Mira", "Ogre", "Ogre 2"]).do("next_turn", rolls=[1, 9, 5])


def test_an_attack_says_what_it_needs_and_takes_the_tables_dice(start):
    table = start(skirmish().campaign)
    table.type("ogre 2")
    assert attack_rows(table) == [["Bran", "Long sword", "Ogre 2", "9 · 60%", " ", "1d12", ""]]
    table.type("\t9\n13\n")
    assert (table.figures("Ogre 2", "hp"), "1d12 cannot give 13" in table.notice) == (20, True)
    table.row(table.panes.tabs.current.table, "Bran", DIE + 1)
    table.type("12\n")
    assert (table.figures("Ogre 2", "hp"), attack_rows(table)[0][-1]) == (8, "hit (9) for 12")
    table.key("Return")
    assert table.figures("Ogre 2", "hp") == 8
    table.key("Ctrl+Z")
    assert (table.figures("Ogre 2", "hp"), attack_rows(table)[0][-1]) == (20, "")


def test_the_target_is_remembered_and_the_second_round_has_two_attacks(start):
    game = skirmish().do("attack", "Bran", target="Ogre 2", die=1, **{"with": "Long sword"})
    table = start(game.do("next_round").do("next_turn", rolls=[1, 9, 5]).campaign)
    table.type("2\n15\n4\n")
    assert (table.figures("Ogre 2", "hp"), table.notice) == (16, "Ogre 2 is hit 1 of 2 times for 4.")


def test_attacks_left_over_when_the_target_falls_wait_for_another(start):
    table = start(skirmish().do("set", "Mira", hp=1).campaign)
    table.key("F4")
    table.type("mira\t20\n\n")
    assert [row[2] for row in attack_rows(table)] == ["Mira", "whom?"]
    table.row(table.panes.tabs.current.targets, "Bran")
    table.type("20\n3\n")
    assert table.figures("Bran", "hp") == 57


def test_a_name_that_could_be_two_attacks_nobody(start):
    table = start(skirmish().add("Brenna", player=True).do("encounter", ["Bran", "Brenna", "Ogre"]).campaign)
    table.select("Ogre")
    table.type("br\n")
    assert ("That could be Bran or Brenna" in table.words(), len(table.session.document.history.past)) == (True, 0)


def test_the_box_attacks_for_a_group_and_takes_an_initiative(start):
    table = start(skirmish().campaign)
    table.say("mira init 2")
    table.say("ogre attack bran")
    assert (list(table.order), table.notice.startswith("Bran is ")) == (["Bran", "Mira", "Ogre ×2"], True)
    assert [line["text"].split(" Bran")[0][:6] for line in table.campaign.journal if "needing" in line["text"]][
        1
    ] == "Ogre 2"


def test_behind_the_curtain_an_attack_gives_no_figure_away(start):
    table = start(skirmish().campaign)
    table.key("F12")
    table.type("ogre 2")
    assert attack_rows(table)[0][3] == "THAC0 14"
    table.type("\t20\n5\n")
    assert (table.figures("Ogre 2", "hp"), table.notice) == (15, "Ogre 2 is hit.")


def test_a_group_opens_and_one_of_it_is_hurt(start):
    table = start(lair.begun().campaign)
    hp = table.figures("Ogre 2", "hp")
    table.fighter("Ogre ×2")
    table.key("Down", "Down")
    table.type("-5\n")
    assert (table.figures("Ogre 2", "hp"), table.order["Ogre 2"].member) == (hp - 5, True)
    table.key("Left")
    assert "Ogre 2" not in table.order


def test_the_fallen_are_folded_away_but_not_the_players_own(start):
    table = start(lair.thick_of_it().do("damage", "Pell", amount=99).campaign)
    assert ("Guard 2" in table.order, "Pell" in table.order) == (False, True)
    table.press("3 fallen · 45 XP")
    assert "Guard 2" in table.order


def test_a_turn_offers_the_wand_morale_and_withdrawing(start):
    table = start(lair.thick_of_it().campaign)
    table.select("Guard ×5")
    table.press("Check morale")
    assert "Stands on 8 or less" in table.words()
    table.type("9\n")
    assert table.figures("Guard 8", "conditions") == ["fleeing"]
    table.select("Vashk")
    table.press("Wand of Fear (12)")
    assert table.figures("Vashk", "items")["Wand of Fear"]["charges"] == 11
    table.key("Escape")
    table.select("Ilya")
    table.press("Withdraw")
    assert (table.order["Ilya"].number, table.campaign.journal[-1]["text"]) == ("5", "Ilya breaks off Armor.")


def test_newcomers_join_the_fight_and_a_bystander_can(start):
    table = start(skirmish().add("Sage").campaign)
    table.say("3 orcs")
    table.fighter("Not in the fight")
    table.fighter("Sage")
    table.context_menu(table.panes.encounter.order.table)
    table.item("Join the fight")
    assert list(table.order) == ["Bran", "Ogre ×2", "Mira", "Orc ×3", "Sage"]


def test_a_derani_is_offered_the_living_of_the_other_side_first(start):
    table = start(lair.thick_of_it().do("damage", "Aldric", amount=99).campaign)
    table.select("Vashk")
    names = [who.name for who in table.panes.drain.table.rows.rows]
    assert (names[:3], names[-4:]) == (["Bronwyn", "Ilya", "Pell"], ["Aldric", "Guard 2", "Guard 3", "Guard 5"])


def test_typed_dice_are_not_left_behind_unasked(start):
    table = start(skirmish().campaign)
    table.type("ogre 2\t15\t7")
    table.key("F4")
    table.press("Make them")
    assert (table.figures("Ogre 2", "hp"), table.order["Bran"].now) == (13, True)


def test_what_plainly_holds_counts_and_the_table_can_say_otherwise(start):
    game = (
        skirmish()
        .do("receive", "Mira", spell="Shield", level=5)
        .do("receive", "Mira", spell="Protection from Evil", level=5)
    )
    table = start(game.do("set", "Bran", race="dwarf", dex=16).do("next_turn").campaign)
    table.say("ogre")
    table.type("bran, mira")
    # An ogre's THAC0 is 17. The dwarf has AC 8, and 4 better against ogres. The mage has 4, and 2 better against evil.
    assert [row[3] for row in attack_rows(table)] == ["13 · 40%", "15 · 30%"]
    table.press("Situation")
    table.item("AC 2 worse from behind")
    assert [row[3] for row in attack_rows(table)] == ["11 · 50%", "9 · 60%"]
    table.type("\t10\n9\n1\n")
    assert (table.figures("Bran", "hp"), table.figures("Mira", "hp")) == (60, 19)


def test_attacks_after_an_or_are_a_choice_and_so_is_a_weapon_that_was_given(start):
    text = "Lurker: AC 5; HD 3; hp 14; THAC0 17; #AT 2 or 1; Dmg 1-4/1-4 (claws) or 1-6 (crossbow)"
    table = start(skirmish().do("add_stat_block", text=text).do("encounter", ["Lurker", "Bran"]).campaign)
    table.select("Lurker")
    assert [row[5] for row in attack_rows(table)] == ["1d4", "1d4"]
    table.choose("Attack with", "Crossbow")
    assert [row[5] for row in attack_rows(table)] == ["1d6"]
    table.say("2 guards with halberds")
    table.select("Guard ×2")
    assert [row[1] for row in attack_rows(table)] == ["Halberd", "Halberd"]


def test_typed_dice_outlast_the_curtain_and_a_half_typed_name_does_not(start):
    table = start(skirmish().campaign)
    table.type("ogre 2\t9\t7\t")
    tab = table.panes.tabs.current
    table.click(tab.target)
    table.type("ogre 2")
    table.key("F12")
    assert (tab.target.text(), attack_rows(table)[0][3:6]) == ("", ["THAC0 14", "9", "7"])
    table.key("F12", "Return")
    assert table.figures("Ogre 2", "hp") == 13


def test_a_target_whom_the_players_cannot_see_goes_with_the_secrets(start):
    table = start(skirmish().do("set", "Ogre 2", visibility="hidden").campaign)
    table.type("ogre 2")
    table.key("F12")
    assert "Ogre 2" not in all_that_shows(table.window)


def test_typed_dice_outlast_a_look_at_someone_else_but_not_the_round(start):
    table = start(skirmish().campaign)
    table.type("ogre 2\t")
    table.panes.tabs.current.bonus.setValue(2)
    table.type("17")
    table.select("Ogre")
    assert ({row[DIE] for row in attack_rows(table)}, table.panes.tabs.current.bonus.value()) == ({" "}, 0)
    table.select("Bran")
    assert attack_rows(table)[0][2:5] == ["Ogre 2", "7 · 70%", "17"]
    table.session.do(NextRound())
    table.select("Bran")
    assert attack_rows(table)[0][DIE] == " "


def test_escape_asks_before_it_drops_the_ticks_for_an_encounter(start):
    table = start(skirmish().do("end_encounter").campaign)
    for column in (None, 0, 4):
        table.window.menus.actions["encounter"].trigger()
        table.settle()
        if column is not None:
            table.row(table.front.people, "Ogre 2", column)
            table.key("Escape")
            assert "Discard what you chose?" in table.words()
            table.press("Discard")
        else:
            table.key("Escape")
        assert table.front is table.window


def test_a_result_stands_in_the_row_that_was_ticked(start):
    game = skirmish().do("attack", "Bran", target="Ogre 2", die=1, **{"with": "Long sword"})
    table = start(game.do("next_round").do("next_turn", rolls=[1, 9, 5]).campaign)
    table.row(table.panes.tabs.current.table, "Bran")
    table.panes.tabs.current.target.setFocus()
    table.type("15\n4\n")
    assert [row[-1] for row in attack_rows(table)] == ["", "hit (15) for 4"]
    struck = table.campaign
    table.press("Attack")
    assert (table.campaign is struck, "1 attack still to make" in table.words()) == (True, True)
    table.type("ogre 2\t2\n")
    assert [row[-1] for row in attack_rows(table)] == ["missed (2)", "hit (15) for 4"]
