"""A character as the command line describes them."""

from tryllmagic.rules.character.attacks import Attack, attacks
from tryllmagic.rules.character.experience import progress
from tryllmagic.rules.character.figures import figure, saves
from tryllmagic.rules.character.load import load
from tryllmagic.rules.character.remarks import remarks
from tryllmagic.rules.character.rolls.checks import rollables
from tryllmagic.rules.character.skills.turning import is_undead
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Details
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.modifiers import Stat
from tryllmagic.rules.model.traits import names
from tryllmagic.rules.spells.knowing import way_of
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import day_of, time_of, unused

_IN_STATUS = {field: called.script for field, called in names(Details).items() if called.in_status}
_FIGURES: tuple[Stat, ...] = ("ac", "thac0", "move", "magic_resistance")


def _attack(attack: Attack) -> dict[str, object]:
    dice = {"damage": str(attack.damage), "damage_large": str(attack.damage_large)}
    return {"thac0": attack.thac0.value, **dice, "per_round": attack.per_round}


def _items(campaign: Campaign, who: Character) -> dict[str, object]:
    """By true name, and numbered where something else is called that."""
    found, taken = dict[str, object](), {fold(item.name) for item in who.items if item.identified}
    for item in who.items:
        name = item.dms_name
        if not item.identified:
            name = unused(name, taken) if fold(name) in taken else name
            taken.add(fold(name))
        found[name] = _item(campaign, item)
    return found


def _item(campaign: Campaign, item: Item) -> dict[str, object]:
    facts = item.model_dump(include={"quantity", "charges", "place", "plus"})
    spells = sorted(library(campaign)[each].name for each in item.spells)
    return facts | {"equipped": item.equipped, "identified": item.identified, "spells": spells}


def status(campaign: Campaign, who: Character) -> dict[str, object]:
    """The fields of the command line's answers."""
    spells, kind = library(campaign), magic_of(who)
    master = campaign.character(who.master) if who.state == "zombie" else None
    fields: dict[str, object] = {
        "class": who.class_name,
        "magic": who.magic.kind,
        "level": who.level,
        "xp": who.xp,
        "classes": {
            each.name: {"level": each.level, "xp": each.xp, "next_xp": progress(campaign, who, each).needed}
            for each in who.classes
        },
        "hp": who.hp,
        "max_hp": who.max_hp,
        "state": who.state,
        "master": master and master.name,
        **{_IN_STATUS[field]: value for field, value in who.model_dump(mode="json", include=set(_IN_STATUS)).items()},
        **{stat: figure(campaign, who, stat).value for stat in _FIGURES},
        "saves": list(saves(campaign, who)),
        "attacks": {each.name: _attack(each) for each in attacks(campaign, who) if each.first},
        "items": _items(campaign, who),
        "load": load(campaign.rules, who).weight,
        "skills": {each.key: each.figure.value for each in rollables(campaign, who) if each.group == "skill"},
        "undead": is_undead(who),
        "xp_value": xp_for(campaign, who),
        "belongs_to": (owner := campaign.character(who.belongs_to)) and owner.name,
        "class_slots": {},
        "effects": {effect.name: {"uses": effect.uses} for effect in who.effects},
        "conditions": who.conditions,
        "temp_hp": who.temp_hp,
        "side": campaign.side_of(who),
        "remarks": remarks(campaign, who),
        "gems": {gem.name: gem.model_dump(include={"material", "stored", "capacity", "destroyed"}) for gem in who.gems},
    }
    if who.casts:
        fields["book"] = sorted(spells[each].name for each in who.book)
    if "memory" in kind.features:
        fields["memorized"] = sorted(way_of(campaign, copy).name for copy in kind.ready(who))
        fields["spell_lists"] = {
            name: sorted(way_of(campaign, copy).name for copy in copies) for name, copies in who.spell_lists.items()
        }
    return fields | kind.status(campaign, who)


def report(campaign: Campaign, ids: set[str]) -> dict[str, object]:
    """The game time, and the status of these characters by name."""
    characters = {who.name: status(campaign, who) for who in campaign.characters if who.id in ids}
    return {"day": day_of(campaign.minute), "time": time_of(campaign.minute), "characters": characters}
