"""Nothing is written past the model's bounds."""

import pytest

from tests.games import Game
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action


def test_what_could_not_be_opened_again_is_never_played():
    class Slip(Action):
        def apply(self, scene):
            scene.put(scene.find("A").model_copy(update={"evil": -1}))

    with pytest.raises(Refusal, match="cannot be recorded for A"):
        Game().add("A").play(Slip())


@pytest.mark.parametrize(
    "change", [{"hp": 5, "levle": 3}, {"level": -1}, {"hp": 21}, {"tags": ["a list"]}, {"name": " A "}]
)
def test_a_copy_is_validated_under_test(change):
    with pytest.raises((TypeError, ValueError)):
        Game().add("A")["A"].but(**change)
