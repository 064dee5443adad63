"""An actor's proficiencies, skills, languages and abilities."""

import re
from typing import Any

from tryllmagic.rules.character.attacks import proficiency_for
from tryllmagic.rules.character.skills import rogue_skills
from tryllmagic.rules.character.skills.proficiencies import nonweapon_list, with_check
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.modifiers import ABILITIES, MOST_TYPED, RogueSkill
from tryllmagic.rules.spells.names import loose_name
from tryllmagic.storage.foundry.data import Data
from tryllmagic.storage.foundry.leftovers import Leftovers
from tryllmagic.storage.foundry.things import listed_as

MOST_NAMES = 100
_SPECIALIZED = re.compile(r"(?i)\(?(?:double |weapon )?speciali[sz](?:ation|ed|t)\b[):]?")
_ROGUES: dict[RogueSkill, str] = {
    "pick_pockets": r"pick(ing)? pocket",
    "open_locks": r"(open|pick)(ing)? lock",
    "find_remove_traps": r"find.*trap",
    "move_silently": r"move (silent|quiet)",
    "hide_in_shadows": r"hide( in shadow|$)",
    "detect_noise": r"(detect|hear) noise",
    "climb_walls": r"climb",
    "read_languages": r"read lang",
}


def _listed(title: str, names: list[str], left: Leftovers) -> tuple[str, ...]:
    names = list(dict.fromkeys(Data(name).name for name in names))
    for name in names[MOST_NAMES:]:
        left.note(title, name)
    return tuple(names[:MOST_NAMES])


def weapon_skills(items: list[Data], weapons: dict[str, Item], left: Leftovers) -> dict[str, Any]:
    """`weapons` are those that are owned, by Foundry's id."""
    known, specialized = list[str](), ""
    for item in items:
        system, written = item.system, item["name"].name
        bare = Data(_SPECIALIZED.sub(" ", written)).name.strip(" ,-")
        owned = (weapons.get(each["id"].line) for each in system["appliedto"])
        names = [proficiency_for(each) for each in (listed_as(bare), *owned) if each and each.weapon]
        paid = system["proficiencies.cost"].number or system["cost"].number
        if not names and not (paid and bare):
            left.note("Other proficiencies", written)
            continue
        known += names or [bare]
        if _SPECIALIZED.search(written) or (system["hit"].number and system["damage"].number):
            left.note("Also specialized in", written * bool(specialized))
            specialized = specialized or (names or [bare])[0]
    return {"weapon_proficiencies": _listed("Other proficiencies", known, left), "specialized": specialized}


def _points(rules: HouseRules, who: Character, skill: RogueSkill, features: Data) -> int:
    """What the chance has above a beginner's, before race, Dexterity and armour."""
    base = rogue_skills.working(skill, rules, who)[0][0].amount
    more = sum(features[f"modifiers.{key}"].whole(-MOST_TYPED, MOST_TYPED) for key in ("class", "background", "other"))
    return min(MOST_TYPED, max(0, (features["target"].whole(0, MOST_TYPED) or base) + more - base))


def other_skills(rules: HouseRules, who: Character, items: list[Data], left: Leftovers) -> dict[str, Any]:
    listed = {loose_name(each.name): each.name for each in nonweapon_list().values()}
    known, points = list[str](), dict[RogueSkill, int]()
    for item in (each for each in items if each["name"].name):
        features, name = item.system["features"], item["name"].name
        rogue = next((skill for skill, words in _ROGUES.items() if re.match(words, item["name"].word)), None)
        ability = next((each for each in ABILITIES if each[:3] == features["ability"].word), None)
        bare, aside = (part.strip(" )") for part in [*re.split(r"[:(]", name, maxsplit=1), ""][:2])
        percent = features["formula"].word.endswith("d100")
        if rogue and rogue_skills.takes_points(rules, who, rogue):
            points[rogue] = max(points.get(rogue, 0), _points(rules, who, rogue, features))
        elif not percent and (same := listed.get(loose_name(name)) or listed.get(loose_name(bare))):
            known.append(same if loose_name(name) in listed else f"{same} ({aside})")
        elif not percent and features["cost"].number:
            known.append(with_check(name[:100], ability, features["modifiers.other"].whole(-20, 20)))
        else:
            target = features["target"].whole(0, MOST_TYPED)
            left.note("Skills", f"{name} {target}%" if percent and target else name)
    return {
        "nonweapon_proficiencies": _listed("Skills", known, left),
        "skill_points": {skill: spent for skill, spent in points.items() if spent},
    }


def languages_among(abilities: list[Data], granted: set[str], left: Leftovers) -> tuple[str, ...]:
    """The rest become notes: by name only, if they come with a race or a class."""
    languages = []
    for item in abilities:
        name, text = item["name"].name, item.system["description"].prose
        left.passage(name or "An ability", item.system.for_the_dm, secret=True)
        if found := re.fullmatch(r"(?i)languages? ?[:,(-] ?(\w.*?)\)?", name):
            languages.append(found[1])
        elif text and item["name"].word not in granted:
            left.passage(name or "An ability", text)
        else:
            left.note("Abilities", name)
    return _listed("Languages", languages, left)
