"""Moving the clock."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.clock import passing_time
from tryllmagic.rules.clock.curing import company
from tryllmagic.rules.clock.downtime import HP_A_DAY, Routine, days_at_once, heal_naturally
from tryllmagic.rules.clock.ending import end_encounter
from tryllmagic.rules.clock.rounds import round_of
from tryllmagic.rules.engine.events import Rested
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_MINUTES, Activity, Minutes
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.journal import round_begins
from tryllmagic.rules.spells.knowing import lists_of
from tryllmagic.rules.words import DAY, capital, count, listing, moment, span

_DOING = {"sleep": "asleep", "rest": "at rest", "travel": "on the move", "exertion": "in exertion"}
_MOST_TOLD = 12


def regained(scene: Scene, before: Campaign, who: Character) -> str:
    """What time has given someone, such as "12 manna and 3 hp"."""
    old = before.character(who.id)
    if old is None or old is who:
        return ""
    gains = []
    then, now = magic_of(old).pool(before, old), magic_of(who).pool(scene.campaign, who)
    if then and now and now.points > then.points:
        gains.append(count(now.points - then.points, now.unit.removesuffix("s"), now.unit))
    if who.alive and who.hp > old.hp:
        gains.append(f"{who.hp - old.hp} hp")
    return listing(gains)


def _tell_regained(scene: Scene, before: Campaign) -> None:
    pairs = zip(scene.campaign.characters, before.characters, strict=True)
    gains = [(who, gain) for who, old in pairs if who is not old and (gain := regained(scene, before, who))]
    for who, gain in gains[:_MOST_TOLD]:
        scene.say(f"{who.name} regains {gain}.", who, tone="magic", mark=gain)
    if more := gains[_MOST_TOLD:]:
        scene.say(f"{count(len(more), 'other regains', 'others regain')} magic or hit points.", *(w for w, _ in more))


def _wake(scene: Scene, slept: Callable[[Character], bool]) -> None:
    with_lists = (who for who in scene.campaign.characters if who.spell_lists and who.state == "awake")
    scene.events += (Rested(who.id) for who in with_lists if slept(who) and "memory" in magic_of(who).features)


class PassTime(Action):
    do: Literal["pass_time"] = "pass_time"
    label = "passing time"
    minutes: Minutes
    activity: Activity = "travel"
    activities: dict[str, Activity] = {}
    manna_dead: bool = False
    heal: bool = False

    def apply(self, scene: Scene) -> None:
        before = scene.campaign
        own = {scene.find(name).id: activity for name, activity in self.activities.items()}
        place = ", in a manna-dead place" if self.manna_dead else ""
        but = f" ({count(len(own), 'does', 'do')} otherwise)" if own else ""
        scene.say(
            f"{capital(span(self.minutes))} {_DOING[self.activity]}{but}{place}, to {self._end(scene)}.", shared=True
        )
        left = self.minutes
        while self.heal and (days := days_at_once(scene.campaign, left // DAY, lambda _who: HP_A_DAY)) < left // DAY:
            self._pass(scene, days * DAY, own)
            left -= days * DAY
        self._pass(scene, left, own)
        _tell_regained(scene, before)
        _wake(scene, lambda who: self.minutes >= passing_time.NIGHT and own.get(who.id, self.activity) == "sleep")

    def _pass(self, scene: Scene, minutes: int, own: dict[str, Activity]) -> None:
        plans = {activity: passing_time.steady(minutes, activity) for activity in {self.activity, *own.values()}}
        passing_time.pass_time(scene, lambda who: plans[own.get(who.id if who else "", self.activity)], self.manna_dead)
        if self.heal:
            heal_naturally(scene, lambda _who: minutes // DAY * HP_A_DAY)

    def _end(self, scene: Scene) -> str:
        return moment(scene.campaign.minute + self.minutes)


class NextRound(Action):
    do: Literal["next_round"] = "next_round"
    label = "round"

    def apply(self, scene: Scene) -> None:
        before, plans = scene.campaign, [passing_time.Plan([(1, "exertion")])]
        text = round_begins(round_of(before) + 1) if before.encounter else "A round passes."
        scene.say(text, shared=True, minute=before.minute + 1)
        passing_time.pass_time(scene, lambda _who: plans)
        _tell_regained(scene, before)


class Rest(Action):
    """Rest until morning, or so many days that each end with such a night."""

    do: Literal["rest"] = "rest"
    label = "rest"
    days: Annotated[int, Field(ge=1, le=MAX_MINUTES // DAY)] = 1
    activity: Literal["rest", "travel", "exertion"] = "rest"
    awake: tuple[str, ...] = ()
    watches: dict[str, Annotated[int, Field(ge=1, le=passing_time.WATCHES)]] = {}
    manna_dead: bool = False
    heal: bool = False
    bed: bool | tuple[str, ...] = False  # True: all the party who neither watch nor stay awake
    cures: bool = False

    def _routine(self, scene: Scene) -> Routine:
        awake = {scene.find(name).id for name in self.awake}
        watches = {scene.find(name).id: watch for name, watch in self.watches.items()}
        up = awake | watches.keys()
        bed = [scene.find(name) for name in self.bed] if isinstance(self.bed, tuple) else []
        if both := [who.name for who in bed if who.id in up]:
            raise Refusal(f"{listing(both)} cannot both stay in bed and be up at night.")
        ids = {who.id for who in (company(scene.campaign) if self.bed is True else bed)} - up
        return Routine(self.activity, awake, watches, ids, self.manna_dead, self.heal)

    def apply(self, scene: Scene) -> None:
        if scene.campaign.encounter:
            end_encounter(scene)
            scene.say("The encounter is over.", shared=True)
        before, routine = scene.campaign, self._routine(scene)
        plans = passing_time.nights(before.minute, self.days, self.activity, True, None)
        end = moment(before.minute + sum(plan.minutes * plan.times for plan in plans))
        text = "Rest until morning" if self.days == 1 else f"{self.days:,} days pass {_DOING[self.activity]}"
        scene.say(f"{text}{', in a manna-dead place' if self.manna_dead else ''}, to {end}.", shared=True)
        if abed := [who for who in before.characters if who.id in routine.bed and who.alive and who.hp < who.max_hp]:
            scene.say(f"In bed: {listing(who.name for who in abed)}.", *abed)
        (routine.follow_with_cures if self.cures else routine.follow)(scene, self.days)
        _tell_regained(scene, before)
        risen = [who for who in scene.campaign.characters if "daily" in magic_of(who).features and who.state == "awake"]
        _wake(scene, lambda who: who.id not in routine.awake)
        if habits := sorted(
            {"study" if each == "wizard" else "prayer" for who in risen for each in lists_of(who)}, reverse=True
        ):
            scene.say(f"The morning begins with {listing(habits)}.")
