"""Learning, memorizing and casting."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.events import RuledOn, Studied
from tryllmagic.rules.engine.refusal import Refusal, Risk
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.model.base import MAX_MINUTES, MAX_NAME, Amount, Minutes
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.formulas import minutes_in, work_out
from tryllmagic.rules.spells.knowing import find_spell, knows, why_unknown
from tryllmagic.rules.spells.reversing import SpellWay, find_way
from tryllmagic.rules.tryll.gems import ONLY_GREATER_TAPS
from tryllmagic.rules.words import listing, span

MINUTES_TO_MEMORIZE_A_LEVEL = 10
MOST_DURATION_DICE = 100

_RISKS = {"life_force": "life force", "overchannel": "overchannelling", "feedback": "feedback"}


def minutes_to_memorize(spell: Spell) -> int:
    return spell.level * MINUTES_TO_MEMORIZE_A_LEVEL


def study_time(studies: Iterable[Studied]) -> int:
    """Several people study at once."""
    minutes = Counter[str]()
    for study in studies:
        minutes[study.who] += study.minutes
    return max(minutes.values(), default=0)


class Scribe(Personal):
    do: Literal["scribe"] = "scribe"
    label = "scribing"
    spell: str | Annotated[tuple[str, ...], Field(min_length=1, max_length=50_000)]

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        names = (self.spell,) if isinstance(self.spell, str) else self.spell
        spells = {spell.id: spell.name for spell in (find_spell(scene, who, name) for name in names)}
        scene.put(who.but(book=tuple(dict.fromkeys((*who.book, *spells)))))
        scene.say(f"{who.name}'s book now holds {listing(spells.values())}.", who)


class SpellAction(Personal):
    spell: str


class Erase(SpellAction):
    do: Literal["erase"] = "erase"
    label = "erasing"

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        spell = find_spell(scene, who, self.spell)
        if spell.id not in who.book:
            raise Refusal(f"{spell.name} is not in {who.name}'s book.")
        who = who.but(book=tuple(each for each in who.book if each != spell.id))
        scene.put(who if knows(scene.campaign, who, spell) else scene.magic(who).erase(who, spell))
        scene.say(f"{spell.name} is struck from {who.name}'s book.", who)


class Learn(SpellAction):
    do: Literal["learn"] = "learn"
    label = "learning"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        spell = find_spell(scene, who, self.spell)
        if knows(scene.campaign, who, spell):
            raise Refusal(f"{who.name} already knows {spell.name}.")
        if scene.magic(who).learn(scene, who, spell):
            failed = {each: level for each, level in who.failed_to_learn.items() if each != spell.id}
            scene.put(who.but(book=(*who.book, spell.id), failed_to_learn=failed))


class Memorize(SpellAction):
    do: Literal["memorize"] = "memorize"
    label = "memorizing"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        spell, kind = find_spell(scene, who, self.spell), scene.magic(who)
        takes = span(minutes_to_memorize(spell))
        if "memory" in kind.features:
            scene.require(knows(scene.campaign, who, spell), why_unknown(who, spell))
        kind.memorize(scene, who, spell)
        scene.require(
            not scene.campaign.combatant(who.id),
            f"Memorizing {spell.name} takes {takes}, and {who.name} is in an encounter.",
        )
        scene.say(f"{who.name} memorizes {spell.name}, which takes {takes}.", who)
        scene.events.append(Studied(who.id, minutes_to_memorize(spell)))


class Forget(SpellAction):
    do: Literal["forget"] = "forget"
    label = "forgetting"

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        spell = find_spell(scene, who, self.spell)
        scene.magic(who).forget(scene, who, spell)
        scene.say(f"{who.name} forgets {spell.name}.", who)
        scene.events.append(Studied(who.id, 0))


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
        way, kind = find_way(scene, who, self.spell, self.reversed), scene.magic(who)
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
