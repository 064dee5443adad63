"""Adding, copying and removing characters."""

from typing import Annotated, Any, Literal

from pydantic import AliasGenerator, ConfigDict, Field

from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.experience import experience_for
from tryllmagic.rules.character.health import with_hp
from tryllmagic.rules.engine.events import Removed
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Personal, Scene
from tryllmagic.rules.magic.registry import kinds, kinds_for
from tryllmagic.rules.model.base import (
    MAX_CHARACTERS,
    Level,
    Name,
    Positive,
    Signed,
)
from tryllmagic.rules.model.character import (
    Character,
    ClassName,
    Details,
)
from tryllmagic.rules.model.magic import Kind
from tryllmagic.rules.model.traits import names
from tryllmagic.rules.spells.knowing import find_spell
from tryllmagic.rules.words import listing, unused


def _script_name(field: str) -> str:
    return names(Character)[field].script if field in Character.model_fields else field


class TypedDetails(Details):
    """Details under the names that scripts use. What is left out takes its default or stays."""

    model_config = ConfigDict(alias_generator=AliasGenerator(validation_alias=_script_name))

    def given(self, *more: str) -> dict[str, Any]:
        own = {field: value for field in more if (value := getattr(self, field)) is not None}
        return own | {field: getattr(self, field) for field in Details.model_fields if field in self.model_fields_set}


def check_sheet(scene: Scene, who: Character, kind: str) -> None:
    other = scene.campaign.named(who.name)
    if other and other.id != who.id:
        raise Refusal(f"There is already someone called {other.name}.")
    if kind not in kinds_for(who.class_name):
        classes = listing(f"{each}s" for each in kinds()[kind].classes or ())
        raise Refusal(f"{kinds()[kind].title} magic is for {classes} only.")
    if who.specialist and who.class_name != "mage":
        raise Refusal("Only a mage can be a specialist.")


def at_hp(scene: Scene, who: Character, hp: int) -> Character:
    if hp > who.max_hp:
        raise Refusal(f"{who.name} has {who.max_hp} hit points at most. Raise the maximum first.")
    return with_hp(scene.rules, who, hp)


def enrol(scene: Scene, who: Character) -> Character:
    if len(scene.campaign.characters) >= MAX_CHARACTERS:
        raise Refusal(f"A campaign holds {MAX_CHARACTERS:,} characters at most.")
    check_sheet(scene, who, who.magic.kind)
    return scene.put(who)


class Add(TypedDetails, Action):
    do: Literal["add"] = "add"
    label = "new character"
    name: Name
    class_name: ClassName
    level: Level
    max_hp: Positive
    hp: Signed | None = None
    magic: Kind = "none"
    spells: Annotated[tuple[str, ...], Field(max_length=50_000)] = ()

    def apply(self, scene: Scene) -> None:
        given = self.given("name", "class_name", "level", "max_hp")
        who = Character(id=scene.identity(), hp=self.max_hp, **given)
        check_sheet(scene, who, self.magic)
        kind = kinds()[self.magic]
        who = who.but(magic=kind.begin(scene.campaign, who))
        if "xp" not in given:
            who = who.but(xp=experience_for(scene.campaign, kind, who, who.level))
        who = who.but(book=tuple(dict.fromkeys(find_spell(scene, who, name).id for name in self.spells)))
        who = enrol(scene, who if self.hp is None else at_hp(scene, who, self.hp))
        scene.say(f"{who.name} joins: {calling(who)}, {who.hp} hp.", who)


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
        scene.events.append(Removed(who.id))
        scene.say(f"{who.name} is removed from the campaign.", who)
