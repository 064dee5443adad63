"""The list of characters, and making NPCs."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.roster import (
        calling_for,
        clipboard,
        hoard,
        keeping,
        library,
        npcs,
        pasting,
        preparing,
        selection_commands,
    )
else:
    __getattr__ = on_demand(__name__)
