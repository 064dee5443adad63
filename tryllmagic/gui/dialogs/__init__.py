"""Dialogs. Each opens without blocking, and plays its own actions.

Start-up needs none of them, so `dialogs.clock` imports that module when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tryllmagic.gui.dialogs import (  # noqa: F401
        add_spells,
        campaign,
        casts,
        clock,
        damage,
        details,
        draining,
        encounter,
        exchange,
        gems,
        growth,
        help,
        house_rules,
        import_spells,
        library,
        manual,
        memory,
        npcs,
        paths,
        printing,
        reference,
        restore,
        spell,
        timers,
    )
else:

    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
