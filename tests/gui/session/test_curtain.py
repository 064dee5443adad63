"""F12, for when a player looks over."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QToolTip

from tests import lair
from tests.driver import all_that_shows
from tests.games import Game, sample
from tests.markers import MARKER, with_markers
from tests.printing.test_printouts import pages
from tests.screens.catalogue import fight
from tryllmagic.gui.commands.table import COMMANDS
from tryllmagic.gui.session.preferences import Preferences

# These leave the campaign, the curtain or the test's folder, or show nothing of a campaign.
NOT_TOURED = {"quit", "hide", "open", "sample", "save_as", "import_spells", "larger", "smaller", "manual", "about"}


def disguised():
    game = fight().do("set", "Pell", magic="greater", derani=True, int=18).do("set", "Ilya", visibility="hidden")
    for at, who in enumerate(game.campaign.characters):
        if not who.player:
            game.do("set", who.id, alias=f"Stranger {at}", name=f"{MARKER} {at}")
    return game.do("note", text=MARKER).do("add_timer", name=MARKER, minutes=1)


def test_no_marker_planted_in_any_npc_shows_behind_the_curtain_or_in_the_journal(start):
    game = disguised()
    table, planted = start(game.campaign), with_markers(game.campaign)
    assert MARKER in all_that_shows(table.window)
    assert MARKER not in " ".join(pages(Game(planted), "journal"))
    table.key("F12")

    def shows(campaign, name, key):
        document = table.session.document
        document.saver.save, document.history.now = lambda _campaign: None, campaign  # markers name no real spell
        document.history.past.clear()
        document.history.future.clear()
        table.session.select(game[name].id)
        document.changed.emit()
        table.settle()
        before = all_that_shows(table.window)
        if key:
            table.window.menus.actions[key].trigger()
            table.settle()
        after = all_that_shows(table.window)
        while table.front is not table.window:
            table.front.done(0)
            table.settle()
        return before + after

    for name in ("Pell", f"{MARKER} 0", f"{MARKER} 2"):
        assert shows(planted, name, None) == shows(game.campaign, name, None)
    plays = {"next_round", "next_turn"}  # the rules cannot play on characters made of markers
    for key in COMMANDS.keys() - NOT_TOURED:
        if not key.startswith(("pane_", "theme_")):
            assert MARKER.lower() not in shows(game.campaign if key in plays else planted, "Pell", key).lower(), key
    for words in ("drain s", "stranger", MARKER[:3], "go", "rest"):
        table.key("Ctrl+K")
        table.type(words)
        assert MARKER not in all_that_shows(table.window)
        table.key("Escape")


def test_a_tooltip_that_is_open_goes_at_once(table):
    QToolTip.showText(table.window.mapToGlobal(QPoint(300, 100)), "31 of 38", table.window)
    table.window.menus.actions["hide"].trigger()
    tips = [each for each in QApplication.topLevelWidgets() if each.windowType() == Qt.WindowType.ToolTip]
    assert (len(tips), any(each.isVisible() for each in tips)) == (1, False)


def test_only_those_revealed_are_listed_and_the_dm_chooses_who(table):
    table.select("Gate guard")
    table.menu("Character", "Reveal to players")
    table.key("Ctrl+D", "Alt+N")
    table.fill("Known to them as", "A man in mail\n")
    table.key("F12")
    assert [row[0].split("\n")[0] for row in table.cells(table.panes.roster.table)] == [
        "Pell",
        "Aldric",
        "A man in mail",
    ]


def test_someone_can_be_kept_hidden_as_a_fight_begins(table):
    table.key("Ctrl+E")
    table.row(table.front.people, "Vashk", 4)
    table.key("Return", "F12")
    names = list(table.order)
    assert ("Vashk" in names, "Gate guard" in names, len(table.campaign.encounter.combatants)) == (False, True, 8)


def test_a_note_is_the_dms_until_shared_and_can_be_taken_back(table):
    def curtained():
        table.key("F12")
        shown = "xyzzy" in all_that_shows(table.panes.journal)
        table.key("F12")
        return shown

    def choose(row, words):
        view = table.panes.journal.view
        table.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())
        table.context_menu(view)
        table.item(words)

    table.key("F2")
    table.type("xyzzy\n")
    assert not curtained()
    choose(0, "Share with the players")
    assert curtained()
    choose(1, "Make it secret")
    assert not curtained()
    table.key("Ctrl+Z")
    assert curtained()


def test_a_note_can_be_shared_as_it_is_written(table):
    table.key("F2")
    table.type("xyzzy")
    table.press("Share")
    table.click(table.panes.journal.note)
    table.key("Return", "F12")
    assert "xyzzy" in all_that_shows(table.panes.journal)


@pytest.mark.parametrize("change", [{"int": 2}, {"state": "zombie"}])
def test_a_refusal_never_quotes_an_npc(start, change):
    game = sample().do("set", "Vashk", player=True).do("encounter", ["Vashk", "Gate guard"])
    table = start(game.do("declare", "Vashk", target="Gate guard").do("set", "Gate guard", **change).campaign)
    table.key("F12")
    for keys in ("Ctrl+Shift+J", "Ctrl+J"):
        table.key(keys)
        assert "Intelligence" not in all_that_shows(table.window)
        assert table.notice


def test_the_curtain_is_remembered_even_if_the_program_never_closes(table):
    table.key("F12")
    assert Preferences.load().hiding
    table.key("F12")
    assert not Preferences.load().hiding


def test_the_page_is_laid_out_again_after_the_curtain_in_a_fight(start):
    table = start(lair.thick_of_it().campaign)
    table.select("Ogre")
    table.key("F12", "F12")
    table.select("Ilya")
    page = table.panes.character
    assert not page.pool.geometry().intersects(page.hp.geometry())
    assert table.unplaced() == []
