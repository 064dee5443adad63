"""Each kind of action against one paint of a stock table, and the same through the command line."""

import json
import subprocess
import sys
import time
from statistics import median

from tests.benchmark.keys import opened, timed


def stock_paint():
    """Milliseconds for Qt's own table and model, filling a window of the same size."""
    from PySide6.QtGui import QStandardItem, QStandardItemModel
    from PySide6.QtWidgets import QApplication, QTableView

    view, model, times = QTableView(), QStandardItemModel(), []
    for row in range(200):
        model.appendRow([QStandardItem(f"Cell {row}, {column}") for column in range(13)])
    view.setModel(model)
    view.resize(1366, 740)
    view.show()
    QApplication.processEvents()
    for _ in range(60):
        started = time.perf_counter()
        view.grab()
        times.append((time.perf_counter() - started) * 1000)
    return median(times)


def _said(words):
    def last_key(table):
        table.key("Ctrl+K")
        table.type(words)
        return timed(table, "Return")

    return last_key


def _cast(table):
    table.key("Ctrl+F")
    table.type("magic mis")
    return timed(table, "Return")


ACTIONS = {
    "cast, and open the aiming panel": _cast,
    "cast at a target": _said("ilya magic mis aldric"),
    "drink a potion": _said("ilya potion 7"),
    "roll a save": _said("ilya save spell"),
    "equip": _said("ilya equip wand"),
    "damage": _said("ilya -1"),
    "next round": lambda table: timed(table, "F5"),
}


def actions(files):
    stock = stock_paint()
    print(f"a stock table paints in {stock:.1f} ms (limit 2x)")
    for size in ("sample", "large"):
        table, ratios = opened(files[size]), {}
        table.select("Ilya")
        for name, act in ACTIONS.items():
            times, undone = [], []
            for _ in range(15):
                before = table.campaign
                times.append(act(table))
                assert table.campaign is not before, name
                undone.append(timed(table, "Ctrl+Z"))
            ratios[name] = median(times) / stock
        ratios["undo"] = median(undone) / stock
        print(f"{size}: {'; '.join(f'{name} {ratio:.1f}x' for name, ratio in ratios.items())}")
        table.close()


def _applied(path, lines):
    started, script = time.perf_counter(), "".join(f"{json.dumps(line)}\n" for line in lines)
    command = [sys.executable, "-m", "tryllmagic", "apply", path]
    subprocess.run(command, input=script, text=True, stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - started) * 1000


def scripts(files):
    """For each line, beyond opening the file."""
    names = [who["name"] for who in json.loads(files["large"].read_bytes())["characters"]]
    cast, idle = {"do": "cast", "who": "Ilya", "spell": "Fireball"}, _applied(files["large"], [])
    plain = (_applied(files["large"], [cast, {"do": "undo"}] * 100) - idle) / 200
    print(f"script: a cast or its undo takes {plain:.1f} ms")
    for number in (6, 200):
        aimed = cast | {"targets": names[-number:]}
        for what, lines in (("at", [aimed, {"do": "undo"}] * 10), ("previewed on", [aimed | {"preview": True}] * 20)):
            took = (_applied(files["large"], lines) - idle) / 20
            print(f"  {what} {number} targets: {took:.1f} ms, {took / number / plain:.1f}x that for each")
