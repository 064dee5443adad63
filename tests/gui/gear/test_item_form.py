import pytest

from tests.games import Game
from tests.gui.gear.hands import highlight, owned, turn_page
from tests.party import party
from tryllmagic.gui.gear.item_form import ItemForm
from tryllmagic.rules.items.catalogue import listed, names


@pytest.fixture
def table(start):
    table = start(party("Ilya", "Hrolf").campaign)
    table.key("Ctrl+2")
    table.press("More to add")
    table.item("Make an item")
    return table


def test_a_weapon_with_a_bonus_and_a_gem_is_made_from_nothing(table):
    table.type("Moonblade +2")
    table.choose("Kind", "Weapon")
    table.choose("Where", "Equipped")
    table.choose("Gem set in it", "Black pearl")
    table.fill("Weight of each", "2.5")
    table.fill("Value of each", "3 pp")
    turn_page(table, "Weapon or armour")
    table.press("Add a way to attack")
    table.type("\tlots")
    assert "Damage must be a number or dice" in table.words()
    table.fill("Damage", "d10")
    turn_page(table, "Bonuses")
    table.press("Add a bonus")
    table.key("Return")
    blade = owned(table, "Moonblade +2")
    assert (blade.weight, blade.value, table.campaign.named("Ilya").gems[0].set_in) == (2.5, 15, blade.name)
    assert (table.figures("Ilya", "attacks")[blade.name]["damage"], table.figures("Ilya", "ac")) == ("1d10+2", 7)


def test_the_dm_makes_an_unidentified_thing_from_the_catalogue(table):
    table.type("\tnd of fro")
    table.key("Down", "Return")
    table.press("Not yet identified")
    table.fill("Players know it as", "Bone wand")
    table.key("Return")
    wand = owned(table, "Bone wand")
    assert (wand.true_name, wand.kind, bool(wand.powers), 80 < wand.charges <= 100) == (
        "Wand of Frost",
        "wand",
        True,
        True,
    )


def test_a_book_is_given_spells_and_a_power(table):
    table.type("Grimoire")
    table.choose("Kind", "Book")
    turn_page(table, "Spells and powers")
    table.fill("Spells written in it", "Fly, Light (priest), Flie")
    assert "no spell called Flie" in table.words()
    table.key(*["Backspace"] * 4)
    table.press("Add a power")
    table.press("What it does")
    table.fill("Healing", "1d8\n")
    table.fill("Times a day", 2)
    table.key("Return")
    book = owned(table, "Grimoire")
    assert (book.spells, book.powers[0].does.heal, book.powers[0].daily) == (("wizard:fly", "priest:light"), "1d8", 2)


def test_the_name_follows_the_plus_and_a_way_to_attack_is_removed(table):
    table.key("Escape")
    highlight(table, "Dagger +1")
    table.key("Return")
    table.fill("Plus", 3)
    turn_page(table, "Weapon or armour")
    table.press("Remove")
    table.press("Save")
    assert (owned(table, "Dagger +3").plus, [use.use for use in owned(table, "Dagger +3").weapon]) == (3, ["thrown"])


def test_the_form_changes_nothing_of_any_catalogue_row_by_itself(start):
    table = start(Game().add("Ann").campaign)
    form = ItemForm(table.session, table.session.who, None)
    for item in (listed(name).item for name in names()):
        form.name.setText(item.name)
        form._fill(item)
        assert item.but(**form._facts()) == item
    form.discard()
