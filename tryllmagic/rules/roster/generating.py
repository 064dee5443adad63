"""A whole NPC from a class, a level and a kind of magic."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.classes import class_level, is_monster
from tryllmagic.rules.character.experience import with_least_experience
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.magic.registry import kinds, magic_of, with_magic
from tryllmagic.rules.model.base import Level, Name
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import StatedAttack
from tryllmagic.rules.model.magic import Kind
from tryllmagic.rules.roster import npc_person
from tryllmagic.rules.roster.adding import Add, enrol
from tryllmagic.rules.roster.npc_gear import with_gear
from tryllmagic.rules.roster.npc_lore import DERANI, Role, at_level, draw_name, lore, roles
from tryllmagic.rules.roster.npc_skills import with_skills
from tryllmagic.rules.roster.npc_spells import with_spells
from tryllmagic.rules.roster.typed_sheet import check_sheet
from tryllmagic.rules.tryll.gem_changes import AddGem
from tryllmagic.rules.words import listing, unused

_GEM_CHANCE = 0.4
_GOLD_A_POINT = 100


class Generate(Action):
    do: Literal["generate"] = "generate"
    label = "new NPC"
    class_name: Name = Field(validation_alias="class")
    level: Level
    magic: Kind = "none"
    name: Name | None = None
    role: str | None = None
    derani: bool = False
    player: bool = False
    seed: int | str | None = None
    tags: Annotated[tuple[Name, ...], Field(max_length=100)] = ()

    def _leaning(self) -> Sequence[str]:
        """The alignments of someone whose role has none."""
        return ()

    def apply(self, scene: Scene) -> None:
        open_roles = roles(self.class_name, self.magic)
        if self.role and self.role not in open_roles:
            raise Refusal(f"The roles for this class and magic are: {listing(open_roles) or 'none'}.")
        if self.derani and DERANI not in open_roles:
            raise Refusal("A derani is a mage or a cleric on the Greater path.")
        random = Random(scene.dice.seed() if self.seed is None else self.seed)
        role = lore()["roles"].get(self.role or DERANI * self.derani, {})
        drawn = draw_name(random)
        name = self.name or unused(drawn, (who.name for who in scene.campaign.characters))
        # Made off stage, so that the journal gets one line; identities still come from the real dice.
        stage = Scene(scene.campaign.with_only(), scene.dice)
        who = self._person(stage, name, role, random)
        if is_monster(who):
            who = _as_a_monster(who, random)
        else:
            who = with_skills(stage.campaign, with_gear(stage, who, random), random)
        if who.casts:
            who = with_spells(stage, who, role, random)
        if "gems" in magic_of(who).features and random.random() < _GEM_CHANCE:
            who = who.but(gems=(_gem(stage, who, random).but(id=scene.identity()),))
        enrol(scene, who := who.but(player=self.player))
        scene.say(f"{who.name} joins: {calling(who)}, {who.hp} hp.", who)

    def _person(self, stage: Scene, name: str, role: Role, random: Random) -> Character:
        rules, derani = stage.rules, self.derani or self.role == DERANI
        Add(name=name, class_name=self.class_name, level=self.level, max_hp=1, derani=derani, tags=self.tags).apply(
            stage
        )
        who = stage.campaign.characters[0]
        schooled = class_level(who, "mage") and "specialists" in kinds()[self.magic].features
        who = npc_person.with_race(rules, who, self.magic, role.get("specialist") if schooled else None, random)
        who = npc_person.with_alignment(
            who, (lore()["roles"][DERANI] if derani else role).get("alignments") or self._leaning(), random
        )
        who = npc_person.with_hit_points(rules, npc_person.with_scores(rules, who, self.magic, random), random)
        check_sheet(stage, who, self.magic)
        return with_least_experience(stage.campaign, with_magic(stage.campaign, who, self.magic))


def _as_a_monster(who: Character, random: Random) -> Character:
    usual = lore()["monster"]
    attack = StatedAttack(name="Attack", damage=random.choice(at_level(usual["damage"], who.level)))
    return who.but(typed={"ac": usual["armour_class"]}, stated_attacks=(attack,))


def _gem(stage: Scene, who: Character, random: Random) -> Gem:
    scratch = Scene(stage.campaign, TableDice(Random(random.random())))
    AddGem(who=who.id).apply(scratch)
    gem = scratch.find(who.id).gems[0]
    return gem.but(stored=random.randint(0, gem.capacity), value=float(gem.capacity * _GOLD_A_POINT))
