"""Casting a spell."""

from typing import Literal

from tryllmagic.rules.character.classes import usable, why_dormant
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.modifiers import shield, stops_wizard_spells, worn_armour
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.effects.releasing import check_aim, release
from tryllmagic.rules.engine.events import RuledOn
from tryllmagic.rules.engine.refusal import Refusal, Risk
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.magic.kind import ONLY_GREATER_TAPS
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Amount, Minutes
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.doing import does_of, duration_of, shot_of, with_duration
from tryllmagic.rules.spells.knowing import casting_level, classes_for, knows, why_unknown
from tryllmagic.rules.spells.reversing import find_way
from tryllmagic.rules.words import listing

_RISKS = {"life_force": "life force", "overchannel": "overchannelling", "feedback": "feedback"}


def in_the_way(who: Character, spell: Spell) -> list[Item]:
    """The armour or shield that hinders a wizard's spell."""
    worn = (worn_armour(who), shield(who)) if spell.caster == "wizard" and who.items else ()
    return [item for item in worn if item and stops_wizard_spells(who, item)]


def require_class_in_use(scene: Scene, who: Character, spell: Spell) -> None:
    for each in classes_for(scene.campaign, who, spell)[:1]:
        scene.require(each in usable(who), why_dormant(who, each))


class SpellAction(Personal):
    spell: str


class Cast(SpellAction, Aim):
    do: Literal["cast"] = "cast"
    label = "cast"
    gems: dict[str, Amount] = {}
    accept: Risk | None = None
    spoiled: bool = False
    reversed: bool = False
    minutes: Minutes | None = None  # how long it lasts, where the table has rolled or ruled that itself

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        way, kind = find_way(scene, who, self.spell, self.reversed), magic_of(who)
        spell = way.spell
        scene.require(spell.id in kind.memorized(who) or knows(scene.campaign, who, spell), why_unknown(who, spell))
        scene.require(spell.reversible or not way.reversed, f"{spell.name} cannot be reversed.")
        if who.state == "zombie":
            raise Refusal(f"{who.name} is a zombie, and casts nothing.")
        require_class_in_use(scene, who, spell)
        worn = listing(item.name for item in in_the_way(who, spell))
        scene.require(not worn, f"{who.name} cannot cast a wizard's spell with {worn} equipped.")
        level = casting_level(scene.campaign, who, spell)
        if self.gems and "gems" not in kind.features:
            raise Refusal(ONLY_GREATER_TAPS)
        price = kind.price(scene.campaign, who, way, self.gems, scene.overrule)
        if price.risk and self.accept != price.risk:
            raise Refusal(f"{price.why} Casting it means accepting {_RISKS[price.risk]}.", risk=price.risk)

        shot = shot_of(way.name, does_of(way), level, who, spell.id)
        check_aim(scene, shot, self)
        scene.conclude(who, spell=spell.id, spoiled=self.spoiled)
        casts = f"{who.name} casts {way.name}"
        casts += f" ({spell.name} reversed)" if way.reversed and spell.reversed_name else ""
        if self.spoiled:
            scene.events.append(RuledOn(who.id))
        if not kind.cast(scene, who, way, self.gems, casts):
            return
        if self.spoiled:
            text, seen = f"{who.name}'s {way.name} is spoiled, and has no effect.", "{}'s spell is spoiled."
            scene.say(text, who, tone="warn", mark="spoiled", public=seen * bool(scene.campaign.combatant(who.id)))
            return
        if spell.caster == "priest" and (failure := figure(scene.campaign, who, "spell_failure").value):
            chance = f"{failure}% chance of failure"
            scene.say(f"Wisdom {who.wisdom} gives it a {chance}, for the table to roll.", who, tone="warn", mark=chance)
        release(scene, with_duration(scene, shot, duration_of(way), self.minutes, who), self)
