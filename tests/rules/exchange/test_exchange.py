import pytest

from tests.games import Game, sample
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.exchange import copies
from tryllmagic.rules.exchange.differences import differences, rule_differences
from tryllmagic.rules.exchange.importing import ImportCharacters
from tryllmagic.storage.format import decode, encode


def leave(game, name, secrets=False):
    return Game(
        decode(encode(copies.export(game.campaign, game[name], f"file {game.random.random()}", secrets))), seed=9
    )


def standing(home, away):
    return copies.arrivals(home.campaign, away.campaign)[0].standing


def bring(home, away, **how):
    return home.play(ImportCharacters(source=away.campaign, **how))


def test_an_export_holds_no_secret_and_nobody_else():
    home = (
        sample()
        .do("give_gem", "Vashk", gem="Onyx", to="Ilya")
        .do("note", "Vashk", text="Follows Bronwyn")
        .do("set", "Vashk", evil=9)
    )
    text = encode(leave(home, "Vashk").campaign).decode()
    for other in home.campaign.characters[1:]:
        assert other.name not in text
        assert other.id not in text
    for secret in ("travelling scribe", "drains", "toward evil", '"derani": true'):
        assert secret not in text
    assert (leave(home, "Vashk")["Vashk"].evil, leave(home, "Vashk")["Vashk"].magic.last_drain) == (0, None)
    assert "Vashk" not in encode(leave(home, "Aldric", secrets=True).campaign).decode()
    assert leave(home, "Vashk", secrets=True)["Vashk"].derani


def test_a_zombie_leaves_without_its_master_and_comes_back_to_him():
    home = sample().do("drain", "Vashk", target="Gate guard", rolls=[1, 20, 1]).wait(10)
    away = leave(home, "Gate guard", secrets=True)
    assert away["Gate guard"].master is None
    assert bring(home, away.do("damage", "Gate guard", amount=5)).figures("Gate guard", "master", "hp") == ("Vashk", 20)


def test_an_export_carries_rules_time_and_only_the_spells_that_it_needs():
    home = sample().do("set_rule", setting="book_limit", value=True)
    for name in ("Mine", "Other"):
        home.do("put_spell", spell={"name": name, "caster": "wizard", "level": 1})
    away = leave(home.do("scribe", "Ilya", spell="Mine"), "Ilya").do("cast", "Ilya", spell="Mine").campaign
    assert ([spell.name for spell in away.spells], away.rules, away.minute) == (
        ["Mine"],
        home.campaign.rules,
        home.campaign.minute,
    )


def test_a_renamed_character_returns_once_and_the_dms_secrets_stay():
    home = sample()
    away = leave(home, "Vashk").do("set", "Vashk", name="The Scribe").do("drained", "The Scribe", amount=8, rolls=[100])
    assert standing(home, away) == "newer"
    once = bring(home, away).campaign
    assert bring(home, away).campaign is once
    assert (len(once.characters), home.figures("The Scribe", "hp_lost", "derani", "evil")) == (8, (4, True, 8))
    assert "travelling scribe" in home["The Scribe"].secret_notes
    assert home.journal.count("is drained of 8") == 1


def test_the_same_file_can_go_on_returning():
    home = sample()
    away = leave(home, "Pell").do("damage", "Pell", amount=1)
    first = Game(away.campaign)
    bring(home, away)
    assert bring(home, away.do("damage", "Pell", amount=2)).figures("Pell", "hp") == 11
    assert bring(home, first).figures("Pell", "hp") == 11
    assert bring(home, away.do("heal", "Pell", amount=9)).figures("Pell", "hp") == 14
    assert home.journal.count("takes 1 damage") == 1


def test_an_untouched_export_does_not_undo_later_play():
    home = sample()
    away = leave(home, "Pell")
    assert standing(home.do("damage", "Pell", amount=3), away) == "older"
    assert bring(home, away).figures("Pell", "hp") == 11


def test_the_player_takes_a_later_export_and_may_send_an_export_back():
    home = sample()
    player = leave(home, "Pell")
    assert bring(player, leave(home.do("damage", "Pell", amount=3), "Pell")).figures("Pell", "hp") == 11
    assert bring(home, leave(player.do("damage", "Pell", amount=1), "Pell")).figures("Pell", "hp") == 10


def test_where_both_changed_nothing_is_overwritten_until_the_user_chooses():
    home = sample()
    away = leave(home, "Ilya").do("damage", "Ilya", amount=5)
    home.do("give_gem", "Ilya", gem="Black pearl", to="Pell")
    with pytest.raises(Refusal, match="Both copies of Ilya"):
        bring(home, away)
    arrival = copies.arrivals(home.campaign, away.campaign)[0]
    assert differences(home.campaign, away.campaign, arrival) == [
        ("hit points", "18", "13"),
        ("gems", "–", "Black pearl (3/8)"),
    ]
    assert bring(home, away, choices={home["Ilya"].id: "mine"}).figures("Ilya", "hp") == 18
    bring(home, away, choices={home["Ilya"].id: "theirs"})
    assert (home.figures("Ilya", "hp"), len(home["Ilya"].gems), home["Pell"].gems) == (13, 1, ())


def test_house_rules_that_differ_wait_for_a_choice():
    home = sample()
    away = leave(home, "Pell").do("set_rule", setting="book_limit", value=True)
    with pytest.raises(Refusal, match="house rules differ"):
        bring(home, away)
    assert not bring(home, away, rules="mine").campaign.rules.settings.book_limit
    assert bring(home, away, rules="theirs").campaign.rules.settings.book_limit


def test_timers_and_locks_survive_the_clocks_differing():
    home = sample()
    away = leave(home, "Zorrander").wait(5000).do("cast", "Zorrander", spell="Sleep").wait(1)
    bring(home.wait(60), away).wait(1).refused("feedback", "cast", "Zorrander", spell="Sleep")
    assert home["Zorrander"].timers[0].ends - home.campaign.minute == 3
    assert "Zorrander casts" in home.wait(1).do("cast", "Zorrander", spell="Sleep").campaign.journal[-1]["text"]


def test_a_stranger_with_a_taken_name_joins_beside_the_first():
    away = (
        Game(seed=5)
        .do("put_spell", spell={"name": "Own", "caster": "wizard", "level": 1})
        .add("pell", "greater", spells=["Own"])
    )
    home = bring(sample(), away)
    assert (home.figures("Pell", "magic"), home.figures("Pell 2", "book")) == ("lesser", ["Own"])
    assert decode(encode(home.campaign)) == home.campaign


def test_notes_come_back_even_if_the_figures_are_the_same():
    home = sample()
    away = leave(home, "Pell").do("note", "Pell", text="Found the key.")
    assert bring(bring(home, away), away).journal.count("Found the key.") == 1


def test_someone_from_another_days_clock_can_sleep_tonight():
    away = Game(seed=5).add("Ann", "greater").do("set", "Ann", points=0)
    assert bring(sample(), away).do("rest").figures("Ann", "points") == 11


def test_a_name_that_had_to_change_on_arrival_is_no_conflict():
    home = sample()
    away = leave(home, "Pell").do("set", "Pell", name="Ilya")
    assert bring(bring(home, away), away.do("damage", "Ilya", amount=1)).figures("Ilya 2", "hp") == 13


def test_a_changed_spell_is_a_ruling_to_choose():
    home = sample()
    player = leave(home, "Ilya")
    later = leave(home.do("put_spell", id="wizard:web", spell={"name": "Web", "caster": "wizard", "level": 4}), "Ilya")
    assert ("Web, level", "2", "4") in rule_differences(player.campaign, later.campaign)
    assert bring(player, later, rules="theirs").do("cast", "Ilya", spell="Web").figures("Ilya", "points") == 13


def test_a_note_that_names_a_shorter_name_stays_behind():
    home = Game().add("Ann").add("Ann Lee").do("note", "Ann Lee", text="Ann owes me")
    assert leave(home, "Ann Lee").journal == "Ann Lee joins: Fighter 5, 20 hp."


def test_secret_notes_too_long_to_join_are_refused():
    home = Game().add("Ann", secret_notes="a" * 60_000)
    with pytest.raises(Refusal, match="too long"):
        bring(home, leave(home, "Ann").do("set", "Ann", secret_notes="b" * 60_000))
