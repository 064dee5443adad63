"""One character's page, details and experience."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.character import details, experience, portrait, sheet_text
else:
    __getattr__ = on_demand(__name__)
