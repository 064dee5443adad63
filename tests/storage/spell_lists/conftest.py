import pytest

from tests.games import Game
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.library_changes import ImportSpells
from tryllmagic.storage.spell_lists.grid import read_grid
from tryllmagic.storage.spell_lists.reading import Choices, guess_columns, read_spells


@pytest.fixture
def read(tmp_path):
    """Imports a spell list, and gives the game and what became of each row."""

    def read_list(data, game=None, encoding=None, **choices):
        (tmp_path / "list").write_bytes(data if isinstance(data, bytes) else data.encode())
        grid, game = read_grid(tmp_path / "list", encoding), game or Game()
        readings = list(read_spells(grid, Choices(guess_columns(grid), **choices), library(game.campaign)))
        game.play(ImportSpells(spells=tuple(each.spell for each in readings if each.spell)))
        return game, readings

    return read_list
