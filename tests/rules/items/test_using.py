import pytest

from tests.games import Game
from tryllmagic.rules.items.uses import every_use, price_of
from tryllmagic.rules.views.secrets import public_lines


def reader(spell, **sheet):
    return Game().add("A", **sheet).do("add_item", "A", name="Scroll", spells=[spell])


@pytest.mark.parametrize(
    ("spell", "sheet", "price", "level"),
    [
        ("Sleep", {"magic": "lesser", "level": 1}, "scroll", 6),
        ("Wish", {"magic": "xarraj", "level": 1}, "scroll, 85% to fail", 19),
        ("Fireball", {"magic": "lesser", "cls": "bard", "level": 4}, "scroll, 15% to fail", 6),
        ("Heal", {"magic": "lesser", "cls": "druid", "level": 9}, "scroll, 10% to fail", 12),
        ("Heal", {"magic": "lesser", "cls": "mage"}, "cannot read it", 12),
        ("Heal", {"cls": "thief", "level": 9}, "cannot read it", 12),
        ("Heal", {"cls": "thief", "level": 10}, "scroll, 25% to fail", 12),
    ],
)
def test_who_reads_a_scroll_and_at_what_level(spell, sheet, price, level):
    game = reader(spell, **sheet)
    use = every_use(game.campaign, game["A"])[0]
    assert (price_of(game.campaign, game["A"], use).text, use.level) == (price, level)


def test_an_item_costs_no_pool_and_starts_no_lock():
    game = Game().add("A", "xarraj").do("add_item", "A", name="Rod", base="wand", spells=["Sleep"], charges=2, level=3)
    full = game.figures("A", "points")
    game.do("use_item", "A", item="Rod").do("use_item", "A", item="Rod").refused(
        "has none", "use_item", "A", item="Rod"
    )
    assert (game.figures("A", "points"), game["A"].magic.locks, game["A"].timers[0].ends - 480) == (full, {}, 15)


def test_one_of_a_stack_is_used():
    game = Game().add("A", "lesser").do("add_item", "A", name="Scroll", spells=["Sleep", "Knock"], quantity=2)
    held = game.do("use_item", "A", item="Scroll", spell="knock").figures("A", "items").values()
    assert [(each["quantity"], each["spells"]) for each in held] == [(1, ["Knock", "Sleep"]), (1, ["Sleep"])]


def test_a_potion_can_be_given_to_the_fallen_and_is_used_up():
    game = Game(death_at_minus_ten=True).add("A").add("B").do("damage", "B", amount=22)
    game.do("add_item", "A", name="Potion of healing").do(
        "use_item", "A", item="Potion of healing", targets=["B"], total=6
    )
    assert (game.figures("B", "hp", "state"), game.figures("A", "items")) == ((4, "awake"), {})


def test_an_item_with_several_uses_needs_a_choice_and_a_book_has_none():
    game = (
        Game().add("A").do("add_item", "A", name="Wand of fire").do("add_item", "A", name="Spellbook", spells=["Web"])
    )
    game.refused("Say which use", "use_item", "A", item="Wand of fire").refused(
        "nothing to use", "use_item", "A", item="Spellbook"
    )


def test_an_innate_spell_is_aimed_at_its_owners_level():
    power = {"name": "Breath", "spell": "Fireball", "daily": 1, "does": {"save_against": "breath"}}
    game = Game().add("A", level=3, powers=[power]).add("B")
    game.do("use_power", "A", power="breath", targets=["B"], total=18, saves={"B": 13})
    assert game.refused("used up", "use_power", "A", power="breath").figures("B", "hp") == 11


def test_using_something_unidentified_tells_neither_its_name_nor_its_charges():
    game = Game().add("A", player=True).add("B").do("add_item", "A", name="Wand of fire", charges=77, identified=False)
    game.do("use_item", "A", item="Wand", use=1)
    assert [line["text"] for line in public_lines(game.campaign, game.campaign.journal)][-1] == "A uses Wand."


def test_small_coins_stay_where_a_large_one_pays_exactly():
    game = Game().add("A", money={"pp": 4, "gp": 10, "sp": 30}).do("pay", "A", money={"gp": 15})
    assert {coin: number for coin, number in game["A"].money.items() if number} == {"pp": 3, "sp": 30}


def test_a_captured_book_holds_its_owners_spells_and_can_be_learned_from():
    game = Game().add("V", "greater", spells=["Web", "Sleep"]).add("A", "lesser").do("add_item", "V", name="Spellbook")
    game.do("damage", "V", amount=99).do("give_item", "V", item="Spellbook", to="A")
    game.do("learn", "A", spell="Web", rolls=[1], **{"from": "Spellbook"})
    assert (game.figures("A", "book"), game.figures("A", "items")["Spellbook"]["spells"]) == (["Web"], ["Sleep", "Web"])


def test_a_blank_scroll_does_not_stand_in_the_way_of_the_next():
    game = Game().add("A", "lesser")
    for spell in ("sleep", "knock"):
        game.do("add_gear", "A", text=f"scroll of {spell}").do("use_item", "A", item="Scroll", rolls=[100])
    assert [item.name for item in game["A"].items] == ["Blank scroll", "Blank scroll 2"]


def test_learning_uses_up_one_scroll_of_a_stack():
    game = Game().add("A", "lesser").do("add_item", "A", name="Scroll", quantity=3, spells=["Knock"])
    game.do("learn", "A", spell="Knock", **{"from": "Scroll"})
    assert [(item.quantity, len(item.spells)) for item in game["A"].items] == [(2, 1), (1, 0)]


def test_a_name_comes_before_a_true_name_and_the_status_has_both():
    game = Game().add("A").do("add_item", "A", name="Potion of healing", identified=False)
    game.do("add_item", "A", name="Potion of healing", quantity=2)
    assert len(game.figures("A", "items")) == 2
    game.do("remove_item", "A", item="Potion of healing")
    assert [item.identified for item in game["A"].items] == [False]


def test_a_new_base_keeps_the_owners_notes():
    game = Game().add("A").do("add_item", "A", name="Heirloom", notes="From my father")
    assert game.do("edit_item", "A", item="Heirloom", base="Long sword")["A"].items[0].notes == "From my father"


@pytest.mark.parametrize("wand", ["Fire", "Frost", "Lightning"])
def test_a_wands_six_dice_give_twelve_at_least(wand):
    game = Game().add("A", "lesser").add("B").do("add_item", "A", name=f"Wand of {wand}")
    use = 3 if wand == "Frost" else 1
    game.refused("12 to 36", "use_item", "A", item=f"Wand of {wand}", use=use, targets=["B"], total=11)
