"""The order of an encounter: its round, who goes when, and what is ready to resolve."""

from tryllmagic.rules.character.modifiers import modifiers
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Combatant, Declared, Encounter
from tryllmagic.rules.model.spell import SpellWay
from tryllmagic.rules.spells.formulas import work_out
from tryllmagic.rules.spells.library import library

INITIATIVE_DIE = 10
MOST_INITIATIVE = 99
END_OF_ROUND = 100  # the speed of a drain, and of a spell that takes a round or more


def initiative(combatant: Combatant) -> int | None:
    if combatant.typed is not None:
        return combatant.typed
    return None if combatant.die is None else combatant.die + combatant.speed + combatant.hastened


def hastening(who: Character) -> int:
    return sum(int(each.amount) for each in modifiers(who, "initiative") if each.op == "+" and not each.only)


def still_to_roll(campaign: Campaign) -> list[Combatant]:
    fighting = campaign.encounter.combatants if campaign.encounter else ()
    return [each for each in fighting if initiative(each) is None and (who := campaign.character(each.id)) and who.acts]


def by_initiative(encounter: Encounter) -> list[Combatant]:
    """Lowest first; those with no initiative yet come last."""
    return sorted(encounter.combatants, key=lambda each: (initiative(each) is None, initiative(each) or 0))


def declared_words(campaign: Campaign, declared: Declared) -> str:
    if declared.spell:
        return SpellWay(library(campaign)[declared.spell], declared.reversed).name
    target = campaign.character(declared.target)
    return f"a drain of {target.name}" if target else "a drain"


def due(campaign: Campaign) -> Combatant | None:
    """Whoever has the turn, if what they declared is ready to resolve."""
    combatant = campaign.combatant(campaign.encounter.turn if campaign.encounter else None)
    if combatant is None or (declared := combatant.declared) is None:
        return None
    takes = work_out(library(campaign)[declared.spell].casting_time, 1) if declared.spell else None
    return None if takes and declared.minute + takes.fixed > campaign.minute + 1 else combatant


def running_encounter(scene: Scene) -> Encounter:
    if scene.campaign.encounter is None:
        raise Refusal("No encounter is running.")
    return scene.campaign.encounter


def taking_part(scene: Scene, who: Character) -> Combatant:
    running_encounter(scene)
    if combatant := scene.campaign.combatant(who.id):
        return combatant
    raise Refusal(f"{who.name} is not in the encounter.")
