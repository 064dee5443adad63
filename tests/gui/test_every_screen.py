"""What must hold on every screen."""

import itertools
from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QTextDocument, QWheelEvent
from PySide6.QtTest import QAbstractItemModelTester, QSignalSpy
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QBoxLayout,
    QComboBox,
    QGridLayout,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTextBrowser,
    QWidget,
)

from tests.driver import plain
from tests.games import Game
from tests.screens.catalogue import fight
from tests.screens.every import SCREENS
from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.paint import width_of
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label


def in_view(table, kind=QWidget):
    return [each for each in table.front.findChildren(kind) if each.isVisible() and each.window() is table.front]


def controls(table):
    inner = QAbstractSpinBox | QComboBox
    return [
        each
        for each in in_view(table)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and each.isEnabled()
        and not each.focusProxy()
        and not isinstance(each.parent(), inner)
    ]


class Layouts(QObject):
    asked = 0

    def eventFilter(self, _window, event):
        self.asked += event.type() == QEvent.Type.LayoutRequest
        return False


def check_at_rest(table):
    """A layout that asks for another keeps a core busy for as long as it is in view."""
    table.front.installEventFilter(layouts := Layouts())
    for _ in range(10):  # one that is late is no unrest: Qt sizes a drop-down again by a timer
        layouts.asked = 0
        table.settle()
        if not layouts.asked:
            break
    table.front.removeEventFilter(layouts)
    assert not layouts.asked


def check_names(table):
    for control in controls(table):
        assert control.accessibleName() or (isinstance(control, QAbstractButton) and control.text()), control
    for view in in_view(table, QAbstractItemView):
        if not isinstance(view, QHeaderView):
            # A fault is reported as a Qt warning, which fails the test.
            QAbstractItemModelTester(view.model(), QAbstractItemModelTester.FailureReportingMode.Warning, view)
            rows = range(min(view.model().rowCount(), 40))
            assert all(view.model().index(row, 0).data(Qt.ItemDataRole.AccessibleTextRole) for row in rows)


def check_fit(table):
    assert table.strays() == []
    assert table.front.width() <= 1366
    assert table.front.height() <= 740
    for label in in_view(table, QLabel):
        assert isinstance(label, Label) or not label.text(), "only Label keeps users' text plain"
        if label.wordWrap():
            assert label.height() >= label.heightForWidth(label.width()), label.text()
        else:
            assert label.width() >= label.minimumSizeHint().width(), label.text()
    for button in in_view(table, QPushButton):
        assert button.width() >= button.sizeHint().width(), button.text()
    for field in in_view(table, QLineEdit):
        assert field.text() or width_of(field.placeholderText()) <= field.width() - 18, field.placeholderText()


def check_nothing_overlaps(table):
    """What a layout has placed is whole, and clear of its neighbours."""
    for holder in [table.front, *in_view(table)]:
        placed = [each for each in laid_out(holder.layout()) if each.isVisible()]
        assert [described(each) for each in placed if not holder.rect().contains(each.geometry())] == []
        for one, other in itertools.combinations(placed, 2):
            assert not one.geometry().intersects(other.geometry()), (described(one), described(other))
    for area in in_view(table, QScrollArea) + in_view(table, QTextBrowser):
        assert not area.horizontalScrollBar().maximum()


def laid_out(layout):
    if isinstance(layout, QBoxLayout | QGridLayout):
        for item in map(layout.itemAt, range(layout.count())):
            yield from [item.widget()] if item.widget() else laid_out(item.layout())


def described(widget):
    return type(widget).__name__, widget.accessibleName(), widget.geometry().getRect()


def check_nothing_is_shortened(table):
    cut, elide = [], QFontMetrics.elidedText
    theme.forget()
    with patch.object(
        QFontMetrics, "elidedText", lambda metrics, text, *how: cut.append(text) or elide(metrics, text, *how)
    ):
        table.front.grab()
    assert cut == []
    for label in in_view(table, Label):
        assert label.wordWrap() or label.height() >= max(label.minimumHeight(), label.sizeHint().height()), label.text()
    for box in in_view(table, QComboBox):
        assert width_of(box.currentText()) <= box.width() - 30, box.currentText()
    for view in in_view(table, Table):
        bar = view.horizontalScrollBar()
        assert not (bar.maximum() or bar.isVisible()), view.accessibleName()
        for at, column in enumerate(view.rows.columns if view.horizontalHeader().isVisible() else ()):
            assert view.isColumnHidden(at) or width_of(column.title, "small", True) <= view.columnWidth(at) - 16, (
                column.title
            )


def check_keyboard(table):
    wanted, reached = controls(table), set()
    for _ in range(len(wanted) + 2):
        table.key("Tab")
        reached.add(QApplication.focusWidget())
    assert [
        each.accessibleName() or each.text() for each in controls(table) if each in wanted and each not in reached
    ] == []


def check_wheel(table):
    for field in in_view(table, QAbstractSpinBox) + in_view(table, QComboBox):
        read = field.currentText if isinstance(field, QComboBox) else field.text
        before = read()
        for turn in (120, -120, -120):
            wheel = QWheelEvent(
                QPointF(5, 5),
                QPointF(5, 5),
                QPoint(),
                QPoint(0, turn),
                Qt.MouseButton.NoButton,
                Qt.KeyboardModifier.NoModifier,
                Qt.ScrollPhase.NoScrollPhase,
                False,
            )
            QApplication.sendEvent(field, wheel)
            assert read() == before


@pytest.mark.parametrize("name", SCREENS)
def test_it_has_names_sound_models_no_clipping_and_works_by_keyboard(start, name):
    make, reach = SCREENS[name]
    table = start(make and make().campaign)
    list(table.panes.build_ahead())  # as it is a moment after the start; the journeys try it before that
    reach(table)
    table.settle()
    looks = check_fit, check_nothing_overlaps, check_nothing_is_shortened
    for check in (check_at_rest, check_names, *looks, check_wheel, check_keyboard):
        check(table)


def luminance(colour):
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(colours, *pair):
    dark, light = sorted(luminance(colours[each]) for each in pair)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colours", theme.COLOURS.values(), ids=theme.COLOURS)
def test_text_contrast_is_at_least_4_5(colours):
    inks, grounds = (
        ("plain", "muted", "magic", "good", "warn", "harm"),
        ("window", "card", "field", "tile", "selection"),
    )
    for pair in [*itertools.product(inks, grounds), ("on_accent", "accent"), ("on_accent", "harm")]:
        assert contrast(colours, *pair) >= 4.5, pair


@pytest.mark.parametrize("colours", theme.COLOURS.values(), ids=theme.COLOURS)
def test_an_empty_bar_shows_on_a_selected_row_and_what_is_disabled_stands_back(colours):
    assert contrast(colours, "track", "selection") >= 1.2
    assert 2.5 <= contrast(colours, "disabled", "card") <= contrast(colours, "muted", "card") / 2


def test_the_colours_follow_the_system(table, monkeypatch):
    hints = QApplication.styleHints()
    for scheme, name in ((Qt.ColorScheme.Dark, "dark"), (Qt.ColorScheme.Light, "light")):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _self, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        table.settle()
        assert table.window.grab().toImage().pixelColor(2, 400).name() == theme.COLOURS[name]["window"]


def test_larger_text_still_fits_the_screen(start):
    table = start(fight().campaign)
    table.key("Ctrl+=", "Ctrl+=", "Ctrl+=")
    assert table.panes.spellbook.search.font().pixelSize() == 16
    assert table.notice == "The text is as large as this screen allows."
    check_fit(table)


def test_users_text_stays_text(start):
    name = "<b>T</b> & Jo"
    table = start(Game().add("V", "greater", derani=True).add(name, notes="<i>x</i>").campaign)
    assert plain(table.panes.drain.go.text()) == "Drain <b>T</b> & Jo…"
    table.select(name)
    tooltip = QTextDocument()
    tooltip.setHtml(table.panes.roster.table.currentIndex().data(Qt.ItemDataRole.ToolTipRole))
    assert tooltip.toPlainText().startswith(name)
    table.key("Ctrl+4")
    assert table.panes.tabs.current.notes.toPlainText() == "<i>x</i>"


def test_hints_in_empty_fields_have_the_checked_colour(table):
    hints = {field.palette().placeholderText().color().rgba() for field in in_view(table, QLineEdit)}
    assert hints == {theme.colour("muted").rgba()}


@pytest.mark.parametrize("name", ["Zorrander", "Pell"])
def test_the_spellbook_comes_to_rest_where_its_spare_columns_only_just_fit(table, name):
    table.select(name)
    book, widths = table.panes.spellbook.table, set()
    restless = QSignalSpy(book.rows_resized)
    for width in range(1250, 1310, 5):
        for height in (704, 774):
            table.window.resize(width, height)
            table.settle()
            table.settle()
            before = restless.count()
            table.settle()
            assert restless.count() == before, (width, height)
            widths.add(book.columnWidth(7))
    assert len(widths) > 1


@pytest.mark.parametrize("name", ["aim-offered", "xarraj", "below-zero", "page-aldous"])
def test_a_spell_takes_one_line_where_there_is_room(start, name):
    make, reach = SCREENS[name]
    table = start(make().campaign)
    reach(table)
    table.settle()
    book = table.panes.spellbook.table
    assert {book.rowHeight(row) for row in range(6)} == {book.usual_height()}
