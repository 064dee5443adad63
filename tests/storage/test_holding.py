"""Locks, drafts, and a file that moves while it is held."""

import os
import shutil
import subprocess
import sys

import pytest

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage.disk import write_atomically
from tryllmagic.storage.errors import FileGone, FileInUse
from tryllmagic.storage.game_file import GameFile, read_game
from tryllmagic.storage.lock import Lock, is_held

FIRST, LATER = Campaign(id="one", minute=1), Campaign(id="one", minute=2)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "games" / "autumn" / "old").mkdir(parents=True)
    held = GameFile.create(tmp_path / "games" / "autumn" / "game.tryll", FIRST)
    yield held
    held.release()


@pytest.mark.parametrize("names", [("x" * 60 + "a", "x" * 60 + "b"), ("🐉" * 61 + "a", "🐉" * 61 + "b")], ids=range(2))
def test_two_files_saved_at_once_keep_their_own_contents(tmp_path, names):
    one, other = (tmp_path / f"{name}.tryll" for name in names)

    def interrupted():
        yield b"one"
        write_atomically(other, [b"other"])

    write_atomically(one, interrupted())
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {one: b"one", other: b"other"}


@pytest.mark.parametrize(
    "left",
    [b"", b"\0" * 80, b"12", b"4242\ntryllmagic\nanother-laptop\nanother-id\nanother-boot\n", None],
    ids=["empty", "zeros", "cut short", "another machine", "a living process that does not hold it"],
)
@pytest.mark.parametrize("written", [1, 4_000_000_000], ids=["long ago", "by a wrong clock"])
def test_a_lock_that_nobody_holds_clears(tmp_path, home, left, written):
    lock = Lock(path := tmp_path / "game.tryll")
    (place,) = (home / "locks").glob("*.lock")
    left = place.read_bytes() if left is None else left
    lock.release()
    place.write_bytes(left)
    os.utime(place, (written, written))
    assert not is_held(path)


def test_a_lock_that_is_held_stays_however_old(tmp_path, home):
    command = [sys.executable, "-m", "tryllmagic", "apply", path := tmp_path / "game.tryll"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as script:
        script.stdin.write(b'{"do": "next_round"}\n')
        script.stdin.flush()
        script.stdout.readline()
        if os.name != "nt":  # where nobody else may so much as touch it
            os.utime(*(home / "locks").glob("*.lock"), (1, 1))
        with pytest.raises(FileInUse):
            Lock(path)


@pytest.mark.parametrize(
    ("moved", "to", "then"),
    [
        ("games/autumn/game.tryll", "games/autumn/Été.tryll", ""),
        ("games/autumn/game.tryll", "games/autumn/old/game.tryll", ""),
        ("games/autumn/game.tryll", "games/other.tryll", ""),
        ("games/autumn", "games/winter", "game.tryll"),
        ("games", "play", "autumn/game.tryll"),
    ],
)
def test_saving_follows_a_file_that_moves(file, tmp_path, moved, to, then):
    old = file.path
    (tmp_path / moved).rename(tmp_path / to)
    file.write(LATER)
    assert (file.path, read_game(file.path)) == (tmp_path / to / then, LATER)
    assert (old.exists(), is_held(old), is_held(file.path)) == (False, False, True)


@pytest.mark.parametrize("where", [".Trash/game.tryll", "game.tryll~", "../../far/away/game.tryll"])
def test_a_file_that_is_not_found_is_not_forked_and_no_copy_is_taken_for_it(file, where):
    copy = shutil.copy2(file.path, file.path.with_name("copy.tryll"))
    (file.path.parent / where).parent.mkdir(parents=True, exist_ok=True)
    file.path.rename(file.path.parent / where)
    with pytest.raises(FileGone):
        file.write(LATER)
    assert (file.path.exists(), read_game(copy)) == (False, FIRST)


def test_a_rename_in_the_middle_of_a_save_forks_nothing(file, monkeypatch):
    old, new = file.path, file.path.with_name("new.tryll")
    file.back_up()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: old.rename(new))
        with pytest.raises(FileGone):
            file.write(LATER)
    file.write(LATER)
    assert (old.exists(), read_game(new)) == (False, LATER)
