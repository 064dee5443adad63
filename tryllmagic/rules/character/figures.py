"""Armour class, THAC0, saves and the like. Every tooltip, printout and answer reads `figure`."""

from collections.abc import Callable
from functools import partial
from typing import Literal, get_args

from tryllmagic.rules.engine.figure import Figure, Part
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules

Save = Literal["death", "wand", "stone", "breath", "spell"]
Stat = Literal["ac", "thac0", Save, "system_shock", "spell_failure"]

SAVES: tuple[Save, ...] = get_args(Save)
SAVE_TITLES = dict(zip(SAVES, ("Poison, death", "Rod, wand", "Petrification", "Breath", "Spell"), strict=True))
SHORT_SAVE_TITLES = dict(zip(SAVES, ("Poison", "Wand", "Petrify", "Breath", "Spell"), strict=True))
UNADJUSTED = "before any bonus for race, scores or items"

_GROUPS = {"mage": "wizard", "cleric": "priest", "druid": "priest", "thief": "rogue", "bard": "rogue", "rogue": "rogue"}


def _typed(title: str, value: int) -> Figure:
    return Figure(title, (Part(value, "what was typed"),), typed=True)


def _group(who: Character) -> str:
    return _GROUPS.get(who.class_name, "warrior")


def _thac0(rules: HouseRules, who: Character) -> Figure:
    if who.thac0 is not None:
        return _typed("THAC0", who.thac0)
    base = rules.whole("thac0", min(max(who.level, 1), 20), _group(who))
    return Figure("THAC0", (Part(base, f"level {who.level} on the {_group(who)}'s table"),))


def _save(save: Save, rules: HouseRules, who: Character) -> Figure:
    title = f"{SHORT_SAVE_TITLES[save].lower()} save"
    if who.saves:
        return _typed(title, who.saves[SAVES.index(save)])
    group = _group(who) if who.level else "warrior"
    base = rules.whole(f"{group}_saves", min(who.level, 21), save)
    return Figure(title, (Part(base, f"level {who.level} on the {group}'s table"),))


def _system_shock(rules: HouseRules, who: Character) -> Figure:
    base = rules.whole("constitution", who.constitution, "shock")
    return Figure("system shock", (Part(base, f"Constitution {who.constitution}"),), "%")


def _spell_failure(rules: HouseRules, who: Character) -> Figure:
    """A cleric's, which the table rolls."""
    base = rules.whole("wisdom", who.wisdom, "failure") if who.class_name == "cleric" and who.casts else 0
    return Figure("spell failure", (Part(base, f"Wisdom {who.wisdom}"),), "%")


_WORKINGS: dict[Stat, Callable[[HouseRules, Character], Figure]] = {
    "ac": lambda _rules, who: _typed("armour class", who.armour_class),
    "thac0": _thac0,
    **{save: partial(_save, save) for save in SAVES},
    "system_shock": _system_shock,
    "spell_failure": _spell_failure,
}


def figure(campaign: Campaign, who: Character, stat: Stat) -> Figure:
    return _WORKINGS[stat](campaign.rules, who)


def saves(campaign: Campaign, who: Character) -> tuple[int, ...]:
    return tuple(figure(campaign, who, save).value for save in SAVES)


def saves_in_a_line(campaign: Campaign, who: Character) -> str:
    return ", ".join(f"{title.lower()} {figure(campaign, who, save)}" for save, title in SHORT_SAVE_TITLES.items())


def explained(campaign: Campaign, who: Character, *stats: Stat) -> str:
    return "\n".join(figure(campaign, who, stat).explained for stat in stats)
