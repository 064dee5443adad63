"""What someone can attack with: each equipped weapon in each of its uses, and what a stat block states."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import is_monster, race_of, usable, warrior_level, with_rules
from tryllmagic.rules.character.figures import conditional, figure, modified
from tryllmagic.rules.character.modifiers import modifiers, running
from tryllmagic.rules.character.scores import look_up, named
from tryllmagic.rules.engine.dice_text import DiceSum, dice_of
from tryllmagic.rules.engine.figure import Figure, Part, Sometimes
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.identity_cache import by_identities
from tryllmagic.rules.model.items import Item, Use, WeaponUse
from tryllmagic.shipped import resource_lines

SPECIALIST_HIT, SPECIALIST_DAMAGE, POINT_BLANK = 1, 2, 2
_AT_RANGE = {"at medium range": -2, "at long range": -5}
_TWO_WEAPONS = {"with two weapons, main hand": -2, "with two weapons, off hand": -4}


class Attack(NamedTuple):
    name: str  # the item's; for a further use, such as "Dagger, thrown"
    thac0: Figure
    dice: DiceSum  # against the small and man-sized
    dice_large: DiceSum
    bonus: Figure  # to either
    per_round: str
    speed: int | None = None
    ranges: tuple[int, ...] = ()
    item: Item | None = None
    ammunition: Item | None = None  # what it would shoot, of the things carried
    first: bool = True  # the first use that its item lists
    use: Use = "melee"
    choice: int = 0  # as a stated attack's

    @property
    def damage(self) -> DiceSum:
        return self.dice.plus(self.bonus.value)

    @property
    def damage_large(self) -> DiceSum:
        return self.dice_large.plus(self.bonus.value)

    @property
    def identified(self) -> bool:
        """If not, its figures would give a secret away."""
        return all(item.identified for item in (self.item, self.ammunition) if item)

    @property
    def handling(self) -> str:
        """Such as "1 a round, speed 6. Range in yards: short 50, medium 100, long 200."."""
        speed = "" if self.speed is None else f", speed {self.speed}"
        bands = zip(("short", "medium", "long"), self.ranges, strict=False)
        reach = ", ".join(f"{band} {yards}" for band, yards in bands if yards)
        return f"{self.per_round} a round{speed}." + f" Range in yards: {reach}." * bool(reach)

    @property
    def explained(self) -> str:
        parts = "".join(f"\n{part.amount:+} damage for {part.source}." for part in self.bonus.parts if part.amount)
        large = f" Against large, {self.damage_large}." if self.dice != self.dice_large else ""
        sometimes = "".join(f"\nDamage {each}, for {each.source}." for each in self.bonus.sometimes)
        return (
            f"{self.thac0.in_full}\nDamage {self.damage}.{large}{parts.replace('-', '−')}{sometimes}\n{self.handling}"
        )


def proficiency_for(item: Item) -> str:
    return item.wielded_as or item.base or item.name


@cache
def _two_handed() -> list[str]:
    """By proficiency. Lances are left out, since a rider couches one beside a shield."""
    return resource_lines("two_handed.txt")


def needs_both_hands(weapon: Item, shield: Item | None = None) -> bool:
    """With a `shield`, whether that is in the way: an archer can wear a buckler."""
    if any(use.use in ("bow", "crossbow") for use in weapon.weapon):
        return weapon.base != "Hand crossbow" and not (shield and shield.base == "Buckler")
    return bool(weapon.weapon) and proficiency_for(weapon) in _two_handed()


def is_proficient(who: Character, item: Item) -> bool:
    """With no proficiency listed, nobody is penalised."""
    known = {fold(each) for each in (*who.weapon_proficiencies, who.specialized)}
    return not who.weapon_proficiencies or not known.isdisjoint([fold(proficiency_for(item)), fold(item.name)])


def nonproficiency_penalty(rules: HouseRules, who: Character) -> int:
    return max((rules.whole("proficiencies", its.group, "penalty") for _, its in with_rules(usable(who))), default=0)


def melee_rate(rules: HouseRules, who: Character) -> Fraction:
    return Fraction(rules.from_row("attacks", warrior_level(who), "warrior"), 2)


def _rate(rules: HouseRules, who: Character, use: WeaponUse, specialist: bool) -> Fraction:
    melee = use.use == "melee"
    usual = melee_rate(rules, who) * Fraction(use.rate) if melee else Fraction(use.rate)
    if specialist and (column := "melee" if melee else use.specialist_rate):
        return max(usual, Fraction(rules.from_row("attacks", warrior_level(who) or who.level, column), 2))
    return usual


def _quickened(who: Character, rate: Fraction) -> str:
    for each in (each for each in modifiers(who, "attacks") if not each.only):
        amount = Fraction(each.amount).limit_denominator(12)
        rate = rate * amount if each.op == "*" else rate + amount if each.op == "+" else max(rate, amount)
    return str(max(Fraction(0), rate))


def _of_strength(rules: HouseRules, who: Character, use: WeaponUse, column: str) -> int:
    amount = look_up(rules, who, "strength", column)
    return amount if use.use in ("melee", "thrown") else min(0, amount) if use.use == "bow" else 0


def _circumstances(rules: HouseRules, who: Character, use: WeaponUse, specialist: bool) -> Iterator[Sometimes]:
    if use.ranges:
        yield from (Sometimes(bonus, when, "the distance", "range") for when, bonus in _AT_RANGE.items())
    if specialist and use.use in ("bow", "crossbow"):
        yield Sometimes(POINT_BLANK, "at point-blank range", "specialization", "range")
    if use.use != "melee":
        return
    for each, its in with_rules(usable(who)):
        if its.backstabs:
            times = rules.from_row("backstab", each.level, "times")
            yield Sometimes(its.backstabs, f"in a backstab, for ×{times} damage", f"a {each.name}", times=times)
    wielded = sum(item.equipped and any(u.use == "melee" for u in item.weapon) for item in who.items)
    if wielded > 1 and not any(its.fights_with_two for _, its in with_rules(usable(who))):
        nimble = look_up(rules, who, "dexterity", "reaction")
        yield from (
            Sometimes(min(0, bonus + nimble), when, named(who, "dexterity"), "hand")
            for when, bonus in _TWO_WEAPONS.items()
        )


def _ammunition(who: Character, use: WeaponUse) -> Item | None:
    fitting = [i for i in who.items if use.ammunition and i.place != "stored" and use.ammunition in (i.base, i.name)]
    return max(fitting, key=lambda item: (item.equipped, not item.plus), default=None)


def _bonus(who: Character, parts: list[Part]) -> Figure:
    changes = modifiers(who, "damage")
    return Figure(
        "damage", tuple(modified([Part(0, "the dice"), *parts], changes, 1)), sometimes=tuple(conditional(changes))
    )


def _with_weapon(rules: HouseRules, who: Character, thac0: Figure, item: Item, use: WeaponUse) -> Attack:
    kind, shot = proficiency_for(item), _ammunition(who, use)
    specialist = bool(who.specialized) and fold(who.specialized) in (fold(kind), fold(item.name))
    hit = [Part(item.plus, item.name)] + ([Part(shot.plus, shot.name)] if shot else [])
    damage, sometimes = list(hit), list(thac0.sometimes)
    if not is_monster(who):
        race, strength = race_of(who), named(who, "strength")
        hit.append(Part(_of_strength(rules, who, use, "hit"), strength))
        damage.append(Part(_of_strength(rules, who, use, "damage"), strength))
        if use.use != "melee":
            hit.append(Part(look_up(rules, who, "dexterity", "missiles"), named(who, "dexterity")))
        if use.use in race.skilled_with or kind in race.skilled_with:
            hit.append(Part(1, f"the {race.name}'s skill"))
        if specialist and use.use == "melee":
            hit.append(Part(SPECIALIST_HIT, "specialization"))
            damage.append(Part(SPECIALIST_DAMAGE, "specialization"))
        if not is_proficient(who, item):
            hit.append(Part(nonproficiency_penalty(rules, who), "no proficiency"))
        sometimes += (each for each in _circumstances(rules, who, use, specialist) if each.bonus)
    first, parts = use is item.weapon[0], thac0.parts + tuple(Part(-part.amount, part.source) for part in hit)
    return Attack(
        item.name if first else f"{item.name}, {use.label or use.ammunition.lower() or use.use}",
        Figure("THAC0", parts, sometimes=tuple(sometimes)),
        dice_of(use.damage),
        dice_of(use.damage_large),
        _bonus(who, damage),
        _quickened(who, _rate(rules, who, use, specialist)),
        max(0, use.speed - max(0, item.plus)),
        use.ranges,
        item,
        shot,
        first,
        use.use,
    )


def attacks(campaign: Campaign, who: Character) -> list[Attack]:
    return list(_attacks(campaign.rules, who, figure(campaign, who, "thac0")))


@by_identities(3, most=64)
def _attacks(rules: HouseRules, who: Character, thac0: Figure) -> list[Attack]:
    body, found = as_it_fights(who), []
    for each in body.stated_attacks:
        own, dice = thac0, dice_of(each.damage)
        if each.thac0 is not None:
            parts = modified([Part(each.thac0, "what is stated")], running(body, "hit"), -1)
            own = thac0._replace(parts=tuple(parts), typed=True)
        bonus = Figure("damage", tuple(modified([Part(0, "the dice")], running(body, "damage"), 1)))
        found.append(
            Attack(each.name, own, dice, dice, bonus, _quickened(body, Fraction(each.rate)), choice=each.choice)
        )
    stated = {fold(each.name) for each in found}
    for item in body.items:
        for use in item.weapon if item.equipped and fold(item.name) not in stated else ():
            # Another kind of ammunition is an attack only for someone who has it.
            if use is item.weapon[0] or not use.ammunition or _ammunition(body, use):
                found.append(_with_weapon(rules, body, thac0, item, use))
    return found


def usual_attacks(every: list[Attack], chosen: str = "") -> list[Attack]:
    """What a turn is spent on: what is `chosen` by name, or else a stat block's usual attacks, or else one weapon."""
    stated = [each for each in every if each.item is None and not each.choice]
    others = sorted(every, key=lambda each: (each.item is None, bool(each.ranges)))
    if (first := next((each for each in every if each.name == chosen), None)) is None and (stated or not others):
        return stated
    first = first or others[0]
    return [each for each in every if each.choice == first.choice] if first.choice else [first]


def times_in_round(attack: Attack, number: int) -> int:
    """Three in two rounds are one and then two. Whether a slow weapon is loaded is the table's to know."""
    rate = Fraction(attack.per_round)
    times = max(1, int(rate * number) - int(rate * (number - 1)))
    return min(times, attack.ammunition.quantity) if attack.ammunition else times
