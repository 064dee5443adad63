"""Hit points, death and life loss."""

from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Scene
from tryllmagic.rules.model.base import MAX_HP
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules

LEAST_LOSS_FOR_SHOCK = 2
SHOCK_RULE = (
    f"After losing {LEAST_LOSS_FOR_SHOCK} or more hit points to life force or a drain, a d100 above that makes "
    "half the loss permanent. Only a wish gives it back."
)


def dies_at(rules: HouseRules, who: Character) -> int:
    lingers = rules.settings.death_at_minus_ten or (rules.settings.players_die_at_minus_ten and who.player)
    return -10 if lingers and who.state != "zombie" else 0


def lethal(rules: HouseRules, who: Character) -> int:
    """The loss that kills."""
    return max(1, who.hp - dies_at(rules, who))


def steps_to_come_round(who: Character, hp_a_step: int) -> int:
    """For someone at 0 hit points or below."""
    return -((who.hp - 1) // hp_a_step)


def dead(who: Character) -> Character:
    return who.but(hp=0, state="dead", until=None, master=None, effects=())


def with_hp(rules: HouseRules, who: Character, hp: int) -> Character:
    """The character at so many hit points, in the state that follows from them."""
    hp = min(hp, who.max_hp)
    if who.scars or who.wounded_at is not None:  # what has healed is no longer on record
        missing = who.max_hp - max(hp, who.hp)
        who = who.but(scars=min(who.scars, missing), wounded_at=who.wounded_at if missing else None)
    # Someone left below 0 by an earlier house rule dies of the next wound, not of being healed.
    if hp <= dies_at(rules, who) and (hp < who.hp or who.state == "dead"):
        return who if who.state == "dead" else dead(who)
    if who.state == "dead":
        who = who.but(state="awake", until=None, master=None)
    if hp <= 0 and who.state == "awake":
        return who.but(hp=hp, state="unconscious")
    if who.hp <= 0 < hp and who.state == "unconscious" and who.until is None:
        return who.but(hp=hp, state="awake")
    return who.but(hp=hp)


def with_maximum(who: Character, max_hp: int) -> Character:
    """Someone unhurt stays unhurt."""
    if max_hp > MAX_HP:
        raise Refusal(f"Hit points stop at {MAX_HP:,}.")
    return who.but(max_hp=max_hp, hp=max_hp if who.hp == who.max_hp else min(who.hp, max_hp))


def tell_change_of_state(scene: Scene, before: Character, after: Character) -> None:
    if before.state == after.state:
        return
    if after.state == "dead":
        words = "is destroyed" if before.state == "zombie" else "dies"
        scene.say(f"{after.name} {words}.", after, tone="harm", mark=words, public=f"{{}} {words}.")
    elif after.state == "unconscious":
        scene.say(
            f"{after.name} falls unconscious.",
            after,
            tone="warn",
            mark="falls unconscious",
            public="{} falls unconscious.",
        )
    elif after.state == "awake":
        scene.say(f"{after.name} wakes.", after, tone="good", mark="wakes", public="{} wakes.")


def lose_life(scene: Scene, who: Character, loss: int) -> Character:
    """Life force spent or drained: the hit points, then system shock for a survivor."""
    after = with_hp(scene.rules, who, who.hp - loss)
    tell_change_of_state(scene, who, after)
    scene.ending = Ending(f"Loses {loss} hp", "warn") if after.alive else Ending("Dies", "harm")
    if after.alive and loss >= LEAST_LOSS_FOR_SHOCK:
        shock = scene.check("System shock", 100, figure(scene.campaign, who, "system_shock").value)
        if shock.passed:
            scene.say(f"{who.name} passes system shock ({shock}).", who)
        else:
            lost = min(loss // 2, after.max_hp - 1)
            after = with_maximum(after, after.max_hp - lost).but(hp_lost=after.hp_lost + lost)
            harm = f"{lost} hp lost for good"
            scene.say(f"{who.name} fails system shock ({shock}): {harm}.", who, tone="harm", mark=harm)
            scene.ending = Ending(f"Loses {loss} hp, {lost} for good", "harm")
    return scene.put(after)


def slay(scene: Scene, who: Character) -> None:
    tell_change_of_state(scene, who, scene.put(dead(who)))
    scene.hurt(who)
