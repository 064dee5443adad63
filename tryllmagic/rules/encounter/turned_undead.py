"""What a turning does to the undead of an encounter, once the DM lets it."""

from tryllmagic.rules.character.skills.turning import row_of
from tryllmagic.rules.character.wounds.health import slay
from tryllmagic.rules.encounter.initiative import fighters
from tryllmagic.rules.encounter.morale import rout
from tryllmagic.rules.engine.events import Turned
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.model.campaign import Campaign


class Overcome(Personal):
    label = "turning"
    destroyed: bool

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        if self.destroyed:
            slay(scene, who)
        else:
            rout(scene, who)
            scene.say(f"{who.name} is turned, and flees.", who, tone="warn", mark="flees", public="{} flees.")


def overcome(campaign: Campaign, turned: Turned) -> list[Overcome]:
    """The weakest first, as far as the number goes."""
    priest, rows = campaign.character(turned.who), list(turned.destroys)
    side = priest and campaign.side_of(priest)
    facing = (who for _, who in fighters(campaign) if who.state != "dead" and campaign.side_of(who) != side)
    undead = [(row, who) for who in facing if (row := row_of(who)) and row in rows and not who.routed]
    undead.sort(key=lambda each: rows.index(each[0]))
    return [Overcome(who=who.id, destroyed=turned.destroys[row]) for row, who in undead[: turned.number]]
