"""What an action would change, in words, before it is played."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tryllmagic.rules.character.experience import awarded, enough_for, to_go
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.clock.resting import regained
from tryllmagic.rules.engine.events import Mended
from tryllmagic.rules.engine.odds import Outcome
from tryllmagic.rules.engine.scene import Scene, find_character, state_of
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Tone
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import count, signed


class Preview(NamedTuple):
    text: str
    tone: Tone
    why: str = ""


def _between(values: Iterable[int]) -> str:
    low, *_, high = sorted([*values] * 2)
    return signed(low) if low == high else f"{signed(low)}{'–' if low >= 0 else ' to '}{signed(high)}"


def deciding_rolls(outcome: Outcome) -> str:
    """The rolls that lead here, where one die decides."""
    deciding = [[roll for roll in branch.rolls if not roll[0].minor] for branch in outcome.branches]
    if any(len(rolls) != 1 for rolls in deciding):
        return ""
    die, low, high = deciding[0][0][0], min(r[0][1][0] for r in deciding), max(r[0][1][-1] for r in deciding)
    shown = [f"{face % 100:02}" if die.sides == 100 else str(face) for face in dict.fromkeys((low, high))]
    return "–".join(shown)


def leaves(campaign: Campaign, outcome: Outcome, people: Sequence[Character]) -> str:
    """The hit points and pools that it would leave."""
    told = []
    for who in people:
        afters = [(each.scene.campaign, each.scene.find(who.id)) for each in outcome.branches]
        if any((after.hp, after.max_hp) != (who.hp, who.max_hp) for _, after in afters):
            hp, most = _between(a.hp for _, a in afters), _between(a.max_hp for _, a in afters)
            told.append(f"{signed(who.hp)}/{who.max_hp} → {hp}/{most} hp" if "–" not in hp else f"{who.hp} → {hp} hp")
        pool = magic_of(who).pool(campaign, who)
        pools = [later for then, after in afters if (later := magic_of(after).pool(then, after))]
        if pool and any(later.points != pool.points for later in pools):
            told.append(f"{signed(pool.points)} → {_between(later.points for later in pools)} {pool.unit}")
        if pool and any(later.maximum > pool.maximum for later in pools):
            told.append(f"room for {_between(later.maximum for later in pools)} {pool.unit}")
    return ", ".join(told)


def hp_change(who: Character, scene: Scene, unit: str = "") -> Preview | None:
    """None where nothing changes."""
    after = scene.find(who.id)
    fate = "" if after.state == who.state else f", {state_of(after)}"
    text = f"{signed(who.hp)} → {signed(after.hp)}{unit}{fate}"
    return Preview(text, "harm" if fate else "warn") if after.hp != who.hp or fate else None


def pool_change(campaign: Campaign, who: Character, scene: Scene) -> str:
    kind = magic_of(who)
    old, new = kind.pool(campaign, who), kind.pool(scene.campaign, scene.find(who.id))
    return f"{signed(old.points)} → {signed(new.points)} {new.unit}" if old and new else ""


def standing_change(who: Character, scene: Scene) -> str:
    new = scene.find(who.id)
    return (
        f"Level {who.level} → {new.level}. Experience {who.xp:,} → {new.xp:,}. "
        f"Maximum hit points {who.max_hp} → {new.max_hp}."
    )


def after_time(campaign: Campaign, who: Character, scene: Scene, with_hp: bool = True) -> Preview:
    after, kind = scene.find(who.id), magic_of(who)
    after = after if with_hp else after.but(hp=min(who.hp, after.max_hp))
    outlook, pool = kind.outlook(campaign, who), kind.pool(scene.campaign, after)
    state = "" if after.state == who.state else "Rises. " if after.state == "zombie" else "Wakes. "
    if gain := regained(scene, campaign, after):
        total = f", to {signed(pool.points)} of {pool.maximum}" if pool else ""
        total += f" {pool.unit}" if pool and after.hp != who.hp else ""
        caveat = " (stand-in rate)" if outlook.stand_in and pool and pool.points < pool.maximum else ""
        return Preview(f"{state}{gain}{total}{caveat}", "magic", outlook.why)
    nothing = "" if not who.alive else "Nothing." if outlook.waiting else outlook.text
    return Preview(state + nothing, "muted", f"{outlook.text}\n{outlook.why}".strip())


def mending(who: Character, scene: Scene, onward: Scene, by_dice: bool) -> Preview:
    """Hit points after days of rest, and when they are whole if it goes `onward`. `by_dice`: it is only likely."""
    if not who.alive or who.hp == who.max_hp:
        return Preview("", "muted")
    hp, about = scene.find(who.id).hp, "about " * by_dice
    text = signed(who.hp) + f" → {signed(hp)}" * (hp != who.hp) + f" of {who.max_hp}" * (hp < who.max_hp)
    if day := next((each.day for each in onward.events if isinstance(each, Mended) and each.who == who.id), 0):
        text += ", whole on the first day" if day == 1 else f", whole in {about}{count(day, 'day')}"
    return Preview(text, "good" if hp == who.max_hp else "warn" if hp > who.hp else "muted")


def armour_change(before: Campaign, after: Campaign, who_id: str) -> str:
    """To follow other words; nothing if it stays."""
    was, then = (figure(each, find_character(each, who_id), "ac") for each in (before, after))
    return f" · AC {was} → {then}" * (was.value != then.value)


class Awarded(NamedTuple):
    kept: int
    standing: str  # in words
    rises: bool


def after_award(campaign: Campaign, who: Character, amount: int) -> Awarded:
    """What someone would keep of an award, and how they would then stand."""
    after = awarded(campaign, who, amount)[0]
    enough = enough_for(campaign, after)
    standing = enough or to_go(campaign, after) or f"{after.xp:,} experience"
    return Awarded(after.xp - who.xp, standing if who.alive else state_of(who), who.alive and bool(enough))
