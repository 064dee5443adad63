"""The badge in the order that calls for a morale check, and checks it at a click."""

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QTableView

from tryllmagic.gui.encounter.order_rows import CHECK_MORALE, Row
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.theme import px

_LEFT, _MEMBERS_LEFT, _HEIGHT = 57, 68, 24  # as order_painting.py places a row's first badge, at its foot


def is_pointed_at(table: QTableView, row: Row) -> bool:
    """`row` is the current one."""
    if not (row.badges and row.badges[0][0].startswith(CHECK_MORALE)):
        return False
    point, area = table.viewport().mapFromGlobal(QCursor.pos()), table.visualRect(table.currentIndex())
    along = point.x() - px(_MEMBERS_LEFT if row.member else _LEFT)
    return 0 <= along <= paint.badges_width(row.badges[:1]) and 0 <= area.bottom() - point.y() <= px(_HEIGHT)
