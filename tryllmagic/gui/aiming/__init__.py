"""Aiming a spell, an item or a power once it is paid for."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.aiming import panel, released, running, using
else:
    __getattr__ = on_demand(__name__)
