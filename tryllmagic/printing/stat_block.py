"""A character in a few lines: for the printed roster, and as text for notes and chat."""

import re
from collections import Counter
from html import escape
from itertools import groupby

from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.figures import figure, saves_in_a_line
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.modifiers import ABILITIES
from tryllmagic.rules.spells.knowing import barred_in_book, granted_levels
from tryllmagic.rules.spells.library import in_order, library
from tryllmagic.rules.spells.schools import sphere_access
from tryllmagic.rules.tryll.draining import thralls
from tryllmagic.rules.views.secrets import in_public
from tryllmagic.rules.views.status import conditions, running
from tryllmagic.rules.words import listing, ordinal, signed


def scores(who: Character) -> dict[str, int]:
    return {ability[:3].title(): getattr(who, ability) for ability in ABILITIES}


def subtitle(who: Character) -> str:
    return " · ".join(filter(None, [calling(who), who.race, who.alignment, who.deity and f"follows {who.deity}"]))


def hit_points(who: Character) -> str:
    return f"{signed(who.hp)} of {who.max_hp}" + (f", {who.hp_lost} lost for good" if who.hp_lost else "")


def gem_title(gem: Gem) -> str:
    facts = ["dust" if gem.destroyed else "", "" if gem.material in gem.name.lower() else gem.material]
    told = ", ".join(filter(None, [*facts, gem.set_in and f"in {gem.set_in}"]))
    return f"{gem.name} ({told})" if told else gem.name


def state_of_affairs(campaign: Campaign, who: Character, secrets: bool) -> str:
    notes = [text for text, _ in conditions(campaign, who)]
    if who.evil:
        notes.append(f"shifted {who.evil} toward evil")
    if who.state == "zombie" and (master := campaign.character(who.master)):
        notes.append(f"obeys {master.name}")
    if (secrets or who.player) and (zombies := [z.name for z in thralls(campaign, who) if z.state == "zombie"]):
        notes.append(f"commands {listing(zombies, len(zombies))}")
    return "; ".join(notes)


def _by_level(campaign: Campaign, ids: tuple[str, ...]) -> str:
    copies = Counter(ids)
    spells = sorted((library(campaign)[each] for each in copies), key=in_order)
    return "  ".join(
        f"{ordinal(level) if level else 'Cantrips'}: "
        + ", ".join(s.name + (f" ×{copies[s.id]}" if copies[s.id] > 1 else "") for s in group)
        + "."
        for level, group in groupby(spells, key=lambda spell: spell.level)
    )


def _granted(campaign: Campaign, who: Character) -> str:
    highest = max(granted_levels(campaign, who, who.classes[0]), default=0)
    spheres = [
        f"{s} (minor)" if how == "minor" else s
        for s, how in sphere_access(who, who.classes[0]).items()
        if how != "none"
    ]
    return f"{', '.join(spheres)}; up to {ordinal(highest)} level." if spheres and highest else "None."


def lines(campaign: Campaign, who: Character, secrets: bool, whole_book: bool = False) -> list[tuple[str, str]]:
    kind = magic_of(who)
    vitals = [f"hp {hit_points(who)}"]
    if pool := kind.pool(campaign, who):
        vitals.append(f"{pool.title.lower()} {signed(pool.points)} of {pool.maximum}{pool.caveat}")
    vitals += [f"AC {figure(campaign, who, 'ac')}", f"THAC0 {figure(campaign, who, 'thac0')}"]
    vitals.append(f"saves: {saves_in_a_line(campaign, who)}")
    abilities = [f"{name} {score}" for name, score in scores(who).items()]
    found = {
        "Combat": " · ".join(vitals),
        "Scores": " · ".join([*abilities, f"system shock {figure(campaign, who, 'system_shock')}"]),
        "Now": state_of_affairs(campaign, who, secrets),
        "Running": "; ".join(running(campaign, who.timers)),
        "Gems": "; ".join(gem_title(g) + ("" if g.destroyed else f" {g.stored}/{g.capacity}") for g in who.gems),
    }
    if "memory" in kind.features:
        found["Ready"] = _by_level(campaign, kind.memorized(who)) or "Nothing."
    if who.casts and (whole_book or "memory" not in kind.features):
        found["Spheres"] = _granted(campaign, who) if who.class_name == "cleric" else ""
        found["Spells"] = _by_level(campaign, who.book)
    found["Barred"] = ", ".join(spell.name for spell in barred_in_book(campaign, who))
    found["Gear"] = "; ".join(filter(None, map(str.strip, who.equipment.splitlines())))
    found["Notes"] = " ".join(who.notes.split())
    found["Secret"] = " ".join(who.secret_notes.split())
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


def as_html(campaign: Campaign, who: Character) -> str:
    """With secrets and the whole book, for the DM's eyes."""
    rows = "".join(
        f"<tr><td width=64><b>{label}</b></td><td>{escape(text)}</td></tr>"
        for label, text in lines(campaign, who, secrets=True, whole_book=True)
    )
    title = f"<big><b>{escape(who.name)}</b></big>&nbsp; {escape(subtitle(who))}"
    return f"<p style='margin-bottom:2px'>{title}</p><table cellspacing=1>{rows}</table>"
