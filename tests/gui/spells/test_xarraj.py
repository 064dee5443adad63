from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.games import Game


def costs(table):
    return {row[0]: row[2] for row in table.cells(table.panes.spellbook.table)}


def test_zorranders_example(start):
    table = start(Game().campaign)
    table.press("Add an NPC")
    table.type("Zorrander\t\tx")
    table.fill("Intelligence", 17)
    table.key("Return", "Ctrl+B", "Alt+P")
    table.click(table.front.pasted)
    table.type("magic missile, identify, affect normal fires, cantrip, sleep, alarm, sheild")
    table.row(table.front.matches, "Shield")
    table.press("Add 7 spells")
    for spell in ("magic", "ident", "affect", "cantr", "sleep", "alarm"):
        table.type(spell)
        table.key("Ctrl+M")
    assert table.panes.character.rooms.accessibleName() == "Memory: 6 of 6"
    table.type("magic\n")
    table.press("Next round")
    assert costs(table)["Magic Missile"] == "locked, safe in 2 rounds"
    table.type("sleep\n")
    table.press("Next round")
    assert table.figures("Zorrander", "points") == 2
    table.say("xp 2500")
    table.press("Level up")
    table.type("2\n")
    assert table.figures("Zorrander", "level", "spell_points", "points") == (2, 12, 2)
    table.type("magic\n")
    table.press("Wait 1 round")
    table.press("Cast, 2 → 0")
    assert table.figures("Zorrander", "points", "burned_out") == (0, False)
    table.type("alarm\n")
    assert [row[0] for row in table.cells(table.front.odds)] == ["56%", "40%", "4%"]
    table.type("40\t2\n")
    assert "wakes in 2 h" in table.cells(table.panes.roster.table)[0][0]
    assert table.panes.character.pool.now == "−2"


def test_full_memory_offers_a_swap(table):
    table.select("Zorrander")
    table.type("shield")
    table.press("Memorize")
    table.row(table.front.table, "Alarm")
    table.press("Swap")
    assert table.figures("Zorrander", "memorized") == [
        "Affect Normal Fires",
        "Cantrip",
        "Identify",
        "Magic Missile",
        "Shield",
        "Sleep",
    ]
    table.key("Ctrl+Z")
    assert "Alarm" in table.figures("Zorrander", "memorized")


def test_no_double_click_or_held_enter_burns_a_mage_out(table):
    table.select("Zorrander")
    table.type("sleep\n")
    for _ in range(5):
        held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
        QApplication.sendEvent(QApplication.focusWidget(), held)
        table.settle()
    assert table.front is table.window
    table.key(*["Return"] * 7, "Ctrl+Return")
    table.click(table.find("Burn out"), twice=True)
    assert table.figures("Zorrander", "burned_out", "points") == (False, 4)
    table.press("I understand")
    table.press("Burn out")
    assert table.figures("Zorrander", "burned_out")


def test_the_clock_alone_brings_a_lock_and_a_faint_up_to_date(table):
    table.say("zor sleep")
    table.key("F5")
    assert ["Sleep", "1", "locked, safe in 2 rounds"] in [row[:3] for row in table.cells(table.panes.spellbook.table)]
    table.say("zor mana =1")
    table.say("zor alarm")
    table.type("5\t1\n")
    table.key("F5")
    assert "wakes in 59 rounds" in table.cells(table.panes.roster.table)[4][0]
    table.key("F5")
    assert "wakes in 58 rounds" in table.cells(table.panes.roster.table)[4][0]
