import json
import os
import shutil
import subprocess
import sys
from random import Random

import pytest

from tests.games import sample
from tests.mutations import mutate_value
from tests.random_play import random_action
from tryllmagic.cli.apply import Game
from tryllmagic.storage.format import decode, encode
from tryllmagic.storage.game_file import GameFile


@pytest.fixture
def call(tmp_path):
    (tmp_path / "game.tryll").write_bytes(encode(sample().campaign))
    bare = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }

    def run(*arguments, lines=()):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
        done = subprocess.run(
            [sys.executable, "-m", "tryllmagic", *arguments],
            input=text,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=bare,
        )
        assert "Traceback" not in done.stderr
        return done

    return run


def test_apply_answers_each_line_and_show_finds_the_result(call):
    add = {"do": "add", "name": "Þórunn", "class": "Mage", "level": 5, "max_hp": 9, "magic": "greater"}
    done = call(
        "apply",
        "new.tryll",
        lines=[add, "not json", {"do": "damage", "who": "þórunn", "amount": 2}, {"do": "undo"}, {"do": "redo"}],
    )
    assert ([json.loads(line)["ok"] for line in done.stdout.splitlines()], done.returncode) == (
        [True, False, True, True, True],
        1,
    )
    assert json.loads(call("show", "new.tryll", "--json").stdout)["characters"]["Þórunn"]["hp"] == 7
    assert "Þórunn  Greater mage 5  7/9" in call("show", "new.tryll").stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"do": "damage", "who": "Pell", "ammount": 2}, "“ammount” is not a known field"),
        ({"do": "damage", "who": "Pell", "amount": True}, "whole number"),
        ({"do": "damage", "who": "Pell", "amount": -1}, "at least 0"),
        ({"do": "pass_time", "minutes": 10**12}, "at most"),
        ({"do": "set", "who": "Pell", "level": 101}, "at most 100"),
        ({"do": "set", "who": "Pell", "int": 26}, "“int” must be at most 25"),
        ({"do": "undo", "steps": 2}, "not a known field"),
        ({"do": "dance"}, "must be one of"),
        ([1], "one JSON object"),
    ],
)
def test_a_malformed_action_is_refused_in_words(line, words):
    assert words in Game(sample().campaign).answer(json.dumps(line).encode())["reason"]


def test_a_mutated_action_is_answered_and_the_game_still_reopens():
    random, start, answers = Random(1), sample().campaign, set()
    for _ in range(30):
        game = Game(start)
        for _ in range(80):
            action = random_action(random, game.campaign) | {"preview": random.random() < 0.1, "rolls": [3]}
            answers.add(json.loads(json.dumps(game.answer(json.dumps(mutate_value(random, action)).encode())))["ok"])
        assert decode(encode(game.campaign)) == game.campaign
    assert answers == {True, False}


@pytest.mark.parametrize(
    "command", [["apply"], ["show"], ["print", "-o", "out.pdf"], ["import", "game.tryll"]], ids=str
)
def test_an_unusable_file_gets_one_message_and_is_untouched(call, tmp_path, command):
    (tmp_path / "bad.tryll").write_text('{"format": "tryllmagic", "version": 99}')
    done = call(command[0], "bad.tryll", *command[1:], lines=[{"do": "next_round"}])
    assert (done.returncode, done.stderr.count("\n"), "newer" in done.stderr) == (2, 1, True)
    assert (tmp_path / "bad.tryll").read_text().endswith("99}")


def test_a_script_cannot_write_a_file_that_a_window_holds(call, tmp_path):
    file = GameFile(tmp_path / "game.tryll")
    assert (call("apply", "game.tryll").returncode, call("show", "game.tryll").returncode) == (2, 0)
    file.release()


@pytest.mark.parametrize("command", [["print"], ["export", "--who", "Pell"]], ids=str)
def test_output_never_replaces_a_saved_game(call, tmp_path, command):
    (tmp_path / "renamed.pdf").write_bytes(saved := (tmp_path / "game.tryll").read_bytes())
    for target in ("game.tryll", "renamed.pdf"):
        assert call(command[0], "game.tryll", "-o", target, *command[1:]).returncode == 1
        assert (tmp_path / target).read_bytes() == saved


def test_print_needs_no_display(call, tmp_path):
    assert call("print", "game.tryll", "-o", "out.pdf", "--who", "pell", "--paper", "letter").returncode == 0
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


def test_a_character_travels_by_export_and_import(call):
    call("export", "game.tryll", "--who", "Pell", "-o", "pell.tryll")
    for file in ("game.tryll", "pell.tryll"):
        call("apply", file, lines=[{"do": "damage", "who": "Pell", "amount": len(file) if file[0] == "p" else 1}])
    torn = call("import", "game.tryll", "pell.tryll")
    assert torn.returncode == 1
    assert "Hit points: 13 of 14 here; 4 of 14 in the file; 3 of 14 with both changes" in torn.stdout
    assert call("import", "game.tryll", "pell.tryll", "--keep", "theirs").returncode == 0
    assert json.loads(call("show", "game.tryll", "--json").stdout)["characters"]["Pell"]["hp"] == 4


def test_files_are_ordered_across_runs_and_a_few_can_be_chosen(call, tmp_path):
    for name, line in (("wounded", {"do": "damage", "amount": 5}), ("rested", {"do": "heal", "amount": 5})):
        call("apply", "game.tryll", lines=[line | {"who": "Pell"}])
        shutil.copy(tmp_path / "game.tryll", tmp_path / f"{name}.tryll")
    assert call("import", "new.tryll", "rested.tryll", "--who", "pell").returncode == 0
    assert call("import", "new.tryll", "wounded.tryll", "--who", "pell").stdout == "Pell is newer here, and stays.\n"
    assert [(who.name, who.hp) for who in decode((tmp_path / "new.tryll").read_bytes()).characters] == [("Pell", 14)]


def test_a_spell_list_comes_in_and_goes_out(call, tmp_path):
    (tmp_path / "list.csv").write_bytes("Name;Level\nÉclair doré;2\nOdd;x\n".encode("cp1252"))
    assert "--list" in call("import", "game.tryll", "list.csv").stderr
    done = call("import", "game.tryll", "list.csv", "--list", "wizard")
    assert (done.returncode, "guessed as cp1252" in done.stdout, "row 3 (Odd)" in done.stderr) == (1, True, True)
    rows = call("spells", "game.tryll").stdout.splitlines()
    assert (
        rows[0]
        == "name,caster,level,schools,spheres,range,components,duration,casting_time,area,save,reversible,description"
    )
    assert (len(rows), "Éclair doré,wizard,2,,,,,,,,,no," in rows) == (488, True)


@pytest.mark.parametrize(
    ("option", "ranges"),
    [([], ["30 yd", "2 yd"]), (["--keep-figures"], ["30 yd", "1 yd"]), (["--no-keep-figures"], ["2 yd", "2 yd"])],
)
def test_an_import_keeps_the_figures_of_built_in_spells_unless_told(call, tmp_path, option, ranges):
    (tmp_path / "old.csv").write_text("Name,Class,Level,Range\nZap,Mage,1,1 yd\n")
    (tmp_path / "new.csv").write_text("Name,Class,Level,Range\nZap,Mage,1,2 yd\nSleep,Mage,1,2 yd\n")
    call("import", "game.tryll", "old.csv")
    done = call("import", "game.tryll", "new.csv", *option)
    assert (done.returncode, "Range: 30 yd → 2 yd." in done.stdout) == (0, True)
    rows = [row.split(",") for row in call("spells", "game.tryll").stdout.splitlines()]
    assert [row[5] for row in rows if row[0] in ("Sleep", "Zap")] == ranges


def test_letters_that_grow_in_lower_case_and_impossible_paths(call):
    lines = [
        {"do": "add_gem", "who": "Pell", "material": "İ" * 100, "capacity": 3},
        {"do": "set", "who": "Aldric", "class": "İ" * 100},
    ]
    assert [call("apply", "game.tryll", lines=lines).returncode, call("show", "game.tryll").returncode] == [0, 0]
    assert call("apply", "x" * 300).returncode == 2


def test_a_refused_import_leaves_no_new_file(call, tmp_path):
    assert call("import", "typo.tryll", "game.tryll", "--who", "Nobody").returncode == 1
    assert not (tmp_path / "typo.tryll").exists()
