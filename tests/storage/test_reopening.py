"""Whatever is saved opens again, and nothing in a file is dropped unseen."""

import json
import re

import pytest

from tests.games import FIXTURES, sample
from tests.random_play import random_game
from tryllmagic.rules.model.base import Frozen
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.journal import Journal
from tryllmagic.storage import format as formats
from tryllmagic.storage import json_text
from tryllmagic.storage.errors import UnusableFile, WouldNotOpen
from tryllmagic.storage.format import VERSION, decode, encode
from tryllmagic.storage.game_file import GameFile, read_game
from tryllmagic.storage.handouts import write_export

RELEASED = FIXTURES / "version-1" / "mid-fight.tryll"


def with_notes(text, count):
    return Campaign(id="one").but(journal=Journal().plus([{"minute": 1, "text": text}] * count))


def test_a_released_save_full_of_commas_opens():
    campaign = with_notes("," * 100_000, 170)
    assert decode(encode(campaign).replace(b'"version": %d' % VERSION, b'"version": 1')) == campaign


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", [",", "{", "[", '":', "\\", '\\",', "Ⱒ"])
def test_no_punctuation_in_users_text_counts_toward_a_limit(tmp_path, monkeypatch, text, encoding):
    monkeypatch.setattr(formats, "MAX_VALUES", 1000)
    monkeypatch.setattr(json_text, "_BLOCK", 777)
    GameFile.create(path := tmp_path / "game.tryll", campaign := with_notes(text * 1001, 20)).release()
    assert decode(path.read_bytes().decode().encode(encoding)) == campaign


def test_saving_stops_at_the_very_count_at_which_opening_would(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "MAX_VALUES", 300)
    file = GameFile.create(tmp_path / "game.tryll", Campaign())
    with pytest.raises(WouldNotOpen, match="more than 300 values"):
        for count in range(200):
            file.write(with_notes("a, b", count))
            assert len(read_game(file.path).journal) == count
    file.release()
    with pytest.raises(UnusableFile, match="more than 300 values"):
        decode(encode(with_notes("a, b", count)))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda c: c.replacing(c.named("Pell").but(evil=-1)), "Pell: “evil”"),
        (lambda c: c.replacing(c.named("Pell").but(book=("wizard:nothing",))), "Pell: “book”"),
        (lambda c: c.replacing(c.named("Pell").but(name="Ilya")), "two characters"),
        (lambda c: c.but(minute=-5), "“minute”"),
        (lambda c: c.but(journal=c.journal.plus([{"minute": 1}])), "“text” is missing"),
    ],
)
def test_a_state_that_would_not_open_is_never_written(tmp_path, monkeypatch, spoil, words):
    monkeypatch.setattr(Frozen, "validates_copies", False)
    file = GameFile.create(tmp_path / "game.tryll", sound := sample().campaign)
    with pytest.raises(WouldNotOpen, match=words):
        file.write(spoil(sound))
    file.release()
    for write in (GameFile.create, write_export):
        with pytest.raises(UnusableFile, match=words):
            write(tmp_path / "other.tryll", spoil(sound))
    assert (read_game(file.path), (tmp_path / "other.tryll").exists()) == (sound, False)


@pytest.mark.parametrize("colon", [": ", " : "])
@pytest.mark.parametrize("released", [True, False])
def test_any_field_given_twice_is_named(released, colon):
    text = json.dumps(json.loads(RELEASED.read_bytes() if released else encode(read_game(RELEASED))))
    fields = {found[1]: found for found in re.finditer(r'(?<=[{ ])"([^"]+)": ', text)}
    assert len(fields) > 80
    for name, found in fields.items():
        twice = f'{text[: found.start()]}"{name}"{colon}0, {text[found.start() :]}'
        with pytest.raises(UnusableFile, match=f"“{re.escape(name)}” is given twice"):
            decode(twice.encode())


def test_a_repeated_field_is_given_with_its_owner():
    with pytest.raises(UnusableFile, match="Pell: “hp” is given twice"):
        decode(encode(sample().campaign).replace(b'"name": "Pell",', b'"name": "Pell", "h\\u0070": 1,'))


def test_an_ordinary_file_of_any_version_is_parsed_only_once(monkeypatch):
    monkeypatch.delattr(formats, "parse")
    for path in FIXTURES.rglob("*.tryll"):
        assert decode(encode(campaign := read_game(path))) == campaign
    assert decode(encode(played := random_game(1, 150).campaign)) == played
