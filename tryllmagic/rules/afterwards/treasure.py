"""Treasure that the DM adds to the spoils on the spot, and the prices that the DM gives."""

from typing import Literal

from tryllmagic.rules.afterwards.reckoning import NO_FIGHT, hoards
from tryllmagic.rules.afterwards.spoils import Lot
from tryllmagic.rules.character.inventory import replacing_item
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.hoard_text import EXAMPLE
from tryllmagic.rules.items.hoards import lay_up
from tryllmagic.rules.items.in_brief import worth
from tryllmagic.rules.items.treasure_types import NOTHING_ROLLED, names_a_type
from tryllmagic.rules.model.base import Text
from tryllmagic.rules.model.items import Item


class AddTreasure(Action):
    do: Literal["add_treasure"] = "add_treasure"
    label = "treasure"
    text: Text

    def apply(self, scene: Scene) -> None:
        if (aftermath := scene.campaign.aftermath) is None:
            raise Refusal(NO_FIGHT)
        if (found := lay_up(scene, "Found", self.text, aftermath.hoards)) is None:
            if names_a_type(self.text):
                raise Refusal(NOTHING_ROLLED)
            raise Refusal(f"List some treasure, such as: {EXAMPLE}.")
        scene.change(aftermath=aftermath.but(hoards=(found, *aftermath.hoards)))


def put_price(scene: Scene, lot: Lot, gold: float) -> None:
    """On each of a lot, whether or not it is then taken."""
    aftermath = scene.campaign.aftermath
    if not lot.takes_price or aftermath is None:
        raise Refusal(f"No price can be put on {lot.name}.")
    priced = {each.thing.id: each.thing.but(value=gold) for each in lot.holdings if isinstance(each.thing, Item)}
    if lot.hoard:
        now = (h.but(items=tuple(priced.get(item.id, item) for item in h.items)) for h in hoards(scene.campaign))
        scene.change(aftermath=aftermath.but(hoards=tuple(now)))
    else:
        for held, item in zip(lot.holdings, priced.values(), strict=True):
            scene.put(replacing_item(scene.find(held.owner), item))
    scene.say(f"{lot.name} is valued at {worth(gold) or 'nothing'}.", secret=True)
