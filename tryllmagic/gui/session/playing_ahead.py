"""Playing an action before it is asked for, with the very dice that it will then have."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.play import enact
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.campaign import Campaign

_MOST = 4


class _Played(NamedTuple):
    before: Campaign
    steps: list[Action]
    dice_before: Any
    dice_after: Any
    scene: Scene


def _enacted(before: Campaign, steps: Sequence[Action], random: Random, totals: dict[str, int] | None) -> Scene:
    return enact(before, steps, TableDice(random, (roll for step in steps for roll in step.rolls), totals))


class Playing:
    """Either way of playing raises a Refusal. What is played ahead changes no outcome, since it uses up no dice."""

    def __init__(self, random: Random) -> None:
        self._random, self._played = random, deque[_Played](maxlen=_MOST)

    def play(self, before: Campaign, steps: Sequence[Action], totals: dict[str, int] | None = None) -> Scene:
        if not totals and (played := self._known(before, steps)):
            self._random.setstate(played.dice_after)
            return played.scene
        return _enacted(before, steps, self._random, totals)

    def play_ahead(self, before: Campaign, steps: Sequence[Action]) -> Scene:
        if (played := self._known(before, steps)) is None:
            (twin := Random(0)).setstate(dice := self._random.getstate())
            scene = _enacted(before, steps, twin, None)
            self._played.append(played := _Played(before, list(steps), dice, twin.getstate(), scene))
        return played.scene

    def _known(self, before: Campaign, steps: Sequence[Action]) -> _Played | None:
        alike = (each for each in self._played if each.before is before and each.steps == list(steps))
        return next((each for each in alike if each.dice_before == self._random.getstate()), None)
