"""Keeps an encounter's declarations in step with what then happens."""

from tryllmagic.rules.model.character import Character
from tryllmagic.rules.scene import Scene


def conclude(scene: Scene, who: Character, spell: str | None = None, target: str | None = None) -> None:
    """A cast or a drain ends whatever its maker had declared."""
    if (combatant := scene.campaign.combatant(who.id)) and combatant.declared:
        scene.put_combatant(combatant.but(declared=None))
        if (combatant.declared.spell, combatant.declared.target) != (spell, target):
            scene.say(f"{who.name} gives up what was declared.", who)


def note_damage(scene: Scene, who: Character) -> None:
    """Damage between declaring and resolving may spoil the act; the user says whether it does."""
    if (combatant := scene.campaign.combatant(who.id)) and combatant.declared:
        declared = combatant.declared.but(hurt=True) if scene.find(who.id).state == "awake" else None
        scene.put_combatant(combatant.but(declared=declared))
