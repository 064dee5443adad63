"""Titled groups of rows, set in as many columns as fit."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.skills.rows import PAD, ROW, Line, Row
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.layout import STRETCH, across, down, take_out
from tryllmagic.gui.widgets.text import Label, caption
from tryllmagic.gui.widgets.theme import colour, px

_LEAST_WIDTH, _MOST_COLUMNS, _ACROSS, _DOWN = 224, 4, 14, 10


class Group(NamedTuple):
    title: str
    lines: Sequence[Line]
    remark: str = ""  # such as "3 of 4 slots"
    tone: str = "muted"
    add: Callable[[], object] | None = None


class _Section(QWidget):
    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.group = Group(title, ())
        self.rows: dict[tuple[str, int], Row] = {}
        self._remark = Label(role="small", tone="muted")
        self._add = Button("Add", lambda: self.group.add and self.group.add(), "link")
        self._add.setAccessibleName(f"Add to {title.lower()}")
        self._head = across(caption(title), self._remark, STRETCH, self._add, space=6)
        self._head.setContentsMargins(PAD, 0, 0, 0)
        self._head.addStrut(px(ROW))
        self._lines = down(space=0)
        self.setLayout(down(self._head, self._lines, space=3))

    def show_group(self, group: Group) -> bool:
        """True if it looks different. A row that stays keeps its widget, and so the keyboard's place."""
        self.group, seen, rows, changed = group, Counter[str](), {}, False
        self._remark.show_text(group.remark, group.tone)
        self._add.setVisible(group.add is not None)
        keeps_room = any(line.edits for line in group.lines)
        for at, line in enumerate(group.lines):
            seen[line.look.name] += 1
            key = line.look.name, seen[line.look.name]
            row = rows[key] = self.rows.pop(key) if key in self.rows else Row(self)
            changed |= row.show_line(line, keeps_room)
            if self._lines.indexOf(row) != at:
                take_out(row, self._lines)
                self._lines.insertWidget(at, row)
                row.show()
                changed = True
        gone, self.rows = self.rows, rows
        for row in gone.values():
            take_out(row, self._lines)
            row.hide()
            row.deleteLater()
        return changed or bool(gone)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(QRect(PAD, self._head.geometry().bottom() + 1, self.width() - PAD, 1), colour("border"))


class Columns(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._built: dict[str, _Section] = {}
        self.sections: list[_Section] = []
        self._scale = 0

    def show_groups(self, groups: Sequence[Group]) -> bool:
        """True if anything looks different."""
        was, changed = self.sections, self._scale != px(100)
        for group in groups:
            if group.title not in self._built:
                self._built[group.title] = _Section(group.title, self)
            changed |= self._built[group.title].show_group(group)
        self.sections, self._scale = [self._built[group.title] for group in groups], px(100)
        for section in self._built.values():
            section.setVisible(section in self.sections)
        if changed := changed or was != self.sections:
            self._place()
        return changed

    def rows(self) -> list[Row]:
        return [row for section in self.sections for row in section.rows.values()]

    def _place(self) -> None:
        """Each goes under the column that is shortest so far."""
        gap = px(_ACROSS)
        columns = max(1, min(_MOST_COLUMNS, (self.width() + gap) // (px(_LEAST_WIDTH) + gap)))
        width, depths = (self.width() + gap) // columns - gap, [0] * columns
        for section in self.sections:
            column, height = depths.index(min(depths)), section.layout().totalHeightForWidth(width)
            height = max(height, section.minimumSizeHint().height())
            section.setGeometry(column * (width + gap), depths[column], width, height)
            depths[column] += height + px(_DOWN)
        self.setMinimumHeight(max(0, max(depths) - px(_DOWN)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._place()
