"""A character in a few lines: for the printed roster, and as text for notes and chat."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby

from tryllmagic.rules.character.attacks import attacks, usual_attacks
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.figures import TITLES, figure, saves_in_a_line
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.character.scores import written
from tryllmagic.rules.character.skills import rogue_skills
from tryllmagic.rules.character.skills.powers import powers
from tryllmagic.rules.character.skills.turning import row_of
from tryllmagic.rules.effects.lasting import lasts_for, what_it_does
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.engine.figure import Figure
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, ClassLevel, Gem
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.modifiers import ABILITIES
from tryllmagic.rules.model.spell import SpellWay
from tryllmagic.rules.spells.knowing import barred_in_book, granted_levels, way_of
from tryllmagic.rules.spells.library import in_order, library
from tryllmagic.rules.spells.schools import sphere_access
from tryllmagic.rules.spells.slots import casting_classes
from tryllmagic.rules.tryll.draining import thralls
from tryllmagic.rules.views.badges import conditions, running
from tryllmagic.rules.views.secrets import in_public
from tryllmagic.rules.words import capital, count, listing, ordinal, signed, times


def scores(who: Character) -> str:
    return " · ".join(f"{ability[:3].title()} {written(who, ability)}" for ability in ABILITIES)


def subtitle(who: Character) -> str:
    return " · ".join(filter(None, [calling(who), who.race, who.alignment, who.deity and f"follows {who.deity}"]))


def hit_points(who: Character) -> str:
    more = f", {who.temp_hp} temporary" * bool(who.temp_hp) + f", {who.hp_lost} lost for good" * bool(who.hp_lost)
    return f"{signed(who.hp)} of {who.max_hp}{more}"


def effects(campaign: Campaign, who: Character) -> str:
    """Such as "Hold Person (held; 14 rounds)"."""
    told = []
    for effect in who.effects:
        facts = "; ".join(filter(None, [what_it_does(effect), lasts_for(campaign, effect)]))
        told.append(f"{effect.name} ({facts})" if facts else effect.name)
    return ", ".join(told)


def gem_title(gem: Gem) -> str:
    facts = ["dust" if gem.destroyed else "", "" if gem.material in gem.name.lower() else gem.material]
    told = ", ".join(filter(None, [*facts, gem.set_in and f"in {gem.set_in}"]))
    return f"{gem.name} ({told})" if told else gem.name


def state_of_affairs(campaign: Campaign, who: Character, secrets: bool) -> str:
    notes = [text for text, _ in conditions(campaign, who.but(effects=()))]  # `effects` tells those in full
    if who.evil:
        notes.append(f"shifted {who.evil} toward evil")
    if who.state == "zombie" and (master := campaign.character(who.master)):
        notes.append(f"obeys {master.name}")
    if (secrets or who.player) and (zombies := [z.name for z in thralls(campaign, who) if z.state == "zombie"]):
        notes.append(f"commands {listing(zombies, len(zombies))}")
    return "; ".join(notes)


def item_title(item: Item) -> str:
    """Only the DM's copy of an item has a true name to give away."""
    return counted(item) + (f" (unidentified: {item.true_name})" if item.true_name else "")


def written_in(campaign: Campaign, item: Item) -> str:
    """The spells of a scroll or a book, unless its name tells them."""
    spells = ", ".join(library(campaign)[each].name for each in item.spells)
    return "" if item.name.endswith((f"({spells})", f" of {spells}", f": {spells}")) else spells


def _regeneration(who: Character) -> str:
    wait = f", from {count(who.regenerates_after, 'round')} after the first wound" * bool(who.regenerates_after)
    return f"{who.regenerates} hp a round{wait}{who.regenerates_but and f', but not {who.regenerates_but}'}" * bool(
        who.regenerates
    )


def creature_facts(campaign: Campaign, who: Character) -> dict[str, str]:
    """A monster's own fields, which anyone else may have too."""
    body, resistance = as_it_fights(who), figure(campaign, who, "magic_resistance")
    valued = is_monster(who) or who.xp_value is not None
    found = {
        "Size": body.size,
        "Morale": str(body.morale or ""),
        "Mind": "mindless" * body.mindless,
        "Magic resistance": str(resistance) * bool(resistance.value),
        "Regenerates": _regeneration(body),
        "Undead": f"turned as {row.lower().replace('hd', 'HD')}" if (row := row_of(who)) else "",
        "Experience value": f"{xp_for(campaign, body):,}" * valued,
    }
    return {title: text for title, text in found.items() if text}


def attacks_in_brief(campaign: Campaign, who: Character) -> str:
    """What a turn is usually spent on, and after each "or" what it can be spent on instead."""
    thac0, every = figure(campaign, who, "thac0").value, attacks(campaign, who)
    usual = usual_attacks(every)
    turns: dict[object, list[str]] = {None: []}
    for each in every:
        damage = str(each.damage) + f"/{each.damage_large}" * (each.damage != each.damage_large)
        facts = [
            f"THAC0 {each.thac0}" * (each.thac0.value != thac0),
            f"{each.per_round} a round" * (each.per_round != "1"),
        ]
        told = f"{capital(each.name)}: {damage}" + f" ({', '.join(filter(None, facts))})" * any(facts)
        turns.setdefault(None if each in usual else each.choice or each.name, []).append(told)
    return "; or ".join(map("; ".join, turns.values()))


def moves(campaign: Campaign, who: Character, told: Callable[[Figure], str] = str) -> str:
    return ", ".join(filter(None, [told(figure(campaign, who, "move")), as_it_fights(who).other_moves]))


def skills(campaign: Campaign, who: Character) -> str:
    own = rogue_skills.skills_of(campaign.rules, who)
    return ", ".join(f"{TITLES[each]} {figure(campaign, who, each)}" for each in own)


def _fighting(campaign: Campaign, who: Character) -> list[str]:
    return [
        f"AC {figure(campaign, who, 'ac')}",
        f"THAC0 {figure(campaign, who, 'thac0')}",
        f"move {moves(campaign, who)}",
    ]


def in_one_line(campaign: Campaign, who: Character) -> str:
    """For a companion, on its owner's sheet."""
    what = who.race if is_monster(who) and who.race else calling(who)
    facts = [f"hp {hit_points(who)}", *_fighting(campaign, who), attacks_in_brief(campaign, who)]
    return f"{who.name} ({what}): {' · '.join(filter(None, facts))}"


def by_level(ways: Iterable[SpellWay]) -> str:
    ordered = sorted(ways, key=lambda way: in_order(way.spell))
    return "  ".join(
        f"{ordinal(level) if level else 'Cantrips'}: "
        + ", ".join(times(name, copies) for name, copies in Counter(way.name for way in group).items())
        + "."
        for level, group in groupby(ordered, key=lambda way: way.spell.level)
    )


def _granted(campaign: Campaign, who: Character, each: ClassLevel) -> str:
    highest = max(granted_levels(campaign, who, each), default=0)
    spheres = [f"{s} (minor)" if how == "minor" else s for s, how in sphere_access(who, each).items() if how != "none"]
    return f"{', '.join(spheres)}; up to {ordinal(highest)} level." if spheres and highest else "None."


def _spells(campaign: Campaign, who: Character, whole_book: bool) -> dict[str, str]:
    kind, found = magic_of(who), {}
    if "memory" in kind.features and (kind.rooms(campaign, who) or kind.ready(who)):
        ready = [way_of(campaign, copy) for copy in kind.ready(who)]
        casters = sorted({way.spell.caster for way in ready}, reverse=True)
        found = {"Ready": by_level(ready) or "Nothing."}
        if casters[1:]:
            found = {each.title(): by_level(way for way in ready if way.spell.caster == each) for each in casters}
    if who.casts and (whole_book or "memory" not in kind.features):
        found["Spheres"] = " ".join(_granted(campaign, who, each) for each in casting_classes(who, "priest"))
        found["Spells"] = by_level(SpellWay(library(campaign)[each]) for each in who.book)
    return found | {"Barred": ", ".join(spell.name for spell in barred_in_book(campaign, who))}


def _things(campaign: Campaign, who: Character) -> str:
    told = []
    for item in who.items:
        facts = list(filter(None, [written_in(campaign, item)]))
        facts += [count(item.charges, "charge")] if item.charges is not None else []
        facts += ["stored"] * (item.place == "stored")
        told.append(item_title(item) + f" ({', '.join(facts)})" * bool(facts))
    told += filter(None, map(str.strip, who.equipment.splitlines()))
    return "; ".join(told + [coins_in_words(who.money)] * any(who.money.values()))


def lines(campaign: Campaign, who: Character, secrets: bool, whole_book: bool = False) -> list[tuple[str, str]]:
    kind = magic_of(who)
    vitals = [f"hp {hit_points(who)}"]
    if (pool := kind.pool(campaign, who)) and (pool.maximum or "points" in kind.features):
        vitals.append(f"{pool.title.lower()} {signed(pool.points)} of {pool.maximum}{pool.caveat}")
    vitals += [*_fighting(campaign, who), f"saves: {saves_in_a_line(campaign, who)}"]
    special = [f"{title.lower()} {text}" for title, text in creature_facts(campaign, who).items()]
    special += [power.name + f" {power.daily} a day" * bool(power.daily) for power in powers(who)]
    found = {
        "Combat": " · ".join(vitals),
        "Attacks": attacks_in_brief(campaign, who),
        "Scores": f"{scores(who)} · system shock {figure(campaign, who, 'system_shock')}",
        "Special": " · ".join(filter(None, [*special, " ".join(as_it_fights(who).special.split())])),
        "Skills": skills(campaign, who),
        "Now": state_of_affairs(campaign, who, secrets),
        "Effects": effects(campaign, who),
        "Running": "; ".join(running(campaign, who.timers)),
        "Gems": "; ".join(gem_title(g) + ("" if g.destroyed else f" {g.stored}/{g.capacity}") for g in who.gems),
        **_spells(campaign, who, whole_book),
        "Gear": _things(campaign, who),
        "Notes": " ".join(who.notes.split()),
        "Secret": " ".join(who.secret_notes.split()),
    }
    return [(label, text) for label, text in found.items() if text]


def as_text(campaign: Campaign, who: Character) -> str:
    body = [f"{label}: {text}" for label, text in lines(campaign, in_public(campaign, who), secrets=False)]
    return "\n".join([f"{who.name} ({subtitle(who)})", *body])


def _literal(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&|~#])", r"\\\1", text)


def as_markdown(campaign: Campaign, who: Character) -> str:
    body = [
        f"- **{label}:** {_literal(text)}" for label, text in lines(campaign, in_public(campaign, who), secrets=False)
    ]
    return "\n".join([f"### {_literal(who.name)}", f"*{_literal(subtitle(who))}*", "", *body])
