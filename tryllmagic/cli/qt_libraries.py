"""Loading Qt's libraries on another core, while Python imports the rules."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

_QT = (("shiboken6", "Shiboken"), ("PySide6", "QtCore"), ("PySide6", "QtGui"), ("PySide6", "QtWidgets"))
_PLUGINS, _X11 = ("imageformats/libqsvg.so", "iconengines/libqsvgicon.so"), "platforms/libqxcb.so"
# These load libraries too, as pydantic does, and the system loads one at a time.
_FIRST = ("csv", "json", "random", "unicodedata", "zlib")


def _start_loading() -> None:
    """An import holds up every thread while it loads a library; a call through ctypes does not."""
    import ctypes

    specs = [(find_spec(package), module) for package, module in _QT]
    paths = [Path(spec.origin).with_name(f"{module}.abi3.so") for spec, module in specs if spec and spec.origin]
    plugins = _PLUGINS if os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY") else (*_PLUGINS, _X11)
    paths += [paths[-1].parent / "Qt" / "plugins" / each for each in plugins if paths]

    def load() -> None:
        with suppress(OSError, AttributeError):  # whatever fails is left to the import
            dlopen = ctypes.CDLL(None).dlopen
            for path in paths:
                dlopen(os.fsencode(path), sys.getdlopenflags())
            ctypes.CDLL("libfontconfig.so.1").FcInit()  # lists the system's fonts

    Thread(target=load, name="Qt's libraries", daemon=True).start()


def import_rules_while_qt_loads() -> None:
    if sys.platform == "linux":
        for name in _FIRST:
            import_module(name)
        with suppress(ImportError):  # a Python may be built without ctypes
            _start_loading()
    from tryllmagic.storage.format import build_schemas

    build_schemas()
