"""Awarding experience, and gaining a level."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.experience import CHARTED, award_kept, experience_for, hit_die, level_earned, level_gain
from tryllmagic.rules.character.health import tell_change_of_state, with_hp, with_maximum
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene, state_of
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_AWARD, MAX_LEVEL


class AwardXp(Personal):
    do: Literal["award_xp"] = "award_xp"
    label = "experience"
    amount: Annotated[int, Field(ge=0, le=MAX_AWARD)]

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        kept, changes = award_kept(scene.campaign, magic_of(who), who, self.amount)
        who = scene.put(who.but(xp=who.xp + kept))
        how = f" ({self.amount:,}, {', '.join(changes)})" if changes else ""
        earned = level_earned(scene.campaign, magic_of(who), who)
        ready = f"enough for level {earned}" if earned > who.level else ""
        text = f"{who.name} gains {kept:,} experience{how}, and has {who.xp:,}{': ' + ready if ready else ''}."
        scene.say(text, who, tone="good", mark=ready)


class LevelUp(Personal):
    do: Literal["level_up"] = "level_up"
    label = "new level"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        level = who.level + 1
        if who.class_name not in CHARTED:
            raise Refusal(f"There is no chart for a {who.class_name}: set {who.name}'s level and hit points by hand.")
        if level > MAX_LEVEL:
            raise Refusal(f"Levels stop at {MAX_LEVEL}.")
        if not who.alive:
            raise Refusal(f"{who.name} is {state_of(who)}, and cannot gain a level.")
        needed = experience_for(scene.campaign, magic_of(who), who, level)
        scene.require(who.xp >= needed, f"{who.name} needs {needed - who.xp:,} more experience for level {level}.")
        sides = hit_die(scene.rules, who.class_name, level)
        face = scene.dice.roll(Roll("Hit die", sides)) if sides else None
        gain = level_gain(scene.rules, who.class_name, who.constitution, face)
        after = scene.put(with_hp(scene.rules, with_maximum(who, who.max_hp + gain).but(level=level), who.hp + gain))
        rolled = f" (d{sides}: {face})" if sides else ""
        reaches = f"reaches level {level}"
        scene.say(f"{who.name} {reaches} and gains {gain} hp{rolled}.", who, tone="good", mark=reaches)
        tell_change_of_state(scene, who, after)
        scene.ending = Ending(f"Gains {gain} hp", "good")
