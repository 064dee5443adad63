"""Check an installed copy: python3 packaging/smoke.py PROGRAM [WINDOW_PROGRAM]"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NAME = "Þórunn"
PATIENCE = 120  # seconds
ACTIONS = [
    {"do": "add", "name": NAME, "class": "mage", "level": 5, "magic": "greater", "max_hp": 14, "spells": ["Fireball"]},
    {"do": "cast", "who": NAME, "spell": "Fireball"},
]


def expect(holds: object, what: str) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {what}", flush=True)
    if not holds:
        sys.exit(1)


def check(program: str, window: str, folder: Path) -> None:
    game = folder / "Été à Tahl.tryll"

    def run(command: str, *rest: str | Path, text: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [program, command, game, *rest], input=text, capture_output=True, encoding="utf-8", timeout=PATIENCE
        )

    expect(run("apply", text="\n".join(map(json.dumps, ACTIONS))).returncode == 0, "plays and saves")
    expect(json.loads(run("show", "--json").stdout)["characters"][NAME]["points"] == 8, "reopens")
    expect(
        run("print", "-o", folder / "sheet.pdf").returncode == 0 and (folder / "sheet.pdf").stat().st_size > 5000,
        "prints",
    )
    (folder / "list.csv").write_bytes("Name;Class;Level\nÉclair doré;Mage;2\n".encode("cp1252"))
    expect(
        run("import", folder / "list.csv").returncode == 0 and "Éclair doré" in run("spells").stdout, "imports spells"
    )

    with subprocess.Popen([window, game]) as first:
        try:
            deadline = time.monotonic() + PATIENCE
            while (
                not (folder / "home" / "settings.json").exists()
                and first.poll() is None
                and time.monotonic() < deadline
            ):
                time.sleep(0.2)
            expect(run("apply").returncode == 2, "the window opens the file and holds it")
            expect(subprocess.call([window, game], timeout=PATIENCE) == 0, "opening it again calls that window forward")
            expect(first.poll() is None and not (folder / "home" / "tryllmagic.log").exists(), "with no error")
        finally:
            first.kill()


if __name__ == "__main__":
    scratch = Path(tempfile.mkdtemp())  # TemporaryDirectory cannot ignore errors on an old Mac's Python 3.9
    try:
        os.environ["TRYLLMAGIC_HOME"] = str(scratch / "home")
        check(sys.argv[1], sys.argv[-1], scratch)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
