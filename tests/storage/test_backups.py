"""Backups follow the campaign, and no file's play is mixed with or lost to another's."""

import os
import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.games import FIXTURES
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.storage.backups import back_up, backups_folder, backups_for_damaged, backups_of
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.format import encode
from tryllmagic.storage.game_file import GameFile, read_game
from tryllmagic.storage.places import tag_of

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)


def keep(path, identity, minute, now=None):
    back_up(path, identity, [encode(Campaign(id=identity, minute=minute))], now or NOON + timedelta(seconds=minute))


def keep_as_released(path, identity, minute, named, written=None):
    """As 0.2.0 did: by path, and named in local time."""
    (folder := backups_folder() / tag_of(path)).mkdir(parents=True, exist_ok=True)
    backup = folder / f"{named:%Y-%m-%d %H.%M.%S.%f}.tryll"
    backup.write_bytes(encode(Campaign(id=identity, minute=minute)).replace(b'"version": 2', b'"version": 1'))
    os.utime(backup, ((written or named).timestamp(),) * 2)


def minutes(backups):
    return [read_game(each.path).minute for each in backups]


@pytest.fixture
def fly_to(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("a process cannot choose its time zone here")

    def fly(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield fly
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("identity", ["0123abcd", "../../x", 'a "b" \\ Þ'])
def test_they_follow_the_campaign_and_not_its_path(tmp_path, identity):
    old, new = tmp_path / "old.tryll", tmp_path / "elsewhere" / "new.tryll"
    keep_as_released(old, identity, 1, datetime(2026, 1, 1))
    keep(old, identity, 2)
    keep(new, identity, 3)
    keep(old, "newcomer", 4)
    assert minutes(backups_of(new, identity)) == [3, 2, 1]
    assert minutes(backups_of(old, "newcomer")) == [4]


def test_a_released_backup_without_an_id_goes_with_the_campaign_that_it_became(tmp_path):
    keep_as_released(path := tmp_path / "game.tryll", "", 1, datetime(2026, 1, 1))
    keep_as_released(path, "first", 2, datetime(2026, 1, 2))
    assert (minutes(backups_of(path, "first")), backups_of(path, "second")) == ([2, 1], [])


def test_a_copy_neither_thins_nor_passes_for_the_original(tmp_path):
    original, copy = tmp_path / "game.tryll", tmp_path / "stick" / "game.tryll"
    for minute in range(60):
        keep(original if minute < 3 else copy, "one", minute)
    found = backups_of(original, "one")
    assert minutes(found) == [2, 1, 0, *range(59, 48, -1)]
    assert [each.is_of(original) for each in found[:4]] == [True, True, True, False]
    original.touch()
    assert minutes(backups_for_damaged(original))[0] == 2


def test_a_flight_westward_reorders_nothing_and_times_show_as_local(tmp_path, fly_to):
    path = tmp_path / "game.tryll"
    for minute, zone in enumerate(["JST-9", "PST8", "JST-9", "PST8"]):
        fly_to(zone)
        now = NOON + timedelta(hours=minute)
        if minute < 2:
            keep_as_released(path, "one", minute, now.astimezone(), now)
        else:
            keep(path, "one", minute, now.astimezone())
    found = backups_of(path, "one")
    assert minutes(found) == [3, 2, 1, 0]
    assert [each.when for each in found] == [f"14 Mar 2026, 0{hour}:00:00" for hour in (7, 6, 5, 4)]


@pytest.mark.parametrize("save", [keep, lambda *what: keep_as_released(*what, datetime(2026, 1, what[2]))])
@pytest.mark.parametrize("left", [None, b"", b"\0" * 500, b"junk", encode(Campaign(id="now"))[:70]], ids=range(5))
def test_a_damaged_file_is_offered_its_own_campaigns(tmp_path, save, left):
    save(path := tmp_path / "game.tryll", "before", 1)
    save(path, "now", 2)
    if left is not None:
        path.write_bytes(left)
    assert minutes(backups_for_damaged(path)) == [2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_was_renamed_and_cut_short_is_known_by_its_id(tmp_path, encoding):
    keep(tmp_path / "old.tryll", "one", 1)
    keep(path := tmp_path / "new.tryll", "another", 2)
    path.write_bytes(encode(Campaign(id="one")).decode()[:90].encode(encoding))
    assert minutes(backups_for_damaged(path)) == [1]


def test_the_last_one_before_a_migration_is_never_thinned(tmp_path):
    path = tmp_path / "game.tryll"
    shutil.copy(FIXTURES / "version-1.tryll", path)
    file, campaign = GameFile.open(path)
    file.write(campaign)
    file.release()
    for minute in range(40):
        keep(path, campaign.id, minute, datetime.now(UTC))
    kept = backups_of(path, campaign.id)
    assert len(kept) < 15
    assert kept[-1].path.read_bytes() == (FIXTURES / "version-1.tryll").read_bytes()


def test_a_campaign_that_is_replaced_is_kept_as_its_own(tmp_path):
    (path := tmp_path / "game.tryll").write_bytes(encode(Campaign(id="old", minute=1)))
    file = GameFile.create(path, Campaign(id="new", minute=2))
    file.back_up()
    file.release()
    assert [minutes(backups_of(path, each)) for each in ("old", "new")] == [[1], [2]]


def test_nothing_is_played_among_the_backups(tmp_path):
    keep(path := tmp_path / "game.tryll", "one", 1)
    backup = backups_of(path, "one")[0].path
    for hold in (GameFile.open, lambda place: GameFile.create(place.with_name("mine.tryll"), Campaign())):
        with pytest.raises(UnusableFile, match="among the backups"):
            hold(backup)
