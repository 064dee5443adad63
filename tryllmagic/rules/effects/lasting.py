"""Effects on someone: putting them on, counting them down, and ending them."""

from collections.abc import Callable, Collection
from math import inf

from tryllmagic.rules.character.ending_effects import end_effect, seen_to_end, without_effect
from tryllmagic.rules.effects.modifier_text import all_in_words
from tryllmagic.rules.engine.events import Expired
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.base import fold, lowered
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import HELPLESS, MAX_EFFECTS, ROUTED, SEEN, SURPRISED, Effect
from tryllmagic.rules.model.identity_cache import by_identity
from tryllmagic.rules.words import brief, count, listing

_SPELLINGS = {"paralyzed": "paralysed", "sleeping": "asleep", "blind": "blinded", "deaf": "deafened"}
_SPELLINGS |= {"flees": "fleeing", "surrenders": "surrendered"}


def condition_called(word: str) -> str:
    return _SPELLINGS.get(lowered(word), lowered(word))


def _bears(effect: Effect) -> str:
    """That of an NPC's spell would tell their level."""
    return "" if effect.bears is None or effect.untold else f"bears {effect.bears} more damage"


def what_it_does(effect: Effect) -> str:
    """Such as "held" or "+1 to hit, 5 temporary hp"."""
    parts = [
        effect.condition * (fold(effect.condition) != fold(effect.name)),
        *all_in_words(effect.modifiers),
        f"{effect.temp_hp} temporary hp" * bool(effect.temp_hp),
        "" if effect.uses is None else count(effect.uses, "use"),
        _bears(effect),
    ]
    return ", ".join(filter(None, parts))


def time_left(campaign: Campaign, ends: int | None) -> str:
    return "" if ends is None else brief(ends - campaign.minute) if ends > campaign.minute else "this round"


def lasts_for(campaign: Campaign, effect: Effect) -> str:
    """Nothing for one that stays until it is ended."""
    return "until the DM says" if effect.untold else time_left(campaign, effect.ends)


def _counted(effect: Effect) -> str:
    count_left = effect.uses if effect.uses is not None else f"+{effect.temp_hp} hp" * bool(effect.temp_hp)
    return f"{effect.name} {count_left}".strip()


def in_a_word(effect: Effect) -> str:
    return effect.condition or _counted(effect)


def in_a_chip(campaign: Campaign, effect: Effect) -> str:
    """Such as "Stoneskin 8", or "Hold Person: held, 27 rounds"."""
    state = f": {effect.condition}" * (effect.condition != "" and fold(effect.condition) != fold(effect.name))
    return ", ".join(filter(None, [_counted(effect) + state, _bears(effect), lasts_for(campaign, effect)]))


def explained(campaign: Campaign, effect: Effect) -> str:
    caster = campaign.character(effect.caster) if effect.level else None
    source = f", from {caster.name} at level {effect.level}" if caster else ""
    lasts = f"{left} left" if (left := time_left(campaign, effect.ends)) else "until it is ended"
    lasts = "only the DM knows when it ends, so end it when you are told" if effect.untold else lasts
    return f"{effect.name}{source}: {'; '.join(filter(None, [what_it_does(effect), lasts]))}. {effect.gist}".strip()


def put_on(scene: Scene, who: Character, effect: Effect) -> Character:
    """The same again takes the place of the first. Whoever it leaves with no turn loses what they had declared."""
    others = tuple(each for each in who.effects if fold(each.name) != fold(effect.name))
    if len(others) >= MAX_EFFECTS:
        raise Refusal(f"Nobody is under more than {MAX_EFFECTS} effects.")
    if effect.condition in (*HELPLESS, *ROUTED) and (combatant := scene.campaign.combatant(who.id)):
        scene.put_combatant(combatant.but(declared=None))
    after = scene.put(who.but(effects=(*others, effect)))
    if who.in_sight and not after.in_sight and not scene.campaign.with_players(who):
        scene.say(f"{who.name} is lost to the players' sight.", who, public="{} vanishes.")
    return after


def for_players(condition: str) -> str:
    """What they see of it on an NPC."""
    return f"{{}} is {condition}." if condition in SEEN else ""


def spend_uses(scene: Scene, who: Character, effect: Effect, number: int) -> Character:
    if (left := (effect.uses or 0) - number) <= 0:
        return end_effect(scene, who, effect, "is used up")
    scene.say(f"{effect.name} on {who.name} has {count(left, 'use')} left.", who)
    return scene.put(who.but(effects=tuple(e.but(uses=left) if e.name == effect.name else e for e in who.effects)))


def ward_of(who: Character) -> Effect | None:
    """What stops attacks on someone."""
    return next((each for each in who.effects if each.stops_attacks and each.uses), None)


def without_expired(scene: Scene, who: Character, over: Callable[[int, Effect], bool]) -> Character:
    """`over` is asked with the minute at which each is due."""
    left = []
    for effect in who.effects:
        if effect.ends is None or not over(effect.ends, effect):
            left.append(effect)
        elif effect.condition != SURPRISED:  # whose end is no news
            bare = effect.condition == fold(effect.name)  # a condition with no spell behind it
            mark = f"is no longer {effect.condition}" if bare else "runs out"
            text, seen = f"{who.name if bare else f'{effect.name} on {who.name}'} {mark}.", seen_to_end(effect)
            scene.say(
                text, without_effect(who, effect), tone="warn", mark=mark, public=seen, minute=effect.ends, news=Expired
            )
    return who.but(effects=tuple(left))


@by_identity
def _first_end(people: tuple[Character, ...]) -> float:
    return min([each.ends for who in people for each in who.effects if each.ends is not None], default=inf)


def end_those_due(scene: Scene, casters: Collection[str] = ()) -> None:
    """In an encounter an effect waits for its caster's turn in its last round. With no caster, all stop waiting."""
    now = scene.campaign.minute

    def over(ends: int, effect: Effect) -> bool:
        return ends <= now and (not casters or effect.caster in casters)

    people = scene.campaign.characters
    if _first_end(people) <= now:
        due = {who.id: who for who in people for each in who.effects if each.ends is not None and each.ends <= now}
        for who in due.values():
            scene.put(without_expired(scene, who, over))


def find_effect(who: Character, name: str) -> Effect:
    """By its name, or by its condition."""
    by_name = (each for each in who.effects if fold(each.name) == fold(name))
    by_condition = (each for each in who.effects if each.condition and each.condition == condition_called(name))
    if effect := next(by_name, None) or next(by_condition, None):
        return effect
    raise Refusal(f"{who.name} is not under {name}. There is: {listing(e.name for e in who.effects) or 'nothing'}.")
