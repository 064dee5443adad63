"""A priest's attempt to turn the undead."""

from typing import Literal

from tryllmagic.rules.character.classes import usable, why_dormant
from tryllmagic.rules.character.skills import turning
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.dice_text import dice_of
from tryllmagic.rules.engine.events import Turned
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene
from tryllmagic.rules.words import capital

TURNING = "Turning"  # the key of its die


class TurnUndead(Personal):
    do: Literal["turn_undead"] = "turn_undead"
    label = "turning"

    undead: str | None = None  # a row of the table, or a character. With none, it tells the strongest that would turn

    def apply(self, scene: Scene) -> None:
        who = scene.awake(self.who)
        if (gift := turning.turns_as(who)) is None:
            raise Refusal(f"{who.name} cannot turn the undead.")
        scene.require(gift[1] in usable(who), why_dormant(who, gift[1]))
        needs, foe = turning.needed(scene.rules, who), scene.campaign.named(self.undead or "")
        if self.undead:
            row = turning.row_of(foe) if foe else turning.row_named(self.undead)
            if row is None:
                raise Refusal(f"{foe.name if foe else self.undead} is not undead, or is not in the table.")
            scene.require(row in needs, f"{who.name} cannot yet turn {row}.")
            needs = {row: needs.get(row, 20)}
        rolled = max(needs.values(), default=0) > 0
        face = scene.dice.roll(Roll(TURNING, 20, tuple(need - 1 for need in needs.values()))) if rolled else 0
        beaten, die = [row for row, need in needs.items() if face >= need], f" (d20: {face})" * rolled
        if beaten:
            need, number = needs[beaten[-1]], dice_of(turning.AFFECTED).roll(scene.dice, "Undead affected", minor=True)
            verb = "destroys" if need <= turning.DESTROYS else "turns"
            if need == turning.DESTROYS_MORE:
                number += dice_of(turning.MORE_DESTROYED).roll(scene.dice, "More destroyed", minor=True)
            what = beaten[-1] + " or weaker" * (len(beaten) > 1)
            # The row would tell the players what they are facing.
            about, seen = ([who, foe], f"{who.name} {verb} the undead{die}." * who.player) if foe else ([who], "")
            text = f"{who.name} {verb} up to {number} undead: {what}{die}."
            scene.say(text, *about, tone="good", mark=verb, public=seen)
            scene.events.append(Turned(who.id, number, {row: needs[row] <= turning.DESTROYS for row in beaten}))
            scene.ending = Ending(f"{capital(verb)}: {what}", "good")
            scene.answer(f"{capital(verb)} {number}")
        else:
            scene.say(f"{who.name} fails to turn the undead{die}.", who, tone="warn", mark="fails")
            scene.ending = Ending("Fails", "warn")
            scene.answer("Fails")
