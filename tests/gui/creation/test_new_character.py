"""Making a character, by clicks and keys."""

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QWidget

from tests.games import Game
from tryllmagic.rules.character.remarks import remarks
from tryllmagic.rules.items.coins import in_copper
from tryllmagic.rules.model.modifiers import ABILITIES
from tryllmagic.rules.roster.rolling_scores import METHODS
from tryllmagic.storage.places import campaigns_folder


@pytest.fixture
def short_form(start):
    table = start(Game().campaign)
    table.key("Ctrl+N")
    table.type("Tam")
    return table


@pytest.fixture
def form(short_form):
    short_form.key("Alt+G", "Alt+W")
    return short_form


def paste(table, text):
    QGuiApplication.clipboard().setText(text)
    table.key("Ctrl+V")


def scores(who):
    return [getattr(who, each) for each in ABILITIES]


def test_a_dwarf_cleric_is_rolled_from_nothing(start):
    table = start()
    table.key("Return")
    table.type("Dagna")
    table.key("Alt+R")
    table.press("Dwarf")
    table.press("Cleric")
    rolls, gold = table.front.rolling.throw.scores, int(table.front.gear.money.text().split()[0])
    die, shown = int(table.front.hit_points.faces.text()), table.find("Resulting AC", QLabel).text()
    table.key("Return")
    who = table.campaign.named("Dagna")
    assert (table.keys_pressed, table.session.document.path.name) == (8, "Dagna.tryll")  # and two clicks
    assert (who.race, who.class_name, who.magic.kind, who.player) == ("Dwarf", "cleric", "lesser", True)
    assert (who.constitution, who.charisma) == (rolls["constitution"] + 1, rolls["charisma"] - 1)
    assert who.wisdom == max(rolls.values())
    assert who.max_hp == die + table.campaign.rules.whole("constitution", who.constitution, "hp")
    assert {"Holy symbol", "Warhammer", "Backpack"} <= {item.name for item in who.items}
    assert gold * 100 - in_copper(who.money) == round(sum(item.value * item.quantity * 100 for item in who.items))
    assert (who.languages, remarks(table.campaign, who)) == (("Common", "Dwarf"), [])
    assert table.figures("Dagna", "ac") == int(shown) < 10


def test_an_elf_is_copied_from_paper_raised_in_both_classes_and_printed(start, tmp_path):
    table = start()
    table.key("Return")
    table.type("Lirael\tfighter/mage\t\t3\t7900\t\t9900\t\t18/43\t17\t12\t16\t10\t13\te\tchaotic g\t\t15")
    table.key("Alt+G")
    paste(table, "elven chain, long sword +1, long bow\n24 arrows, spellbook, 212 gp")
    table.key("Alt+K")
    table.type("longsword, long bow\n")
    table.key("Alt+B")
    paste(table, "1st: Sleep, Magic Missile\n2nd: Web")
    table.key("Ctrl+Return")
    who, to_copy = table.campaign.named("Lirael"), table.keys_pressed
    assert (scores(who), who.exceptional_str, who.race, who.max_hp) == ([18, 17, 12, 16, 10, 13], 43, "Elf", 15)
    assert [(each.name, each.level, each.xp) for each in who.classes] == [("fighter", 3, 7900), ("mage", 3, 9900)]
    assert (who.money, who.weapon_proficiencies, who.typed) == ({"gp": 212}, ("Long sword", "Long bow"), {})
    assert table.figures("Lirael", "ac", "book") == (2, ["Magic Missile", "Sleep", "Web"])

    table.say("xp 400")
    table.say("level up")
    table.type("9\n")
    assert "enough for mage level 4" in table.notice
    table.key("Alt+L")
    assert table.find("Hit die", QWidget).accessibleName() == "Hit die, d4"
    table.type("4\n")
    who = table.campaign.named("Lirael")
    assert ([each.level for each in who.classes], who.max_hp, "again" in table.notice) == ([4, 4], 21, False)
    assert (to_copy, table.keys_pressed) == (98, 121)  # and no click
    table.key("Ctrl+P")
    table.press("Save as PDF")
    table.pick_file(tmp_path / "Lirael.pdf")
    text = " ".join(PdfReader(tmp_path / "Lirael.pdf").pages[0].extract_text().split())
    assert all(each in text for each in ("Lirael", "Fighter 4", "mage 4", "18/43", "Long sword +1", "Magic Missile"))


def test_counting_manna_takes_a_name_a_class_a_level_and_a_magic(short_form):
    form = short_form
    form.type("\tc\tg\t7\n")
    who = form.campaign.named("Tam")
    assert (who.class_name, who.magic.kind, who.level, form.session.who) == ("cleric", "greater", 7, who)
    assert (who.items, who.money, who.languages, who.race, who.typed) == ((), {}, (), "", {})


def test_all_of_it_is_one_undo_step(form):
    form.key("Alt+R", "Return")
    assert (len(form.session.document.history.past), bool(form.campaign.characters[0].items)) == (1, True)
    form.key("Ctrl+Z")
    assert form.campaign.characters == ()


def test_cancelling_leaves_no_file(start):
    table = start()
    table.key("Return")
    table.key("Alt+R", "Escape")
    table.press("Discard")
    assert (table.session.is_open, list(campaigns_folder().glob("*"))) == (False, [])


@pytest.mark.parametrize("method", METHODS.values())
def test_the_sheet_has_the_scores_that_were_shown(form, method):
    form.choose("Scores", method)
    form.press("Fighter")
    shown = [form.find(each.title(), QWidget) for each in ABILITIES]
    shown = [int(each.currentText()) if each.inherits("QComboBox") else each.value() for each in shown]
    form.press("Add")
    assert scores(form.campaign.named("Tam")) == shown


def test_rolls_swapped_by_hand_stay_where_they_were_put(form):
    form.choose("Scores", "3d6 arranged")
    before = form.front.rolling.throw.scores
    form.choose("Charisma", str(before["intelligence"]))
    form.press("Thief")
    form.press("Add")
    assert scores(form.campaign.named("Tam")) == list(
        (before | {"charisma": before["intelligence"], "intelligence": before["charisma"]}).values()
    )


@pytest.mark.parametrize(
    ("source", "strength", "exceptional"), [("Copied", 18, 100), ("Rolled at the table", 17, None)]
)
def test_race_adjusts_only_what_was_rolled(form, source, strength, exceptional):
    form.choose("Scores", source)
    form.fill("Strength", "18/00")
    form.press("Halfling")
    form.press("Add")
    who = form.campaign.named("Tam")
    assert (who.strength, who.exceptional_str) == (strength, exceptional)


def test_what_the_book_forbids_is_a_remark(form):
    form.press("Dwarf")
    assert "A dwarf cannot be a paladin." in form.find("Paladin").toolTip()
    assert form.find("Fighter/cleric").toolTip() == ""
    form.press("Paladin")
    assert "A dwarf cannot be a paladin." in form.words()
    form.press("Add")
    assert form.figures("Tam", "class", "alignment") == ("paladin", "Lawful good")


def test_a_dual_class_from_paper_with_the_tables_hit_dice(form):
    form.type("\tfighter/invoker\t\t2\t\t3")
    form.press("Dual-class")
    form.fill("Hit dice", "9 11 4")
    form.press("Add")
    assert "A d10 cannot roll 11" in form.words()
    form.fill("Hit dice: 2d10, 1d4", "9 1 4\n")
    who = form.campaign.named("Tam")
    assert [(each.former, each.xp) for each in who.classes] == [(True, 2000), (False, 5000)]
    assert (who.max_hp, who.specialist) == (14, "Invoker")


def test_what_was_typed_is_neither_rolled_over_nor_suggested_away(form):
    form.fill("Maximum hit points", form.front.hit_points.total.value())
    typed = form.front.hit_points.total.value()
    form.key("Alt+G")
    form.fill("Money", "55")
    form.fill("Things and money", "dagger")
    form.key("Alt+W", "Alt+R")
    form.fill("Level", "9\n")
    who = form.campaign.named("Tam")
    assert (who.max_hp, who.money, [item.name for item in who.items]) == (typed, {"gp": 55}, ["Dagger"])


def test_a_kit_is_bought_with_typed_money_and_can_be_changed(form):
    form.key("Alt+G")
    form.fill("Money", "a lot")
    assert "Write the money like" in form.words()
    form.fill("Money", "30 gp")
    form.press("Buy a starting kit")
    form.click(form.find("Things and money", QWidget))
    form.key("Ctrl+End")
    form.type(", spyglass")
    assert "cannot pay" in form.words()
    form.press("Pay")
    form.press("Add")
    who = form.campaign.named("Tam")
    assert (who.money, who.items[0].name, who.items[-1].name) == ({"gp": 30}, "Spellbook", "Spyglass")


def test_names_are_ticked_by_a_few_letters_and_none_is_dropped_unasked(form):
    form.key("Alt+K")
    form.fill("Nonweapon proficiencies", "herb\nRiding, Land-based, Survival (desert)")
    form.key("Alt+B")
    form.type("slee\n\nshield, frobnicate")
    form.press("Add")
    assert "No one spell is called frobnicate" in form.words()
    form.key("Escape", "Escape")
    form.press("Keep editing")
    form.press("Add")
    assert form.figures("Tam", "book") == ["Shield", "Sleep"]
    assert form.campaign.named("Tam").nonweapon_proficiencies == (
        "Herbalism",
        "Riding, Land-based",
        "Survival (desert)",
    )


def test_a_monster_by_its_hit_dice(form):
    form.type("\tmonster")
    form.key("Alt+M")
    form.type("4+1")
    form.key("Alt+S")
    form.type("5\n")
    assert form.figures("Tam", "level", "max_hp", "ac") == (4, 19, 5)


def test_going_back_to_paper_drops_what_was_rolled(form):
    form.key("Alt+R")
    form.choose("Scores", "Copied")
    form.press("Next: Gear")
    form.press("Next: Skills")
    form.press("Add")
    who = form.campaign.named("Tam")
    assert (who.items, who.money, who.languages, who.book) == ((), {}, (), ())


def test_trying_another_class_rolls_nothing_again(form):
    form.fill("Level", 9)
    form.key("Alt+R")
    rolled = form.front.hit_points.faces.text(), form.front.gear.money.text()
    form.press("Fighter")
    assert form.front.hit_points.faces.text() != rolled[0]
    form.press("Mage")
    assert (form.front.hit_points.faces.text(), form.front.gear.money.text()) == rolled


def test_a_new_caster_takes_the_keys_wherever_they_were(start):
    table = start(Game().add("Ann").campaign)
    table.click(table.panes.character.hp.entry)
    table.key("Ctrl+N")
    table.type("Tam\n")
    assert (table.session.who.name, table.panes.spellbook.search.hasFocus()) == ("Tam", True)
