from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.tab import Tab


class GearTab(Tab):
    def refresh(self) -> None:
        pass

    def first_stop(self) -> QWidget:
        return self
