"""Points Qt at a 1366x768 screen that nobody sees. Call it before Qt starts."""

import json
import os
import tempfile
from pathlib import Path


def use_offscreen(scale=1):
    screen = {"name": "laptop", "x": 0, "y": 0, "width": 1366 * scale, "height": 768 * scale}
    config = Path(tempfile.mkdtemp(prefix="tryllmagic-")) / "screen.json"
    config.write_text(json.dumps({"screens": [screen | {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]}))
    # Qt splits this variable at colons, so a Windows drive letter has to go.
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.splitdrive(config)[1]}"
    os.environ["QT_SCALE_FACTOR"] = str(scale)
    os.environ.setdefault("XDG_RUNTIME_DIR", str(config.parent))
