"""Gems, draining and changing path."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.tryll import draining, gems, paths
else:
    __getattr__ = on_demand(__name__)
