"""A prepared encounter, read back from its PDF."""

import pytest

from tests.games import Game
from tests.printing.test_printouts import pages, words_on
from tests.screens.printed_encounter import LAIR, prepared_lair
from tryllmagic.cli import main
from tryllmagic.printing.layout.page_flow import MARGIN
from tryllmagic.printing.layout.shapes import width_of
from tryllmagic.printing.pdf import lay_out
from tryllmagic.printing.print_options import PrintOptions
from tryllmagic.storage.format import encode

pytestmark = pytest.mark.usefixtures("qapp")
SECRETS = ("duke's brother", "derani", "protection +2", "The hooded one", "2,400 sp and 3 gems", "jade idol")


def printed(game, name=LAIR, **how):
    return " ".join(pages(game, "roster", encounter=name, **how))


def test_it_holds_all_that_is_needed_to_run_the_fight():
    text = printed(prepared_lair(), secrets=True)
    wanted = ["one runs for the bell", "Initiative, round by round", "Morale holds on 2d10", "Hrolf −2 14", *SECRETS]
    wanted += ["Guard ×8 Fighter 1", "Guard 8 5", "Acolyte ×3", "Cause Light Wounds 1st 1d8", "Claw 2 1 13 1d4+4"]
    wanted += ["Fireball 3 manna 10d6 fire, save for half 120 yd", "Wand of Fear 12", "Draining takes the round"]
    wanted += ["3 hp a round, from 3 rounds", "drains 2 levels", "45 pp; 394 gp", "13,905, or 3,476 each for 4"]
    assert [each for each in wanted if each not in text] == []
    assert text.count("Spear, thrown") == 1


def test_secrets_print_only_when_asked_for():
    text = printed(prepared_lair())
    assert [each for each in SECRETS if each in text] == []
    assert "one runs for the bell" not in text


def test_one_who_differs_gets_a_block_of_their_own():
    text = printed(prepared_lair().do("add_gear", "Guard 3", text="medium shield"))
    assert ("Guard ×7 Fighter 1" in text, "Guard 3 Fighter 1" in text) == (True, True)


def test_an_empty_one_and_a_host_of_every_sort_stay_within_the_margins():
    game = Game().do("prepare_encounter", name="Nothing")
    assert "No foes yet" in printed(game, "nothing")
    game.do("add_monster", monster="Orc", count=60).add("W" * 120, max_hp=900, notes="word " * 3000)
    for at, (name, magic) in enumerate([("cleric", "greater"), ("mage", "xarraj"), ("paladin", "lesser")]):
        game.do("generate", level=14, magic=magic, seed=at, **{"class": name})
        game.do("duplicate", game.campaign.characters[-1].name)
    game.do("prepare_encounter", [who.id for who in game.campaign.characters], name="Nothing")
    for page in lay_out(game.campaign, PrintOptions("roster", paper="letter", secrets=True, encounter="Nothing")):
        for x, y, words in words_on(page):
            assert x + width_of(words.text, words.style) <= 612 - MARGIN + 1, words.text
            assert y <= 792 - MARGIN, words.text


def test_the_command_line_prints_one_or_says_which_there_are(tmp_path, capsys):
    (file := tmp_path / "game.tryll").write_bytes(encode(prepared_lair().campaign))
    order = ["print", str(file), "-o", str(tmp_path / "lair.pdf"), "--encounter"]
    assert [main([*order, "crypt"]), main([*order, LAIR, "--layout", "cards"])] == [1, 2]
    assert f"There is: {LAIR}." in capsys.readouterr().err
    assert main([*order, LAIR.upper(), "--layout", "roster"]) == 0
    assert (tmp_path / "lair.pdf").read_bytes().startswith(b"%PDF")


def test_the_dialog_offers_it_as_a_roster_and_its_secrets_go_no_further(start):
    table = start(prepared_lair().campaign)
    table.say(f"{LAIR}")
    table.key("Ctrl+P")
    table.settle()
    dialog = table.front
    assert (dialog.options().encounter, dialog.options().secrets, len(dialog.pages)) == (LAIR, True, 3)
    table.choose("What", "Sheets")
    assert (dialog.options().encounter, dialog.options().secrets) == (None, False)
    table.choose("What", "Roster")
    table.choose("Who", LAIR)
    assert dialog.options().encounter == LAIR


def test_the_dms_copy_says_whom_a_derani_commands():
    game = Game().add("Vashk", "greater", derani=True).add("Thrall")
    game.campaign = game.campaign.replacing(game["Thrall"].but(state="zombie", master=game["Vashk"].id))
    game.do("prepare_encounter", ["Vashk"], name=LAIR)
    assert ("commands Thrall" in printed(game, secrets=True), "Thrall" in printed(game)) == (True, False)
