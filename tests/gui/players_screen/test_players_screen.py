"""The second window, for a television."""

import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QFontMetricsF
from PySide6.QtWidgets import QApplication

from tests import lair
from tests.games import Game
from tests.markers import with_markers
from tests.offscreen import ROOT
from tests.screens.catalogue import long_fight
from tests.screens.players_screen import TABLEAUX, in_the_thick
from tryllmagic.gui.players_screen import opening, screen_of
from tryllmagic.gui.players_screen.window import TYPE_SIZES
from tryllmagic.rules.views.players_view import for_the_screen


def opened(table):
    table.press("Players' screen")
    return screen_of(table.window)


def test_it_follows_play_while_the_dm_keeps_the_keys(start, qtbot):
    table = start(in_the_thick().campaign)
    focus, screen = QApplication.focusWidget(), opened(table)
    assert QApplication.focusWidget() is focus
    assert screen.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    table.say("hrolf -7")
    qtbot.waitUntil(lambda: screen.tableau.party[1].hp.points == 20)
    table.key("Ctrl+Z")
    qtbot.waitUntil(lambda: screen.tableau.party[1].hp.points == 27)
    table.key("Ctrl+Shift+Y")
    with patch.object(opening, "for_the_screen") as asked:
        table.say("hrolf -7")
        qtbot.wait(60)
    assert (screen_of(table.window), asked.called) == (None, False)


def test_no_marker_changes_a_pixel_and_neither_does_the_dms_size_of_text(start):
    game = in_the_thick()
    table = start(game.campaign)
    screen = opened(table)
    plain = screen.grab().toImage()
    screen.show_tableau(for_the_screen(with_markers(game.campaign)))
    table.key("Ctrl++")
    assert screen.grab().toImage() == plain
    table.say("screen larger type")
    assert screen.grab().toImage() != plain
    table.say("screen full")
    assert (screen.isFullScreen(), table.window.isActiveWindow()) == (True, True)


def test_it_closes_with_the_main_window_and_remembers_its_place_and_type(start):
    table = start(in_the_thick().campaign)
    screen = opened(table)
    screen.setGeometry(40, 60, 700, 500)
    QApplication.sendEvent(screen, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(9, 9), QPoint(49, 69)))
    table.item("Larger type")
    place = screen.geometry()
    table.window.close()
    assert not screen.isVisible()
    again = start(in_the_thick().campaign)
    assert (opened(again).geometry(), again.window.preferences.screen_type) == (place, 115)


@pytest.mark.parametrize("make", TABLEAUX.values())
def test_nothing_is_cut_short_on_a_television(start, make):
    table = start(make().campaign)
    screen, cut = opened(table), []
    with patch.object(QFontMetricsF, "elidedText", lambda _metrics, text, *_: cut.append(text) or text):
        for size in ((1920, 1080), (1280, 720), (1024, 768)):
            screen.resize(*size)
            screen.grab()
    assert cut == []


def test_any_campaign_is_drawn_at_any_size(table):
    host = Game()
    for number in range(40):
        host.add(f"{number}th hero", player=True).add(f"{number}th foe")
    screen = opened(table)
    for game in (
        Game(),
        long_fight(),
        host.branch(),
        host.do("encounter", [who.id for who in host.campaign.characters]),
    ):
        screen.show_tableau(for_the_screen(game.campaign))
        for size, percent in (((480, 270), TYPE_SIZES[-1]), ((500, 900), TYPE_SIZES[0])):
            table.window.preferences.screen_type = percent
            screen.resize(*size)
            picture = screen.grab().toImage()
            assert len({picture.pixel(x, y) for x in range(0, 480, 7) for y in range(0, 270, 7)}) > 2


WITH_DISPLAYS = """
from PySide6.QtWidgets import QApplication
from tests.driver import Driver
from tests.games import sample
from tryllmagic.gui.players_screen import screen_of
app, table = QApplication([]), Driver()
table.window.move(0, 0)
table.window.files.begin(sample().campaign, "game")
for _ in "12":
    table.key("Ctrl+Shift+Y")
    screen = screen_of(table.window)
    print(screen.screen().name(), screen.isFullScreen())
    table.key("Ctrl+Shift+Y")
table.close()
"""


def test_it_fills_the_other_display_and_never_the_dms_own_when_that_is_gone(tmp_path):
    laptop = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
    television = {"name": "television", "x": 1366, "y": 0, "width": 1920, "height": 1080}
    for displays, wanted in (([laptop, television], "television True"), ([laptop], "laptop False")):
        Path(tmp_path, "displays.json").write_text(json.dumps({"screens": displays}))
        settings = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=displays.json", "PYTHONPATH": str(ROOT)}
        ran = subprocess.run(
            [sys.executable, "-c", WITH_DISPLAYS], cwd=tmp_path, env=settings, capture_output=True, text=True
        )
        assert ran.stdout.splitlines() == [wanted] * 2, ran.stderr


def titles(table):
    fight = for_the_screen(table.campaign).fight
    return [each.title for each in (*fight.now, *fight.to_come, *fight.acted)]


def test_names_for_the_players_are_typed_as_the_encounter_starts(start):
    table = start(lair.prepared().campaign)
    table.say("start cult")
    people = table.front.people
    table.row(people, "Acolyte", 3)
    table.type("Robed figure\n")
    table.row(people, "Vashk", 1)
    table.type("t")  # a side, as ever
    table.key("Right", "Right")
    table.type("The hooded one")
    table.press("Begin")
    assert {"Robed figure ×3", "The hooded one"} <= set(titles(table))
    assert (table.campaign.named("Acolyte 3").alias, table.campaign.named("Vashk").side) == (
        "Robed figure 3",
        "party",
    )
    assert not any(name in repr(for_the_screen(table.campaign)) for name in ("Vashk", "Acolyte"))
    table.key("Ctrl+Z")
    assert table.campaign.named("Vashk").alias == ""


def test_a_foe_who_turns_invisible_leaves_both_views_until_revealed(start):
    table = start(lair.begun().campaign)
    table.say("vashk invisible")
    assert ("Vashk" in titles(table), "hidden" in dict(table.order["Vashk"].badges)) == (False, True)
    table.key("F12")
    assert "Vashk" not in table.order
    table.key("F12")
    table.say("vashk")
    table.press("Reveal")
    assert ("Vashk" in titles(table), table.campaign.named("Vashk").conditions) == (True, ["invisible"])
