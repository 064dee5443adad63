"""What is worked out ahead must be just what would have been worked out afterwards."""

from random import Random
from unittest.mock import patch

import pytest
from PySide6.QtWidgets import QLineEdit

from tests import lair
from tests.games import Game, sample, whole_sample
from tryllmagic.gui.session import playing_ahead
from tryllmagic.gui.session.playing_ahead import Playing
from tryllmagic.gui.shell import foresight
from tryllmagic.gui.shell.app import warm_up
from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.pictures import album
from tryllmagic.rules.character.rolls.any_dice import RollDice

MOVES = [
    "Ctrl+Down",
    "Ctrl+Down",
    "Ctrl+Up",
    "Ctrl+U",
    "Ctrl+U",
    "Ctrl+Z",
    "Ctrl+2",
    "Ctrl+F Down Return",
    "Ctrl+F Return",
]


def seen(table):
    for field in table.window.findChildren(QLineEdit):
        field.setReadOnly(True)  # or its cursor would blink
    picture = table.window.grab().toImage()
    for field in table.window.findChildren(QLineEdit):
        field.setReadOnly(False)
    return list(table.campaign.journal), table.session.current.name, picture


def evening(table, looks_ahead):
    theme.forget()
    album.clear()
    for key in " ".join(Random(3).choices(MOVES, k=30)).split():
        if looks_ahead:
            list(foresight.steps(table.panes))
        table.key(key if table.front is table.window else "Escape")
        yield seen(table)
    table.window.hide()


@pytest.mark.parametrize("game", [sample, whole_sample, lair.thick_of_it])
def test_the_same_keys_give_the_same_journal_and_pixels(start, game):
    campaign = game().campaign
    plainly, foreseen = (list(evening(start(campaign), looks_ahead)) for looks_ahead in (False, True))
    assert len({len(journal) for journal, _, _ in plainly}) > 1
    assert [at for at, (one, other) in enumerate(zip(plainly, foreseen, strict=True)) if one != other] == []


def test_an_idle_window_plays_the_next_turn_ahead_and_shows_nothing_of_it(qtbot, start):
    table = start(lair.thick_of_it().campaign)
    before, dice = seen(table), table.session.document.random.getstate()
    with patch.object(playing_ahead, "enact", wraps=playing_ahead.enact) as played:
        warmer = warm_up(table.window)
        qtbot.waitUntil(lambda: not warmer.isActive() and played.called, timeout=30_000)
        qtbot.waitUntil(lambda: not table.window.findChild(foresight.Foresight).isActive())
    assert (seen(table), table.session.document.random.getstate()) == (before, dice)
    ahead = table.session.document.playing.play_ahead(table.campaign, [foresight.PASSING]).campaign
    table.session.do(foresight.PASSING)
    assert table.campaign is ahead


def test_an_attack_that_was_played_ahead_is_the_one_that_enter_makes(start):
    table = start(Game(sample().campaign).do("encounter", ["Aldric", "Gate guard"]).campaign)
    table.select("Aldric")
    table.key("Ctrl+0")
    table.type("gate")
    list(foresight.steps(table.panes))
    with patch.object(playing_ahead, "enact") as played:
        table.key("Return")
    assert not played.called
    assert "Gate guard with" in " ".join(line["text"] for line in list(table.campaign.journal)[-3:])


@pytest.mark.parametrize("words", ["ilya magic mis aldric", "ilya potion 7", "ilya equip wand", "vas shield", "3d6"])
def test_the_command_boxs_line_is_played_ahead_and_comes_to_the_same(start, words):
    def run(looks_ahead):
        table = start(whole_sample().campaign)
        table.key("Ctrl+K")
        table.type(words)
        if looks_ahead:
            list(foresight.steps(table.panes, table.window.top.box.line))
        with patch.object(playing_ahead, "enact", wraps=playing_ahead.enact) as played:
            table.key("Return")
        assert played.called != looks_ahead
        return seen(table), table.window.hide()

    assert run(looks_ahead=False) == run(looks_ahead=True)


def test_nothing_is_foreseen_while_secrets_are_hidden(table):
    assert list(foresight.steps(table.panes))
    table.key("F12")
    assert list(foresight.steps(table.panes)) == []


def test_what_was_played_ahead_has_the_dice_that_it_would_have_had():
    campaign, roll = sample().campaign, [RollDice(dice="20d100")]
    plain, early = Playing(Random(1)), Playing(Random(1))
    early.play_ahead(campaign, roll)
    first, second = ([each.play(campaign, roll).entries for each in (plain, early)] for _ in range(2))
    assert first[0] == first[1]
    assert second[0] == second[1] != first[0]
