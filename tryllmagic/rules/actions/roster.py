"""Adding, overruling, copying and removing characters."""

from typing import Annotated, Any, Literal

from pydantic import Field

from tryllmagic.rules.adnd import declaring
from tryllmagic.rules.adnd.clock import ZOMBIE_HP
from tryllmagic.rules.adnd.experience import experience_for
from tryllmagic.rules.adnd.health import dead, dies_at, tell_change_of_state, with_hp
from tryllmagic.rules.adnd.knowing import find_spell
from tryllmagic.rules.kinds import KINDS, kinds_for
from tryllmagic.rules.model.base import MAX_AWARD, Amount, Frozen, Level, Line, Name, Positive, Score, Signed, Text
from tryllmagic.rules.model.character import Access, Character, ClassName, Figure, Portrait, Saves, Specialist, State
from tryllmagic.rules.model.magic import Kind
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action, Personal, Scene
from tryllmagic.rules.status import calling
from tryllmagic.rules.words import listing, unused, value_in_words

MAX_CHARACTERS = 10_000

_MAY_BE_NONE = {"specialist", "thac0", "saves"}
_SECRET = {"derani", "evil", "master"}
_WORDS = {
    "class_name": "class",
    "max_hp": "maximum hp",
    "hp_lost": "hp lost for good",
    "xp": "experience",
    "single_class": "single-classed",
    "player": "a player's character",
    "derani": "a derani",
    "away": "put away",
    "evil": "shift toward evil",
    "thac0": "THAC0",
}
_NOT_QUOTED = {"spheres", "equipment", "notes", "secret_notes", "tags", "portrait", "saves"}


class Details(Frozen):
    """What `add` and `set` can both give. What is left out takes its default, or stays."""

    xp: Annotated[int, Field(ge=0, le=MAX_AWARD * 1000)] | None = None
    strength: Score | None = Field(default=None, validation_alias="str")
    dexterity: Score | None = Field(default=None, validation_alias="dex")
    constitution: Score | None = Field(default=None, validation_alias="con")
    intelligence: Score | None = Field(default=None, validation_alias="int")
    wisdom: Score | None = Field(default=None, validation_alias="wis")
    charisma: Score | None = Field(default=None, validation_alias="cha")
    hp_lost: Amount | None = None
    evil: Amount | None = None
    derani: bool | None = None
    single_class: bool | None = None
    player: bool | None = None
    away: bool | None = None
    specialist: Specialist | None = None
    spheres: dict[Name, Access] | None = None
    race: Line | None = None
    alignment: Line | None = None
    deity: Line | None = None
    armour_class: Figure | None = None
    thac0: Figure | None = None
    saves: Saves | None = None
    equipment: Text | None = None
    notes: Text | None = None
    secret_notes: Text | None = None
    tags: Annotated[tuple[Name, ...], Field(max_length=100)] | None = None
    portrait: Portrait | None = None

    def given(self, *more: str) -> dict[str, Any]:
        wanted = [field for field in (*more, *Details.model_fields) if field in self.model_fields_set]
        return {f: getattr(self, f) for f in wanted if getattr(self, f) is not None or f in _MAY_BE_NONE}


def _check(scene: Scene, who: Character, kind: str) -> None:
    other = scene.campaign.named(who.name)
    if other and other.id != who.id:
        raise Refusal(f"There is already someone called {other.name}.")
    if kind not in kinds_for(who.class_name):
        classes = listing(f"{each}s" for each in KINDS[kind].classes or ())
        raise Refusal(f"{KINDS[kind].title} magic is for {classes} only.")
    if who.specialist and who.class_name != "mage":
        raise Refusal("Only a mage can be a specialist.")


def _at_hp(scene: Scene, who: Character, hp: int) -> Character:
    if hp > who.max_hp:
        raise Refusal(f"{who.name} has {who.max_hp} hit points at most. Raise the maximum first.")
    return with_hp(scene.rules, who, hp)


def enrol(scene: Scene, who: Character) -> Character:
    if len(scene.campaign.characters) >= MAX_CHARACTERS:
        raise Refusal(f"A campaign holds {MAX_CHARACTERS:,} characters at most.")
    _check(scene, who, who.magic.kind)
    return scene.put(who)


class Add(Details, Action):
    do: Literal["add"] = "add"
    label = "new character"
    name: Name
    class_name: ClassName = Field(validation_alias="class")
    level: Level
    max_hp: Positive
    hp: Signed | None = None
    magic: Kind = "none"
    spells: Annotated[tuple[str, ...], Field(max_length=50_000)] = ()

    def apply(self, scene: Scene) -> None:
        given = self.given("name", "class_name", "level", "max_hp")
        who = Character(id=scene.identity(), hp=self.max_hp, **given)
        _check(scene, who, self.magic)
        kind = KINDS[self.magic]
        who = who.but(magic=kind.begin(scene.campaign, who))
        if self.xp is None:
            who = who.but(xp=experience_for(scene.campaign, kind, who, who.level))
        who = who.but(book=tuple(dict.fromkeys(find_spell(scene, who, name).id for name in self.spells)))
        who = enrol(scene, who if self.hp is None else _at_hp(scene, who, self.hp))
        scene.say(f"{who.name} joins: {calling(who)}, {who.hp} hp.", who)


class Set(Details, Personal):
    """The DM overrules figures, or anyone edits a sheet."""

    do: Literal["set"] = "set"
    label = "change"
    name: Name | None = None
    class_name: ClassName | None = Field(default=None, validation_alias="class")
    level: Level | None = None
    max_hp: Positive | None = None
    hp: Signed | None = None
    magic: Kind | None = None
    state: State | None = None
    master: str | None = None
    points: Signed | None = None
    max_points: Amount | None = None
    may_embark: bool | None = None
    burned_out: bool | None = None

    def apply(self, scene: Scene) -> None:
        before = scene.find(self.who)
        who = before.but(**self.given("name", "class_name", "level", "max_hp"))
        _check(scene, who, self.magic or who.magic.kind)
        who = scene.put(self._with_health(scene, self._with_magic(scene, who)))
        if who.hp < before.hp or who.state != "awake":
            declaring.note_damage(scene, who)
        self._tell(scene, before, who)

    def _with_magic(self, scene: Scene, who: Character) -> Character:
        if self.magic and self.magic != who.magic.kind:
            who = who.but(pool_adjustment=0)
            who = who.but(magic=KINDS[self.magic].begin(scene.campaign, who))
        kind = scene.magic(who)
        if self.max_points is not None:
            # Measured from far above zero, where the floor of a maximum cannot hide what has been lost.
            lift = 10**7
            pool = kind.pool(scene.campaign, who.but(pool_adjustment=lift))
            if pool is None or "points" not in kind.features:
                raise Refusal(f"{who.name} has no pool of manna or mana.")
            who = who.but(pool_adjustment=self.max_points - pool.maximum + lift)
        if self.points is not None:
            who = kind.set_points(scene.campaign, who, self.points)
        for flag in ("may_embark", "burned_out"):
            if (value := getattr(self, flag)) is not None:
                if not hasattr(who.magic, flag):
                    raise Refusal(f"“{flag}” does not apply to {who.name}'s kind of magic.")
                who = who.but(magic=who.magic.but(**{flag: value}))
        return who

    def _with_health(self, scene: Scene, who: Character) -> Character:
        who = who.but(hp=min(who.hp, who.max_hp))
        if self.hp is not None and not (who.state == "dead" and self.hp <= 0):
            who = _at_hp(scene, who, self.hp)
        if self.state == "dead":
            who = dead(who)
        elif self.state:
            if self.state == "zombie" and who.state == "dead":
                who = who.but(hp=ZOMBIE_HP, max_hp=ZOMBIE_HP)
            who = who.but(state=self.state, until=None, master=who.master if self.state == "zombie" else None)
            hp = who.hp if self.hp is None else self.hp
            who = who.but(hp=max(hp, 1 if self.state == "awake" else dies_at(scene.rules, who) + 1))
        if self.master is not None:
            if who.state != "zombie":
                raise Refusal(f"{who.name} is not a zombie, and has no master.")
            who = who.but(master=scene.find(self.master).id if self.master else None)
        return who

    def _tell(self, scene: Scene, before: Character, who: Character) -> None:
        told: dict[str, str] = {}
        for field in self.given("name", "class_name", "level", "max_hp", "hp", "state"):
            old, new = getattr(before, field), getattr(who, field)
            word = _WORDS.get(field, field.replace("_", " "))
            if isinstance(new, bool) and old != new:
                told[field] = f"{'now' if new else 'no longer'} {word}"
            elif old != new:
                told[field] = word if field in _NOT_QUOTED else f"{word} {value_in_words(old)} → {value_in_words(new)}"
        kind, was = scene.magic(who), scene.magic(before)
        if kind is not was:
            told["magic"] = f"{was.title} → {kind.title}"
        old_status, new_status = was.status(scene.campaign, before), kind.status(scene.campaign, who)
        pool = kind.pool(scene.campaign, who)
        unit = pool.unit if pool else ""
        words = {
            "points": unit,
            "max_points": f"maximum {unit}",
            "may_embark": "may embark",
            "burned_out": "burned out",
        }
        for field, word in words.items():
            if getattr(self, field) is not None and old_status.get(field) != new_status[field]:
                told[field] = f"{word} {value_in_words(old_status.get(field))} → {value_in_words(new_status[field])}"
        if self.master is not None:
            master = scene.campaign.character(who.master)
            scene.say(f"{who.name} now obeys {master.name if master else 'nobody'}.", who, secret=True)
        if told.pop("secret_notes", None):
            scene.say(f"The secret notes on {who.name} change.", who, secret=True)
        if hidden := [told.pop(field) for field in sorted(_SECRET & told.keys())]:
            scene.say(f"{before.name} is changed: {', '.join(hidden)}.", who, betrays=who.id)
        if told:
            scene.say(f"{before.name} is changed: {', '.join(told.values())}.", who)
        elif not scene.entries:
            scene.say(f"{who.name} stays as {'set' if who != before else 'before'}.", who)
        if self.state is None:
            tell_change_of_state(scene, before, who)


class Duplicate(Personal):
    do: Literal["duplicate"] = "duplicate"
    label = "copy"
    name: Name | None = None

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        name = self.name or unused(who.name, (each.name for each in scene.campaign.characters))
        gems = tuple(gem.but(id=scene.identity()) for gem in who.gems)
        copy = enrol(scene, who.but(id=scene.identity(), name=name, gems=gems, stamps=()))
        scene.say(f"{copy.name} joins, as a copy of {who.name}.", copy, who)


class Remove(Personal):
    do: Literal["remove"] = "remove"
    label = "removal"

    def apply(self, scene: Scene) -> None:
        who, campaign = scene.find(self.who), scene.campaign
        left = [each.but(master=None) if each.master == who.id else each for each in campaign.characters]
        scene.change(characters=tuple(each for each in left if each.id != who.id))
        if encounter := campaign.encounter:
            staying = [each.id for each in encounter.combatants if each.id != who.id]
            scene.change(encounter=encounter.among(staying) if staying else None)
        scene.say(f"{who.name} is removed from the campaign.", who)
