"""Initiative: who shares a die, what adds to it, and what is ready to resolve."""

from tryllmagic.rules.character.attacks import Attack, attacks, usual_attacks
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.modifiers import modifiers
from tryllmagic.rules.effects.aim import group_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Combatant, Declared, Encounter
from tryllmagic.rules.model.spell import SpellWay
from tryllmagic.rules.spells.formulas import work_out
from tryllmagic.rules.spells.library import library

INITIATIVE_DIE = 10
MOST_INITIATIVE = 99
SIDE_WORDS = {"party": "the party", "foes": "the foes", "neither": "the bystanders"}
_SPEED_BY_SIZE = {"T": 0, "L": 6, "H": 9, "G": 12}  # of claws and teeth
_USUAL_SPEED = 3


def initiative(combatant: Combatant) -> int | None:
    if combatant.typed is not None:
        return combatant.typed
    return None if combatant.die is None else combatant.die + added(combatant) + combatant.hastened


def added(combatant: Combatant) -> int:
    """A casting time, or else a weapon's speed."""
    return combatant.speed if combatant.speed or combatant.declared else combatant.weapon


def kin(campaign: Campaign, who: Character) -> tuple[str, str]:
    """What like creatures have in common: a side, and a name apart from its number."""
    return campaign.side_of(who), who.id if who.player else fold(group_of(who))


def rolls_with(campaign: Campaign, who: Character) -> tuple[str, str]:
    """What those who share a die have in common."""
    return (campaign.side_of(who), "") if campaign.rules.settings.initiative_by_side else kin(campaign, who)


def hastened(who: Character) -> int:
    return sum(int(each.amount) for each in modifiers(who, "initiative") if each.op == "+" and not each.only)


def weapon_speed(campaign: Campaign, who: Character, attack: Attack | None = None) -> int:
    """Of that attack, or else of the usual one. Nothing where the house rules leave it out."""
    used = campaign.rules.settings.weapon_speed and ([attack] if attack else usual_attacks(attacks(campaign, who)))
    if not used:
        return 0
    return _SPEED_BY_SIZE.get(as_it_fights(who).size, _USUAL_SPEED) if used[0].speed is None else used[0].speed


def with_die(campaign: Campaign, who: Character, combatant: Combatant, die: int | None) -> Combatant:
    return combatant.but(die=die, hastened=hastened(who), weapon=weapon_speed(campaign, who))


def fighters(campaign: Campaign) -> list[tuple[Combatant, Character]]:
    fighting = campaign.encounter.combatants if campaign.encounter else ()
    return [(each, who) for each in fighting if (who := campaign.character(each.id))]


def still_to_roll(campaign: Campaign) -> list[tuple[Combatant, Character]]:
    return [(each, who) for each, who in fighters(campaign) if initiative(each) is None and who.fights]


def by_initiative(encounter: Encounter) -> list[Combatant]:
    """Lowest first; those with no initiative yet come last."""
    return sorted(encounter.combatants, key=lambda each: (initiative(each) is None, initiative(each) or 0))


def declared_words(campaign: Campaign, declared: Declared) -> str:
    if declared.spell:
        return SpellWay(library(campaign)[declared.spell], declared.reversed).name
    target = campaign.character(declared.target)
    return f"a drain of {target.name}" if target else "a drain"


def rounds_to_go(campaign: Campaign, declared: Declared | None) -> int:
    """Of a long casting, after this one."""
    takes = work_out(library(campaign)[declared.spell].casting_time, 1) if declared and declared.spell else None
    return max(0, declared.minute + takes.fixed - campaign.minute - 1) if declared and takes else 0


def due(campaign: Campaign) -> Combatant | None:
    """Whoever has the turn, if what they declared is ready to resolve."""
    acting = filter(None, map(campaign.combatant, campaign.encounter.acting if campaign.encounter else ()))
    return next((each for each in acting if each.declared and not rounds_to_go(campaign, each.declared)), None)


def running_encounter(scene: Scene) -> Encounter:
    if scene.campaign.encounter is None:
        raise Refusal("No encounter is running.")
    return scene.campaign.encounter


def taking_part(scene: Scene, who: Character) -> Combatant:
    running_encounter(scene)
    if combatant := scene.campaign.combatant(who.id):
        return combatant
    raise Refusal(f"{who.name} is not in the encounter.")
