"""The one way to change a campaign."""

from collections.abc import Sequence
from random import Random

from tryllmagic.rules.dice import Dice, TableDice
from tryllmagic.rules.kinds import KINDS
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.scene import Action, Scene


def stage(campaign: Campaign, steps: Sequence[Action], dice: Dice) -> Scene:
    """Play actions, and give the scene as it stands before its lines go into the journal."""
    scene = Scene(campaign, dice, KINDS)
    for action in steps:
        scene.overrule, scene.betrays = action.overrule, None
        action.apply(scene)
    return scene


def play(campaign: Campaign, action: Action | Sequence[Action], dice: Dice | None = None) -> Campaign:
    """The campaign after one action, or several as one. Raises a Refusal, and then nothing has happened."""
    steps = [action] if isinstance(action, Action) else action
    scene = stage(campaign, steps, dice or TableDice(Random(), (roll for step in steps for roll in step.rolls)))
    if not scene.entries:
        return scene.campaign
    return scene.campaign.model_copy(update={"journal": scene.campaign.journal.plus(scene.entries)})
