"""Encounters that are made ahead."""

from PySide6.QtWidgets import QApplication

from tests import lair
from tests.games import Game


def roster(table):
    return [who.name for who in table.panes.roster.table.rows.rows]


def test_prepared_foes_are_out_of_the_way_until_it_is_opened(start):
    table = start(lair.prepared().campaign)
    assert (roster(table), table.panes.roster.show_away.isVisible()) == (lair.PARTY, False)
    table.press("1 prepared encounter")
    table.item(lair.LAIR)
    assert len(roster(table)) == 16
    table.press("Done")
    assert (roster(table), table.session.current.name) == (lair.PARTY, "Aldric")


def test_it_is_renamed_and_removed_with_its_foes_in_one_step(start):
    table = start(lair.prepared().campaign)
    table.say("cult")
    table.press("More for the encounter")
    table.item("Name and notes")
    table.fill("Name", "The crypt\n")
    assert table.session.prepared.name == "The crypt"
    table.press("More for the encounter")
    table.item("Remove it, with its foes")
    assert (roster(table), len(table.campaign.characters), table.campaign.prepared) == (lair.PARTY, 4, ())
    table.key("Ctrl+Z")
    assert len(table.campaign.prepared[0].foes) == 16


def test_someone_from_the_roster_waits_in_it_and_comes_back(start):
    table = start(lair.four_players().add("Sage").do("prepare_encounter", name="Tower").campaign)
    table.say("tower")
    table.press("More for the encounter")
    table.item("Take someone")
    table.key("Space", "Return")
    assert (roster(table), table.campaign.named("Sage").away) == (["Sage"], True)
    table.press("More for the encounter")
    table.item("Move the selected")
    assert (roster(table), table.campaign.named("Sage").away) == ([], False)


def test_it_is_started_from_the_usual_dialog_with_a_side_changed(start):
    table = start(lair.prepared().campaign)
    table.key("Ctrl+E")
    table.press("A prepared one")
    table.item(lair.LAIR)
    table.row(table.front.people, "Ogre 2", 2)
    table.item("The party")
    table.press("Begin")
    assert (table.order["Ogre 2"].side, table.order["Ogre"].side, len(table.order)) == ("party", "foes", 11)


def test_a_foe_who_is_prepared_alone_has_nobody_to_hand_things_to(start):
    game = Game().add("Ann", player=True).add("Chief", money={"gp": 10}).do("add_item", "Chief", name="Dagger")
    table = start(game.do("prepare_encounter", ["Chief"], name="Cave").campaign)
    table.session.prepare("Cave")
    table.key("Ctrl+2")
    table.press("More to add")
    assert not [each for each in QApplication.activePopupWidget().actions() if "Hand over" in each.text()]
    table.key("Escape")
    assert "Hand over" not in table.words()
