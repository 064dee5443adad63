import json
from random import Random

import pytest

from tests.foundry import actor, armour, calling, effect, item, ogre, slots, spell, weapon, written, ysolde
from tests.games import Game
from tests.mutations import ODD, mutate_bytes
from tests.rules.exchange.laptops import Laptop
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.engine.play import play
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.foundry.importing import ImportActor
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.spells.library import catalogue, library
from tryllmagic.rules.views.status import status
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.format import decode, encode
from tryllmagic.storage.foundry.actors import read_actor
from tryllmagic.storage.foundry.data import Data
from tryllmagic.storage.foundry.fighting_gear import damage_in
from tryllmagic.storage.foundry.files import actor_in

NAME = "Ysolde Fenn"


def bring(value, campaign=None, keep=None):
    campaign = campaign or Campaign()
    who, spells, _ = read_actor(Data(value), campaign)
    return play(campaign, ImportActor(character=who, spells=spells, keep=keep))


def one(value):
    return bring(value).characters[0]


def remarks(value):
    return {what: (became, how) for what, became, how in read_actor(Data(value), Campaign()).remarks}


def held(copies):
    return [copy.spell.partition(":")[2] + " reversed" * copy.reversed for copy in copies]


def places(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield (*path, key)
        yield from places(part, (*path, key))


def put(value, path, new):
    for key in path[:-1]:
        value = value[key]
    value[path[-1]] = new


def named(value, name):
    return next(each for each in value["items"] if each["name"] == name)


def test_a_character_arrives_whole_and_changes_no_built_in_spell():
    campaign = bring(ysolde())
    who, found = campaign.characters[0], status(campaign, campaign.characters[0])
    assert [(each.name, each.level, each.xp) for each in who.classes] == [("cleric", 4, 6400), ("mage", 3, 6100)]
    assert (who.player, who.race, who.alignment, who.hp, who.max_hp) == (True, "Half-elf", "Neutral good", 14, 19)
    assert (who.strength, who.exceptional_str, found["ac"], who.money) == (15, None, 4, {"gp": 83, "sp": 12})
    assert [(each.kind, each.place, each.quantity, each.charges) for each in who.items] == [
        ("weapon", "equipped", 1, None),
        ("worn", "equipped", 1, None),
        ("wand", "carried", 1, 17),
        ("potion", "carried", 2, None),
        ("goods", "stored", 1, None),
    ]
    assert (found["attacks"]["Mace, Footman +1"]["damage"], who.items[3].powers[0].name) == ("1d6+2", "Healing")
    assert (held(who.magic.ready), held(who.magic.spent)) == (["colorspray", "bless"], ["sleep"])
    assert [(each.name, each.description) for each in campaign.spells] == [("Reed Lantern", "It burns for 1d4 turns.")]
    assert library(campaign)["wizard:sleep"] == catalogue()["wizard:sleep"]
    assert (who.nonweapon_proficiencies, who.notes) == (("Swimming",), "Age: 41\n\nBiography\nOf the fens.")
    assert {what: became for what, (became, _) in remarks(ysolde()).items()} == {
        "Reed Lantern": "A new spell",
        **dict.fromkeys(("Wand of Sparks", "Punt"), "A plain item"),
        **dict.fromkeys(("Age", "Biography"), "A note"),
    }


def as_of_old(value):
    """`data` for `system`, text for numbers, and objects for lists."""
    if isinstance(value, dict):
        return {"data" if key == "system" else key: as_of_old(each) for key, each in value.items()}
    if isinstance(value, list):
        return {str(at): as_of_old(each) for at, each in enumerate(value)}
    return str(value) if type(value) is int else value


def test_an_older_version_gives_the_same_character():
    old = as_of_old(ysolde(currency={"gp": 83, "sp": 12, "pp": None}))
    old["items"] = [each for each in old["items"].values() if each["type"] != "currency"]
    assert one(old) == one(ysolde())


@pytest.mark.parametrize(
    ("classes", "becomes", "school", "casts"),
    [
        ([calling("Illusionist", 5)], [("mage", 5, False)], "Illusionist", True),
        ([calling("Mage (Invoker)", 2)], [("mage", 2, False)], "Invoker", True),
        (
            [calling("Thief", 2), calling("Fighter", 7, active=False)],
            [("fighter", 7, True), ("thief", 2, False)],
            None,
            False,
        ),
        ([calling("Magic-User", 3, active=False)], [("mage", 3, False)], None, True),
        ([calling("Assassin", 4), calling("Thief", 2)], [("thief", 4, False)], None, False),
        ([calling("Monk", 3)], [("cleric", 3, False)], None, False),
        ([calling("Specialty Priest of the Heron", 0)], [("cleric", 1, False)], None, True),
        (
            [calling("Mudcaller", 3, ranks=[{"arcane": {"1": 0}, "divine": {"1": 1}}])],
            [("cleric", 3, False)],
            None,
            True,
        ),
        ([calling("Psionicist", 3)], [("psionicist", 3, False)], None, False),
    ],
)
def test_classes_as_foundry_names_them(classes, becomes, school, casts):
    who = one(actor(*classes))
    assert ([(e.name, e.level, e.former) for e in who.classes], who.specialist, who.casts) == (becomes, school, casts)
    assert who.typed == ({"thac0": 18} if becomes[0][0] == "psionicist" else {})


def test_a_races_adjustments_are_in_its_effects():
    newest = {"system": {"changes": [{"key": "system.abilities.str.value", "type": "add", "value": 1}]}}
    off = effect("abilities.wis.value", "3", disabled=True)
    race = item("Elf, Grey", "race", effects=[effect("abilities.con.value", "-1"), newest, off])
    who = one(actor(calling("Fighter", 1), race, scores={"str": 17}))
    assert (who.race, who.strength, who.exceptional_str, who.constitution, who.wisdom) == ("Elf", 18, 30, 11, 14)
    assert "Race: Elf, Grey" in who.notes
    assert one(actor(item("Half-Orc", "race"))).race == "Half-Orc"


@pytest.mark.parametrize(
    ("worn", "ac", "save"),
    [
        ([armour("Chain Mail +2", "armor", 5, 2), armour("Shield, Small", "shield", 1)], 2, 17),
        ([armour("Chain Mail +2", "armor", 3), armour("Kite +1", "shield", 1, 1)], 1, 17),
        ([armour("Eelskin", "armor", 7), armour("Plate Mail", "armor", 3, place="carried")], 7, 17),
        ([armour("Ring of Protection +2", "ring", 0, 2), armour("Helm", "other", 0)], 8, 15),
        ([armour("Reed Band", "ring", 0, 1, effects=[effect("mods.saves.all", '{"formula": "3"}', 0)])], 9, 14),
        (
            [
                armour("Bracers AC 5", "warding", 5),
                item("Cap", place="equipped", effects=[effect("mods.ac.value", "1")]),
            ],
            4,
            17,
        ),
    ],
)
def test_what_is_worn_counts_once(worn, ac, save):
    campaign = bring(actor(calling("Fighter", 1), *worn, scores={"dex": 10}))
    assert [figure(campaign, campaign.characters[0], stat).value for stat in ("ac", "spell")] == [ac, save]


def test_spells_by_other_names_and_those_that_are_only_in_a_slot():
    mire = spell("Mire Blessing", 1, "Divine", learned=False, sphere="Druidic", components={"verbal": True})
    value = actor(
        calling("Cleric", 1),
        calling("Magic User", 3),
        spell("Floating Disk"),
        spell("Web", 2, learned=False),
        spell("Fireball", 3, attributes={"type": "Scroll"}),
        spell("Odd Rune", "quest"),
        arcane=slots(first=["Floating Disk", "Magic Missile*"]),
        divine=slots(first=["Cause Light Wounds", "Detect Pits and Snares", "Resist Cold", mire, "Heron's Eye"]),
    )
    campaign = bring(value)
    who = campaign.characters[0]
    assert held(who.magic.ready)[:3] == ["tensersfloatingdisc", "curelightwounds reversed", "detectsnaresandpits"]
    assert [(each.name, each.components) for each in campaign.spells] == [
        ("Resist Cold", ""),
        ("Mire Blessing", "V"),
        ("Heron's Eye", ""),
    ]
    assert {"wizard:magicmissile", "priest:mireblessing"} <= set(who.book) and "wizard:web" not in who.book
    assert {each.name: each.spells for each in who.items} == {
        "Scroll of Fireball": ("wizard:fireball",),
        "Spells not yet learned": ("wizard:web",),
    }
    assert "Spells: Odd Rune" in who.notes
    assert remarks(value)["Memorized, cleric 1st"][1] == "All 5 are kept, though there are 3 slots here."


def test_containers_secrets_and_things_that_are_used_up():
    inside = [{"id": "id Torch"}, {"id": "id Gold Coins"}, {"id": "long gone"}, {"id": "id Chest"}]
    ring = {"magic": True, "identified": False}
    who = one(
        actor(
            item("Chest", "container", "nocarried", itemList=inside),
            item("Torch", quantity=3),
            item("Gold Coins", "currency", quantity=500),
            item("Crowns", "currency", quantity=4, cost={"currency": "pp"}),
            item("Ring of Eels", alias="A wet ring", attributes=ring, dmonlytext="<p>It is cursed.</p>"),
            item("Map", description='<p>Torn.</p><section class="secret" id="s">Forged.</section>'),
            weapon("Arrow", "1d6", quantity=0),
            weapon("Dagger", "d4", quantity=0),
            weapon("Dagger", "1d4"),
            weapon("Brawl", "1d2", weight=0, attributes={"type": "No-Drop"}),
        )
    )
    assert [(each.name, each.quantity, each.place, each.notes) for each in who.items[1:]] == [
        ("Torch", 3, "stored", "In Chest."),
        ("Gold Coins", 500, "stored", "In Chest."),
        ("A wet ring", 1, "carried", ""),
        ("Map", 1, "carried", "Torn."),
        ("Dagger", 2, "equipped", ""),
    ]
    assert (who.money, who.items[3].true_name) == ({"pp": 4}, "Ring of Eels")
    assert who.secret_notes == "Ring of Eels\nIt is cursed.\n\nMap\nForged."
    assert {"None left: Arrow", "Unarmed attacks: Brawl"} <= set(who.notes.splitlines())


def test_proficiencies_skills_and_languages():
    def skill(name, **features):
        return item(name, "skill", features=features)

    who = one(
        actor(
            calling("Thief", 5, itemList=[{"name": "Backstab"}]),
            weapon("Eel Sticker", "1d6", 2, weaponstyle="sword, short"),
            item("Eel Sticker", "proficiency", appliedto=[{"id": "id Eel Sticker"}], proficiencies={"cost": 1}),
            item("Bow, Long (Specialization)", "proficiency", cost=3),
            item("Overbear (P)", "proficiency", cost=None),
            skill("Move Quietly", formula="1d100", target="40"),
            skill("Open Locks", formula="1d100", target="10", modifiers={"class": 25}),
            skill("Tracking: Rural", formula="1d100", target="90", cost=0),
            skill("Survival (fen)", formula="1d20"),
            skill("Eel Lore", ability="wis", cost=1, modifiers={"other": -1}),
            item("Language: Elvish", "ability"),
            item("Backstab", "ability", description="<p>A rule of the class.</p>"),
            item("Web-footed", "ability", description="<p>Never sinks.</p>"),
        )
    )
    assert (who.weapon_proficiencies, who.specialized) == (("Short sword", "Long bow"), "Long bow")
    assert who.skill_points == {"move_silently": 30, "open_locks": 25}
    assert (who.nonweapon_proficiencies, who.languages) == (("Survival (fen)", "Eel Lore (Wis −1)"), ("Elvish",))
    assert {"Skills: Tracking: Rural 90%", "Abilities: Backstab", "Never sinks."} <= set(who.notes.splitlines())


def test_an_npc_keeps_its_own_figures():
    who = one(ogre())
    assert (who.player, who.hit_dice, who.hp, who.size, who.xp_value) == (False, "4+1", 19, "L", 270)
    assert who.typed == {"ac": 5, "death": 11, "thac0": 15, "move": 9}
    assert ([(each.name, each.damage) for each in who.stated_attacks], who.special) == ([("Fist", "1d10")], "Hurls mud")
    assert "Diet: Eels" in who.notes
    shaman = ogre()
    shaman["system"]["spellInfo"]["memorization"]["divine"] = slots(second=["Hold Person"])
    assert ([(e.name, e.level) for e in one(shaman).classes], held(one(shaman).magic.ready)) == (
        [("monster", 4), ("cleric", 3)],
        ["holdperson"],
    )


@pytest.fixture
def played():
    game = Game(bring(ysolde())).add("Pell").do("damage", NAME, amount=5).do("cast", NAME, spell="Bless")
    return decode(encode(game.do("give_item", NAME, item="Punt", to="Pell").do("add_item", NAME, name="Rope").campaign))


def test_the_same_file_again_changes_nothing_whatever_was_played(played):
    assert bring(ysolde(), played) == bring(ysolde(), played, "theirs") == played
    renamed = Game(played).do("set", NAME, name="Yz").campaign
    assert bring(ysolde(), renamed) == renamed
    assert bring(ysolde() | {"_stats": None}, played) == played


def test_a_later_file_brings_its_changes_and_keeps_those_made_here(played):
    later = ysolde(item("Eel Trap"), spell("Light"))
    named(later, "Cleric")["system"]["xp"] = 7000
    named(later, "Wand of Sparks")["system"]["charges"]["value"] = 16
    later["items"].remove(named(later, "Potion of Healing"))
    after = bring(later, played)
    who = after.named(NAME)
    assert (who.hp, who.xp, held(who.magic.spent), "wizard:light" in who.book) == (9, 13100, ["sleep", "bless"], True)
    assert {each.name: each.charges for each in who.items[2:]} == {"Rope": None, "Wand of Sparks": 16, "Eel Trap": None}
    assert bring(later, after) == after == decode(encode(after))


def test_what_changed_in_both_is_asked_about_once(played):
    later = ysolde(item("Eel Trap"), hp=(19, 19))
    with pytest.raises(Refusal, match="here and in Foundry: Hit points"):
        bring(later, played)
    mine, theirs = (bring(later, played, keep) for keep in ("mine", "theirs"))
    assert [(each.named(NAME).hp, each.named(NAME).items[-1].name) for each in (mine, theirs)] == [
        (9, "Eel Trap"),
        (19, "Eel Trap"),
    ]
    assert bring(later, mine) == mine


def test_the_marks_stay_at_home_when_the_character_travels():
    dm = Laptop()
    dm.campaign = bring(ysolde(), dm.campaign)
    player = dm.hand_out(NAME).do("damage", NAME, amount=3)
    assert player[NAME].from_foundry == ""
    back = dm.take(player).campaign
    assert (back.named(NAME).hp, bring(ysolde(), back)) == (11, back)
    with pytest.raises(Refusal, match="here and in Foundry: Hit points"):
        bring(ysolde(), player.campaign)


def test_an_older_file_replaces_nothing_of_a_newer():
    old, new = ysolde(spell("Fen Fire")), ysolde(item("Eel Trap"), hp=(19, 19))
    old["_stats"]["modifiedTime"], new["items"][-1]["_stats"] = 1750000000000, {"modifiedTime": 1750000000001}
    campaign = bring(new)
    assert bring(old, campaign, "theirs") == campaign


def test_someone_else_of_that_name_is_left_alone():
    campaign = Game().add(NAME, player=True).campaign
    after = bring(ysolde(), campaign)
    assert (after.characters[0], after.characters[1].name) == (campaign.characters[0], f"{NAME} 2")
    assert bring(ysolde(), after) == after


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_however_the_file_was_saved(tmp_path, encoding):
    (path := tmp_path / "actor.txt").write_text(
        json.dumps([ysolde(name="Éowa")], ensure_ascii=False), encoding=encoding
    )
    assert one(actor_in(path).value).name == "Éowa"


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ({"type": "character", "system": {"abilities": {"str": 1}}, "_stats": {"systemId": "dnd5e"}}, "dnd5e system"),
        ({"type": "npc", "name": "Nobody"}, "has no sheet"),
        ([ogre(), ogre()], "holds 2 actors"),
        (actor(*[{}] * 2000), "limit of 1,999 items"),
    ],
    ids=["another game", "no sheet", "several", "too many items"],
)
def test_what_cannot_be_imported_is_refused_by_name(tmp_path, value, says):
    with pytest.raises(UnusableFile, match=says):
        actor_in(written(tmp_path / "actor.json", value))


def test_a_list_of_spells_is_no_actor(tmp_path):
    assert actor_in(written(tmp_path / "list.json", [spell("Sleep")])) is None


@pytest.mark.parametrize("make", [ysolde, ogre])
def test_with_any_values_anywhere_it_arrives_and_can_be_saved(make):
    random, before = Random(1), bring(make())
    for _ in range(40):
        value = make()
        for path in sorted(random.sample(list(places(value)), 25), key=len, reverse=True):
            put(value, path, random.choice([None, *ODD]))
        after = bring(value, before, "theirs")
        assert decode(encode(after)) == after == bring(value, after)


def test_damaged_bytes_give_a_character_or_a_reason(tmp_path):
    random, data, outcomes = Random(1), json.dumps(ysolde()).encode(), set()
    for _ in range(60):
        (path := tmp_path / "actor.json").write_bytes(mutate_bytes(random, data))
        try:
            outcomes.add(bool((found := actor_in(path)) and one(found.value)))
        except UnusableFile as error:
            outcomes.add(str(error).startswith("actor.json ") and "refused")
    assert {True, "refused"} <= outcomes


def test_a_range_of_damage_is_the_dice_that_a_book_means():
    written = {"2-7": "1d6+1", "2-12": "2d6", "4-10": "2d4+2", "5-20": "5d4", "0-3": "1d4-1", "7-2": ""}
    assert {each: damage_in(each) for each in written} == written


def test_what_is_in_an_unidentified_bag_does_not_name_it():
    secret = {"magic": True, "identified": False}
    bag = item("Bag of Devouring", "container", attributes=secret, itemList=[{"id": "id Rope"}])
    assert [each.notes for each in one(actor(calling("Fighter", 3), bag, item("Rope"))).items][1] == "In a container."


def test_every_secret_passage_becomes_a_secret_note():
    def hidden(words):
        return f'<p>Plain.</p><section class="secret">{words}</section>'

    things = item("Knack", "ability", description=hidden("one")), spell("Zed's Zap", description=hidden("two"))
    gone = item("Flask", quantity=0, dmonlytext="three")
    who = one(actor(calling("Mage", 3), *things, gone, dmonlytext=hidden("four"), description=hidden("five")))
    words = ("one", "two", "three", "four", "five")
    assert [who.secret_notes.split().count(each) for each in words] == [1] * 5
    assert not set(words) & set(who.notes.split())


def test_a_gem_that_is_kept_as_currency_is_no_coin():
    ruby = item("Ruby", "currency", quantity=2, cost={"value": 500, "currency": "gp"})
    coins = item("Platinum coins", "currency", quantity=3, cost={"value": 5, "currency": "gp"})
    who = one(actor(calling("Fighter", 3), ruby, coins))
    assert (who.money, [(each.name, each.quantity, each.value) for each in who.items]) == (
        {"pp": 3},
        [("Ruby", 2, 500)],
    )


@pytest.mark.parametrize("name", ["Platinum", "Platinum pieces"])
def test_coins_with_a_price_go_into_the_purse(name):
    coins = item(name, "currency", quantity=3, cost={"value": 5, "currency": "gp"})
    assert one(actor(calling("Fighter", 3), coins)).money == {"pp": 3}
