"""What stands where on the page, in windows large and small."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.driver import LEFT, NONE
from tests.games import sample
from tests.gui.test_every_screen import check_fit, check_keyboard, check_nothing_is_shortened
from tests.party import party
from tests.screens.catalogue import fight, long_fight
from tests.screens.page import with_a_troll
from tryllmagic.gui.widgets.typesetting import width_of


def tabs(table):
    bar = table.panes.tabs.bar
    return [bar.tabText(at) + "*" * (at == bar.currentIndex()) for at in range(bar.count()) if bar.isTabVisible(at)]


def test_the_tabs_suit_the_character(start):
    table = start(party().campaign)
    assert tabs(table) == ["Spellbook*", "Gear", "Skills", "Notes"]
    table.select("Hrolf")
    assert tabs(table) == ["Gear*", "Skills", "Notes"]
    table.select("Oakhild")
    assert tabs(table) == ["Spells*", "Gear", "Skills", "Notes"]
    table.key("Ctrl+3")
    table.select("Hrolf")
    assert tabs(table) == ["Gear", "Skills*", "Notes"]


def test_no_spell_is_memorized_while_its_tab_is_out_of_sight(start):
    table = start(party("Oakhild").campaign)
    before = table.campaign
    table.key("Ctrl+4", "Ctrl+M")
    assert (table.campaign is before, tabs(table)[0]) == (True, "Spells*")


def test_the_sheet_is_a_tab_for_a_monster_or_without_room_or_when_closed(start):
    table = start(with_a_troll().campaign)
    table.select("Troll")
    assert (table.panes.sheet.isVisible(), tabs(table)[-1]) == (False, "Sheet*")
    roster = table.panes.roster.width()
    table.select("Hrolf")
    assert table.panes.roster.width() == roster
    width = table.panes.sheet.width()
    for squeeze, undo in (
        (lambda: table.window.resize(1200, 740), lambda: table.window.resize(1366, 740)),
        (lambda: table.menu("View", "Sheet pane"), lambda: table.menu("View", "Sheet pane")),
    ):
        squeeze()
        table.settle()
        assert (table.panes.sheet.isVisible(), tabs(table)[-1]) == (False, "Sheet*")
        check_keyboard(table)
        undo()
        table.settle()
        assert (table.panes.sheet.isVisible(), table.panes.sheet.width(), tabs(table)[0]) == (True, width, "Gear*")


def test_a_dragged_width_outlasts_the_curtain_and_a_restart(table, start):
    roster, handle = table.panes.roster, table.window.windowHandle()
    edge, was = QPoint(roster.geometry().right() + 4, 400), roster.width()
    QTest.mouseMove(handle, edge)
    QTest.mousePress(handle, LEFT, NONE, edge)
    QTest.mouseMove(handle, edge - QPoint(20, 0))
    table.settle()
    QTest.mouseRelease(handle, LEFT, NONE, edge - QPoint(20, 0))
    table.key("F12", "F12")
    assert roster.width() == was - 20
    path = table.session.document.path
    table.window.close()
    assert start(path).panes.roster.width() == was - 20


def test_a_large_screen_shows_more(start):
    table = start(party("Pip").campaign)
    assert "chance open_locks" not in table.sheet.rows.keys
    table.window.resize(1920, 1040)
    table.settle()
    assert {"chance open_locks", "chance bend_bars", "system_shock"} <= set(table.sheet.rows.keys)
    check_nothing_is_shortened(table)


def test_gems_take_only_the_room_that_they_need(table):
    gems = table.panes.gems.table
    assert 0 <= gems.viewport().height() - gems.verticalHeader().length() < 20


@pytest.mark.parametrize("larger", [0, 2])
@pytest.mark.parametrize("make", [sample, fight])
def test_hit_points_lost_for_good_are_in_view(start, make, larger):
    table = start(make().do("set", "Ilya", hp_lost=2, player=True).campaign)
    table.key(*["Ctrl+="] * larger)
    table.select("Ilya")
    remark = table.panes.character.hp.remark
    assert remark.text().startswith("2 hp lost for good")
    assert remark.visibleRegion().boundingRect() == remark.rect()
    check_fit(table)
    check_nothing_is_shortened(table)


@pytest.mark.parametrize("larger", [0, 2])
def test_ac_and_thac0_stay_on_a_crowded_turn(start, larger):
    table = start(long_fight().campaign)
    table.key(*["Ctrl+="] * larger)
    table.select("Ilya")
    view = table.panes.encounter.order.table
    assert {"AC 9", "THAC0 18"} <= set(table.panes.character.about.text().replace("\xa0", " ").split(" · "))
    assert not view.horizontalScrollBar().maximum()
    check_fit(table)


@pytest.mark.parametrize("larger", [0, 2])
def test_a_narrow_window_covers_no_figure_of_a_meter(start, larger):
    table = start(sample().do("set", "Vashk", max_hp=1500, hp=1200).campaign)
    table.key(*["Ctrl+="] * larger)
    meter = table.panes.character.hp
    table.click(meter.most)
    for width in (1100, 1000, 900):  # as it is dragged, with panes giving way
        table.window.resize(width, 700)
        table.settle()
    assert meter.width() < 240
    assert (meter.now, meter.most.text(), meter.most.width()) == ("1,200", "/ 1,500", meter.most.sizeHint().width())
    assert meter.entry.geometry().right() < meter.most.x() - width_of(meter.now, "title", True)
    assert meter.rect().contains(table.window.focusWidget().geometry())
