"""Makes the icons and gathers the licences that a frozen program carries."""

import shutil
import struct
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from environment import ROOT
from product import EXTRAS
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

BUNDLED = (
    *("pydantic", "pydantic-core", "annotated-types", "typing-extensions", "typing-inspection"),
    *("rapidfuzz", "python-calamine", "charset-normalizer", "pyinstaller"),
)


def _png(size: int) -> bytes:
    image, path = QImage(size, size, QImage.Format.Format_ARGB32), EXTRAS / f"icon-{size}.png"
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icons" / "tryllmagic.svg")).render(painter)
    image.save(str(path))
    return path.read_bytes()


def make_icons() -> None:
    """Windows and macOS icon files are both a short table in front of PNGs."""
    EXTRAS.mkdir(parents=True, exist_ok=True)
    pictures = {size: _png(size) for size in (16, 32, 48, 128, 256)}
    table, offset = b"", 6 + 16 * len(pictures)
    for size, data in pictures.items():
        table += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(data), offset)
        offset += len(data)
    (EXTRAS / "tryllmagic.ico").write_bytes(
        struct.pack("<3H", 0, 1, len(pictures)) + table + b"".join(pictures.values())
    )
    kinds = {b"ic07": _png(128), b"ic08": _png(256), b"ic09": _png(512), b"ic10": _png(1024)}
    body = b"".join(kind + struct.pack(">I", 8 + len(data)) + data for kind, data in kinds.items())
    (EXTRAS / "tryllmagic.icns").write_bytes(b"icns" + struct.pack(">I", 8 + len(body)) + body)


def gather_licences() -> Path:
    folder = EXTRAS / "licences"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "packaging" / "licences", folder)
    for name in BUNDLED:
        files = distribution(name).files or []
        texts = [file.read_text("utf-8") for file in files if file.name.upper().startswith(("LICEN", "COPYING"))]
        if not texts:
            sys.exit(f"No licence was found for {name}.")
        (folder / f"{name}.txt").write_text("\n\n".join(texts), encoding="utf-8")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(path for home in homes for path in home.glob("LICENSE*.txt")), folder / "Python.txt")
    return folder
