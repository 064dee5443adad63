import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from tests.driver import all_that_shows
from tests.games import Game, sample
from tests.screens.catalogue import fight
from tryllmagic.gui.commands.table import COMMANDS
from tryllmagic.portraits import image_of

CONTROL = Qt.KeyboardModifier.ControlModifier


def suggestions(table, words):
    table.key("Ctrl+K")
    table.type(words)
    found = [row[0] for row in table.cells(table.window.top.box.list)]
    table.key("Escape", "Escape")
    return found


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("vas fireb", "Vashk casts Fireball: 4 → 1 manna"),
        ("ilya firbeall", "Ilya casts Fireball: 17 → 14 manna"),
        ("finger", "Vashk casts Finger of Death: 14 hp, life force"),
        ("bron -7", "Bronwyn takes 7 damage: 60 → 53 hp"),
        ("gate guard -7", "Gate guard takes 7 damage: 5 → 0 hp, dead"),
        ("drain guard", "Vashk drains Gate guard: 66.5% drains, 47.5% kills"),
        ("rest", "Rest until morning: to day 2, 06:00"),
        ("print", "Print: Ctrl+P"),
        ("pell haste", "Pell casts Haste: Pell has not memorized Haste."),
        ("2 hours", "Pass 2 hours: to day 1, 23:16"),
    ],
)
def test_the_box_shows_the_price_before_enter(table, words, first):
    assert suggestions(table, words)[0].startswith(first)
    assert not table.session.document.history.past


def test_every_menu_command_is_found_by_its_name(table):
    suggester = table.window.top.box._suggester
    assert [
        c.title for c in COMMANDS.values() if c.key != "box" and suggester.suggest(c.title)[0].title != c.title
    ] == []


def test_the_order_is_edited_in_place(start):
    table = start(sample().do("encounter", ["Vashk", "Ilya", "Aldric"]).campaign)
    for name, column, typed in (("Aldric", 0, "2\n"), ("Vashk", 0, "=9\n"), ("Ilya", 0, "4\n"), ("Ilya", 2, "-3\n")):
        table.fighter(name, column)
        table.type(typed)
    table.fighter("Ilya")
    table.type("fireb")
    table.press("Declare")
    table.press("First turn")
    assert [(row.title, row.now, row.number, row.hp) for row in table.order.values() if row.ids] == [
        ("Aldric", True, "2", "32/36"),
        ("Ilya", False, "7", "15/18"),
        ("Vashk", False, "9", "31/38"),
    ]
    table.press("Next turn")
    table.press("Next turn")
    assert table.notice == "Ilya has yet to resolve Fireball."
    table.press("Resolve it")
    assert table.figures("Ilya", "points") == 14
    table.fighter("Vashk")
    table.context_menu(table.panes.encounter.order.table)
    table.item("End Mirror Image")
    assert table.campaign.named("Vashk").timers == ()


def test_a_lock_is_ended_from_its_badge(start):
    table = start(fight().campaign)
    table.fighter("Zorrander")
    table.click(table.panes.character.running)
    table.item("Unlock Sleep")
    table.type("sleep\n")
    assert table.figures("Zorrander", "points", "burned_out") == (2, False)


def test_closing_a_form_that_cannot_be_kept_does_not_lose_it(table):
    table.key("Ctrl+D")
    table.fill("Name", "Pell")
    table.front.close()
    assert "already someone called Pell" in table.words()


def test_an_encounter_is_picked_by_tag(table):
    table.press("Encounter")
    table.choose("Who takes part", "party")
    table.row(table.front.people, "Vashk")
    table.press("Begin")
    assert len(table.campaign.encounter.combatants) == 7


def test_several_take_damage_as_one_step_and_are_put_away(table):
    table.select("Ilya")
    table.select("Pell", modifiers=CONTROL)
    table.type("-4\n")
    assert [table.figures(name, "hp") for name in ("Ilya", "Pell")] == [14, 10]
    table.key("Ctrl+Z")
    assert [table.figures(name, "hp") for name in ("Ilya", "Pell")] == [18, 14]
    table.menu("Time", "Rest, with only")
    table.key("Return")
    assert [table.figures(name, "points") for name in ("Ilya", "Vashk")] == [20, 4]
    table.menu("Character", "Put away")
    assert len(table.panes.roster.table.rows.rows) == 6
    table.press("Show 2 put away")
    assert len(table.panes.roster.table.rows.rows) == 8


def test_timers_are_added_and_ended_early(table):
    table.click(table.panes.character.running)
    table.item("Add a timer")
    table.type("Torch\t2\n")
    table.row(table.front.table, "Mirror Image")
    table.press("End early")
    table.key("Escape")
    assert table.panes.character.running.accessibleName() == "derani; Torch, 2 h left"


def test_the_journal_is_searched_filtered_and_written_in(table):
    journal = table.panes.journal
    table.key("F2")
    table.type("The bridge is out\n")
    table.fill("Search the journal", "BRIDGE")
    assert [entry["text"] for entry in journal.view.entries] == ["Note: The bridge is out"]
    table.key("Escape")
    table.select("Aldric")
    table.click(journal.filter)
    table.key("Down", "Return")
    told = [entry["text"][:12] for entry in journal.view.entries]
    assert told == ["Aldric fails", "Vashk drains", "Aldric gains", "Aldric joins"]


def test_figures_explain_themselves(table):
    pool = table.panes.character
    assert "Maximum 94: 94 for level 15" in pool.pool.toolTip()
    assert "90 × minutes ÷ 360" in pool.pool.remark.toolTip()
    assert "Constitution 12 gives system shock 80%" in pool.hp.remark.toolTip()
    assert "2,250,000 − 1,875,000 = 375,000" in table.sheet.index_of("xp mage").data(Qt.ItemDataRole.ToolTipRole)
    assert table.panes.spellbook.table.rows.cell(4, 4).why == "10 yd + 10 yd/level, at level 15: 160 yd"
    table.select("Pell")
    assert "1st: 4 for a level 5 mage" in pool.pool.toolTip()


def test_a_whole_sheet_with_a_portrait(table, tmp_path):
    picture = QImage(1200, 900, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.darkRed)
    picture.save(str(tmp_path / "face.png"))
    table.key("Ctrl+D")
    table.fill("Deity", "None")
    table.key("Alt+N")
    table.press("Choose")
    table.pick_file(tmp_path / "face.png")
    table.fill("Notes", "Still typing")
    table.front.close()  # the title bar's cross keeps what was written
    who = table.campaign.named("Vashk")
    assert (who.deity, who.notes, image_of(who.portrait).width()) == ("None", "Still typing", 400)


def test_a_stat_block_is_copied_without_secrets(table):
    table.menu("Edit", "Copy stat block as Markdown")
    copied = QGuiApplication.clipboard().text()
    assert (copied.startswith("### Vashk"), "derani" in copied, "scribe" in copied) == (True, False, False)


SECRETS = [
    "derani",
    "drain of",
    "drains",
    "Undo the",
    "toward evil",
    "travelling scribe",
    "xyzzy",
    "enemy",
    "31/38",
    "4/94",
    "Greater mage",
    "17/20",
    ", leaving",
]


def test_one_key_hides_the_secrets_everywhere(start):
    game = (
        fight()
        .do("set", "Pell", secret_notes="xyzzy")
        .do("note", text="xyzzy", secret=True)
        .do("note", "Aldric", text="xyzzy", secret=True)
    )
    table = start(game.campaign)
    table.say("vashk")
    assert sum(secret in all_that_shows(table.window) for secret in SECRETS) > 8
    table.key("Ctrl+D")
    table.type("x")
    table.key("F12")
    for name in ("Vashk", "Pell", "Aldric"):
        table.select(name)
        for keys in ([], ["Ctrl+R"], ["Ctrl+E"], ["Ctrl+P"], ["Ctrl+Shift+T"], ["Ctrl+Shift+X"], ["Ctrl+D", "Alt+N"]):
            table.key(*keys)
            assert [secret for secret in SECRETS if secret in all_that_shows(table.window)] == []
            table.key("Escape")
    assert [
        each for words in ("vas", "vas fireb", "drain ald") for each in suggestions(table, words) if "Vashk" in each
    ] == []
    table.key("F12")
    assert table.front.fields["name"].text() == "Vashkx"
    table.key("F12")
    table.press("End encounter")
    table.fill("Find by name or tag", "enemy")
    assert table.cells(table.panes.roster.table) == []


@pytest.mark.parametrize("keys", ["Ctrl+R", "Ctrl+T"])
def test_a_night_or_an_hour_ends_the_encounter(start, keys):
    table = start(fight().campaign)
    table.key(keys)
    assert "It ends the encounter" in table.words()
    table.key("Return")
    assert table.campaign.encounter is None


def test_ticking_derani_brings_the_greater_path(table):
    table.key("Ctrl+G")
    table.press("Derani")
    table.press("Add")
    assert table.panes.drain.isVisible()
    assert table.session.current.name != "Vashk"


def test_hiding_closes_a_dialog_and_leaves_a_half_edited_sheet_unplayed(table):
    table.say("restore an")
    table.key("F12", "F12")
    assert table.front is table.window
    table.key("Ctrl+D")
    table.fill("Level", 1)
    table.fill("Name", "Pell")
    table.key("F12", "Ctrl+S", "Ctrl+Q")
    assert (table.window.isVisible(), table.figures("Vashk", "level"), "being typed" in table.notice) == (
        True,
        15,
        True,
    )
    table.key("F12")
    assert table.front.fields["name"].text() == "Pell"


def test_nothing_typed_or_tried_gives_a_hidden_figure_away(start):
    table = start(fight().do("set", "Vashk", player=True).campaign)
    table.say("vashk")
    table.key("F2")
    table.type("xyzzy")
    table.key("F12")
    assert "xyzzy" not in table.panes.journal.note.displayText()
    table.row(table.panes.drain.table, "Bronwyn")
    table.press("Drain Bronwyn")
    assert (table.front, table.notice) == (table.window, "Show secrets first (Ctrl+Shift+H).")
    table.fighter("Bronwyn", 2)
    table.type("=999\n")
    assert table.notice == "Show secrets first (Ctrl+Shift+H)."


def test_the_hiding_key_works_over_a_new_characters_form(table):
    table.menu("File", "New character")
    table.key("F12")
    assert table.session.hiding


def test_a_command_first_takes_what_is_typed_in_a_cell(start):
    table = start(fight().campaign)
    table.fighter("Bronwyn", 2)
    table.type("-7")
    table.key("F4")
    assert table.figures("Bronwyn", "hp") == 53


def test_the_box_pays_from_a_tapped_gem(table):
    table.press("Tap")
    table.say("magic m")
    assert (table.figures("Vashk", "points"), table.figures("Vashk", "gems")["Onyx"]["stored"]) == (4, 1)


def test_typing_a_class_keeps_the_magic_chosen(table):
    table.key("Ctrl+N")
    table.type("Tam")
    table.choose("Magic", "Greater")
    table.fill("Class", "Cleric")
    table.press("Add")
    assert table.figures("Tam", "class", "magic") == ("cleric", "greater")


def test_the_generator_can_stay_open_for_the_next_npc(table):
    table.key("Ctrl+G")
    table.press("Add, and make another")
    table.choose("Magic", "Xar")
    table.press("Add")
    assert [who.magic.kind for who in table.campaign.characters[8:]] == ["lesser", "xarraj"]


def test_going_to_someone_shows_the_spell_that_they_declared(start):
    table = start(fight().campaign)
    table.select("Ilya")
    assert table.panes.spellbook.table.current.name == "Web"


def test_one_escape_leaves_the_box(table):
    table.key("Ctrl+K")
    table.type("vas")
    table.key("Escape")
    assert (table.window.top.box.panel.isVisible(), table.panes.spellbook.search.hasFocus()) == (False, True)


def test_end_and_home_go_to_the_ends_of_a_list(table):
    table.select("Ilya")
    table.key("End")
    assert table.session.current.name == "Warhorse"
    table.key("Home")
    assert table.session.current.name == "Vashk"


def test_a_gem_is_tapped_by_keyboard(table):
    table.say("ilya tap")
    table.type("web\n")
    assert (table.figures("Ilya", "points"), table.figures("Ilya", "gems")["Black pearl"]["stored"]) == (17, 1)


def test_a_passed_check_offers_to_embark(table):
    table.say("pell path check")
    table.type("3\n")
    table.press("Embark", table.window.notice)
    table.key("Ctrl+Return")
    assert table.figures("Pell", "magic", "level") == ("greater", 1)


def test_undo_with_nothing_to_undo_saves_and_redraws_nothing(table):
    changes = []
    table.key("Ctrl+L")
    assert table.front is not table.window
    table.window.session.document.changed.connect(lambda: changes.append(1))
    table.key("Ctrl+Z", "Ctrl+Shift+Z")
    assert not changes


def test_undo_takes_back_a_tap_and_no_more(table):
    table.say("vashk -5")
    hurt = table.campaign
    table.press("Tap")
    table.key("Ctrl+Z")
    assert (table.session.tapping, table.campaign) == (None, hurt)


@pytest.mark.parametrize(("seconds", "casts"), [(0.1, False), (1, True)])
def test_an_enter_that_comes_hard_on_a_commands_casts_nothing(table, monkeypatch, seconds, casts):
    monkeypatch.setattr("tryllmagic.gui.widgets.fields.monotonic", lambda: 0)
    table.key("Ctrl+F")
    table.say("aldric -2")
    before = table.campaign
    monkeypatch.setattr("tryllmagic.gui.widgets.fields.monotonic", lambda: seconds)
    table.key("Return")
    assert (table.campaign is not before) == casts


def test_the_next_in_the_roster_takes_the_place_of_someone_removed(start):
    game = Game()
    for name in "ABCDEF":
        game.add(name, away=name in "AB")
    table = start(game.campaign)
    table.select("C")
    table.menu("Character", "Remove")
    assert table.session.who.name == "D"
