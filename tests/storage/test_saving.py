"""Faults injected under the saver."""

import errno
import json
import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from queue import Queue
from random import Random

import psutil
import pytest

from tests.games import sample
from tryllmagic.storage import backups, disk
from tryllmagic.storage.errors import FileInUse
from tryllmagic.storage.format import encode
from tryllmagic.storage.game_file import GameFile, read_game
from tryllmagic.storage.places import file_stem
from tryllmagic.storage.saver import Saver

KILLS = int(os.environ.get("TRYLLMAGIC_KILLS", "4"))


@pytest.fixture
def held(tmp_path):
    (tmp_path / "stick").mkdir()
    game, reports = sample(), Queue()
    saver = Saver(GameFile.create(tmp_path / "stick" / "game.tryll", game.campaign), game.campaign, reports.put)
    yield game, saver, reports
    saver.close()


def fail(code):
    def failing(*_):
        raise OSError(code, os.strerror(code))

    return failing


def until(reports, test):
    while not test(report := reports.get(timeout=20)):
        pass
    return report


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_full_disk_leaves_the_old_file_and_is_retried(held, monkeypatch, step):
    game, saver, reports = held
    before = game.campaign
    with monkeypatch.context() as patch:
        patch.setattr(os, step, fail(errno.ENOSPC))
        saver.save(game.do("next_round").campaign)
        assert not saver.flush()
        assert (saver.trouble, read_game(saver.file.path)) == ("no space left on device", before)
    until(reports, lambda report: report.saved)
    assert read_game(saver.file.path) == game.campaign
    assert [path.name for path in saver.file.path.parent.iterdir()] == ["game.tryll"]


def test_a_rename_that_fails_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    steps = iter([fail(errno.EACCES), fail(errno.EACCES), os.replace])
    monkeypatch.setattr(os, "replace", lambda *paths: next(steps)(*paths))
    disk.write_atomically(tmp_path / "file", [b"new"])
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_pulled_stick_puts_the_game_in_the_backups_and_is_written_on_its_return(held):
    game, saver, reports = held
    saver.file.path.parent.rename(pocket := saver.file.path.parent.with_name(".pocket"))
    saver.save(game.do("next_round").campaign)
    assert not saver.flush()
    assert read_game(backups.backups_of(saver.file.path, game.campaign.id)[0].path) == game.campaign
    pocket.rename(saver.file.path.parent)
    until(reports, lambda report: report.saved)
    assert read_game(saver.file.path) == game.campaign


def test_a_read_only_file_is_left_alone(held):
    game, saver, _ = held
    saver.file.path.chmod(0o444)
    saver.save(game.do("next_round").campaign)
    assert (saver.flush(), saver.trouble) == (False, "the file is read-only")
    saver.file.path.chmod(0o600)
    assert saver.flush()


def test_a_file_changed_underneath_is_noticed_and_neither_version_is_lost(held):
    game, saver, reports = held
    theirs = sample().do("damage", "Pell", amount=5).campaign
    saver.file.path.write_bytes(encode(theirs))
    until(reports, lambda report: report.changed_elsewhere)
    assert read_game(saver.file.path) == theirs
    saver.save(game.do("next_round").campaign)
    aside = until(reports, lambda report: report.saved).set_aside
    assert (read_game(aside), read_game(saver.file.path)) == (theirs, game.campaign)


def test_a_file_that_was_only_touched_is_no_conflict(held):
    game, saver, reports = held
    os.utime(saver.file.path, (1, 1))
    saver.save(game.do("next_round").campaign)
    assert reports.get(timeout=20).set_aside is None


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_second_holder_is_refused_under_any_name(held, tmp_path):
    (tmp_path / "link.tryll").symlink_to(held[1].file.path)
    with pytest.raises(FileInUse):
        GameFile(tmp_path / "link.tryll")


def test_backups_are_thinned_with_age(tmp_path):
    path, start = tmp_path / "game.tryll", datetime(2026, 1, 1, tzinfo=UTC)
    moments = [start + timedelta(hours=8 * n) for n in range(270)] + [
        start + timedelta(days=90, minutes=10 * n) for n in range(30)
    ]
    for number, moment in enumerate(moments):
        backups.back_up(path, "id", [str(number).encode()], moment)
        backups.back_up(path, "id", [str(number).encode()], moment + timedelta(seconds=1))
    kept = [backup.made for backup in backups.backups_of(path, "id")]
    assert kept[:10] == moments[:-11:-1]
    assert 40 <= len(kept) <= 50
    assert [each.month for each in kept[-3:]] == [3, 2, 1]


@pytest.mark.parametrize(
    ("text", "stem"),
    [("../a/b", "a b"), ("CON", "_CON"), ("  .", "Campaign"), ("Tom <b> & Jo?", "Tom b & Jo"), ("Þ" * 200, "Þ" * 60)],
)
def test_any_name_makes_a_safe_file_name(text, stem):
    assert file_stem(text) == stem


@pytest.mark.parametrize("kill", range(KILLS))
def test_killed_in_mid_save_the_file_opens_with_all_that_is_older_than_a_second(tmp_path, kill):
    """Also shows that a dead process's lock clears itself. TRYLLMAGIC_KILLS=200 is the long run."""
    random, path, game = Random(kill), tmp_path / "game.tryll", sample()
    for _ in range(40):
        game.do("note", text="x" * 90_000)
    path.write_bytes(encode(game.campaign))
    with subprocess.Popen(
        [sys.executable, "-m", "tryllmagic", "apply", path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        answered, wait = [], random.uniform(1.1, 1.4)
        while not (answered and time.monotonic() - answered[0] > wait and any(tmp_path.glob(".*.saving"))):
            child.stdin.write(b'{"do": "next_round"}\n')
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["ok"]
            answered.append(time.monotonic())
        both = [*psutil.Process(child.pid).children(), psutil.Process(child.pid)]  # on Windows, a launcher and Python
        both[0].kill()
        killed = time.monotonic()
        psutil.wait_procs(both)
    file, found = GameFile.open(path)
    file.write(found)
    file.release()
    assert sum(moment < killed - 1 for moment in answered) <= found.minute - game.campaign.minute <= len(answered)
    assert not any(tmp_path.glob(".*.saving"))


@pytest.mark.parametrize("lulls", [True, False])
def test_keys_that_never_let_up_are_saved_all_the_same(held, lulls):
    game, saver, reports = held
    for _ in range(2000):
        saver.save(game.do("next_round").campaign)
        if lulls:
            saver.note_lull()
        time.sleep(0.01)
        if not reports.empty():
            break
    assert reports.get_nowait().saved
