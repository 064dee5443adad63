"""Armour class, THAC0, saves and the like. Every tooltip, printout and answer reads `figure`."""

from collections.abc import Callable, Iterable
from functools import partial

from tryllmagic.rules.character import load
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import is_monster, prays, race_of, usable, with_rules
from tryllmagic.rules.character.hit_dice import hit_dice_of
from tryllmagic.rules.character.modifiers import modifiers, running, shield, worn_armour
from tryllmagic.rules.character.scores import look_up, named
from tryllmagic.rules.character.skills import rogue_skills
from tryllmagic.rules.engine.figure import Figure, Part, Sometimes
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.effects import ROOTED, SURPRISED
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.identity_cache import for_each_person
from tryllmagic.rules.model.modifiers import MOST_TYPED, ROGUE_SKILLS, SAVES, Changed, Modifier, Save, Stat
from tryllmagic.rules.words import signed

BEHIND = "from behind"
UNARMOURED = 10
SAVE_TITLES = dict(zip(SAVES, ("Poison, death", "Rod, wand", "Petrification", "Breath", "Spell"), strict=True))
SHORT_SAVE_TITLES = dict(zip(SAVES, ("Poison", "Wand", "Petrify", "Breath", "Spell"), strict=True))
_COVERED = (
    "paralysis, poison or death magic",
    "rod, staff or wand",
    "petrification or polymorph",
    "breath weapon",
    "spell",
)
SAVE_CATEGORIES: dict[str, str] = dict(zip(SAVES, _COVERED, strict=True))
TITLES: dict[Stat, str] = {
    "ac": "armour class",
    "thac0": "THAC0",
    **{save: f"{title.lower()} save" for save, title in SHORT_SAVE_TITLES.items()},
    "move": "move",
    "system_shock": "system shock",
    "spell_failure": "spell failure",
    "magic_resistance": "magic resistance",
    **{skill: rogue_skills.TITLES[skill].lower() for skill in ROGUE_SKILLS},
}
_LOWER_IS_BETTER = {"ac", "thac0", "spell_failure", *SAVES}
_DODGED = ("wand", "breath", "spell")

Working = tuple[list[Part], list[Sometimes]]


def _best(bases: Iterable[Part]) -> Part:
    return min(bases, key=lambda base: base.amount)


def _fights_as_monster(who: Character) -> bool:
    return len(list(with_rules(usable(who)))) < len(usable(who))


def table_thac0(rules: HouseRules, who: Character) -> Part:
    bases = [
        Part(rules.whole("thac0", min(max(each.level, 1), 20), its.group), f"a level {each.level} {each.name}")
        for each, its in with_rules(usable(who))
    ]
    if _fights_as_monster(who):
        base = rules.from_row("monster_thac0", hit_dice_of(who).attacks_as, "thac0")
        bases.append(Part(base, f"{who.hit_dice or who.level} Hit Dice"))
    return _best(bases)


def table_save(rules: HouseRules, who: Character, save: Save) -> Part:
    def row(group: str, level: int) -> int:
        return rules.whole(f"{group if level else 'warrior'}_saves", min(level, 21), save)

    bases = [
        Part(row(its.group, each.level), f"a level {each.level} {each.name}") for each, its in with_rules(usable(who))
    ]
    if _fights_as_monster(who):
        level, halved = hit_dice_of(who).saves_as, who.mindless and save != "death"
        source = f"{who.hit_dice or who.level} Hit Dice{', mindless' * halved}"
        bases.append(Part(row("warrior", -(-level // 2) if halved else level), source))
    return _best(bases)


def _of_load(rules: HouseRules, who: Character, column: str, sign: int) -> list[Part]:
    burden = load.hindering(rules, who)
    return (
        [Part(sign * rules.whole("load_effects", burden.category, column), f"{burden.category} load")] if burden else []
    )


def _armour_class(rules: HouseRules, who: Character) -> Working:
    bases, armour = [Part(UNARMOURED, "no armour")], worn_armour(who)
    bases += [Part((armour.armour or 0) - armour.plus, armour.name)] if armour else []
    front = [] if is_monster(who) else [Part(look_up(rules, who, "dexterity", "ac"), named(who, "dexterity"))]
    if who.effects and SURPRISED in who.conditions:
        front = [part for part in front if part.amount > 0]
    front += [Part(-1 - held.plus, held.name)] if (held := shield(who)) else []
    lost = [part for part in front if part.amount < 0]
    behind = Sometimes(sum(part.amount for part in lost), BEHIND, f"the loss of {' and '.join(p.source for p in lost)}")
    return [_best(bases), *front, *_of_load(rules, who, "ac", 1)], [behind]


def _thac0(rules: HouseRules, who: Character) -> Working:
    return [table_thac0(rules, who), *_of_load(rules, who, "hit", -1)], []


def _save(save: Save, rules: HouseRules, who: Character) -> Working:
    parts, sometimes = [table_save(rules, who, save)], list[Sometimes]()
    if is_monster(who):
        return parts, sometimes
    race, health = race_of(who), named(who, "constitution")
    stout, hardy = look_up(rules, who, "constitution", "stout"), f"a {race.name}'s {health}"
    if save in race.stout_against:
        parts.append(Part(-stout, hardy))
    if save == "death":
        bonus, source = (
            (stout, hardy)
            if "poison" in race.stout_against
            else (look_up(rules, who, "constitution", "poison"), health)
        )
        sometimes.append(Sometimes(bonus, "against poison", source))
    if save == "spell":
        sometimes.append(
            Sometimes(look_up(rules, who, "wisdom", "defence"), "against mind magic", named(who, "wisdom"))
        )
    if save in _DODGED:
        sometimes.append(
            Sometimes(-look_up(rules, who, "dexterity", "ac"), "if it can be dodged", named(who, "dexterity"))
        )
    return parts, sometimes


def _move(rules: HouseRules, who: Character) -> Working:
    base = Part(rules.whole("races", race_of(who).name, "move"), f"the {race_of(who).name}'s pace")
    if (burden := load.hindering(rules, who)) is None:
        return [base], []
    sixths = rules.whole("load_effects", burden.category, "sixths")
    left = 0 if burden.overloaded else base.amount * sixths // 6 if sixths else min(1, base.amount)
    return [base, Part(left - base.amount, "too much load" if burden.overloaded else f"{burden.category} load")], []


def _spell_failure(rules: HouseRules, who: Character) -> Working:
    """Of a priest's spells. The table rolls it."""
    return [Part(look_up(rules, who, "wisdom", "failure") * (who.casts and prays(who)), named(who, "wisdom"))], []


_WORKINGS: dict[Stat, Callable[[HouseRules, Character], Working]] = {
    "ac": _armour_class,
    "thac0": _thac0,
    **{save: partial(_save, save) for save in SAVES},
    "move": _move,
    "system_shock": lambda rules, who: (
        [Part(look_up(rules, who, "constitution", "shock"), named(who, "constitution"))],
        [],
    ),
    "spell_failure": _spell_failure,
    "magic_resistance": lambda _rules, who: ([Part(who.magic_resistance, "what is stated")], []),
    **{skill: partial(rogue_skills.working, skill) for skill in ROGUE_SKILLS},
}


def _changed_by(stat: Stat) -> tuple[Changed, ...]:
    return ("hit",) if stat == "thac0" else (stat, "saves") if stat in SAVES else (stat,)


def modified(parts: list[Part], changes: Iterable[Modifier], better: int) -> list[Part]:
    """Another base if it is better, then what is added, then what multiplies."""
    changes = [each for each in changes if not each.only]
    bases = [parts[0], *(Part(int(each.amount), each.name) for each in changes if each.op == "=")]
    parts = [max(bases, key=lambda base: base.amount * better), *parts[1:]]
    parts += [Part(int(each.amount) * better, each.name) for each in changes if each.op == "+"]
    for each in (each for each in changes if each.op == "*"):
        so_far = sum(part.amount for part in parts)
        parts.append(Part(int(so_far * each.amount) - so_far, each.name))
    return parts


def conditional(changes: Iterable[Modifier]) -> list[Sometimes]:
    return [Sometimes(int(each.amount), each.only, each.name) for each in changes if each.only and each.op == "+"]


def _other_bases(parts: list[Part], changes: list[Modifier], always: list[Modifier], better: int) -> list[Sometimes]:
    """What another base or a multiplier would be worth when it holds, if anything."""

    def total(*more: Modifier) -> int:
        return sum(part.amount for part in modified(parts, [*always, *more], better)) * better

    return [
        Sometimes(total(each.model_copy(update={"only": ""})) - total(), each.only, each.name, each.name)
        for each in changes
        if each.only and each.op != "+"
    ]


@for_each_person
def _worked_out(_who: Character) -> dict[Stat, tuple[HouseRules, Figure]]:
    return {}


def figure(campaign: Campaign, who: Character, stat: Stat) -> Figure:
    known = _worked_out(who)
    if stat not in known or known[stat][0] is not campaign.rules:
        known[stat] = campaign.rules, _figure(campaign.rules, who, stat)
    return known[stat][1]


def _figure(rules: HouseRules, who: Character, stat: Stat) -> Figure:
    body, percent = as_it_fights(who), stat not in ("ac", "thac0", "move", *SAVES)
    parts, sometimes = _WORKINGS[stat](rules, body)
    changes = counting = modifiers(body, *_changed_by(stat))
    if typed := stat in body.typed:
        parts = [Part(body.typed[stat], "what is stated" if is_monster(who) else "what was typed")]
        counting = running(body, *_changed_by(stat))
    better = -1 if stat in _LOWER_IS_BETTER else 1
    sometimes += _other_bases(parts, changes, counting, better)
    parts = modified(parts, counting, better)
    if stat == "move" and (fast := next((each.condition for each in body.effects if each.condition in ROOTED), "")):
        parts.append(Part(-sum(part.amount for part in parts), f"being {fast}"))
    return Figure(
        TITLES[stat],
        tuple(parts),
        "%" * percent,
        typed,
        least=0 if percent or stat == "move" else None,
        most=(rogue_skills.most(body) if stat in ROGUE_SKILLS and not typed else 100) if percent else None,
        sometimes=tuple(each for each in sometimes + conditional(changes) if each.bonus),
    )


def with_classes(rules: HouseRules, who: Character, classes: Iterable[ClassLevel], **more: object) -> Character:
    """At other levels. A typed THAC0 or save moves as the table's does."""
    after = who.but(classes=tuple(classes), **more)

    def moved(stat: Stat, value: int) -> int:
        if stat == "thac0":
            value += table_thac0(rules, after).amount - table_thac0(rules, who).amount
        for save in (save for save in SAVES if save == stat):
            value += table_save(rules, after, save).amount - table_save(rules, who, save).amount
        return min(MOST_TYPED, max(-MOST_TYPED, value))

    return after.but(typed={stat: moved(stat, value) for stat, value in who.typed.items()})


def saves(campaign: Campaign, who: Character) -> tuple[int, ...]:
    return tuple(figure(campaign, who, save).value for save in SAVES)


def armour_at_times(ac: Figure) -> list[str]:
    """Such as "AC 4 from the front"."""
    return [f"AC {signed(ac.value - each.bonus)} {each.when}" for each in ac.sometimes if each.bonus > 0]


def saves_in_a_line(campaign: Campaign, who: Character) -> str:
    return ", ".join(f"{title.lower()} {figure(campaign, who, save)}" for save, title in SHORT_SAVE_TITLES.items())


def explained(campaign: Campaign, who: Character, *stats: Stat) -> str:
    return "\n".join(figure(campaign, who, stat).explained for stat in stats)


def with_category(stat: str, explained: str) -> str:
    """A save's title names only a part of what it is rolled against."""
    return f"Against {SAVE_CATEGORIES[stat]}.\n{explained}" if SAVE_CATEGORIES.get(stat, stat) != stat else explained
