"""Moving manna from the pool into a gem, which may break it."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.engine.events import News
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Scene
from tryllmagic.rules.model.character import MAX_CAPACITY, Character, Gem
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.magic import Greater
from tryllmagic.rules.tryll import sleep
from tryllmagic.rules.tryll.gems import GemAction, crumbles, whole_gem, with_gem
from tryllmagic.rules.words import HOUR, span

MANNA_A_POINT = 2
BREAKS_AT = 5


def most_chargeable(who: Character, gem: Gem) -> int:
    points = who.magic.points if isinstance(who.magic, Greater) else 0
    return min(gem.capacity - gem.stored, points // MANNA_A_POINT)


def charging_rule(rules: HouseRules) -> str:
    each = "point" if rules.settings.charge_roll_each_point else "sitting"
    return (
        f"Charging a gem takes {MANNA_A_POINT} manna and an hour for each point. "
        f"One d100 a {each}: 1–{BREAKS_AT} destroys it."
    )


def charging_time(points: int) -> int:
    return points * HOUR


class ChargeGem(GemAction):
    do: Literal["charge_gem"] = "charge_gem"
    label = "charging"
    points: Annotated[int, Field(ge=1, le=MAX_CAPACITY)]
    advance: bool = True

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        mine, gem = who.magic, whole_gem(who, self.gem)
        if not isinstance(mine, Greater):
            raise Refusal("Only a caster on the Greater path can charge a gem.")
        room = gem.capacity - gem.stored
        if self.points > room:
            raise Refusal(f"{gem.name} has room for {room} more." if room else f"{gem.name} is full.")
        scene.require(
            self.points * MANNA_A_POINT <= mine.points,
            f"Storing {self.points} takes {self.points * MANNA_A_POINT} manna, and {who.name} has {mine.points}.",
        )
        points, faces = self._roll(scene)
        cost = min(mine.points, points * MANNA_A_POINT)
        spends = f"{who.name} spends {cost} manna and {span(charging_time(points))} on {gem.name} "
        spends += f"(d100: {', '.join(map(str, faces))})"
        if faces[-1] <= BREAKS_AT:
            gem = gem.but(stored=0, destroyed=True)
            scene.say(f"{spends}, and it {crumbles(gem)}.", who, tone="harm", mark="crumbles to dust", news=News)
            scene.ending = Ending("Crumbles to dust", "harm")
        else:
            gem = gem.but(stored=gem.stored + points)
            scene.say(f"{spends}. It now holds {gem.stored} of {gem.capacity}.", who)
            scene.ending = Ending(f"Holds {gem.stored} of {gem.capacity}", "good")
        scene.put(with_gem(who, gem).but(magic=mine.but(points=mine.points - cost, sleep=sleep.broken(mine.sleep))))
        if self.advance:
            from tryllmagic.rules.clock import passing_time  # late

            plans = passing_time.steady(charging_time(points), "rest")
            passing_time.pass_time(scene, lambda _who: plans)

    def _roll(self, scene: Scene) -> tuple[int, list[int]]:
        """The points paid for before the sitting ends, and the dice."""
        if not scene.settings.charge_roll_each_point:
            return self.points, [scene.check("Charging", 100, BREAKS_AT).face]
        faces: list[int] = []
        while len(faces) < self.points and (not faces or faces[-1] > BREAKS_AT):
            faces.append(scene.check(f"Point {len(faces) + 1}", 100, BREAKS_AT).face)
        return len(faces), faces
