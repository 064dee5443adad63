"""Changing a sheet, and gaining and losing levels and classes."""

import pytest
from PySide6.QtWidgets import QWidget

from tests.games import sample
from tests.party import party


def details(table, name, *keys):
    table.session.select(table.campaign.named(name).id)
    table.key("Ctrl+D", *keys)


def levels(table, name):
    return [(each.name, each.level, each.xp) for each in table.campaign.named(name).classes]


def oddities():
    game = party().do("set", "Hrolf", thac0=9, xp=5).do("dual_class", "Pip", **{"class": "illusionist"})
    return game.do("add_monster", monster="Wight").do("set", "Oakhild", spheres={"Plant": "major", "Fire": "minor"})


@pytest.mark.parametrize("make", [sample, oddities])
def test_opening_and_saving_changes_nothing(start, make):
    table = start(make().campaign)
    before = table.campaign
    for who in before.characters:
        details(table, who.name, "Return")
        assert (table.campaign is before, table.front) == (True, table.window), who.name
    for who in before.characters:
        details(table, who.name)
        table.fill("Deity", "X\n")
        assert table.campaign.named(who.name) == who.but(deity="X")


def test_each_class_has_its_own_level_and_experience(start):
    table = start(party("Aelith").campaign)
    details(table, "Aelith")
    table.fill("Mage level", 6)
    table.fill("Fighter XP", "9000\n")
    assert levels(table, "Aelith") == [("fighter", 4, 9000), ("mage", 6, 40_000), ("cleric", 5, 13_000)]
    details(table, "Aelith")
    table.fill("Class", "cleric/enchanter")
    table.press("Dual-class")
    table.press("Save")
    who = table.campaign.named("Aelith")
    assert levels(table, "Aelith") == [("cleric", 5, 13_000), ("mage", 6, 40_000)]
    assert (who.classes[0].former, who.specialist, who.magic.kind) == (True, "Enchanter", "lesser")
    details(table, "Aelith")
    table.fill("Class", "mage\n")
    assert (levels(table, "Aelith"), table.campaign.named("Aelith").specialist) == ([("mage", 6, 40_000)], None)


def test_figures_are_typed_and_given_up_singly(start):
    table = start(party("Hrolf").campaign)
    details(table, "Hrolf", "Alt+S")
    assert table.find("THAC0", QWidget).placeholderText() == "14, worked out"
    table.type("-6\t12\n")
    assert table.campaign.named("Hrolf").typed == {"ac": -6, "thac0": 12}
    details(table, "Hrolf")
    table.fill("Level", 9)
    table.fill("Exceptional", "00")
    table.key("Alt+S")
    table.fill("Armour class", "\n")
    who = table.campaign.named("Hrolf")
    assert (who.typed, who.exceptional_str) == ({"thac0": 10}, 100)


def test_spheres_are_those_of_the_characters_own_class(start):
    table = start(party("Oakhild").campaign)
    details(table, "Oakhild", "Alt+P")
    shown = [table.find(each, QWidget).currentText() for each in ("Plant", "Divination", "Combat")]
    assert shown == ["As the class: major", "As the class: minor", "As the class: none"]
    table.choose("Combat", "Major")
    table.press("Save")
    assert table.campaign.named("Oakhild").spheres == {"Combat": "major"}


def test_a_monsters_traits_and_its_owner(start):
    table = start(party("Ilya", "Hrolf").campaign)
    details(table, "Soot")
    table.choose("Belongs to", "Hrolf")
    table.choose("As a", "Mount")
    table.key("Alt+M")
    table.type("lots")
    assert "Hit Dice like 4+1" in table.words()
    for name, text in {"Hit Dice": "3+3", "Morale": 14, "Experience value": 650, "Magic resistance": 25}.items():
        table.fill(name, text)
    table.fill("Regenerates", 1)
    table.fill("Special", "Shrieks")
    table.choose("Size", "Large")
    table.choose("Undead", "Yes")
    table.press("Save")
    who = table.campaign.named("Soot")
    assert (who.belongs_to, who.bond, who.level) == (table.campaign.named("Hrolf").id, "mount", 3)
    assert (who.morale, who.xp_value, who.magic_resistance, who.regenerates) == (14, 650, 25, 1)
    assert (who.hit_dice, who.size, who.undead, who.special) == ("3+3", "L", True, "Shrieks")


def test_the_class_that_rises_is_chosen_and_its_own_die_is_asked_for(start):
    table = start(party("Aelith").do("set", "Aelith", xp=[16_000, 20_000, 13_000]).campaign)
    table.menu("Character", "Level up")
    table.choose("Class", "Cleric 5 → 6, not yet earned")
    assert "needs 14,500 more" in table.words()
    table.choose("Class", "Fighter")
    table.fill("Hit die, d10", 9)
    table.choose("Class", "Mage")
    assert "A d4 cannot roll 9" in table.words()
    table.fill("Hit die, d4", "\n")
    assert table.figures("Aelith", "max_hp") == 25
    table.press("Level up again")
    table.fill("Hit die, d10", "9\n")
    assert ([level for _, level, _ in levels(table, "Aelith")], table.figures("Aelith", "max_hp")) == ([5, 5, 5], 28)


def test_losing_a_level_shows_the_price_and_enter_cancels(start):
    table = start(party("Aelith").campaign)
    before = table.campaign
    table.menu("Character", "Lose a level")
    assert "drained to level 4 as a cleric" in table.words()
    table.key("Return")
    assert table.campaign is before
    table.menu("Character", "Lose a level")
    table.choose("Class", "Mage")
    table.press("Lose the level")
    assert levels(table, "Aelith")[1] == ("mage", 3, 7500)


def test_anyone_dual_classes_whatever_the_book_says(start):
    table = start(party("Hrolf").campaign)
    table.menu("Character", "Dual-class")
    table.choose("New class", "Mage, against the book")
    assert all(each in table.words() for each in ("needs Intelligence 17", "THAC0 14 → 20", "wait for level 8"))
    assert "Maximum hit points" not in table.words()
    table.press("Dual-class")
    assert table.figures("Hrolf", "class", "magic", "max_hp") == ("fighter/mage", "lesser", 62)


def test_a_greater_caster_who_dual_classes_is_asked_about_hit_points(start):
    table = start(party("Ilya").campaign)
    table.menu("Character", "Dual-class")
    table.choose("New class", "Thief")
    table.choose("Maximum hit points", "Keep all 18")
    assert "until past level 7" in table.words()
    table.press("Dual-class")
    assert [each[:2] for each in levels(table, "Ilya")] == [("mage", 3), ("thief", 1)]
    assert table.figures("Ilya", "magic", "max_hp") == ("lesser", 18)


def test_embarking_says_what_keeping_hit_points_costs(start):
    table = start(sample().do("path_check", "Pell", rolls=[1]).campaign)
    table.say("pell embark")
    table.choose("Maximum hit points", "Keep all")
    assert f"no hit points are gained until past level {table.campaign.named('Pell').level}" in table.words()
