"""Tryll's rules, played in the real window."""

import pytest

from tests.games import Game, sample
from tryllmagic.storage.game_file import read_game


def test_a_safe_cast_is_a_few_letters_and_enter(table):
    table.select("Ilya")
    table.type("fireb\n")
    assert (table.figures("Ilya", "points"), table.front) == (14, table.window)
    assert table.panes.journal.view.entries[0]["text"] == "Ilya casts Fireball for 3 manna, leaving 14."


def test_bronwyns_life_force_cast(table):
    table.select("Bronwyn")
    table.type("holy w")
    assert table.cells(table.panes.spellbook.table)[0][:3] == ["Holy Word", "7", "14 hp, life force"]
    table.key("Return")
    assert table.cells(table.front.odds) == [
        ["88%", "01–88", "Loses 14 hp", "60/60 → 46/60 hp"],
        ["12%", "89–00", "Loses 14 hp, 7 for good", "60/60 → 46/53 hp"],
    ]
    table.key("Return")  # it defaults to Cancel
    assert (table.figures("Bronwyn", "hp"), table.front) == (60, table.window)
    table.press("Cast from life force")
    table.type("101")
    assert "A d100 cannot roll 101" in table.words()
    table.key("Ctrl+A")
    table.type("00\n")
    assert table.figures("Bronwyn", "hp", "max_hp", "points") == (46, 53, 4)
    assert "7 hp lost for good" in table.panes.character.hp.remark.text()
    table.menu("Character", "Restore lost")
    assert table.figures("Bronwyn", "hp", "max_hp") == (53, 60)


def test_a_drain_that_kills_and_is_undone(table):
    pane = table.panes.drain
    table.press("Add a victim")
    table.type("Peasant\t0\t3\n")
    assert pane.table.current.name == "Peasant"
    rows = {row[0].split(". ")[0]: row[0] for row in table.cells(pane.table)}
    assert "Intelligence 1: too little manna" in rows["Warhorse"]
    before = table.campaign
    table.press("Drain Peasant")
    table.fill("Distance", 16)
    assert "Vashk reaches 15" in table.words()
    table.press("Touching")
    table.fill("Derani", 2)
    table.type("\t9\t4\n")
    assert (table.figures("Peasant", "state"), table.figures("Vashk", "points", "evil")) == ("dead", (5, 11))
    assert "rises for you in 40 rounds" in table.cells(pane.table)[-1][0]
    killed = table.campaign
    table.press("Undo")
    assert table.campaign is before
    table.press("Redo")
    assert table.campaign is killed
    table.say("1 hour")
    table.key("Return")
    assert "Peasant rises as a ju-ju zombie" in table.notice
    assert "Zombie under your control" in table.cells(pane.table)[-1][0]


def test_drain_targets_show_the_odds(table):
    table.row(table.panes.drain.table, "Gate guard")
    assert "Gate guard. 66.5% to drain. Level 1 · 5 hp · 47.5% to kill" in table.cells(table.panes.drain.table)[5][0]


def test_a_gem_rolled_set_charged_tapped_handed_over_and_crushed(table):
    table.select("Ilya")
    table.press("Add a gem")
    table.fill("Set in", "her staff")
    table.fill("Material, d20", 4)
    table.key("Return")
    table.row(table.panes.gems.table, "Onyx")
    table.press("Charge")
    table.type("3")
    table.fill("Charging", 6)
    table.key("Return")
    assert (table.figures("Ilya", "points"), table.window.top.clock.text()) == (11, "Day 2, 00:16")
    assert table.cells(table.panes.gems.table)[1] == ["Onyx: 3 of 5, in her staff"]
    table.press("Tap")
    table.type("stonesk")
    assert table.panes.spellbook.cast.text() == "Cast, 1 manna + 3 from gem"
    table.type("\nsleep\n")  # the gem is tapped once, and not again unasked
    assert (table.figures("Ilya", "points"), table.figures("Ilya", "gems")["Onyx"]["stored"]) == (9, 0)
    table.press("Give")
    table.key("Return")
    table.select("Vashk")
    table.row(table.panes.gems.table, "Onyx 2")
    table.press("More", table.panes.gems)
    table.item("Crush")
    assert table.figures("Vashk", "gems")["Onyx 2"]["destroyed"]


def test_a_spell_that_needs_a_gem_offers_one(table):
    table.type("cone\n")
    assert "take 1 from Onyx" in table.words()
    table.press("Cast with a gem")
    assert (table.figures("Vashk", "points", "hp"), table.figures("Vashk", "gems")["Onyx"]["stored"]) == ((0, 31), 1)


def test_a_nights_rest(table):
    table.press("Rest until morning")
    table.type("a")
    table.key("Down")
    table.type("2")
    assert [row[1:] for row in table.cells(table.front.table)[:4]] == [
        ["Awake all night", "Nothing."],
        ["2nd watch", "81 manna, to 85 of 85"],
        ["Sleeps", "3 manna, to 20 of 20"],
        ["Sleeps", "1 spell, to 6 of 7"],
    ]
    table.row(table.front.table, "Ilya", 1)
    table.item("Awake")
    table.press("Rest")
    assert [table.figures(name, "points") for name in ("Vashk", "Bronwyn", "Ilya")] == [4, 85, 17]
    assert table.window.top.clock.text() == "Day 2, 06:00"
    table.select("Bronwyn")
    table.type("bless\n")
    assert "after 18:00" in table.panes.character.pool.remark.text()


def test_a_player_copies_a_mage_from_paper_and_changes_path(start):
    table = start()
    table.press("New character")
    table.type("Mira\t\t\t6")
    table.fill("Intelligence", 17)
    table.fill("Maximum hit points", 18)
    table.key("Return")
    assert (table.session.document.path.name, table.panes.roster.isVisible()) == ("Mira.tryll", False)
    assert table.figures("Mira", "xp", "slots", "player") == (40000, [4, 2, 2], True)
    table.press("Add spells")
    table.type("sleep\nfirebal\n\n")
    table.type("sleep")
    table.press("Memorize")
    assert "10 minutes" in table.notice
    table.press("Let the time pass")
    assert (table.figures("Mira", "memorized"), table.window.top.clock.text()) == (["Sleep"], "Day 1, 08:10")
    table.press("Try for the Greater path")
    table.type("17\n")
    table.press("Embark")
    assert "Level 6 → 1. Experience 40,000 → 0. Maximum hit points 18 → 3." in table.words()
    table.choose("Maximum hit points", "Keep all 18")
    table.press("Embark")
    assert table.figures("Mira", "magic", "level", "max_hp", "points", "book") == (
        "greater",
        1,
        18,
        1,
        ["Fireball", "Sleep"],
    )
    table.on_sheet("xp mage")
    table.type("3000\n")
    table.press("Level up")
    assert table.figures("Mira", "xp", "level", "max_hp", "max_points") == (2700, 2, 18, 2)  # she kept her old ones
    table.press("I was drained")
    table.type("8\t99\n")
    assert table.figures("Mira", "hp", "max_hp") == (10, 14)
    table.menu("Character", "Dual-class")
    table.press("Dual-class")
    assert table.figures("Mira", "magic", "level", "max_hp") == ("lesser", 1, 7)


def test_learning_takes_the_tables_die_and_the_dm_overrules_a_refusal(table):
    table.select("Pell")
    for roll, book in (("71", 10), ("70", 11)):
        table.key("Ctrl+B")
        table.type("knock")
        table.press("Learn this one")
        if book == 11:
            assert "must wait for the next level" in table.words()
            table.press("Overrule")
        table.fill("Chance to learn", roll)
        table.key("Return")
        assert len(table.figures("Pell", "book")) == book
    table.type("haste\n")
    assert table.notice == "Pell has not memorized Haste."
    table.press("Overrule")
    assert table.campaign.journal[-1]["text"].startswith("Pell casts Haste")


def test_hit_points_are_typed(table):
    for typed, hp in (("-7", 24), ("+3", 27), ("=20", 20), ("5", 20)):
        table.fill("Change hit points", typed)
        table.key("Return")
        assert table.figures("Vashk", "hp") == hp
    assert "Type a sign" in table.notice


def test_the_roster_adds_edits_duplicates_and_removes(table):
    table.press("Add", table.panes.roster)
    table.item("Add a character")
    table.type("vashk")
    assert "already someone called Vashk" in table.words()
    table.type("a\tCleric\tg\n")
    assert table.session.current.name == "vashka"
    table.select("vashka", twice=True)
    table.fill("Level", 5)
    table.key("Alt+P")
    table.choose("Plant", "Major")
    table.press("Save")
    assert table.figures("vashka", "class", "magic", "xp", "max_points") == ("cleric", "greater", 20000, 11)
    assert table.campaign.named("vashka").spheres == {"Plant": "major"}
    table.menu("Character", "Duplicate")
    table.select("vashka 2")
    table.key("Delete")
    assert (table.campaign.named("vashka 2"), table.notice) == (None, "1 character removed.")


def test_quit_and_reopen(start):
    table = start()
    table.press("Try the sample")
    table.select("Ilya")
    table.type("web\n")
    table.key("F2")
    table.type("Half a thought")
    table.window.addDockWidget(table.window.dockWidgetArea(table.panes.roster), table.panes.gems)
    table.menu("View", "Dark")
    table.key("Ctrl+Q")
    assert not table.window.isVisible()

    again = start()
    assert (again.campaign, again.session.current.name, again.window.preferences.theme) == (
        table.campaign,
        "Ilya",
        "dark",
    )
    assert again.campaign.journal[-1]["text"] == "Note: Half a thought"
    assert again.window.dockWidgetArea(again.panes.gems) == again.window.dockWidgetArea(again.panes.roster)
    again.menu("View", "Reset the layout")
    assert again.panes.gems.x() > again.panes.spellbook.width()


def test_a_new_campaign_saves_itself_from_the_start(start):
    table = start(sample().campaign)
    table.menu("File", "New campaign")
    table.type("Autumn: part 1/2\n")
    table.press("Generate an NPC")
    table.key("Return")
    table.session.document.flush()
    assert table.session.document.path.name == "Autumn part 1 2.tryll"
    assert (len(table.campaign.characters), read_game(table.session.document.path)) == (1, table.campaign)


def test_two_clicks_on_memorize_give_two_copies(start):
    table = start(Game().add("Mira", "lesser", spells=["Sleep"]).campaign)
    book = table.panes.spellbook
    spot = book.memorize.mapTo(book, book.memorize.rect().center())
    for _ in range(2):
        table.click(book, spot)
    assert table.figures("Mira", "memorized") == ["Sleep", "Sleep"]


def test_a_specialists_barred_spells_are_remarked_on_wherever_they_are_offered(start):
    game = Game().add("Nim", "greater", spells=["Fireball", "Blur"]).do("set", "Nim", specialist="Illusionist")
    table = start(game.campaign)
    assert game.campaign.journal[-1]["text"] == "Nim's book holds Fireball, of a school now barred."
    assert [row[2] for row in table.cells(table.panes.spellbook.table)] == ["2 manna", "3 manna, barred school"]
    table.key("Ctrl+K")
    table.type("fireb")
    assert table.window.top.box.list.current.price.endswith("barred school")


def charging(start):
    game = Game().add("Orvan", "greater", 7, player=True).do("add_gem", "Orvan", material="black pearl")
    table = start(game.campaign)
    table.press("Charge")
    return table


@pytest.mark.parametrize("points", ["3", "8"])  # 8 is also what is offered
def test_enter_after_typing_the_points_goes_on_to_the_die(start, points):
    table = charging(start)
    dialog, before = table.front, table.campaign
    assert "To go ahead, type your roll and press Enter, or press Ctrl+Enter" in table.words()
    table.type(f"{points}\n\n")
    assert (table.front, table.campaign, dialog.default) == (dialog, before, dialog.cancel)
    assert dialog.dice["Charging"][1].hasFocus()
    table.type("50\n")
    assert (table.front, table.session.who.gems[0].stored) == (table.window, int(points))


def test_enter_keeps_a_tick_too_and_control_enter_goes_ahead(start):
    table = charging(start)
    dialog, before = table.front, table.campaign
    table.press("Let the hours pass")
    table.key("Return")
    assert (table.front, table.campaign) == (dialog, before)
    table.key("Ctrl+Return")
    assert (table.front, table.campaign.minute, table.campaign != before) == (table.window, before.minute, True)


@pytest.mark.parametrize("keys", [["Return"], ["3", "Escape"]])
def test_enter_with_nothing_entered_and_escape_still_cancel(start, keys):
    table = charging(start)
    before = table.campaign
    table.key(*keys)
    assert (table.front, table.campaign) == (table.window, before)


def test_enter_after_typing_a_deadly_drain_neither_records_nor_drops_it(start):
    table = start(Game().add("Orvan", "greater", 7, player=True).campaign)
    table.press("I was drained")
    dialog, before = table.front, table.campaign
    table.type("40\n\n")
    assert (table.front, table.campaign, "To go ahead" in table.words()) == (dialog, before, True)


def test_a_tick_by_its_letter_takes_the_keys_off_cancel(start):
    table = charging(start)
    dialog = table.front
    while not dialog.cancel.hasFocus():
        table.key("Tab")
    table.key("Alt+H", "Return")
    assert (table.front, dialog.dice["Charging"][1].hasFocus()) == (dialog, True)


def test_a_roll_that_is_typed_and_rubbed_out_is_nothing_entered(start):
    table = charging(start)
    before = table.campaign
    table.click(table.front.dice["Charging"][1])
    table.key("5", "Backspace", "Return")
    assert (table.front, table.campaign) == (table.window, before)
