"""Both copies change, and nothing is lost."""

import json

import pytest

from tests.games import Game
from tests.party import party
from tests.rules.exchange.laptops import Laptop
from tryllmagic.rules.effects.lasting import explained
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.exchange import copies, ledger, parts
from tryllmagic.rules.exchange.words import part_in_words, title_of
from tryllmagic.rules.model.lineage import SITTINGS_KEPT
from tryllmagic.storage.format import decode, encode


def table(magic="lesser", **fields):
    dm = Laptop().add("Ann", magic, player=True, spells=["Sleep", "Web"], money={"gp": 100}, xp=20_000, **fields)
    dm.add("Guard").do("add_item", "Ann", name="Wand of fire", charges=20)
    return dm, dm.hand_out("Ann")


def hurt(game, amount):
    return game.do("damage", "Ann", amount=amount)


def gains(game, name):
    return game.do("add_item", "Ann", name=name)


def test_changes_to_different_things_all_arrive_in_both_directions():
    dm, player = table()
    hurt(dm, 5).do("scribe", "Ann", spell="Light").do("memorize", "Ann", spell="Sleep").do("set", "Ann", str=15)
    dm.do("edit_item", "Ann", item="Wand of fire", charges=19).do("earn", "Ann", money={"sp": 3})
    gains(player, "Ring").do("scribe", "Ann", spell="Blink").do("memorize", "Ann", spell="Web").do("set", "Ann", dex=7)
    player.do("edit_item", "Ann", item="Wand of fire", equipped=True).do("pay", "Ann", money={"gp": 1})
    crossing = dm.export("Ann")
    for each in (dm.take(player), player.take(crossing)):
        assert each.figures("Ann", "hp", "str", "dex", "money") == (15, 15, 7, {"gp": 99, "sp": 3})
        assert each.figures("Ann", "book", "memorized") == (["Blink", "Light", "Sleep", "Web"], ["Sleep", "Web"])
        assert [(it.name, it.charges, it.equipped) for it in each["Ann"].items] == [
            ("Wand of fire", 19, True),
            ("Ring", None, False),
        ]
    assert dm.standing(player) == "same"


@pytest.mark.parametrize(
    ("do", "ours", "others", "title", "options"),
    [
        ("damage", {"amount": 5}, {"amount": 3}, "Hit points", ["15 of 20", "17 of 20", "12 of 20"]),
        ("damage", {"amount": 15}, {"amount": 9}, "Hit points", ["5 of 20", "11 of 20", "0 of 20, dead"]),
        ("damage", {"amount": 25}, {"amount": 9}, "Hit points", ["0 of 20, dead", "11 of 20", "0 of 20, dead"]),
        ("award_xp", {"amount": 100}, {"amount": 20}, "Experience", ["20,100", "20,020", "20,120"]),
        ("pay", {"money": {"gp": 10}}, {"money": {"sp": 5}}, "Money", ["90 gp", "99 gp, 5 sp", "89 gp, 5 sp"]),
        ("edit_item", {"charges": 18}, {"charges": 17}, "Wand of fire: charges", ["18", "17", "15"]),
        ("set", {"notes": "A"}, {"notes": "B"}, "Notes", ["A", "B", "A\n\nB"]),
        ("set", {"str": 3}, {"str": 4}, "Strength", ["3", "4"]),
    ],
)
@pytest.mark.parametrize("keep", ["theirs", "both"])
def test_what_both_changed_is_asked_about_alone(do, ours, others, title, options, keep):
    dm, player = table()
    item = {"item": "Wand of fire"} if do == "edit_item" else {}
    dm.do(do, "Ann", **ours, **item).do("set", "Ann", deity="Sun")
    gains(player.do(do, "Ann", **others, **item), "Ring")
    assert dm.asked(player) == {title: dict(zip(("mine", "theirs", "both"), options, strict=False))}
    with pytest.raises(Refusal, match=f"Both copies of Ann.*{title}"):
        dm.take(player)
    keep = keep if options[2:] else "mine"
    plan = dm.plan(player)
    key = plan.questions(plan.people)[0].id.partition("/")[2]
    for each in (dm.take(player, keep=keep), player.take(dm.export("Ann"))):
        shown = part_in_words(each.campaign, key, parts.sheet_parts(each["Ann"], True))
        assert shown == options[("mine", "theirs", "both").index(keep)]
        assert (each["Ann"].deity, "Ring" in each.has("Ann")) == ("Sun", True)


@pytest.mark.parametrize(("keep", "hp"), [(None, 15), ("theirs", 15), ("both", 10)])
def test_the_same_wound_in_both_counts_once_unless_told(keep, hp):
    dm, player = table()
    assert hurt(dm, 5).asked(hurt(player, 5)) == {"Hit points": {"mine": "15 of 20", "both": "10 of 20"}}
    assert dm.take(player, keep=keep)["Ann"].hp == hp


def test_both_changes_add_up_over_trips_that_cross():
    dm, player = table()
    for ours, others, hp in ((5, 3, 12), (1, 1, 10), (2, 1, 7)):
        sent = hurt(dm, ours).export("Ann"), hurt(player, others).file()
        assert [player.take(sent[0], keep="both")["Ann"].hp, dm.take(sent[1], keep="both")["Ann"].hp] == [hp, hp]


def test_a_wound_that_both_wrote_down_is_not_counted_again_later():
    dm, player = table()
    sent = hurt(dm, 5).export("Ann"), hurt(player, 5).file()
    hurt(player.take(sent[0]), 2)
    assert hurt(dm.take(sent[1]), 1).asked(player)["Hit points"]["both"] == "12 of 20"


def test_an_answer_is_not_asked_for_again_by_a_player_who_only_sends():
    dm, player = table()
    hurt(dm, 5).take(hurt(player, 3), keep="theirs")
    assert dm.take(hurt(player, 1))["Ann"].hp == 16


def test_answers_that_cross_and_differ_are_asked_again():
    dm, player = table()
    sent = hurt(dm, 5).export("Ann"), hurt(player, 3).file()
    player.take(sent[0], keep="theirs")
    assert list(dm.take(sent[1], keep="theirs").asked(player)) == ["Hit points"]


@pytest.mark.parametrize("send", [Laptop.file, lambda player: player.export("Ann")], ids=["own file", "export"])
@pytest.mark.parametrize("late", [False, True])
def test_what_a_player_undoes_after_sending_is_undone_here(send, late):
    dm, player = table()
    first = send(gains(hurt(player, 5), "Ring"))
    second = send(gains(player.undo(2), "Rope"))
    for file in (second, first) if late else (first, second, first):
        dm.take(file)
    assert (dm["Ann"].hp, list(dm.has("Ann"))) == (20, ["Wand of fire", "Rope"])


def test_an_old_export_never_replaces_a_new_one():
    dm, player = table()
    wounded = hurt(dm, 5).export("Ann")
    rested = dm.do("heal", "Ann", amount=5).export("Ann")
    for each in (player.take(rested), Laptop(rested), Laptop().take(rested), dm):
        assert (each.standing(wounded), each.take(wounded)["Ann"].hp) == ("older", 20)


def test_an_import_that_is_undone_can_be_made_again_and_takes_nothing_from_the_player():
    dm, player = table()
    dm.take(gains(player, "Ring")).undo()
    assert "Ring" in player.take(hurt(dm, 1).export("Ann")).has("Ann")
    assert "Ring" in dm.take(player).has("Ann")


def test_what_the_dm_undoes_after_an_export_stays_undone():
    dm, _ = table()
    player = hurt(dm, 5).hand_out("Ann")
    assert (dm.undo().take(gains(player, "Ring"))["Ann"].hp, player.take(dm.export("Ann"))["Ann"].hp) == (20, 20)


@pytest.mark.parametrize("go_back", [Laptop.restore, Laptop.open])
def test_a_restored_copy_brings_what_is_new_in_it_and_takes_nothing_back(go_back):
    dm, player = table()
    backup = hurt(player, 1).file()
    dm.take(gains(player, "Ring"))
    dm.take(gains(go_back(player, backup), "Rope"))
    for each in (dm, player.take(dm.export("Ann"))):
        assert (each["Ann"].hp, sorted(each.has("Ann"))) == (19, ["Ring", "Rope", "Wand of fire"])


def test_a_dm_who_had_to_go_back_to_a_backup_gets_the_lost_play_from_the_player():
    dm, _ = table()
    backup = dm.file()
    player = gains(hurt(dm, 5), "Ring").hand_out("Ann")
    dm.open(backup).take(player)
    assert (dm["Ann"].hp, "Ring" in dm.has("Ann")) == (15, True)
    assert dm.take(hurt(player, 1))["Ann"].hp == 14


def test_one_export_played_on_two_laptops_and_passed_between_them():
    dm, _ = table()
    one, other = Laptop(file := dm.export("Ann")), Laptop(file)
    early = hurt(one, 2).file()
    gains(other, "Ring").take(hurt(one, 2))
    assert (dm.take(other).take(early)["Ann"].hp, "Ring" in dm.has("Ann")) == (16, True)


def test_an_edit_by_hand_is_a_change():
    dm, player = table()
    edited = json.loads(encode(player.campaign))
    edited["characters"][0]["wisdom"] = 3
    assert hurt(dm, 1).take(decode(json.dumps(edited).encode())).figures("Ann", "wis", "hp") == (3, 19)


@pytest.mark.parametrize("text", ["", "{", "é", "eJwDAAAAAAE=", ledger.Ledger(of="someone else").text])
def test_without_a_ledger_every_difference_is_asked_about(text):
    dm, player = table()
    player.campaign = player.campaign.replacing(player["Ann"].but(ledger=text))
    assert list(hurt(dm, 1).asked(gains(player, "Ring"))) == ["Hit points", "Ring"]


def test_a_change_of_class_and_the_others_experience_are_one_question():
    dm, player = table()
    player.do("set", "Ann", **{"class": "fighter", "magic": "none"})
    dm.do("award_xp", "Ann", amount=5).do("memorize", "Ann", spell="Web")
    plan = dm.plan(player)
    questions = {each.title: each.id for each in plan.questions(plan.people)}
    assert set(questions) == {"Class", "Magic"}
    dm.take(player, answers={questions["Class"]: "theirs", questions["Magic"]: "mine"})
    assert dm.figures("Ann", "class", "magic") == ("fighter", "none")


def test_time_that_passes_on_both_clocks_is_no_question():
    dm, _ = table("xarraj")
    player = (
        dm.do("receive", "Ann", spell="Armor", level=1).do("receive", "Ann", spell="Bless", level=1).hand_out("Ann")
    )
    dm.wait(3).take(player.wait(4000, "sleep"))
    assert list(dm.figures("Ann", "effects")) == ["Armor"]


def test_secrets_stay_whatever_comes_back():
    dm = Laptop().add("Spy", "greater", derani=True, evil=5, secret_notes="Works for the duke.", alias="A monk")
    player = dm.hand_out("Spy")
    dm.take(player.do("set", "Spy", secret_notes="My own.", player=True, evil=1), keep="theirs")
    dm.take(player.do("set", "Spy", secret_notes="").export("Spy", secrets=True), keep="theirs")
    spy = dm["Spy"]
    assert (spy.derani, spy.evil, spy.alias, spy.player) == (True, 5, "A monk", False)
    assert spy.secret_notes == "Works for the duke.\n\nMy own."


def test_another_dm_who_was_given_the_secrets_can_change_them():
    dm = Laptop().add("Spy", secret_notes="Old.", alias="A monk")
    other = dm.do("add_item", "Spy", name="Wand of fire", charges=9, identified=False).hand_out("Spy", secrets=True)
    early = other.file()
    other.do("set", "Spy", secret_notes="New.").do("edit_item", "Spy", item="Wand", charges=8)
    spy = dm.do("set", "Spy", alias="A nun").take(other).take(early).take(other.export("Spy"))["Spy"]
    assert (spy.secret_notes, spy.alias, spy.items[0].charges) == ("New.", "A nun", 8)


def test_an_export_is_the_same_whatever_the_secrets_are():
    def exported(notes, evil, plus):
        game = Game().add("Spy", "greater", evil=evil, secret_notes=notes, alias=notes, derani=evil > 1)
        game.do("add_item", "Spy", name="Ring", plus=plus, charges=plus, identified=False)
        return encode(copies.export(game.campaign, game["Spy"], "export"))

    assert exported("The heir", 1, 1) == exported("The killer", 7, 5)


def test_what_has_become_a_secret_leaves_no_trace_and_no_mark_can_be_tried():
    dm, player = table(evil=7)
    dm.take(hurt(player, 1)).do("edit_item", "Ann", item="Wand of fire", identified=False).do(
        "set", "Ann", player=False
    )
    sent = dm.export("Ann")
    books = repr(ledger.read_ledger(sent.characters[0].ledger, dm["Ann"].id).others)
    assert not any(word in books for word in ("charges", "powers", "evil"))
    assert dm.campaign.id not in encode(sent).decode() + books
    marks = [copies.records_of(dm.campaign.but(id=each), dm["Guard"])[0].marks["hp"] for each in ("one", "other")]
    assert marks[0] != marks[1]


def test_a_field_that_a_later_version_adds_changes_nothing():
    _, player = table()
    later = player.campaign.replacing(player["Ann"].model_copy(update={"luck": 0}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(parts.defaults(type(player["Ann"])), "luck", 0)
        assert copies.records_of(later, later.characters[0])[0].marks == {}


def test_every_part_of_a_whole_character_has_words_and_goes_back_together():
    campaign = party("Aldous", "Aelith").campaign
    for who in campaign.characters:
        own = parts.sheet_parts(who, True)
        assert parts.sheet_parts(parts.with_parts(who, who, own, own), True) == own
        for key in (key for key in own if not parts.is_thing(key) and not parts.leader_of(key)):
            assert not {"_", "%", "{"} & set(title_of(campaign, key, own) + part_in_words(campaign, key, own))


def test_the_books_stay_small_and_an_ancient_file_is_still_old(monkeypatch):
    monkeypatch.setattr(ledger, "RECORDS_KEPT", 2)
    monkeypatch.setattr(ledger, "NAMES_KEPT", 6)
    monkeypatch.setattr(ledger, "REMOVALS_KEPT", 2)
    (dm, _), sizes, files = table(), [], []
    for week in range(14):
        files.append(dm.hand_out("Ann").do("set", "Ann", deity=f"God {week:02}").file())
        gains(dm, "Torch").take(files[-1]).do("remove_item", "Ann", item="Torch")
        sizes.append(len(dm["Ann"].ledger))
    assert (sizes[-1] - sizes[-4] < 30, dm.take(files[-5])["Ann"].deity) == (True, "God 13")


def test_a_lineage_stays_short_and_still_orders_files():
    dm, player = table()
    early = hurt(player, 1).file()
    for _ in range(SITTINGS_KEPT + 9):
        player.open(player.do("award_xp", "Ann", amount=1).dated)
    assert len(player.campaign.lineage.sittings) == SITTINGS_KEPT + 3
    assert dm.take(hurt(player, 1)).take(early)["Ann"].hp == 18


def bewitched(level):
    dm, _ = table()
    dm.add("Witch", "greater", level, spells=["Hold Person"]).add("Bo", "greater", player=True, spells=["Haste"])
    dm.do("cast", "Witch", spell="Hold Person", targets=["Ann"], saves={"Ann": 1})
    return dm.do("cast", "Bo", spell="Haste", targets=["Ann"])


def test_an_export_tells_neither_the_level_nor_the_end_of_an_npcs_spell():
    dm = bewitched(15)
    for player in (dm.hand_out("Ann"), dm.hand_out("Ann").hand_out("Ann")):
        assert [(e.name, e.level, e.ends) for e in player["Ann"].effects] == [
            ("Hold Person", 0, None),
            ("Haste", 5, 488),
        ]
    assert dm.hand_out("Ann", secrets=True)["Ann"].effects[0] == dm["Ann"].effects[0]


def test_an_npcs_spell_comes_home_whole_and_ends_by_either_hand():
    dm = bewitched(15)
    player, before = dm.hand_out("Ann"), dm["Ann"].effects
    assert dm.standing(player) == "same"
    assert dm.wait(2).take(hurt(player, 3).wait(1))["Ann"].effects == before
    assert player.take(dm.export("Ann"))["Ann"].conditions == ["hasted", "held"]
    freed = Laptop(player.file()).do("end_effect", "Ann", name="held")
    assert Laptop(dm.file()).take(freed)["Ann"].conditions == ["hasted"]
    assert player.take(dm.wait(30).export("Ann"))["Ann"].effects == ()


def test_a_players_copy_leaves_dispelling_an_npcs_spell_to_the_dm():
    player = bewitched(15).hand_out("Ann").add("Cy", "greater", player=True, spells=["Dispel Magic"])
    player.do("cast", "Cy", spell="Dispel Magic", targets=["Ann"])
    assert "held" in player["Ann"].conditions
    assert "The DM knows whether Hold Person on Ann holds" in player.journal


def test_a_players_copy_does_not_show_what_an_npcs_armor_bears():
    dm, _ = table()
    dm.add("Witch", "greater", 15, spells=["Armor"]).do("cast", "Witch", spell="Armor", targets=["Ann"])
    told = [explained(each.campaign, each["Ann"].effects[0]) for each in (dm, dm.hand_out("Ann"))]
    assert ["23" in each for each in told] == [True, False]


def test_an_imports_preview_says_that_the_dm_knows_when_an_npcs_spell_ends():
    dm, player = table()
    dm.add("Witch", "greater", 15, spells=["Armor"]).do("cast", "Witch", spell="Armor", targets=["Ann"])
    ann = player["Ann"].id
    (change,) = player.plan(dm.export("Ann")).changes(ann, [ann], {})
    assert change.after == "until the DM says, AC 6"
