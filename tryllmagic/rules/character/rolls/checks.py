"""What on a sheet can be rolled, and rolling a save, a score or a skill."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tryllmagic.rules.character.attacks import attacks
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.figures import SAVE_TITLES, conditional, figure
from tryllmagic.rules.character.inventory import wears_the_unknown
from tryllmagic.rules.character.modifiers import modifiers
from tryllmagic.rules.character.scores import look_up, named, score
from tryllmagic.rules.character.skills import proficiencies, rogue_skills
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.figure import Figure, Part, Sometimes
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene
from tryllmagic.rules.model.base import Bonus, Line, Tone, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import ABILITIES, Ability
from tryllmagic.rules.words import capital, listing, percent, signed, with_sign

Group = Literal["save", "score", "skill", "attack"]


class Rollable(NamedTuple):
    """Something on a sheet that can be rolled."""

    group: Group
    key: str  # what `check` and `roll_attack` are given
    title: str
    figure: Figure
    sides: int = 20

    @property
    def rolls_high(self) -> bool:
        return self.group in ("save", "attack")


def rollables(campaign: Campaign, who: Character) -> list[Rollable]:
    rules = campaign.rules
    found = [Rollable("save", save, title, figure(campaign, who, save)) for save, title in SAVE_TITLES.items()]
    for ability in ABILITIES:
        check = Figure(f"a {ability.title()} check of", (Part(score(who, ability), named(who, ability)),))
        sometimes = tuple(conditional(modifiers(who, ability)))
        found.append(Rollable("score", ability, ability.title(), check._replace(sometimes=sometimes)))
    feats: list[tuple[str, str, Ability, str, int]] = [
        ("open_doors", "Open doors", "strength", "doors", 20),
        ("bend_bars", "Bend bars", "strength", "bars", 100),
        ("resurrection", "Resurrection", "constitution", "resurrection", 100),
    ]
    for key, title, ability, column, sides in [] if is_monster(who) else feats:
        part = Part(look_up(rules, who, ability, column), named(who, ability))
        found.append(Rollable("score", key, title, Figure(title.lower(), (part,), "%" * (sides == 100)), sides))
    found.append(Rollable("score", "system_shock", "System shock", figure(campaign, who, "system_shock"), 100))
    if (resistance := figure(campaign, who, "magic_resistance")).value:
        found.append(Rollable("score", "magic_resistance", "Magic resistance", resistance, 100))
    for skill in rogue_skills.skills_of(rules, who):
        found.append(Rollable("skill", skill, rogue_skills.TITLES[skill], figure(campaign, who, skill), 100))
    found += [Rollable("skill", name, name, its) for name, its in proficiencies.checks(who).items() if its]
    return found + [Rollable("attack", each.name, each.name, each.thac0) for each in attacks(campaign, who)]


class Need(NamedTuple):
    """What a die must show."""

    target: int
    sides: int = 20
    high: bool = True  # or more; otherwise, or less

    def met_by(self, face: int) -> bool:
        return face >= self.target if self.high else face <= self.target

    @property
    def chance(self) -> Fraction:
        return _chance(self)

    def __str__(self) -> str:
        return f"{signed(self.target)} or {'more' if self.high else 'less'}"

    @property
    def with_chance(self) -> str:
        return f"{self}, {percent(self.chance)}"


@lru_cache(maxsize=256)
def _chance(need: Need) -> Fraction:
    return Roll("", need.sides).chance(need.met_by)


def circumstances(sometimes: Iterable[Sometimes]) -> list[Sometimes]:
    """One for each thing that may hold, however many bonuses depend on it."""
    found: dict[str, Sometimes] = {}
    for each in sometimes:
        if same := found.get(fold(each.when)):
            each = same._replace(bonus=same.bonus + each.bonus, source=f"{same.source} and {each.source}")
        found[fold(each.when)] = each
    return list(found.values())


class Bonused(Personal):
    bonus: Bonus = 0  # plus is better
    when: Annotated[tuple[Line, ...], Field(max_length=20)] = ()  # which of its bonuses that hold only sometimes do now

    def _held(self, its: Figure) -> list[Sometimes]:
        return [each for each in circumstances(its.sometimes) if fold(each.when) in map(fold, self.when)]

    def added(self, its: Figure) -> int:
        return sum(each.bonus for each in self._held(its)) + self.bonus

    def _words(self, its: Figure) -> str:
        return "".join(f", {each}" for each in [*self._held(its), *[with_sign(self.bonus)] * bool(self.bonus)])

    def check_when(self, *figures: Figure) -> None:
        offered = [each.when for each in circumstances(each for its in figures for each in its.sometimes)]
        if unknown := [each for each in self.when if fold(each) not in map(fold, offered)]:
            raise Refusal(f"There is no bonus {unknown[0]}. There are: {listing(offered) or 'none'}.")
        for one, other in combinations(self._held(figures[0]), 2):
            if one.among and one.among == other.among:
                raise Refusal(f"It cannot be both {one.when} and {other.when}.")


class RollCheck(Bonused):
    """A save is made on reaching its figure, and all else at or under it. No die passes or fails by itself."""

    do: Literal["check"] = "check"
    label = "roll"

    what: str
    group: Group | None = None  # where a proficiency of one's own has the name of something else

    def need(self, its: Rollable) -> Need:
        added = self.added(its.figure)
        return Need(its.figure.value + (-added if its.rolls_high else added), its.sides, its.rolls_high)

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        every = [e for e in rollables(scene.campaign, who) if e.group != "attack" and self.group in (None, e.group)]
        its = next((each for each in every if fold(self.what) in (fold(each.key), fold(each.title))), None)
        if its is None:
            raise Refusal(f"{who.name} can roll: {', '.join(each.key for each in every) or 'nothing of that sort'}.")
        self.check_when(its.figure)
        need = self.need(its)
        face = scene.dice.roll(Roll(its.title, its.sides, (need.target - need.high,)))
        passed = need.met_by(face)
        if its.rolls_high:
            outcome, what = "saves" if passed else "fails to save", f"against {its.title.lower()}"
        else:
            outcome, what = "succeeds" if passed else "fails", f"at {its.title}"
        needing = f", needing {signed(need.target) if need.high else need}{self._words(its.figure)}"
        needing *= not wears_the_unknown(who)
        tone: Tone = "good" if passed else "warn"
        scene.say(f"{who.name} {outcome} {what} ({face}{needing}).", who, tone=tone, mark=outcome)
        scene.answer(capital(outcome.split()[0]))
        scene.ending = Ending(capital(outcome), tone)
