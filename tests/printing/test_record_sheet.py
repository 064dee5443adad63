"""The whole character on paper."""

from random import Random

import pytest

from tests.games import Game
from tests.party import party
from tests.printing.test_printouts import pages, words_on
from tryllmagic.printing import stat_block
from tryllmagic.printing.layout.shapes import Box, Group, width_of
from tryllmagic.printing.pdf import lay_out
from tryllmagic.printing.print_options import PrintOptions
from tryllmagic.rules.character.bestiary import bestiary
from tryllmagic.rules.magic.registry import kinds_for
from tryllmagic.rules.model.classes import classes, races
from tryllmagic.rules.model.spell import SpellFacts
from tryllmagic.rules.spells.knowing import known_spells
from tryllmagic.rules.spells.library import catalogue
from tryllmagic.rules.spells.library_changes import PutSpell

pytestmark = pytest.mark.usefixtures("qapp")
MULTI_CLASSES = sorted({each for race in races().values() for each in race.multi_classes})


def laid_out(game, name, paper="letter", **how):
    return list(lay_out(game.campaign, PrintOptions("sheet", (game[name].id,), paper, **how)))


def text_of(made):
    return " ".join(words.text for page in made for _, _, words in words_on(page))


def boxes_on(group):
    return sum(boxes_on(mark) if isinstance(mark, Group) else isinstance(mark, Box) for mark in group.marks)


def overlaps(page):
    """Words that are printed over others."""
    placed = [
        (y + 0.25 * w.style.size, y + w.style.size, x, x + width_of(w.text, w.style), w.text)
        for x, y, w in words_on(page)
    ]
    placed.sort()
    return [
        (one[4], other[4])
        for at, one in enumerate(placed)
        for other in placed[at + 1 : at + 30]
        if other[0] < one[1] and other[2] < one[3] - 0.1 and one[2] < other[3] - 0.1
    ]


@pytest.mark.parametrize("cls", [*classes(), *MULTI_CLASSES])
def test_a_typical_character_takes_one_page_with_every_spell_and_thing(cls):
    random = Random(cls)
    for magic in kinds_for(cls):
        for level, paper in ((random.randint(1, 11), random.choice(["a4", "letter"])), (12, "letter")):
            game = Game().do("generate", name="N", level=level, magic=magic, seed=level, **{"class": cls})
            (page,) = laid_out(game, "N", paper)
            text, who = text_of([page]), game["N"]
            assert [
                each.name for each in (*known_spells(game.campaign, who), *who.items) if each.name not in text
            ] == []
            assert overlaps(page) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_party_and_the_bestiary_take_a_page_each(paper):
    game = party()
    for name in bestiary():
        game.do("add_monster", monster=name)
    made = list(lay_out(game.campaign, PrintOptions(paper=paper)))
    assert len(made) == len(game.campaign.characters)
    assert [each for page in made for each in overlaps(page)] == []


WANTED = {
    "Hrolf": [
        "64,000 XP, level 8 at 125,000",
        "Armour class −2 THAC0 14 Hit points 62 Move 12 System shock 97%",
        "Strength 18/76 damage +4",
        "2 for Plate mail +1, −1 for Dexterity 15, −3 for Medium shield +2; AC 2 from behind",
        "Breath 12 +1 if it can be dodged",
        "Long sword +2 2 9 1d8+8 1d12+8 3",
        "70 / 140 / 210",
        "121.2 lb, unencumbered",
        "Purse 1,140 gp",
        "Long sword (specialized)",
    ],
    "Ilya": ["Spellcraft 15", "Languages Common, Elf, Goblin", "Infravision 60 ft", "Familiar Soot (Raven)"],
    "Pip": ["Open locks 85%", "×3 damage"],
    "Aldous": ["Lay on hands, 1 a day", "Heals 22", "Cast at level 3", "Zombie D", "with +2 for a paladin"],
    "Oakhild": ["All +2 against fire or lightning", "Shapechange, 3 a day"],
    "Aelith": [
        "Wizard spells Cast at level 4",
        "Priest spells Cast at level 5",
        "Mage slots",
        "Cleric slots",
        "Cause Light Wounds",
    ],
}


@pytest.mark.parametrize("name", WANTED)
def test_the_sheet_holds_what_each_class_plays_from(name):
    text = text_of(laid_out(party(name), name))
    assert [each for each in WANTED[name] if each not in text] == []


def test_there_is_a_box_for_each_hit_point_arrow_charge_and_daily_use():
    game = party("Hrolf")
    before = boxes_on(laid_out(game, "Hrolf")[0])
    game.do("set", "Hrolf", max_hp=63, powers=[{"name": "Roar", "daily": 2}])
    game.do("add_gear", "Hrolf", text="4 arrows, wand of fear (8 charges)")
    assert boxes_on(laid_out(game, "Hrolf")[0]) - before == 1 + 2 + 4 + 8


def test_typed_figures_lists_remarks_and_old_equipment_print():
    game = party("Aelith").do(
        "set", "Aelith", thac0=11, cha=2, alignment="Chaotic evil", race="Dwarf", equipment="my 2nd-best  hat"
    )
    text = text_of(laid_out(game.do("save_list", "Aelith", name="town"), "Aelith"))
    wanted = ["THAC0 11*", "* typed", "List “town” 1st:", "A dwarf cannot be a mage.", "my 2nd-best  hat"]
    assert [each for each in wanted if each not in text] == []


def test_a_monster_has_its_own_fields_and_no_marks():
    text = text_of(laid_out(Game().do("add_monster", monster="Troll"), "Troll"))
    assert [each for each in ("Hit Dice 6+6", "Morale", "Regenerates 3", "Experience value") if each not in text] == []
    assert "*" not in text


@pytest.mark.parametrize("layout", ["sheet", "roster"])
def test_an_unidentified_thing_keeps_its_secret(layout):
    game = party("Pip").do("add_item", "Pip", name="Wand of Fire", charges=77, identified=False)
    game.do("add_item", "Pip", name="Long sword +3", identified=False, equipped=True)
    told = pages(game, layout)[0] + stat_block.as_text(game.campaign, game["Pip"])
    assert ("Wand" in told, [each for each in ("Fire", "77", "sword +3", "1d8+3") if each in told]) == (True, [])
    assert "unidentified: Wand of Fire" in pages(game, layout, secrets=True)[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_sheet_runs_on_with_nothing_lost_or_cut(paper):
    marks = [f"Q{number}z" for number in range(700)]
    left = iter(marks)
    game = party("Aelith").do(
        "set",
        "Aelith",
        nonweapon_proficiencies=[next(left) for _ in range(100)],
        powers=[{"name": next(left) + " W" * 50, "daily": 99} for _ in range(50)],
        bonuses=[{"stat": stat, "amount": 1, "only": next(left)} for stat in ("saves", "ac", "hit", "wand") * 20],
        stated_attacks=[{"name": next(left), "damage": "99d100+999"} for _ in range(50)],
        special=" ".join(next(left) for _ in range(100)),
    )
    for mark in left:
        game.do(
            "add_item", "Aelith", name=mark, charges=len(game["Aelith"].items), notes="long " * (mark == "Q500z") * 2000
        )
    made = laid_out(game, "Aelith", paper)
    text = text_of(made)
    assert [mark for mark in marks if mark not in text] == []
    for page in made:
        assert overlaps(page) == []
        assert all(
            x + width_of(w.text, w.style) < 595 - 18 and y < (842 if paper == "a4" else 792) - 36
            for x, y, w in words_on(page)
        )


def test_the_rules_print_a_class_table_only_where_it_was_changed():
    game = Game()
    assert "Wraith" not in " ".join(pages(game, "rules"))
    game.do("set_cell", table="turning", row="Wraith or 6 HD", column="3", value=18)
    printed = " ".join(pages(game, "rules"))
    assert ("Wraith or 6 HD, " in printed, "Mummy" in printed) == (True, False)


def test_cards_are_at_each_lists_casting_level():
    text = " ".join(pages(party("Aelith"), "cards"))
    assert ("Aelith, level 4" in text, "Aelith, level 5" in text) == (True, True)
    assert "Aldous, level 3" in pages(party("Aldous"), "cards")[0]


def test_a_stat_block_carries_classes_move_attacks_and_things():
    game = party("Aelith")
    wanted = ["Fighter 4 / Lesser mage 4 / Cleric 5", "move 12", "mace +1: 1d6+3/1d6+2", "Cause Light Wounds", "96 gp"]
    for form in (stat_block.as_text, stat_block.as_markdown):
        assert [each for each in wanted if each not in form(game.campaign, game["Aelith"])] == []


def test_the_sheet_says_what_spells_and_things_do():
    game = party("Ilya").do("add_gear", "Ilya", text="wand of fire (9 charges), potion of speed, scroll (sleep, web)")
    (page,) = laid_out(game, "Ilya")
    wanted = [
        "Magic Missile 4 missiles, 4d4+4",
        "Fireball (6d6 (1s as 2s) fire, save against wands for half; 2 charges)",
        "Potion of Speed Doubles your moves and attacks",
        "Sleep (2d4 HD fall asleep; no save)",
    ]
    assert [each for each in wanted if each not in text_of([page])] == []


def test_a_card_has_our_words_the_reverse_and_the_users_own():
    game = Game().add("Ann", "greater", 7, spells=["Haste", "Fear", "Enlarge"])
    facts = catalogue()["wizard:haste"].model_dump(include=set(SpellFacts.model_fields))
    game.play(PutSpell(id="wizard:haste", spell=facts | {"description": "Smells of liquorice."}))
    text = text_of(lay_out(game.campaign, PrintOptions("cards")))
    wanted = ["Area 40 ft cube, 7 creatures", "ages 1 year", "Smells of liquorice.", "Duration 7 rounds", "Reduce:"]
    assert [each for each in wanted if each not in text] == []


def test_effects_and_temporary_hit_points_print_once_everywhere():
    game = party("Hrolf").do("add_effect", "Hrolf", name="Aid", modifiers="hit +1; hp +5", minutes=6)
    game.do("add_effect", "Hrolf", name="Ghoul's touch", condition="paralysed")
    wanted = ["Aid (+1 to hit, 5 temporary hp; 6 rounds)", "Ghoul's touch (paralysed)"]
    roster = text_of(lay_out(game.campaign, PrintOptions("roster")))
    for text in (text_of(laid_out(game, "Hrolf")), roster, stat_block.as_text(game.campaign, game["Hrolf"])):
        assert ([each for each in wanted if each not in text], text.count("paralysed")) == ([], 1)
    assert "62 of 62, 5 temporary" in roster


def test_a_sheet_has_the_lasting_figures_and_not_those_of_the_moment():
    plain, hasted = party("Hrolf"), party("Hrolf").do("add_effect", "Hrolf", name="Haste", modifiers="move x7")
    assert hasted.figures("Hrolf", "move") == 84
    assert text_of(laid_out(hasted, "Hrolf")).count("84") == text_of(laid_out(plain, "Hrolf")).count("84")


@pytest.mark.parametrize("magic", ["lesser", "greater"])
def test_a_priest_with_too_many_spells_still_has_the_figures_of_some(magic):
    game = Game().do("generate", name="N", level=9, magic=magic, seed=9, **{"class": "cleric"})
    (page,) = laid_out(game, "N")
    assert "Heals 1d8" in text_of([page])


def test_every_built_in_priest_spell_takes_one_card():
    game = Game().add("Ann", "greater", 20, cls="cleric")
    text = text_of(lay_out(game.campaign, PrintOptions("cards")))
    assert ("Unholy Word:" in text, "continued" in text) == (True, False)


def test_a_torch_prints_its_figures():
    assert "15 ft light, 30 min." in text_of(laid_out(party("Hrolf"), "Hrolf"))


@pytest.mark.parametrize("name", ["Hrolf", "Aldous", "Pip"])
def test_saves_print_the_rest_of_their_categories(name):
    text = text_of(laid_out(party(name), name))
    assert all(f"also {each}" in text for each in ("paralysis", "staff", "polymorph"))
