"""What a character could do next to advance."""

from typing import Literal

from tryllmagic.rules.character.experience import rising
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.paths import may_embark, on_lesser_path


def next_step(campaign: Campaign, who: Character) -> Literal["level_up", "embark", "path_check"] | None:
    """What someone has earned, and has yet to do."""
    if who.alive and rising(campaign, who):
        return "level_up"
    if may_embark(who):
        return "embark"
    if not on_lesser_path(who):
        return None
    from tryllmagic.rules.tryll.changing import PathCheck  # late: most starts do not need it

    return None if refusal_of(campaign, PathCheck(who=who.id)) else "path_check"
