"""Days that each end with a night: natural healing, bed rest and daily cures."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tryllmagic.rules.character.scores import hp_a_die
from tryllmagic.rules.character.wounds.health import steps_to_come_round, with_hp
from tryllmagic.rules.clock import passing_time
from tryllmagic.rules.clock.curing import Infirmary
from tryllmagic.rules.engine.events import Mended
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.base import Activity
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.words import DAY, WEEK

HP_A_DAY = 1
HP_A_DAY_IN_BED = 3
BED_RULE = "Each whole week in bed also heals the Constitution bonus to hit points."
_A_WEEK = WEEK // DAY


def heal_naturally(scene: Scene, gain: Callable[[Character], int]) -> None:
    healed = (
        with_hp(scene.rules, who, who.hp + gain(who)) if who.alive and gain(who) else who
        for who in scene.campaign.characters
    )
    scene.change(characters=tuple(healed))


def days_at_once(campaign: Campaign, days: int, hp_a_day: Callable[[Character], int]) -> int:
    """Of so many, those up to the first that heals someone awake, who can then sleep and regain magic."""
    senseless = (who for who in campaign.characters if who.hp <= 0 and who.alive and hp_a_day(who))
    return min([days, *(steps_to_come_round(who, hp_a_day(who)) for who in senseless)])


@dataclass(frozen=True)
class Routine:
    """How each day is spent. People are given by id."""

    activity: Activity
    awake: set[str]
    watches: dict[str, int]
    bed: set[str]
    manna_dead: bool
    heal: bool

    def hp_a_day(self, who: Character) -> int:
        return HP_A_DAY_IN_BED if who.id in self.bed else HP_A_DAY * (self.heal and who.id not in self.awake)

    def healed(self, rules: HouseRules, who: Character, gone: int, days: int) -> int:
        """In so many days, after so many have gone."""
        weeks = (gone + days) // _A_WEEK - gone // _A_WEEK if who.id in self.bed else 0
        return days * self.hp_a_day(who) + (weeks and weeks * max(0, hp_a_die(rules, who)))

    def follow(self, scene: Scene, days: int, gone: int = 0) -> None:
        """For so many days, after so many have gone."""
        while days:
            some = days_at_once(scene.campaign, days, self.hp_a_day)
            self._follow_at_once(scene, some, gone)
            days, gone = days - some, gone + some

    def _follow_at_once(self, scene: Scene, days: int, gone: int) -> None:
        minute, plans = scene.campaign.minute, dict[tuple[Activity, bool, int | None], list[passing_time.Plan]]()

        def plans_for(who: Character | None) -> list[passing_time.Plan]:
            each = who.id if who else ""
            way = "rest" if each in self.bed else self.activity, each not in self.awake, self.watches.get(each)
            if way not in plans:
                plans[way] = passing_time.nights(minute, days, *way)
            return plans[way]

        passing_time.pass_time(scene, plans_for, self.manna_dead)
        if self.heal or self.bed:
            for who in scene.campaign.characters:
                healed = partial(self.healed, scene.rules, who, gone)
                if who.alive and 0 < (missing := who.max_hp - who.hp) <= healed(days):
                    scene.events.append(Mended(who.id, gone + bisect_left(range(days), missing, key=healed)))
            heal_naturally(scene, lambda who: self.healed(scene.rules, who, gone, days))

    def follow_with_cures(self, scene: Scene, days: int) -> None:
        """Cures open each day, so that its night gives them back. Once they can do no more, the rest goes at once."""
        infirmary, day = Infirmary(scene), 0
        while day < days and (hurt := infirmary.hurt()):
            staff, casts = infirmary.staff(), infirmary.casts
            if day:
                infirmary.prepare_cures(self.awake)
            infirmary.tend()
            scene.events += (Mended(who.id, day + 1) for who in hurt if scene.find(who.id).hp == who.max_hp)
            self.follow(scene, 1, day)
            day += 1
            idle = day > 1 and infirmary.casts == casts and infirmary.staff() == staff
            if idle and (wait := _days_of_waiting(scene, staff, days - day)):
                self.follow(scene, wait, day)
                day += wait
        if day < days:
            self.follow(scene, days - day, day)
        infirmary.close()


def _days_of_waiting(scene: Scene, staff: list[Character], left: int) -> int:
    """Those that must pass before a healer wakes, or is free of something."""
    due = [
        minute for who in staff for minute in (who.until, *(each.ends for each in who.effects)) if minute is not None
    ]
    return min([left, *(max(0, (minute - scene.campaign.minute) // DAY - 1) for minute in due)])
