"""Casting a spell, and granting the points for it."""

from typing import Literal

from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.events import RuledOn
from tryllmagic.rules.engine.refusal import Refusal, Risk
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.magic.kind import ONLY_GREATER_TAPS
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_MINUTES, MAX_NAME, Amount, Line, Minutes, Positive
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.spells.formulas import minutes_in, work_out
from tryllmagic.rules.spells.knowing import knows, why_unknown
from tryllmagic.rules.spells.reversing import SpellWay, find_way
from tryllmagic.rules.words import span

MOST_DURATION_DICE = 100

_RISKS = {"life_force": "life force", "overchannel": "overchannelling", "feedback": "feedback"}


class SpellAction(Personal):
    spell: str


class Cast(SpellAction):
    do: Literal["cast"] = "cast"
    label = "cast"
    gems: dict[str, Amount] = {}
    accept: Risk | None = None
    spoiled: bool = False
    reversed: bool = False
    minutes: Minutes | None = None  # how long it lasts, where the table has rolled or ruled that itself

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        way, kind = find_way(scene, who, self.spell, self.reversed), magic_of(who)
        spell = way.spell
        scene.require(spell.id in kind.memorized(who) or knows(scene.campaign, who, spell), why_unknown(who, spell))
        scene.require(spell.reversible or not way.reversed, f"{spell.name} cannot be reversed.")
        if self.gems and "gems" not in kind.features:
            raise Refusal(ONLY_GREATER_TAPS)
        price = kind.price(scene.campaign, who, spell, self.gems)
        if price.risk and self.accept != price.risk:
            raise Refusal(f"{price.why} Casting it means accepting {_RISKS[price.risk]}.", risk=price.risk)

        scene.conclude(who, spell=spell.id)
        casts = f"{who.name} casts {way.name}"
        casts += f" ({spell.name} reversed)" if way.reversed and spell.reversed_name else ""
        if self.spoiled:
            scene.events.append(RuledOn(who.id))
        if not kind.cast(scene, who, spell, self.gems, casts):
            return
        if self.spoiled:
            scene.say(f"{who.name}'s {way.name} is spoiled, and has no effect.", who, tone="warn", mark="spoiled")
            return
        if failure := figure(scene.campaign, who, "spell_failure").value:
            chance = f"{failure}% chance of failure"
            scene.say(f"Wisdom {who.wisdom} gives it a {chance}, for the table to roll.", who, tone="warn", mark=chance)
        self._start_duration(scene, scene.find(who.id), way)

    def _start_duration(self, scene: Scene, who: Character, way: SpellWay) -> None:
        minutes, lasts = self.minutes, work_out(way.spell.duration, who.level)
        if minutes is None and lasts and lasts.is_time:
            minutes, rolled = lasts.fixed, []
            if sum(number for number, _, _ in lasts.dice) > MOST_DURATION_DICE:
                return
            for number, sides, unit in lasts.dice:
                total = scene.dice.roll(Roll("Duration", sides, dice=number, minor=True, aside=True))
                minutes += total * minutes_in(unit)
                rolled.append(f"{number}d{sides}: {total}")
            if rolled:
                scene.say(f"{way.name} will last {span(minutes)} ({', '.join(rolled)}).", who)
        if minutes:
            timer = Timer(name=way.name[:MAX_NAME], ends=scene.campaign.minute + min(minutes, MAX_MINUTES))
            scene.put(who.but(timers=(*who.timers, timer)))


class Grant(Personal):
    """Points drawn from the surroundings, which the DM gives with a note."""

    do: Literal["grant"] = "grant"
    label = "grant"
    points: Positive
    note: Line = ""

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        kind = magic_of(who)
        if (pool := kind.pool(scene.campaign, who)) is None:
            raise Refusal(f"{who.name} has no magic.")
        gain = min(self.points, pool.maximum - pool.points)
        scene.put(kind.set_points(scene.campaign, who, pool.points + gain))
        scene.say(
            f"The DM grants {who.name} {gain} {pool.unit}{': ' + self.note.rstrip('.') if self.note else ''}.", who
        )
