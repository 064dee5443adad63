"""Going from one character to the next moves as little of the page as it can."""

from tests.games import Game


def company():
    game = Game().add("Ann", player=True).add("Bel", "greater").add("Cam", "xarraj").add("Dov", "greater")
    for name in ("Ann", "Bel", "Cam", "Dov"):
        game.do("add_item", name, name="Dagger")
    return game.do("add_gem", "Dov", name="Onyx", material="onyx", value=500)


def test_only_a_gem_opens_a_fourth_column(start):
    table = start(company().campaign)
    widths = set()
    for name in ("Ann", "Bel", "Cam"):
        table.select(name)
        widths.add(table.panes.tabs.width())
    table.select("Dov")
    assert (len(widths), table.panes.gems.isVisible(), table.panes.belongings.isVisible()) == (1, True, True)


def test_a_first_gem_is_added_from_the_menu_and_brings_its_pane(start):
    table = start(company().campaign)
    table.select("Bel")
    table.menu("Magic", "Add a gem")
    table.key("Return")
    assert (len(table.campaign.named("Bel").gems), table.panes.gems.isVisible()) == (1, True)


def test_a_fighters_purse_is_in_the_gear_tab(start):
    table = start(company().campaign)
    table.select("Ann")
    assert table.panes.tabs.current.purse.isVisible()


def test_in_a_fight_no_gems_take_no_room_and_a_line_less_moves_nothing(start):
    game = company().do("encounter", ["Cam", "Bel", "Dov"]).do("next_turn", rolls=[1, 2, 3])
    table = start(game.campaign)
    places = table.panes.tabs.geometry(), table.panes.journal.geometry(), table.panes.stack.y()
    table.key("Ctrl+U")
    assert (table.session.who.name, table.panes.character.rooms.isVisible()) == ("Bel", False)
    assert (table.panes.tabs.geometry(), table.panes.journal.geometry(), table.panes.stack.y()) == places
    table.key("Ctrl+U")
    assert table.panes.gems.isVisible()
