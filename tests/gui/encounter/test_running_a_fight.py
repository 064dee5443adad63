"""What a DM meets between the start of a prepared fight and the week after it."""

from tests import lair
from tests.driver import all_that_shows
from tests.games import Game
from tests.gui.encounter.test_attacks import attack_rows, skirmish
from tryllmagic.rules.views.players_view import for_the_screen


def told(table):
    return [line["text"] for line in table.campaign.journal]


def duel():
    """Vashk has the turn."""
    game = Game().add("Vashk", "greater", level=9, derani=True).add("Bran", player=True)
    return game.do("learn", "Vashk", spell="Magic Missile").do("encounter", ["Vashk", "Bran"])


def test_enter_resolves_a_declared_drain_and_casts_nothing(start):
    table = start(duel().do("declare", "Vashk", target="Bran").do("next_turn", rolls=[1, 2]).campaign)
    table.key("F4", "Return")
    assert (table.front.windowTitle(), "gives up" in str(told(table))) == ("Drain Bran?", False)


def test_a_resolved_spell_is_aimed_with_the_next_keys_and_not_cast_again(start):
    table = start(duel().do("declare", "Vashk", spell="Magic Missile").do("next_turn", rolls=[1, 9]).campaign)
    manna = table.figures("Vashk", "points")
    table.type("\nbran\n\n")
    assert (table.figures("Vashk", "points"), table.figures("Bran", "hp") < 20) == (manna - 1, True)


def test_a_hurt_caster_is_asked_about_as_the_turn_comes(start):
    game = duel().do("declare", "Vashk", spell="Magic Missile").do("next_turn", rolls=[9, 1])
    table = start(game.do("damage", "Vashk", amount=1).campaign)
    table.key("F4")
    assert "hurt in the middle of Magic Missile" in table.notice
    table.key("F4")
    table.press("Spoil it", table.window.notice)
    assert "spoiled" in told(table)[-1]


def test_the_attack_tab_goes_with_the_fight_after_something_was_aimed(start):
    table = start(lair.begun().campaign)
    table.say("ilya magic missile")
    table.key("Escape")
    table.say("vampire")
    attacks = table.panes.tabs.current
    table.key("Ctrl+Shift+E")
    assert (table.panes.tabs.current is attacks, attacks.isVisible()) == (False, False)


def test_with_a_die_for_each_side_the_second_goes_to_the_other(start):
    game = Game(initiative_by_side=True).add("Bran", player=True).add("Mira", player=True).add("Orc")
    table = start(game.do("encounter", ["Bran", "Mira", "Orc"]).campaign)
    table.fighter("Bran", 0)
    table.type("3\n5\n")
    assert [row.number for row in table.order.values()] == ["3", "3", "5"]


def test_a_new_turn_takes_the_keys_from_the_order_and_a_group_opens_on_its_attacks(start):
    table = start(lair.prepared().do("encounter", prepared=lair.LAIR).campaign)
    table.fighter("Acolyte", 0)
    table.type("=0\n")
    table.press("Roll initiative")
    assert [row[0] for row in attack_rows(table)] == ["Acolyte", "Acolyte 2", "Acolyte 3"]
    assert table.panes.tabs.current.target.hasFocus()


def test_those_held_back_are_brought_in_from_the_add_menu(start):
    game = lair.prepared()
    first = [who.name for who in game.campaign.characters if "Ogre" not in who.name]
    table = start(game.do("encounter", first, prepared=lair.LAIR).campaign)
    table.press("Add", table.panes.encounter)
    table.item("Bring in Ogre ×2")
    assert (told(table)[-1], table.campaign.prepared) == ("Ogre ×2 join the encounter.", ())


def test_where_the_two_stand_is_ticked_and_counted(start):
    table = start(skirmish().campaign)
    table.type("ogre 2")
    table.press("Situation")
    table.item("Charging, +2")
    assert attack_rows(table)[0][3::3] == ["7 · 70%", "+2 charging"]


def test_the_helpless_neither_attack_nor_defend(start):
    table = start(skirmish().do("add_effect", "Ogre 2", condition="held").campaign)
    table.type("ogre 2")
    assert "a blow in melee hits" in table.panes.tabs.current.hint.text()
    table.say("ogre 2")
    assert table.panes.tabs.current.hint.text() == "Ogre 2 is held, and cannot attack."


def test_a_hidden_vampire_is_revealed_and_its_hit_offers_the_drain(start):
    table = start(lair.begun().do("set", "Vampire", visibility="hidden").campaign)
    table.say("vampire")
    table.press("Reveal")
    assert told(table)[-1] == "Vampire is revealed to the players."
    table.type("aldric\t20\n5\n")
    table.press("Drain 2 levels", table.window.notice)
    table.key("Ctrl+Return")
    assert table.campaign.named("Aldric").level == 7


def test_the_turned_flee_and_are_shown_so_afterwards(start):
    table = start(lair.begun().do("damage", "Guard", amount=99).do("set", "Vampire", visibility="hidden").campaign)
    table.say("bronwyn")
    table.say("turn undead")
    table.type("20\n")
    assert for_the_screen(table.campaign).lines[0].text == "Bronwyn turns the undead (d20: 20)."
    table.press("Rout it", table.window.notice)
    table.key("Ctrl+Shift+E")
    assert ["Vampire", "fleeing"] in [row[:2] for row in table.cells(table.front.foes)]


def test_turning_destroys_no_more_than_its_number(start):
    game = lair.four_players().do("add_monster", monster="skeleton", count=25)
    table = start(game.do("encounter", [who.name for who in game.campaign.characters]).campaign)
    table.say("bronwyn")
    table.say("turn undead")
    table.key("Return")
    number = int(table.window.notice.headline.text().split()[-1])
    table.press(f"Destroy {number}", table.window.notice)
    assert sum(who.state == "dead" for who in table.campaign.characters) == number


def test_a_spell_on_many_is_summed_up(start):
    table = start(lair.begun().campaign)
    table.say("ilya cone of cold guards 40")
    assert table.notice.endswith("gives 40 damage. Dies: Guard ×8. The journal has the rest.")


def test_what_came_before_the_fight_is_in_no_round(start):
    table = start(lair.begun().campaign)
    lines = table.panes.journal.view.rows
    headings = filter(None, (lines.look(row).heading for row in lines.rows))
    assert list(headings) == ["Round 1", "Day 1, 08:00"]
    assert for_the_screen(table.campaign).lines[-1].text == "An encounter begins."


def test_the_top_bar_stands_still_as_rounds_pass(start):
    table = start(skirmish().campaign)
    buttons = [button for key, button in table.window.top.buttons.items() if key != "initiative"]  # a lone player's
    places = [(button.isVisible(), button.geometry()) for button in buttons]
    table.press("Next round", table.window.top)
    assert [(button.isVisible(), button.geometry()) for button in buttons] == places
    assert all(shown for shown, _ in places)


def test_a_fight_opens_on_whoever_has_the_turn(start):
    assert start(lair.begun().campaign).session.current.name == "Guard"


def test_days_that_heal_nobody_say_so(start):
    table = start(Game().add("Bran").do("damage", "Bran", amount=5).campaign)
    table.key("Ctrl+T")
    table.choose("Of", "Days")
    assert "Stays at 15 of 20 hp" in table.cells(table.front.table)[0][2]


def test_where_only_manna_is_counted_the_spells_have_the_room(start):
    table = start(duel().do("add_gem", "Vashk", material="black pearl", stored=2).campaign)
    assert ("2 in gems", "magic") in table.order["Vashk"].badges
    table.key("Ctrl+Shift+E")
    assert (table.panes.sheet.isVisible(), table.panes.tabs.width() > 800) == (False, True)


def test_new_ogres_are_numbered_from_the_start_once_the_last_are_dead_and_put_away(start):
    game = skirmish().do("damage", "Ogre", amount=99).do("damage", "Ogre 2", amount=99)
    table = start(game.do("end_encounter").do("afterwards").campaign)
    table.say("2 ogres")
    assert [who.name for who in table.campaign.characters[2:]] == ["Fallen Ogre", "Fallen Ogre 2", "Ogre", "Ogre 2"]


def test_a_groups_row_leaves_out_pools_and_nothing_that_only_looks_like_one(start):
    game = Game().add("Bran", player=True).do("add_monster", monster="orc", count=2)
    for orc in ("Orc", "Orc 2"):
        game.do("add_effect", orc, name="1/2 speed")
    table = start(game.do("encounter", ["Bran", "Orc", "Orc 2"]).campaign)
    assert [text for row in table.order.values() if row.ids[1:] for text, _ in row.badges] == ["1/2 speed"]


def test_the_dm_is_told_the_number_by_which_players_know_someone(start):
    game = Game().add("Ann", player=True).add("Guard 1", visibility="hidden").add("Guard 2").add("Guard 3")
    table = start(
        game.do("encounter", ["Ann", "Guard 1", "Guard 2", "Guard 3"])
        .do("add_effect", "Guard 3", condition="held")
        .do("next_turn")
        .campaign
    )
    assert "seen as Guard 2" in all_that_shows(table.window)
    table.key("F12")
    assert "Guard 3" not in all_that_shows(table.window)


def test_a_declared_reverse_is_the_row_that_is_lit(start):
    game = Game().add("Odo", "lesser", cls="cleric", player=True).add("Orc")
    game.do("memorize", "Odo", spell="Cause Light Wounds").do("encounter", ["Odo", "Orc"])
    table = start(game.do("declare", "Odo", spell="Cause Light Wounds").campaign)
    table.select("Orc")
    table.select("Odo")
    assert table.panes.spellbook.table.current.name == "Cause Light Wounds"
