"""Named lists, and the reverse that is chosen when memorizing."""

from tests.games import Game
from tryllmagic.rules.spells.named_lists import minutes_to_prepare


def cleric(**settings):
    game = Game(**settings).add("A", "lesser", 3, cls="cleric", wis=12)
    game.do("save_list", "A", name="town", spells=["Bless", "Command", "Augury"])
    return game.do("save_list", "A", name="dungeon", spells=["Bless", "Cause Light Wounds", "Find Traps"])


def test_a_list_is_prepared_in_one_step_and_only_what_differs_is_studied():
    game = cleric().do("prepare_list", "A", name="Town")
    assert game.figures("A", "memorized") == ["Augury", "Bless", "Command"]
    assert [minutes_to_prepare(game.campaign, game["A"], name) for name in ("town", "dungeon")] == [0, 30]
    game.do("prepare_list", "A", name="dungeon")
    assert game.figures("A", "memorized") == ["Bless", "Cause Light Wounds", "Find Traps"]
    assert game.journal.endswith("A prepares “dungeon”, which takes 30 minutes: Cause Light Wounds and Find Traps.")


def test_a_spent_slot_is_held_until_sleep():
    game = cleric().do("prepare_list", "A", name="town").do("cast", "A", spell="Command")
    game.refused("until sleep", "prepare_list", "A", name="dungeon").do("rest", days=1)
    assert "Find Traps" in game.do("prepare_list", "A", name="dungeon").figures("A", "memorized")


def test_a_list_is_saved_from_memory_with_what_is_spent():
    game = cleric().do("prepare_list", "A", name="town").do("cast", "A", spell="Command").do("save_list", "A", name="x")
    assert game.do("remove_list", "A", name="town").figures("A", "spell_lists") == {
        "dungeon": ["Bless", "Cause Light Wounds", "Find Traps"],
        "x": ["Augury", "Bless", "Command"],
    }


def test_xarraj_keeps_lists_too():
    game = Game().add("A", "xarraj", spells=["Sleep", "Web"]).do("memorize", "A", spell="Web")
    game.do("save_list", "A", name="town", spells=["Sleep"]).do("prepare_list", "A", name="town")
    assert game.figures("A", "memorized") == ["Sleep"]
    game.add("G", "greater").refused("does not memorize", "save_list", "G", name="town")


def test_a_reverse_is_cast_only_as_it_was_memorized():
    game = cleric().do("prepare_list", "A", name="dungeon")
    game.refused("has not memorized Cure Light Wounds", "cast", "A", spell="Cure Light Wounds")
    assert "casts Cause Light Wounds" in game.do("cast", "A", spell="cause light wounds").journal


def test_by_the_house_rule_a_copy_serves_either_way():
    game = cleric(reverse_when_casting=True).do("prepare_list", "A", name="dungeon")
    assert minutes_to_prepare(game.campaign, game["A"], "dungeon") == 0
    assert "casts Cure Light Wounds" in game.do("cast", "A", spell="Cure Light Wounds").journal
