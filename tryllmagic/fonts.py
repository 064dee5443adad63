"""The typeface of the window and of printed pages."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from tryllmagic.shipped import resource


@cache
def family() -> str:
    """Loads it on first use, which needs a running Qt application."""
    for path in sorted(resource("fonts").glob("*.otf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    return "Inter"
