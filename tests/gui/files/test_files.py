"""Nothing is lost, whatever happens to the file."""

import logging
import sys
from pathlib import Path

import pytest

from tests.games import sample
from tryllmagic.gui.session.preferences import Preferences
from tryllmagic.gui.shell.app import catch_errors
from tryllmagic.storage.backups import backups_of
from tryllmagic.storage.format import encode
from tryllmagic.storage.game_file import read_game
from tryllmagic.storage.lock import knock
from tryllmagic.storage.log import log_path


def test_save_as_open_and_recent_files(table, tmp_path):
    first = table.session.document.path
    table.key("Ctrl+Shift+S")
    table.pick_file(tmp_path / "Été 2")
    table.key("F5")
    table.menu("File", "Open recent")
    table.item(first.stem)
    assert (table.session.document.path, table.campaign.minute) == (first, 1276)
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
    path = table.session.document.path
    table.key("F5", "Ctrl+Q")
    path.write_bytes(b"")
    again = start()
    assert "is empty" in again.words()
    again.press("Open the backup")
    assert again.campaign == table.campaign == read_game(path)
    assert [each.read_bytes() for each in path.parent.glob("*(damaged*")] == [b""]


@pytest.mark.parametrize("read_at_once", [2**20, 0], ids=["small", "large"])
def test_an_earlier_version_is_previewed_restored_and_undone(table, monkeypatch, read_at_once):
    monkeypatch.setattr("tryllmagic.gui.files.restore._READ_AT_ONCE", read_at_once)
    table.say("pell -9")
    table.session.document.flush()
    table.menu("File", "Restore")
    assert "14/14 hp" in table.front.page.toPlainText()
    table.press("Restore")
    assert table.figures("Pell", "hp") == 14
    table.key("Ctrl+Z")
    assert table.figures("Pell", "hp") == 5


def test_a_file_that_cannot_be_saved_says_so_and_closing_warns(table, tmp_path):
    table.session.document.path.chmod(0o444)
    table.key("F5", "Ctrl+Q")
    assert (table.window.isVisible(), table.window.top.saved.text()) == (True, "Not saved")
    assert "the file is read-only" in table.words()
    table.press("Save as")
    table.pick_file(tmp_path / "safe.tryll")
    assert (table.window.isVisible(), read_game(tmp_path / "safe.tryll").minute) == (False, 1277)


def test_a_file_changed_by_another_program_can_be_taken(table, qtbot):
    table.session.document.path.write_bytes(encode(sample().do("damage", "Pell", amount=5).campaign))
    qtbot.waitUntil(table.window.top.trouble.isVisible, timeout=20_000)
    table.settle()
    table.press("Open its version")
    assert (table.figures("Pell", "hp"), table.window.top.trouble.isVisible()) == (9, False)


def test_a_second_window_is_refused_and_the_first_answers_its_knock(table, start, qtbot):
    second = start(table.session.document.path)
    assert "open in another window" in second.words()
    second.key("Return")
    table.window.showMinimized()
    knock(table.session.document.path)
    qtbot.waitUntil(lambda: not table.window.isMinimized(), timeout=20_000)
    assert not second.session.is_open


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_play_goes_on(table, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger("tryllmagic"), "handlers", [])
    monkeypatch.setattr("tryllmagic.storage.log._in_a_file", False)
    catch_errors(table.window)
    with monkeypatch.context() as patch:
        patch.setattr("tryllmagic.rules.clock.resting.NextRound.apply", lambda *_: 1 / 0)
        table.key("F5")
    assert str(log_path()) in table.notice
    assert "ZeroDivisionError" in log_path().read_text("utf-8")
    table.key("F5")
    assert table.campaign.minute == 1277
    logging.getLogger("tryllmagic").handlers[0].close()


def test_a_backup_opens_as_a_copy(table, home):
    table.session.document.back_up_now()
    backup = backups_of(table.session.document.path, table.campaign.id)[0].path
    data = backup.read_bytes()
    table.key("Ctrl+O")
    table.pick_file(backup)
    assert "copy" in table.notice
    table.key("F5", "Ctrl+S")
    copy = table.session.document.path
    assert (copy.parent, read_game(copy).minute, backup.read_bytes()) == (home / "campaigns", 1277, data)


@pytest.mark.parametrize("call", ["resolve", "is_file", "exists", "stat", "read_bytes"])
@pytest.mark.parametrize("error", [PermissionError(13, "Access is denied"), OSError(22, "This drive is locked")])
def test_a_last_file_out_of_reach_never_stops_a_start(start, tmp_path, monkeypatch, call, error):
    (path := tmp_path / "locked.tryll").write_bytes(encode(sample().campaign))
    Preferences(recent=[str(path)]).save()
    for name in {call, "read_bytes"}:

        def locked(self, *how, real=getattr(Path, name), **more):
            if self == path:
                raise error
            return real(self, *how, **more)

        monkeypatch.setattr(Path, name, locked)
    table = start()
    assert f"locked.tryll cannot be read: {error.strerror.lower()}" in table.words()
    table.key("Escape")
    table.press("Try the sample")
    assert table.panes.roster.isVisible()


@pytest.mark.qt_no_exception_capture
def test_nor_does_an_error_of_our_own_in_opening_it(start, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    monkeypatch.setattr("tryllmagic.storage.game_file.decode", lambda _: 1 / 0)
    reported = []
    assert start(sample().campaign).find("Try the sample").isVisible()
    assert reported == [ZeroDivisionError]


def test_a_file_renamed_while_open_keeps_its_play_its_undo_and_its_backups(table):
    old = table.session.document.path
    table.key("F5", "Ctrl+S")
    old.rename(new := old.with_name("Autumn.tryll"))
    table.key("F5", "Ctrl+S")
    assert (old.exists(), read_game(new).minute, table.window.windowTitle()) == (False, 1278, "Autumn – tryllmagic")
    assert (Preferences.load().recent, len(table.session.document.history.past)) == ([str(new)], 2)
    table.menu("File", "Restore")
    assert [row[1] for row in table.cells(table.front.versions)] == ["this file", old.stem]
    table.key("Down", "Return")
    assert table.campaign.minute == 1276


@pytest.mark.parametrize("button", ["Find it", "Save as"])
def test_a_file_moved_far_away_is_asked_for(table, tmp_path, button):
    old, far = table.session.document.path, tmp_path / "far" / "away" / "game.tryll"
    far.parent.mkdir(parents=True)
    old.rename(far)
    table.key("F5", "Ctrl+S")
    assert ("moved or deleted" in table.words(), old.exists()) == (True, False)
    table.press(button)
    table.pick_file(chosen := far if button == "Find it" else old)
    assert (read_game(chosen).minute, table.window.top.trouble.isVisible()) == (1277, False)
    assert (old.exists(), len(table.session.document.history.past)) == (chosen == old, 1)


@pytest.mark.parametrize("name", ["game 0.tryll", "other.tryll", "other.json"])
def test_an_export_never_replaces_a_saved_campaign(table, tmp_path, name):
    if not (path := tmp_path / name).exists():
        path.write_bytes(encode(sample().campaign))
    data = path.read_bytes()
    table.say("export")
    table.key("Return")
    table.front.setOption(table.front.Option.DontConfirmOverwrite)  # Qt's own question would block the test
    table.pick_file(path)
    assert ("never written over" in table.words(), path.read_bytes()) == (True, data)


def test_a_second_export_is_offered_a_name_of_its_own(table, home):
    for _ in range(2):
        table.say("pell export")
        table.key("Return", "Return")
    assert {path.stem for path in (home / "campaigns").iterdir()} == {"Pell (export)", "Pell (export) 2"}
