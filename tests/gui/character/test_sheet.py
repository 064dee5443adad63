"""The sheet on the page: read, rolled and edited by clicks and keys."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QTextDocument
from PySide6.QtWidgets import QApplication

from tests.driver import LEFT, NONE, all_that_shows
from tests.games import Game
from tests.party import party
from tests.screens.page import overruled, with_a_troll


def reads(table, key):
    return table.sheet.index_of(key).data(Qt.ItemDataRole.AccessibleTextRole)


def tooltip(table, key):
    text = QTextDocument()
    text.setHtml(table.sheet.index_of(key).data(Qt.ItemDataRole.ToolTipRole))
    return text.toPlainText()


def go_to(table, key):
    table.key("Ctrl+5", "Home")
    for _ in table.sheet.rows.rows:
        if table.sheet.currentIndex() != table.sheet.index_of(key):
            table.key("Down")


def last_line(table):
    return table.campaign.journal[-1]["text"]


@pytest.fixture
def hrolf(start):
    return start(party("Hrolf").campaign)


def test_a_fighters_figures_and_their_sums(hrolf):
    assert reads(hrolf, "ac") == "Armour class −2"
    assert reads(hrolf, "strength").startswith("Strength 18/76, damage +4, to hit +2")
    assert reads(hrolf, "breath") == "Breath save 12, +1 if dodged"
    assert reads(hrolf, "attack Long sword +2") == "Long sword +2, THAC0 and damage 9 · 1d8+8, 2 a round"
    assert "2 for Plate mail +1 − 1 for Dexterity 15 − 3 for Medium shield +2" in tooltip(hrolf, "ac")
    assert "+4 damage for Strength 18/76" in tooltip(hrolf, "attack Long sword +2")
    assert "125,000 − 64,000 = 61,000" in tooltip(hrolf, "xp fighter")


@pytest.mark.parametrize(
    ("key", "words"), [("spell", "against spell"), ("wisdom", "at Wisdom"), ("attack Dagger", "Dagger")]
)
@pytest.mark.parametrize("by_keys", [False, True])
def test_a_click_or_enter_rolls(hrolf, key, words, by_keys):
    lines = len(hrolf.campaign.journal)
    (go_to(hrolf, key), hrolf.key("Return")) if by_keys else hrolf.on_sheet(key)
    hrolf.key("Return")
    assert (len(hrolf.campaign.journal), words in last_line(hrolf)) == (lines + 1, True)


def test_scores_are_copied_in_with_tab(hrolf):
    hrolf.on_sheet("Edit abilities")
    hrolf.type("18/00\t17\t16\t\t12\t8\n")
    scores = hrolf.figures("Hrolf", "str", "exceptional_str", "dex", "con", "int", "wis", "cha")
    assert scores == (18, 100, 17, 16, 9, 12, 8)
    assert reads(hrolf, "ac") == "Armour class −4"
    go_to(hrolf, "strength")
    hrolf.type("17\n")
    assert (hrolf.figures("Hrolf", "str", "exceptional_str"), hrolf.sheet.hasFocus()) == ((17, None), True)


@pytest.mark.parametrize(
    ("text", "reason"), [("26", "from 1 to 25"), ("17/50", "18/01 to 18/00"), ("", "whole number")]
)
def test_a_wrong_score_stays_to_be_put_right(hrolf, text, reason):
    before = hrolf.campaign
    hrolf.on_sheet("strength", pencil=True)
    hrolf.key("Backspace")
    hrolf.type(text + "\n")
    assert (reason in hrolf.notice, QApplication.focusWidget().text()) == (True, text)
    hrolf.key("Escape")
    assert (hrolf.campaign is before, hrolf.notice) == (True, "")


def test_a_typed_figure_is_marked_and_given_up_with_one_click(hrolf):
    hrolf.on_sheet("ac")
    hrolf.type("\n")
    assert "typed ac" not in hrolf.sheet.rows.keys
    hrolf.on_sheet("ac")
    hrolf.type("-5\n")
    hrolf.on_sheet("breath", pencil=True)
    hrolf.type("4\n")
    assert hrolf.campaign.named("Hrolf").typed == {"ac": -5, "breath": 4}
    assert "Armour class −2" in tooltip(hrolf, "typed ac")
    hrolf.on_sheet("typed ac")
    hrolf.on_sheet("typed breath")
    assert hrolf.campaign.named("Hrolf").typed == {}


def test_name_race_alignment_and_maximum_hit_points(hrolf):
    hrolf.on_sheet("name")
    hrolf.type("Hrolf & <b>Co\n")
    hrolf.on_sheet("alignment")
    hrolf.item("Chaotic good")
    hrolf.on_sheet("race")
    hrolf.item("Something else")
    hrolf.type("Orc\n")
    hrolf.press("Maximum hit points")
    hrolf.type("70\n")
    assert hrolf.figures("Hrolf & <b>Co", "alignment", "race", "hp", "max_hp") == ("Chaotic good", "Orc", 70, 70)
    hrolf.key("Ctrl+Z")
    assert hrolf.figures("Hrolf & <b>Co", "max_hp") == 62


def test_a_named_bonus_is_added_from_the_keyboard(hrolf):
    go_to(hrolf, "ac")
    hrolf.key("Space")
    hrolf.item("Add a bonus")
    hrolf.type("Blessing\n")
    assert "− 1 for Blessing" in tooltip(hrolf, "ac")


@pytest.mark.parametrize("leave", [lambda table: table.key("Ctrl+Down"), lambda table: table.select("Oakhild")])
def test_what_is_being_typed_goes_to_the_one_it_was_typed_for(start, leave):
    table = start(party().campaign)
    table.on_sheet("wisdom", pencil=True)
    table.type("7")
    leave(table)
    assert (table.figures("Ilya", "wis"), table.figures("Oakhild", "wis"), table.session.who.name) == (7, 16, "Oakhild")


def drop(table, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(50, 120), Qt.DropAction.CopyAction, data, LEFT, NONE)
        QApplication.sendEvent(table.window.windowHandle(), event)
    table.settle()


def test_a_portrait_is_chosen_or_dropped(hrolf, tmp_path):
    for name in ("red", "blue"):
        image = QImage(60, 90, QImage.Format.Format_RGB32)
        image.fill(name)
        image.save(str(tmp_path / f"{name}.png"))
    (tmp_path / "broken.png").write_text("no picture")

    def shade():
        return hrolf.sheet.viewport().grab().toImage().pixelColor(20, 20)

    hrolf.on_sheet("portrait")
    hrolf.pick_file(tmp_path / "red.png")
    assert shade().red() > 240
    drop(hrolf, tmp_path / "blue.png")
    drop(hrolf, tmp_path / "broken.png")
    assert (shade().blue() > 240, "broken.png is not a picture" in hrolf.notice) == (True, True)


def test_each_class_has_a_bar_and_its_own_slots(start):
    table = start(overruled().do("memorize", "Aelith", spell="Command").campaign)
    assert reads(table, "xp cleric") == "Experience as cleric 14,000 / 27,500"
    assert "at least 10,000 experience" in reads(table, "remark 0")
    rooms = table.panes.character.rooms.accessibleName()
    assert rooms.startswith("Memory: 2 of 32; cleric 1st: ")
    table.on_sheet("xp fighter")
    assert "level" in table.front.windowTitle().lower()


def test_barred_spells_are_remarked_on(start):
    table = start(party("Aelith").do("set", "Aelith", specialist="Illusionist").campaign)
    assert "Of a barred school: Magic Missile and Web." in all_that_shows(table.window)


def test_a_monsters_stat_block(start):
    table = start(with_a_troll().campaign)
    table.select("Troll")
    facts = [reads(table, key) for key in ("Hit Dice", "Morale", "Regenerates", "Experience value")]
    assert facts == ["Hit Dice 6+6", "Morale 14", "Regenerates 3 hp a round", "Experience value 1,400"]
    assert "fire and acid" in reads(table, "special 0")
    table.on_sheet("attack bite", pencil=True)
    table.type("2d6\n")
    assert table.figures("Troll", "attacks")["bite"]["damage"] == "2d6"


def test_a_lone_player_goes_to_a_companion_and_back(start):
    table = start(party("Ilya").campaign)
    table.row(table.panes.belongings.at_hand.table, "Soot")
    assert (table.session.who.name, table.panes.roster.isVisible()) == ("Soot", False)
    table.press("Back to Ilya")
    assert table.session.who.name == "Ilya"


def test_nothing_of_an_npc_is_left_on_the_sheet_behind_the_curtain(start):
    table = start(Game().add("Mole", deity="Zzyx").campaign)
    assert "Zzyx" in all_that_shows(table.window)
    table.key("F12")
    assert "Zzyx" not in all_that_shows(table.window)


def test_a_score_takes_dice(hrolf):
    hrolf.on_sheet("charisma", pencil=True)
    hrolf.type("1d4+14\n")
    assert 15 <= hrolf.figures("Hrolf", "cha") <= 18
    assert "1d4+14" in hrolf.campaign.journal[-2]["text"]


def test_a_bonus_to_every_save_is_said_once(start):
    table = start(party("Oakhild").campaign)
    assert reads(table, "all saves 0") == "All +2 against fire or lightning"
    assert reads(table, "spell") == "Spell save 12, +2 vs mind magic"


def test_an_armour_class_that_holds_only_from_the_front_is_on_the_sheet(start):
    table = start(Game().add("Orla", "greater", player=True, spells=["Shield"]).campaign)
    table.type("shield\n")
    assert "AC 4 from the front" in table.panes.character.about.text().replace("\N{NO-BREAK SPACE}", " ")
    table.key("Ctrl+5")
    assert "AC 4 from the front" in all_that_shows(table.window)
