"""Proficiencies, languages, rogue skills, turning, powers and bonuses."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.skills import forms, tab
else:
    __getattr__ = on_demand(__name__)
