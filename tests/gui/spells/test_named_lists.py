"""Named lists and reverses, by clicks and keys."""

from tests.games import Game


def clerics(*names):
    game = Game()
    for name in names:
        game.add(name, "lesser", 3, cls="cleric", wis=12, player=True)
        game.do("save_list", name, name="town", spells=["Bless", "Command", "Augury"]).do(
            "prepare_list", name, name="town"
        )
        game.do("save_list", name, name="dungeon", spells=["Bless", "Cause Light Wounds", "Find Traps"])
    return game


def test_a_list_is_written_without_touching_memory_and_prepared_in_one_step(start):
    table = start(clerics("Odo").campaign)
    table.press("Lists")
    table.item("New list")
    table.type("siege")
    table.press("Clear")
    table.type("cure light\ncure light\n")
    assert "1st: 2 of 2" in table.words().replace("\N{NO-BREAK SPACE}", " ")
    table.type("curse\n")
    assert "slots are full" in table.words()
    table.press("Take one out")
    table.press("Save")
    assert table.figures("Odo", "memorized") == ["Augury", "Bless", "Command"]
    table.press("Lists")
    table.item("Prepare “siege”, 20 minutes")
    assert table.figures("Odo", "memorized") == ["Cure Light Wounds"] * 2
    assert "20 minutes of study" in table.notice
    table.key("Ctrl+Z")
    assert table.figures("Odo", "memorized") == ["Augury", "Bless", "Command"]


def test_lists_are_renamed_and_deleted(start):
    table = start(clerics("Odo").campaign)
    table.key("Ctrl+Shift+L")
    table.press("Edit")
    table.fill("Name", "Dungeon")
    assert "already has a list" in table.words()
    table.fill("Name", "market\n")
    assert list(table.figures("Odo", "spell_lists")) == ["dungeon", "market"]
    table.row(table.front.table, "dungeon")
    table.press("Remove")
    assert list(table.figures("Odo", "spell_lists")) == ["market"]


def test_waking_offers_the_other_lists_with_their_study_time(start):
    table = start(clerics("Odo").campaign)
    table.key("Ctrl+R", "Return")
    table.press("“dungeon”, 30 minutes")
    assert table.figures("Odo", "memorized") == ["Bless", "Cause Light Wounds", "Find Traps"]
    before = table.campaign.minute
    table.press("Let the time pass")
    assert table.campaign.minute == before + 30


def test_several_who_wake_choose_together(start):
    table = start(clerics("Odo", "Una").campaign)
    table.key("Ctrl+R", "Return")
    table.press("Choose lists")
    table.key("Down")
    table.type("d")
    assert "30 minutes in all" in table.words()
    table.key("Return")
    assert [table.figures(name, "memorized")[-1] for name in ("Odo", "Una")] == ["Command", "Find Traps"]


def test_a_reverse_is_memorized_and_has_a_row_of_its_own(start):
    table = start(Game().add("Odo", "lesser", 3, cls="cleric").campaign)
    book = table.panes.spellbook
    table.row(book.table, "Cure Light Wounds")
    table.press("More")
    table.item("Memorize Cause Light Wounds")
    assert book.table.current.name == "Cause Light Wounds"
    table.choose("Show spells", "Memorized")
    assert [row[:3] for row in table.cells(book.table)] == [["Cause Light Wounds", "1", "1 ready"]]
    table.press("Cast")
    assert table.campaign.journal[-1]["text"].startswith("Odo casts Cause Light Wounds")


def test_two_classes_cast_at_their_own_levels_and_namesakes_are_told_apart(start):
    table = start(Game().add("Ila", "lesser", [2, 5], cls="mage/cleric", spells=["Light"]).campaign)
    rows = {row[0]: row[5] for row in table.cells(table.panes.spellbook.table)}
    assert (rows["Light (wizard)"], rows["Light (priest)"]) == ("2 turns", "1 h 50 min")
    table.choose("Show spells", "Wizard")
    assert len(table.cells(table.panes.spellbook.table)) == 1


def test_once_time_has_passed_a_priests_list_opens_on_what_is_ready(start):
    table = start(Game().add("Odo", "lesser", cls="cleric", player=True).campaign)
    table.type("speak with dead")
    table.press("Memorize")
    table.panes.spellbook.table.setFocus()
    table.key("End", "Ctrl+Shift+P")
    assert table.panes.spellbook.table.current.name == "Speak with Dead"
