"""Using an item or an innate power. Neither costs a pool or a slot."""

from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.character.inventory import (
    find_item,
    one_of,
    replacing_item,
    without_item,
    without_spell,
)
from tryllmagic.rules.character.skills.powers import spend_power, uses_left
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.effects.releasing import check_aim, release
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Ending, Personal, Scene, state_of
from tryllmagic.rules.items.scrolls import reading
from tryllmagic.rules.items.uses import Use, innate_uses, uses_of
from tryllmagic.rules.model.base import Minutes, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.spell import spell_key
from tryllmagic.rules.spells.doing import shot_of, with_duration
from tryllmagic.rules.words import count, listing


class _Using(Personal, Aim):
    minutes: Minutes | None = None

    def chosen(self, campaign: Campaign, who: Character) -> Use:
        raise NotImplementedError

    def _pay(self, scene: Scene, who: Character, use: Use) -> bool:
        """Says what happens. False: nothing results."""
        raise NotImplementedError

    def _aim(self, who: Character, use: Use) -> Aim:
        return self

    def apply(self, scene: Scene) -> None:
        who = scene.find(self.who)
        scene.require(who.acts, f"{who.name} is {state_of(who)}.")
        use = self.chosen(scene.campaign, who)
        shot, aim = shot_of(use.name, use.does, use.level, who, use.spell.id if use.spell else ""), self._aim(who, use)
        check_aim(scene, shot, aim)
        scene.conclude(who)
        if self._pay(scene, spend_power(scene, who, use.counted), use):
            release(scene, with_duration(scene, shot, use.duration, self.minutes, who), aim)


def _today(scene: Scene, who: Character, use: Use) -> str:
    left = uses_left(scene.campaign, who, use.counted)
    return "" if left is None else f", with {count(left, 'use')} left today"


class UsePower(_Using):
    do: Literal["use_power"] = "use_power"
    label = "power"

    power: str

    def chosen(self, campaign: Campaign, who: Character) -> Use:
        if use := next((each for each in innate_uses(campaign, who) if fold(each.name) == fold(self.power)), None):
            return use
        raise Refusal(f"{who.name} has no power called {self.power}.")

    def _pay(self, scene: Scene, who: Character, use: Use) -> bool:
        scene.say(f"{who.name} uses {use.name}{_today(scene, who, use)}.", who)
        return True


class UseItem(_Using):
    do: Literal["use_item"] = "use_item"
    label = "use of an item"

    item: str
    spell: str | None = None
    use: Annotated[int, Field(ge=1)] | None = None
    unaimed: bool = False  # a potion is otherwise drunk by its owner

    def chosen(self, campaign: Campaign, who: Character) -> Use:
        item = find_item(who, self.item)
        every = uses_of(campaign, who, item)
        if not every:
            raise Refusal(f"{item.name} {'is blank' if item.kind == 'scroll' else 'has nothing to use'}.")
        wanted = spell_key("", self.spell or "")
        fitting = [
            use
            for use in every
            if self.use in (None, use.number)
            and (not self.spell or wanted == spell_key("", use.name) or (use.spell and self.spell == use.spell.id))
        ]
        if fitting and (self.spell or self.use or len({use.name for use in fitting}) == 1):
            return fitting[0]
        raise Refusal(f"Say which use of {item.name}: {listing(f'{use.number} {use.name}' for use in every)}.")

    def _aim(self, who: Character, use: Use) -> Aim:
        drunk = use.item and use.item.kind == "potion" and not self.targets and not self.unaimed
        return self.but(targets=(who.id,)) if drunk else self

    def _pay(self, scene: Scene, who: Character, use: Use) -> bool:
        item, cost = use.item, use.power.charges
        assert item
        scene.require(item.place != "stored", f"{who.name}'s {item.name} is stored elsewhere.")
        if item.kind == "scroll" and use.spell and use.spell.id in item.spells:
            return _read(scene, who, use, item)
        left = _today(scene, who, use)
        if item.kind in ("potion", "scroll") and item.charges is None:
            who, left = without_item(who, item, 1), f", and has {item.quantity - 1 or 'none'} left"
        elif item.charges is not None and cost:
            lack = f"{use.name} takes {count(cost, 'charge')}, and {item.name} has {item.charges or 'none'}."
            scene.require(cost <= item.charges, lack)
            who, one = one_of(who, item, scene.identity)
            who = replacing_item(who, one.but(charges=max(0, item.charges - cost)))
            left += f", leaving {count(max(0, item.charges - cost), 'charge')}" * item.identified
        scene.say(f"{scene.put(who).name} uses {use.title if item.identified else item.name}{left}.", who)
        return True


def _read(scene: Scene, who: Character, use: Use, scroll: Item) -> bool:
    assert use.spell
    read = reading(scene.rules, who, use.spell)
    scene.require(read, f"{who.name} cannot read a scroll of {use.spell.caster} spells.")
    who, scroll = one_of(who, scroll, scene.identity)
    scene.put(without_spell(who, scroll, use.spell.id))
    reads = f"{who.name} reads {use.name} from {scroll.name}"
    if not (read and read.failure):
        scene.say(f"{reads}.", who)
        return True
    check = scene.check("Scroll failure", 100, read.failure)
    if check.passed:
        scene.say(f"{reads}, and it fails ({check}%, {read.why}).", who, tone="warn", mark="fails")
        scene.answer()
    else:
        scene.say(f"{reads}, and it works ({check}%).", who)
    scene.ending = Ending("It fails, and is lost", "warn") if check.passed else Ending("It works", "good")
    return not check.passed


def action_for(who: Character, use: Use) -> UseItem | UsePower:
    return UseItem(who=who.id, item=use.item.id, use=use.number) if use.item else UsePower(who=who.id, power=use.name)
