"""Making a new character, rolled or copied from paper."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.creation import new_character
else:
    __getattr__ = on_demand(__name__)
