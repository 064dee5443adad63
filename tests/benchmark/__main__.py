"""Measures everything on the performance page, side by side in one run. Any of PARTS may be named."""

import compileall
import gc
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

import tryllmagic
from tests.benchmark.actions import actions, scripts
from tests.benchmark.campaigns import large
from tests.benchmark.keys import opened, p95, timed
from tests.games import Game, sample
from tests.offscreen import use_offscreen
from tryllmagic.storage.format import encode

MIB = 2**20
RUNS = 9


def first_paint(*file):
    """Seconds from launch to the painted window, and its memory in MiB half a second later."""
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("first_paint.py"), *file],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as child:
        assert child.stdout.readline() == b"painted\n"
        took = time.perf_counter() - started
        time.sleep(0.5)
        memory = psutil.Process(child.pid).memory_info().rss / MIB
        child.kill()
    return took, memory


def loads_time(path):
    data, started = path.read_bytes(), time.perf_counter()
    kept = json.loads(data)
    took = time.perf_counter() - started
    del kept
    return took


def start(files):
    rounds = [[first_paint(*file) for file in ((), [files["sample"]], [files["large"]])] for _ in range(RUNS)]
    (empty, empty_mib), (small, small_mib), (big, big_mib) = (
        [median(each) for each in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)
    )
    gc.collect()
    loads = median(loads_time(files["large"]) for _ in range(RUNS))
    print(f"start: {small * 1000:.0f} ms, empty window {empty * 1000:.0f} ms: {small / empty:.1f}x (limit 3x)")
    print(f"memory: {small_mib:.0f} MiB, empty window {empty_mib:.0f} MiB: {small_mib / empty_mib:.2f}x (limit 2x)")
    size = files["large"].stat().st_size / MIB
    print(
        f"open large ({size:.0f} MiB): {(big - small) * 1000:.0f} ms more, json.loads {loads * 1000:.0f} ms: "
        f"{(big - small) / loads:.1f}x (limit 3x)"
    )
    huge, huge_mib = (median(each) for each in zip(*(first_paint(files["huge"]) for _ in range(3)), strict=True))
    print(
        f"ten times as large: {huge:.1f} s, {huge / big:.1f}x the large one's; {huge_mib:.0f} MiB, "
        f"{huge_mib / big_mib:.1f}x (limits 10x)"
    )
    print(
        f"  beyond start-up alone: time {(huge - small) / (big - small):.1f}x, memory "
        f"{(huge_mib - small_mib) / (big_mib - small_mib):.1f}x"
    )


def play_times(path, turns):
    table, times = opened(path), {"cast": [], "undo": [], "next round": [], "switch character": []}
    for turn in range(turns):
        table.select(("Vashk", "Bronwyn", "Ilya")[turn % 3])
        table.key("Ctrl+F")
        times["cast"].append(timed(table, "Return"))
        times["undo"].append(timed(table, "Ctrl+Z"))
        times["next round"].append(timed(table, "F5"))
        times["switch character"] += [timed(table, "Ctrl+Down") for _ in range(4)]
        table.key("Ctrl+Z")
    table.close()
    return times


def play(files):
    small, big, huge = (play_times(files[name], turns) for name, turns in (("sample", 60), ("large", 60), ("huge", 9)))
    for name, times in big.items():
        print(
            f"{name}: large p95 {p95(times):.1f} ms (limit 16), median {median(times):.1f} ms, "
            f"{median(times) / median(small[name]):.1f}x the sample's (limit 2x); tenfold "
            f"{median(huge[name]) / median(times):.1f}x"
        )


def search(files):
    table = opened(files["scholar"])
    table.select("Vashk")
    places = {
        "spellbook": ["Ctrl+F"],
        "command box": ["Ctrl+K"],
        "roster": ["Ctrl+Shift+F"],
        "library": ["Ctrl+L"],
        "add spells": ["Ctrl+B"],
        "journal": ["F2", "Tab"],
    }
    for name, keys in places.items():
        table.select("Vashk")
        table.key(*keys)
        times = []
        for words in ("fireball", "lightening bolt", "wall of", "vas mag mis", "qzxqzx") * 2:
            times += [timed(table, letter=letter, pause=0) for letter in words]
            times += [timed(table, "Backspace", pause=0) for _ in words]
        print(f"search, {name}: a keystroke takes {median(times):.1f} ms, p95 {p95(times):.1f} ms (limit 16)")
        table.key("Escape")
    table.close()


def long(files):
    table, marks = opened(files["sample"]), []
    table.select("Ilya")
    for step in range(1, 5001):
        table.key("Ctrl+F", "Return") if step % 5 == 1 else table.key(
            "Ctrl+R", "Return"
        ) if step % 50 == 0 else table.key("F5")
        if step % 1000 == 0:
            marks.append(f"{psutil.Process().memory_info().rss / MIB:.1f}")
    print(f"5,000 actions: {', '.join(marks)} MiB after each thousand")
    table.close()


def write_files(folder):
    big = large()
    everything = [spell.id for spell in big.spells if spell.caster == "wizard"]
    campaigns = {
        "sample": sample().campaign,
        "large": big,
        "huge": large(10),
        "scholar": Game(big).do("scribe", "Vashk", spell=everything).campaign,
    }
    for name, campaign in campaigns.items():
        (folder / f"{name}.tryll").write_bytes(encode(campaign))


PARTS = {part.__name__: part for part in (start, play, actions, scripts, search, long)}


def main(*parts):
    if folder := os.environ.get("BENCHMARK_FILES"):
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        qInstallMessageHandler(lambda *_: None)
        _app = QApplication([])
        return PARTS[parts[0]]({path.stem: path for path in Path(folder).glob("*.tryll")})
    if not os.environ.get("QT_QPA_PLATFORM"):
        use_offscreen()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
    compileall.compile_dir(Path(tryllmagic.__file__).parent, quiet=1)  # as an installed copy is
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder))
        # Each part has a process of its own, so that none inherits another's memory.
        for part in parts or PARTS:
            subprocess.run(
                [sys.executable, "-m", "tests.benchmark", part],
                env=os.environ | {"BENCHMARK_FILES": folder, "TRYLLMAGIC_HOME": folder},
                check=True,
            )
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
