"""The fight's pane and dialogs."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.encounter import choosing, damage
else:
    __getattr__ = on_demand(__name__)
