"""The monsters of resources/monsters.csv, as characters."""

import csv
import re
from functools import cache

from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.hit_dice import read_hit_dice
from tryllmagic.rules.engine.dice_text import DiceSum, dice_of
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import unused
from tryllmagic.shipped import resource_lines

RISEN = "ju-ju zombie"  # what a derani's victim becomes


@cache
def bestiary() -> dict[str, dict[str, str]]:
    rows = csv.DictReader(resource_lines("monsters.csv"))
    return {fold(row["name"]): row for row in rows}


@cache
def monster(key: str) -> Character:
    """With no id, and its hit points still to roll."""
    row, attacks = bestiary()[key], dict[str, str]()
    for attack in row["attacks"].split(";"):
        name, _, damage = attack.strip().rpartition(" ")
        attacks[unused(name, attacks)] = damage
    ground = re.match(r"(\d*),? ?(.*)", row["move"])
    regains = re.fullmatch(r"(\d+)(?: after (\d+))?(?: but (.+))?", row["regenerates"])
    assert ground and regains
    return Character.model_validate(
        {field: row[field] for field in ("name", "hit_dice", "size", "morale", "alignment", "special")}
        | {
            "id": "",
            "classes": [{"name": "monster", "level": read_hit_dice(row["hit_dice"]).level}],
            "hp": 1,
            "max_hp": 1,
            "race": row["name"],
            "typed": {"ac": row["ac"], "thac0": row["thac0"], "move": ground[1] or 0},
            "other_moves": ground[2],
            "stated_attacks": [{"name": name, "damage": damage} for name, damage in attacks.items()],
            "intelligence": max(1, int(row["intelligence"])),
            "mindless": row["intelligence"] == "0",
            "regenerates": regains[1],
            "regenerates_after": regains[2] or 0,
            "regenerates_but": regains[3] or "",
            "magic_resistance": row["magic_resistance"],
            "undead": row["undead"] or False,
            "xp_value": row["xp"],
        }
    )


def hit_points_of(key: str) -> DiceSum:
    """By its Hit Dice, unless its row says otherwise."""
    row = bestiary()[key]
    return dice_of(row["hit_points"]) if row["hit_points"] else read_hit_dice(row["hit_dice"]).hit_points


def as_it_fights(who: Character) -> Character:
    """A victim who has risen has the zombie's figures and attack in place of their own."""
    return monster(RISEN).but(effects=who.effects) if who.state == "zombie" else who


def is_armed(who: Character) -> bool:
    body = as_it_fights(who)
    return bool(body.stated_attacks) or any(item.equipped and item.weapon for item in body.items)


def on_a_hit(who: Character) -> list[str]:
    """What its special abilities say that a blow does besides damage, such as a ghoul's paralysis."""
    clauses = re.split(r";(?![^(]*\))", as_it_fights(who).special)
    says = r"(?i)(?<!to )\bhits?\b(?! points| dice)|\b(?:touch|sting|bite|snakes|rot|attaches)\b|^poison [A-P]\b"
    return [each for each in map(str.strip, clauses) if re.search(says, each)]


def drains_levels(who: Character) -> int:
    """How many a hit takes, as its special abilities have it."""
    special = fold(as_it_fights(who).special)
    drains = bool(re.search(r"(energy|level) drain|drains \w+ levels?", special))
    return drains * (2 if re.search(r"\b(2|two) levels|double (energy|level) drain", special) else 1)


def levels_drained(who: Character, target: Character, hits: int) -> int:
    """A monster has none to lose."""
    drains = 0 if is_monster(target) else hits * drains_levels(who)
    return drains and max(1, min(drains, sum(own.level for own in target.classes)))


def at_no_hit_points(who: Character) -> str:
    """What its special abilities say of that, as a reminder."""
    said = next((part.strip() for part in who.special.split(";") if re.search(r"(?i)\bat 0 h(p|it p)", part)), "")
    return said and f"{who.name}: {said.rstrip('.')}."
