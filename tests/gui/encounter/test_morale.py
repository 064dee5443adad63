"""Morale, from the badge in the order to the page afterwards."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from tests import lair
from tryllmagic.gui.encounter.morale import MoraleRoll


def click_in_row(table, title, x, from_foot):
    rows = table.panes.encounter.order.table
    index = rows.rows.index([each.title for each in rows.rows.rows].index(title), 1)
    rows.scrollTo(index)
    table.settle()
    point = QPoint(x, rows.visualRect(index).bottom() - from_foot)
    QCursor.setPos(rows.viewport().mapToGlobal(point))
    table.click(rows.viewport(), point)


def test_a_click_on_the_badge_checks_and_those_who_surrender_have_no_turn(start):
    table = start(lair.thick_of_it().campaign)
    assert table.order["Guard ×5"].now
    click_in_row(table, "Guard ×5", 100, 12)
    assert isinstance(table.front, MoraleRoll)
    table.key("Alt+C")
    table.type("20\n")
    assert (table.order["Guard ×5"].dim, list(dict(table.order["Guard ×5"].badges))) == (True, ["surrendered"])
    assert table.session.current.id == table.campaign.encounter.turn
    table.key("Ctrl+Shift+E")
    assert ["Guard ×5", "surrendered"] in [row[:2] for row in table.cells(table.front.foes)]


def test_a_click_on_the_name_above_it_only_opens_the_group(start):
    table = start(lair.thick_of_it().campaign)
    click_in_row(table, "Guard ×5", 100, 42)
    assert (table.front, table.order["Guard ×5"].opened) == (table.window, True)


def test_a_lone_mage_is_prompted_and_gives_up_at_a_word(start):
    table = start(lair.begun().campaign)
    table.say("vashk =5")
    assert "check morale" in dict(table.order["Vashk"].badges)
    table.say("vashk surrenders")
    table.key("Ctrl+Shift+E")
    assert table.notice == "1 foe is routed, and may count as defeated."
