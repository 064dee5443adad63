"""Timers that users set or end themselves."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.base import MAX_MINUTES, Name, fold
from tryllmagic.rules.model.character import Timer
from tryllmagic.rules.words import span


class TimerAction(Action):
    name: Name
    who: str | None = None  # None: the campaign's own

    def _timers(self, scene: Scene) -> tuple[Timer, ...]:
        return scene.campaign.timers if self.who is None else scene.find(self.who).timers

    def _keep(self, scene: Scene, timers: tuple[Timer, ...], happens: str) -> None:
        if self.who is None:
            scene.change(timers=timers)
            scene.say(f"{self.name} {happens}.")
        else:
            who = scene.put(scene.find(self.who).but(timers=timers))
            scene.say(f"{who.name}'s {self.name} {happens}.", who)


class AddTimer(TimerAction):
    do: Literal["add_timer"] = "add_timer"
    label = "timer"
    minutes: Annotated[int, Field(ge=1, le=MAX_MINUTES)]

    def apply(self, scene: Scene) -> None:
        timer = Timer(name=self.name, ends=scene.campaign.minute + self.minutes)
        self._keep(scene, (*self._timers(scene), timer), f"will run for {span(self.minutes)}")


class EndTimer(TimerAction):
    do: Literal["end_timer"] = "end_timer"
    label = "ending a timer"
    ends: int | None = None  # tells apart two of one name

    def apply(self, scene: Scene) -> None:
        timers = self._timers(scene)
        for at, timer in enumerate(timers):
            if fold(timer.name) == fold(self.name) and self.ends in (None, timer.ends):
                return self._keep(scene, timers[:at] + timers[at + 1 :], "is ended early")
        raise Refusal(f"Nothing called {self.name} is running.")
