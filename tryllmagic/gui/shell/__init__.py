"""The application and its main window, which nothing else imports."""

from typing import TYPE_CHECKING

from tryllmagic.gui.on_demand import on_demand

if TYPE_CHECKING:
    from tryllmagic.gui.shell import follow_ups, foresight, warming
else:
    __getattr__ = on_demand(__name__)
