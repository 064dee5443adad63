"""The Lesser path: 2nd edition slots, made ready again by sleep."""

from collections.abc import Mapping

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.kind import Magic, Outlook, Pool, Price, Room, Stretch
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import Lesser, Sleep
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.schools import of_own_school, school_of
from tryllmagic.rules.spells.slots import Slots, slots
from tryllmagic.rules.tryll import learning, sleep
from tryllmagic.rules.words import count, ordinal


def state(who: Character) -> Lesser:
    assert isinstance(who.magic, Lesser)
    return who.magic


def _less_one(copies: tuple[str, ...], spell_id: str) -> tuple[str, ...]:
    at = copies.index(spell_id)
    return copies[:at] + copies[at + 1 :]


def _explain_slots(who: Character, row: Slots) -> str:
    parts = [f"{row.table} for a level {who.level} {who.class_name}"]
    if row.wisdom:
        parts.append(f"{row.wisdom} for Wisdom {who.wisdom}")
    if row.school and who.specialist:
        parts.append(f"{row.school} for a spell of {school_of(who.specialist)}")
    return " + ".join(parts) + (f" = {row.total}" if len(parts) > 1 else "")


class LesserPath(Magic):
    title = "Lesser path"
    adjective = "Lesser"
    classes = ("mage", "cleric")
    features = frozenset({"memory", "specialists", "daily"})

    def begin(self, campaign: Campaign, who: Character) -> Lesser:
        return Lesser(sleep=sleep.newcomer(campaign))

    def status(self, campaign: Campaign, who: Character) -> dict[str, object]:
        return {"slots": [row.total for row in slots(campaign.rules, who)], "may_embark": state(who).may_embark}

    def pool(self, campaign: Campaign, who: Character) -> Pool:
        spells = library(campaign)
        ready = sum(spells[each].level > 0 for each in state(who).ready)
        return Pool("Spells ready", "spells", ready, sum(r.total for r in slots(campaign.rules, who)))

    def explain_pool(self, campaign: Campaign, who: Character) -> str:
        lines = [f"{room.title}: {room.why}" for room in self.rooms(campaign, who)]
        return "\n".join([*lines, "A cast spends one copy, which holds its slot until sleep makes it ready again."])

    def outlook(self, campaign: Campaign, who: Character) -> Outlook:
        mine = state(who)
        if not mine.spent:
            text = "Nothing is spent." if mine.ready else "Nothing is memorized yet."
        elif mine.sleep.minutes == sleep.FULL:
            text = sleep.already_slept(campaign)
        else:
            text = f"{sleep.sleep_needed(mine.sleep)} would ready {count(len(mine.spent), 'spent spell')}."
        waiting = bool(mine.spent) and mine.sleep.minutes < sleep.FULL
        return Outlook(text, sleep.explain_sleep(campaign, mine.sleep), waiting)

    def rooms(self, campaign: Campaign, who: Character) -> list[Room]:
        spells, mine = library(campaign), state(who)
        ready = [spells[each].level for each in mine.ready]
        held = [spells[each].level for each in mine.spent + mine.forgotten]
        rows = dict(enumerate(slots(campaign.rules, who), 1))
        return [
            Room(ordinal(level), ready.count(level), held.count(level), row.total, _explain_slots(who, row))
            for level in sorted({*rows, *ready, *held} - {0})
            for row in [rows.get(level, Slots())]
        ]

    def memorized(self, who: Character) -> tuple[str, ...]:
        return state(who).ready

    def spent(self, who: Character) -> tuple[str, ...]:
        return state(who).spent

    def held(self, who: Character) -> tuple[str, ...]:
        return state(who).ready + state(who).spent + state(who).forgotten

    def risks(self, campaign: Campaign, who: Character) -> list[str]:
        return [
            f"A cast spends one memorized copy. Six hours' sleep readies spent copies, {sleep.how_often(campaign)}. "
            "While any is spent, forgetting a spell does not free its slot."
        ]

    def plain_cost(self, spell: Spell) -> str:
        return "1 slot" if spell.level else "no slot"

    def price(self, campaign: Campaign, who: Character, spell: Spell, gems: Mapping[str, int]) -> Price:
        if not spell.level:
            return Price("always ready")
        ready, spent = state(who).ready.count(spell.id), state(who).spent.count(spell.id)
        if ready:
            text = f"{ready} ready" + (f", {spent} spent" if spent else "")
            return Price(text, leaves=f"{ready} → {ready - 1} ready")
        return Price(f"{spent} spent", "warn") if spent else Price("not memorized", "muted")

    def cast(self, scene: Scene, who: Character, spell: Spell, gems: Mapping[str, int], casts: str) -> bool:
        mine = state(who)
        lack = "has no copy left of" if spell.id in mine.spent else "has not memorized"
        scene.require(spell.id in mine.ready or not spell.level, f"{who.name} {lack} {spell.name}.")
        if spell.id in mine.ready and spell.level:
            mine = mine.but(ready=_less_one(mine.ready, spell.id), spent=(*mine.spent, spell.id))
        scene.put(who.but(magic=mine.but(sleep=sleep.broken(mine.sleep))))
        left = mine.ready.count(spell.id) if spell.level else 0
        scene.say(f"{casts}, and has {left} more ready." if left else f"{casts}.", who)
        return True

    def learn(self, scene: Scene, who: Character, spell: Spell) -> bool:
        return learning.learn(scene, who, spell)

    def memorize(self, scene: Scene, who: Character, spell: Spell) -> None:
        spells, mine, level = library(scene.campaign), state(who), f"{ordinal(spell.level)}-level"
        row = dict(enumerate(slots(scene.rules, who), 1)).get(spell.level, Slots())
        taken = [spells[each] for each in self.held(who) if spells[each].level == spell.level]
        if not spell.level:
            if spell.id in mine.ready:
                raise Refusal(f"{who.name} already has {spell.name} in memory, and a cantrip is never spent.")
        elif not row.total:
            scene.require(False, f"{who.name} has no {level} slots.")
        elif len(taken) >= row.total:
            waiting = any(spells[each].level == spell.level for each in mine.spent + mine.forgotten)
            hint = "A spent slot is held until sleep." if waiting else "Forget a spell first."
            scene.require(False, f"{who.name}'s {level} slots are full. {hint}")
        elif row.school and who.specialist and not of_own_school(who, spell):
            others = sum(not of_own_school(who, each) for each in taken)
            scene.require(others < row.table, f"The last {level} slot is for a spell of {school_of(who.specialist)}.")
        scene.put(who.but(magic=mine.but(ready=(*mine.ready, spell.id))))

    def forget(self, scene: Scene, who: Character, spell: Spell) -> None:
        mine = state(who)
        if spell.id in mine.ready:
            forgotten = (*mine.forgotten, spell.id) if mine.spent and spell.level else mine.forgotten
            mine = mine.but(ready=_less_one(mine.ready, spell.id), forgotten=forgotten)
        elif spell.id in mine.spent:
            scene.require(False, f"{who.name}'s {spell.name} is spent, and holds its slot until sleep.")
            spent = _less_one(mine.spent, spell.id)
            mine = mine.but(spent=spent, forgotten=mine.forgotten if spent else ())
        else:
            raise Refusal(f"{who.name} has not memorized {spell.name}.")
        scene.put(who.but(magic=mine))

    def shares_room(self, spell: Spell, other: Spell) -> bool:
        return spell.level == other.level

    def erase(self, who: Character, spell: Spell) -> Character:
        mine = state(who)
        kept = {
            part: tuple(e for e in getattr(mine, part) if e != spell.id) for part in ("ready", "spent", "forgotten")
        }
        return who.but(magic=mine.but(**kept))

    def pass_time(self, campaign: Campaign, who: Character, stretch: Stretch) -> Lesser:
        mine = state(who)
        if sleep.untouched(campaign, mine.sleep, stretch):
            return mine

        def slept(tally: Sleep, minutes: int) -> Sleep:
            nonlocal mine
            if tally.minutes + minutes == sleep.FULL:
                mine = mine.but(ready=mine.ready + mine.spent, spent=(), forgotten=())
            return tally.but(minutes=tally.minutes + minutes)

        asleep = stretch.activity == "sleep" and who.state == "awake"
        tally = sleep.count_sleep(campaign, mine.sleep, stretch, asleep, slept)
        return mine.but(sleep=tally)

    def shift_clock(self, campaign: Campaign, who: Character, minutes: int) -> Lesser:
        return state(who).but(sleep=sleep.on_arrival(campaign, state(who).sleep, minutes))
