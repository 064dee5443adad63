"""What is on someone, and the fields that say what a spell or a power does."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.effects import adding, does_fields, offers
else:
    __getattr__ = on_demand(__name__)
