"""The window. It sends actions to the rules and shows what comes back; it works out no rule itself."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide reads the source of every module imported after it, to serve a naming option that we do not use.
# That is a tenth of the time to start, and of the memory.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
