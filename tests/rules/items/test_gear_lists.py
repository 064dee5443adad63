import re
from random import Random

import pytest

from tests.games import Game
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.items.catalogue import names
from tryllmagic.rules.items.coins import coins_in_words, in_copper
from tryllmagic.rules.items.gear_lists import read_gear, read_list

CAMPAIGN = Game().campaign
ROPE, OIL, SHIELD = "Rope, hemp (50 ft.)", "Oil, lamp (flask)", "Medium shield"


def told(line):
    """A ? marks what is not from the catalogue."""
    if line.coins is not None:
        return coins_in_words(line.coins)
    facts = {"c": line.charges, "lb": line.weight, "gp": line.value}
    words = [f"{line.quantity}×" * (line.quantity > 1) + line.name + "?" * (line.row is None)]
    words += [f"{figure:g}{unit}" for unit, figure in facts.items() if figure is not None]
    words += [spell.partition(":")[2] for spell in line.spells]
    return " ".join(filter(None, [*words, line.place, line.notes and f"<{line.notes}>"]))


LISTS = {
    "dagger +1, 6 darts, 212 gp": "Dagger +1|6×Dart|212 gp",
    "+1 dagger, dagger+1, dagger (+1), dagger, +1, 2 +1 daggers": "Dagger +1|" * 4 + "2×Dagger +1",
    "long sword -1, dagger +1,212 gp": "Long sword −1|Dagger +1|212 gp",
    "torches x3; torch ×3; 3x torch; x3 torch; torches (3); (3) torches": "|".join(["3×Torch"] * 6),
    "torches - 3\nTorches: 3\ntorches 3\nTorch,3\nthree torches": "|".join(["3×Torch"] * 5),
    "a dozen arrows, 1,000 arrows, arrows +1 (12)": "12×Flight arrow|1000×Flight arrow|12×Flight arrow +1",
    "pair of daggers, pair of soft boots, 0 torches": "2×Dagger|Boots, soft|0 torches?",
    "- club\n* club\n• club\n1. club\n2) club\n[ ] club\n-club": "|".join(["Club"] * 7),
    "50' rope, 50 feet of rope, rope (50’), rope, 50ft": "|".join([ROPE] * 4),
    "100' rope, rope, 100 ft, 25' rope": f"2×{ROPE}|2×{ROPE}|25' rope?",
    "10' pole, 10 foot pole, 5 days rations, rations (3 days)": (
        "10' pole?|10 foot pole?|5 days rations?|Rations (3 days)?"
    ),
    "flasks of oil, 3 flasks of oil, oil (3 flasks)": f"{OIL}|3×{OIL}|3×{OIL}",
    "two handed sword +1, 2-handed sword, two handed axe": "Two-handed sword +1|Two-handed sword|Two handed axe?",
    "chain mail and shield, plate & shield": f"Chain mail|{SHIELD}|Plate mail|{SHIELD}",
    "club, dart, and knife.": "Club|Dart|Knife",
    "flint and steel, block and tackle x2, mortar and pestle": "Flint and steel|2×Block and tackle|Mortar and pestle?",
    "cup and plate, leather and steel gloves": "Cup and plate?|Leather and steel gloves?",
    "3 hides, silver chain, dager": "3×Hides?|Silver chain?|Dager?",
    "Lantern, hooded, sword, long +1, leather, studded": "Lantern, hooded|Long sword +1|Studded leather",
    "staff, sling, bullets; sling, stones": "Quarterstaff|Sling|Sling bullet|Sling|Stones?",
    "silver dagger, dagger, silver, chain mail (AC 5)": "Silver dagger|Dagger, silver|Chain mail (AC 5)",
    "long sword +1, +3 vs undead, bracers of defence, AC 6": "Long sword +1, +3 vs undead|Bracers of Defense AC 6",
    "wand of fire (23), wand of fire, 23 charges, wand of fire (23/100 charges)": "|".join(["Wand of Fire 23c"] * 3),
    "wand of wonder [12]": "Wand of wonder? 12c",
    "PP 3, GP 212\nSP: 5 CP: 2\n1,140 gold": "3 pp|212 gp|5 sp, 2 cp|1,140 gp",
    "ruby (50 gp), ruby worth 50 gp, 50 gp ruby, Ruby: 50 gp": "|".join(["Ruby? 50gp"] * 4),
    "3 gems (50 gp each), 3 gems (150 gp), anvil (80 lb)": "3×Gems? 50gp|3×Gems (150 gp)?|Anvil? 80lb",
    "Gems: 50 gp\nStored: 500 gp": "Gems: 50 gp? 50gp|Stored: 500 gp? 500gp stored",
    "pouch with 30 gp, backpack (2 gp), bag of holding": "Belt pouch, small|30 gp|Backpack 2gp|Bag of holding?",
    "long bow with 20 arrows, quiver of 12 sheaf arrows": "Long bow|20×Flight arrow|Quiver|12×Sheaf arrow",
    "backpack (rope, cheese), Backpack: chalk": f"Backpack|{ROPE}|Cheese?|Backpack|Chalk",
    (
        "scroll (Knock, Haste), web scroll, scroll of knock, shield"
    ): f"Scroll knock haste|Scroll web|Scroll knock|{SHIELD}",
    "Scroll: knock, haste, club": "Scroll knock haste|Club",
    "2 scrolls of sleep, 2 scrolls (web and bless)": "Scroll sleep|Scroll sleep|Scroll web|Scroll bless",
    "scroll (Knock, Hast)": "Scroll (Knock, Hast) knock",
    "Weapons: club, dart. Armor: none\nMoney: 5 gp and 3 sp": "Club|Dart|5 gp, 3 sp",
    "WEAPONS\nclub\n\n## Magic items\n**Potions:** healing x2, oil of etherealness": (
        "Club|2×Potion of Healing|Potion of oil of etherealness?"
    ),
    "Worn:\ncloak\nAt home:\nplate\n\nclub (spare)": "Cloak, good cloth equipped|Plate mail stored|Club carried",
    "On mule: saddle\nFrostbrand: long sword +3": "Saddle? <On mule>|Long sword +3 <Frostbrand>",
    "Grandmother's locket:\ngems\nGems: 3": "Grandmother's locket?|Gems?|3×Gems?",
    "Torch\t3\n2\tDagger\t1 lb\t2 gp\nGP\t212": "3×Torch|2×Dagger|212 gp",
    "Long sword\t4\nSack\t2\t1": "Long sword <4>|Sack, large <2; 1>",
    "club\tdagger\t212 gp\nWeapons:\tdart\tknife": "Club|Dagger|212 gp|Dart|Knife",
    "Item\tWt (lb)\tQty\tNotes\nTorch\t3\t3\twet\nAnvil\t80\t1\t\nSpikes\t5\t10\t": (
        "3×Torch <wet>|Anvil? 80lb|10×Spikes? <Wt (lb): 5>"
    ),
    'Item,Qty\n"Lantern, hooded",2\nTorch,3\nTotal,5\nclub, dart, knife': "2×Lantern, hooded|3×Torch|Club|Dart|Knife",
    "Item;Weight;Value\nAnvil;80,5;1.200": "Anvil? 80.5lb <Value: 1.200>",
    "sep=;\nItem;Weight\nAnvil;1\u00a0200,5": "Anvil? 1200.5lb",
    "```text\nclub\n2 darts\n```": "Club|2×Dart",
    "| Item | Qty |\n|---|---|\n| Torch | 3 |": "3×Torch",
    'Item\tNotes\nClub\t"oak,\nnotched"\n"Biter\tsharp\nDart\t': 'Club <oak, notched>|"Biter? <sharp>|Dart',
    "PP\tGP\n3\t212": "3 pp, 212 gp",
    "\ufeffclub\r\n\u00a02\u00a0darts \r\n": "Club|2×Dart",
}


@pytest.mark.parametrize("text", LISTS)
def test_gear_is_read_as_players_write_it(text):
    assert "|".join(map(told, read_gear(CAMPAIGN, text))) == LISTS[text]


def test_damage_dice_are_no_plus():
    lines = read_gear(CAMPAIGN, "long sword 1d8+1, long sword (1d8 +1)")
    assert [(line.item.base, line.item.plus) for line in lines] == [("Long sword", 0)] * 2


@pytest.mark.parametrize("form", ["{}", "2 {}", "{} x2"])
def test_every_name_in_the_catalogue_reads_as_itself(form):
    lines = read_gear(CAMPAIGN, "\n".join(map(form.format, names())))
    assert [line.name for line in lines] == list(names())
    assert {line.quantity for line in lines} == {1 if form == "{}" else 2}


def test_no_two_names_in_a_row_are_taken_for_one():
    every = [name for name in names() if len(name.split()) == 1]
    for first in every:
        lines = read_gear(CAMPAIGN, ", ".join(f"{first}, {second}" for second in every))
        assert len(lines) == 2 * len(every), first


def test_a_list_is_added_with_one_suit_and_one_shield_in_use():
    game = Game().add("Ann").do("add_gear", "Ann", text="leather, chain (worn), shield, buckler, club, torch, 3 gp")
    assert [item.name for item in game["Ann"].items if item.equipped] == ["Chain mail", SHIELD, "Club"]
    assert game.journal.endswith("Ann gains Leather, Chain mail, Medium shield, Buckler, Club, Torch and 3 gp.")
    assert not game.do("add_gear", "Ann", text="dart", equip=False)["Ann"].items[-1].equipped


def test_equipment_text_becomes_items_and_the_journal_keeps_its_words():
    game = Game().add("Ann", equipment="Weapons: club\nan odd key").do("add_gear", "Ann")
    assert ([item.name for item in game["Ann"].items], game["Ann"].equipment) == (["Club", "An odd key"], "")
    assert "Weapons: club\nan odd key" in game.journal


@pytest.mark.parametrize("length", [200, 5000])
def test_a_long_description_is_kept_whole(length):
    text = "a sword " + "so long " * (length // 8) + "indeed"
    assert Game().add("Ann").do("add_gear", "Ann", text=text)["Ann"].items[0].notes == text


@pytest.mark.parametrize("text", ["club\n" * 501, "club, " * 10_000, "x" * 100_001, "a\tb\t" * 20_000])
def test_too_long_a_list_is_refused(text):
    with pytest.raises(Refusal, match="at most"):
        read_gear(CAMPAIGN, text)


def test_any_text_is_added_with_every_strange_word_kept_or_is_refused():
    random, added, ann = Random(3), 0, Game().add("Ann")
    bits = ["dagger", "rope", "scroll", "wand of fire", "pouch", "web", "Weapons", "Potions", "Stored", "Qty", "Item"]
    bits += ["3", "0", "999999", "1,200", "2.5", "+1", "-99", "x2", "50'", "gp", "lb", "charges", "each", "worn", "²"]
    bits += ['"', "|", *",,,;::()[]\t\t\n\n-.", "and", "with", "of", "on", "ß", "\0"]
    for _ in range(1500):
        words = [random.choice([*bits, *[f"zq{letter}"] * 6]) for letter in "abcdefghi"[: random.randint(1, 9)]]
        text = "".join(word + " " * (word.isalnum() or random.random() < 0.5) for word in words)
        try:
            who = Game(ann.campaign).do("add_gear", "Ann", text=text)["Ann"]
        except Refusal as refusal:
            assert re.search("List some things|at most", refusal.reason), text
            continue
        lines = read_list(CAMPAIGN, text)
        kept = " ".join(
            [*(f"{item.name} {item.notes}" for item in who.items), *(e.typed for e in lines if e.is_heading)]
        )
        assert set(re.findall("zq.", text)) == set(re.findall("zq.", kept.lower())), text
        assert in_copper(who.money) == sum(in_copper(line.coins or {}) for line in lines), text
        added += 1
    assert added > 1000


@pytest.mark.parametrize("between", "\t,;")
@pytest.mark.parametrize("title", ["Ilya's things\n", "Ilya's things{0}\n\n"])
def test_a_title_above_a_table_is_no_thing(between, title):
    table = f"Item{between}Qty\nTorch{between}3\nDagger{between}1"
    clean, titled = (read_list(Game().campaign, text) for text in (table, title.format(between) + table))
    assert [line for line in titled if line.name] == [line for line in clean if line.name] != []


def test_a_known_thing_above_a_table_is_kept():
    lines = read_list(Game().campaign, "Dagger\nItem\tQty\nTorch\t3")
    assert [line.name for line in lines if line.name] == ["Dagger", "Torch"]
