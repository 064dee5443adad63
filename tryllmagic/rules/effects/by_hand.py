"""Effects that are put on, counted down and ended by hand."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.ending_effects import end_effect
from tryllmagic.rules.character.wounds.health import slay
from tryllmagic.rules.effects.lasting import (
    condition_called,
    find_effect,
    for_players,
    put_on,
    spend_uses,
    what_it_does,
)
from tryllmagic.rules.effects.modifier_text import changes_at
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.model.base import MAX_MINUTES, Amount, Line, Name, Positive
from tryllmagic.rules.model.effects import KILLS, Effect, is_affliction
from tryllmagic.rules.words import brief, capital


class AddEffect(Personal):
    """Any condition, bonus or count, on anyone."""

    do: Literal["add_effect"] = "add_effect"
    label = "effect"

    name: Name | None = None  # by default, the condition
    condition: Line = ""
    modifiers: Line = ""
    temp_hp: Amount = 0
    uses: Positive | None = None
    minutes: Annotated[int, Field(ge=1, le=MAX_MINUTES)] | None = None

    def apply(self, scene: Scene) -> None:
        who, condition, changes = scene.find(self.who), condition_called(self.condition), changes_at(self.modifiers, 1)
        if not (name := self.name or capital(condition)):
            raise Refusal("An effect needs a name or a condition.")
        if who.state == "dead":
            raise Refusal(f"{who.name} is dead.")
        if condition == KILLS:
            slay(scene, who)
            return
        effect = Effect(
            name=name,
            caster=scene.campaign.encounter.turn if scene.campaign.encounter else None,
            ends=self.minutes and scene.campaign.minute + self.minutes,
            harmful=is_affliction(condition) or any(each.op == "+" and each.amount < 0 for each in changes.modifiers),
            condition=condition,
            modifiers=changes.modifiers,
            temp_hp=self.temp_hp or (changes.temp_hp.roll(scene.dice, "Temporary hp") if changes.temp_hp else 0),
            uses=self.uses,
        )
        put_on(scene, who, effect)
        state = f"under {name}" if self.name else condition
        does = f" ({words})" if (words := what_it_does(effect)) else ""
        text = f"{who.name} is {state}{does}{f', for {brief(self.minutes)}' if self.minutes else ''}."
        scene.say(text, who, tone="warn" if effect.harmful else "magic", mark=state, public=for_players(condition))


class EndEffect(Personal):
    do: Literal["end_effect"] = "end_effect"
    label = "ending an effect"

    name: Name

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        end_effect(scene, who, find_effect(who, self.name), "is ended")


class UseEffect(Personal):
    """Counts it down by hand: a decoy pops."""

    do: Literal["use_effect"] = "use_effect"
    label = "use of an effect"

    name: Name
    uses: Positive = 1

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        if (effect := find_effect(who, self.name)).uses is None:
            raise Refusal(f"{effect.name} has no count.")
        spend_uses(scene, who, effect, self.uses)
