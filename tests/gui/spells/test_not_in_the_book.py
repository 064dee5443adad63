"""Letters that the book does not answer to, and spells that have just come into it."""

import pytest

from tests.games import Game


def orvan(start, *spells):
    table = start(Game().add("Orvan", "greater", 7, player=True, spells=spells).campaign)
    return table, table.panes.spellbook


def names(table):
    return [row[0] for row in table.cells(table.panes.spellbook.table)]


@pytest.mark.parametrize("typed", ["fireball", "firebll"])
@pytest.mark.parametrize("known", [(), ("Sleep",)])
def test_enter_leads_to_the_library_and_back_to_the_cast(start, typed, known):
    table, book = orvan(start, *known)
    table.type(typed)
    assert book.table.empty.startswith("Not in the book, but the library has Fireball")
    table.key("Return")
    assert table.front.browser.search.text() == typed
    table.key("Return", "Return")
    assert (table.front, book.table.current.name) == (table.window, "Fireball")
    table.key("Return")
    assert "casts Fireball" in table.campaign.journal[-1]["text"]


@pytest.mark.parametrize("typed", ["qqqq", "flame strike"])  # the second is a priest's
def test_what_add_spells_would_not_have_opens_nothing(start, typed):
    table, book = orvan(start, "Sleep")
    table.type(f"{typed}\n")
    assert (table.front, book.table.empty) == (table.window, "No spell matches.")


def test_a_spell_that_only_the_level_hides_is_not_said_to_be_lacking(start):
    table, book = orvan(start, "Sleep", "Fireball")
    table.choose("Show spells", "1st")
    table.fill("Find a spell", "fireball\n")
    assert (table.front, book.table.empty) == (table.window, "No spell matches.")


def test_beside_a_near_match_the_library_is_offered(start):
    table, _ = orvan(start, "Fireball")
    table.type("fire t\n")
    assert "the library has Fire Trap" in table.notice
    table.press("Add spells…", table.window.notice)
    assert table.front.browser.search.text() == "fire t"


def test_a_leftover_search_and_level_hide_nothing_that_is_added(start):
    table, book = orvan(start, "Sleep")
    table.choose("Show spells", "1st")
    table.fill("Find a spell", "fireball\n")
    table.type("\nhaste\n\n")
    assert (names(table), book.search.text()) == (["Sleep", "Fireball", "Haste"], "")


def test_armour_is_not_taken_off_for_a_spell_that_is_not_memorized(start):
    game = Game().add("Orla", "lesser", player=True, spells=["Sleep"])
    game.do("add_item", "Orla", name="Leather", equipped=True)
    table = start(game.campaign)
    table.type("sleep\n")
    table.press("Take it off and cast")
    assert ("not memorized" in table.notice, table.campaign.named("Orla").items[0].equipped) == (True, True)
