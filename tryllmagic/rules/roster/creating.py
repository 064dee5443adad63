"""A new character with all that they own, as one step."""

from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.gear_lists import AddGear, read_gear
from tryllmagic.rules.items.purse import Pay, as_coins
from tryllmagic.rules.model.base import Text
from tryllmagic.rules.roster.adding import Add
from tryllmagic.rules.roster.rolling_kit import price


class Create(Action):
    """Has no `do`: a script sends `add`, `add_gear` and `pay`."""

    label = "new character"

    sheet: Add
    gear: Text = ""
    buys: bool = False  # the gear is paid for out of the purse

    def apply(self, scene: Scene) -> None:
        self.sheet.apply(scene)
        who, lines = scene.campaign.characters[-1], read_gear(scene.campaign, self.gear)
        if lines:
            AddGear(who=who.id, text=self.gear).apply(scene)
        if self.buys and price(lines):
            Pay(who=who.id, money=as_coins(price(lines)), note="gear").apply(scene)
