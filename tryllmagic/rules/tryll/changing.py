"""The path check, embarking on the Greater path, and dual-classing out of it."""

from typing import Literal

from tryllmagic.rules.character.experience import experience_for, prime_requisite
from tryllmagic.rules.character.health import with_maximum
from tryllmagic.rules.engine.events import MayEmbark
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Positive
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import FailedCheck, Greater, Lesser
from tryllmagic.rules.tryll import manna

LEAST_LEVEL = 5
LEAST_SCORE = 16
DUAL_CLASS_LEVELS = 4


def on_lesser_path(who: Character) -> bool:
    return isinstance(who.magic, Lesser)


def on_greater_path(who: Character) -> bool:
    return isinstance(who.magic, Greater)


def may_embark(who: Character) -> bool:
    return isinstance(who.magic, Lesser) and who.magic.may_embark


def _lesser(who: Character) -> Lesser:
    if not isinstance(who.magic, Lesser):
        raise Refusal(f"{who.name} is not on the Lesser path.")
    return who.magic


def _at_level(who: Character, level: int, max_hp: int | None) -> Character:
    shrunk = max(1, who.max_hp * level // max(level, who.level))
    return with_maximum(who, max_hp or shrunk).but(level=level, failed_to_learn={}, pool_adjustment=0)


class PathCheck(Personal):
    do: Literal["path_check"] = "path_check"
    label = "path check"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        mine, (ability, score) = _lesser(who), prime_requisite(who)
        scene.require(not mine.may_embark, f"{who.name} has already passed the check.")
        scene.require(who.single_class, "The Greater path is closed to anyone who has had another class.")
        scene.require(who.level >= LEAST_LEVEL, f"The check needs level {LEAST_LEVEL}; {who.name} is {who.level}.")
        scene.require(score >= LEAST_SCORE, f"The check needs {ability} {LEAST_SCORE}; {who.name} has {score}.")
        if failed := mine.failed_check:
            scene.require(
                who.level > failed.level or score > failed.score,
                f"{who.name} failed at level {failed.level} with {ability} {failed.score}. One must rise first.",
            )
        check = scene.check(f"{ability} check", 20, score)
        if check.passed:
            scene.put(who.but(magic=mine.but(may_embark=True, failed_check=None)))
            scene.say(f"{who.name} passes the path check ({check}) and may embark.", who, tone="good", mark="passes")
            scene.events.append(MayEmbark(who.id))
            scene.ending = Ending("Passes, and may embark", "good")
        else:
            scene.put(who.but(magic=mine.but(failed_check=FailedCheck(level=who.level, score=score))))
            scene.say(f"{who.name} fails the path check ({check}).", who, tone="warn", mark="fails")
            scene.ending = Ending(f"Fails, until level or {ability} rises", "warn")


class Embark(Personal):
    do: Literal["embark"] = "embark"
    label = "embarking"
    max_hp: Positive | None = None

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        mine = _lesser(who)
        scene.require(mine.may_embark, f"{who.name} has not passed the path check.")
        who = _at_level(who, 1, self.max_hp).but(xp=0)
        who = scene.put(who.but(magic=Greater(sleep=mine.sleep, points=manna.maximum(scene.rules, who))))
        text = f"{who.name} embarks on the Greater path, at level 1 with {who.max_hp} hp."
        scene.say(text, who, tone="magic", mark="embarks on the Greater path")


class DualClass(Personal):
    do: Literal["dual_class"] = "dual_class"
    label = "dual-classing"
    max_hp: Positive | None = None

    def apply(self, scene: Scene) -> None:
        before = scene.awake(self.who)
        if not isinstance(before.magic, Greater):
            raise Refusal(f"{before.name} is not on the Greater path.")
        who = _at_level(before, max(1, before.level - DUAL_CLASS_LEVELS), self.max_hp)
        who = who.but(magic=Lesser(sleep=before.magic.sleep), derani=False, single_class=False)
        who = scene.put(who.but(xp=experience_for(scene.campaign, magic_of(who), who, who.level)))
        text = f"{who.name} dual-classes and returns to the Lesser path, at level {who.level} with {who.max_hp} hp."
        scene.say(text, who, tone="warn", mark="returns to the Lesser path")
        if before.derani:
            scene.say(f"{who.name} is no longer a derani.", who, betrays=who.id)
