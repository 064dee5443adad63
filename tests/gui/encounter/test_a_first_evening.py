"""What a DM who has read no manual does with the lair."""

import pytest

from tests import lair
from tests.games import Game
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.rules.character.bestiary import on_a_hit
from tryllmagic.rules.encounter.initiative import initiative
from tryllmagic.rules.encounter.order import order


def turn_of(name, game=None):
    return (game or lair.begun()).do("set_initiative", name, total=-5).campaign


def with_a_plain_sword():
    game = Game().add("Pip", level=8, max_hp=60, player=True).do("add_monster", monster="vampire")
    return game.do("add_item", "Pip", name="Short sword", place="equipped").do("encounter", ["Pip", "Vampire"])


def test_a_players_character_is_of_the_party_with_no_box_to_find(start):
    table = start(Game().campaign)
    table.press("Add a player's character")
    table.type("Brann\n")
    table.menu("Character", "Add a player's character")
    table.type("Mira\n")
    assert [table.campaign.side_of(who) for who in table.campaign.characters] == ["party", "party"]


def test_a_prepared_fight_lists_its_leaders_first_and_opens_on_the_first_die(start):
    table = start(lair.prepared().campaign)
    table.say("cult")
    table.key("Ctrl+E")
    names = [row[0] for row in table.cells(table.front.people)]
    assert names[4:8] == ["Vashk", "Mother Ildrane", "Vampire", "Ogre"]
    table.key("Return")
    table.type("4\n7\n")
    assert [initiative(each) for each in table.campaign.encounter.combatants[:3]] == [4, 7, None]


def test_a_plain_sword_does_not_hurt_a_vampire_unless_the_dm_says_so(start):
    table = start(with_a_plain_sword().do("next_turn", rolls=[1, 9]).campaign)
    table.key("Ctrl+0")
    table.type("vamp")
    assert table.cells(table.panes.tabs.current.table)[0][-1] == "no harm: needs +1"
    table.type("\t20\n\n")
    vampire = table.campaign.named("Vampire")
    assert (vampire.hp, table.notice) == (vampire.max_hp, "Vampire is hit, and unharmed.")
    table.key("Ctrl+Z")
    table.type("vamp")
    table.click(table.panes.tabs.current.when)
    table.item("The weapon does")
    table.fill("Whom to attack", "vamp\t20\n4\n")
    assert table.figures("Vampire", "hp") == vampire.max_hp - 4


def test_a_vampires_blow_drains_two_levels(start):
    table = start(with_a_plain_sword().do("next_turn", rolls=[9, 1]).campaign)
    table.select("Vampire")
    table.type("pip\t20\n6\n")
    table.press("Drain 2 levels")
    table.press("Lose the levels")
    assert table.figures("Pip", "level") == 6


def test_a_spell_cast_on_ones_turn_takes_its_targets_at_once_and_as_a_list(start):
    table = start(turn_of("Vashk", lair.begun().do("set", "Vampire", max_hp=60, hp=60)))
    table.select("Vashk")
    table.type("lightning b\n40")
    table.type("vamp, nobody\n")
    assert "One of those is nobody" in table.words()
    table.fill("Add a target", "5 guards, vamp\n")
    assert table.cells(table.panes.aiming.table)[-1][3].startswith("60 → 40, or 50 if saved")
    table.key("Return")
    assert [who.name for who in order(table.campaign).fallen] == ["Guard", *(f"Guard {n}" for n in range(2, 6))]
    assert table.figures("Vampire", "hp") in (40, 50)
    journal, notice = table.panes.journal, table.window.notice
    assert notice.isVisible()
    assert notice.geometry().bottom() < journal.view.mapTo(table.window, journal.view.rect().topLeft()).y()
    assert not notice.geometry().intersects(table.panes.gems.geometry())


def test_the_drain_list_does_not_follow_its_target_to_the_grave(start):
    table = start(turn_of("Vashk"))
    table.select("Vashk")
    targets = table.find("Drain targets", type(table.panes.roster.table))
    table.row(targets, "Guard 2")
    table.say("guard 2 -20")
    table.select("Vashk")
    assert targets.current.name == "Aldric"


def test_acolytes_check_morale_and_are_then_seen_to_flee(start):
    table = start(lair.begun().do("damage", "Acolyte 3", amount=99).campaign)
    assert "check morale" in dict(table.order["Acolyte ×2"].badges)
    table.select("Acolyte ×2")
    table.press("Check morale")
    table.type("20\n")
    assert "fleeing" in dict(table.order["Acolyte ×2"].badges)
    table.key("Ctrl+0")
    assert table.panes.tabs.current.hint.text() == "Acolyte is fleeing, and cannot attack."


def test_those_put_away_leave_the_sheet_and_make_no_news(start):
    game = lair.begun().do("add_effect", "Ogre", condition="asleep", minutes=30)
    table = start(game.do("damage", "Vashk", amount=99).do("set", "Ogre", hp=1).campaign)
    table.say("vashk")
    table.key("Ctrl+Shift+E")
    table.row(table.front.foes, "Ogre")
    table.press("Done")
    assert (table.session.who.name, table.campaign.named("Ogre").away) == ("Aldric", True)
    table.key("Ctrl+T", "Return")
    assert (table.campaign.named("Ogre").effects, "Ogre" in table.notice) == ((), False)


def test_the_last_ogre_answers_to_ogre(start):
    table = start(turn_of("Aldric", lair.begun().do("damage", "Ogre", amount=999)))
    table.select("Aldric")
    table.key("Ctrl+0")
    table.type("ogre\n")
    assert any("Ogre 2 with" in line["text"] for line in table.campaign.journal)


def test_a_felled_troll_stays_in_the_order_until_it_is_burned(start):
    game = lair.four_players().do("add_monster", monster="troll").do("scribe", "Ilya", spell="Lightning Bolt")
    table = start(game.do("set", "Troll", hp=2).do("encounter", ["Ilya", "Troll"]).campaign)
    table.say("ilya lightning")
    table.key("Ctrl+Shift+I")
    table.type("troll\n")
    assert "0%" in table.cells(table.find("Targets", Table))[0]
    table.key("Return")
    assert table.figures("Troll", "state") == "unconscious"
    table.fighter("Troll", 2)
    table.type("-3\n")
    assert (table.figures("Troll", "state"), "Troll" in table.order) == ("dead", False)


def test_a_spell_at_the_ogres_finds_the_last_one(start):
    game = lair.begun().do("damage", "Ogre", amount=999).do("set", "Ogre 2", max_hp=90, hp=90)
    table = start(game.do("scribe", "Ilya", spell="Magic Missile", overrule=True).campaign)
    table.say("ilya magic missile ogres")
    assert table.figures("Ogre 2", "hp") < 90


def test_a_group_is_named_in_the_plural_and_its_hits_recall_what_else_they_do(start):
    game = Game().add("Ann", max_hp=200, armour_class=30).do("add_monster", monster="Ghoul", count=2)
    table = start(game.do("encounter", ["Ann", "Ghoul", "Ghoul 2"]).campaign)
    table.key("Ctrl+K")
    table.type("ghouls attack ann")
    assert table.window.top.box.line.price == "6 rolls with claw, claw 2 and bite"
    table.key("Return")
    assert table.notice.endswith(": hit paralyzes 1d6+2 rounds (save; not elves).")
    table.say("ann save death")
    table.say("ann paralysed 5 rounds")
    assert table.campaign.named("Ann").helpless == "paralysed"


@pytest.mark.parametrize("monster", ["Orc", "Ogre", "Troglodyte", "Zombie", "Iron golem"])
def test_a_plain_blow_recalls_nothing(monster):
    assert on_a_hit(Game().do("add_monster", monster=monster, name="A")["A"]) == []
