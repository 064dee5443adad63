"""Each kind of action, from its key to the finished repaint. Each function gives the times of one kind."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from statistics import median

from tests.benchmark.campaigns import HORDE
from tests.benchmark.keys import FIRST_SAVE, go_to, opened, p95, stock_paint, timed
from tests.benchmark.report import head, ratio, row

TIMES = 60
CASTERS = ("Vashk", "Bronwyn", "Ilya")


def _played(table, key):
    before, took = table.campaign, timed(table, key)
    assert table.campaign is not before, table.notice
    return took


def _say(table, words):
    table.key("Ctrl+K")
    table.window.top.box.setText(words)
    table.settle()


def said(words):
    def times(table):
        go_to(table, "Ilya")
        for _ in range(TIMES):
            _say(table, words)
            yield _played(table, "Return")
            table.key("Ctrl+Z")

    return times


def _casts(table):
    """Of the first spell in three books. Most open the aiming panel, and its undo closes it."""
    for name in islice(cycle(CASTERS), TIMES):
        go_to(table, name)
        table.key("Ctrl+F")
        yield _played(table, "Return"), _played(table, "Ctrl+Z")


def cast(table):
    return (took for took, _ in _casts(table))


def undo(table):
    return (took for _, took in _casts(table))


def next_round(table):
    go_to(table, "Vashk")
    yield from (_played(table, "Ctrl+Shift+P") for _ in range(TIMES))
    table.key(*["Ctrl+Z"] * TIMES)


def switch_character(table):
    """Down the list, to people not seen before, and so on round."""
    for step in range(2 * TIMES):
        if not step % len(table.session.on_stage()[1:]):
            go_to(table, "Vashk")
        yield timed(table, "Ctrl+Down")


def switch_tab(table):
    for name in islice(cycle(CASTERS), TIMES // 4):
        go_to(table, name)
        yield from (timed(table, f"Ctrl+{number}") for number in (2, 3, 4, 1))


def next_turn(table):
    return (_played(table, "Ctrl+U") for _ in range(2 * TIMES))


def attack(table):
    """With Enter in the Attack tab, which rolls it."""
    for _ in range(TIMES):
        go_to(table, "Aldric")
        table.key("Ctrl+0")
        table.type("gate")
        yield _played(table, "Return")
        table.key("Ctrl+Z")


def aim(table):
    go_to(table, "Ilya")
    for _ in range(TIMES // 2):
        table.say("ilya starfall")
        table.key("Ctrl+Shift+I")
        table.type("horde")
        yield timed(table, "Return")
        assert len(table.panes.aiming.draft.prospects) == HORDE
        table.key("Escape", "Ctrl+Z")


AT_PEACE = {
    "cast": cast,
    "cast at a target": said("ilya magic mis aldric"),
    "undo a cast": undo,
    "switch character": switch_character,
    "switch tab": switch_tab,
    "equip": said("ilya equip wand"),
    "drink a potion": said("ilya potion 7"),
    "roll a save": said("ilya save spell"),
    "damage": said("ilya -1"),
    "next round": next_round,
}
IN_A_FIGHT = {"attack": attack, "next turn": next_turn}


def _times(path, kinds):
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    qInstallMessageHandler(lambda *_: None)
    _app, table = QApplication([]), opened(path)
    time.sleep(FIRST_SAVE)
    times = {name: list((AT_PEACE | IN_A_FIGHT | {"aim": aim})[name](table)) for name in kinds}
    table.close()
    return times


def _measure(path, kinds, paints):
    """Each campaign has a process of its own, as a user's has.

    Adds to `paints` before and after. The least is the yardstick, since a busy machine would flatter us.
    """
    paints.append(stock_paint())
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        times = process.submit(_times, path, list(kinds)).result()
    paints.append(stock_paint())
    return times


def play(files):
    measure = partial(_measure, paints=(paints := []))
    small = measure(files["sample"], AT_PEACE) | measure(files["sample fight"], IN_A_FIGHT)
    big = measure(files["large"], [*AT_PEACE, "aim"]) | measure(files["large fight"], IN_A_FIGHT)
    paint = min(paints)
    head(f"Key to repaint, in paints of {paint:.1f} ms", "Sample", "Large (limit 2)", "95th percentile (limit 3)")
    for name, times in small.items():
        row(name, ratio(median(times) / paint), ratio(median(big[name]) / paint, 2), ratio(p95(big[name]) / paint, 3))
    row("aim 20d6 at 30, with exact odds (limit 5)", "", ratio(median(big["aim"]) / paint, 5), "")


def typing(table, keys):
    go_to(table, "Vashk")
    table.key(*keys)
    for words in ("fireball", "lightening bolt", "wall of", "vas mag mis", "qzxqzx"):
        yield from (timed(table, letter=letter, pause=0) for letter in words)
        yield from (timed(table, "Backspace", pause=0) for _ in words)
    table.key("Escape")


SEARCHES = {
    "spellbook, with every wizard spell": ["Ctrl+F"],
    "command box": ["Ctrl+K"],
    "roster": ["Ctrl+Shift+F"],
    "library": ["Ctrl+L"],
    "adding spells": ["Ctrl+B"],
    "journal": ["Ctrl+Shift+W", "Tab"],
}


def search(files):
    table = opened(files["scholar"])
    time.sleep(FIRST_SAVE)
    head("A keystroke in a search, large", "Median", "95th percentile (limit 16 ms)")
    for name, keys in SEARCHES.items():
        times = list(typing(table, keys))
        row(name, ratio(median(times), unit=" ms"), ratio(p95(times), 16, " ms"))
    table.close()
