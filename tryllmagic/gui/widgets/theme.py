"""Colours, the type scale, and following the system's light or dark."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from string import Template
from typing import Any, TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tryllmagic.fonts import family
from tryllmagic.shipped import resource

Work = TypeVar("Work", bound=Callable[..., Any])

COLOURS = {
    "light": {
        "window": "#eef0f5",
        "card": "#ffffff",
        "field": "#f5f6f9",
        "tile": "#f3f5f9",
        "border": "#dcdfe8",
        "edge": "#c3c8d6",
        "track": "#ccd1df",
        "selection": "#dfe7fc",
        "accent": "#2b57d4",
        "on_accent": "#ffffff",
        "plain": "#1b1d24",
        "muted": "#565d70",
        "disabled": "#8c92a3",
        "magic": "#2450c8",
        "good": "#17693a",
        "warn": "#8a5000",
        "harm": "#b42323",
    },
    "dark": {
        "window": "#15161b",
        "card": "#1e2029",
        "field": "#16171d",
        "tile": "#272a36",
        "border": "#2f323e",
        "edge": "#3d4151",
        "track": "#414658",
        "selection": "#2a3352",
        "accent": "#7aa2ff",
        "on_accent": "#10131c",
        "plain": "#e6e8ee",
        "muted": "#a0a6b8",
        "disabled": "#686e81",
        "magic": "#86a9ff",
        "good": "#6fcf97",
        "warn": "#f0b35a",
        "harm": "#ff8a8a",
    },
}
SIZES = {"tiny": 11, "small": 12, "body": 13, "heading": 17, "title": 22}
STYLE, STYLED = "Fusion", "styled"  # the second is a property of an application that began with that style
TEXT_SIZES = (90, 100, 110, 125, 150)  # percentages

_ROLES = {
    "window": ("Window",),
    "card": ("Base", "AlternateBase", "Button", "ToolTipBase"),
    "plain": ("WindowText", "Text", "ButtonText", "ToolTipText", "HighlightedText"),
    "muted": ("PlaceholderText",),
    "selection": ("Highlight",),
    "magic": ("Link", "LinkVisited"),
}


class _Look:
    name: str = ""
    percent: int = 100


_look = _Look()
_forgetters: list[Callable[[], None]] = []


def kept(most: int) -> Callable[[Work], Work]:
    """A cache for what goes by the colours or the text size, which is emptied when they change."""

    def keeping(work: Work) -> Work:
        cached = lru_cache(maxsize=most)(work)
        _forgetters.append(cached.cache_clear)
        return cast(Work, cached)

    return keeping


def forget() -> None:
    for clear in _forgetters:
        clear()


def apply(choice: str, percent: int) -> None:
    """`choice` is light, dark, or anything else to follow the system."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    name = choice if choice in COLOURS else "dark" if dark else "light"
    if (name, percent) == (_look.name, _look.percent):
        return
    if not _look.name and not app.property(STYLED):
        app.setStyle(STYLE)
    _look.name, _look.percent = name, percent
    forget()
    palette = QPalette(colour("card"), colour("window"))
    for shade, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], colour(shade))
    app.setPalette(palette)
    app.setFont(font())
    values = COLOURS[_look.name] | {role: str(px(size)) for role, size in SIZES.items()}
    template = Template(resource("style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(template.substitute(values, name=name, icons=resource("icons").as_posix()))


def look() -> tuple[str, int]:
    """The colours and the text size."""
    return _look.name, _look.percent


@kept(512)
def px(length: float) -> int:
    """A length at the chosen text size."""
    return round(length * _look.percent / 100)


@kept(32)
def colour(name: str) -> QColor:
    return QColor(COLOURS[_look.name][name])


@kept(32)
def font(role: str = "body", bold: bool = False) -> QFont:
    return font_of_size(px(SIZES[role]), bold)


@cache
def font_of_size(size: int, bold: bool) -> QFont:
    made = QFont(family())
    made.setPixelSize(max(1, size))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


def stepped(sizes: Sequence[int], now: int, steps: int) -> int:
    """The size that is so many up or down from the nearest."""
    at = min(range(len(sizes)), key=lambda each: abs(sizes[each] - now))
    return sizes[min(max(at + steps, 0), len(sizes) - 1)]
