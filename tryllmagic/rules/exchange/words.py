"""A character's parts, and rulings, as the table would say them."""

from typing import Any

from pydantic import BaseModel

from tryllmagic.rules.character.figures import TITLES
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.effects.lasting import lasts_for, what_it_does
from tryllmagic.rules.effects.modifier_text import in_words as modifier_in_words
from tryllmagic.rules.exchange.parts import MAGIC, SECRET, THINGS, Parts, defaults, key_of, path_of, stated
from tryllmagic.rules.items.coins import COPPER, coins_in_words
from tryllmagic.rules.items.in_brief import in_full
from tryllmagic.rules.magic.registry import kinds
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Gem, Timer
from tryllmagic.rules.model.effects import Effect
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.magic import IN_SLOTS, Copy
from tryllmagic.rules.model.modifiers import Modifier
from tryllmagic.rules.model.traits import names
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.words import brief, capital, listing, value_in_words

_WORDS = {
    "hp": "hit points",
    "max_hp": "maximum hit points",
    "book": "spellbook",
    "timers": "running",
    "effects": "effect",
    "typed": "typed",
    "belongs_to": "companion of",
    "no_hp_until": "no hit points until level",
    "pool_adjustment": "change to the pool's maximum",
    "spell_lists": "list of spells",
    "powers_used": "uses today",
    "xp": "experience",
    "stored": "manna",
    "place": "where it is",
    "handed_on": "quantity",
    "lost": "spell points lost for good",
    "may_embark": "may take the Greater path",
    "failed_check": "failed path check",
    "memory": "memorized",
}
_SPELLS = ("book", "failed_to_learn", "memory", "memorized", "spells", "spell")


def _called(field: str) -> str:
    return _WORDS.get(field) or (
        names(Character)[field].words if field in names(Character) else field.replace("_", " ")
    )


def _spell(campaign: Campaign, spell_id: str) -> str:
    return spell.name if (spell := library(campaign).by_id.get(spell_id)) else spell_id


def _model(campaign: Campaign, value: BaseModel) -> str:
    if isinstance(value, Modifier):
        return modifier_in_words(value)
    if isinstance(value, Copy):
        return _spell(campaign, value.spell) + " reversed" * value.reversed
    if isinstance(value, Effect) and value.untold:
        return ", ".join(filter(None, [lasts_for(campaign, value), what_it_does(value)]))
    if isinstance(value, Timer | Effect):
        left = "until it is ended" if value.ends is None else f"{brief(max(0, value.ends - campaign.minute))} left"
        counts = {field: getattr(value, field, None) for field in ("uses", "temp_hp", "bears")}
        called = {"uses": "uses", "temp_hp": "temporary hp", "bears": "more damage"}
        return ", ".join([left, *(f"{number} {called[field]}" for field, number in counts.items() if number)])
    return _fields(campaign, stated(value))


def _fields(campaign: Campaign, fields: dict[str, Any]) -> str:
    return ", ".join(
        value if field == "name" else f"{field.replace('_', ' ')} {field_in_words(campaign, field, value)}"
        for field, value in fields.items()
    )


def field_in_words(campaign: Campaign, field: str, value: Any) -> str:
    if isinstance(value, BaseModel):
        return _model(campaign, value)
    if isinstance(value, tuple):
        between = "; " if any(isinstance(each, BaseModel) for each in value) else ", "
        return between.join(field_in_words(campaign, field, each) for each in value) or "none"
    if isinstance(value, float):
        return f"{value:,.10g}"
    if field == "portrait":
        return "a picture" if value else "none"
    if field == "belongs_to":
        return owner.name if (owner := campaign.character(value)) else "someone else" if value else "nobody"
    return _spell(campaign, value) if field in _SPELLS and isinstance(value, str) else value_in_words(value)


def thing_in_words(campaign: Campaign, thing: Item | Gem, fully: bool = True) -> str:
    if isinstance(thing, Gem):
        holds = "dust" if thing.destroyed else f"{thing.stored} of {thing.capacity} manna"
        more = [thing.set_in and f"set in {thing.set_in}", f"{thing.value:,.10g} gp" if thing.value else ""]
        return " · ".join(filter(None, [thing.name, thing.material, holds, *more] if fully else [holds]))
    if not fully:
        return ", ".join(filter(None, [thing.place, f"×{thing.quantity:,}" * (thing.quantity > 1)]))
    return in_full(campaign, thing.model_copy(update={"name": f"{counted(thing)} ({thing.place})"}))


def title_of(campaign: Campaign, key: str, *sides: Parts) -> str:
    """Such as "Hit points", "Wand of fire: charges" or "Spellbook: Web"."""
    field, *rest = path_of(key)

    def part(wanted: str) -> Any:
        return next((side[wanted] for side in sides if wanted in side), "")

    if field == SECRET:
        return f"{title_of(campaign, key.partition('/')[2], *sides)}{': what it truly is' * bool(rest[1:])}"
    if field in THINGS:
        return ": ".join([part(key_of(field, rest[0], "name")), *map(_called, rest[1:2])])
    if field == "money":
        return "Money"
    if field == "classes":
        several = rest and len(part(field)) > 1
        return capital(f"{rest[0]} " * bool(several) + _called(rest[1])) if rest else "Class"
    if field in MAGIC and rest:
        if rest == ["points"]:
            return "Mana" if part(field) == "xarraj" else "Manna"
        field, *rest = rest
    if not rest:
        return capital(_called(field))
    member = _spell(campaign, rest[0]) if field in _SPELLS else TITLES.get(rest[0], rest[0])  # type: ignore[call-overload]
    return f"{capital(_called(field))}: {member}" if member else capital(_called(field))


def _classes(parts: Parts) -> str:
    return " / ".join(
        f"{name} {parts.get(key_of('classes', name, 'level'), 0)}{' (former)' * former}, "
        f"{parts.get(key_of('classes', name, 'xp'), 0):,} XP"
        for name, former in parts["classes"]
    )


def _magic(key: str, parts: Parts) -> str:
    if parts.get(key, "none") == "none":
        return "none"
    held = sum(each.startswith((f"{key}/memory/", f"{key}/memorized/")) for each in parts)
    more = [f"{parts[f'{key}/points']} points" if f"{key}/points" in parts else "", f"{held} memorized" if held else ""]
    return ", ".join(filter(None, [kinds()[parts[key]].title, *more]))


def part_in_words(campaign: Campaign, key: str, parts: Parts) -> str:
    """How one part stands in a copy. Whole things are for `thing_in_words`."""
    (field, *rest), value = path_of(key), parts.get(key)
    if field == SECRET and rest[1:]:
        return _fields(campaign, value) if value else "identified"
    if field == SECRET:
        field, *rest = rest
    if field == "money":
        return coins_in_words({coin: parts.get(f"money/{coin}") or 0 for coin in COPPER})
    if key == "hp":
        state = f", {parts['state']}" if parts[key] <= 0 and parts.get("state") else ""
        return f"{value_in_words(value)} of {parts['max_hp']:,}{state}"
    if key == "classes":
        return _classes(parts)
    if key in MAGIC:
        return _magic(key, parts)
    if field in THINGS:
        head = key_of(field, rest[0])
        if rest[1] in ("quantity", "handed_on"):
            return f"{max(0, parts.get(f'{head}/quantity', 0) - (parts.get(f'{head}/handed_on') or 0)):,}"
        return field_in_words(campaign, rest[1], defaults(THINGS[field])[rest[1]] if value is None else value)
    if rest[:1] == ["memory"]:
        held = zip(value or (), IN_SLOTS, strict=False)
        counts = [f"{len(each)} {word}{' (reversed)' * any(c.reversed for c in each)}" for each, word in held if each]
        return listing(counts) or "none"
    if (field in MAGIC and rest[1:]) or (rest and isinstance(defaults(Character).get(field), tuple) and not rest[1:]):
        return "not listed" if not value else "listed" if value == 1 else f"listed {value} times"
    if value is None:
        value = 0 if rest[-1:] in (["xp"], ["points"], ["lost"]) else None if rest else defaults(Character)[field]
    return field_in_words(campaign, field, value)
