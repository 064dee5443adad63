"""A paid spell goes off: at its targets, or to be aimed later, and it runs on its caster if it must."""

from tryllmagic.rules.character.ending_effects import after_attacking
from tryllmagic.rules.effects.aim import Aim, by_id
from tryllmagic.rules.engine.events import Released
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.model.effects import Does, Shot


def stays_at_hand(does: Does) -> bool:
    return does.lingers or (does.when == "later" and bool(does.damage or does.heal))


def runs_on_caster(does: Does) -> bool:
    """Even once it has targets."""
    return stays_at_hand(does) or does.on == "place"


def check_aim(scene: Scene, shot: Shot, aim: Aim) -> None:
    """Before anything is paid or rolled, so that a wrong aim is refused however the cast would have gone."""
    if aim.total is not None or any(aim.aiming().values()):
        from tryllmagic.rules.effects.prospects import prospects  # late

        prospects(scene.campaign, shot, by_id(scene.campaign, aim))


def release(scene: Scene, shot: Shot, aim: Aim) -> None:
    caster, does = scene.campaign.character(shot.caster), shot.does
    if caster and does.is_an_attack and does.when != "later":
        caster = after_attacking(scene, caster)
    if caster and (shot.ends is not None or stays_at_hand(does)) and (not aim.targets or runs_on_caster(does)):
        timer = Timer(name=shot.name, ends=shot.ends, shot=shot.but(ends=None, caster=None))
        scene.put(caster.but(timers=(*caster.timers, timer)))
    if aim.targets:
        from tryllmagic.rules.effects.landing import land  # late

        land(scene, shot, aim)
    else:
        scene.events.append(Released(shot))


def at_hand(who: Character, timer: Timer) -> Shot | None:
    """A running spell, to be aimed now. What it held back for later is dealt, and leaves nothing behind."""
    if timer.shot is None:
        return None
    shot, does = timer.shot.but(caster=who.id, ends=timer.ends), timer.shot.does
    return shot.but(does=does.but(when="now", uses=""), ends=None) if does.when == "later" else shot
