"""The campaign's name and house rules."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.campaign import house_rules, renaming
else:
    __getattr__ = on_demand(__name__)
