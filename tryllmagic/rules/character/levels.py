"""Awarding experience, and gaining, losing and changing class."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.attacks import melee_rate
from tryllmagic.rules.character.calling import trade
from tryllmagic.rules.character.classes import class_level, replacing, usable
from tryllmagic.rules.character.experience import (
    average_gain,
    awarded,
    enough_for,
    experience_for,
    hit_die,
    level_gain,
    nearest_to_rising,
    rising,
)
from tryllmagic.rules.character.figures import TITLES, figure, with_classes
from tryllmagic.rules.character.hit_dice import HIT_DIE
from tryllmagic.rules.character.inventory import as_players_know_it
from tryllmagic.rules.character.skills import proficiencies, rogue_skills, turning
from tryllmagic.rules.character.skills.powers import abilities, powers
from tryllmagic.rules.character.wounds.health import tell_change_of_state, with_hp, with_maximum
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.events import LevelGained
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene, state_of
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_AWARD, MAX_LEVEL, Name, Tone
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import MOST_CLASSES, classes, read_classes
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.modifiers import SAVES
from tryllmagic.rules.words import capital, listing

_NO_DIGITS = str.maketrans("", "", "0123456789")


class AwardXp(Personal):
    do: Literal["award_xp"] = "award_xp"
    label = "experience"

    amount: Annotated[int, Field(ge=0, le=MAX_AWARD)]

    def apply(self, scene: Scene) -> None:
        before = scene.find(self.who)
        who, changes = awarded(scene.campaign, before, self.amount)
        merely_split = who.xp - before.xp == self.amount and len(changes) == 1 and who.classes[1:]
        steps = changes if merely_split else [f"{self.amount:,}", *changes]
        how = f" ({', '.join(steps)})" if changes else ""
        ready = enough_for(scene.campaign, scene.put(who))
        text = (
            f"{who.name} gains {who.xp - before.xp:,} experience{how}, "
            f"and has {who.xp:,}{': ' + ready if ready else ''}."
        )
        scene.say(text, who, tone="good", mark=ready)


def _standing(campaign: Campaign, who: Character) -> dict[str, object]:
    """All that a level can change."""
    rules, kind, turns = campaign.rules, magic_of(who), turning.turns_as(who)
    pool = kind.pool(campaign, who) if "points" in kind.features else None
    return {
        "THAC0": figure(campaign, who, "thac0").value,
        **{TITLES[save]: figure(campaign, who, save).value for save in SAVES},
        "attacks a round": melee_rate(rules, who),
        **({pool.unit: pool.maximum} if pool else {}),
        **{room.unit or f"{room.name} slots": room.size for room in kind.rooms(campaign, who)},
        "weapon slots": proficiencies.weapon_slots(rules, who)[1],
        "nonweapon slots": proficiencies.nonweapon_slots(rules, who)[1],
        "skill points": rogue_skills.points(rules, who)[1],
        **{TITLES[skill]: str(figure(campaign, who, skill)) for skill in rogue_skills.skills_of(rules, who)},
        "turning level": turns[0] if turns else 0,
    }


def what_changed(campaign: Campaign, before: Character, after: Character) -> str:
    """Without the bonuses of what is unidentified, since players read it."""
    before, after = (who.but(items=tuple(map(as_players_know_it, who.items))) for who in (before, after))
    old, new = _standing(campaign, before), _standing(campaign, after)
    moved = [
        f"{word} {old.get(word, 0)} → {new.get(word, 0)}" for word in old | new if old.get(word, 0) != new.get(word, 0)
    ]
    had = {*abilities(campaign, before), *(power.name for power in powers(before))}
    has = [*abilities(campaign, after), *(power.name for power in powers(after))]
    gained = [each if after.level >= before.level else f"Now: {each}" for each in has if each not in had]
    figureless = {each.translate(_NO_DIGITS) for each in has}
    gained += [f"Lost: {each}" for each in sorted(had) if each.translate(_NO_DIGITS) not in figureless]
    gained += [
        f"The {each.name}'s abilities are back" for each in usable(after) if each.former and each not in usable(before)
    ]
    return " ".join(f"{capital(each)}." for each in filter(None, [", ".join(moved), *gained]))


class _OneClass(Personal):
    class_name: Name | None = Field(default=None, validation_alias="class")

    def _named(self, who: Character) -> ClassLevel | None:
        if self.class_name is None:
            return None
        if each := class_level(who, read_classes(self.class_name)[0][0]):
            return each
        raise Refusal(f"{who.name} is no {self.class_name}.")

    def _tell(self, scene: Scene, before: Character, after: Character, text: str, tone: Tone, mark: str) -> None:
        scene.say(f"{text} {what_changed(scene.campaign, before, after)}".strip(), after, tone=tone, mark=mark)
        scene.answer()
        tell_change_of_state(scene, before, after)


class LevelUp(_OneClass):
    do: Literal["level_up"] = "level_up"
    label = "new level"

    def _rising(self, scene: Scene, who: Character) -> ClassLevel:
        if named := self._named(who):
            return named
        if (ready := rising(scene.campaign, who))[1:]:
            raise Refusal(f"{who.name} can rise as {listing(its.of.name for its in ready)}. Say which class.")
        return nearest_to_rising(scene.campaign, who)

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        each, rules = self._rising(scene, who), scene.rules
        level = each.level + 1
        if each.name not in classes():
            raise Refusal(f"There is no chart for a {each.name}: set {who.name}'s level and hit points by hand.")
        if each.former:
            raise Refusal(f"{who.name} has left the {each.name}'s ways, and gains no more levels in them.")
        if level > MAX_LEVEL:
            raise Refusal(f"Levels stop at {MAX_LEVEL}.")
        if not who.alive:
            raise Refusal(f"{who.name} is {state_of(who)}, and cannot gain a level.")
        needed = experience_for(scene.campaign, who, each.name, level)
        scene.require(each.xp >= needed, f"{who.name} needs {needed - each.xp:,} more experience for level {level}.")
        gain, how = 0, f" (none until past level {who.no_hp_until})"
        if level > who.no_hp_until:
            sides = hit_die(rules, each.name, level)
            face = scene.dice.roll(Roll("Hit die", sides)) if sides else None
            gain, how = level_gain(rules, who, each.name, face), f" (d{sides}: {face})" if sides else ""
        after = with_classes(rules, who, replacing(who, each.but(level=level, gains=each.gains | {str(level): gain})))
        after = scene.put(with_hp(rules, with_maximum(after, who.max_hp + gain), who.hp + gain))
        reaches = f"reaches level {level}" + (f" as a {trade(who, each)}" if who.classes[1:] else "")
        self._tell(scene, who, after, f"{who.name} {reaches} and gains {gain} hp{how}.", "good", reaches)
        scene.events.append(LevelGained(who.id))
        scene.ending = Ending(f"Gains {gain} hp", "good")


class DrainLevel(_OneClass):
    """An undead's touch. Of several classes it takes the highest."""

    do: Literal["drain_level"] = "drain_level"
    label = "level drain"

    def apply(self, scene: Scene) -> None:
        who, rules = scene.find(self.who), scene.rules
        each = self._named(who) or max(who.classes, key=lambda each: (each.level, each.xp))
        if not who.alive:
            raise Refusal(f"{who.name} is {state_of(who)}, and has no levels to lose.")
        if not each.level:
            raise Refusal(f"{who.name} has no level left to lose. One more touch would kill.")
        level, charted = each.level - 1, each.name in classes()
        average = average_gain(rules, who, each.name, each.level) if charted else (HIT_DIE + 1) // 2
        lost = each.gains.get(str(each.level), 0 if each.level <= who.no_hp_until and not each.former else average)
        lost = min(lost, who.max_hp - 1)
        halfway = sum(experience_for(scene.campaign, who, each.name, at) for at in (level, level + 1)) // 2
        gains = {at: gain for at, gain in each.gains.items() if at != str(each.level)}
        lower = each.but(level=level, xp=min(each.xp, halfway) if charted else each.xp, gains=gains)
        dice = who.hit_dice if charted else ""
        after = with_maximum(with_classes(rules, who, replacing(who, lower), hit_dice=dice), who.max_hp - lost)
        after = after.but(no_hp_until=level) if each.former and who.no_hp_until == each.level else after
        after, forgotten = magic_of(after).shed_surplus(scene.campaign, who, after)
        after = scene.put(after)
        falls = f"is drained to level {level}" + (f" as a {trade(who, each)}" if who.classes[1:] else "")
        scene.hurt(after)
        self._tell(scene, who, after, f"{who.name} {falls}, and the maximum falls by {lost} hp.", "harm", falls)
        if forgotten:
            scene.say(f"{who.name} has no slot left for {listing(forgotten)}.", after, tone="warn", mark="no slot left")
            scene.answer()


def taking_up(rules: HouseRules, who: Character, class_name: str) -> Character:
    """Someone who leaves their class for another, at level 1. Hit points stay, and wait for the new level to pass the
    old.
    """
    names, specialist = read_classes(class_name)
    if names[1:] or names[0] not in classes():
        raise Refusal(f"The new class must be one of: {', '.join(classes())}.")
    if class_level(who, names[0]):
        raise Refusal(f"{who.name} is a {names[0]} already.")
    if len(who.classes) >= MOST_CLASSES:
        raise Refusal(f"Nobody has more than {MOST_CLASSES} classes.")
    levels = [*(each.but(former=True) for each in who.classes), ClassLevel(name=names[0], level=1)]
    after = with_classes(rules, who, levels, single_class=False, no_hp_until=max(who.no_hp_until, who.level))
    return after.but(specialist=specialist or who.specialist)
