"""What a generated NPC owns."""

from collections.abc import Iterator
from random import Random
from typing import Any

from tryllmagic.rules.character.attacks import needs_both_hands
from tryllmagic.rules.character.classes import race_of, with_rules
from tryllmagic.rules.character.skills.proficiencies import weapon_slots
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.dice_text import dice_of
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.items.catalogue import listed
from tryllmagic.rules.items.changes import with_plus
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import classes
from tryllmagic.rules.model.items import EQUIPPABLE, Item
from tryllmagic.rules.roster.npc_lore import at_level, kits, lore
from tryllmagic.rules.roster.rolling_kit import roll_gold
from tryllmagic.rules.spells.knowing import learns

_ARMS_FIRST = ("priest", "warrior", "rogue", "wizard")  # a priest keeps to a priest's weapons
_SHIELD_CHANCE = 0.7
_KEPT_IN_COIN = 10  # a tenth of a beginner's money for each level; the rest went on gear
_ENCHANTED_FROM, _CHANCE_A_LEVEL, _LEVELS_A_PLUS, _MOST_PLUS = 3, 0.07, 7, 5
_LEVELS_A_MAGIC_ITEM, _MOST_MAGIC_ITEMS = 4, 5


def weapons_for(who: Character, use: str) -> list[str]:
    """Those for "melee" or "missile" that suit the classes and the race."""
    own = kits(who)
    kit = own[min(own, key=lambda name: _ARMS_FIRST.index(classes()[name].group))]
    small = race_of(who).name in lore()["small_races"]
    return [name for name in kit[use] if not (small and name in lore()["too_big_for_them"])]


def _item(name: str, random: Random, plus: int = 0) -> Item:
    row = listed(name)
    assert row is not None
    plus = plus or row.item.plus
    return row.item.but(
        name=with_plus(name, plus),
        plus=plus,
        place="equipped" if row.item.kind in EQUIPPABLE else "carried",
        quantity=lore()["quantities"].get(name, 1),
        charges=random.randint(1, dice_of(row.charges).most // 3 + 1) if row.charges else None,  # it has seen use
    )


def _plus(level: int, random: Random) -> int:
    enchanted = level >= _ENCHANTED_FROM and random.random() < level * _CHANCE_A_LEVEL
    return min(_MOST_PLUS, random.randint(1, 1 + level // _LEVELS_A_PLUS)) if enchanted else 0


def _arms(who: Character, slots: int, random: Random) -> Iterator[Item]:
    yield _item(random.choice(weapons_for(who, "melee")), random, _plus(who.level, random))
    if slots > 1:
        yield (missile := _item(random.choice(weapons_for(who, "missile")), random))
        if ammunition := missile.weapon[0].ammunition:
            yield _item(ammunition, random)


def _protection(who: Character, weapon: Item, random: Random) -> Iterator[Item]:
    """Nothing that would hinder a spell."""
    kit: dict[str, Any] = next(iter(kits(who).values()))
    suits = at_level(kit["armour"], who.level)
    if not suits or (who.casts and learns(who)):
        trained = who.level >= _ENCHANTED_FROM and any(its.armour != [] for _, its in with_rules(who.classes))
        allowed = (race_of(who).casts_in if trained else ()) or at_level(lore()["instead_of_armour"], who.level)
        yield from (_item(name, random) for name in allowed[:1])
        return
    yield _item(random.choice(suits), random, _plus(who.level, random))
    if "shields" in kit and not needs_both_hands(weapon) and random.random() < _SHIELD_CHANCE:
        yield _item(random.choice(kit["shields"]), random, _plus(who.level // 2, random))


def _magic_items(who: Character, random: Random) -> list[Item]:
    groups = {its.group for _, its in with_rules(who.classes)}
    fitting = [row for row in lore()["magic_items"] if who.level >= row["from"] and groups.intersection(row["for"])]
    random.shuffle(fitting)
    one_of_each = {row.get("place", row["name"]): row["name"] for row in fitting}
    number = min(_MOST_MAGIC_ITEMS, (who.level + random.randrange(_LEVELS_A_MAGIC_ITEM)) // _LEVELS_A_MAGIC_ITEM)
    return [_item(name, random) for name in list(one_of_each.values())[:number]]


def with_gear(scene: Scene, who: Character, random: Random) -> Character:
    arms = list(_arms(who, weapon_slots(scene.rules, who)[1], random))
    goods = [*(name for kit in kits(who).values() for name in kit["goods"]), *lore()["pack"]]
    goods.append(random.choice(lore()["oddments"]))
    items = [*arms, *_protection(who, arms[0], random), *_magic_items(who, random)]
    items += [_item(name, random) for name in dict.fromkeys(goods)]
    gold = roll_gold(who, TableDice(random)) * max(1, who.level) // _KEPT_IN_COIN
    return who.but(
        items=tuple(item.but(id=scene.identity()) for item in items), money={"gp": gold, "sp": random.randint(1, 19)}
    )
