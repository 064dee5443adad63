"""Notes are typed in place, and nothing typed is lost."""

import pytest

from tests.driver import all_that_shows
from tests.party import party
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.storage.game_file import read_game

WAYS_OUT = {
    "a click on someone else": lambda table: table.select("Pip"),
    "a key to someone else": lambda table: table.key("Ctrl+Down"),
    "another tab": lambda table: table.key("Ctrl+1"),
    "the curtain": lambda table: table.key("F12"),
    "a pause": lambda table: table.panes.tabs.current.notes.pause.timeout.emit(),
    "another file": lambda table: table.menu("File", "New copy of the sample"),
    "closing": lambda table: table.window.close(),
}


@pytest.fixture
def table(start):
    table = start(party().do("set", "Ilya", secret_notes="A spy").campaign)
    table.key("Ctrl+4")
    return table


@pytest.mark.parametrize("leave", WAYS_OUT.values(), ids=WAYS_OUT)
def test_typing_is_saved(table, leave):
    path = table.session.document.path
    table.type("Owes 5 gp")
    leave(table)
    table.settle()
    table.session.document.flush()
    assert {who.name: who.notes for who in read_game(path).characters if who.notes} == {"Ilya": "Owes 5 gp"}


def test_it_is_one_step_to_undo(table):
    table.type("Owes 5 gp")
    table.key("Ctrl+1", "Ctrl+Z", "Ctrl+4")
    assert (table.campaign.named("Ilya").notes, table.panes.tabs.current.notes.toPlainText()) == ("", "")
    table.press("Redo")
    assert table.panes.tabs.current.notes.toPlainText() == "Owes 5 gp"


def test_secret_notes_are_hidden_with_the_secrets_and_kept(table):
    table.key("Tab", "End")
    table.type(" of Tahl")
    table.key("F12")
    assert "spy" not in all_that_shows(table.window)
    table.key("F12")
    assert (table.campaign.named("Ilya").secret_notes, "A spy of Tahl" in all_that_shows(table.window)) == (
        "A spy of Tahl",
        True,
    )


def test_a_lone_player_is_not_offered_secret_notes(start):
    table = start(party("Pip").campaign)
    table.key("Ctrl+4")
    assert not table.panes.tabs.current.secret.isVisible()


def test_too_long_a_text_waits_to_be_cut(table):
    notes = table.panes.tabs.current.notes
    notes.insertPlainText("word\n" * (MAX_TEXT // 5) + "end")
    table.select("Pip")
    assert "Ilya's notes" in table.notice
    assert not table.window.close()
    table.select("Ilya")
    assert notes.toPlainText().endswith("end")


def test_a_large_screen_keeps_the_notes_in_view(table):
    table.type("Owes")
    table.window.resize(1920, 1040)
    table.settle()
    table.key("Ctrl+4", "End")
    table.type(" 5 gp")
    assert (table.panes.notes.page.notes.hasFocus(), table.panes.spellbook.isVisible()) == (True, True)
    table.window.resize(1366, 740)
    table.settle()
    assert table.panes.tabs.current.notes.toPlainText() == table.campaign.named("Ilya").notes == "Owes 5 gp"
