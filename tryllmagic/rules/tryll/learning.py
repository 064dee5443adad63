"""A Tryll mage's attempt to learn a spell."""

from tryllmagic.rules.engine.figure import Figure, Part
from tryllmagic.rules.engine.scene import Ending, Scene
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.casting import require_class_in_use
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.schools import barred, of_own_school
from tryllmagic.rules.spells.slots import casting_classes, slot_levels
from tryllmagic.rules.words import ordinal

SPECIALIST_PERCENT = 15


def chance_to_learn(rules: HouseRules, who: Character, spell: Spell) -> Figure:
    parts = [Part(rules.whole("intelligence", who.intelligence, "learn"), f"Intelligence {who.intelligence}")]
    if who.specialist:
        own = of_own_school(who, spell)
        parts.append(Part(SPECIALIST_PERCENT, "the school") if own else Part(-SPECIALIST_PERCENT, "another school"))
    return Figure("chance to learn", tuple(parts), "%", least=0, most=100)


def learn(scene: Scene, who: Character, spell: Spell) -> bool:
    level = f"{ordinal(spell.level)}-level"
    own = casting_classes(who, "wizard") if spell.caster == "wizard" else []
    scene.require(own, "Priests do not learn spells: their spheres grant them.")
    require_class_in_use(scene, who, spell)
    own = own or casting_classes(who)
    reached = max(each.level for each in own)
    scene.require(spell.level in slot_levels(scene.rules, who, *own), f"{who.name} has no slots for {level} spells.")
    scene.require(not barred(who, spell), f"{spell.name} is of a school barred to {who.name}.")
    scene.require(
        reached > who.failed_to_learn.get(spell.id, -1),
        f"{who.name} failed to learn {spell.name}, and must wait for the next level.",
    )
    limit = scene.rules.cell("intelligence", who.intelligence, "limit")
    if scene.settings.book_limit and limit is not None:
        held = sum(
            (its.caster, its.level) == (spell.caster, spell.level)
            for its in map(library(scene.campaign).__getitem__, who.book)
        )
        scene.require(held < limit, f"Intelligence {who.intelligence} allows {limit:g} {level} spells.")

    check = scene.check("Chance to learn", 100, chance_to_learn(scene.rules, who, spell).value)
    if check.passed:
        scene.say(f"{who.name} learns {spell.name} ({check}).", who, tone="good", mark=f"learns {spell.name}")
        scene.ending = Ending("Learns it", "good")
    else:
        scene.put(who.but(failed_to_learn=who.failed_to_learn | {spell.id: reached}))
        text = f"{who.name} fails to learn {spell.name} ({check}), and may try again at the next level."
        scene.say(text, who, tone="warn", mark="fails to learn")
        scene.ending = Ending("Fails, and waits for the next level", "warn")
    return check.passed
