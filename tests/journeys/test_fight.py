"""Running a fight with the mouse."""

from PySide6.QtCore import Qt

from tests.games import Game, sample
from tests.screens.catalogue import LONG_NAME, extremes, fight

DIE, HP, GEMS = 1, 3, 5


def test_one_click_on_hit_points_takes_damage_and_leaves_the_actor_in_view(start):
    table = start(fight().campaign)
    table.say("pell")
    rows = table.panes.encounter.table
    table.row(rows, "Aldric", HP)
    table.type("-7\n")
    assert (table.figures("Aldric", "hp"), table.desk.current.name, rows.current[1].name) == (25, "Pell", "Pell")
    table.row(rows, "Aldric", HP)
    table.key("Escape")
    assert (table.figures("Aldric", "hp"), rows.current[1].name) == (25, "Pell")


def test_clicking_the_next_cell_keeps_what_was_typed_in_the_last(start):
    table = start(fight().campaign)
    for name, typed in (("Aldric", "-2"), ("Bronwyn", "-3\n")):
        table.row(table.panes.encounter.table, name, HP)
        table.type(typed)
    assert (table.figures("Aldric", "hp"), table.figures("Bronwyn", "hp")) == (30, 57)


def test_a_die_goes_to_the_row_that_was_clicked_though_the_order_changes(start):
    table = start(sample().do("encounter", ["Vashk", "Ilya", "Pell"]).campaign)
    rows = table.panes.encounter.table
    for name, typed in (("Pell", "2"), ("Vashk", "9"), ("Ilya", "5\n")):
        table.row(rows, name, DIE)
        table.type(typed)
    assert [row[:2] for row in table.cells(rows)] == [["Pell", "2"], ["Ilya", "5"], ["Vashk", "9"]]
    for name, typed in (("Vashk", "1"), ("Pell", "7\n")):
        table.row(rows, name, DIE)
        table.type(typed)
    assert [row[:2] for row in table.cells(rows)] == [["Vashk", "1"], ["Ilya", "5"], ["Pell", "7"]]


def test_a_fireball_hurts_all_who_are_selected_in_one_step(start):
    table = start(fight().campaign)
    table.row(table.panes.encounter.table, "Aldric")
    table.row(table.panes.encounter.table, "Bronwyn", modifiers=Qt.KeyboardModifier.ControlModifier)
    table.type("-10\n")
    assert (table.figures("Aldric", "hp"), table.figures("Bronwyn", "hp")) == (22, 50)
    table.press("Undo")
    assert (table.figures("Aldric", "hp"), table.figures("Bronwyn", "hp")) == (32, 60)


def test_a_change_to_the_reserve_goes_through_the_gems_or_is_refused_whole(start):
    table = start(fight().campaign)
    for typed in ("=9\n", "+7\n"):
        table.row(table.panes.encounter.table, "Vashk", GEMS, twice=True)
        table.type(typed)
        assert [gem.stored for gem in table.campaign.named("Vashk").gems] == [5, 4]
    assert table.notice == "Vashk's gems hold 0 to 15."


def test_turns_are_journalled_but_listed_only_for_a_search(start):
    table = start(fight().campaign)
    assert table.campaign.journal[-1]["text"] == "It is Pell's turn."
    assert table.panes.journal.model.entries[0]["text"].startswith("Initiative")
    table.fill("Search the journal", "turn")
    assert table.panes.journal.model.entries[0]["text"] == "It is Pell's turn."


def test_hours_spent_charging_end_the_encounter(start):
    table = start(sample().do("encounter", ["Ilya", "Pell"]).campaign)
    table.say("ilya charge")
    table.key("Ctrl+Return")
    assert table.campaign.encounter is None


def test_the_roster_has_its_height_back_after_a_fight(start):
    table = start(sample().campaign)
    height = table.panes.roster.height()
    table.key("Ctrl+E", "Return")
    assert table.panes.encounter.x() == table.panes.roster.x()
    table.press("End the encounter")
    assert table.panes.roster.height() == height


def test_a_drain_that_can_gain_nothing_says_so(start):
    for points, warned in ((155, False), (156, True)):
        table = start(extremes().do("set", LONG_NAME, points=points).campaign)
        table.say("drain guard")
        assert ("pool is full" in table.words()) == warned
        table.key("Escape")


def test_generated_names_begin_differently(start):
    table = start(Game().campaign)
    table.press("Generate an NPC")
    table.fill("How many", 6)
    table.press("Add, and make another")
    assert "Added so far" in table.words()
    table.press("Add all 6")
    assert len({who.name[0] for who in table.campaign.characters}) == 12
