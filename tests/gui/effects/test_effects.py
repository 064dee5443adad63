"""What spells do, and what they leave, by clicks and keys."""

from PySide6.QtCore import QPoint

from tests.games import Game
from tests.gui.gear.hands import turn_page
from tests.party import party
from tests.screens.page import under_an_npcs_spell
from tryllmagic.rules.spells.library import library


def row(table, name):
    book = table.panes.spellbook.table
    return dict(
        zip((each.title for each in book.rows.columns), next(r for r in table.cells(book) if r[0] == name), strict=True)
    )


def test_a_row_says_what_the_spell_does_at_this_level_beside_the_users_own_words(start):
    game = Game().add("Orla", "greater", 7, spells=["Fireball", "Haste"], player=True)
    facts = library(game.campaign)["wizard:fireball"].model_dump(include={"name", "caster", "level"})
    table = start(
        game.do("put_spell", id="wizard:fireball", spell=facts | {"description": "A <b>bead</b> of fire."}).campaign
    )
    assert row(table, "Fireball")["At level 7"].startswith("7d6 fire")
    assert "7 creatures" in row(table, "Haste")["Area"]
    assert "At level 7: 7d6 fire" in table.words()
    assert "A <b>bead</b> of fire." in table.words()


def test_a_spell_is_found_by_what_it_does_and_is_cast_only_once_picked(start):
    table = start(Game().add("Orla", "greater", spells=["Burning Hands", "Knock"], player=True).campaign)
    before = table.campaign
    table.type("fire\n")
    assert ([each[0] for each in table.cells(table.panes.spellbook.table)], table.campaign is before) == (
        ["Burning Hands"],
        True,
    )
    table.key("Down", "Return")
    assert "casts Burning Hands" in table.campaign.journal[-1]["text"]


def test_the_library_finds_a_spell_by_what_it_does_and_by_its_reverse(start):
    table = start(party("Ilya").campaign)
    table.say("spell library")
    for typed, name in (("heal", "Cure Light Wounds"), ("slay living", "Raise Dead")):
        table.fill("Find a spell", typed)
        assert name in [each[0] for each in table.cells(table.front.browser.table)]


def test_a_player_records_a_friends_bless_and_ends_it_from_its_chip(start):
    table = start(party("Hrolf").campaign)
    chips = table.panes.character.running
    table.click(chips)
    table.item("Record a friend's")
    table.type("bless\n")
    assert (table.figures("Hrolf", "thac0"), chips.accessibleName()) == (13, "Bless, 6 rounds")
    table.key("F5")
    assert chips.accessibleName() == "Bless, 5 rounds"
    table.click(chips)
    table.item("End Bless")
    assert table.figures("Hrolf", "thac0", "effects") == (14, {})


def test_a_player_takes_the_dms_fireball_with_the_tables_dice(start):
    table = start(party("Hrolf").campaign)
    table.key("Ctrl+Shift+B")
    table.type("fireb")
    table.fill("Its dice came to", 31)
    table.fill("The d20 to save", "19\n")
    assert table.figures("Hrolf", "hp") == 62 - 15


def test_an_effect_says_when_it_runs_out(start):
    table = start(party("Hrolf").do("receive", "Hrolf", spell="Bless", level=1, minutes=1).campaign)
    table.key("F5")
    assert table.notice == "Bless on Hrolf runs out."


def test_a_condition_and_a_count_are_put_on_by_hand_and_counted_down(start):
    table = start(party("Hrolf").campaign)
    table.key("Ctrl+Shift+K")
    table.type("prone")
    table.fill("Changes", "wibble +1")
    assert "Write it like" in table.words()
    table.fill("Changes", "-4 to hit")
    table.fill("Count", "2\n")
    assert table.figures("Hrolf", "conditions", "thac0") == (["prone"], 18)
    table.click(table.panes.character.running)
    table.item("Use one of Prone")
    assert table.figures("Hrolf", "effects") == {"Prone": {"uses": 1}}


def test_a_spell_of_ones_own_gets_its_dice_from_a_short_form(start):
    table = start(party("Ilya").campaign)
    table.say("spell library")
    table.press("New")
    table.type("Acid Rain")
    table.key("Alt+D")
    table.fill("Damage", "plenty")
    assert ("1d6/level, max 10d6" in table.words(), table.find("Save").isEnabled()) == (True, False)
    table.fill("Damage", "1d8/level, max 6d8")
    table.choose("A save", "Halves")
    assert "At level 5: 5d8 damage, save for half" in table.words()
    table.press("Save")
    game = Game(table.campaign).do("receive", "Ilya", spell="Acid Rain", level=3, total=24, saves={"Ilya": 20})
    assert game.figures("Ilya", "hp") == 6


def test_opening_a_built_in_spell_changes_nothing_and_a_copy_does_the_same(start):
    table = start(party("Ilya").campaign)
    table.say("spell library")
    table.type("fireball\n")
    table.press("Save")
    assert table.campaign.spells == ()
    table.press("Copy")
    table.press("Save")
    assert table.campaign.spells[0].does.damage == "1d6/level, max 10d6"


def test_an_innate_power_gets_its_dice_from_the_same_form(start):
    table = start(party("Hrolf").campaign)
    table.key("Ctrl+3")
    table.press("Add", table.panes.tabs.current.header)
    table.item("Innate power")
    table.fill("Name", "Roar")
    table.press("What it does")
    table.type("2d6\n")
    table.press("Add")
    assert table.campaign.named("Hrolf").powers[0].does.damage == "2d6"


def test_a_things_button_uses_it_once(start):
    table = start(party("Ilya").do("damage", "Ilya", amount=17).campaign)
    things = table.panes.belongings.at_hand.table

    def press(name, **how):
        area = things.visualRect(things.rows.index([each.name for each in things.rows.rows].index(name), 0))
        table.click(things.viewport(), QPoint(area.right() - 25, area.bottom() - 18), **how)

    press("Potion of Healing ×2", twice=True)
    assert table.figures("Ilya", "items")["Potion of Healing"]["quantity"] == 1
    assert table.figures("Ilya", "hp") > 1
    press("Scroll")
    table.item("Knock")
    assert table.figures("Ilya", "items")["Scroll"]["spells"] == ["Haste"]


def test_a_half_aimed_spell_outlasts_the_next_turn_and_not_an_undo(start):
    game = Game().add("Odo", "greater", cls="cleric").add("Guard", wis=10).do("encounter", ["Odo", "Guard"])
    table = start(game.campaign)
    for then in ("Ctrl+Z", "F4"):
        table.select("Odo")
        table.fill("Find a spell", "hold person\n")
        table.key("F3")
        table.type("guard\n")
        table.key("Down")
        table.type("1\n")
        table.key(then)
        assert (table.panes.aiming is None) == (then == "Ctrl+Z")
    table.press("Apply")
    assert (table.figures("Guard", "conditions"), table.campaign.named("Odo").timers, table.panes.aiming) == (
        ["held"],
        (),
        None,
    )


def test_a_lone_players_cure_is_offered_at_herself(start):
    table = start(Game().add("Odo", "greater", cls="cleric", hp=10, player=True).campaign)
    table.type("cure light\n")
    assert table.figures("Odo", "hp") == 10
    table.key("F3")
    table.type("5\n")
    assert table.figures("Odo", "hp") == 15


def test_no_stray_key_shows_the_secrets(table):
    table.key("F12", "Space", "Return", "Tab", "Space")
    assert table.session.hiding


def test_a_lone_player_records_a_friends_spell_by_its_name(start):
    table = start(Game().add("Bran", player=True).campaign)
    table.say("blessed")
    table.key("Return")
    assert list(table.figures("Bran", "effects")) == ["Bless"]


def test_a_spells_limits_are_shown_and_changed_in_its_form(start):
    table = start(Game().add("Ann", "greater", player=True).campaign)
    table.key("Ctrl+L")
    table.type("domination\n")
    table.key("Alt+D")
    fields = table.front.does
    assert (fields.choices["only"].currentText(), fields.texts["most_targets"].text()) == ("Persons", "1")
    fields.choices["only"].choose(())
    fields.texts["most_targets"].setText("1 per 3 levels")
    table.key("Return")
    (spell,) = table.campaign.spells
    assert (spell.does.only, spell.does.most_targets) == ((), "1 per 3 levels")


def test_an_npcs_spell_in_a_players_copy_says_that_the_dm_knows_its_end(start):
    table = start(under_an_npcs_spell().campaign)
    badges = table.panes.character.running
    assert badges.accessibleName() == "Hold Person: held, until the DM says"
    table.key("Ctrl+Shift+T")
    assert table.cells(table.front.table)[0][2] == "until the DM says"
    table.key("Escape")
    table.press("Next round")
    assert table.notice == ""
    table.key("Ctrl+R", "Return")
    assert table.notice == "Ask the DM whether Hold Person on Ilya has run out."
    table.press("End it")
    assert table.session.who.effects == ()
    table.key("Ctrl+Z")
    table.click(badges)
    table.item("End Hold Person")
    assert table.session.who.effects == ()


def test_the_timers_end_a_duplicates_effect_and_not_the_originals(start):
    table = start(Game().add("Orc").do("add_effect", "Orc", name="Held").campaign)
    table.menu("Character", "Duplicate")
    table.menu("Time", "Timers")
    listed = table.front.table
    table.click(listed.viewport(), listed.visualRect(listed.rows.index(1, 0)).center())
    table.press("End early")
    assert [len(who.effects) for who in table.campaign.characters] == [1, 0]


def test_an_own_spell_can_end_with_its_subjects_attack(start):
    table = start(Game().add("Orla", "greater", 7, spells=["Haste"], player=True).campaign)
    table.press("More")
    table.item("Read, edit")
    turn_page(table, "What it &does")
    table.press("An attack ends it")
    table.press("Save")
    assert library(table.campaign)["wizard:haste"].does.until_attack
