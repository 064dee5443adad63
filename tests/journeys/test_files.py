"""Nothing is lost, whatever happens to the file."""

import logging
import sys

import pytest

from tests.games import sample
from tryllmagic.gui.app import catch_errors, log_path
from tryllmagic.storage.format import encode
from tryllmagic.storage.game_file import read_game
from tryllmagic.storage.lock import knock


def test_save_as_open_and_recent_files(table, tmp_path):
    first = table.desk.document.path
    table.key("Ctrl+Shift+S")
    table.pick_file(tmp_path / "Été 2")
    table.key("F5")
    table.menu("File", "Open recent")
    table.item(first.stem)
    assert (table.desk.document.path, table.campaign.minute) == (first, 1276)
    table.key("Ctrl+O")
    table.pick_file(tmp_path / "Été 2.tryll")
    assert (table.campaign.minute, table.window.windowTitle()) == (1277, "Été 2 – tryllmagic")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'{"format": "tryllmagic", "version": 7}', "newer tryllmagic"),
        (b'{"a": 1}', "not a tryllmagic file"),
        (b'{"format"', "cut short"),
    ],
)
def test_a_bad_file_gets_a_message_and_is_left_untouched(start, tmp_path, data, words):
    (path := tmp_path / "bad.tryll").write_bytes(data)
    table = start(path)
    assert words in table.words()
    table.key("Return")
    assert (table.find("Try the sample").isVisible(), path.read_bytes()) == (True, data)


@pytest.mark.parametrize(
    "settings",
    [
        b"\xff\x00",
        b"[]",
        b'{"theme": 3, "layout": "AAAA", "geometry": "!", "text_size": 0, "recent": ["/no/such.tryll"]}',
    ],
)
def test_bad_settings_or_a_missing_recent_file_never_stop_a_start(start, home, settings):
    home.mkdir()
    (home / "settings.json").write_bytes(settings)
    table = start()
    table.key("Escape")
    table.press("Try the sample")
    assert table.panes.roster.isVisible()


def test_an_emptied_file_offers_the_newest_good_backup_and_is_itself_kept(start):
    table = start(sample().campaign)
    path = table.desk.document.path
    table.key("F5", "Ctrl+Q")
    path.write_bytes(b"")
    again = start()
    assert "is empty" in again.words()
    again.press("Open the backup")
    assert again.campaign == table.campaign == read_game(path)
    assert [each.read_bytes() for each in path.parent.glob("*(damaged*")] == [b""]


def test_an_earlier_version_is_previewed_restored_and_undone(table):
    table.say("pell -9")
    table.desk.document.flush()
    table.menu("File", "Restore")
    assert "14/14 hp" in table.front.page.toPlainText()
    table.press("Restore")
    assert table.figures("Pell", "hp") == 14
    table.key("Ctrl+Z")
    assert table.figures("Pell", "hp") == 5


def test_a_file_that_cannot_be_saved_says_so_and_closing_warns(table, tmp_path):
    table.desk.document.path.chmod(0o444)
    table.key("F5", "Ctrl+Q")
    assert (table.window.isVisible(), table.window.top.saved.text()) == (True, "Not saved")
    assert "the file is read-only" in table.words()
    table.press("Save As")
    table.pick_file(tmp_path / "safe.tryll")
    assert (table.window.isVisible(), read_game(tmp_path / "safe.tryll").minute) == (False, 1277)


def test_a_file_changed_by_another_program_can_be_taken(table, qtbot):
    table.desk.document.path.write_bytes(encode(sample().do("damage", "Pell", amount=5).campaign))
    qtbot.waitUntil(table.window.top.trouble.isVisible, timeout=20_000)
    table.settle()
    table.press("Open its version")
    assert (table.figures("Pell", "hp"), table.window.top.trouble.isVisible()) == (9, False)


def test_a_second_window_is_refused_and_the_first_answers_its_knock(table, start, qtbot):
    second = start(table.desk.document.path)
    assert "open in another window" in second.words()
    second.key("Return")
    table.window.showMinimized()
    knock(table.desk.document.path)
    qtbot.waitUntil(lambda: not table.window.isMinimized(), timeout=20_000)
    assert not second.desk.is_open


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_play_goes_on(table, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger("tryllmagic"), "handlers", [])
    catch_errors(table.window)
    with monkeypatch.context() as patch:
        patch.setattr("tryllmagic.rules.actions.clock.NextRound.apply", lambda *_: 1 / 0)
        table.key("F5")
    assert str(log_path()) in table.notice
    assert "ZeroDivisionError" in log_path().read_text()
    table.key("F5")
    assert table.campaign.minute == 1277
    logging.getLogger("tryllmagic").handlers[0].close()
