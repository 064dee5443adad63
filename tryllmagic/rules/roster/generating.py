"""A whole NPC from a class, a level and a kind of magic."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.experience import hit_die, level_gain
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.magic.registry import kinds, magic_of
from tryllmagic.rules.model.base import Level, Name, fold
from tryllmagic.rules.model.character import Character, ClassLevel, Gem
from tryllmagic.rules.model.magic import Kind
from tryllmagic.rules.model.modifiers import ABILITIES
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.roster.adding import Add
from tryllmagic.rules.spells.knowing import known_spells
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.memorizing import Memorize
from tryllmagic.rules.spells.schools import barred, of_own_school
from tryllmagic.rules.spells.slots import casting_classes, slots
from tryllmagic.rules.tryll import changing, draining
from tryllmagic.rules.tryll.gems import AddGem
from tryllmagic.rules.words import listing, unused
from tryllmagic.shipped import resource

# The least score that allows the spells of each level, with 2nd edition's tables.
_SCORE_FOR_LEVEL = ((18, 18), (14, 17), (11, 16), (9, 14), (0, 12))
_NAME_TRIES = 40
_DODGES_ABOVE = 14  # each point of Dexterity from 15 to 18 improves armour class by one
_GEM_CHANCE = 0.4
_CANTRIPS = 4
_GOLD_A_POINT = 100


@cache
def _lore() -> dict[str, Any]:
    lore: dict[str, Any] = json.loads(resource("npcs.json").read_bytes())
    return lore


def roles(class_name: str, magic: str) -> list[str]:
    """The roles open to a class and kind of magic."""
    return [
        name
        for name, role in _lore()["roles"].items()
        if magic != "none" and class_name in role["classes"] and role.get("magic", magic) == magic
    ]


def _draw_name(random: Random) -> str:
    parts = _lore()["names"]
    return f"{random.choice(parts['first'])}{random.choice(parts['last'])}"


def distinct_name(seed: int, taken: Sequence[str]) -> str:
    """A made-up name that begins as unlike the others as can be, so that nobody takes one for another."""
    random = Random(seed)
    drawn = [_draw_name(random) for _ in range(_NAME_TRIES)]
    beginnings = {fold(name)[:letters] for name in taken for letters in (1, 2, 3, None)}
    return unused(min(drawn, key=lambda name: sum(fold(name)[:n] in beginnings for n in (1, 2, 3, None))), taken)


class Generate(Action):
    do: Literal["generate"] = "generate"
    label = "new NPC"
    class_name: Name = Field(validation_alias="class")
    level: Level
    magic: Kind = "none"
    name: Name | None = None
    role: str | None = None
    seed: int | str | None = None
    tags: Annotated[tuple[Name, ...], Field(max_length=100)] = ()

    def apply(self, scene: Scene) -> None:
        open_roles = roles(self.class_name, self.magic)
        if self.role and self.role not in open_roles:
            raise Refusal(f"The roles for this class and magic are: {listing(open_roles) or 'none'}.")
        random = Random(scene.dice.seed() if self.seed is None else self.seed)
        role = _lore()["roles"].get(self.role, {})
        # Made off stage, so that the journal gets one line; identities still come from the real dice.
        stage = Scene(scene.campaign.but(encounter=None), scene.dice)
        self._add(stage, random, role).apply(stage)
        who = stage.campaign.characters[-1]
        if who.casts:
            who = _stock_spells(stage, who, _taste(random, who, role))
        if "gems" in magic_of(who).features and random.random() < _GEM_CHANCE:
            who = who.but(gems=(_gem(stage, who, random).but(id=scene.identity()),))
        scene.put(who)
        scene.say(f"{who.name} joins: {calling(who)}, {who.hp} hp.", who)

    def _add(self, scene: Scene, random: Random, role: dict[str, Any]) -> Add:
        scores: dict[str, Any] = {each: sum(sorted(random.randint(1, 6) for _ in range(4))[1:]) for each in ABILITIES}
        least = next(score for level, score in _SCORE_FOR_LEVEL if self.level >= level)
        if self.class_name == "cleric":
            least = 18 if self.level >= 14 else 17 if self.level >= 11 else 13
        if self.magic == "greater":
            least = max(least, draining.LEAST_SCORE if role.get("derani") else changing.LEAST_SCORE)
        prime = _lore()["prime"].get(self.class_name, "strength")
        scores[prime] = max(scores[prime], random.randint(least, 18) if self.class_name in ("mage", "cleric") else 12)
        specialist = (
            role.get("specialist")
            if self.class_name == "mage" and "specialists" in kinds()[self.magic].features
            else None
        )
        for ability, score in (role.get("needs", {}) if specialist else {}).items():
            scores[ability] = max(scores[ability], score)
        drawn = _draw_name(random)
        return Add(
            name=self.name or unused(drawn, (who.name for who in scene.campaign.characters)),
            class_name=self.class_name,
            level=self.level,
            magic=self.magic,
            max_hp=self._hit_points(scene, random, scores["constitution"]),
            derani=bool(role.get("derani")),
            specialist=specialist,
            race="" if self.class_name == "monster" else "Human",
            alignment=random.choice(role.get("alignments", _lore()["alignments"])),
            armour_class=self._armour_class(scores["dexterity"]),
            tags=self.tags,
            **scores,
        )

    def _armour_class(self, dexterity: int) -> int:
        worn: int = _lore()["armour"].get(self.class_name, 6)
        return worn if self.class_name == "monster" else worn - max(0, dexterity - _DODGES_ABOVE)

    def _hit_points(self, scene: Scene, random: Random, constitution: int) -> int:
        if self.class_name not in ("mage", "cleric"):
            die = _lore()["hit_dice"].get(self.class_name, 8)
            return sum(random.randint(1, die) for _ in range(self.level)) or random.randint(1, 6)
        own = (ClassLevel(name=self.class_name, level=self.level),)
        draft = Character(id="", name="?", classes=own, hp=1, max_hp=1, constitution=constitution)
        dice = (hit_die(scene.rules, self.class_name, level) for level in range(1, self.level + 1))
        return max(1, sum(level_gain(scene.rules, draft, self.class_name, d and random.randint(1, d)) for d in dice))


def _taste(random: Random, who: Character, role: dict[str, Any]) -> Callable[[Spell], float]:
    """A sort key that puts first what the role would choose, then what any caster finds useful."""
    favourites = set(role.get("spells", ()))
    useful = set(_lore()["useful"])
    themes = set(role.get("themes", ()))
    salt = random.getrandbits(32)

    def rank(spell: Spell) -> float:
        liking = 2 * (spell.name in favourites) + (spell.name in useful) + of_own_school(who, spell)
        liking += spell.name in _lore()["staples"]
        liking += bool(themes.intersection(spell.schools + spell.spheres))
        return -liking - 1.2 * Random(f"{salt}{spell.id}").random()

    return rank


def _stock_spells(scene: Scene, who: Character, taste: Callable[[Spell], float]) -> Character:
    rows = slots(scene.rules, who, casting_classes(who)[0])
    if who.class_name == "mage":
        offered = [s for s in library(scene.campaign).spells if s.caster == "wizard" and not barred(who, s)]
        book = []
        for level, row in enumerate(rows, 1):
            wanted = sorted((spell for spell in offered if spell.level == level), key=taste)
            own = [spell for spell in wanted if of_own_school(who, spell)][:1]
            book += list({spell.id: None for spell in own + wanted})[: row.total + 2]
        book += [spell.id for spell in sorted((s for s in offered if not s.level), key=taste)[:_CANTRIPS]]
        reading = library(scene.campaign).named("wizard", "Read Magic")
        book += [reading.id] if reading and not reading.removed and reading.id not in book else []
        who = scene.put(who.but(book=tuple(book)))
    if "memory" in magic_of(who).features:
        _fill_memory(scene, who, sorted(known_spells(scene.campaign, who), key=taste))
    return scene.find(who.id)


def _fill_memory(scene: Scene, who: Character, wanted: list[Spell]) -> None:
    """The best of each level in turn, highest level first, for as long as the rules allow any."""
    by_level = [[spell for spell in wanted if spell.level == level] for level in range(9, -1, -1)]
    while any(by_level):
        for queue in filter(None, by_level):
            spell = queue.pop(0)
            try:
                Memorize(who=who.id, spell=spell.id).apply(scene)
            except Refusal:
                continue
            queue.append(spell)


def _gem(stage: Scene, who: Character, random: Random) -> Gem:
    scratch = Scene(stage.campaign, TableDice(Random(random.random())))
    AddGem(who=who.id).apply(scratch)
    gem = scratch.find(who.id).gems[0]
    return gem.but(stored=random.randint(0, gem.capacity), value=float(gem.capacity * _GOLD_A_POINT))
