"""Derani, their victims, and the zombies that follow."""

from fractions import Fraction
from typing import Literal, NamedTuple

from tryllmagic.rules.character.experience import prime_requisite
from tryllmagic.rules.character.skills.turning import is_undead
from tryllmagic.rules.character.wounds.health import lethal, lose_life
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.events import RuledOn
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene, state_of
from tryllmagic.rules.model.base import Positive
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Yards
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.magic import Greater
from tryllmagic.rules.tryll import manna
from tryllmagic.rules.words import TURN, count

LEAST_SCORE = 18
LEAST_INTELLIGENCE = 5
TOUCH_PENALTY = 4
HP_A_POINT = 2


def can_drain(who: Character | None) -> bool:
    return who is not None and who.derani and isinstance(who.magic, Greater)


def reach(who: Character) -> int:
    """In yards."""
    return who.level


def thralls(campaign: Campaign, who: Character) -> list[Character]:
    """A derani's zombies, risen or still to rise."""
    return [each for each in campaign.characters if each.master == who.id]


def room_in_pool(rules: HouseRules, who: Character) -> int:
    return manna.maximum(rules, who) - manna.state(who).points


def draining_rule(who: Character) -> str:
    return (
        f"Draining takes the round and reaches {reach(who)} yd. The victim resists on a d20 at or under their level "
        f"(+{TOUCH_PENALTY} to the die if touched). Otherwise they lose {who.level} hp minus the derani's d20, "
        "and half of that goes into the derani's pool."
    )


def _resists_at(victim: Character, touch: bool) -> int:
    return victim.level - TOUCH_PENALTY * touch


def _most_drained(rules: HouseRules, who: Character, victim: Character) -> int:
    most = lethal(rules, victim)
    return min(most, room_in_pool(rules, who) * HP_A_POINT) if rules.settings.drain_stops_when_full else most


class DrainOdds(NamedTuple):
    drains: Fraction
    kills: Fraction


def drain_odds(campaign: Campaign, drain: "Drain") -> DrainOdds:
    """Of a drain that the rules allow, with both named by id."""
    who, victim, d20 = campaign.character(drain.who), campaign.character(drain.target), Roll("", 20)
    assert who and victim
    most, resists = _most_drained(campaign.rules, who, victim), _resists_at(victim, drain.touch)

    def takes(hp: int) -> Fraction:
        return d20.chance(lambda face: face > resists) * d20.chance(lambda face: min(who.level - face, most) >= hp)

    return DrainOdds(takes(1), takes(lethal(campaign.rules, victim)))


def _require_victim(scene: Scene, victim: Character) -> None:
    if not victim.alive:
        raise Refusal(f"{victim.name} is {state_of(victim)}: there is no life to drain.")
    if is_undead(victim):
        raise Refusal(f"{victim.name} is undead: there is no life to drain.", brief="Undead: no life to drain")
    dull = f"Intelligence {victim.intelligence}: too little manna to drain"
    scene.require(
        victim.intelligence >= LEAST_INTELLIGENCE,
        f"{victim.name} has {dull}.",
        brief=dull,
    )


def _suffer(scene: Scene, victim: Character, loss: int, master: Character | None) -> None:
    after = lose_life(scene, victim, loss)
    scene.hurt(after)
    if not after.alive:
        turns = scene.dice.roll(Roll("Turns until rising", 6, minor=True))
        scene.put(after.but(until=scene.campaign.minute + turns * TURN, master=master and master.id))
        scene.say(f"{victim.name} will rise in {count(turns, 'turn')} (d6: {turns}).", victim)
        scene.ending = Ending("Kills, and a zombie rises", "harm")


class Drain(Personal):
    do: Literal["drain"] = "drain"
    label = "drain"
    target: str
    yards: Yards = 1
    touch: bool = False
    interrupted: bool = False

    def _parties(self, scene: Scene) -> tuple[Character, Character]:
        """The derani and the victim, if the rules let one try the other."""
        who, victim = scene.awake(self.who), scene.find(self.target)
        if not isinstance(who.magic, Greater):
            raise Refusal("Only a caster on the Greater path can drain.")
        if victim is who:
            raise Refusal("The victim must be someone else.")
        ability, score = prime_requisite(who)
        scene.require(who.derani, f"{who.name} is not a derani.")
        scene.require(score >= LEAST_SCORE, f"Draining needs {ability} {LEAST_SCORE}; {who.name} has {score}.")
        _require_victim(scene, victim)
        scene.require(
            self.yards <= reach(who),
            f"{victim.name} is {self.yards:g} yd away, and {who.name} reaches {reach(who)}.",
        )
        scene.require(who.magic.last_drain != scene.campaign.minute, f"{who.name} has already drained this round.")
        return who, victim

    def apply(self, scene: Scene) -> None:
        who, victim = self._parties(scene)
        scene.betrays = who.id
        scene.conclude(who, target=victim.id, spoiled=self.interrupted)
        who = scene.put(who.but(magic=manna.state(who).but(last_drain=scene.campaign.minute)))
        senses = f"{victim.name} senses it"
        if self.interrupted:
            scene.say(f"{who.name} is interrupted while draining. {senses}.", who, victim)
            scene.events.append(RuledOn(who.id))
            scene.ending = Ending("Interrupted: the attempt is used up", "muted")
            return

        face = scene.dice.roll(Roll("Derani", 20, tuple(range(1, min(who.level, 20)))))
        penalty = TOUCH_PENALTY if self.touch else 0
        resist = scene.check("Victim", 20, _resists_at(victim, self.touch))
        touched = f" + {penalty} for touch" if penalty else ""
        dice = f"(derani {face} against {who.level}; victim {resist.face}{touched} against {victim.level})"
        room = room_in_pool(scene.rules, who)
        loss = min(who.level - face, _most_drained(scene.rules, who, victim))
        if resist.passed or loss <= 0:
            result = "resists" if resist.passed else "loses nothing"
            scene.say(f"{who.name} tries a drain {dice}. {senses}, and {result}.", who, victim)
            scene.ending = Ending("Nothing is drained", "muted")
            return

        gain, evil = min(loss // HP_A_POINT, room), loss if scene.settings.alignment_shift else 0
        scene.put(who.but(magic=manna.state(who).but(points=manna.state(who).points + gain), evil=who.evil + evil))
        wasted = f" ({loss // HP_A_POINT - gain} wasted)" if gain < loss // HP_A_POINT else ""
        shift = f", moving {evil} toward evil" if evil else ""
        text = f"{who.name} drains {loss} hp from {victim.name} {dice} and gains {gain} manna{wasted}{shift}. {senses}."
        scene.say(text, who, victim, tone="harm", mark=f"drains {loss} hp")
        _suffer(scene, victim, loss, who)
        if scene.find(victim.id).alive:
            lasting = scene.find(victim.id).max_hp < victim.max_hp
            scene.ending = Ending("Drains, half of it for good", "harm") if lasting else Ending("Drains", "warn")


class Drained(Personal):
    """For a player whose derani is on the DM's laptop."""

    do: Literal["drained"] = "drained"
    label = "being drained"
    amount: Positive

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        _require_victim(scene, who)
        loss = min(self.amount, lethal(scene.rules, who))
        scene.say(f"{who.name} is drained of {loss} hp, and senses it.", who, tone="harm", mark=f"drained of {loss} hp")
        _suffer(scene, who, loss, None)
