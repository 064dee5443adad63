"""Points Qt at a 1366x768 screen that nobody sees. Call it before Qt starts."""

import atexit
import json
import os
import shutil
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def use_offscreen(scale=1):
    screen = {"name": "laptop", "x": 0, "y": 0, "width": 1366 * scale, "height": 768 * scale}
    # Qt splits the variable below at colons, so a Windows drive letter has to go, and the file be on this drive.
    if beside := ROOT.drive and ROOT / "build":
        beside.mkdir(exist_ok=True)
    config = Path(tempfile.mkdtemp(prefix="tryllmagic-", dir=beside or None)) / "screen.json"
    atexit.register(shutil.rmtree, config.parent, ignore_errors=True)
    config.write_text(json.dumps({"screens": [screen | {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.splitdrive(config)[1]}"
    os.environ["QT_SCALE_FACTOR"] = str(scale)
    os.environ.setdefault("XDG_RUNTIME_DIR", str(config.parent))
    if "WINDIR" in os.environ:  # without a screen, Qt does not ask Windows where its fonts are
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"]) / "Fonts"))
