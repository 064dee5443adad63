"""The Lesser path: 2nd edition slots, made ready again by sleep."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from tryllmagic.rules.character.calling import trade
from tryllmagic.rules.character.specialists import school_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.kind import Magic, Outlook, Pool, Price, Room, Stretch, seen_casting
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import CharacterClass
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.magic import IN_SLOTS, Copy, Lesser, Sleep
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.knowing import classes_for, way_of
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.schools import of_own_school
from tryllmagic.rules.spells.slots import Slots, casting_classes, casting_of, slots
from tryllmagic.rules.tryll import sleep
from tryllmagic.rules.words import capital, count, ordinal


def state(who: Character) -> Lesser:
    mine = who.prayers or who.magic
    assert isinstance(mine, Lesser)
    return mine


def with_slots(who: Character, mine: Lesser) -> Character:
    return who.but(prayers=mine) if who.prayers else who.but(magic=mine)


def _classes(who: Character) -> list[ClassLevel]:
    return casting_classes(who, "priest" if who.prayers else None)


def _less(copies: tuple[Copy, ...], copy: Copy) -> tuple[Copy, ...]:
    at = copies.index(copy)
    return copies[:at] + copies[at + 1 :]


def _serving(campaign: Campaign, copies: tuple[Copy, ...], way: SpellWay) -> list[Copy]:
    """The copies that can be cast this way."""
    either = campaign.rules.settings.reverse_when_casting or not way.spell.level
    return [copy for copy in copies if copy.spell == way.spell.id and (either or copy.reversed == way.reversed)]


def _in_slots_of(campaign: Campaign, who: Character, each: ClassLevel, copies: tuple[Copy, ...]) -> list[Spell]:
    own, spells = _classes(who), library(campaign)

    def owner(copy: Copy) -> ClassLevel:
        named = [its for its in own if its.name == copy.class_name]
        return (named or [its for its in own if casting_of(its).list == spells[copy.spell].caster] or own)[0]

    return [spells[copy.spell] for copy in copies if not own[1:] or owner(copy) is each]


def _explain_slots(who: Character, each: ClassLevel, row: Slots) -> str:
    parts = [f"{row.table} for a level {each.level} {each.name}"]
    if row.wisdom:
        parts.append(f"{row.wisdom} for Wisdom {who.wisdom}")
    if row.school and who.specialist:
        parts.append(f"{row.school} for a spell of {school_of(who.specialist)}")
    return " + ".join(parts) + (f" = {row.total}" if len(parts) > 1 else "")


def _why_no_slot(campaign: Campaign, who: Character, each: ClassLevel, spell: Spell) -> str:
    mine, level = state(who), f"{ordinal(spell.level)}-level{f' {each.name}' if _classes(who)[1:] else ''}"
    row = dict(enumerate(slots(campaign.rules, who, each), 1)).get(spell.level, Slots())
    ready, held = (
        [its for its in _in_slots_of(campaign, who, each, copies) if its.level == spell.level]
        for copies in (mine.ready, mine.spent + mine.forgotten)
    )
    if not row.total:
        return f"{who.name} has no {level} slots."
    if len(ready + held) >= row.total:
        return (
            f"{who.name}'s {level} slots are full. "
            f"{'A spent slot is held until sleep.' if held else 'Forget a spell first.'}"
        )
    others = sum(not of_own_school(who, its) for its in (*ready, *held, spell))
    if row.school and who.specialist and not of_own_school(who, spell) and others > row.table:
        return f"The last {level} slot is for a spell of {school_of(who.specialist)}."
    return ""


def _surplus(campaign: Campaign, who: Character, each: ClassLevel, level: int, row: Slots) -> list[tuple[str, Copy]]:
    """The copies that a row of slots cannot hold, each with its field. What is ready and was first memorized stays."""
    room, for_others, over = row.total, row.total - row.school, []
    for part in IN_SLOTS:
        for copy in getattr(state(who), part):
            for spell in (its for its in _in_slots_of(campaign, who, each, (copy,)) if its.level == level):
                other = not of_own_school(who, spell)
                if room and (for_others or not other):
                    room, for_others = room - 1, for_others - other
                else:
                    over.append((part, copy))
    return over[::-1]


def class_slots(rules: HouseRules, who: Character) -> dict[str, list[int]]:
    """For each class that has any."""
    return {each.name: [row.total for row in rows] for each in _classes(who) if (rows := slots(rules, who, each))}


class LesserPath(Magic):
    title = "Lesser path"
    adjective = "Lesser"
    open_to = "the classes that cast"
    features = frozenset({"memory", "specialists", "daily"})

    def suits(self, own: Sequence[CharacterClass | None]) -> bool:
        return any(each and each.casting for each in own)

    def begin(self, campaign: Campaign, who: Character) -> Lesser:
        return Lesser(sleep=sleep.newcomer(campaign))

    def status(self, campaign: Campaign, who: Character) -> dict[str, object]:
        own = class_slots(campaign.rules, who)
        totals = [sum(level) for level in zip_longest(*own.values(), fillvalue=0)]
        return {"slots": totals, "class_slots": own, "may_embark": state(who).may_embark}

    def pool(self, campaign: Campaign, who: Character) -> Pool:
        spells = library(campaign)
        ready = sum(spells[copy.spell].level > 0 for copy in state(who).ready)
        return Pool("Spells ready", "spells", ready, sum(map(sum, class_slots(campaign.rules, who).values())))

    def explain_pool(self, campaign: Campaign, who: Character) -> str:
        lines = [f"{capital(room.name)}: {room.why}" for room in self.rooms(campaign, who)]
        return "\n".join([*lines, "A cast spends one copy, which holds its slot until sleep makes it ready again."])

    def outlook(self, campaign: Campaign, who: Character) -> Outlook:
        mine = state(who)
        if not mine.spent:
            idle = "Nothing is memorized yet." if class_slots(campaign.rules, who) else "No spells come at this level."
            text = "Nothing is spent." if mine.ready else idle
        elif mine.sleep.minutes == sleep.FULL:
            text = sleep.already_slept(campaign)
        else:
            text = f"{sleep.sleep_needed(mine.sleep)} would ready {count(len(mine.spent), 'spent spell')}."
        waiting = bool(mine.spent) and mine.sleep.minutes < sleep.FULL
        return Outlook(text, sleep.explain_sleep(campaign, mine.sleep), waiting)

    def rooms(self, campaign: Campaign, who: Character) -> list[Room]:
        mine, found = state(who), []
        for each in _classes(who):
            ready = [spell.level for spell in _in_slots_of(campaign, who, each, mine.ready)]
            held = [spell.level for spell in _in_slots_of(campaign, who, each, mine.spent + mine.forgotten)]
            rows, whose = (
                dict(enumerate(slots(campaign.rules, who, each), 1)),
                trade(who, each) if casting_classes(who)[1:] else "",
            )
            for level in sorted({*rows, *ready, *held} - {0}):
                row = rows.get(level, Slots())
                why = _explain_slots(who, each, row)
                found.append(Room(ordinal(level), ready.count(level), held.count(level), row.total, why, whose=whose))
        return found

    def ready(self, who: Character) -> tuple[Copy, ...]:
        return state(who).ready

    def spent(self, who: Character) -> tuple[Copy, ...]:
        return state(who).spent

    def held(self, who: Character) -> tuple[str, ...]:
        return tuple(copy.spell for copy in state(who).ready + state(who).spent + state(who).forgotten)

    def memorizes_reversed(self, campaign: Campaign) -> bool:
        return not campaign.rules.settings.reverse_when_casting

    def risks(self, campaign: Campaign, who: Character) -> list[str]:
        return [
            f"A cast spends one memorized copy. Six hours' sleep readies spent copies, {sleep.how_often(campaign)}. "
            "While any is spent, forgetting a spell does not free its slot."
        ]

    def plain_cost(self, spell: Spell) -> str:
        return "1 slot" if spell.level else "no slot"

    def price(
        self, campaign: Campaign, who: Character, way: SpellWay, gems: Mapping[str, int], overruled: bool = False
    ) -> Price:
        if not way.spell.level:
            return Price("always ready")
        ready, spent = (len(_serving(campaign, copies, way)) for copies in (state(who).ready, state(who).spent))
        if ready:
            text = f"{ready} ready" + (f", {spent} spent" if spent else "")
            return Price(text, leaves=f"{ready} → {ready - 1} ready")
        return Price(f"{spent} spent", "warn") if spent else Price("not memorized", "muted")

    def cast(self, scene: Scene, who: Character, way: SpellWay, gems: Mapping[str, int], casts: str) -> bool:
        mine = state(who)
        ready = _serving(scene.campaign, mine.ready, way) if way.spell.level else []
        lack = "has no copy left of" if _serving(scene.campaign, mine.spent, way) else "has not memorized"
        scene.require(ready or not way.spell.level, f"{who.name} {lack} {way.name}.")
        if ready:
            order = [each.name for each in classes_for(scene.campaign, who, way.spell)]
            copy = min(ready, key=lambda copy: order.index(copy.class_name) if copy.class_name in order else 0)
            mine = mine.but(ready=_less(mine.ready, copy), spent=(*mine.spent, copy))
        scene.put(with_slots(who, mine.but(sleep=sleep.broken(mine.sleep))))
        scene.say(
            f"{casts}, and has {len(ready) - 1} more ready." if ready[1:] else f"{casts}.",
            who,
            public=seen_casting(scene, who),
        )
        return True

    def learn(self, scene: Scene, who: Character, spell: Spell) -> bool:
        from tryllmagic.rules.tryll import learning  # late

        return learning.learn(scene, who, spell)

    def memorize(self, scene: Scene, who: Character, way: SpellWay, class_name: str = "") -> None:
        mine, spell = state(who), way.spell
        own = [each for each in classes_for(scene.campaign, who, spell) if each in _classes(who)] or _classes(who)
        own = [each for each in _classes(who) if each.name == class_name] or own
        each = next((each for each in own if not _why_no_slot(scene.campaign, who, each, spell)), own[0])
        if spell.level:
            scene.require(not (why := _why_no_slot(scene.campaign, who, each, spell)), why)
        elif spell.id in self.memorized(who):
            raise Refusal(f"{who.name} already has {spell.name} in memory, and a cantrip is never spent.")
        shared = len(casting_classes(who, spell.caster)) > 1
        copy = Copy(spell=spell.id, reversed=way.reversed, class_name=each.name if shared else "")
        scene.put(with_slots(who, mine.but(ready=(*mine.ready, copy))))

    def forget(self, scene: Scene, who: Character, way: SpellWay) -> None:
        mine = state(who)
        if ready := _serving(scene.campaign, mine.ready, way):
            lost = self.forgetting_loses_slot(scene.campaign, who, way)
            forgotten = (*mine.forgotten, ready[-1]) if lost else mine.forgotten
            mine = mine.but(ready=_less(mine.ready, ready[-1]), forgotten=forgotten)
        elif spent := _serving(scene.campaign, mine.spent, way):
            scene.require(False, f"{who.name}'s {way.name} is spent, and holds its slot until sleep.")
            left = _less(mine.spent, spent[-1])
            mine = mine.but(spent=left, forgotten=mine.forgotten if left else ())
        else:
            raise Refusal(f"{who.name} has not memorized {way.name}.")
        scene.put(with_slots(who, mine))

    def forgetting_loses_slot(self, campaign: Campaign, who: Character, way: SpellWay) -> bool:
        return bool(state(who).spent and way.spell.level and _serving(campaign, state(who).ready, way))

    def shares_room(self, spell: Spell, other: Spell) -> bool:
        return (spell.caster, spell.level) == (other.caster, other.level)

    def erase(self, who: Character, spell: Spell) -> Character:
        mine = state(who)
        kept = {part: tuple(copy for copy in getattr(mine, part) if copy.spell != spell.id) for part in IN_SLOTS}
        return with_slots(who, mine.but(**kept))

    def shed_surplus(self, campaign: Campaign, before: Character, who: Character) -> tuple[Character, list[str]]:
        mine, lost = state(who), list[str]()
        for each in _classes(who):
            was = next((its for its in before.classes if its.name == each.name), each)
            rows = zip_longest(slots(campaign.rules, before, was), slots(campaign.rules, who, each), fillvalue=Slots())
            for level, (old, new) in enumerate(rows, 1):
                over = _surplus(campaign, with_slots(who, mine), each, level, new)
                for part, copy in over[: max(0, old.total - new.total)]:
                    mine = mine.but(**{part: _less(getattr(mine, part), copy)})
                    lost += [way_of(campaign, copy).name] * (part != "forgotten")
        return with_slots(who, mine if mine.spent else mine.but(forgotten=())), lost

    def pass_time(self, campaign: Campaign, who: Character, stretch: Stretch) -> Character:
        mine = state(who)
        if sleep.untouched(campaign, mine.sleep, stretch):
            return who

        def slept(tally: Sleep, minutes: int) -> Sleep:
            nonlocal mine
            if tally.minutes + minutes == sleep.FULL:
                mine = mine.but(ready=mine.ready + mine.spent, spent=(), forgotten=())
            return tally.but(minutes=tally.minutes + minutes)

        asleep = stretch.activity == "sleep" and who.state == "awake"
        tally = sleep.count_sleep(campaign, mine.sleep, stretch, asleep, slept)
        return with_slots(who, mine.but(sleep=tally))

    def shift_clock(self, campaign: Campaign, who: Character, minutes: int) -> Character:
        return with_slots(who, state(who).but(sleep=sleep.on_arrival(campaign, state(who).sleep, minutes)))
