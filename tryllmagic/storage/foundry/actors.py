"""An exported actor as a character."""

from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from tryllmagic.rules.character.inventory import with_item
from tryllmagic.rules.magic.registry import kinds_for, with_magic
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import MAX_ITEMS, MOST_WRITTEN, Item
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.library import library
from tryllmagic.storage.foundry import callings, figures, skills
from tryllmagic.storage.foundry.data import LARGEST, Data
from tryllmagic.storage.foundry.fighting_gear import damage_in
from tryllmagic.storage.foundry.leftovers import Leftovers, Remark
from tryllmagic.storage.foundry.spells import Spells, is_scroll, slots_of, with_spells, written_in
from tryllmagic.storage.foundry.things import Things, listed_as

_NOT_THINGS = ("class", "race", "background", "ability", "power", "proficiency", "skill", "spell")


class Actor(NamedTuple):
    character: Character
    spells: tuple[Spell, ...]  # new to the library
    remarks: list[Remark]


def _identity(*parts: str) -> str:
    """The same at each import, so that a second one knows the character and each thing again."""
    return sha256("\n".join(parts).encode()).hexdigest()[:16]


def _sorted_items(actor: Data, left: Leftovers) -> dict[str, list[Data]]:
    found = defaultdict[str, list[Data]](list)
    for item in (each for each in actor["items"] if each["name"].name or each.system):
        sort, system = item["type"].word, item.system
        weightless = sort == "weapon" and not (system["weight"].number or listed_as(item["name"].name))
        if weightless and actor["type"].word == "npc" and damage_in(system["damage.normal"].line):
            found["natural"].append(item)
        elif weightless and system["attributes.type"].word == "no-drop":
            left.note("Unarmed attacks", item["name"].name)
        else:
            found[sort if sort in _NOT_THINGS and not is_scroll(item) else "things"].append(item)
    return found


def _with_things(who: Character, things: list[tuple[Data, Item]]) -> Character:
    used, seen = set[str](), set[str]()
    for data, item in things:
        key = data["_id"].line or item.dms_name
        while (key := _identity(who.id, key)) in used:
            pass
        used.add(key)
        item = item.but(id=key)
        # Stacking looks at all that is owned, so it is kept for names that repeat.
        who, item = with_item(who, item) if fold(item.name) in seen else (who.but(items=(*who.items, item)), item)
        seen.add(fold(item.name))
    return who


def read_actor(actor: Data, campaign: Campaign) -> Actor:
    """Raises a Refusal only past a limit of the campaign's."""
    left, system, name = Leftovers(), actor.system, actor["name"].name or "Unnamed"
    items, player = _sorted_items(actor, left), actor["type"].word != "npc"
    slots = list(slots_of(system, items["spell"]))[:MAX_ITEMS]
    owned = list(map(written_in, items["spell"]))
    scrolls = [written_in(item) for item in items["things"] if item["type"].word == "spell"]
    spells = Spells(campaign, [*owned, *(slot.spell for slot in slots), *scrolls], left)
    memorized = {slot.spell.key for slot in slots}
    unlearned = [
        each
        for each in owned
        if player and each.caster == "wizard" and each.system["learned"].flag is False and each.key not in memorized
    ]

    classes, specialist = callings.classes_of(items["class"], left)
    hit_dice = "" if classes else callings.hit_dice_in(system, left)
    highest = {slot.kind: slot.spell.level or 1 for slot in sorted(slots, key=lambda slot: slot.spell.level or 1)}
    classes = classes or callings.without_a_class(system, hit_dice, highest)
    race = next((each["name"].name for each in items["race"]), "") or system["details.race"].name
    inborn = [each for sort in ("race", "class", "background", "ability") for each in items[sort]]
    who = Character(
        id=_identity(actor["_stats.createdTime"].line, name.casefold()),  # an export leaves out its own id
        name=name,
        classes=tuple(classes),
        hp=1,
        max_hp=1,
        player=player,
        from_foundry=str(max(each["_stats.modifiedTime"].whole(0, LARGEST) for each in (actor, *actor["items"]))),
        specialist=specialist,
        hit_dice=hit_dice,
        no_hp_until=max((each.level for each in classes if each.former), default=0),
        race=callings.race_called(race, left),
        **figures.scores(system, inborn, left),
        **figures.details(actor, left),
    )
    who = figures.with_hit_points(campaign.rules, who, system, items["class"], left)
    monk = [each["name"].word for each in items["class"]] == ["monk"] and not slots
    if "lesser" in kinds_for(who.class_name) and not monk:
        who = with_magic(campaign, who, "lesser")
    who = with_spells(who, spells, [each for each in owned if each not in unlearned or not spells[each]], slots, left)

    belongings = Things(items["things"], spells, left)
    things = list(belongings.each())
    if waiting := tuple(dict.fromkeys(way.spell.id for each in unlearned if (way := spells[each])))[:MOST_WRITTEN]:
        things.append((Data(), Item(id="", name="Spells not yet learned", kind="book", spells=waiting)))
        left.remark("Spells not yet learned", f"A book of {len(waiting)}, to learn from.", "A plain item")
    who = _with_things(who, things).but(money=belongings.money(system))
    who = who.but(**figures.stated_figures(who, system))
    who = who if player else figures.as_monster(who, system, items["natural"])

    granted = {entry["name"].word for each in (*items["race"], *items["class"]) for entry in each.system["itemList"]}
    who = who.but(
        **skills.weapon_skills(
            items["proficiency"], {data["_id"].line: its for data, its in things if data["_id"]}, left
        ),
        **skills.other_skills(campaign.rules, who, items["skill"], left),
        languages=skills.languages_among([*items["background"], *items["ability"], *items["power"]], granted, left),
    )
    who = who.but(notes=left.notes(), secret_notes=left.secret_notes())
    new = tuple(spell for spell in spells.campaign.spells if spell.id not in library(campaign).by_id)
    return Actor(who, new, left.remarks)
