"""A player with a multi-class caster, from an empty laptop to her next level, with no rulebook or paper."""

import pytest

from tests.driver import all_that_shows
from tests.games import Game
from tests.party import party
from tryllmagic.rules.character.load import load


@pytest.fixture
def form(start):
    """A half-elf fighter/mage/cleric is being rolled."""
    table = start()
    table.key("Return")
    table.type("Sylvara")
    table.press("Roll one up")
    table.press("Half-elf")
    table.press("Fighter/mage/cleric")
    return table


@pytest.fixture
def aelith(start):
    return start(party("Aelith").campaign)


def row(table, rows, name):
    return next(cells for cells in table.cells(rows) if cells[0] == name)


def test_clicking_on_through_the_form_never_lands_on_cancel(form):
    dialog, first = form.front, form.find("Next")
    spot = first.geometry().topLeft() + (first.rect().center() / 4)
    for _ in range(5):
        form.click(dialog, spot)
    assert (form.front, dialog.tabs.tabText(dialog.tabs.currentIndex())) == (dialog, "Spell&book")


def test_what_is_typed_after_the_kit_is_a_thing_of_its_own_and_its_drawback_is_told(form):
    form.press("Next: Gear")
    form.fill("Money", "200")
    form.key("Alt+W", "Alt+G")
    form.type("leather, long sword")
    things = form.front.gear.things.preview
    assert form.cells(things)[0][0] == "Spellbook"
    assert row(form, things, "Leather")[2].startswith("stops wizard spells")
    assert row(form, things, "Long sword")[2].startswith("not for a cleric")
    form.key("Alt+W")
    form.press("Fighter")
    assert row(form, things, "Leather")[2].startswith("equipped")


def test_the_weapons_that_she_carries_come_first_and_the_others_say_what_they_do(form):
    form.key("Alt+K")
    weapons = form.front.skills.pickers["weapon_proficiencies"].table
    assert form.cells(weapons)[:4] == [
        ["Quarterstaff", "carried"],
        ["Sling", "carried"],
        ["Warhammer", "carried"],
        ["Club", "1d6 / 1d3"],
    ]
    assert row(form, weapons, "Battle axe")[1] == "not for a cleric"


def test_letters_and_enter_in_a_list_tick_a_name_and_do_not_end_the_form(form):
    form.key("Alt+K")
    form.type("\t\n")
    form.type("sling\n")
    form.key("Ctrl+Return")
    assert form.campaign.named("Sylvara").weapon_proficiencies == ("Quarterstaff", "Sling")


def test_the_shop_says_what_is_left_and_what_armour_would_do(aelith):
    aelith.press("Add belongings")
    aelith.item("Buy from the price list")
    aelith.type("chain mail\n")
    assert row(aelith, aelith.front.gear.price_list.table, "Chain mail")[3] == "AC 5 · stops wizard spells"
    foreseen = aelith.front.outcome.text()
    aelith.press("Buy")
    assert foreseen == f"Then: 21 gp · {load(aelith.campaign.rules, aelith.session.who)} · AC 3 → 2"


def test_buy_may_be_said_again_for_each_thing(aelith):
    aelith.key("Ctrl+2")
    aelith.type("buy backpack, buy dagger and buy sling\n")
    assert [item.name for item in aelith.session.who.items if "uy" in item.name] == []
    assert aelith.session.who.money == {"gp": 91, "sp": 9, "cp": 5}


def test_a_list_of_which_only_a_part_is_bought_is_asked_about(aelith):
    before = aelith.campaign
    aelith.key("Ctrl+2")
    aelith.type("potion of healing, buy 2 torches\n")
    assert aelith.campaign is before
    assert aelith.panes.tabs.current.adding.matches.empty.startswith("Begin with “buy”")


def test_the_book_says_whose_slot_a_spell_takes_and_what_armour_stops(start):
    table = start(party("Aelith").do("add_gear", "Aelith", text="chain mail").campaign)
    book = table.panes.spellbook.table
    assert (row(table, book, "Sleep")[1:3], row(table, book, "Bless")[1:3]) == (
        ["W1", "1 ready, in armour"],
        ["P1", "1 ready"],
    )
    table.type("sleep\n")
    table.press("Take it off and cast")
    assert "Aelith casts Sleep" in table.campaign.journal[-1]["text"]
    table.key("Ctrl+Z")
    assert row(table, book, "Sleep")[2] == "1 ready"


def test_taking_a_shield_off_still_asks_before_a_risky_cast(start):
    game = party("Ilya").do("add_gear", "Ilya", text="shield").do("set", "Ilya", points=0)
    table = start(game.campaign)
    table.type("fireb\n")
    table.press("Take it off and cast")
    assert ("from life force?" in table.words(), table.figures("Ilya", "hp")) == (True, 18)


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("An attack", "Aelith's initiative is 4 (d10: 4)."),
        ("Web, +2", "Aelith's initiative is 6 (d10: 4, +2 for Web)."),
        ("Bless, 1 round", "Aelith needs no initiative: Bless takes 1 round."),
    ],
)
def test_her_initiative_has_the_casting_time_added(aelith, action, told):
    before = aelith.session.who
    aelith.say("init")
    aelith.type("4")
    aelith.choose("Action", action)
    aelith.press("Roll")
    assert (aelith.notice, aelith.session.who) == (told, before)


def test_a_weapon_adds_its_speed_under_the_house_rule(start):
    table = start(party("Hrolf").do("set_rule", setting="weapon_speed", value=True).campaign)
    table.menu("Time", "Roll initiative")
    table.type("4")
    table.choose("Action", "Dagger, +2")
    table.press("Roll")
    assert table.notice == "Hrolf's initiative is 6 (d10: 4, +2 for Dagger)."


def test_her_d20_tells_what_it_hits_before_she_rolls_damage(aelith):
    thac0 = aelith.figures("Aelith", "thac0") - 1
    aelith.on_sheet("attack Footman's mace +1")
    aelith.type("14")
    assert f"Hits AC {thac0 - 14}" in aelith.words()
    aelith.fill("Against AC", 0)
    assert "Misses AC 0" in aelith.words()


def test_the_offer_to_bless_herself_outlasts_a_wound(aelith):
    thac0 = aelith.figures("Aelith", "thac0")
    aelith.type("bless\n")
    aelith.click(aelith.panes.character.hp.entry)
    aelith.type("-3\n")
    aelith.press("Apply")
    assert aelith.figures("Aelith", "thac0", "hp") == (thac0 - 1, 21)


def test_the_journal_names_what_she_learns(aelith):
    aelith.key("Ctrl+3")
    aelith.type("warh")
    assert aelith.cells(aelith.panes.tabs.current.choices)[0][2] == "1d4+1 / 1d4"
    aelith.type("\n")
    assert aelith.campaign.journal[-1]["text"] == "Aelith is changed: weapon proficiencies gain Warhammer."


def test_a_guest_gets_a_generated_character(start):
    table = start(Game().campaign)
    table.key("Ctrl+G")
    table.press("A player's character")
    table.key("Return")
    (who,) = table.campaign.characters
    assert (who.player, table.campaign.side_of(who), bool(who.items)) == (True, "party", True)


def test_the_sheet_remarks_on_a_bow_beside_a_shield_until_one_is_put_away(start):
    table = start(party("Hrolf").campaign)
    assert "Long bow needs both hands" in all_that_shows(table.window)
    table.say("unequip shield")
    assert "needs both hands" not in all_that_shows(table.window)


def test_her_initiative_has_a_button_and_a_dm_is_spared_it(aelith):
    aelith.press("Initiative…")
    aelith.type("4\n")
    assert aelith.notice == "Aelith's initiative is 4 (d10: 4)."
    aelith.menu("View", "Show the DM's tools")
    assert not aelith.window.top.buttons["initiative"].isVisible()


@pytest.mark.parametrize("fighting", [False, True])
def test_damage_typed_after_a_cast_is_damage_and_the_next_letters_are_a_spell(start, fighting):
    game = party("Ilya", "Hrolf").do("encounter", ["Ilya", "Hrolf"]) if fighting else party("Ilya")
    table = start(game.campaign)
    manna = table.figures("Ilya", "points")
    table.type("web\n-7\n")
    assert (table.figures("Ilya", "hp"), table.panes.spellbook.search.text()) == (11, "")
    table.type("sleep\n")
    assert table.figures("Ilya", "points") == manna - 3


def test_a_hyphen_within_a_spells_name_stays_in_the_search(aelith):
    aelith.type("anti-m")
    assert aelith.panes.spellbook.search.text() == "anti-m"


def test_a_fighter_who_types_letters_for_hit_points_is_told_what_goes_there(start):
    table = start(party("Hrolf").campaign)
    table.click(table.panes.character.hp.entry)
    table.type("ten\n")
    assert table.notice.startswith("Type a sign")


def test_forgetting_says_its_price_once_a_spell_is_spent(aelith):
    book = aelith.panes.spellbook
    aelith.row(book.table, "Web")
    assert book.forget.text() == "Forget"
    aelith.type("sleep\n")
    aelith.row(book.table, "Web")
    assert (book.forget.text(), "until sleep" in book.forget.toolTip()) == ("Forget, lose slot", True)
    aelith.press("More", book)
    assert "Forget, lose slot" in [each.text() for each in aelith.front.actions()]
    aelith.key("Escape", "Ctrl+K")
    aelith.type("forget web")
    assert aelith.window.top.box.list.current.price == "its slot is lost until sleep"
    aelith.key("Escape", "Escape")
    aelith.row(book.table, "Web")
    aelith.key("Ctrl+Shift+M")
    assert aelith.campaign.journal[-1]["text"] == "Aelith forgets Web, and its slot is lost until sleep."
    assert book.forget.text() == "Forget"


def test_armors_badge_counts_down_the_damage_that_it_bears(start):
    table = start(party("Ilya").do("cast", "Ilya", spell="Armor", targets=["Ilya"]).campaign)
    badges = table.panes.character.running
    assert badges.accessibleName() == "Armor, bears 15 more damage"
    table.type("-7\n")
    assert badges.accessibleName() == "Armor, bears 8 more damage"
    table.type("-9\n")
    assert "Armor" not in badges.accessibleName()


def test_a_second_enter_applies_her_cure_and_casts_no_other(start):
    game = party("Oakhild").do("damage", "Oakhild", amount=9)
    for _ in range(2):
        game.do("memorize", "Oakhild", spell="Cure Light Wounds")
    table = start(game.campaign)
    hurt = table.figures("Oakhild", "hp")
    table.type("cure l\n")
    cast = table.campaign.named("Oakhild").magic
    table.key("Return")
    assert table.figures("Oakhild", "hp") > hurt
    assert table.campaign.named("Oakhild").magic == cast
