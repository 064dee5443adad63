"""The attacks of a turn in the making: who strikes whom with what, and the dice that have been typed."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from tryllmagic.gui.aiming.choices import Choices, Whom
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.shorthand import in_a_box
from tryllmagic.rules.character.attacks import Attack, attacks, times_in_round, usual_attacks
from tryllmagic.rules.character.defences import Harm, from_weapon
from tryllmagic.rules.character.figures import BEHIND
from tryllmagic.rules.clock.rounds import round_of
from tryllmagic.rules.encounter.attacking import MOST_ATTACKS, AttackTarget, Odds, Volley
from tryllmagic.rules.encounter.circumstances import POSITIONS, Circumstance, for_attack
from tryllmagic.rules.encounter.initiative import fighters
from tryllmagic.rules.encounter.order import has_fallen, order
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.base import MOST_BONUS
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.identity_cache import by_identity

Key = tuple[str, str, int]


class Line(NamedTuple):
    """One attack."""

    who: Character
    attack: Attack
    nth: int  # with that weapon, this round

    @property
    def key(self) -> Key:
        return self.who.id, self.attack.name, self.nth


def attackers(campaign: Campaign, who: Character) -> Sequence[Character]:
    """The first of a group stands for all of it."""
    slot = order(campaign).slot_of(who)
    return slot.people if slot and slot.ids[0] == who.id else [who]


def opponents(campaign: Campaign, who: Character) -> list[Character]:
    """Everyone else who can be hurt: the other side first, and in it those who stand."""
    side, others = campaign.side_of(who), [each for _, each in fighters(campaign) if each.state != "dead"]
    return sorted(
        (each for each in others if each.id != who.id), key=lambda e: (campaign.side_of(e) == side, has_fallen(e))
    )


@per_state
def _standing_against(session: Session, who: Character) -> list[Character]:
    campaign, side = session.campaign, session.campaign.side_of(who)
    return [each for _, each in fighters(campaign) if not has_fallen(each) and campaign.side_of(each) != side]


@by_identity
def _choices(campaign: Campaign) -> Callable[[str], Choices]:
    """Kept from one letter to the next."""
    return cache(partial(Choices, campaign))


def matching(campaign: Campaign, who: Character, typed: str) -> list[Character]:
    """Whom some letters mean: one, a group or a side, or several of these between commas. Raises a Refusal."""
    choices, side, found = _choices(campaign)(who.id), campaign.side_of(who), list[Character]()
    for part in filter(str.strip, typed.split(",")):
        fitting = [
            each._replace(people=people)
            for each in choices.find(part)
            if (people := [one for one in each.people if one.state != "dead" and one.id != who.id])
        ]
        foes = [each for each in fitting if any(campaign.side_of(one) != side for one in each.people)]
        found += _the_one(foes or fitting, part.strip())
    if not found:
        raise Refusal("Type a name, a group or a side.")
    return found


def _the_one(fitting: list[Whom], typed: str) -> Sequence[Character]:
    if not fitting:
        raise Refusal(f"Nobody here is called {typed}.")
    first = {who.id for who in fitting[0].people}
    if other := next((each for each in fitting if not {who.id for who in each.people} <= first), None):
        raise Refusal(f"That could be {fitting[0].title} or {other.title}. Type more.")
    return [who for who in fitting[0].people if not has_fallen(who)] or fitting[0].people


class Plan:
    def __init__(self, session: Session, beside: "Plan | None" = None) -> None:
        """`beside` is another of this round. One attack may be in both: alone, and with its group."""
        self.session = session
        self.targets: dict[Key, str] = beside.targets if beside else {}
        self.dice: dict[Key, str] = beside.dice if beside else {}
        self.totals: dict[Key, str] = beside.totals if beside else {}
        self.left_out: set[Key] = set()
        self.bonus, self.ruled = 0, dict[tuple[bool, str], bool]()
        self.positions: set[str] = set()
        self.hurts_anyway = False  # the DM's word, whatever weapon a target needs
        self.follow((), "")

    def follow(self, people: Sequence[Character], weapon: str) -> None:
        """Take up the attackers as they now are. Whoever lacks the weapon uses their usual one."""
        campaign, self.people, self.lines = self.session.campaign, people, list[Line]()
        self.weapons: dict[str, Attack] = {}
        for who in people:
            every = attacks(campaign, who)
            self.weapons |= {each.name: each for each in every}
            for attack in usual_attacks(every, weapon):
                times = times_in_round(attack, round_of(campaign))
                self.lines += (Line(who, attack, nth) for nth in range(min(times, MOST_ATTACKS - len(self.lines))))

    def deal(self, people: Sequence[Character], lines: Sequence[Line]) -> None:
        """The attackers go round the targets, and each keeps to one."""
        places = {each: at for at, each in enumerate(dict.fromkeys(line.who.id for line in lines))}
        self.targets |= {line.key: people[places[line.who.id] % len(people)].id for line in lines}

    def target_of(self, line: Line) -> Character | None:
        """As chosen, or else whom they attacked last."""
        campaign = self.session.campaign
        if (chosen := campaign.character(self.targets.get(line.key))) and chosen.state != "dead":
            return chosen
        combatant = campaign.combatant(line.who.id)
        last = campaign.character(combatant.target) if combatant else None
        return last if last and campaign.combatant(last.id) and not has_fallen(last) else None

    def circumstances(self, line: Line, target: Character | None) -> dict[Circumstance, bool]:
        """They count even against someone whose sheet is hidden, and are then not to be shown."""
        whole = self.session.document.campaign
        real = whole.character(target.id) if target else None
        return for_attack(whole, line.who, line.attack, real, self.ruled) if real else {}

    def shown_circumstances(self, line: Line) -> dict[Circumstance, bool]:
        target = self.target_of(line)
        if target is None or self.session.shown(target):
            return self.circumstances(line, target)
        return for_attack(self.session.campaign, line.who, line.attack, target, self.ruled)

    def rule(self, chosen: Circumstance, holds: bool, among: Iterable[Circumstance]) -> None:
        rivals = (each for each in among if holds and each.its.among and each.its.among == chosen.its.among)
        self.ruled |= {each.key: False for each in rivals} | {chosen.key: holds}

    def place(self, position: str) -> None:
        """Or take it back. From behind, the target also loses shield and Dexterity."""
        self.positions ^= {position}
        if position == BEHIND:
            self.ruled[True, BEHIND] = BEHIND in self.positions

    def harm(self, line: Line, target: Character) -> Harm:
        real = self.session.document.campaign.character(target.id) or target
        return "all" if self.hurts_anyway else from_weapon(line.who, line.attack, real)

    def action(self, line: Line, target: Character, typed: bool = True) -> AttackTarget:
        held = [each for each, holds in self.circumstances(line, target).items() if holds]
        return AttackTarget(
            who=line.who.id,
            attack=line.attack.name,
            target=target.id,
            bonus=max(-MOST_BONUS, min(MOST_BONUS, self.bonus + sum(POSITIONS[each] for each in self.positions))),
            when=tuple(each.its.when for each in held if not each.defends),
            defence=tuple(each.its.when for each in held if each.defends),
            takes=self.harm(line, target),
            spend=bool(line.attack.ammunition),
            die=_number(self.dice.get(line.key, "") * typed),
            total=_number(self.totals.get(line.key, "") * typed),
        )

    @property
    def situation(self) -> Hashable:
        """All that the table has said of how things stand."""
        return self.bonus, frozenset(self.positions), frozenset(self.ruled.items()), self.hurts_anyway

    def odds(self, line: Line, target: Character, typed: bool = False) -> Odds:
        """With what is `typed`, it may raise a Refusal."""
        return self.action(line, target, typed).odds(self.session.campaign, line.attack, target)

    def to_choose_from(self) -> list[Character]:
        """Those who stand, on another side."""
        return _standing_against(self.session, self.people[0])

    def volley(self, lines: Sequence[Line]) -> Volley:
        """Raises a Refusal."""
        aimed = [(line, self.target_of(line)) for line in lines]
        if lost := next((line for line, target in aimed if target is None), None):
            raise Refusal(f"{lost.who.name} has no target. Type a name, a group or a side.")
        return Volley(attacks=tuple(self.action(line, target) for line, target in aimed if target))


def _number(text: str) -> int | None:
    return in_a_box(text) if text else None
