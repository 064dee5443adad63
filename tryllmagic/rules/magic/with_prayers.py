"""The one case of two kinds of magic in one character: a mage's, and beside it a priest class's slots."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tryllmagic.rules.magic.kind import Badge, Magic, Outlook, Pool, Price, Room, Stretch
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.magic import Copy
from tryllmagic.rules.model.spell import Spell, SpellWay

if TYPE_CHECKING:
    from tryllmagic.rules.engine.scene import Scene


class WithPrayers(Magic):
    """What is about one spell goes to the kind for its list, and the pool is the mage's."""

    def __init__(self, own: Magic, slots: Magic) -> None:
        self._own, self._slots = own, slots
        self.title, self.adjective, self.features = own.title, own.adjective, own.features | {"memory", "daily"}

    def for_spell(self, spell: Spell) -> Magic:
        return self._slots if spell.caster == "priest" else self._own

    def settle(self, campaign: Campaign, who: Character) -> Character:
        return self._own.settle(campaign, who)

    def status(self, campaign: Campaign, who: Character) -> dict[str, object]:
        return self._slots.status(campaign, who) | self._own.status(campaign, who)

    def pool(self, campaign: Campaign, who: Character) -> Pool | None:
        return self._own.pool(campaign, who)

    def explain_pool(self, campaign: Campaign, who: Character) -> str:
        return self._own.explain_pool(campaign, who)

    def outlook(self, campaign: Campaign, who: Character) -> Outlook:
        return self._own.outlook(campaign, who)

    def rooms(self, campaign: Campaign, who: Character) -> list[Room]:
        return self._own.rooms(campaign, who) + self._slots.rooms(campaign, who)

    def ready(self, who: Character) -> tuple[Copy, ...]:
        return self._own.ready(who) + self._slots.ready(who)

    def spent(self, who: Character) -> tuple[Copy, ...]:
        return self._slots.spent(who)

    def held(self, who: Character) -> tuple[str, ...]:
        return self._own.held(who) + self._slots.held(who)

    def badges(self, campaign: Campaign, who: Character) -> list[Badge]:
        return self._own.badges(campaign, who)

    def risks(self, campaign: Campaign, who: Character) -> list[str]:
        return self._own.risks(campaign, who) + self._slots.risks(campaign, who)

    def plain_cost(self, spell: Spell) -> str:
        return self.for_spell(spell).plain_cost(spell)

    def price(
        self, campaign: Campaign, who: Character, way: SpellWay, gems: Mapping[str, int], overruled: bool = False
    ) -> Price:
        return self.for_spell(way.spell).price(campaign, who, way, gems, overruled)

    def cast(self, scene: "Scene", who: Character, way: SpellWay, gems: Mapping[str, int], casts: str) -> bool:
        return self.for_spell(way.spell).cast(scene, who, way, gems, casts)

    def learn(self, scene: "Scene", who: Character, spell: Spell) -> bool:
        return self.for_spell(spell).learn(scene, who, spell)

    def memorize(self, scene: "Scene", who: Character, way: SpellWay, class_name: str = "") -> None:
        self.for_spell(way.spell).memorize(scene, who, way, class_name)

    def forget(self, scene: "Scene", who: Character, way: SpellWay) -> None:
        self.for_spell(way.spell).forget(scene, who, way)

    def forgetting_loses_slot(self, campaign: Campaign, who: Character, way: SpellWay) -> bool:
        return self.for_spell(way.spell).forgetting_loses_slot(campaign, who, way)

    def shares_room(self, spell: Spell, other: Spell) -> bool:
        return spell.caster == other.caster and self.for_spell(spell).shares_room(spell, other)

    def erase(self, who: Character, spell: Spell) -> Character:
        return self.for_spell(spell).erase(who, spell)

    def shed_surplus(self, campaign: Campaign, before: Character, who: Character) -> tuple[Character, list[str]]:
        return self._slots.shed_surplus(campaign, before, who)

    def pass_time(self, campaign: Campaign, who: Character, stretch: Stretch) -> Character:
        return self._slots.pass_time(campaign, self._own.pass_time(campaign, who, stretch), stretch)

    def shift_clock(self, campaign: Campaign, who: Character, minutes: int) -> Character:
        return self._slots.shift_clock(campaign, self._own.shift_clock(campaign, who, minutes), minutes)
