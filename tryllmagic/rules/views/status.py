"""A character as the roster, a sheet and the command line describe them."""

from collections.abc import Iterable

from tryllmagic.rules.magic.kind import Badge
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Details, Timer
from tryllmagic.rules.model.traits import names
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.tryll.changing import may_embark
from tryllmagic.rules.words import brief, day_of, time_of


def conditions(campaign: Campaign, who: Character) -> list[Badge]:
    """What needs saying about someone at a glance, most pressing first."""
    badges = afflictions(campaign, who)
    if who.alive and may_embark(who):
        badges.append(("may embark", "magic"))
    if who.derani:
        badges.append(("derani", "harm"))
    return badges


def afflictions(campaign: Campaign, who: Character) -> list[Badge]:
    """The conditions that hinder someone."""
    wait = None if who.until is None else brief(who.until - campaign.minute)
    badges: list[Badge] = []
    if who.state == "dead":
        badges.append((f"rises in {wait}" if wait else "dead", "harm"))
    elif who.state == "zombie":
        badges.append(("zombie", "harm"))
    elif who.state == "coma":
        badges.append((f"coma, {wait} left" if wait else "coma", "warn"))
    elif who.state == "unconscious":
        badges.append((f"wakes in {wait}" if wait else "unconscious", "warn"))
    if who.alive:
        badges += magic_of(who).badges(campaign, who)
    return badges


def running(campaign: Campaign, timers: Iterable[Timer]) -> list[str]:
    return [f"{timer.name}, {brief(timer.ends - campaign.minute)} left" for timer in timers]


def status(campaign: Campaign, who: Character) -> dict[str, object]:
    """The fields of the command line's answers."""
    spells, kind = library(campaign), magic_of(who)
    master = campaign.character(who.master) if who.state == "zombie" else None
    fields: dict[str, object] = {
        "class": who.class_name,
        "magic": who.magic.kind,
        "level": who.level,
        "hp": who.hp,
        "max_hp": who.max_hp,
        "state": who.state,
        "master": master and master.name,
        **{called.script: getattr(who, field) for field, called in names(Details).items() if called.in_status},
        "gems": {gem.name: gem.model_dump(include={"material", "stored", "capacity", "destroyed"}) for gem in who.gems},
    }
    if who.casts:
        fields["book"] = sorted(spells[each].name for each in who.book)
    if "memory" in kind.features:
        fields["memorized"] = sorted(spells[each].name for each in kind.memorized(who))
    return fields | kind.status(campaign, who)


def report(campaign: Campaign, ids: set[str]) -> dict[str, object]:
    """The game time, and the status of these characters by name."""
    characters = {who.name: status(campaign, who) for who in campaign.characters if who.id in ids}
    return {"day": day_of(campaign.minute), "time": time_of(campaign.minute), "characters": characters}
