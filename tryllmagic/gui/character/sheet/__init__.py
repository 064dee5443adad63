"""The sheet: who someone is and every figure, rolled and edited where it is shown."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.character.sheet import placing, view
else:
    __getattr__ = on_demand(__name__)
