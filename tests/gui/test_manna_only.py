"""A table that wants only manna counted meets no more than it needs."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QSpinBox, QWidget

from tests.games import Game


def controls(top):
    """Tabs, fields and buttons in view."""
    shown = [each for each in top.findChildren(QWidget) if each.isVisible()]
    fields = [each for each in shown if isinstance(each, QAbstractButton | QComboBox | QSpinBox | QLineEdit)]
    tabs = sum(map(top.tabs.isTabVisible, range(top.tabs.count())))
    return tabs + sum(not isinstance(each.parent(), QComboBox | QSpinBox) for each in fields)


@pytest.fixture
def mira(start):
    sheet = {"class": "mage", "level": 9, "magic": "greater", "max_hp": 23, "xp": 140_000, "int": 17}
    return start(Game().do("add", name="Mira", player=True, spells=["Fireball", "Haste", "Shield"], **sheet).campaign)


def test_the_form_takes_the_keys_and_shows_the_controls_of_the_first_release(start):
    table = start()
    table.key("Return")
    table.type("Mira\t\tg\t9\t\t\t\t\t17")
    assert (controls(table.front), table.front.preview, table.front.width()) == (24, None, 700)
    table.key("Return")
    assert table.figures("Mira", "level", "int", "max_points") == (9, 17, 32)


@pytest.mark.parametrize("button", ["Roll one up", "Gear, skills and spells"])
def test_the_form_unfolds_on_the_screen_with_all_that_was_typed(start, button):
    table = start()
    table.key("Return")
    table.type("Mira\tcleric\tg\t9")
    table.press(button)
    assert "Greater cleric 9" in table.words()
    assert table.front.screen().availableGeometry().contains(table.front.geometry())
    table.key("Alt+W")
    table.press("Elf")
    table.press("Add")
    assert table.figures("Mira", "class", "level", "race") == ("cleric", 9, "Elf")


def test_the_sheet_keeps_to_a_tab_until_there_is_gear(mira):
    assert not mira.panes.sheet.isVisible()
    mira.press("140,000 XP")
    mira.type("500\n")
    assert mira.panes.character.xp.text() == f"{mira.session.who.classes[0].xp:,} XP…" != "140,000 XP…"
    mira.key("Ctrl+2")
    mira.type("dagger\n")
    assert (mira.panes.sheet.isVisible(), mira.panes.character.xp.isVisible()) == (True, False)


@pytest.mark.parametrize("spell", ["fireball", "haste", "shield"])
def test_a_cast_brings_one_line_at_most_and_covers_nothing(mira, spell):
    mira.type(f"{spell}\n")
    panel = mira.panes.aiming
    assert (mira.notice, mira.panes.spellbook.table.isVisible()) == ("", True)
    assert panel is None or not (panel.go.isVisible() or panel.table.isVisible())


def test_the_line_still_rolls_the_dice_when_asked(mira):
    mira.type("fireball\n")
    mira.fill("The table's total", "31")
    mira.press("Record it")
    assert "31" in mira.campaign.journal[-1]["text"]


def test_the_box_takes_the_word_manna_before_or_after_the_amount(table):
    had = table.figures("Ilya", "points")
    table.say("ilya -4 manna")
    table.say("ilya manna -1")
    assert table.figures("Ilya", "points") == had - 5
