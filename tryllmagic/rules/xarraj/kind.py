"""Xar`raj magic: memory as room, casting from mana, and feedback."""

from collections.abc import Mapping, Sequence
from typing import get_args

from tryllmagic.rules.clock.rounds import round_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Scene
from tryllmagic.rules.magic.kind import (
    STAND_IN,
    STAND_IN_MEANS,
    Badge,
    Band,
    Magic,
    Outlook,
    Pool,
    Price,
    Room,
    Stretch,
    seen_casting,
)
from tryllmagic.rules.model.base import Activity
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import CharacterClass
from tryllmagic.rules.model.magic import Copy, Xarraj
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import count, listing, signed, time_of
from tryllmagic.rules.xarraj import channelling, mana
from tryllmagic.rules.xarraj.channelling import DEEP
from tryllmagic.rules.xarraj.mana import state

MANA_A_LEVEL = 2
LOCKED_ROUNDS = 3


def _safe_again(campaign: Campaign, minute: int) -> str:
    return f"in round {round_of(campaign, minute)}" if campaign.encounter else f"at {time_of(minute)}"


def _used(campaign: Campaign, who: Character) -> int:
    spells = library(campaign)
    return sum(spells[each].level for each in state(who).memorized)


class XarrajMagic(Magic):
    title = "Xar`raj"
    adjective = "Xar`raj"
    open_to = "mages"
    wizards_only = True
    features = frozenset({"points", "memory"})

    def suits(self, own: Sequence[CharacterClass | None]) -> bool:
        return any(each and each.name == mana.CLASS for each in own)

    def begin(self, campaign: Campaign, who: Character) -> Xarraj:
        return Xarraj(points=mana.maximum(campaign.rules, who.but(magic=Xarraj())))

    def settle(self, campaign: Campaign, who: Character) -> Character:
        most = mana.maximum(campaign.rules, who)
        return who if state(who).points < most else who.but(magic=state(who).but(points=most, carry=0))

    def status(self, campaign: Campaign, who: Character) -> dict[str, object]:
        return super().status(campaign, who) | {
            "spell_points": mana.spell_points(campaign.rules, who).value,
            "burned_out": state(who).burned_out,
        }

    def pool(self, campaign: Campaign, who: Character) -> Pool:
        floor = min(2 * DEEP, state(who).points)
        return Pool(
            "Mana",
            "mana",
            state(who).points,
            mana.maximum(campaign.rules, who),
            floor,
            (Band("coma", floor, DEEP, "harm"), Band("faint", DEEP, 0, "warn")),
            mana.points_are_stand_in(campaign.rules, who),
        )

    def explain_pool(self, campaign: Campaign, who: Character) -> str:
        caveat = f" {STAND_IN_MEANS}" * mana.points_are_stand_in(campaign.rules, who)
        total, cost = mana.most_mana(campaign.rules, who), "A memorized spell costs twice its level in mana."
        return "\n".join([total.summed + caveat, cost, *self.risks(campaign, who)[:2]])

    def outlook(self, campaign: Campaign, who: Character) -> Outlook:
        return mana.outlook(campaign.rules, who)

    def rooms(self, campaign: Campaign, who: Character) -> list[Room]:
        title = "Memory" + (STAND_IN if mana.points_are_stand_in(campaign.rules, who) else "")
        why = f"{mana.spell_points(campaign.rules, who).explained} A spell takes its level, and stays after casting."
        return [Room(title, _used(campaign, who), 0, mana.spell_points(campaign.rules, who).value, why, "spell points")]

    def ready(self, who: Character) -> tuple[Copy, ...]:
        return tuple(Copy(spell=each) for each in state(who).memorized)

    def memorized(self, who: Character) -> tuple[str, ...]:
        return state(who).memorized

    def held(self, who: Character) -> tuple[str, ...]:
        return (*state(who).memorized, *state(who).locks)

    def badges(self, campaign: Campaign, who: Character) -> list[Badge]:
        if state(who).burned_out:
            return [("burned out", "harm")]
        return [(f"{library(campaign)[spell].name} locked", "warn") for spell in state(who).locks]

    def risks(self, campaign: Campaign, who: Character) -> list[str]:
        rates = [f"{how} {mana.hourly(campaign.rules, who, how)}" for how in get_args(Activity)]
        return [
            f"A cast ending at −1 to {signed(DEEP)} mana: on d100, {channelling.SURVIVES_UP_TO + 1}–00 is death, and "
            f"up to {channelling.FAINT_A_POINT} for each point below 0 is a faint of d6 hours.",
            f"Below {signed(DEEP)}: 1–{channelling.DEEP_DEATH} is death; otherwise a coma of "
            f"{channelling.coma_length(campaign.rules, 1)[1]} for each point past {signed(DEEP)}, and "
            f"{channelling.COMA_LOSS_PERCENT}% of maximum mana is lost for good.",
            "Casting a spell again in the same round or the next two burns the mage out for good.",
            f"Mana returns: {listing(rates)}.",
        ]

    def plain_cost(self, spell: Spell) -> str:
        return f"{spell.level * MANA_A_LEVEL or 'no'} mana"

    def price(
        self, campaign: Campaign, who: Character, way: SpellWay, gems: Mapping[str, int], overruled: bool = False
    ) -> Price:
        spell = way.spell
        mine, cost = state(who), self.plain_cost(spell)
        if mine.burned_out and not overruled:
            return Price("burned out", "muted")
        if spell.id not in mine.memorized and not overruled:
            return Price("not memorized", "muted")
        if (wait := mine.locks.get(spell.id, 0) - campaign.minute) > 0:
            why = (
                f"{spell.name} is safe again {_safe_again(campaign, campaign.minute + wait)}. "
                f"Casting it sooner burns {who.name} out for good."
            )
            return Price(f"locked, safe in {count(wait, 'round')}", "harm", risk="feedback", why=why, wait=wait)
        if not spell.level:
            return Price(cost)
        left = mine.points - spell.level * MANA_A_LEVEL
        if left >= 0:
            return Price(cost, leaves=f"{mine.points} → {left} mana")
        why = f"It costs {cost}. {who.name} has {signed(mine.points)}, and would fall to {signed(left)}."
        return Price(f"{cost}, to {signed(left)}", "harm" if left < DEEP else "warn", risk="overchannel", why=why)

    def cast(self, scene: Scene, who: Character, way: SpellWay, gems: Mapping[str, int], casts: str) -> bool:
        spell = way.spell
        mine, now = state(who), scene.campaign.minute
        scene.require(not mine.burned_out, f"{who.name} is burned out, and can never cast again.")
        scene.require(spell.id in mine.memorized, f"{who.name} has not memorized {spell.name}.")
        if self.price(scene.campaign, who, way, gems, scene.overrule).risk == "feedback":
            scene.put(who.but(magic=mine.but(burned_out=True)))
            harm = "burned out for good"
            scene.say(
                f"{who.name} tries {spell.name} too soon, and is {harm} by feedback.", who, tone="harm", mark=harm
            )
            scene.ending = Ending("No spell, and no casting ever again", "harm")
            return False
        points = mine.points - spell.level * MANA_A_LEVEL
        who = scene.put(who.but(magic=mine.but(points=points, locks=mine.locks | {spell.id: now + LOCKED_ROUNDS})))
        safe = _safe_again(scene.campaign, now + LOCKED_ROUNDS)
        scene.say(
            f"{casts} for {self.plain_cost(spell)}, leaving {signed(points)}. It is safe again {safe}.",
            who,
            public=seen_casting(scene, who),
        )
        if points < 0 and spell.level:
            channelling.overchannel(scene, who)
        return True

    def learn(self, scene: Scene, who: Character, spell: Spell) -> bool:
        scene.say(f"{who.name} learns {spell.name}.", who)
        return True

    def memorize(self, scene: Scene, who: Character, way: SpellWay, class_name: str = "") -> None:
        mine, spell = state(who), way.spell
        if spell.id in mine.memorized:
            raise Refusal(f"{who.name} already has {spell.name} in memory.")
        free = max(0, mana.spell_points(scene.rules, who).value - _used(scene.campaign, who))
        scene.require(
            spell.level <= free,
            f"{spell.name} takes {count(spell.level, 'spell point')}, and {who.name} has {free} free.",
        )
        scene.put(who.but(magic=mine.but(memorized=(*mine.memorized, spell.id))))

    def forget(self, scene: Scene, who: Character, way: SpellWay) -> None:
        spell = way.spell
        if spell.id not in state(who).memorized:
            raise Refusal(f"{who.name} has not memorized {spell.name}.")
        scene.put(self.erase(who, spell))

    def erase(self, who: Character, spell: Spell) -> Character:
        return who.but(magic=state(who).but(memorized=tuple(e for e in state(who).memorized if e != spell.id)))

    def pass_time(self, campaign: Campaign, who: Character, stretch: Stretch) -> Character:
        return who.but(magic=mana.regenerate(campaign.rules, who, stretch))

    def shift_clock(self, campaign: Campaign, who: Character, minutes: int) -> Character:
        return who.but(magic=state(who).but(locks={spell: safe + minutes for spell, safe in state(who).locks.items()}))
