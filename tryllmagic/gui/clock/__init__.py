"""Passing time, resting and timers."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.clock import passing_time, timers
else:
    __getattr__ = on_demand(__name__)
