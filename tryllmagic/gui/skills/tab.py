from PySide6.QtWidgets import QWidget

from tryllmagic.gui.session.tab import Tab


class SkillsTab(Tab):
    def refresh(self) -> None:
        pass

    def first_stop(self) -> QWidget:
        return self
