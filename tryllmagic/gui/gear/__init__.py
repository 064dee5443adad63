"""Things: the inventory, the purse, load and companions."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.gear import adding, companions, tab
else:
    __getattr__ = on_demand(__name__)
