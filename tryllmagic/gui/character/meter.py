"""Hit points or a pool: the figure, its gauge, and a field to change it by."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from tryllmagic.gui.character.gauges import Gauge
from tryllmagic.gui.character.in_place import InPlace
from tryllmagic.gui.character.sheet.edits import Edit
from tryllmagic.gui.character.summary import Reading
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.icons import Icon
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.text import Label, caption, tip
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.words import signed


class Meter(QWidget):
    def __init__(self, session: Session, name: str, icon: Icon) -> None:
        super().__init__()
        self._edit: Edit | None = None
        self.editor = InPlace(session, self)
        self.title, self.now, self.most = caption(name), Label(role="title"), Button("", self._type_maximum, "figure")
        self.entry = shorthand.ChangeField(
            session, f"Change {name.lower()}: {shorthand.HINT}", shorthand.HINT, shorthand.LONGEST
        )
        self.entry.setToolTip(tip(shorthand.MEANS))
        self.gauge, self.remark = Gauge(), Label(role="small", tone="muted", folds=True)
        figures = across(self.now, space=0)
        figures.addWidget(self.most, alignment=Qt.AlignmentFlag.AlignBottom)
        top = across(across(icon, self.title, space=4), self.entry, STRETCH, figures, space=6)
        top.addStrut(px(28))
        self.setLayout(down(top, self.gauge, self.remark, STRETCH, space=1))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def foresee(self, reading: Reading) -> None:
        self.now.foresee(signed(reading.pool.points))
        self.remark.foresee(reading.remark)

    def show_reading(self, reading: Reading) -> None:
        pool, tone, why, maximum, remark, remark_why = reading
        self._edit = maximum
        self.entry.setMaximumWidth(px(118))
        self.entry.setVisible(maximum is not None)
        self.title.show_text(pool.title, "muted", why)
        self.now.show_text(signed(pool.points), tone, why)
        self.most.show_as(f"/ {pool.maximum}{pool.caveat}", "figure", why + "\n\nClick to change it." * bool(maximum))
        self.most.setAccessibleName(f"Maximum {pool.title.lower()}: {pool.maximum}")
        self.gauge.show_pool(pool, tone, why)
        self.remark.show_text(remark, why=remark_why)

    def _type_maximum(self) -> None:
        if self._edit:
            self.editor.begin(self._edit)
            self.editor.stand_over(self.most.geometry())
