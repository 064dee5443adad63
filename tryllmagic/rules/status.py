"""A character as the roster, a sheet and the command line describe them."""

from tryllmagic.rules.kinds import magic_of
from tryllmagic.rules.library import library
from tryllmagic.rules.magic import Badge
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.words import brief, capital, day_of, time_of


def calling(who: Character) -> str:
    """Such as "Greater mage 15"."""
    kind = magic_of(who)
    trade = who.specialist.lower() if who.specialist and "specialists" in kind.features else who.class_name
    return capital(f"{kind.adjective} {trade} {who.level}".strip())


def conditions(campaign: Campaign, who: Character) -> list[Badge]:
    """What needs saying about someone at a glance, most pressing first."""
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
    if who.derani:
        badges.append(("derani", "harm"))
    return badges


def status(campaign: Campaign, who: Character) -> dict[str, object]:
    """The fields of the command line's answers."""
    spells, kind = library(campaign), magic_of(who)
    master = campaign.character(who.master) if who.state == "zombie" else None
    fields: dict[str, object] = {
        "class": who.class_name,
        "magic": who.magic.kind,
        "level": who.level,
        "xp": who.xp,
        "hp": who.hp,
        "max_hp": who.max_hp,
        "hp_lost": who.hp_lost,
        "state": who.state,
        "master": master and master.name,
        "evil": who.evil,
        "derani": who.derani,
        "player": who.player,
        "str": who.strength,
        "dex": who.dexterity,
        "con": who.constitution,
        "int": who.intelligence,
        "wis": who.wisdom,
        "cha": who.charisma,
        "notes": who.notes,
        "secret_notes": who.secret_notes,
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
