"""What the book would forbid on a sheet. It is only ever remarked on: the figures count as entered."""

from collections.abc import Iterator

from tryllmagic.rules.character.attacks import needs_both_hands, proficiency_for
from tryllmagic.rules.character.calling import trade
from tryllmagic.rules.character.classes import is_monster, is_warrior, present, race_of, usable, with_rules
from tryllmagic.rules.character.experience import progress
from tryllmagic.rules.character.modifiers import shield, worn_armour
from tryllmagic.rules.character.skills import proficiencies, rogue_skills
from tryllmagic.rules.character.specialists import least_scores
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import ALIGNMENTS, CharacterClass, Race, classes, known_race
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.modifiers import ABILITIES, Ability
from tryllmagic.rules.words import capital, listing

DUAL_OLD_SCORE, DUAL_NEW_SCORE, DUAL_LEAST_LEVEL = 15, 17, 2


def _a(word: str) -> str:
    return f"{'an' if word[0] in 'aeiou' else 'a'} {word}"


def starting_range(race: Race, ability: Ability) -> list[int]:
    """The least and the most, after the race's adjustment."""
    return [limit + race.adjustments.get(ability, 0) for limit in race.limits.get(ability, (3, 18))]


def of_scores(who: Character) -> Iterator[str]:
    race = race_of(who)
    for ability in ABILITIES if known_race(who.race) else ():
        low, high = starting_range(race, ability)
        if (race.limits or race.adjustments) and not low <= getattr(who, ability) <= high:
            yield f"{capital(_a(race.name))} starts with {ability.title()} {low} to {high}."
    for each, its in with_rules(who.classes):
        least = {**its.minimums, **(least_scores(who.specialist) if who.specialist and each.name == "mage" else {})}
        if lacking := [f"{ability.title()} {need}" for ability, need in least.items() if getattr(who, ability) < need]:
            yield f"{capital(_a(trade(who, each)))} needs {listing(lacking)}."
    if who.exceptional_str and who.strength == 18 and not (is_warrior(who) and race.exceptional_strength):
        yield "Exceptional Strength is for warriors, and not for halflings."


def of_classes(rules: HouseRules, who: Character) -> Iterator[str]:
    race, folk = race_of(who), capital(_a(race_of(who).name))
    alignment = next((each for each in ALIGNMENTS if fold(each) == fold(who.alignment)), None)
    for each, its in with_rules(who.classes):
        limit, school = (
            rules.cell("level_limits", race.name, each.name),
            who.specialist if each.name == "mage" else None,
        )
        schooled = school in race.specialists if school else each.name != "mage" or not race.only_specialists
        if limit == 0 or not schooled:
            yield f"{folk} cannot be {_a(trade(who, each))}."
        elif limit and each.level > limit:
            yield f"{folk} stops at level {limit} as {_a(trade(who, each))}."
        if alignment and alignment not in its.alignments and not each.former:
            yield f"{capital(_a(each.name))} cannot be {alignment.lower()}."
    # A school counts here even under a kind of magic that makes nothing of it.
    at_once = {who.specialist.lower() if who.specialist and e.name == "mage" else e.name for e in present(who)}
    named = {trade(who, each) for each in present(who)}
    allowed = [set(each.split("/")) for each in race.multi_classes]
    if len(at_once) > 1 and known_race(who.race) and at_once not in allowed and named not in allowed:
        yield f"{folk} cannot be {_a('/'.join(trade(who, each) for each in present(who)))}."
    if any(each.former for each in who.classes):
        yield from _of_dual_classing(who)


def _of_dual_classing(who: Character) -> Iterator[str]:
    if not race_of(who).dual_classes:
        yield "Only a human dual-classes."
    for each, its in with_rules(who.classes):
        need = DUAL_OLD_SCORE if each.former else DUAL_NEW_SCORE
        if lacking := [prime.title() for prime in its.prime_requisites if getattr(who, prime) < need]:
            yield f"Dual-classing {'from' if each.former else 'to'} {each.name} needs {listing(lacking)} {need}."
        if each.former and each.level < DUAL_LEAST_LEVEL:
            yield f"Dual-classing needs level {DUAL_LEAST_LEVEL} in the old class."


def may_wear(who: Character, armour: Item) -> bool:
    """What any of the classes may use is allowed."""
    return any(its.armour is None or armour.base in its.armour for _, its in with_rules(usable(who)))


def may_hold_a_shield(who: Character) -> bool:
    return any(its.shields for _, its in with_rules(usable(who)))


def _arming(who: Character) -> list[CharacterClass]:
    """A priest keeps to a priest's weapons, whatever the other classes allow."""
    own = [its for _, its in with_rules(usable(who))]
    return [its for its in own if its.group == "priest"] or own


def may_wield(who: Character, weapon: Item) -> bool:
    arming = _arming(who)
    return not arming or any(its.weapons is None or proficiency_for(weapon) in its.weapons for its in arming)


def not_for(who: Character, item: Item) -> str:
    """The class that may not use it, such as "a cleric"; or nothing."""
    if item.weapon and item.base and not may_wield(who, item):
        return _a(_arming(who)[0].name)
    armoured = item.armour is not None and item.base and not may_wear(who, item)
    shielded = item.kind == "shield" and not may_hold_a_shield(who)
    return _a("/".join(each.name for each in usable(who))) if armoured or shielded else ""


def _of_gear(who: Character) -> Iterator[str]:
    wielded = (item for item in who.items if item.equipped and item.weapon)
    for item in filter(None, (worn_armour(who), shield(who), *wielded)):
        if calling := not_for(who, item):
            yield f"{'A shield' if item.kind == 'shield' else item.name} is not for {calling}."


def _of_hands(who: Character) -> Iterator[str]:
    held = shield(who)
    wielded = [item for item in who.items if item.equipped and item.weapon] if held else []
    hindered = [item.name for item in wielded if needs_both_hands(item, held)]
    # An NPC's bow is equipped beside the sword so that the DM has both attacks, and that is no slip.
    if held and hindered and (who.player or len(hindered) == len(wielded)):
        yield f"{listing(hindered, 4)} need{'s' * (not hindered[1:])} both hands, but {held.name} is equipped."


def may_specialize(who: Character) -> bool:
    return not who.classes[1:] and any(its.specializes for _, its in with_rules(who.classes))


def _of_skills(rules: HouseRules, who: Character) -> Iterator[str]:
    spent = {
        "weapon slots": proficiencies.weapon_slots(rules, who),
        "nonweapon slots": proficiencies.nonweapon_slots(rules, who),
        "skill points": rogue_skills.points(rules, who),
    }
    yield from (f"{used} {what} are spent, of {had}." for what, (used, had) in spent.items() if used > had)
    if who.specialized and not may_specialize(who):
        yield "Only a single-classed fighter specializes."
    for each, its in with_rules(who.classes):
        cap = its.skill_caps and its.skill_caps[0] + its.skill_caps[1] * max(0, each.level - 1)
        if isinstance(cap, int) and max(who.skill_points.values(), default=0) > cap:
            yield f"A level {each.level} {each.name} spends {cap} points on one skill at most."


def remarks(campaign: Campaign, who: Character) -> list[str]:
    found = [
        f"“{each.name}” is no class of the book, and counts as a monster."
        for each in who.classes
        if each.name not in classes() and each.name != "monster"
    ]
    if is_monster(who):
        return found
    for each in who.classes:
        if each.xp < (least := progress(campaign, who, each).least):
            found.append(f"A level {each.level} {each.name} has at least {least:,} experience.")
    found += [*of_scores(who), *of_classes(campaign.rules, who), *_of_gear(who), *_of_hands(who)]
    return [*found, *_of_skills(campaign.rules, who)]
