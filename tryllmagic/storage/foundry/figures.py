"""An actor's scores, hit points and stated figures, and the details that are only text."""

import re
from typing import Any

from tryllmagic.rules.character.classes import is_monster, with_rules
from tryllmagic.rules.character.hit_dice import hit_dice_of
from tryllmagic.rules.character.wounds.health import with_hp
from tryllmagic.rules.model.base import MAX_HP, MAX_TEXT
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import ALIGNMENT_BY_INITIALS
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.items import StatedAttack
from tryllmagic.rules.model.modifiers import ABILITIES, MOST_TYPED, Modifier, Stat
from tryllmagic.rules.words import capital, unused
from tryllmagic.storage.foundry.data import LARGEST, Data
from tryllmagic.storage.foundry.effects import SAVES, in_force, modifiers_of
from tryllmagic.storage.foundry.fighting_gear import damage_in, rate_in
from tryllmagic.storage.foundry.leftovers import Leftovers

_SIZES = {size: size[0].upper() for size in ("tiny", "small", "medium", "large", "huge", "gargantuan")}
_SPECIAL = ("specialAttacks", "specialDefenses")
# These have a place of their own, or are Foundry's own business.
_NOT_NOTED = {"alignment", "deity", "biography", "notes", "xp", "applyxp", "race", "alias", "hitdice", "dmonlytext"}
_NOT_NOTED |= {"matrixTable", "hpCalculation", "description", *_SPECIAL}
_UNSET_COMELINESS = 9
_MOST_ATTACKS = 50
_FEET_FROM = 30  # a first-edition move of 120 feet is 12


def scores(system: Data, inborn: list[Data], left: Leftovers) -> dict[str, Any]:
    """Foundry keeps the scores as rolled, and adds a race's adjustments as effects."""
    found: dict[str, Any] = {each: system[f"abilities.{each[:3]}"].whole(0, 25) or 10 for each in ABILITIES}
    for change in (each for item in inborn for each in modifiers_of(item) if each.stat in ABILITIES):
        found[change.stat] = min(25, max(1, int(change.amount) + found[change.stat] * (change.op == "+")))
    if system["abilities.com"].number not in (None, 0, _UNSET_COMELINESS):
        left.note("Comeliness", system["abilities.com"].line)
    percent = system["abilities.str.percent"].whole(0, 100) if found["strength"] == 18 else 0
    return found | {"exceptional_str": percent or None}


def with_hit_points(rules: HouseRules, who: Character, system: Data, classes: list[Data], left: Leftovers) -> Character:
    points = system["attributes.hp"]
    now, most = points.whole(-MAX_HP, MAX_HP), points["max"].whole(0, MAX_HP)
    if points.number is None or (not most and now <= 0):
        rolled = sum(level["hp"].whole(0, 999) for each in classes for level in each.system["advancement"])
        dice = hit_dice_of(who).hit_points
        now = most or min(MAX_HP, max(1, rolled // len(classes) if rolled else (dice.least + dice.most) // 2))
        left.remark("Hit points", f"The file gives none, so they are {now}.")
    elif 0 < most < now:
        left.note("Hit points above the maximum", str(now - most))
    if points["temp"].number:
        left.note("Temporary hit points", points["temp"].line)
    return with_hp(rules, who.but(max_hp=most or now, hp=most or now), now)


def details(actor: Data, left: Leftovers) -> dict[str, Any]:
    system = actor.system
    written = system["details.alignment"]
    for key, value in (*system["details"].pairs(), *system.pairs()):
        if key not in _NOT_NOTED and type(value.value) in (str, int, float) and value.line not in ("", "0"):
            left.note(capital(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", Data(key).name).lower()), value.prose)
    if waiting := system["details.applyxp"].whole(0, LARGEST):
        left.note("Experience still to be awarded", f"{waiting:,}")
    for key in ("psp", "pspattack", "pspdefense"):
        left.note("Psionic points", system[f"psionics.{key}.max"].line * bool(system[f"psionics.{key}.max"].number))
    for effect in in_force(actor):
        name = effect["name"].name or effect["label"].name
        if not re.search(r"(?i)encumbrance|aura:", name) and "Item." not in effect["origin"].line:
            left.note("Effects that were running", name)
    for title, key in {"Biography": "details.biography", "Notes": "details.notes"}.items():
        left.passage(title, system[key].prose)
        left.passage(title, system[key].secret_prose, secret=True)
    left.passage("About", system["description"].prose)
    left.passage("For the DM", system.for_the_dm, secret=True)
    return {
        "alignment": ALIGNMENT_BY_INITIALS.get(written.word, written.line),
        "deity": system["details.deity"].line,
        "alias": system["alias"].line,
    }


def stated_figures(who: Character, system: Data) -> dict[str, Any]:
    """THAC0 and saves come from the tables here, unless no class has any. `attributes.ac` is only a base."""
    given: dict[Stat, Data] = {}
    if len(list(with_rules(who.classes))) < len(who.classes):
        given = {"thac0": system["attributes.thaco"], **{ours: system[f"saves.{its}"] for ours, its in SAVES.items()}}
    typed = {stat: each.whole(-30, 30) for stat, each in given.items() if each.number}
    base = system["attributes.ac"].whole(-30, 30, 10)
    protected = any(item.equipped and (item.kind in ("armour", "shield") or item.modifiers) for item in who.items)
    if is_monster(who) and not who.player and not protected:
        typed["ac"], base = base, 10
    bonuses = [Modifier(stat="ac", op="=", amount=base, name="natural armour")] * (base < 10)
    return {"typed": dict(sorted(typed.items())), "bonuses": tuple(bonuses)}


def as_monster(who: Character, system: Data, natural: list[Data]) -> Character:
    """With what only an NPC's sheet has. `natural` are its claws and the like."""
    attacks = [(each["name"].name, each.system["damage.normal"].line, rate_in(each.system)) for each in natural]
    if not attacks and not any(item.weapon for item in who.items):
        attacks = [("Attack", damage, "1") for damage in system["damage"].line.split("/")]
    stated: dict[str, StatedAttack] = {}
    for name, damage, rate in attacks[:_MOST_ATTACKS]:
        if dice := damage_in(damage):
            name = unused(name or "Attack", stated)
            stated[name] = StatedAttack(name=name, damage=dice, rate=rate)
    moves = system["attributes.movement"]
    move = moves.whole(0, MOST_TYPED) or system["movement"].whole(0, MOST_TYPED) or moves["text"].whole(0, MOST_TYPED)
    in_feet = move >= _FEET_FROM and not move % 10
    special = [text for key in _SPECIAL if (text := system[key].prose).lower() not in ("", "nil", "none")]
    return who.but(
        typed=who.typed | ({"move": move // 10 if in_feet else move} if move else {}),
        other_moves="" if moves["text"].line.isdecimal() else moves["text"].line,
        stated_attacks=tuple(stated.values()),
        size=_SIZES.get(system["attributes.size"].word, ""),
        special="; ".join(special)[:MAX_TEXT],
        magic_resistance=system["magicresist"].whole(0, 100),
        xp_value=system["xp"].whole(0, LARGEST) or None,
        undead="undead" in system["details.type"].word,
    )
