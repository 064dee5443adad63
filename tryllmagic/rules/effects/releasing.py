"""A paid spell goes off: at its targets, or to be aimed later, and it runs on its caster if it must."""

from typing import Literal

from tryllmagic.rules.effects.aim import Aim, by_id
from tryllmagic.rules.effects.landing import land
from tryllmagic.rules.effects.prospects import prospects
from tryllmagic.rules.engine.events import Released
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Personal, Scene
from tryllmagic.rules.model.base import Name, fold
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.model.effects import Does, Shot


def stays_at_hand(does: Does) -> bool:
    return does.lingers or (does.when == "later" and bool(does.damage or does.heal))


def _runs_on_caster(does: Does) -> bool:
    """Even once it has targets."""
    return stays_at_hand(does) or does.on == "place"


def check_aim(scene: Scene, shot: Shot, aim: Aim) -> None:
    """Before anything is paid or rolled, so that a wrong aim is refused however the cast would have gone."""
    prospects(scene.campaign, shot, by_id(scene.campaign, aim))


def release(scene: Scene, shot: Shot, aim: Aim) -> None:
    caster, does = scene.campaign.character(shot.caster), shot.does
    if caster and (shot.ends is not None or stays_at_hand(does)) and (not aim.targets or _runs_on_caster(does)):
        timer = Timer(name=shot.name, ends=shot.ends, shot=shot.but(ends=None, caster=None))
        scene.put(caster.but(timers=(*caster.timers, timer)))
    if aim.targets:
        land(scene, shot, aim)
    else:
        scene.events.append(Released(shot))


def at_hand(who: Character, timer: Timer) -> Shot | None:
    """A running spell, to be aimed now. What it held back for later is dealt, and leaves nothing behind."""
    if timer.shot is None:
        return None
    shot, does = timer.shot.but(caster=who.id, ends=timer.ends), timer.shot.does
    return shot.but(does=does.but(when="now", uses=""), ends=None) if does.when == "later" else shot


class Land(Action, Aim):
    """Aims what has just been released."""

    label = "aiming"

    shot: Shot

    def apply(self, scene: Scene) -> None:
        shot, caster = self.shot, scene.campaign.character(self.shot.caster)
        if not self.targets:
            raise Refusal("Choose a target.")
        if caster and not _runs_on_caster(shot.does):
            own = [at for at, each in enumerate(caster.timers) if (each.name, each.ends) == (shot.name, shot.ends)]
            scene.put(caster.but(timers=tuple(each for at, each in enumerate(caster.timers) if at not in own[-1:])))
        land(scene, shot, self)


class AimRunning(Personal, Aim):
    """A spell that was cast with no target, or that keeps its roll at hand."""

    do: Literal["aim"] = "aim"
    label = "aiming"

    name: Name
    ends: int | None = None  # tells apart two of one name

    def timer(self, who: Character) -> Timer:
        for timer in reversed(who.timers):
            if timer.shot and fold(timer.name) == fold(self.name) and self.ends in (None, timer.ends):
                return timer
        raise Refusal(f"{who.name} has nothing called {self.name} to aim.")

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        shot = at_hand(who, timer := self.timer(who))
        assert shot and timer.shot
        if not self.targets:
            raise Refusal("Choose a target.")
        if not _runs_on_caster(timer.shot.does):
            scene.put(who.but(timers=tuple(each for each in who.timers if each is not timer)))
        land(scene, shot, self)
