"""2,000 seeded clicks and keys raise no exception and no Qt warning, and the models stay sound."""

import os
from itertools import islice
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from tests import lair
from tests.games import sample, whole_sample
from tryllmagic.gui.commands.table import COMMANDS
from tryllmagic.gui.shell import foresight
from tryllmagic.gui.widgets.pictures import album
from tryllmagic.gui.widgets.table.row_painting import RowsView
from tryllmagic.storage.game_file import read_game

SHORTCUTS = [
    each.shortcut.split("; ")[0]
    for each in COMMANDS.values()
    if each.shortcut and each.key not in ("quit", "larger", "smaller")
]
KEYS = [
    "Tab",
    "Tab",
    "Return",
    "Return",
    "Ctrl+Return",
    "Escape",
    "Space",
    "Down",
    "Up",
    "Right",
    "End",
    "Delete",
    "Backspace",
    "Shift+Down",
]
WORDS = ["1", "7", "20", "00", "-7", "+3", "=0", "a", "m", "s", "web", "<b>&", "é", "vas ", "party", "ald"]
PHRASES = [
    "drain guard",
    "zor sleep",
    "pell embark",
    "ilya charge",
    "dual",
    "level up",
    "house rules",
    "i was",
    "declare web",
    "restore",
    "9 days",
    "victim",
    "3 orcs",
    "attack party",
    "prepare an enc",
    "start",
    "check morale",
    "players screen",
]
CLICKABLE = QAbstractButton | QAbstractItemView | QComboBox | QLineEdit | QTabBar


def step(table, random):
    front, dice = table.front, random.random()
    if isinstance(front, QFileDialog) or front.inherits("QPrintDialog"):
        front.reject()  # the system's own dialogs would reach outside the test's folder
        table.settle()
    elif isinstance(front, QMenu):
        table.click(
            front, front.actionGeometry(random.choice(front.actions())).center()
        ) if front.actions() else table.key("Escape")
    elif dice < 0.4:
        targets = [
            each
            for each in front.findChildren(QWidget)
            if isinstance(each, CLICKABLE) and each.isVisible() and each.window() is front
        ]
        target = random.choice(targets or [front])
        spot = QPoint(random.randrange(max(1, target.width())), random.randrange(max(1, min(target.height(), 200))))
        table.click(target, spot, twice=random.random() < 0.1)
    elif dice < 0.68:
        table.key(random.choice(KEYS))
    elif dice < 0.82:
        table.type(random.choice(WORDS))
    elif dice < 0.95 or front is not table.window:
        table.key(random.choice(SHORTCUTS if front is table.window else ["Escape", "Return", "Ctrl+Z"]))
    else:
        table.say(random.choice(PHRASES))


def stale_tables(table):
    """Those that look different on the screen from how they would if nothing had been kept of them."""
    window = table.window
    for _ in range(3):  # paints what a timer has just changed, and lets no other timer fire
        QApplication.sendPostedEvents()
    on_screen = window.screen().grabWindow(window.winId()).toImage()
    views = [view for view in window.findChildren(RowsView) if view.isVisible() and view.window() is window]
    album.clear()
    for view in views:
        view.rows.show(view.rows.rows)
    afresh = window.grab().toImage().convertToFormat(on_screen.format())
    typing = QApplication.focusWidget() if isinstance(QApplication.focusWidget(), QLineEdit) else None
    areas = {
        view.accessibleName(): QRect(view.viewport().mapTo(window, QPoint()), view.viewport().size())
        for view in views
        if not (typing and view.isAncestorOf(typing))  # its cursor blinks
    }
    return [name for name, area in areas.items() if on_screen.copy(area) != afresh.copy(area)]


@pytest.mark.parametrize("seed", range(int(os.environ.get("TRYLLMAGIC_WALKS", "1"))))
def test_a_random_walk(start, seed):
    QApplication.clipboard().clear()  # or what another test copied would change the walk
    table = start((sample, lair.thick_of_it, whole_sample)[seed % 3]().campaign)
    for view in table.window.findChildren(QAbstractItemView):
        if not isinstance(view, QHeaderView) and view.window() is table.window:
            QAbstractItemModelTester(view.model(), QAbstractItemModelTester.FailureReportingMode.Warning, view)
    if not seed % 2:
        list(table.panes.build_ahead())
    random, states = Random(seed), set()
    for number in range(2000):
        if not seed % 2 and not number % 3:  # as far as a pause of any length would let it go
            list(islice(foresight.steps(table.panes, table.window.top.box.line), number % 25))
        step(table, random)
        if not number % 10 and table.front is table.window:
            assert table.unplaced() == []
            assert stale_tables(table) == []
        assert table.strays() == []
        states.add(len(table.campaign.journal))
    assert [each for each in table.window.findChildren(QWidget) if each.internalWinId() and not each.isWindow()] == []
    assert table.session.document.flush()
    assert read_game(table.session.document.path) == table.campaign
    assert len(states) > 20
