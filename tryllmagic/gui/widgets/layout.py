"""Setting controls side by side and one above another, and the order in which Tab visits them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from tryllmagic.gui.widgets.text import Label, caption

SPACE = 8
STRETCH = None
Part = QWidget | QLayout | None


def _fill(layout: QBoxLayout, parts: Iterable[Part], grow: Part, space: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(space)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))


def across(*parts: Part, grow: Part = None, space: int = SPACE) -> QHBoxLayout:
    _fill(layout := QHBoxLayout(), parts, grow, space)
    return layout


def down(*parts: Part, grow: Part = None, space: int = SPACE) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(), parts, grow, space)
    return layout


def stack(layout: QBoxLayout, stacked: bool) -> bool:
    """One above another, or else side by side. True if that is a change."""
    was = layout.direction()
    layout.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)
    return layout.direction() != was


def holding(layout: QLayout, shown: bool = True) -> QWidget:
    """Fields that do not apply are hidden and not left out: a widget with no parent outlives its dialog."""
    widget = QWidget()
    widget.setLayout(layout)
    if not shown:
        widget.hide()
    return widget


def scrolling(layout: QLayout | None = None) -> QScrollArea:
    """For what fits as a rule, but not on a small screen or in large text."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(QWidget())
    if layout is not None:
        area.widget().setLayout(layout)
    return area


def titled(field: QWidget) -> QWidget:
    """A field under its name."""
    return holding(down(caption(field.accessibleName()), field, grow=field, space=3))


def evenly(*fields: QWidget) -> QHBoxLayout:
    """Fields side by side, each under its name."""
    layout = across()
    for field in fields:
        layout.addWidget(titled(field), 1)
    layout.addStretch(0)  # with all its fields hidden, Qt would wrap its neighbours' text as if to a width of nothing
    return layout


def retitle(field: QWidget, title: str) -> None:
    field.setAccessibleName(title)
    name = field.parentWidget().findChild(Label)
    assert isinstance(name, Label)
    name.setText(title)


def show_titled(field: QWidget, visible: bool) -> None:
    field.parentWidget().setVisible(visible)


def take_out(widget: QWidget, *layouts: QLayout) -> None:
    """Before it moves or is deleted. If Qt drops its item, PySide mistakes the next object at that address for it."""
    for layout in layouts:
        if (at := layout.indexOf(widget)) >= 0:
            layout.takeAt(at)


@contextmanager
def laid_out_once(*widgets: QWidget) -> Iterator[None]:
    """Qt would lay these out again for each thing that is shown inside them."""
    layouts = [layout for each in widgets if (layout := each.layout()) and layout.isEnabled()]
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)
            # One that came into view meanwhile has missed its turn, and Qt would never ask again.
            QCoreApplication.postEvent(layout.parentWidget(), QEvent(QEvent.Type.LayoutRequest))


def focusable(item: QLayout | QWidget) -> list[QWidget]:
    """The controls in a layout, in reading order."""
    if isinstance(item, QLayout):
        parts = (item.itemAt(at) for at in range(item.count()))
        return [each for part in parts if (inner := part.widget() or part.layout()) for each in focusable(inner)]
    if isinstance(item, QTabWidget):
        return [item.tabBar(), *(each for at in range(item.count()) for each in focusable(item.widget(at)))]
    if isinstance(item, QScrollArea):
        return focusable(item.widget())
    if item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return [item]
    return focusable(item.layout()) if item.layout() else []


def order_tabs(*items: QLayout | QWidget) -> None:
    controls = [control for item in items for control in focusable(item)]
    for first, second in pairwise(controls):
        QWidget.setTabOrder(first, second)


def keep_room_for_bar(area: QAbstractScrollArea) -> None:
    """So that the scroll bar's coming and going moves nothing. Disabled, it is not drawn."""
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda _least, most: bar.setEnabled(most > 0))
