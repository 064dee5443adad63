"""A generated NPC's proficiencies, languages and rogue points."""

from itertools import cycle, islice
from random import Random

from tryllmagic.rules.character.classes import race_of, with_rules
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.remarks import may_specialize
from tryllmagic.rules.character.skills import rogue_skills
from tryllmagic.rules.character.skills.proficiencies import nonweapon_list, nonweapon_slots, proficiency, weapon_slots
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.modifiers import ROGUE_SKILLS, RogueSkill
from tryllmagic.rules.roster.npc_gear import weapons_for
from tryllmagic.rules.roster.npc_lore import kits, lore

_MOST_SKILLS = 6  # further slots go to improving these
_MOST_LANGUAGES = 3  # beside the race's own
_POINTS_AT_A_TIME = 5


def _with_weapons(rules: HouseRules, who: Character, random: Random) -> Character:
    carried = [item.base for item in who.items if item.weapon]
    specializes = who.level and may_specialize(who)
    who = who.but(weapon_proficiencies=tuple(carried), specialized=carried[0] if specializes else "")
    others = [name for use in ("melee", "missile") for name in weapons_for(who, use) if name not in carried]
    used, slots = weapon_slots(rules, who)
    return who.but(weapon_proficiencies=(*carried, *random.sample(others, max(0, min(len(others), slots - used)))))


def _with_learning(rules: HouseRules, who: Character, random: Random) -> Character:
    """Intelligence's slots are shared between languages and proficiencies."""
    native = race_of(who).languages
    tongues = min(_MOST_LANGUAGES, rules.whole("intelligence", who.intelligence, "languages") // 2)
    foreign = random.sample([each for each in lore()["languages"] if each not in native], tongues)
    groups = {group for _, its in with_rules(who.classes) for group in its.skill_groups}
    usual = [name for kit in kits(who).values() for name in kit["skills"][:2]]
    likely = [name for kit in kits(who).values() for name in kit["skills"][2:]]
    possible = [each.name for each in nonweapon_list().values() if groups.intersection(each.groups)]
    free, taken = nonweapon_slots(rules, who)[1] - tongues, list[str]()
    for name in dict.fromkeys([*usual, *random.sample(likely, 2), *random.sample(possible, len(possible))]):
        if len(taken) < _MOST_SKILLS and proficiency(name).slots <= free:
            taken.append(name)
            free -= proficiency(name).slots
    taken += list(
        islice(cycle([name for name in taken if proficiency(name).ability]), max(0, min(free, 2 * len(taken))))
    )
    return who.but(languages=(*native, *foreign), nonweapon_proficiencies=tuple(taken))


def _with_points(campaign: Campaign, who: Character, random: Random) -> Character:
    """Dealt round the skills, twice to some favourites, and none to a skill that is as good as it gets."""
    skills = [each for each in ROGUE_SKILLS if rogue_skills.takes_points(campaign.rules, who, each)]
    room = {each: rogue_skills.most(who) - figure(campaign, who, each).value for each in skills}
    order = random.sample(skills, len(skills))
    order = order[: len(order) // 2] + order
    left, spent = rogue_skills.points(campaign.rules, who)[1], dict[RogueSkill, int].fromkeys(skills, 0)
    while left and (order := [each for each in order if spent[each] < room[each]]):
        for each in order:
            points = max(0, min(_POINTS_AT_A_TIME, left, room[each] - spent[each]))
            spent[each] += points
            left -= points
    return who.but(skill_points={each: points for each, points in spent.items() if points})


def with_skills(campaign: Campaign, who: Character, random: Random) -> Character:
    """For someone who already has their gear."""
    return _with_points(
        campaign, _with_learning(campaign.rules, _with_weapons(campaign.rules, who, random), random), random
    )
