"""What a command may ask of the window that runs it."""

from typing import Protocol

from tryllmagic.gui.files.opening import Files
from tryllmagic.gui.session.preferences import Preferences, Theme
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.workspace.panes import Workspace


class Host(Protocol):
    session: Session
    preferences: Preferences
    files: Files
    panes: Workspace

    def run(self, key: str) -> None: ...

    def focus_command_box(self) -> None: ...

    def shortcuts(self) -> list[tuple[str, str]]: ...

    def save_now(self) -> bool: ...

    def set_theme(self, name: Theme) -> None: ...

    def step_text_size(self, steps: int) -> None: ...

    def close(self) -> bool: ...
