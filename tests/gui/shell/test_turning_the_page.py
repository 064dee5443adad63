"""Nothing that was about one character stays to be read as the next one's."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from tests.games import whole_sample
from tryllmagic.rules.roster.editing import Set


def test_an_open_tooltip_closes(qtbot, table):
    QToolTip.showText(table.window.geometry().center(), "Armour class 6", table.panes.sheet.view)
    assert QToolTip.isVisible()
    table.key("Ctrl+Down")
    qtbot.waitUntil(lambda: not QToolTip.isVisible(), timeout=2000)


def test_the_lit_entry_is_still_the_one_under_the_pointer(start):
    table = start(whole_sample().campaign)
    table.select("Vashk")
    sheet = table.panes.sheet.view
    spot = sheet.visualRect(sheet.index_of("ac")).center()
    QTest.mouseMove(table.window.windowHandle(), sheet.viewport().mapTo(table.window, spot))
    was = sheet._pointed
    table.session.do(Set(who="Vashk", deity="Set"))  # which puts another entry before it
    assert was != sheet._pointed == sheet.indexAt(spot).row()


def test_a_word_on_what_was_typed_goes(table):
    table.type("-x\n")
    assert table.window.notice.isVisible()
    table.key("Ctrl+Down")
    assert not table.window.notice.isVisible()


def test_a_spell_that_waits_for_its_aim_says_whose_it_is(table):
    table.select("Ilya")
    table.type("magic mis\n")
    assert table.panes.aiming.title.text() == "Magic Missile"
    table.key("Ctrl+Down")
    assert table.panes.aiming.title.text() == "Ilya's Magic Missile"
