"""What someone can do with their wands, scrolls, potions and innate powers."""

from typing import NamedTuple

from tryllmagic.rules.character.skills.powers import powers, uses_left
from tryllmagic.rules.effects.describing import in_brief, in_full
from tryllmagic.rules.items.scrolls import least_level, reading, scroll_level
from tryllmagic.rules.magic.kind import Price
from tryllmagic.rules.model.base import MAX_NAME, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Does
from tryllmagic.rules.model.items import CHARGED, Item, Power
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.doing import does_of, duration_of
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import count

_WORKS_AT = {"wand": 6, "staff": 8}
_ANYTHING_ELSE_WORKS_AT = 12


class Use(NamedTuple):
    power: Power
    item: Item | None  # None: it is innate
    number: int  # among its item's, from 1
    spell: Spell | None
    does: Does
    level: int
    duration: str

    @property
    def name(self) -> str:
        return self.power.name

    @property
    def title(self) -> str:
        """Such as "Wand of Fire: Fireball"."""
        if self.item is None:
            return self.name
        return self.item.name if fold(self.name) in fold(self.item.name) else f"{self.item.name}: {self.name}"

    @property
    def key(self) -> str:
        return f"{self.item.id} {self.number}" if self.item else f"power {self.power.name}"

    @property
    def counted(self) -> Power:
        """Under the name by which its uses a day are counted."""
        if self.item is None:
            return self.power
        own = self.name if self.item.identified else f"use {self.number}"
        return self.power.but(name=f"{self.item.name}: {own}"[:MAX_NAME])

    @property
    def brief(self) -> str:
        return in_brief(self.does, self.level) or self.power.note

    @property
    def full(self) -> str:
        notes = [self.power.note, self.item.notes if self.item else ""]
        return " ".join(filter(None, [in_full(self.does, self.level), *notes]))


def _use(campaign: Campaign, who: Character, power: Power, item: Item | None, number: int) -> Use:
    spell, own = library(campaign).by_id.get(power.spell or ""), power.does
    does = does_of(SpellWay(spell)) if spell else own or Does(on="self" if item and item.kind == "potion" else "place")
    if spell and own:
        does = does.but(**own.model_dump(exclude_defaults=True))
    if (
        item
        and item.kind in CHARGED
        and does.on_save != "none"
        and (does.save_against or does.on_save != "special")
        and (own is None or own.save_against != "poison")
    ):
        does = does.but(save_against="wand")
    if item and item.kind == "potion":
        does = does.but(on="self", when="now")
    if item is None:
        usual = max(1, who.level)
    elif item.kind == "scroll" and spell:
        usual = scroll_level(campaign.rules, spell)
    else:
        usual = max(
            _WORKS_AT.get(item.kind, _ANYTHING_ELSE_WORKS_AT), least_level(campaign.rules, spell) if spell else 0
        )
    duration = (own and own.lasts) or (duration_of(SpellWay(spell)) if spell else "")
    return Use(power, item, number, spell, does, (item and item.level) or power.level or usual, duration)


def uses_of(campaign: Campaign, who: Character, item: Item) -> list[Use]:
    """A potion, or anything with charges, has one even if it lists none. A book is only learned from."""
    charged = int(item.charges is not None)
    spells = (library(campaign)[each] for each in item.spells if item.kind != "book")
    every = [*item.powers, *(Power(name=spell.name, spell=spell.id, charges=charged) for spell in spells)]
    if not every and (charged or item.kind == "potion"):
        every = [Power(name=item.name, charges=charged)]
    return [_use(campaign, who, power, item, number) for number, power in enumerate(every, 1)]


def innate_uses(campaign: Campaign, who: Character) -> list[Use]:
    return [_use(campaign, who, power, None, 0) for power in powers(who)]


def every_use(campaign: Campaign, who: Character) -> list[Use]:
    """Of all that is within reach."""
    held = (item for item in who.items if item.place != "stored")
    return [*(use for item in held for use in uses_of(campaign, who, item)), *innate_uses(campaign, who)]


def price_of(campaign: Campaign, who: Character, use: Use) -> Price:
    item, power = use.item, use.power
    if item and item.kind == "scroll" and use.spell:
        if (read := reading(campaign.rules, who, use.spell)) is None:
            return Price("cannot read it", "muted", why=f"Only a caster of {use.spell.caster} spells can.")
        return Price(f"scroll, {read.failure}% to fail", "warn", why=read.why) if read.failure else Price("scroll")
    if item and item.kind == "potion":
        return Price(count(item.quantity, "dose"), leaves=f"{item.quantity} → {item.quantity - 1}")
    if item and item.charges is not None and power.charges:
        text = f"{power.charges} of {count(item.charges, 'charge')}"
        enough = power.charges <= item.charges
        return (
            Price(text, leaves=f"{item.charges} → {item.charges - power.charges}") if enough else Price(text, "muted")
        )
    left = uses_left(campaign, who, use.counted)
    return Price("at will") if left is None else Price(f"{left} of {power.daily} today", "magic" if left else "muted")
