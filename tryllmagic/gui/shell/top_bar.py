"""The clock, the command box and the buttons used all evening."""

import re
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, Qt
from PySide6.QtWidgets import QMainWindow, QToolBar, QWidget

from tryllmagic.gui import commands, players_screen
from tryllmagic.gui.commands.box import CommandBox
from tryllmagic.gui.shell.save_trouble import TroubleBar
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.icons import Icon
from tryllmagic.gui.widgets.keys import BOX_KEY, spelled
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.paint import width_of
from tryllmagic.gui.widgets.text import Label, tip
from tryllmagic.gui.widgets.theme import look, px
from tryllmagic.rules.words import capital, moment
from tryllmagic.storage.saver import Report

if TYPE_CHECKING:
    from tryllmagic.gui.commands.host import Host

_BUTTONS = {
    "initiative": ("Initiative…", "dices"),
    "next_round": ("Next round", "skip-forward"),
    "pass_time": ("Pass time…", "hourglass"),
    "rest": ("Rest…", "moon"),
    "encounter": ("Encounter…", "swords"),
    "undo": ("", "undo-2"),
    "redo": ("", "redo-2"),
    "players_screen": (players_screen.TITLE, "monitor"),
    "hide": ("Hide secrets", "eye-off"),
    "print": ("Print…", "printer"),
}
# In a narrow window, or with large text, these give way in turn; the menus still have them.
_SPARE = ("players_screen", "encounter", "print", "hide", "pass_time", "initiative", "rest")
_AROUND_WORDS = 70  # a button's icon and edges


class TopBar(QToolBar):
    def __init__(self, window: QMainWindow, host: "Host") -> None:
        super().__init__("Top bar", window)
        self.setObjectName("Top bar")
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._window, self.session = window, host.session
        self._keys, self._fitted, self._minute = dict.fromkeys(_BUTTONS, ""), Watch(), Watch()
        self.clock, self.saved = Label(role="heading"), Label("Saved", "small", "muted")
        self.clock.setContentsMargins(6, 0, 6, 0)
        self.box: CommandBox = CommandBox(
            window, lambda: commands.suggestions.Suggester(self.session, host.run), host.panes.rest_focus
        )
        self._box_key = Label(spelled(BOX_KEY), "small", "muted")
        self.box.setLayout(inside := across(Icon("search"), STRETCH, self._box_key))
        inside.setContentsMargins(10, 0, 10, 0)
        self.buttons = {}
        for key, (text, icon) in _BUTTONS.items():
            self.buttons[key] = Button(text, partial(host.run, key), "" if text else "quiet").with_icon(icon)
        buttons = list(self.buttons.values())
        self.row = across(self.clock, *buttons[:5], self.box, *buttons[5:], self.saved, grow=self.box, space=6)
        self.trouble = TroubleBar(host.files)
        self.addWidget(content := QWidget(self))  # while it is empty: Qt moves it twice, and styles all in it anew
        content.setLayout(down(self.row, self.trouble, space=6))
        content.setMinimumWidth(1)
        content.setContentsMargins(0, 3, 0, 8)
        self.session.document.reported.connect(self._show_saving)

    def complete(self) -> None:
        """Names and tooltips, which come from the table of commands and so wait for the first paint."""
        for key, button in self.buttons.items():
            command = commands.table.COMMANDS[key]
            self._keys[key] = command.keys
            button.setAccessibleName("" if key == "hide" else command.title)
            button.setToolTip(tip(f"{command.title}   {self._keys[key]}"))
        self.refresh()

    def _show_saving(self, report: Report) -> None:
        text, tone = ("Not saved", "harm") if report.trouble else ("Saved", "muted")
        self.saved.show_text(text, tone, str(self.session.document.path))

    def refresh(self) -> None:
        session, document = self.session, self.session.document
        history = document.history
        if self._minute.moved((session.campaign.minute, look())):
            self.clock.show_text(now := capital(moment(session.campaign.minute)))
            # As wide as any time of that day, so that no button moves or goes as the minutes pass.
            self.clock.setFixedWidth(width_of(re.sub(r"\d", "0", now), "heading", True) + 14)
        for key, steps in (("undo", history.past), ("redo", history.future)):
            what = "" if session.hiding or not steps else f" the {steps[-1].label}"
            what = " the tap" if key == "undo" and session.tapping else what
            self.buttons[key].setEnabled(bool(steps or what))
            self.buttons[key].show_as(look="quiet", why=f"{key.title()}{what}   {self._keys[key]}")
        hide = self.buttons["hide"]
        hide.show_as(
            "Show secrets" if session.hiding else "Hide secrets",
            "primary" if session.hiding else "",
            f"For when a player looks over   {self._keys['hide']}",
        )
        self.fit()
        self.box.renew()

    def fit(self) -> None:
        session, screen = self.session, players_screen.screen_of(self._window)
        room = self._window.width(), self.clock.minimumWidth(), self.saved.text(), look()
        mode = session.solo, session.hiding, bool(session.campaign.encounter), bool(screen), self._keys["hide"]
        if self._fitted.moved((room, mode)):
            self._choose_buttons()

    def _choose_buttons(self) -> None:
        if (margins := QMargins(px(18) + 2, 0, self._box_key.sizeHint().width() + 4, 0)) != self.box.textMargins():
            self.box.setTextMargins(margins)
        unwanted = {"encounter", "hide", "players_screen"} if self.session.solo and not self.session.hiding else set()
        if not self.session.solo or self.session.campaign.encounter:  # the order rolls it then
            unwanted.add("initiative")
        room = self._window.width() - self.clock.minimumWidth() - self.saved.sizeHint().width() - px(300)
        widths = {key: button.sizeHint().width() + 6 for key, button in self.buttons.items()}
        widths["players_screen"] = self._fit_screen_button(room, widths, unwanted)
        for key in _SPARE:
            if sum(width for each, width in widths.items() if each not in unwanted) > room:
                unwanted.add(key)
        for key, button in self.buttons.items():
            button.setHidden(key in unwanted)

    def _fit_screen_button(self, room: int, widths: dict[str, int], unwanted: set[str]) -> int:
        """It has words only where they crowd out no button and, outside a fight, leave the box wide."""
        button, title = self.buttons["players_screen"], players_screen.TITLE
        others = sum(width for key, width in widths.items() if key not in {*unwanted, "players_screen"})
        words = (
            title
            if others + width_of(title) + px(_AROUND_WORDS + 100 * (not self.session.campaign.encounter)) <= room
            else ""
        )
        lit = "primary" if players_screen.screen_of(self._window) else ""
        button.show_as(words, lit, f"{title}: a second window, for a television   {self._keys['players_screen']}")
        return button.sizeHint().width() + 6
