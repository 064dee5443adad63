"""Passing time for everyone: what returns, who wakes or rises, and what runs out."""

from collections.abc import Callable, Sequence
from operator import is_
from typing import NamedTuple

from tryllmagic.rules.character.wounds.regeneration import regenerated
from tryllmagic.rules.clock.rounds import MORNING
from tryllmagic.rules.effects.lasting import without_expired
from tryllmagic.rules.engine.events import Expired, News, TimePassed
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.kind import Stretch
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Activity
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.words import DAY, HOUR

ZOMBIE_HP = 25
BEDTIME = 22 * HOUR
NIGHT = 6 * HOUR
WATCHES = 4


class Plan(NamedTuple):
    """How someone spends time: stretches of so many minutes, gone through so many times."""

    stretches: Sequence[tuple[int, Activity]]
    times: int = 1

    @property
    def minutes(self) -> int:
        return sum(minutes for minutes, _ in self.stretches)


def steady(minutes: int, activity: Activity) -> list[Plan]:
    days, rest = divmod(minutes, DAY)
    return [Plan([(DAY, activity)], days), Plan([(rest, activity)])]


def until_morning(minute: int) -> tuple[int, int]:
    """The minutes of evening, then of night, that resting until morning takes."""
    clock = minute % DAY
    evening = BEDTIME - clock if MORNING <= clock < BEDTIME else 0
    return evening, max(NIGHT, (MORNING - clock - evening) % DAY)


def nights(minute: int, count: int, by_day: Activity, sleeps: bool, watch: int | None) -> list[Plan]:
    """So many days that each end with a night. A watch is one of four equal parts of the night, spent awake."""
    plans = []
    # The first night may start at any hour. From the third on, every day runs from morning to morning.
    for times in (1, min(1, count - 1), max(0, count - 2)):
        evening, night = until_morning(minute)
        edges = [night * part // WATCHES for part in range(WATCHES + 1)]
        stretches: list[tuple[int, Activity]] = [(evening, by_day)]
        if watch is None or not sleeps:
            stretches.append((night, "sleep" if sleeps else "rest"))
        else:
            start, end = edges[watch - 1], edges[watch]
            stretches += [(start, "sleep"), (end - start, "rest"), (night - end, "sleep")]
        plans.append(Plan(stretches, times))
        minute += evening + night
    return plans


def pass_time(scene: Scene, plans_for: Callable[[Character | None], list[Plan]], manna_dead: bool = False) -> None:
    """Move the clock. `plans_for(None)` gives the length, which is the same for everyone."""
    campaign = scene.campaign
    end = campaign.minute + sum(plan.minutes * plan.times for plan in plans_for(None))
    told = len(scene.entries)
    characters = tuple(_live(scene, who, plans_for(who), manna_dead, end) for who in campaign.characters)
    if all(map(is_, characters, campaign.characters)):
        characters = campaign.characters  # so that the window has no lists to go through
    timers = _run_out(scene, campaign.timers, None, end)
    scene.entries[told:] = sorted(scene.entries[told:], key=lambda entry: entry["minute"])
    scene.events.append(TimePassed(end - campaign.minute))
    scene.change(minute=end, characters=characters, timers=timers)
    if campaign.encounter and end > campaign.minute:
        scene.change(encounter=campaign.encounter.in_a_new_round())


def _live(scene: Scene, who: Character, plans: list[Plan], manna_dead: bool, end: int) -> Character:
    minute = scene.campaign.minute
    if who.regenerates:
        who = regenerated(scene.campaign, who, end)
    for plan in plans:
        left = plan.times
        while left:
            before = who
            for minutes, activity in plan.stretches:
                if minutes:
                    who = _spend(scene, who, Stretch(minute, minutes, activity, manna_dead))
                    minute += minutes
            left -= 1
            if left and who == before:
                # A day that changes nothing is followed by more of the same, up to a pending waking.
                skipped = left if who.until is None else min(left, max(0, who.until - minute - 1) // plan.minutes)
                left -= skipped
                minute += skipped * plan.minutes
    if who.effects:
        last = end - (scene.campaign.encounter is not None)  # in its last round, an effect waits for its caster's turn
        who = without_expired(scene, who, lambda ends, _effect: ends <= last)
    return who.but(timers=_run_out(scene, who.timers, who, end)) if who.timers else who


def _spend(scene: Scene, who: Character, stretch: Stretch) -> Character:
    end = stretch.start + stretch.minutes
    if who.until is not None and who.until <= end:
        due = max(who.until, stretch.start)
        first = Stretch(stretch.start, due - stretch.start, stretch.activity, stretch.manna_dead)
        who = _come_round(scene, magic_of(who).pass_time(scene.campaign, who, first), due)
        stretch = Stretch(due, end - due, stretch.activity, stretch.manna_dead)
    return magic_of(who).pass_time(scene.campaign, who, stretch)


def _come_round(scene: Scene, who: Character, minute: int) -> Character:
    if who.state == "dead":
        words = "rises as a ju-ju zombie"
        scene.say(
            f"{who.name} {words}.",
            who,
            tone="harm",
            mark=words,
            public="{} rises as a zombie.",
            minute=minute,
            news=News,
        )
        if master := scene.campaign.character(who.master):
            scene.say(f"{who.name} is under {master.name}'s control.", who, master, betrays=master.id, minute=minute)
        return who.but(state="zombie", hp=ZOMBIE_HP, max_hp=ZOMBIE_HP, until=None)
    if who.hp <= 0:
        scene.say(f"{who.name} would wake now, but is too badly hurt.", who, minute=minute)
        return who.but(state="unconscious", until=None)
    scene.say(f"{who.name} wakes.", who, tone="good", mark="wakes", public="{} wakes.", minute=minute, news=News)
    return who.but(state="awake", until=None)


def _run_out(scene: Scene, timers: tuple[Timer, ...], who: Character | None, end: int) -> tuple[Timer, ...]:
    for timer in timers:
        if timer.ends is not None and timer.ends <= end:
            whose = f"{who.name}'s " if who else ""
            owners = [who] if who else []
            scene.say(
                f"{whose}{timer.name} runs out.", *owners, tone="warn", mark="runs out", minute=timer.ends, news=Expired
            )
    return tuple(timer for timer in timers if timer.ends is None or timer.ends > end)
